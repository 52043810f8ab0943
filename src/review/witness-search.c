#include "review/witness-search.h"

#include "core/buildable.h"
#include "solver/route.h"
#include "solver/search/search.h"

/* Up to this size a search takes moments. Past it, any program that is small enough will do. */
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

/* The shortest route with its repeats folded, if that is small enough. */
static AlgStop
try_route (Sieve *sieve, const AlgBoard *board, const AlgGraph *graph)
{
  const AlgLevel *level = sieve->level;
  GCancellable *cancellable = sieve->limits->cancellable;
  g_autoptr (AlgProgram) route = alg_route_find (graph);
  g_autoptr (AlgProgram) folded = alg_route_fold (route, graph->palette, cancellable);
  g_autoptr (AlgRun) run = NULL;

  if (g_cancellable_is_cancelled (cancellable))
    return ALG_STOP_CANCELLED;
  if (folded->size > level->solution->size)
    return ALG_STOP_FINISHED;
  run = alg_limits_run (sieve->limits, board, folded);
  if (alg_run_check_winner (run, level->palette, level->starter) == ALG_BUILDABLE_YES)
    sift_winner (run, sieve);
  return alg_result_get_stop (alg_run_get_result (run));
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
    gboolean by_route =
        !wanted->wants_cheapest && progress->proven >= QUICK_BLOCKS && !progress->tried_route;
    AlgStop stop = by_route ? try_route (&sieve, &board, graph) : alg_search_run (search, &query);
    g_autoptr (AlgRun) witness = sieve.witness;

    /* A witness from a search that was cut short need not be the one that it would end with. */
    if (stop != ALG_STOP_FINISHED || sieve.stop != ALG_STOP_FINISHED)
      return stop != ALG_STOP_FINISHED ? stop : sieve.stop;
    if (witness != NULL) {
      *found = g_steal_pointer (&witness);
      progress->proven += wanted->wants_cheapest;
      break;
    }
    if (by_route)
      progress->tried_route = TRUE;
    else
      progress->proven = alg_search_is_exhausted (search) ? G_MAXUINT : query.blocks;
  }
  return ALG_STOP_FINISHED;
}
