/* Findings, as check and review waive and show them. */

#pragma once

#include "check/assessment.h"
#include "formats/json-writer.h"

/* Whether @allowed, from --allow and perhaps NULL, names only rules. Reports a wrong call. */
gboolean alg_cli_check_rules (char **allowed);

/* The findings of @assessment, borrowed, without the warnings and notes that @allowed waives. */
GPtrArray *alg_cli_waive (const AlgAssessment *assessment, char **allowed);

void alg_cli_print_findings (const char *path, const GPtrArray *findings);
void alg_cli_write_findings (AlgJsonWriter *json, const GPtrArray *findings);
