#include "review/witness-search.h"

#include "core/buildable.h"
#include "review/traps.h"
#include "solver/route.h"
#include "solver/search/search.h"

/* Up to this size a search takes moments. Past it, any program that is small enough will do. */
#define QUICK_BLOCKS 6

static AlgGraph *
make_graph (const AlgHunt *hunt, const AlgBoard *board, GCancellable *cancellable)
{
  g_autofree guint8 *via = NULL;

  if (hunt->via != NULL) {
    via = g_new0 (guint8, alg_map_count_cells (board->map));
    for (guint i = 0; i < hunt->via->len; i++)
      via[alg_map_index (board->map, g_array_index (hunt->via, AlgPoint, i))] = TRUE;
  }
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
  return alg_graph_new (board, hunt->palette, via, cancellable);
}

/* The shortest route with its repeats folded, if that is small enough. */
static AlgRun *
guess (const AlgLevel *level, const AlgBoard *board, const AlgGraph *graph,
       const AlgRunningLimits *allowance)
{
  g_autoptr (AlgProgram) route = alg_route_find (graph);
  g_autoptr (AlgProgram) folded = alg_route_fold (route, graph->palette, allowance->cancellable);
  g_autoptr (AlgRun) run = NULL;

  if (folded->size > level->solution->size)
    return NULL;
  run = alg_limits_run (allowance, board, folded);
  if (alg_run_check_winner (run, graph->palette, level->starter) != ALG_BUILDABLE_YES)
    return NULL;
  return g_steal_pointer (&run);
}

static void
keep_program (AlgProgram *program, guint64 cycles, gpointer data)
{
  AlgProgram **kept = data;

  g_clear_pointer (kept, alg_program_unref);
  *kept = alg_program_ref (program);
}

AlgStop
alg_hunt_advance (AlgHunt *hunt, const AlgLevel *level, guint blocks,
                  const AlgRunningLimits *allowance, AlgRun **found)
{
  g_auto (AlgBoard) board = alg_board_with_cell (&level->board, hunt->ground, ALG_CELL_GROUND);
  g_autoptr (AlgGraph) graph = make_graph (hunt, &board, allowance->cancellable);
  g_autoptr (AlgSearch) search = NULL;
  g_autoptr (AlgProgram) program = NULL;

  if (graph == NULL)
    return ALG_STOP_CANCELLED;
  if (graph->start == ALG_LOST) {
    hunt->proven = G_MAXUINT;
    return ALG_STOP_FINISHED;
  }

  search = alg_search_new (graph, level->starter, allowance);
  hunt->proven = MAX (hunt->proven, alg_search_get_least_blocks (search) - 1);
  while (hunt->proven < blocks) {
    AlgQuery query = { hunt->proven + 1, ALG_MAX_STORED_CYCLES, TRUE, keep_program, &program };
    AlgStop stop;

    if (hunt->proven >= QUICK_BLOCKS && !hunt->guessed) {
      if ((*found = guess (level, &board, graph, allowance)) != NULL)
        return ALG_STOP_FINISHED;
      hunt->guessed = TRUE;
    }

    stop = alg_search_run (search, &query);
    if (program != NULL) {
      *found = alg_run_new (&board, program);
      return ALG_STOP_FINISHED;
    }
    if (stop != ALG_STOP_FINISHED)
      return stop;
    hunt->proven = alg_search_is_exhausted (search) ? G_MAXUINT : query.blocks;
  }
  return ALG_STOP_FINISHED;
}
