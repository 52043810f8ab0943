/* Builds a map while a program runs on it, deciding each cell when the run first looks at it. Later
 * decisions then cannot change that run. */

#pragma once

#include "design/generate/site.h"

typedef struct {
  const AlgMachine *machine;
  gboolean has_end;    /* It has no `while`, so the cheese goes where it stops. */
  guint least, wanted; /* Different cells. */
  AlgWaySet ways;      /* That have to be taken. */
} AlgRoutePlan;

/* From the mouse to the cheese, which it puts down unless there is one. Marks the cells ON_ROUTE.
 */
gboolean alg_site_carve_route (AlgSite *site, const AlgRoutePlan *plan);

/* A way for @player that leaves the route, joins it elsewhere, and gets to the cheese. If none is
 * found, the site stays as it was. */
gboolean alg_site_carve_detour (AlgSite *site, const AlgMachine *player);
