/* What the parts of the grower share. Each choice is made in the one sketch and undone afterwards.
 * Its options cover all the programs that the sketch stands for, but for those that prune.c rules
 * out. @at is always where the walk has stopped. */

#pragma once

#include <string.h>

#include "solver/search/grow.h"
#include "solver/search/prune.h"

#define NONE ALG_OUTLINE_NONE

/* grow.c. Searches a choice of the last walk. */
void alg_grower_choose (AlgGrower *grower, AlgWalkOutcome choice);

/* grow.c. Searches on from @at after an option is taken. */
void alg_grower_walk_on (AlgGrower *grower, const AlgMilestone *at);

/* grow-blocks.c. The hole is at @at, or in a container that is added there. */
void alg_grower_fill_hole (AlgGrower *grower, AlgLink *link, const AlgMilestone *at);

/* grow-branches.c */
void alg_grower_choose_body (AlgGrower *grower, AlgNode *node, const AlgMilestone *at);
void alg_grower_choose_hidden (AlgGrower *grower, const AlgMilestone *at);

/* grow-finish.c. For a sketch whose walk has just got through. */
void alg_grower_finish (AlgGrower *grower);

/* The outcome of every walk goes through here. When this returns FALSE nothing is left to do: the
 * sketch has lost, or all the ways to decide it have been searched. */
static inline gboolean
gets_through (AlgGrower *grower, AlgWalkOutcome outcome)
{
  if (outcome != ALG_WALK_THROUGH && outcome != ALG_WALK_LOST)
    alg_grower_choose (grower, outcome);
  return outcome == ALG_WALK_THROUGH;
}

static inline AlgMilestone
get_start (AlgGrower *grower)
{
  return (AlgMilestone) { &grower->sketch.top, grower->from.state, .cycles = grower->from.cycles };
}

static inline int
get_given_after_root (const AlgSketch *sketch)
{
  return sketch->nodes[0].links[ALG_NEXT].given;
}

static inline guint
get_pattern (const AlgGrower *grower, const AlgMilestone *at)
{
  return grower->walk.graph->states[at->state].pattern;
}

static inline void
take_root (AlgGrower *grower)
{
  const AlgNode *root = &grower->sketch.nodes[0];

  grower->pays_toll = alg_node_is_new (root) && get_given_after_root (&grower->sketch) == NONE;

  /* A new `for` at the top does not win where there is `while`, which would win for less. */
  grower->reserve = grower->pays_toll && root->action == ALG_ACTION_FOR &&
                    alg_graph_allows (grower->walk.graph, ALG_ACTION_WHILE);
}

static inline gboolean
is_too_dear (const AlgGrower *grower, const AlgMilestone *at)
{
  const AlgWalk *walk = &grower->walk;

  return alg_toll_may_exceed (walk->graph, at, walk->limit) && grower->pays_toll &&
         at->trail != NULL &&
         alg_toll_exceeds (&grower->sketch, walk->graph, at, grower->reserve, walk->limit);
}

/* After an option that changes what the sketch holds. */
static inline void
proceed (AlgGrower *grower, const AlgMilestone *at)
{
  if (!is_too_dear (grower, at))
    alg_grower_walk_on (grower, at);
}

static inline void
set_debt (AlgSketch *sketch, AlgNode *owner, guint16 debt)
{
  sketch->debt += debt - owner->debt;
  owner->debt = debt;
}

/* After a change in a list of @owner. The caller puts the debt back. */
static inline void
recount_debt (AlgGrower *grower, AlgNode *owner)
{
  set_debt (&grower->sketch, owner,
            alg_prune_count_debt (&grower->sketch, grower->walk.graph, owner));
}

static inline gboolean
is_worth_trying (const AlgGrower *grower)
{
  return alg_sketch_get_room (&grower->sketch) >= 0 &&
         !alg_prune_is_idle_root (&grower->sketch, grower->walk.graph);
}

static inline void
recount_and_proceed (AlgGrower *grower, AlgNode *owner, const AlgMilestone *at)
{
  guint16 debt = owner->debt;

  recount_debt (grower, owner);
  if (is_worth_trying (grower))
    proceed (grower, at);
  set_debt (&grower->sketch, owner, debt);
}

static inline AlgLink
make_last_link (const AlgGrower *grower, guint8 kind, const AlgNode *owner, guint8 unmet)
{
  return (AlgLink) { kind, owner - grower->sketch.nodes, unmet, NONE };
}

static inline guint8
get_kind_of_end (const AlgNode *owner)
{
  return alg_action_is_loop (owner->action) ? ALG_LINK_END_OF_PASS : ALG_LINK_END_OF_ARM;
}

/* Puts a node at @link, with @next after it, and pays @cost blocks. Returns NULL if the sketch is
 * full. The caller puts the link back. */
static inline AlgNode *
push_node (AlgGrower *grower, const AlgNode *owner, AlgLink *link, AlgLink next, AlgAction action,
           int cost)
{
  AlgSketch *sketch = &grower->sketch;
  AlgNode *node = &sketch->nodes[sketch->n_nodes];

  if (G_UNLIKELY (sketch->n_nodes == ALG_SKETCH_MAX_NODES)) {
    grower->overflowed = TRUE;
    return NULL;
  }

  *node = (AlgNode) {
    .links[ALG_NEXT] = next,
    .action = action,
    .in_for = action == ALG_ACTION_FOR || (owner != NULL && owner->in_for),
    .counts = { G_MAXUINT16, G_MAXUINT16, 1 },
    .form = ALG_NO_FORM,
  };
  memset (node->body_of, ALG_PATTERN_UNMET, sizeof node->body_of);
  link->kind = action;
  link->node = sketch->n_nodes++;
  sketch->spare -= cost;
  return node;
}

static inline void
pop_node (AlgSketch *sketch, int cost)
{
  set_debt (sketch, &sketch->nodes[--sketch->n_nodes], 0);
  sketch->spare += cost;
}

/* A new `for` of 2 blocks is a double. With a count of 1, the body can stand alone. */
static inline void
open_counts (AlgNode *node, int n_blocks)
{
  node->counts = n_blocks == 1
                     ? (AlgCounts) { 2, ALG_MAX_REPEAT, 1 }
                     : (AlgCounts) { ALG_MAX_REPEAT + 1, ALG_MAX_REPEAT * ALG_MAX_REPEAT, 1 };
  node->outer_count = n_blocks == 1 ? 0 : 2;
}
