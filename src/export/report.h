/* The review page: one HTML file with no script and nothing to fetch. */

#pragma once

#include "diff/revision.h"

/* @revisions are compared, and their new versions assessed. They are put in slug order. @indexes
 * has the AlgAssessment of each faulty index.ts. Without
 * @has_base, the page says nothing of changes. */
GBytes *alg_report_write (GArray *revisions, const GPtrArray *indexes, gboolean has_base);
