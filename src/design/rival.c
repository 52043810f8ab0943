#include "design/rival.h"

#include "review/witness-search.h"
#include "solver/solver.h"

AlgRival
alg_rival_from_program (AlgProgram *program, guint size, AlgActionSet needed)
{
  return (AlgRival){ program, program->size == size && (needed & ~program->actions) == 0 };
}

static AlgStop
find_winner (const AlgLevel *level, AlgActionSet palette, guint blocks,
             const AlgRunningLimits *limits, AlgProgram **winner)
{
  AlgWitnessSearch search = { palette, .max_cycles = ALG_MAX_STORED_CYCLES };
  g_autoptr (AlgRun) found = NULL;
  AlgStop stop = alg_witness_search_advance (&search, level, blocks, limits, &found);

  if (found != NULL && alg_run_get_result (found)->blocks <= blocks)
    *winner = alg_program_ref (alg_run_get_program (found));
  return stop;
}

AlgStop
alg_rival_search_run (const AlgRivalSearch *search, const AlgLevel *level, AlgProgram **rival,
                      AlgEvidence *evidence)
{
  guint blocks = alg_program_count_blocks (level->solution);
  AlgStop stop = ALG_STOP_FINISHED;

  if (search->wants_optimum)
    stop = find_winner (level, level->palette, blocks - 1, search->limits, rival);
  for (AlgAction block = ALG_ACTION_FOR; block < ALG_N_ACTIONS; block++)
    if (search->needed & ALG_ACTION_BIT (block) && stop == ALG_STOP_FINISHED && *rival == NULL)
      stop = find_winner (level, level->palette & ~ALG_ACTION_BIT (block), blocks, search->limits,
                          rival);
  if (!search->wants_optimum || stop != ALG_STOP_FINISHED || *rival != NULL)
    return stop;

  evidence->optimum = alg_solve (level, &(AlgSolveOptions){ alg_limits_get_rest (search->limits) },
                                 NULL, NULL, search->limits->cancellable);
  if (evidence->optimum->rival.program != NULL)
    *rival = alg_program_ref (evidence->optimum->rival.program);
  return evidence->optimum->stop;
}
