#pragma once

#include "check/finding.h"
#include "review/review.h"

/* What is wrong with @traps, an array of AlgTrap. Undecided ones are passed over, and traps that
 * lie side by side make one finding. */
void alg_traps_add_findings (const GArray *traps, const AlgLevel *level, GPtrArray *findings);

/* The same for a review's traps, and then its avoidable blocks. A review that is still running is
 * not called undecided. */
void alg_review_add_findings (const AlgReview *review, const AlgLevel *level, GPtrArray *findings);
