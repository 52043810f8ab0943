/* Where the mouse can get to, by any moves and turns that a palette allows. */

#pragma once

#include "core/board.h"

/* A byte for each cell, row by row: whether the mouse can stand on it, slide over it or die on it.
 * The work is linear in the cells. Free it with g_free(). */
guint8 *alg_board_find_reachable (const AlgBoard *board, AlgActionSet palette);

/* Marks in such a byte. */
#define ALG_REACH_TOUCHED 0x10U
#define ALG_REACH_LANDED(direction) (1U << (direction)) /* A leaf ends there, facing that way. */
#define ALG_REACH_ANY_LANDING 0x0fU
