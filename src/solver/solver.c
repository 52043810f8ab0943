/* The search is asked for each size in turn, for a program with fewer cycles than any known one
 * of that size or less. The authored solution and the plain route are known from the start, which
 * bounds it early and gives an answer where nothing can be proven. */

#include "solver/solver.h"

#include "core/buildable.h"
#include "core/run.h"
#include "solver/route.h"
#include "solver/search/search.h"

typedef struct {
  const AlgLevel *level;
  const AlgProgram *starter;
  const AlgSolveOptions *options;
  AlgRunningLimits allowance;
  AlgOptimumFunc progress;
  gpointer data;

  AlgOptimum *known;
  guint max_blocks;        /* G_MAXUINT until the first count that wins is proven. */
  gboolean authored_known; /* Whether it is settled if the authored solution counts. */
  gboolean unwinnable;
} Solver;

/* If @program wins and is buildable, sets @winner to it. UNKNOWN also stands for a run cut short.
 */
static AlgBuildable
verify (Solver *solver, AlgWinner *winner, AlgProgram *program, const AlgProgram *starter)
{
  g_autoptr (AlgRun) run = alg_limits_run (&solver->allowance, &solver->level->board, program);
  const AlgResult *result = alg_run_get_result (run);
  AlgBuildable buildable = alg_run_check_winner (run, solver->level->palette, starter);

  if (buildable == ALG_BUILDABLE_YES)
    alg_winner_set (winner, &(AlgWinner){ program, result->blocks, result->cycles });
  return buildable;
}

/* The known program with the fewest cycles among those of up to @blocks, or NULL. */
static const AlgWinner *
find_best_within (const AlgOptimum *known, guint blocks)
{
  for (guint i = known->front->len; i > 0; i--)
    if (alg_optimum_get_point (known, i - 1)->blocks <= blocks)
      return alg_optimum_get_point (known, i - 1);
  return NULL;
}

/* With @replace, it takes the place of an equal one. */
static void
add_to_front (Solver *solver, const AlgWinner *winner, gboolean replace)
{
  GArray *front = solver->known->front;
  const AlgWinner *best = find_best_within (solver->known, winner->blocks);
  guint at = 0;

  if (winner->program == NULL || winner->blocks > solver->max_blocks ||
      (!replace && best != NULL && best->cycles <= winner->cycles))
    return;

  while (at < front->len && alg_optimum_get_point (solver->known, at)->blocks < winner->blocks)
    at++;
  while (at < front->len && (alg_optimum_get_point (solver->known, at)->cycles >= winner->cycles ||
                             alg_optimum_get_point (solver->known, at)->blocks == winner->blocks))
    g_array_remove_index (front, at);
  alg_program_ref (winner->program);
  g_array_insert_vals (front, at, winner, 1);
}

static void
judge (const Solver *solver, AlgOptimum *optimum)
{
  const AlgWinner *authored = &optimum->authored;
  const AlgWinner *first = optimum->front->len > 0 ? alg_optimum_get_point (optimum, 0) : NULL;
  const AlgWinner *best = find_best_within (optimum, authored->blocks);

  if (first != NULL && first->blocks <= optimum->proven_blocks + 1)
    optimum->fewest_blocks = first->blocks;

  if (solver->unwinnable) {
    optimum->verdict = ALG_VERDICT_UNWINNABLE;
  } else if (authored->program == NULL) {
    optimum->verdict = solver->authored_known ? ALG_VERDICT_UNSOLVED : ALG_VERDICT_UNDECIDED;
    alg_winner_set (&optimum->rival, solver->authored_known ? first : NULL);
  } else if (best != NULL && best->cycles <= authored->cycles &&
             best->program != authored->program) {
    optimum->verdict = ALG_VERDICT_BEATEN;
    alg_winner_set (&optimum->rival, best);
  } else {
    gboolean has_shorter = first != NULL && first->blocks < authored->blocks;

    if (optimum->proven_blocks >= authored->blocks)
      optimum->verdict = has_shorter ? ALG_VERDICT_SHORTER_EXISTS : ALG_VERDICT_OPTIMAL;
    alg_winner_set (&optimum->rival, has_shorter ? first : NULL);
  }
}

