/* A *passage* is a line of side-by-side ground or ice cells from the mouse to the target that uses
 * no cell twice. The two ends count as ground, whatever they are. A cell that no passage leads
 * through is in a dead end. */

#pragma once

#include "core/board.h"

typedef struct _AlgDeadEnds AlgDeadEnds;

/* In time linear in the cells. Borrows @board, whose mouse is on the map. */
AlgDeadEnds *alg_dead_ends_new (const AlgBoard *board);
void alg_dead_ends_free (AlgDeadEnds *dead_ends);

/* Whether @cell would be in a dead end if it were ground. */
gboolean alg_dead_ends_contain (const AlgDeadEnds *dead_ends, AlgPoint cell);

/* For a @cell in a dead end: it and the other such cells that it joins, as AlgPoint. */
GArray *alg_dead_ends_find_pocket (const AlgDeadEnds *dead_ends, AlgPoint cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgDeadEnds, alg_dead_ends_free)
