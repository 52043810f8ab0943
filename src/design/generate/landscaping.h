/* What makes a site look like its landscape, before and after the route is carved. */

#pragma once

#include "design/generate/site.h"

/* Shores and partitions, on a site that has just been cleared. */
void alg_site_lay_out (AlgSite *site);

/* Side routes or stray rocks. Afterwards the grid is the finished map. */
void alg_site_furnish (AlgSite *site);

/* Changes a furnished site somewhere along @route, a rival's spots, and leaves the solution's run
 * as it is. Returns FALSE if it finds no place. */
gboolean alg_site_obstruct (AlgSite *site, const GArray *route);