static AlgOptimum *
take_snapshot (const Solver *solver, AlgStop stop)
{
  AlgOptimum *optimum = alg_optimum_copy (solver->known);

  optimum->stop = stop;
  optimum->complete = stop == ALG_STOP_FINISHED;
  judge (solver, optimum);
  if (solver->options->fewest_only)
    g_array_set_size (optimum->front, MIN (optimum->front->len, 1));
  return optimum;
}

static void
report_progress (const Solver *solver)
{
  if (solver->progress != NULL) {
    g_autoptr (AlgOptimum) optimum = take_snapshot (solver, ALG_STOP_NOT_YET);

    solver->progress (optimum, solver->data);
  }
}

static AlgProgram *
join_programs (const AlgProgram *head, const AlgProgram *tail)
{
  g_autoptr (AlgProgram) joined = NULL;
  GPtrArray *blocks = alg_block_array_new ();

  for (guint i = 0; i < head->length + tail->length; i++)
    g_ptr_array_add (blocks, alg_block_ref (i < head->length ? head->blocks[i]
                                                             : tail->blocks[i - head->length]));
  joined = alg_program_new_take (blocks);
  return alg_program_clone (joined);
}

/* Takes over @program, which need not win. */
static void
offer_guess (Solver *solver, AlgProgram *program)
{
  AlgWinner winner = { 0 };

  verify (solver, &winner, program, solver->starter);
  add_to_front (solver, &winner, FALSE);
  alg_winner_set (&winner, NULL);
  alg_program_unref (program);
}

/* The starter as it is, and then the plain route from where it leaves the mouse. */
static void
guess_after_starter (Solver *solver)
{
  const AlgLevel *level = solver->level;
  GCancellable *cancellable = solver->allowance.cancellable;
  g_autoptr (AlgRun) run = alg_limits_run (&solver->allowance, &level->board, level->starter);
  const AlgResult *result = alg_run_get_result (run);
  AlgBoard board = { level->board.map, result->end, level->board.target };
  g_autoptr (AlgGraph) graph = NULL;
  g_autoptr (AlgProgram) route = NULL;
  g_autoptr (AlgProgram) folded = NULL;

  if (result->outcome == ALG_OUTCOME_NOT_REACHED || result->outcome == ALG_OUTCOME_WON)
    graph = alg_graph_new (&board, level->palette, NULL, cancellable);
  if (graph == NULL || graph->start == ALG_LOST)
    return;
  route = alg_route_find (graph);
  folded = alg_route_fold (route, level->palette, cancellable);
  offer_guess (solver, join_programs (level->starter, route));
  offer_guess (solver, join_programs (level->starter, folded));
}

static void
add_route (Solver *solver, AlgWinner *winner, AlgProgram *program)
{
  g_autoptr (AlgProgram) no_starter = alg_program_new_empty ();

  if (verify (solver, winner, program, no_starter) != ALG_BUILDABLE_YES)
    return;
  if (solver->starter->length == 0) {
    add_to_front (solver, winner, FALSE);
  } else {
    offer_guess (solver, alg_program_ref (program));
    offer_guess (solver, join_programs (program, solver->starter));
  }
}

static void
add_routes (Solver *solver, const AlgGraph *graph)
{
  g_autoptr (AlgProgram) route = alg_route_find (graph);
  g_autoptr (AlgProgram) folded =
      alg_route_fold (route, graph->palette, solver->allowance.cancellable);

  add_route (solver, &solver->known->route, route);
  add_route (solver, &solver->known->folded, folded);
  if (solver->starter->length > 0)
    guess_after_starter (solver);
}

