/* The solver and the review take turns, each on all the threads. A search that is cut short loses
 * the size that it was working on, so there are as few turns as will keep a hard search from
 * starving the other. */

#include "check/evidence.h"

#include "solver/solver.h"

/* In seconds: a turn that settles most levels, and one that gives only what needs no search. */
#define GLANCE 0.1
#define SHORTEST_TURN 1e-9

typedef struct {
  AlgEvidence *evidence;
  const AlgLevel *level;
  const AlgGatherOptions *options;
  AlgRunningLimits limits;
} Gathering;

void
alg_evidence_set (AlgEvidence *evidence, const AlgEvidence *from)
{
  AlgEvidence old = *evidence;

  *evidence = *from;
  if (evidence->optimum != NULL)
    alg_optimum_ref (evidence->optimum);
  if (evidence->review != NULL)
    alg_review_ref (evidence->review);
  if (evidence->crowd != NULL)
    alg_crowd_ref (evidence->crowd);
  alg_evidence_clear (&old);
}

void
alg_evidence_clear (AlgEvidence *evidence)
{
  g_clear_pointer (&evidence->optimum, alg_optimum_unref);
  g_clear_pointer (&evidence->review, alg_review_unref);
  g_clear_pointer (&evidence->crowd, alg_crowd_unref);
  *evidence = (AlgEvidence){};
}

static gboolean
can_go_on (AlgStop stop)
{
  return stop == ALG_STOP_NOT_YET || stop == ALG_STOP_TIMEOUT || stop == ALG_STOP_CANCELLED;
}

static gboolean
needs_run (const AlgEvidence *evidence)
{
  return !evidence->is_measured || evidence->result.outcome == ALG_OUTCOME_UNFINISHED;
}

static gboolean
needs_solver (const AlgEvidence *evidence)
{
  return evidence->optimum == NULL || can_go_on (evidence->optimum->stop);
}

static gboolean
needs_review (const AlgEvidence *evidence, gboolean with_suggestions)
{
  return evidence->review == NULL || can_go_on (evidence->review->stop) ||
         (with_suggestions && !evidence->has_suggestions);
}

static gboolean
needs_crowd (const AlgEvidence *evidence, gboolean with_suggestions)
{
  return evidence->crowd == NULL || can_go_on (evidence->crowd->stop) ||
         (with_suggestions && !evidence->crowd->has_suggestions);
}

AlgReview *
alg_evidence_join_review (const AlgEvidence *evidence, const AlgLevel *level,
                          const AlgCrowd *earlier)
{
  return evidence->review != NULL
             ? alg_review_add_crowds (evidence->review, level->board.map, earlier, evidence->crowd)
             : NULL;
}

gboolean
alg_evidence_is_complete (const AlgEvidence *evidence, gboolean with_suggestions)
{
  return evidence->is_measured && !needs_solver (evidence) &&
         !needs_crowd (evidence, with_suggestions) && !needs_review (evidence, with_suggestions);
}

static void
report (const Gathering *gathering, const AlgEvidence *evidence)
{
  if (gathering->options->progress != NULL)
    gathering->options->progress (evidence, gathering->options->data);
}

static void
report_optimum (AlgOptimum *optimum, gpointer data)
{
  AlgEvidence so_far = *((Gathering *) data)->evidence;

  so_far.optimum = optimum;
  so_far.rival_costs = (AlgCosts){};
  report (data, &so_far);
}

static void
report_review (AlgReview *review, gpointer data)
{
  AlgEvidence so_far = *((Gathering *) data)->evidence;

  so_far.review = review;
  report (data, &so_far);
}

static double
get_seconds_left (const Gathering *gathering)
{
  return (double) (gathering->limits.deadline - g_get_monotonic_time ()) / G_USEC_PER_SEC;
}

static AlgLimits
limit_turn (const Gathering *gathering, double seconds)
{
  AlgLimits limits = gathering->options->limits;

  limits.timeout = MAX (MIN (seconds, get_seconds_left (gathering)), SHORTEST_TURN);
  return limits;
}

/* Each search gets a first turn however late it is, so that there is always an answer. */
static gboolean
is_too_late (const Gathering *gathering, gconstpointer earlier)
{
  return earlier != NULL && alg_limits_check (&gathering->limits) != ALG_STOP_NOT_YET;
}

static AlgCosts
measure_costs (const Gathering *gathering, AlgProgram *program)
{
  const AlgRunningLimits *limits = &gathering->limits;
  g_autoptr (AlgRun) run = alg_limits_run (limits, &gathering->level->board, program);

  return alg_costs_measure (run, &(AlgRunLimits){ limits->cancellable, limits->deadline });
}

