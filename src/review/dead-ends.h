/* The *ways* of a board: the paths of side-by-side ground or ice cells from the mouse to the target
 * that use no cell twice. The two ends count as ground, whatever they are. */

#pragma once

#include "core/board.h"

typedef struct _AlgWays AlgWays;

/* In time linear in the cells. Borrows @board, whose mouse is on the map. */
AlgWays *alg_ways_new (const AlgBoard *board);
void alg_ways_free (AlgWays *ways);

/* Whether a way would lead through @cell if it were ground. */
gboolean alg_ways_lead_through (const AlgWays *ways, AlgPoint cell);

/* For a @cell that no way would lead through: it and the cells off the ways that it joins, as
 * AlgPoint. */
GArray *alg_ways_find_pocket (const AlgWays *ways, AlgPoint cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgWays, alg_ways_free)
