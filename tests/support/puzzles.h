/* Levels that are worth a search. */

#pragma once

#include "core/level.h"

/* A maze with loops, a room with rocks and lava, or a rink, by @seed. The mouse and the cheese are
 * anywhere, the palette is whole, and there is no solution. It need not be winnable. */
AlgLevel *test_puzzle_level (guint seed, int side);

/* A room that a staircase crosses in 6 blocks, where turning right at each wall takes 5. A wall,
 * the palette without `if`, or two pins each mend it. */
AlgLevel *test_beaten_level (void);
