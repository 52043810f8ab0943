#include "review/reach.h"

static void
mark_trail (const AlgMap *map, guint8 *cells, AlgPose from, AlgPose to)
{
  AlgPoint at = alg_pose_cell (from);

  while (!alg_point_equal (at, alg_pose_cell (to))) {
    at = alg_point_step (at, to.direction);
    cells[alg_map_index (map, at)] |= ALG_REACH_TOUCHED;
  }
}

guint8 *
alg_board_find_reachable (const AlgBoard *board, AlgActionSet palette)
{
  const AlgMap *map = board->map;
  guint8 *cells = g_new0 (guint8, alg_map_count_cells (map));
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (AlgPose));

  if (!alg_map_contains (map, alg_pose_cell (board->mouse)))
    return cells;
  cells[alg_map_index (map, alg_pose_cell (board->mouse))] = ALG_REACH_TOUCHED;
  if (!alg_board_is_target (board, board->mouse))
    g_array_append_vals (pending, &board->mouse, 1);

  for (guint next = 0; next < pending->len; next++)
    for (AlgAction leaf = ALG_ACTION_MOVE_FORWARD; alg_action_is_leaf (leaf); leaf++) {
      AlgPose from = g_array_index (pending, AlgPose, next), to = from;
      AlgOutcome outcome =
          palette & ALG_ACTION_BIT (leaf) ? alg_board_step (board, &to, leaf) : ALG_OUTCOME_BLOCKED;
      guint8 *cell = &cells[alg_map_index (map, alg_pose_cell (to))];

      if (outcome == ALG_OUTCOME_BLOCKED)
        continue;
      mark_trail (map, cells, from, to);
      if (outcome == ALG_OUTCOME_NOT_REACHED && !(*cell & ALG_REACH_LANDED (to.direction)))
        g_array_append_val (pending, to);
      *cell |= ALG_REACH_LANDED (to.direction);
    }
  return cells;
}
