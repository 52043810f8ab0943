/* What a program runs on, and what one leaf or one condition does there. */

#pragma once

#include "core/map.h"

typedef struct {
  AlgMap *map;
  AlgPose mouse;   /* A draft may have either of */
  AlgPoint target; /* these outside the map. */
} AlgBoard;

gboolean alg_board_equal (const AlgBoard *a, const AlgBoard *b);

/* @board with @cell at @at. The result owns its map. */
AlgBoard alg_board_with_cell (const AlgBoard *board, AlgPoint at, AlgCell cell);
void alg_board_clear (AlgBoard *board);

/* Runs one leaf from @pose, which is not on the target. The trail of a move is the straight line
 * of cells after the old pose, up to the new one. Returns NOT_REACHED if the run goes on. */
AlgOutcome alg_board_step (const AlgBoard *board, AlgPose *pose, AlgAction leaf);

/* The cell that @condition asks about. */
AlgDirection alg_condition_direction (AlgCondition condition, AlgPose pose);
AlgPoint alg_condition_cell (AlgCondition condition, AlgPose pose);

gboolean alg_board_holds (const AlgBoard *board, AlgPose pose, AlgCondition condition);

static inline gboolean
alg_board_is_target (const AlgBoard *board, AlgPose pose)
{
  return alg_point_equal (alg_pose_cell (pose), board->target);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AlgBoard, alg_board_clear)
