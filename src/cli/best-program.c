#include "cli/best-program.h"

#include <glib/gi18n.h>

#include "check/gate.h"
#include "core/buildable.h"
#include "core/score.h"

/* A program in the level as it is, since the search may have left out the starter. */
typedef struct {
  AlgProgram *program;
  AlgResult result;
  AlgBuildable winner;
} Candidate;

static Candidate
try_program (const AlgLevel *level, AlgProgram *program, const AlgRunningLimits *limits)
{
  g_autoptr (AlgRun) run = alg_limits_run (limits, &level->board, program);

  return (Candidate){ program, *alg_run_get_result (run),
                      alg_run_check_winner (run, level->palette, level->starter) };
}

/* What the search has measured is not run again, as it may have used up the time. */
static Candidate
judge (const AlgLevel *level, AlgProgram *program, const AlgWinner *known,
       const AlgSolveOptions *options, const AlgRunningLimits *limits)
{
  if (known->program == NULL || options->ignore_starter)
    return try_program (level, program, limits);
  return (Candidate){ program,
                      { ALG_OUTCOME_WON, .blocks = known->blocks, .cycles = known->cycles },
                      ALG_BUILDABLE_YES };
}

static gboolean
wants_fewest_cycles (const AlgSolveOptions *options)
{
  return options->max_blocks > 0 && !options->fewest_only;
}

static const AlgWinner *
choose_point (const AlgOptimum *optimum, const AlgSolveOptions *options)
{
  const AlgWinner *chosen = NULL;

  for (guint i = 0; i < optimum->front->len; i++) {
    const AlgWinner *point = alg_optimum_get_point (optimum, i);

    if ((options->max_blocks == 0 || point->blocks <= options->max_blocks) &&
        (chosen == NULL || wants_fewest_cycles (options)))
      chosen = point;
  }
  return chosen;
}

static gboolean
is_better (const AlgResult *found, const AlgResult *stored, const AlgSolveOptions *options)
{
  if (wants_fewest_cycles (options) && stored->blocks <= options->max_blocks &&
      found->cycles != stored->cycles)
    return found->cycles < stored->cycles;
  return found->blocks != stored->blocks ? found->blocks < stored->blocks
                                         : found->cycles < stored->cycles;
}

static gboolean
store (const char *path, const AlgLevel *level, const Candidate *best, gboolean json)
{
  g_autoptr (AlgLevel) solved = alg_level_copy (level);
  g_autoptr (GPtrArray) findings = alg_findings_new ();

  if (!alg_program_equal (level->solution, best->program))
    alg_level_take_solution (solved, alg_program_clone (best->program));
  alg_level_store_numbers (solved, &best->result);
  if (alg_level_equal (level, solved)) {
    alg_cli_tell (path, _ ("Left as it is, since no better program was found"), json);
    return TRUE;
  }

  alg_gate_check (solved, &best->result, findings);
  for (guint i = 0; i < findings->len; i++) {
    const AlgFinding *finding = findings->pdata[i];

    if (finding->severity == ALG_SEVERITY_ERROR)
      return alg_cli_refuse (path, _ ("Not written, as the game would refuse the level. %s"),
                             finding->message);
  }
  return alg_cli_store (path, level, solved, json);
}

gboolean
alg_cli_store_best (const char *path, const AlgLevel *level, const AlgOptimum *optimum,
                    const AlgSolveOptions *options, const AlgRunningLimits *limits, gboolean json)
{
  const AlgWinner *point = choose_point (optimum, options);
  Candidate stored, found;

  if (point == NULL)
    return alg_cli_refuse (path, _ ("Not written, as no winning program was found"));
  stored = judge (level, level->solution, &optimum->authored, options, limits);
  found = judge (level, point->program, point, options, limits);
  if (!alg_result_is_known (&stored.result) || !alg_result_is_known (&found.result))
    return alg_cli_refuse (
        path, _ ("Not written, as the programs could not be compared within the limits"));

  /* A solution that wins but that no player can build gives way only to the proven best. */
  if (stored.result.outcome == ALG_OUTCOME_WON &&
      !is_better (&found.result, &stored.result, options)) {
    if (stored.winner != ALG_BUILDABLE_NO)
      return store (path, level, &stored, json);
    if (!optimum->complete)
      return alg_cli_refuse (path,
                             _ ("Not written, as the search stopped short and found only a program "
                                "that is no better than the solution"));
  }
  if (found.winner != ALG_BUILDABLE_YES)
    return alg_cli_refuse (
        path, _ ("Not written, as players could not build the program from the starter"));
  return store (path, level, &found, json);
}
