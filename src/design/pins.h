/* The starters that give a player more of the solution, a pinned block at a time. */

#pragma once

#include "core/level.h"

/* So many of the solution's blocks are always left to the player. */
#define ALG_BLOCKS_LEFT_FREE 2

/* AlgProgram: every different starter that has one more pinned block than one of @starters, and
 * with which the solution of @level can still be built. */
GPtrArray *alg_starters_pin_one_more (const GPtrArray *starters, const AlgLevel *level);

/* The blocks of @starter that are pinned, and are not in @before; borrowed, in reading order. */
GPtrArray *alg_starter_list_new_pins (const AlgProgram *starter, const AlgProgram *before);
