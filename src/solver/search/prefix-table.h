/* The best known ways for a program's top level to get to each state.
 *
 * What can follow depends only on the state and on the debt to the starter. So a way there is
 * dropped if another has as many blocks to spare and no more cycles. */

#pragma once

#include "solver/search/grow.h"

typedef struct _AlgPrefix AlgPrefix;
struct _AlgPrefix {
  AlgStand stand;
  const AlgPrefix *before;
  const AlgSketch *last; /* The block after @before. Both are NULL for the empty program. */
  guint task; /* That found it. Of two equals the earlier task wins, whichever ends first. */
  AlgPrefix *rival;
};

typedef struct _AlgStands AlgStands;

AlgStands *alg_stands_new (const AlgKit *kit, const AlgStand *start);
void alg_stands_free (AlgStands *stands);

/* Keeps a copy of @prefix and of its last block, unless there is as good a one. */
void alg_stands_offer (AlgStands *stands, const AlgPrefix *prefix);

/* The next prefixes to go on from, in a fixed order, or NULL when there are no more. None of them
 * leads to another, nor to one given out before. */
GPtrArray *alg_stands_take_layer (AlgStands *stands);

gsize alg_stands_get_size (const AlgStands *stands);

/* For a prefix whose stand is final. */
AlgProgram *alg_prefix_build (const AlgPrefix *prefix, const AlgKit *kit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgStands, alg_stands_free)
