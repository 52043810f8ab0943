/* The search is asked for each size in turn, for a program with fewer cycles than any known one
 * of that size or less. The authored solution and the plain route are known from the start, which
 * bounds it early and gives an answer where nothing can be proven. */

#include "solver/solver.h"

#include "core/buildable.h"
#include "core/starter.h"
#include "solver/route.h"
#include "solver/search/search.h"

typedef struct {
  const AlgLevel *level; /* Without its starter, if that is to be ignored. */
  const AlgSolveOptions *options;
  AlgRunningLimits limits;
  AlgOptimumFunc progress;
  gpointer data;

  /* Without what the earlier search found past its proof. That is added to each snapshot instead:
   * as a bound it could change which of two equally good programs is found. */
  AlgOptimum *known;
  guint max_blocks; /* G_MAXUINT until the first count that wins is proven. */
  AlgStop judged;   /* FINISHED once it is settled whether the authored solution counts. */
  gboolean unwinnable;
} Solver;

/* If @program wins and is buildable, sets @winner to it. Returns what kept that from being settled,
 * or FINISHED. */
static AlgStop
verify (Solver *solver, AlgWinner *winner, AlgProgram *program, const AlgProgram *starter)
{
  g_autoptr (AlgRun) run = alg_limits_run (&solver->limits, &solver->level->board, program);
  const AlgResult *result = alg_run_get_result (run);
  AlgBuildable buildable = alg_run_check_winner (run, solver->level->palette, starter);

  if (buildable == ALG_BUILDABLE_YES)
    alg_winner_set (winner, &(AlgWinner){ program, result->blocks, result->cycles });
  if (buildable == ALG_BUILDABLE_UNKNOWN && result->outcome != ALG_OUTCOME_UNFINISHED)
    return ALG_STOP_TOO_LARGE;
  return alg_result_get_stop (result);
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

/* Of two equal programs, the one that came first stays. */
static void
add_to_front (const Solver *solver, AlgOptimum *optimum, const AlgWinner *winner)
{
  GArray *front = optimum->front;
  const AlgWinner *best = find_best_within (optimum, winner->blocks);
  guint at = 0;

  if (winner->program == NULL || winner->blocks > solver->max_blocks ||
      (best != NULL && best->cycles <= winner->cycles))
    return;

  while (at < front->len && alg_optimum_get_point (optimum, at)->blocks < winner->blocks)
    at++;
  while (at < front->len && alg_optimum_get_point (optimum, at)->cycles >= winner->cycles)
    g_array_remove_index (front, at);
  alg_program_ref (winner->program);
  g_array_insert_vals (front, at, winner, 1);
}

static void
add_earlier_points (const Solver *solver, AlgOptimum *optimum, guint max_blocks)
{
  const AlgOptimum *earlier = solver->options->earlier;

  for (guint i = 0; earlier != NULL && i < earlier->front->len; i++)
    if (alg_optimum_get_point (earlier, i)->blocks <= max_blocks)
      add_to_front (solver, optimum, alg_optimum_get_point (earlier, i));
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
    if (solver->judged == ALG_STOP_FINISHED) {
      optimum->verdict = ALG_VERDICT_UNSOLVED;
      alg_winner_set (&optimum->rival, first);
    }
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
  add_earlier_points (solver, optimum, G_MAXUINT);
  judge (solver, optimum);
  if (solver->options->fewest_only && optimum->front->len > 1) {
    /* The proof must not reach to a point that is left out, since a later search would trust it. */
    guint left_out = alg_optimum_get_point (optimum, 1)->blocks;

    optimum->proven_blocks = MIN (optimum->proven_blocks, left_out - 1);
    g_array_set_size (optimum->front, 1);
  }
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
  AlgWinner winner = {};

  verify (solver, &winner, program, solver->level->starter);
  add_to_front (solver, solver->known, &winner);
  alg_winner_set (&winner, NULL);
  alg_program_unref (program);
}

/* What binds of the starter, and then the plain route from where it leaves the mouse. */
static void
guess_after_starter (Solver *solver, AlgProgram *binding)
{
  const AlgLevel *level = solver->level;
  GCancellable *cancellable = solver->limits.cancellable;
  g_autoptr (AlgRun) run = alg_limits_run (&solver->limits, &level->board, binding);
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
  offer_guess (solver, join_programs (binding, route));
  offer_guess (solver, join_programs (binding, folded));
}

static void
add_route (Solver *solver, AlgWinner *winner, AlgProgram *program, const AlgProgram *binding)
{
  g_autoptr (AlgProgram) no_starter = alg_program_new_empty ();

  verify (solver, winner, program, no_starter);
  if (binding->length == 0) {
    add_to_front (solver, solver->known, winner);
  } else {
    offer_guess (solver, alg_program_ref (program));
    offer_guess (solver, join_programs (program, binding));
  }
}

static void
add_routes (Solver *solver, const AlgGraph *graph)
{
  g_autoptr (AlgProgram) route = alg_route_find (graph);
  g_autoptr (AlgProgram) folded =
      alg_route_fold (route, graph->palette, solver->limits.cancellable);
  g_autoptr (AlgProgram) binding =
      alg_starter_keep_binding (solver->level->starter, solver->level->palette);

  add_route (solver, &solver->known->route, route, binding);
  add_route (solver, &solver->known->folded, folded, binding);
  if (binding->length > 0)
    guess_after_starter (solver, binding);
}

static gboolean
take_found (AlgRun *run, gpointer data)
{
  Solver *solver = data;
  const AlgResult *result = alg_run_get_result (run);
  AlgWinner winner = { alg_run_get_program (run), result->blocks, result->cycles };
  GArray *front = solver->known->front;

  /* The search has the last word among equals, so that the threads do not. */
  for (guint i = front->len; i-- > 0;)
    if (alg_optimum_get_point (solver->known, i)->blocks == winner.blocks)
      g_array_remove_index (front, i);
  add_to_front (solver, solver->known, &winner);
  report_progress (solver);
  return TRUE;
}

static AlgStop
search_sizes (Solver *solver, const AlgGraph *graph)
{
  g_autoptr (AlgSearch) search =
      alg_search_new (solver->level, &solver->level->board, graph, &solver->limits);
  AlgOptimum *known = solver->known;
  gboolean fewest_only = solver->options->fewest_only;

  known->proven_blocks = MAX (known->proven_blocks, alg_search_get_least_blocks (search) - 1);
  known->proven_blocks = MIN (known->proven_blocks, solver->max_blocks);
  while (known->proven_blocks < solver->max_blocks) {
    guint blocks = known->proven_blocks + 1;
    const AlgWinner *best = find_best_within (known, blocks);
    AlgQuery query = { blocks, best != NULL ? best->cycles - 1 : ALG_MAX_STORED_CYCLES, fewest_only,
                       take_found, solver };
    gboolean settled = best != NULL && best->cycles <= alg_search_get_least_cycles (search, blocks);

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

/* Sets how far to search, and starts the front from the authored solution and the earlier proof. */
static void
start_front (Solver *solver)
{
  const AlgOptimum *earlier = solver->options->earlier;
  AlgOptimum *known = solver->known;

  solver->max_blocks = solver->options->max_blocks;
  if (solver->max_blocks == 0 && known->authored.program != NULL)
    solver->max_blocks = known->authored.blocks;
  else if (solver->max_blocks == 0 && earlier != NULL && earlier->fewest_blocks != 0 &&
           earlier->fewest_blocks <= earlier->proven_blocks)
    solver->max_blocks = earlier->fewest_blocks;
  else if (solver->max_blocks == 0)
    solver->max_blocks = G_MAXUINT;

  if (earlier != NULL)
    known->proven_blocks = MIN (earlier->proven_blocks, solver->max_blocks);
  add_to_front (solver, known, &known->authored);
  add_earlier_points (solver, known, known->proven_blocks);
}

static void
take_up_earlier (Solver *solver, const AlgOptimum *earlier)
{
  AlgWinner authored = earlier->authored;

  if (authored.program != NULL)
    authored.program = solver->level->solution;
  if (authored.program != NULL || earlier->verdict != ALG_VERDICT_UNDECIDED)
    solver->judged = ALG_STOP_FINISHED;
  solver->unwinnable = earlier->verdict == ALG_VERDICT_UNWINNABLE;
  alg_winner_set (&solver->known->authored, &authored);
  alg_winner_set (&solver->known->route, &earlier->route);
  alg_winner_set (&solver->known->folded, &earlier->folded);
}

static AlgLevel *
copy_puzzle (const AlgLevel *level, const AlgSolveOptions *options)
{
  AlgLevel *puzzle = alg_level_copy (level);

  if (options->ignore_starter)
    alg_level_take_starter (puzzle, alg_program_new_empty ());
  return puzzle;
}

AlgOptimum *
alg_solve (const AlgLevel *level, const AlgSolveOptions *options, AlgOptimumFunc progress,
           gpointer data, GCancellable *cancellable)
{
  g_autoptr (AlgLevel) puzzle = copy_puzzle (level, options);
  g_autoptr (AlgOptimum) known = alg_optimum_new ();
  Solver solver = { puzzle,   options, alg_limits_start (&options->limits, cancellable),
                    progress, data,    known };
  g_autoptr (AlgGraph) graph = alg_graph_new (&level->board, level->palette, NULL, cancellable);
  AlgStop stop;

  if (options->earlier != NULL)
    take_up_earlier (&solver, options->earlier);
  solver.unwinnable |= graph != NULL && graph->start == ALG_LOST;
  if (graph != NULL && !solver.unwinnable && solver.judged != ALG_STOP_FINISHED)
    solver.judged = verify (&solver, &known->authored, level->solution, puzzle->starter);
  start_front (&solver);

  if (solver.unwinnable) {
    known->proven_blocks = MAX (known->proven_blocks, options->max_blocks);
    return take_snapshot (&solver, ALG_STOP_FINISHED);
  }
  if (graph == NULL)
    return take_snapshot (&solver, ALG_STOP_CANCELLED);

  add_routes (&solver, graph);
  stop = search_sizes (&solver, graph);
  /* Nothing is complete while the solution is not judged. */
  return take_snapshot (&solver,
                        stop == ALG_STOP_FINISHED && !solver.unwinnable ? solver.judged : stop);
}
