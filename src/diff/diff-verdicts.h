/* Adds to a diff how the searches' verdicts moved. Call each at most once for a diff. */

#pragma once

#include "diff/diff.h"
#include "review/review.h"
#include "solver/optimum.h"

void alg_diff_add_optima (AlgDiff *diff, const AlgOptimum *before, const AlgOptimum *after);

/* A moved trap stays one change, which gains its two verdicts. */
void alg_diff_add_reviews (AlgDiff *diff, const AlgReview *before, const AlgReview *after);
