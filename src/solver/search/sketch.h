/* A sketch is one block of a program's top level, with all that it holds, in which only what a run
 * has depended on so far is decided. It stands for every program that agrees with it:
 *
 * - A list ends in a *hole* until the run gets there.
 * - A `for` has a set of counts, all of which have behaved alike.
 * - A conditional knows a body for each pattern of open sides that it has met, and the shapes that
 *   can still send them so.
 *
 * A `for` with nothing in it but another is one *double* node, whose counts are the products that a
 * single loop cannot reach. Most pairs of counts then never need telling apart.
 *
 * The cheapest of those programs ends each list at its hole and takes each lowest count. */

#pragma once

#include "core/prices.h"
#include "solver/search/block-forms.h"

#define ALG_SKETCH_MAX_NODES 128

/* A link is the index of a node, or one of these. */
enum {
  ALG_LINK_BEFORE_PINNED = 0xfc, /* A hole with a pinned block still to come after it. */
  ALG_LINK_HOLE = 0xfd,
  ALG_LINK_END = 0xfe,
};

#define ALG_PATTERN_UNMET 0xff
#define ALG_NO_NODE 0xff
#define ALG_NO_FORM ALG_MAX_FORMS

/* first, first + step, … up to at most last. */
typedef struct {
  guint16 first, last, step;
} AlgCounts;

typedef struct {
  guint8 action;
  guint8 next, bodies[ALG_N_CONDITIONS]; /* Links. A loop has body 0. */
  guint8 body_of[ALG_N_PATTERNS];        /* Or ALG_NO_BODY, or ALG_PATTERN_UNMET. */
  AlgCounts counts;
  guint8 outer_count; /* Not 0 in a double. It is the least there is until the run is priced. */
  guint8 n_bodies;    /* Of a conditional with @shapes. */
  AlgShapeSet shapes; /* 0 where the form fixes the branches. */
  guint16 form;       /* ALG_NO_FORM in a *new* block, which holds only other new ones. */
  gint16 given_after; /* Where the frame of its list goes on after it. */
  guint8 parent, previous;
  guint8 loops; /* Around it. */
} AlgNode;

/* Quick to index, and a whole number of words. */
G_STATIC_ASSERT (sizeof (AlgNode) == 32);

G_STATIC_ASSERT (ALG_MAX_BLOCKS <= G_MAXINT16);

typedef struct {
  int spare;    /* Blocks that may still be added. */
  int overhead; /* The least that its new containers cost. */
  guint n_moves;
  guint n_empty; /* New conditionals without a body, whose first block is paid for. */
  guint n_nodes;
  AlgNode nodes[ALG_SKETCH_MAX_NODES];
} AlgSketch;

/* The bytes that are in use. A copy needs no more. */
static inline gsize
alg_sketch_get_size (const AlgSketch *sketch)
{
  gsize size = G_STRUCT_OFFSET (AlgSketch, nodes) + sketch->n_nodes * sizeof (AlgNode);

  /* Copies lie end to end, among prefixes too, so each must leave the next one aligned. */
  return (size + sizeof (gint64) - 1) / sizeof (gint64) * sizeof (gint64);
}

static inline gboolean
alg_counts_are_one (AlgCounts counts)
{
  return counts.first + counts.step > counts.last;
}

static inline gboolean
alg_node_is_new (const AlgNode *node)
{
  return node->form == ALG_NO_FORM;
}

/* What @node costs besides its passes and what it holds. A double's outer loop enters and leaves
 * the inner one in each of its own passes. */
static inline guint
alg_node_price_once (const AlgNode *node)
{
  return alg_price_once (node->action) +
         node->outer_count * (alg_price_pass (ALG_ACTION_FOR) + alg_price_once (ALG_ACTION_FOR));
}

/* Where the frame of @body of @node begins. */
static inline int
alg_node_first_given (const AlgNode *node, const AlgBlockForms *forms, guint body)
{
  return alg_node_is_new (node) ? ALG_OUTLINE_NONE
                                : alg_block_forms_get (forms, node->form)->firsts[body];
}

/* The cheapest block that @sketch stands for. Starter blocks in it may still have their locks. */
AlgBlock *alg_sketch_build (const AlgSketch *sketch, const AlgBlockForms *forms);
