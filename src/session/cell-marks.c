#include "session/cell-marks.h"

#include "render/mark-art.h"
#include "review/reach.h"

static void
mark (guint8 *marks, const AlgMap *map, AlgPoint at, AlgMarks added)
{
  if (alg_map_contains (map, at))
    marks[alg_map_index (map, at)] |= added;
}

static void
mark_all (guint8 *marks, const AlgMap *map, const GArray *cells, AlgMarks added)
{
  for (guint i = 0; i < cells->len; i++)
    mark (marks, map, g_array_index (cells, AlgPoint, i), added);
}

static void
mark_unreachable (guint8 *marks, const AlgLevel *level)
{
  const AlgMap *map = level->board.map;
  g_autofree guint8 *reachable = alg_board_find_reachable (&level->board, level->palette);

  for (AlgPoint at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      if (reachable[alg_map_index (map, at)] == 0 && alg_map_get (map, at) != ALG_CELL_WALL)
        mark (marks, map, at, ALG_MARK_UNREACHABLE);
}

/* The pocket is that of the dead end in focus, or else of the first. */
static void
mark_traps (guint8 *marks, const AlgLevel *level, const AlgReview *review, AlgPoint focus)
{
  static const AlgMarks badges[] = {
    [ALG_TRAP_UNDECIDED] = ALG_MARK_UNDECIDED, [ALG_TRAP_MEANINGFUL] = ALG_MARK_GOOD,
    [ALG_TRAP_UNTEMPTING] = ALG_MARK_WARNING,  [ALG_TRAP_DEAD_END] = ALG_MARK_WARNING,
    [ALG_TRAP_UNREACHABLE] = ALG_MARK_WARNING, [ALG_TRAP_ON_SOLUTION_PATH] = ALG_MARK_ERROR,
  };
  const AlgTrap *dead_end = NULL;

  for (guint i = 0; i < review->traps->len; i++) {
    const AlgTrap *trap = &g_array_index (review->traps, AlgTrap, i);

    mark (marks, level->board.map, trap->cell, badges[trap->verdict]);
    if (trap->verdict == ALG_TRAP_DEAD_END &&
        (dead_end == NULL || alg_point_equal (trap->cell, focus)))
      dead_end = trap;
  }
  if (dead_end != NULL) {
    g_autoptr (GArray) pocket = alg_trap_find_pocket (dead_end, level);

    mark_all (marks, level->board.map, pocket, ALG_MARK_POCKET);
  }
}

static void
mark_changes (guint8 *marks, const AlgMap *map, const AlgDiff *diff)
{
  mark_all (marks, map, diff->cells, ALG_MARK_CHANGED);
  for (guint i = 0; i < diff->changes->len; i++) {
    const AlgChange *change = diff->changes->pdata[i];

    if (change->kind == ALG_CHANGE_MOUSE || change->kind == ALG_CHANGE_CHEESE)
      mark (marks, map, change->cell, ALG_MARK_CHANGED);
  }
}

guint8 *
alg_level_mark_cells (const AlgLevel *level, const AlgMarkSources *sources)
{
  const AlgMap *map = level->board.map;
  guint8 *marks = g_malloc0_n (map->width, map->height);

  if (sources->unreachable)
    mark_unreachable (marks, level);
  if (sources->review != NULL)
    mark_traps (marks, level, sources->review, sources->focus);
  for (guint i = 0; sources->suggestions != NULL && i < sources->suggestions->len; i++)
    mark (marks, map, g_array_index (sources->suggestions, AlgTrap, i).cell,
          i < alg_suggestions_count_best (sources->suggestions) ? ALG_MARK_BEST_SUGGESTION
                                                                : ALG_MARK_SUGGESTED);
  if (sources->diff != NULL)
    mark_changes (marks, map, sources->diff);
  return marks;
}
