/* The review page: one HTML file with no script and nothing to fetch. */

#pragma once

#include "diff/revision.h"

/* @revisions are compared, and their new versions searched. They are put in slug order. Without
 * @has_base, the page says nothing of changes. */
GBytes *alg_report_write (GArray *revisions, gboolean has_base);
