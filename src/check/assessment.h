/* The one list of a level's findings, for the window and the commands alike. */

#pragma once

#include "check/finding.h"
#include "review/review.h"
#include "solver/optimum.h"

/* Adds the findings of the gate, of @optimum and of @review, errors first and notes last. @result
 * is that of the level's solution. Either snapshot may be NULL; without @review, the traps get the
 * verdicts that need no search, in time linear in the cells. */
void alg_audit_add_findings (const AlgLevel *level, const AlgResult *result,
                             const AlgOptimum *optimum, const AlgReview *review,
                             GPtrArray *findings);

/* Solves and reviews @level within one time limit, and blocks until both have ended. */
void alg_audit_search (const AlgLevel *level, const AlgLimits *limits, GCancellable *cancellable,
                       AlgOptimum **optimum, AlgReview **review);
