/* One section of the review page: the findings, and the evidence for them. */

#pragma once

#include "export/html-picture.h"
#include "export/report-entry.h"

void alg_report_add_section (GString *html, AlgGallery *gallery, const AlgReportEntry *entry);
