/* A selected rectangle of the map. Once moved, turned or pasted it floats: until some other edit,
 * what it covers comes back when it moves on. The mouse and the cheese ride along. */

#pragma once

#include "edit/reshape.h"

typedef struct {
  AlgRect rect; /* Empty when nothing is selected. */

  AlgBoard floating; /* In its own cells; a piece that stayed behind is outside its map. */
  AlgMap *under;
  AlgLevel *stamped; /* The level last made of the two. */
} AlgSelection;

void alg_selection_set (AlgSelection *selection, AlgRect rect);
void alg_selection_clear (AlgSelection *selection);

static inline gboolean
alg_selection_is_empty (const AlgSelection *selection)
{
  return selection->rect.width == 0;
}

AlgMap *alg_selection_copy (const AlgSelection *selection, const AlgLevel *level);
AlgLevel *alg_selection_fill (const AlgSelection *selection, const AlgLevel *level, AlgCell cell);

/* These keep the selection inside the map as far as it fits. */
AlgLevel *alg_selection_move (AlgSelection *selection, const AlgLevel *level, AlgPoint corner);
AlgLevel *alg_selection_transform (AlgSelection *selection, const AlgLevel *level,
                                   AlgTransform transform);
AlgLevel *alg_selection_paste (AlgSelection *selection, const AlgLevel *level, AlgMap *cells,
                               AlgPoint corner);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AlgSelection, alg_selection_clear)
