#include "design/judge.h"

#include "core/buildable.h"

static AlgActionSet
get_needed (const AlgJudge *judge)
{
  return ALG_ACTION_BIT (alg_goal_get_block (judge->goal)) & ALG_ALL_ACTIONS;
}

static void
clear_rival (gpointer data)
{
  alg_program_unref (((AlgRival *) data)->program);
}

static void
add_rival (AlgJudge *judge, AlgProgram *program)
{
  guint size = judge->before->level->solution->size;
  AlgRival rival = alg_rival_from_program (program, size, get_needed (judge));

  if (program->size > size)
    return;
  alg_program_ref (program);
  g_array_append_val (judge->rivals, rival);
}

/* The one that the level's own finding names comes first. */
static void
add_first_rivals (AlgJudge *judge)
{
  const AlgOptimum *optimum = judge->before->evidence.optimum;
  const AlgConcept *taught = alg_goal_find_concept (judge->goal, judge->before);

  if (taught != NULL && taught->witness != NULL) {
    add_rival (judge, taught->cheapest.program);
    add_rival (judge, taught->witness);
  }
  if (judge->goal != ALG_GOAL_OPTIMAL || optimum->rival.program == NULL)
    return;
  add_rival (judge, optimum->rival.program);
  for (guint i = 0; i < optimum->front->len; i++) {
    AlgProgram *program = alg_optimum_get_point (optimum, i)->program;

    if (program != optimum->rival.program && program != optimum->authored.program)
      add_rival (judge, program);
  }
}

AlgJudge *
alg_judge_new (AlgGoal goal, AlgAssessment *before, const AlgPack *pack,
               const AlgRunningLimits *limits)
{
  AlgJudge *judge = g_new (AlgJudge, 1);

  *judge = (AlgJudge){ goal, before, pack, limits, g_array_new (FALSE, FALSE, sizeof (AlgRival)) };
  g_array_set_clear_func (judge->rivals, clear_rival);
  add_first_rivals (judge);
  return judge;
}

void
alg_judge_free (AlgJudge *judge)
{
  g_array_unref (judge->rivals);
  g_free (judge);
}

/* The latest are the likeliest, since the others let the last candidates through. */
gboolean
alg_judge_knows_rival (const AlgJudge *judge, const AlgLevel *level)
{
  for (guint i = judge->rivals->len; i-- > 0;) {
    const AlgRival *rival = &g_array_index (judge->rivals, AlgRival, i);
    g_autoptr (AlgRun) run = alg_limits_run (judge->limits, &level->board, rival->program);

    if ((!rival->cycles_matter || alg_run_get_result (run)->cycles < level->stored_cycles) &&
        alg_run_check_winner (run, level->palette, level->starter) == ALG_BUILDABLE_YES)
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_complaint (const AlgFinding *finding)
{
  return finding->severity != ALG_SEVERITY_NOTE || finding->rule == ALG_RULE_UNDECIDED;
}

gboolean
alg_judge_forgives (const AlgJudge *judge, AlgRule rule)
{
  const AlgFinding *finding = alg_assessment_find (judge->before, rule);

  return finding != NULL && is_complaint (finding);
}

static const AlgFinding *
find_new_complaint (const AlgJudge *judge, const AlgAssessment *after)
{
  for (guint i = 0; i < after->findings->len; i++) {
    const AlgFinding *finding = after->findings->pdata[i];

    if (is_complaint (finding) && !alg_judge_forgives (judge, finding->rule))
      return finding;
  }
  return NULL;
}

const AlgFinding *
alg_judge_find_new_note (const AlgJudge *judge, const AlgAssessment *after)
{
  for (guint i = 0; i < after->findings->len; i++) {
    const AlgFinding *finding = after->findings->pdata[i];

    if (!is_complaint (finding) && alg_assessment_find (judge->before, finding->rule) == NULL)
      return finding;
  }
  return NULL;
}

/* Whether a search that ended with @stop has finished. */
static gboolean
note_stop (AlgJudge *judge, AlgStop stop)
{
  if (stop != ALG_STOP_FINISHED && judge->stop == ALG_STOP_NOT_YET)
    judge->stop = stop;
  return stop == ALG_STOP_FINISHED;
}

/* A level that was optimal has to stay so, whatever the goal. */
static gboolean
has_no_rival (AlgJudge *judge, const AlgLevel *level, AlgEvidence *evidence)
{
  const AlgRivalSearch search = { judge->goal == ALG_GOAL_OPTIMAL ||
                                      alg_assessment_is_optimal (judge->before),
                                  get_needed (judge), judge->limits };
  g_autoptr (AlgProgram) rival = NULL;

  if (alg_judge_knows_rival (judge, level) ||
      !note_stop (judge, alg_rival_search_run (&search, level, &rival, evidence)))
    return FALSE;
  if (rival != NULL)
    add_rival (judge, rival);
  return rival == NULL;
}

static AlgAssessment *
assess (const AlgJudge *judge, AlgLevel *level, const AlgEvidence *evidence)
{
  return alg_assess (&(AlgFacts){ judge->before->path, level, NULL, judge->pack, *evidence },
                     &(AlgGatherOptions){ alg_limits_get_rest (judge->limits), ALG_DEPTH_OPTIMUM,
                                          .cancellable = judge->limits->cancellable });
}

AlgAssessment *
alg_judge_try (AlgJudge *judge, AlgLevel *level)
{
  g_auto (AlgEvidence) evidence = {};
  g_autoptr (AlgAssessment) after = NULL;

  if (level->solution == judge->before->level->solution && !has_no_rival (judge, level, &evidence))
    return NULL;

  after = assess (judge, level, &evidence);
  if (!note_stop (judge, after->evidence.optimum->stop) ||
      !note_stop (judge, after->review->stop) || !alg_goal_is_met (judge->goal, after))
    return NULL;
  if (find_new_complaint (judge, after) == NULL)
    return g_steal_pointer (&after);
  judge->n_spoilt++;
  return NULL;
}
