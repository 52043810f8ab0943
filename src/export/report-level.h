/* One level's section of the review page. */

#pragma once

#include "diff/revision.h"

/* What follows the section's heading. */
void alg_report_add_level (GString *html, const AlgRevision *revision);

void alg_report_add_findings (GString *html, const GPtrArray *findings);