static void
take_found (AlgProgram *program, guint64 cycles, gpointer data)
{
  Solver *solver = data;
  AlgResult result = alg_run_measure (&solver->level->board, program);

  g_return_if_fail (result.outcome == ALG_OUTCOME_WON && result.cycles == cycles);

  add_to_front (solver, &(AlgWinner){ program, result.blocks, result.cycles }, TRUE);
  report_progress (solver);
}

/* Whether no program of @blocks or more has fewer cycles than @best. Every leaf of the route costs
 * a cycle, and so does every new block that is any use. */
static gboolean
is_unbeatable (const Solver *solver, const AlgGraph *graph, const AlgWinner *best, guint blocks)
{
  return best != NULL && (best->cycles <= graph->states[graph->start].distance ||
                          best->cycles <= blocks - alg_program_count_blocks (solver->starter));
}

static AlgStop
search_sizes (Solver *solver, const AlgGraph *graph)
{
  g_autoptr (AlgSearch) search = alg_search_new (graph, solver->starter, &solver->allowance);
  AlgOptimum *known = solver->known;
  gboolean fewest_only = solver->options->fewest_only;

  known->proven_blocks = MIN (alg_search_get_least_blocks (search) - 1, solver->max_blocks);
  while (known->proven_blocks < solver->max_blocks) {
    guint blocks = known->proven_blocks + 1;
    const AlgWinner *best = find_best_within (known, blocks);
    AlgQuery query = { blocks, best != NULL ? best->cycles - 1 : ALG_MAX_STORED_CYCLES, fewest_only,
                       take_found, solver };
    gboolean settled = is_unbeatable (solver, graph, best, blocks);

    if (fewest_only && best != NULL && !settled)
      break;
    if (!settled) {
      AlgStop stop;

      report_progress (solver);
      stop = alg_search_run (search, &query);
      if (stop != ALG_STOP_FINISHED)
        return stop;
      best = find_best_within (known, blocks);
      settled = alg_search_is_exhausted (search);
      if (fewest_only && best != NULL)
        break;
    }

    if (solver->max_blocks == G_MAXUINT && (best != NULL || settled))
      solver->max_blocks = blocks;
    known->proven_blocks = settled ? solver->max_blocks : blocks;
    solver->unwinnable = settled && known->front->len == 0 && known->authored.program == NULL;
  }

  while (known->front->len > 0 &&
         alg_optimum_get_point (known, known->front->len - 1)->blocks > solver->max_blocks)
    g_array_set_size (known->front, known->front->len - 1);
  return ALG_STOP_FINISHED;
}

AlgOptimum *
alg_solve (const AlgLevel *level, const AlgSolveOptions *options, AlgOptimumFunc progress,
           gpointer data, GCancellable *cancellable)
{
  g_autoptr (AlgProgram) starter =
      options->ignore_starter ? alg_program_new_empty () : alg_program_ref (level->starter);
  g_autoptr (AlgOptimum) known = alg_optimum_new ();
  Solver solver = { level,    starter, options, alg_limits_start (&options->limits, cancellable),
                    progress, data,    known,   options->max_blocks };
  g_autoptr (AlgGraph) graph = alg_graph_new (&level->board, level->palette, NULL, cancellable);

  if (graph == NULL)
    return take_snapshot (&solver, ALG_STOP_CANCELLED);
  if (graph->start == ALG_LOST) {
    solver.unwinnable = TRUE;
    known->proven_blocks = options->max_blocks;
    return take_snapshot (&solver, ALG_STOP_FINISHED);
  }

  solver.authored_known =
      verify (&solver, &known->authored, level->solution, starter) != ALG_BUILDABLE_UNKNOWN;
  if (solver.max_blocks == 0)
    solver.max_blocks = known->authored.program != NULL ? known->authored.blocks : G_MAXUINT;
  add_to_front (&solver, &known->authored, FALSE);
  add_routes (&solver, graph);
  return take_snapshot (&solver, search_sizes (&solver, graph));
}