/* Only a rival makes anyone ask where the cycles go. */
static void
explain_rival (const Gathering *gathering, AlgEvidence *evidence)
{
  evidence->rival_costs = (AlgCosts){};
  if (evidence->optimum->rival.program == NULL || evidence->optimum->authored.program == NULL)
    return;
  if (!alg_costs_are_known (&evidence->costs))
    evidence->costs = measure_costs (gathering, gathering->level->solution);
  evidence->rival_costs = measure_costs (gathering, evidence->optimum->rival.program);
}

static void
take_solver_turn (Gathering *gathering, double seconds)
{
  AlgEvidence *evidence = gathering->evidence;
  g_autoptr (AlgOptimum) earlier = NULL;

  if (!needs_solver (evidence) || is_too_late (gathering, evidence->optimum))
    return;
  earlier = evidence->optimum;
  evidence->optimum = alg_solve (
      gathering->level, &(AlgSolveOptions){ limit_turn (gathering, seconds), .earlier = earlier },
      gathering->options->progress != NULL ? report_optimum : NULL, gathering,
      gathering->limits.cancellable);
  explain_rival (gathering, evidence);
  report (gathering, evidence);
}

/* A crowd starts afresh each time, so one that is cut short may know less than the last. */
static void
take_crowd_turn (Gathering *gathering, double seconds)
{
  AlgEvidence *evidence = gathering->evidence;
  AlgLimits turn = limit_turn (gathering, seconds);
  AlgRunningLimits limits = alg_limits_start (&turn, gathering->limits.cancellable);
  const AlgCrowdOptions options = {
    ALG_GROUP_HABITS,  ALG_GROUP_DOUBLE_SLIPS,       NULL,
    &evidence->result, gathering->options->suggests, .budget = ALG_CROWD_BUDGET
  };
  g_autoptr (AlgCrowd) crowd = NULL;

  if (!needs_crowd (evidence, options.suggests) || is_too_late (gathering, evidence->crowd))
    return;
  crowd = alg_crowd_new (gathering->level, &options, &limits);
  if (evidence->crowd == NULL || crowd->n_tried >= evidence->crowd->n_tried) {
    g_clear_pointer (&evidence->crowd, alg_crowd_unref);
    evidence->crowd = g_steal_pointer (&crowd);
  }
}

static void
take_review_turn (Gathering *gathering, double seconds)
{
  AlgEvidence *evidence = gathering->evidence;
  gboolean suggests = gathering->options->suggests;
  g_autoptr (AlgReview) earlier = NULL;

  if (!needs_review (evidence, suggests) || is_too_late (gathering, evidence->review))
    return;
  earlier = evidence->review;
  evidence->has_suggestions = suggests;
  evidence->review = alg_review (
      gathering->level,
      &(AlgReviewOptions){ limit_turn (gathering, seconds), suggests, earlier, evidence->crowd },
      gathering->options->progress != NULL ? report_review : NULL, gathering,
      gathering->limits.cancellable);
  report (gathering, evidence);
}

void
alg_evidence_gather (AlgEvidence *evidence, const AlgLevel *level, const AlgGatherOptions *options)
{
  Gathering gathering = { evidence, level, options,
                          alg_limits_start (&options->limits, options->cancellable) };

  if (needs_run (evidence)) {
    g_autoptr (AlgRun) run = alg_limits_run (&gathering.limits, &level->board, level->solution);

    evidence->result = *alg_run_get_result (run);
    evidence->is_measured = TRUE;
  }
  if (options->depth >= ALG_DEPTH_REVIEW)
    take_crowd_turn (&gathering, get_seconds_left (&gathering) / 2);
  if (options->depth == ALG_DEPTH_REVIEW)
    take_review_turn (&gathering, G_MAXDOUBLE);
  if (options->depth < ALG_DEPTH_OPTIMUM)
    return;

  /* Someone is watching, and should soon see the best that both can say. */
  if (options->progress != NULL && evidence->review == NULL) {
    take_review_turn (&gathering, GLANCE);
    if (needs_review (evidence, options->suggests))
      take_solver_turn (&gathering, GLANCE);
  }
  take_review_turn (&gathering, get_seconds_left (&gathering) / (needs_solver (evidence) ? 2 : 1));
  take_solver_turn (&gathering, G_MAXDOUBLE);
  take_review_turn (&gathering, G_MAXDOUBLE);
}
