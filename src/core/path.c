#include "core/path.h"

#define BRIEF_BUDGET 200000

AlgPath *
alg_path_new_blank (const AlgRun *run)
{
  const AlgBoard *board = alg_run_get_board (run);
  gsize cells = alg_map_count_cells (board->map);
  AlgPath *path = g_malloc0 (sizeof (AlgPath) + cells * sizeof (guint16));

  path->width = board->map->width;
  path->height = board->map->height;
  path->start = board->mouse;
  path->end = alg_run_get_result (run)->end;
  path->outcome = alg_run_get_result (run)->outcome;
  return path;
}

static void
add_visit (const AlgVisit *visit, gpointer path)
{
  alg_path_add_visit (path, visit);
}

AlgPath *
alg_path_new_limited (AlgRun *run, const AlgRunLimits *limits)
{
  g_autoptr (AlgPath) path = alg_path_new_blank (run);
  AlgCutoff cutoff = alg_run_survey (run, add_visit, path, limits);

  /* A run that is itself unfinished has a blank path. */
  if (cutoff != ALG_CUTOFF_NONE && path->outcome != ALG_OUTCOME_UNFINISHED)
    return NULL;
  return g_steal_pointer (&path);
}

AlgPath *
alg_path_new (AlgRun *run)
{
  return alg_path_new_limited (run, &(AlgRunLimits){});
}

AlgPath *
alg_path_new_for_program (const AlgBoard *board, AlgProgram *program, GCancellable *cancellable)
{
  AlgRunLimits limits = { cancellable };
  g_autoptr (AlgRun) run = alg_run_new_limited (board, program, &limits);

  return g_cancellable_is_cancelled (cancellable) ? NULL : alg_path_new_limited (run, &limits);
}

AlgPath *
alg_path_new_briefly (const AlgBoard *board, AlgProgram *program)
{
  g_autoptr (AlgRun) run = alg_run_new_full (board, program, BRIEF_BUDGET, NULL);

  return alg_path_new (run);
}

void
alg_path_free (AlgPath *path)
{
  g_free (path);
}

static void
mark (AlgPath *path, AlgPoint at, guint marks)
{
  path->marks[at.y * path->width + at.x] |= marks;
}

void
alg_path_add_visit (AlgPath *path, const AlgVisit *visit)
{
  AlgDirection direction = visit->from.direction;
  AlgPoint at = alg_pose_cell (visit->from);
  AlgPoint stop = alg_pose_cell (visit->to);

  if (!alg_action_is_leaf (visit->block->action) || alg_pose_equal (visit->from, visit->to))
    return;

  if (alg_point_equal (at, stop)) {
    mark (path, at, ALG_PATH_TURNS);
  } else if (!(alg_path_get (path, at) & ALG_PATH_WALKS (direction))) {
    mark (path, at, ALG_PATH_WALKS (direction));
    for (at = alg_point_step (at, direction); !alg_point_equal (at, stop);
         at = alg_point_step (at, direction))
      mark (path, at, ALG_PATH_SLIDES (direction));
    mark (path, stop, ALG_PATH_STOPS);
  }
}

gboolean
alg_path_slides_onto (const AlgPath *path, AlgPoint cell)
{
  for (AlgDirection facing = 0; facing < ALG_N_DIRECTIONS; facing++)
    if (alg_path_get (path, alg_point_step (cell, alg_direction_turn (facing, 2))) &
        ALG_PATH_SLIDES (facing))
      return TRUE;
  return FALSE;
}
