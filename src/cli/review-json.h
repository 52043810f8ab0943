#pragma once

#include "check/assessment.h"
#include "formats/json-writer.h"

/* The members that `review --json` has for a level. @assessment has a review. */
void alg_cli_write_review (AlgJsonWriter *json, const AlgAssessment *assessment);
