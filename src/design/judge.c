#include "design/judge.h"

#include "core/buildable.h"
#include "core/profile.h"
#include "review/witness-search.h"
#include "solver/solver.h"

static gboolean
wants_optimum (const AlgJudge *judge)
{
  return judge->goal == ALG_GOAL_OPTIMAL || alg_assessment_is_optimal (judge->before);
}

static void
clear_rival (gpointer data)
{
  alg_program_unref (((AlgRival *) data)->program);
}

static void
add_rival (AlgJudge *judge, AlgProgram *program)
{
  AlgAction block = alg_goal_get_block (judge->goal);
  gboolean avoids_block = block != ALG_ACTION_START && !(program->actions & ALG_ACTION_BIT (block));
  guint own_size = judge->before->level->solution->size;

  if (program->size <= own_size)
    g_array_append_vals (
        judge->rivals,
        &(AlgRival){ alg_program_ref (program), program->size == own_size && !avoids_block }, 1);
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

/* Whether no program of @palette and of up to @blocks wins. */
static gboolean
rule_out (AlgJudge *judge, const AlgLevel *level, AlgActionSet palette, guint blocks)
{
  AlgWitnessSearch search = { palette, ALG_NO_CELL, .max_cycles = ALG_MAX_STORED_CYCLES };
  g_autoptr (AlgRun) found = NULL;

  if (!note_stop (judge,
                  alg_witness_search_advance (&search, level, blocks, judge->limits, &found)))
    return FALSE;
  if (found == NULL || alg_run_get_result (found)->blocks > blocks)
    return TRUE;
  add_rival (judge, alg_run_get_program (found));
  return FALSE;
}

/* The cheap ways to fail come first. Sets the optimum of @evidence if it gets that far. */
static gboolean
has_no_rival (AlgJudge *judge, const AlgLevel *level, AlgEvidence *evidence)
{
  AlgAction block = alg_goal_get_block (judge->goal);
  guint blocks = alg_program_count_blocks (level->solution);

  if (alg_judge_knows_rival (judge, level) ||
      (wants_optimum (judge) && !rule_out (judge, level, level->palette, blocks - 1)) ||
      (block != ALG_ACTION_START &&
       !rule_out (judge, level, level->palette & ~ALG_ACTION_BIT (block), blocks)))
    return FALSE;
  if (!wants_optimum (judge))
    return TRUE;

  evidence->optimum = alg_solve (level, &(AlgSolveOptions){ alg_limits_get_rest (judge->limits) },
                                 NULL, NULL, judge->limits->cancellable);
  if (evidence->optimum->rival.program != NULL)
    add_rival (judge, evidence->optimum->rival.program);
  return note_stop (judge, evidence->optimum->stop) &&
         evidence->optimum->verdict == ALG_VERDICT_OPTIMAL;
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
  g_auto (AlgEvidence) evidence = { 0 };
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
