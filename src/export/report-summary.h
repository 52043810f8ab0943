/* The top of the review page. @entries are AlgReportEntry. */

#pragma once

#include "export/report-entry.h"

/* Which levels need attention, as links; with a base, also what is new. */
void alg_report_add_answer (GString *html, const GPtrArray *entries, gboolean has_base);

/* A row for each entry. Its id is “row-” and the entry's anchor. */
void alg_report_add_table (GString *html, const GPtrArray *entries);
