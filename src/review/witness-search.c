#include "review/witness-search.h"

#include "core/buildable.h"
#include "review/habits.h"
#include "solver/route.h"
#include "solver/search/search.h"

/* Up to this size a search takes moments. Past it, a guess that is small enough will do. */
#define QUICK_BLOCKS 6

/* The graph has a copy of the map for each trap that shares it. */
#define MAX_SHARES 32
#define MAX_SHARED_CELLS ((gsize) 1 << 16)

typedef struct {
  const AlgWitnessSearch *wanted;
  const AlgLevel *level;
  const AlgRunningLimits *limits;
  AlgRun *witness;
  AlgStop stop; /* FINISHED, unless a winner could not be tested within the limits. */
} Sieve;

guint
alg_witness_search_count_shares (const AlgLevel *level)
{
  return CLAMP (MAX_SHARED_CELLS / alg_map_count_cells (level->board.map), 1, MAX_SHARES);
}

/* Turns the cells to go by into ground on @board. */
static AlgGraph *
make_graph (const AlgWitnessSearch *wanted, AlgBoard *board, GCancellable *cancellable)
{
  g_autofree guint8 *via =
      wanted->via != NULL ? g_malloc0 (alg_map_count_cells (board->map)) : NULL;
  guint8 n_changed = 0;

  for (guint i = 0; via != NULL && i < wanted->via->len; i++) {
    AlgPoint cell = g_array_index (wanted->via, AlgPoint, i);

    n_changed += alg_map_get (board->map, cell) != ALG_CELL_GROUND;
    via[alg_map_index (board->map, cell)] = MAX (n_changed, 1);
    alg_map_set (board->map, cell, ALG_CELL_GROUND);
  }
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
  return alg_graph_new (board, wanted->palette, via, cancellable);
}

static gboolean
sift_winner (AlgRun *run, gpointer data)
{
  Sieve *sieve = data;

  if (sieve->wanted->wins_unchanged) {
    g_autoptr (AlgRun) unchanged =
        alg_limits_run (sieve->limits, &sieve->level->board, alg_run_get_program (run));
    const AlgResult *result = alg_run_get_result (unchanged);

    if (result->outcome == ALG_OUTCOME_UNFINISHED)
      sieve->stop = alg_result_get_stop (result);
    if (result->outcome != ALG_OUTCOME_WON)
      return FALSE;
  }
  g_clear_pointer (&sieve->witness, alg_run_unref);
  sieve->witness = alg_run_ref (run);
  return TRUE;
}

/* Takes @program as the witness if it is one, and cheaper than the last. */
static AlgStop
try_guess (Sieve *sieve, const AlgBoard *board, AlgProgram *program)
{
  const AlgLevel *level = sieve->level;
  guint64 max_cycles = sieve->witness != NULL ? alg_run_get_result (sieve->witness)->cycles - 1
                                              : sieve->wanted->max_cycles;
  g_autoptr (AlgRun) run = NULL;

  if (program->size > level->solution->size || (program->actions & ~sieve->wanted->palette) != 0)
    return ALG_STOP_FINISHED;
  run = alg_limits_run (sieve->limits, board, program);
  if (alg_run_check_winner (run, level->palette, level->starter) == ALG_BUILDABLE_YES &&
      alg_run_get_result (run)->cycles <= max_cycles)
    sift_winner (run, sieve);
  return alg_result_get_stop (alg_run_get_result (run));
}

/* The shortest route with its repeats folded. */
static AlgStop
try_route (Sieve *sieve, const AlgBoard *board, const AlgGraph *graph)
{
  GCancellable *cancellable = sieve->limits->cancellable;
  g_autoptr (AlgProgram) route = alg_route_find (graph);
  g_autoptr (AlgProgram) folded = alg_route_fold (route, graph->palette, cancellable);

  if (g_cancellable_is_cancelled (cancellable))
    return ALG_STOP_CANCELLED;
  return try_guess (sieve, board, folded);
}

