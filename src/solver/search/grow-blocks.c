/* The options at a hole: the end of its list, a block of the starter, or a new leaf or loop. */

#include "solver/search/grow-private.h"

typedef struct {
  AlgLink *link;
  AlgLink before;
  AlgNode *owner; /* NULL at the top level. */
  guint16 debt;   /* The owner's. */
  const AlgMilestone *at;
} Hole;

/* Every new loop runs at least once, and a `for` that does takes all of its passes. */
static int
count_overhead (const AlgNode *loop)
{
  return (int) (alg_node_price_once (loop) +
                (loop->action == ALG_ACTION_FOR ? alg_price_passes (loop->counts.first) : 0));
}

/* Loops nest without a walk in between, so they are held against the limit here. */
static void
enter_new_loop (AlgGrower *grower, AlgNode *loop, const AlgMilestone *at)
{
  AlgSketch *sketch = &grower->sketch;
  const AlgPrefixEnd *from = &grower->from;
  int overhead = count_overhead (loop);

  loop->n_bodies = 1;
  loop->links[0] = make_last_link (grower, ALG_LINK_HOLE, loop, 0);
  sketch->overhead += overhead;
  if (alg_walk_bound (&grower->walk, from->cycles + sketch->overhead, from->state) <=
      grower->walk.limit)
    alg_grower_fill_hole (grower, &loop->links[0], at);
  sketch->overhead -= overhead;
}

/* Returns FALSE if the sketch is too dear with that leaf, and would be with any that gains less. */
static gboolean
try_new_block (AlgGrower *grower, const Hole *hole, AlgAction action, int n_blocks)
{
  AlgSketch *sketch = &grower->sketch;
  AlgNode *node = push_node (grower, hole->owner, hole->link, hole->before, action, n_blocks);
  gboolean may_be_cheap = TRUE;

  if (node == NULL)
    return TRUE;
  if (action == ALG_ACTION_FOR)
    open_counts (node, n_blocks);
  sketch->n_moves += action == ALG_ACTION_MOVE_FORWARD;

  if (hole->owner == NULL) {
    take_root (grower);
    sketch->spare -= grower->reserve;
    n_blocks += grower->reserve;
  } else {
    if (sketch->spare == 0 && hole->before.given == NONE)
      node->links[ALG_NEXT].kind = get_kind_of_end (hole->owner);
    recount_debt (grower, hole->owner);
  }

  if (is_worth_trying (grower)) {
    if (!alg_action_is_leaf (action))
      enter_new_loop (grower, node, hole->at);
    else if (hole->owner == NULL || !is_too_dear (grower, hole->at))
      alg_grower_walk_on (grower, hole->at);
    else
      may_be_cheap = hole->owner->debt > hole->debt;
  }
  sketch->n_moves -= action == ALG_ACTION_MOVE_FORWARD;
  pop_node (sketch, n_blocks);
  return may_be_cheap;
}

/* A leaf that fails the first time that it runs is of no use, and a loop needs a block to hold. The
 * move comes first, as it gains most. */
static void
try_new_blocks (AlgGrower *grower, const Hole *hole)
{
  const AlgGraph *graph = grower->walk.graph;
  AlgActionSet actions = graph->palette & (hole->owner == NULL ? grower->roots : ALG_ALL_ACTIONS);
  int room = alg_sketch_get_room (&grower->sketch);

  grower->had_room = TRUE;
  for (AlgAction leaf = ALG_ACTION_MOVE_FORWARD; alg_action_is_leaf (leaf) && room > 0; leaf++)
    if (actions & ALG_ACTION_BIT (leaf) &&
        alg_graph_after (graph, hole->at->state, leaf) != ALG_LOST &&
        !try_new_block (grower, hole, leaf, 1))
      break;
  if (actions & ALG_ACTION_BIT (ALG_ACTION_FOR) && room > 1)
    try_new_block (grower, hole, ALG_ACTION_FOR, 1);
  if (actions & ALG_ACTION_BIT (ALG_ACTION_WHILE) && room > 1)
    try_new_block (grower, hole, ALG_ACTION_WHILE, 1);
  if (actions & ALG_ACTION_BIT (ALG_ACTION_FOR) && room > 2)
    try_new_block (grower, hole, ALG_ACTION_FOR, 2);
  if (hole->owner != NULL)
    set_debt (&grower->sketch, hole->owner, hole->debt);
}

static void
take_form (AlgGrower *grower, AlgNode *node, guint index)
{
  const AlgForm *form = alg_block_forms_get (grower->forms, index);
  const AlgBlock *block = grower->forms->starter->items[form->origin].block;

  node->form = index;
  node->shapes = form->shapes;
  if (block->action == ALG_ACTION_FOR)
    node->counts = alg_block_is_editable (block) ? (AlgCounts){ 1, ALG_MAX_REPEAT, 1 }
                                                 : (AlgCounts){ block->count, block->count, 1 };
  if (alg_action_is_leaf (block->action) || form->shapes != 0)
    return;
  memcpy (node->body_of, form->body_of, sizeof node->body_of);
  node->n_bodies = alg_action_is_loop (block->action) ? 1 : ALG_N_CONDITIONS;
  for (guint body = 0; body < node->n_bodies; body++) {
    node->links[body] = make_last_link (grower, ALG_LINK_HOLE, node, 0);
    node->links[body].given = (gint16) form->firsts[body];
  }
}

/* A hint has to be paid for, with all that it takes along. */
static void
try_given_block (AlgGrower *grower, const Hole *hole, int origin)
{
  const AlgBlockForms *forms = grower->forms;
  const AlgOutlineItem *item = &forms->starter->items[origin];
  int cost = item->block->movable ? 1 + (int) item->pinned_size : 0;
  AlgLink next = hole->before;

  if (cost > alg_sketch_get_room (&grower->sketch) ||
      (cost > 0 && alg_state_is_won (hole->at->state)))
    return;
  next.given = (gint16) item->next;
  for (guint form = forms->first_form[origin]; form < forms->first_form[origin + 1]; form++) {
    AlgNode *node = push_node (grower, hole->owner, hole->link, next, item->block->action, cost);

    if (node == NULL)
      return;
    take_form (grower, node, form);
    if (hole->owner == NULL)
      take_root (grower);
    proceed (grower, hole->at);
    pop_node (&grower->sketch, cost);
  }
}

/* A block that first runs after the win only costs, so then nothing is tried but a pinned one. At
 * the top level a conditional runs once, and the body that it takes can stand in its place. */
void
alg_grower_fill_hole (AlgGrower *grower, AlgLink *link, const AlgMilestone *at)
{
  const AlgOutlineItem *items = grower->forms->starter->items;
  AlgNode *owner = link->kind == ALG_LINK_OUT ? NULL : &grower->sketch.nodes[link->node];
  Hole hole = { link, *link, owner, owner != NULL ? owner->debt : 0, at };
  int given = link->given;
  gboolean is_open = !alg_state_is_won (at->state) && (given == NONE || !items[given].closed);

  if (is_open && owner != NULL && grower->forms->shapes != 0)
    link->unmet = ~(1U << get_pattern (grower, at));
  if (given == NONE && owner != NULL && link == at->link) {
    link->kind = get_kind_of_end (owner);
    recount_and_proceed (grower, owner, at);
  }
  for (int i = given; i != NONE; i = items[i].block->movable ? items[i].next : NONE)
    try_given_block (grower, &hole, i);
  if (is_open)
    try_new_blocks (grower, &hole);
  *link = hole.before;
}
