/* The best known prefixes, the starts of a program's top level, that get to each state.
 *
 * What can follow depends only on the state and on what is left of the starter. So a prefix is
 * dropped if another has as many blocks to spare and no more cycles. */

#pragma once

#include "solver/search/grow.h"

typedef struct _AlgPrefix AlgPrefix;
struct _AlgPrefix {
  AlgPrefixEnd end;
  const AlgPrefix *before;
  const AlgSketch *last; /* The block after @before. Both are NULL for the empty program. */
  guint task; /* That found it. Of two equals the earlier task wins, whichever ends first. */
  AlgPrefix *rival;
};

typedef struct _AlgPrefixTable AlgPrefixTable;

AlgPrefixTable *alg_prefix_table_new (const AlgBlockForms *forms, const AlgPrefixEnd *start);
void alg_prefix_table_free (AlgPrefixTable *table);

/* Keeps a copy of @prefix and of its last block, unless there is as good a one. */
void alg_prefix_table_offer (AlgPrefixTable *table, const AlgPrefix *prefix);

/* The next prefixes to go on from, in a fixed order, or NULL when there are no more. None of them
 * leads to another, nor to one given out before. */
GPtrArray *alg_prefix_table_take_layer (AlgPrefixTable *table);

gsize alg_prefix_table_get_size (const AlgPrefixTable *table);

/* For a prefix whose end is final. */
AlgProgram *alg_prefix_build (const AlgPrefix *prefix, const AlgBlockForms *forms);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgPrefixTable, alg_prefix_table_free)
