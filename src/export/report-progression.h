#pragma once

#include "export/report-entry.h"

/* A chart of each measure along the levels among @entries, if there are at least two. */
void alg_report_add_progression (GString *html, const GPtrArray *entries);

/* The measures of one level. */
void alg_report_add_measures (GString *html, const AlgAssessment *assessment);