/* The solution with a `switch` for each `if`, or with the shortest `for` that will do for each
 * `while`. */
static AlgStop
try_stand_ins (Sieve *sieve, const AlgBoard *board)
{
  AlgActionSet palette = sieve->wanted->palette;
  AlgActionSet lacking = sieve->level->solution->actions & ~palette;
  gboolean uses_switch =
      lacking == ALG_ACTION_BIT (ALG_ACTION_IF) && palette & ALG_ACTION_BIT (ALG_ACTION_SWITCH);
  gboolean uses_for =
      lacking == ALG_ACTION_BIT (ALG_ACTION_WHILE) && palette & ALG_ACTION_BIT (ALG_ACTION_FOR);
  guint last_count = uses_for ? ALG_MAX_REPEAT : 1;
  g_autoptr (AlgProgram) solution = NULL;

  if (!uses_switch && !uses_for)
    return ALG_STOP_FINISHED;

  solution = alg_program_clone (sieve->level->solution);
  for (guint count = 1; count <= last_count && sieve->witness == NULL; count++) {
    g_autoptr (AlgProgram) program = alg_program_use_stand_ins (solution, palette, count);
    AlgStop stop = alg_limits_check (sieve->limits);

    if (stop == ALG_STOP_NOT_YET)
      stop = try_guess (sieve, board, program);
    if (stop != ALG_STOP_FINISHED)
      return stop;
  }
  return ALG_STOP_FINISHED;
}

static AlgStop
try_guesses (Sieve *sieve, const AlgBoard *board, const AlgGraph *graph)
{
  AlgStop stop = try_stand_ins (sieve, board);

  return stop == ALG_STOP_FINISHED ? try_route (sieve, board, graph) : stop;
}

AlgStop
alg_witness_search_advance (AlgWitnessSearch *wanted, const AlgLevel *level, guint blocks,
                            const AlgRunningLimits *limits, AlgRun **found)
{
  g_auto (AlgBoard)
      board = { alg_map_copy (level->board.map), level->board.mouse, level->board.target };
  g_autoptr (AlgGraph) graph = make_graph (wanted, &board, limits->cancellable);
  g_autoptr (AlgSearch) search = NULL;
  AlgWitnessProgress *progress = &wanted->progress;

  if (graph == NULL)
    return ALG_STOP_CANCELLED;
  if (graph->start == ALG_LOST) {
    progress->proven = G_MAXUINT;
    return ALG_STOP_FINISHED;
  }

  search = alg_search_new (level, &board, graph, limits);
  progress->proven = MAX (progress->proven, alg_search_get_least_blocks (search) - 1);
  while (progress->proven < blocks) {
    Sieve sieve = { wanted, level, limits, NULL, ALG_STOP_FINISHED };
    AlgQuery query = { progress->proven + 1, wanted->max_cycles, !wanted->wants_cheapest,
                       sift_winner, &sieve };
    gboolean guesses = progress->proven >= QUICK_BLOCKS && !progress->has_guessed;
    AlgStop stop = guesses ? try_guesses (&sieve, &board, graph) : alg_search_run (search, &query);
    g_autoptr (AlgRun) witness = sieve.witness;

    /* A witness from a search that was cut short need not be the one that it would end with. */
    if (stop != ALG_STOP_FINISHED || sieve.stop != ALG_STOP_FINISHED)
      return stop != ALG_STOP_FINISHED ? stop : sieve.stop;
    /* Once some cells have their witness, the others have a route of their own to try. */
    progress->has_guessed |= guesses && (witness == NULL || wanted->via == NULL);
    if (witness != NULL) {
      *found = g_steal_pointer (&witness);
      progress->proven += wanted->wants_cheapest && !guesses;
      break;
    }
    if (!guesses)
      progress->proven = alg_search_is_exhausted (search) ? G_MAXUINT : query.blocks;
  }
  return ALG_STOP_FINISHED;
}
