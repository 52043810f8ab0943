#include "review/route-shape.h"

#include "core/count.h"

typedef struct {
  const AlgBoard *board;
  AlgRouteShape shape;
  GHashTable *stops; /* The indexes of the cells where the mouse has stood. */
} Tally;

static gboolean
is_fork (const AlgBoard *board, AlgPoint cell)
{
  /* The mouse has come to every cell but the first by one of its sides. */
  int ways_on = alg_point_equal (cell, alg_pose_cell (board->mouse)) ? 0 : -1;

  for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++)
    ways_on += alg_map_get (board->map, alg_point_step (cell, side)) != ALG_CELL_WALL;
  return ways_on > 1;
}

static void
add_visit (const AlgVisit *visit, gpointer data)
{
  Tally *tally = data;
  AlgRouteShape *shape = &tally->shape;
  AlgPoint cell = alg_pose_cell (visit->from);
  guint cells = abs (visit->to.x - visit->from.x) + abs (visit->to.y - visit->from.y);

  if (!alg_action_is_leaf (visit->block->action) || alg_board_is_target (tally->board, visit->from))
    return;
  shape->length = alg_count_add (shape->length, alg_count_multiply (visit->times, cells));
  if (visit->block->action != ALG_ACTION_MOVE_FORWARD)
    shape->turns = alg_count_add (shape->turns, visit->times);
  if (g_hash_table_add (tally->stops, GSIZE_TO_POINTER (alg_map_index (tally->board->map, cell))))
    shape->forks += is_fork (tally->board, cell);
}

AlgRouteShape
alg_run_measure_route (AlgRun *run, const AlgRunningLimits *limits)
{
  g_autoptr (GHashTable) stops = g_hash_table_new (NULL, NULL);
  Tally tally = { alg_run_get_board (run), { TRUE }, stops };

  if (alg_run_survey (run, add_visit, &tally,
                      &(AlgRunLimits){ limits->cancellable, limits->deadline }) != ALG_CUTOFF_NONE)
    return (AlgRouteShape){ FALSE };
  return tally.shape;
}
