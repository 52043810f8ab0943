/* Levels that are worth a search. */

#pragma once

#include "core/level.h"

/* A maze with loops, a room with rocks and lava, or a rink, by @seed. The mouse and the cheese are
 * anywhere, the palette is whole, and there is no solution. It need not be winnable. */
AlgLevel *test_puzzle_level (guint seed, int side);

/* Such a level with no trap, and a solution of 6 to 8 blocks. That is optimal, or else a later
 * point of its front: the right idea, but not the shortest. NULL if this seed has none, or none
 * that is soon proven. */
AlgLevel *test_solved_level (guint seed, int side, gboolean is_optimal);

/* A room that a staircase crosses in 6 blocks, where turning right at each wall takes 5. A wall,
 * the palette without `if`, or two pins each mend it. */
AlgLevel *test_beaten_level (void);
