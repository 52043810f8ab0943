#include "core/board.h"

gboolean
alg_board_equal (const AlgBoard *a, const AlgBoard *b)
{
  return alg_pose_equal (a->mouse, b->mouse) && alg_point_equal (a->target, b->target) &&
         alg_map_equal (a->map, b->map);
}

AlgBoard
alg_board_with_cell (const AlgBoard *board, AlgPoint at, AlgCell cell)
{
  AlgBoard changed = { alg_map_copy (board->map), board->mouse, board->target };

  alg_map_set (changed.map, at, cell);
  return changed;
}

void
alg_board_clear (AlgBoard *board)
{
  g_clear_pointer (&board->map, alg_map_unref);
}

static gboolean
enter_cell_ahead (const AlgBoard *board, AlgPose *pose)
{
  AlgPoint ahead = alg_point_step (alg_pose_cell (*pose), pose->direction);

  if (alg_map_get (board->map, ahead) == ALG_CELL_WALL)
    return FALSE;
  pose->x = ahead.x;
  pose->y = ahead.y;
  return TRUE;
}

AlgOutcome
alg_board_step (const AlgBoard *board, AlgPose *pose, AlgAction leaf)
{
  if (leaf == ALG_ACTION_MOVE_FORWARD) {
    if (!enter_cell_ahead (board, pose))
      return ALG_OUTCOME_BLOCKED;
    while (alg_map_get (board->map, alg_pose_cell (*pose)) == ALG_CELL_ICE &&
           !alg_board_is_target (board, *pose))
      if (!enter_cell_ahead (board, pose))
        break;
  } else {
    pose->direction = alg_direction_turn (pose->direction, leaf == ALG_ACTION_TURN_RIGHT ? 1 : -1);
  }

  if (alg_cell_is_trap (alg_map_get (board->map, alg_pose_cell (*pose))))
    return ALG_OUTCOME_TRAPPED;
  return alg_board_is_target (board, *pose) ? ALG_OUTCOME_WON : ALG_OUTCOME_NOT_REACHED;
}

AlgDirection
alg_condition_direction (AlgCondition condition, AlgPose pose)
{
  return alg_direction_turn (pose.direction, (condition == ALG_CONDITION_PATH_RIGHT) -
                                                 (condition == ALG_CONDITION_PATH_LEFT));
}

AlgPoint
alg_condition_cell (AlgCondition condition, AlgPose pose)
{
  return alg_point_step (alg_pose_cell (pose), alg_condition_direction (condition, pose));
}

gboolean
alg_board_holds (const AlgBoard *board, AlgPose pose, AlgCondition condition)
{
  return condition == ALG_CONDITION_DEFAULT ||
         alg_map_get (board->map, alg_condition_cell (condition, pose)) != ALG_CELL_WALL;
}
