/* A sketch is one block of a program's top level, with all that it holds, in which only what a run
 * has depended on so far is decided. It stands for every program that agrees with it:
 *
 * - A list ends in a *hole* until the run gets there.
 * - A `for` has a set of counts, all of which have behaved alike.
 * - A new conditional is *hidden* while it has always gone one way, and what it has run stands in
 *   its place. So is any new container that has not run a leaf yet. Each link knows the patterns of
 *   open sides that have come by, since only another pattern can reveal what is hidden there.
 * - A revealed conditional knows a body for each pattern that it has met, and the shapes that can
 *   still send them so.
 *
 * A `for` with nothing in it but another is one *double* node, whose counts are the products that a
 * single loop cannot reach. Most pairs of counts then never need telling apart.
 *
 * The cheapest of those programs ends each list at its hole, takes each lowest count, and hides
 * nothing. */

#pragma once

#include "core/prices.h"
#include "solver/search/block-forms.h"

#define ALG_SKETCH_MAX_NODES 128

/* A link leads to a block, and then has its action for a kind; or else it is one of these. */
enum : guint8 {
  ALG_LINK_END_OF_ARM = ALG_N_ACTIONS,
  ALG_LINK_END_OF_PASS,
  ALG_LINK_HOLE,
  ALG_LINK_OUT, /* After the root. */
};

/* A place in a list, and what comes there. */
typedef struct {
  guint8 kind;
  guint8 node;  /* The block, or else the owner of the list. */
  guint8 unmet; /* A bit for each pattern that could reveal something here. */
  gint16 given; /* At the last link: where the frame of the list goes on. */
} AlgLink;

static_assert (ALG_MAX_BLOCKS <= G_MAXINT16);

/* A node's links are its bodies and then this one, so that running no body is going on. */
#define ALG_NEXT ALG_NO_BODY
#define ALG_PATTERN_UNMET (ALG_NO_BODY + 1)
#define ALG_NO_FORM ALG_MAX_FORMS

/* first, first + step, … last. */
typedef struct {
  guint16 first, last, step;
} AlgCounts;

typedef struct {
  AlgLink links[ALG_NEXT + 1];    /* A loop has body 0. */
  guint8 body_of[ALG_N_PATTERNS]; /* Or ALG_NO_BODY, or ALG_PATTERN_UNMET. */
  AlgAction action;
  guint8 outer_count; /* Not 0 in a double. It is the least there is until the run is priced. */
  guint8 n_bodies;    /* Where the form fixes the branches, some may never run. */
  bool in_for;        /* Whether it is a `for`, or is in one. */
  AlgCounts counts;   /* In any other block than a `for`, more than a walk gets to. */
  AlgShapeSet shapes; /* 0 where the form fixes the branches. */
  guint16 debt;       /* Of its own lists. */
  guint16 form;       /* ALG_NO_FORM in a *new* block, which holds only other new ones. */
} AlgNode;

typedef struct {
  int spare;     /* Blocks that may still be added. */
  int debt;      /* How many of those are spoken for. See prune.h. */
  int overhead;  /* The least that its new loops cost. */
  guint n_moves; /* New ones. */
  guint n_nodes;
  AlgLink top;
  AlgNode nodes[ALG_SKETCH_MAX_NODES]; /* The first is the *root*. */
} AlgSketch;

/* The bytes that are in use. A copy needs no more. */
static inline gsize
alg_sketch_get_size (const AlgSketch *sketch)
{
  gsize size = G_STRUCT_OFFSET (AlgSketch, nodes) + sketch->n_nodes * sizeof (AlgNode);

  /* Copies lie end to end, among prefixes too, so each must leave the next one aligned. */
  return (size + sizeof (gint64) - 1) / sizeof (gint64) * sizeof (gint64);
}

static inline int
alg_sketch_get_room (const AlgSketch *sketch)
{
  return sketch->spare - sketch->debt;
}

static inline gboolean
alg_link_is_block (AlgLink link)
{
  return link.kind < ALG_N_ACTIONS;
}

/* The last link of the list that @link is in. */
static inline AlgLink
alg_sketch_find_end (const AlgSketch *sketch, AlgLink link)
{
  while (alg_link_is_block (link))
    link = sketch->nodes[link.node].links[ALG_NEXT];
  return link;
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

/* The cheapest block that @sketch stands for. Starter blocks in it may still have their locks. */
AlgBlock *alg_sketch_build (const AlgSketch *sketch, const AlgBlockForms *forms);
