#include "check/assessment.h"

#include "check/gate.h"
#include "check/ignored-keys.h"
#include "check/optimum-findings.h"
#include "check/review-findings.h"
#include "solver/solver.h"

static int
compare_severities (gconstpointer a, gconstpointer b)
{
  return (int) (*(AlgFinding **) b)->severity - (int) (*(AlgFinding **) a)->severity;
}

void
alg_audit_add_findings (const AlgLevel *level, const AlgResult *result, const AlgOptimum *optimum,
                        const AlgReview *review, GPtrArray *findings)
{
  alg_gate_check (level, result, findings);
  alg_ignored_keys_add_findings (level, findings);
  if (optimum != NULL)
    alg_optimum_add_findings (optimum, level, findings);
  if (review != NULL) {
    alg_review_add_findings (review, level, findings);
  } else {
    g_autoptr (GArray) traps = alg_traps_survey (level, result, NULL);

    alg_traps_add_findings (traps, level, findings);
  }
  g_ptr_array_sort (findings, compare_severities);
}

/* The review may take half of the time, and the solver has what is left. */
void
alg_audit_search (const AlgLevel *level, const AlgLimits *limits, GCancellable *cancellable,
                  AlgOptimum **optimum, AlgReview **review)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  AlgReviewOptions reviewing = { *limits };
  AlgSolveOptions solving = { *limits };

  reviewing.limits.timeout /= 2;
  *review = alg_review (level, &reviewing, NULL, NULL, cancellable);
  solving.limits.timeout -= MIN (g_timer_elapsed (timer, NULL), reviewing.limits.timeout);
  *optimum = alg_solve (level, &solving, NULL, NULL, cancellable);
}
