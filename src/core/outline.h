/* A program as an array in reading order, with what its locks mean to a player.
 *
 * A locked block is an *anchor*: it stays in its list, in its order. Every other starter block is
 * a *piece*, which may go anywhere and takes its own anchors along. In a list with k anchors
 * nothing can be put in the first k places, so the gap before an anchor in one of those places is
 * *closed*: it can only keep the pieces that it began with. */

#pragma once

#include "core/program.h"

#define ALG_OUTLINE_NONE (-1)

typedef struct {
  const AlgBlock *block;
  int parent, previous, next; /* The last two are in the same list. */
  guint body;                 /* Of @parent. */
  int anchor;                 /* The first one in the list from here on. */
  gboolean closed;            /* The gap before @anchor. */
  gboolean holds_anchors;
} AlgOutlineItem;

typedef struct {
  int length;
  AlgOutlineItem items[];
} AlgOutline;

/* Borrows the blocks. Free it with g_free(). */
AlgOutline *alg_outline_new (const AlgProgram *program);

/* The first item in @body of @parent, or at the top for a @parent of NONE. */
int alg_outline_first (const AlgOutline *outline, int parent, guint body);

static inline int
alg_outline_anchor (const AlgOutline *outline, int from)
{
  return from == ALG_OUTLINE_NONE ? ALG_OUTLINE_NONE : outline->items[from].anchor;
}

/* @starter as the game shows it, with each `default` branch last. Ids stay the same. */
AlgProgram *alg_starter_sort_branches (const AlgProgram *starter);

/* Whether a player could give a block these branches: some, each condition once, `default` last. */
gboolean alg_block_has_regular_branches (const AlgBlock *block);

/* Whether the action, the count and the conditions are the same, whatever the two hold. */
gboolean alg_block_same_form (const AlgBlock *a, const AlgBlock *b);
