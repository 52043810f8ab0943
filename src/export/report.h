/* The review page: one HTML file with no script and nothing to fetch. */

#pragma once

#include "diff/revision.h"

/* @revisions are compared, and both their versions assessed. @indexes has the AlgAssessment of each
 * faulty index.ts, and @old_indexes those of the base. Without a base that is NULL, and the page
 * says nothing of changes. */
GBytes *alg_report_write (const GArray *revisions, const GPtrArray *indexes,
                          const GPtrArray *old_indexes);
