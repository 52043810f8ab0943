/* A depth-first search over the choices that a walk stops at. Each is made in the one sketch and
 * undone afterwards. The options of a choice cover all the programs that the sketch stands for, but
 * for those that prune.c rules out, and a run that is lost loses for all of them. */

#include "solver/search/grow.h"

#include <string.h>

#include "core/run.h"
#include "solver/search/prune.h"

#define NONE ALG_OUTLINE_NONE

static void fill_hole (AlgGrower *grower, const AlgHole *hole, gboolean may_end);
static void choose (AlgGrower *grower);

static inline guint
index_of (const AlgGrower *grower, const AlgNode *node)
{
  return node - grower->sketch.nodes;
}

static inline guint8
hole_before (int given)
{
  return given == NONE ? ALG_LINK_HOLE : ALG_LINK_BEFORE_PINNED;
}

/* The result of every walk goes through here. When this returns FALSE nothing is left to do: the
 * sketch has lost, or all the ways to decide it have been searched. */
static inline gboolean
gets_through (AlgGrower *grower, AlgWalkResult result, int *state)
{
  switch (result.outcome) {
  case ALG_WALK_THROUGH:
    *state = result.state;
    return TRUE;
  case ALG_WALK_UNDECIDED:
    choose (grower);
    break;
  case ALG_WALK_LOST:
    break;
  }
  return FALSE;
}

/* Whether the top level can go on from @state. Away from the target it takes a block to get any
 * further, and two unless one leaf wins. */
static gboolean
can_go_on (const AlgGrower *grower, int state)
{
  const AlgSketch *sketch = &grower->sketch;

  if (sketch->n_empty > 0)
    return FALSE;
  return sketch->spare + grower->reserve >= MIN (grower->walk.graph->states[state].distance, 2) ||
         sketch->nodes[0].given_after != NONE;
}

/* Any leaf at the top level that is not pinned can be one of the starter's movable ones. */
static void
pay_owed_leaf (const AlgGrower *grower, AlgPrefixEnd *to)
{
  const AlgNode *root = &grower->sketch.nodes[0];
  gboolean is_pinned = to->spare == grower->from.spare;

  if (alg_action_is_leaf (root->action) && !is_pinned &&
      to->owed[root->action - ALG_ACTION_MOVE_FORWARD] > 0)
    to->owed[root->action - ALG_ACTION_MOVE_FORWARD]--;
}

/* Counts may have risen since the earlier passes were charged, so the run is priced afresh. A
 * double that was rounded up to a product also takes passes after the win that no walk has taken
 * yet. */
static void
arrive (AlgGrower *grower)
{
  AlgWalk *walk = &grower->walk;
  AlgPrefixEnd to = grower->from;

  walk->cycles = grower->from.cycles;
  if (!gets_through (grower, alg_walk_cheapest (walk, grower->from.state), &to.state))
    return;

  to.cycles = walk->cycles;
  to.spare = grower->sketch.spare + grower->reserve;
  to.given = grower->sketch.nodes[0].given_after;
  pay_owed_leaf (grower, &to);
  if (alg_prefix_end_count_owed (&to) <= to.spare)
    grower->arrive (grower, &to);
}

/* The whole run of the sketch is decided, but for the two counts of each double from node @first
 * on. A higher product is cheaper only with a lower outer count. */
static void
finish (AlgGrower *grower, guint first)
{
  AlgSketch *sketch = &grower->sketch;
  guint best_outer = ALG_MAX_REPEAT + 1;
  AlgNode *node, undecided;

  while (first < sketch->n_nodes && sketch->nodes[first].outer_count == 0)
    first++;
  if (first == sketch->n_nodes) {
    arrive (grower);
    return;
  }

  node = &sketch->nodes[first];
  undecided = *node;
  for (guint count = undecided.counts.first;
       count <= MIN (undecided.counts.last, (best_outer - 1) * ALG_MAX_REPEAT);
       count += undecided.counts.step)
    for (guint outer = (count - 1) / ALG_MAX_REPEAT + 1; outer < best_outer; outer++)
      if (count % outer == 0) {
        node->outer_count = best_outer = outer;
        node->counts = (AlgCounts){ count, count, 1 };
        finish (grower, first + 1);
      }
  *node = undecided;
}

/* After the win, any higher count ends the same. */
static void
finish_after_passes (AlgGrower *grower, guint passes, gboolean won)
{
  AlgNode *root = &grower->sketch.nodes[0];
  AlgCounts counts = root->counts;

  if (root->action == ALG_ACTION_FOR)
    root->counts = (AlgCounts){ passes, won ? counts.last : passes, 1 };
  finish (grower, 0);
  root->counts = counts;
}

/* The outermost loop is entered once, so a `for` can simply stop after each pass, and no pass is
 * worth taking from the win or from a state that an earlier one began in. The exception is a
 * double, which may need to go round again to stop at a count that is a product. */
static void
run_outer_loop (AlgGrower *grower)
{
  AlgWalk *walk = &grower->walk;
  AlgNode *root = &grower->sketch.nodes[0];
  AlgTrail *trail = alg_walk_get_trail (walk, 0);
  gboolean counted = root->action == ALG_ACTION_FOR;
  guint max_passes = counted ? root->counts.last : ALG_WHILE_PASS_CAP;

  for (;;) {
    guint pass = grower->checkpoint.pass + 1;
    gboolean won, repeats, stops;
    int state;

    walk->cycles = grower->checkpoint.cycles;
    if (!gets_through (grower, alg_walk_pass (walk, root, grower->checkpoint.state), &state))
      return;

    grower->checkpoint.state = state;
    grower->checkpoint.pass = pass;
    grower->checkpoint.cycles = walk->cycles;
    grower->checkpoint.milestone = (AlgMilestone){ state, walk->cycles };
    won = alg_state_is_won (state);
    repeats = (root->outer_count == 0 || pass <= ALG_MAX_REPEAT) &&
              alg_trail_visit (trail, pass, state) != pass;

    /* A starter's loop may have to be there although it gets nowhere. */
    stops = counted ? pass >= root->counts.first && !(repeats && alg_node_is_new (root)) : won;
    if (stops && can_go_on (grower, state))
      finish_after_passes (grower, pass, won);
    if (won || repeats || pass == max_passes)
      return;
  }
}

static void
run_sketch (AlgGrower *grower)
{
  const AlgNode *root = &grower->sketch.nodes[0];
  int state = grower->from.state;

  if (!alg_state_is_won (grower->checkpoint.state) &&
      (root->action == ALG_ACTION_WHILE || !alg_counts_are_one (root->counts))) {
    run_outer_loop (grower);
    return;
  }

  grower->walk.cycles = grower->from.cycles;
  if (gets_through (grower, alg_walk_root (&grower->walk, state), &state) &&
      can_go_on (grower, state))
    finish (grower, 0);
}

static inline gboolean
is_too_dear (const AlgGrower *grower)
{
  const AlgWalk *walk = &grower->walk;
  const AlgMilestone *milestone = &grower->checkpoint.milestone;
  const AlgNode *root = &grower->sketch.nodes[0];

  return alg_toll_may_exceed (walk->graph, milestone, walk->limit) &&
         alg_action_is_loop (root->action) && alg_node_is_new (root) && root->given_after == NONE &&
         alg_toll_exceeds (&grower->sketch, walk->graph, milestone, grower->reserve, walk->limit);
}

/* Goes on after a choice. */
static void
proceed (AlgGrower *grower)
{
  typeof (grower->checkpoint) checkpoint = grower->checkpoint;

  alg_walk_tick (&grower->walk);
  if (grower->walk.limit < 0 || is_too_dear (grower))
    return;
  if (grower->defer != NULL && grower->fuel == 0) {
    grower->defer (grower);
    return;
  }
  grower->fuel--;
  run_sketch (grower);
  grower->fuel++;
  grower->checkpoint = checkpoint;
}

static void
try_counts (AlgGrower *grower, AlgNode *node, guint first, guint last, guint step)
{
  node->counts = first + step > last ? (AlgCounts){ first, first, 1 }
                                     : (AlgCounts){ first, last - (last - first) % step, step };
  proceed (grower);
}

static void
choose_count (AlgGrower *grower, AlgChoice choice)
{
  AlgNode *node = choice.node;
  AlgCounts counts = node->counts;
  guint count = counts.first, stride = counts.step;

  for (; count < choice.distinct && count <= counts.last; count += counts.step)
    try_counts (grower, node, count, count, 1);

  while (stride % choice.period != 0)
    stride += counts.step;
  for (guint end = count + stride; count < end && count <= choice.known; count += counts.step)
    try_counts (grower, node, count, counts.last, stride);

  if (choice.open && count <= counts.last)
    try_counts (grower, node, count, counts.last, counts.step);
  node->counts = counts;
}

static void
start_body (AlgGrower *grower, AlgNode *node, guint pattern, int state)
{
  AlgSketch *sketch = &grower->sketch;
  int paid = alg_node_is_new (node) && node->n_bodies == 0;
  guint body = node->n_bodies++;

  node->body_of[pattern] = body;
  sketch->spare += paid;
  sketch->n_empty -= paid;
  fill_hole (grower,
             &(AlgHole){ &node->bodies[body], index_of (grower, node), ALG_NO_NODE, NONE, state },
             FALSE);
  sketch->n_empty += paid;
  sketch->spare -= paid;
  node->n_bodies--;
}

/* The pattern runs a body that there is, a new one, or none. Patterns that run the same body share
 * an arm, and those that do not, do not. Any number of arms can be empty. */
static void
choose_body (AlgGrower *grower, AlgNode *node, int state)
{
  guint pattern = grower->walk.graph->states[state].pattern;
  const AlgShapeSet *same_arm = grower->forms->same_arm[pattern];
  AlgShapeSet shapes = node->shapes, with_body[ALG_N_CONDITIONS] = { 0 };
  AlgShapeSet with_any_body = 0, with_empty = 0;

  for (guint other = 0; other < ALG_N_PATTERNS; other++) {
    guint body = node->body_of[other];

    if (body == ALG_NO_BODY) {
      with_empty |= same_arm[other];
    } else if (body != ALG_PATTERN_UNMET) {
      with_body[body] |= same_arm[other];
      with_any_body |= same_arm[other];
    }
  }

  for (guint body = 0; body < node->n_bodies; body++)
    if ((node->shapes = shapes & with_body[body]) != 0) {
      node->body_of[pattern] = body;
      proceed (grower);
    }
  if ((node->shapes = shapes & ~with_any_body) != 0) {
    node->body_of[pattern] = ALG_NO_BODY;
    proceed (grower);
  }
  if ((node->shapes = shapes & ~with_any_body & ~with_empty) != 0 && !alg_state_is_won (state))
    start_body (grower, node, pattern, state);

  node->body_of[pattern] = ALG_PATTERN_UNMET;
  node->shapes = shapes;
}

/* Returns NULL if the sketch is full. */
static AlgNode *
push_node (AlgGrower *grower, const AlgHole *hole, AlgAction action, int given_after)
{
  static const AlgNode blank = {
    .bodies = { ALG_LINK_END, ALG_LINK_END, ALG_LINK_END, ALG_LINK_END },
    .counts = { 1, 1, 1 },
    .form = ALG_NO_FORM,
  };
  AlgSketch *sketch = &grower->sketch;
  AlgNode *node = &sketch->nodes[sketch->n_nodes];

  if (G_UNLIKELY (sketch->n_nodes == ALG_SKETCH_MAX_NODES)) {
    grower->overflowed = TRUE;
    return NULL;
  }

  *node = blank;
  memset (node->body_of, ALG_PATTERN_UNMET, sizeof node->body_of);
  node->action = action;
  node->next = hole_before (given_after);
  node->given_after = (gint16) given_after;
  node->parent = hole->parent;
  node->previous = hole->previous;
  if (hole->parent != ALG_NO_NODE) {
    const AlgNode *parent = &sketch->nodes[hole->parent];

    node->loops = parent->loops + alg_action_is_loop (parent->action);
  }
  *hole->link = sketch->n_nodes++;
  return node;
}

/* A new `for` at the top does not win where there is `while`, which would win for less. */
static int
blocks_to_reserve (const AlgGrower *grower)
{
  const AlgNode *root = &grower->sketch.nodes[0];

  return alg_node_is_new (root) && root->action == ALG_ACTION_FOR && root->next == ALG_LINK_HOLE &&
         alg_graph_allows (grower->walk.graph, ALG_ACTION_WHILE);
}

static void
rewind_to_start (AlgGrower *grower)
{
  const AlgPrefixEnd *from = &grower->from;

  grower->reserve = blocks_to_reserve (grower);
  grower->checkpoint.state = from->state;
  grower->checkpoint.pass = 0;
  grower->checkpoint.cycles = from->cycles + alg_price_once (grower->sketch.nodes[0].action);
  grower->checkpoint.milestone = (AlgMilestone){ from->state, grower->checkpoint.cycles };
  alg_trail_visit (alg_walk_get_trail (&grower->walk, 0), 0, from->state);
}

static gboolean
has_idle_loop (const AlgGrower *grower)
{
  const AlgSketch *sketch = &grower->sketch;

  for (guint i = 0; i < sketch->n_nodes; i++)
    if (alg_prune_is_idle_loop (sketch, grower->walk.graph, &sketch->nodes[i]))
      return TRUE;
  return FALSE;
}

/* A container's first choice is known without a walk. */
static void
enter_new_block (AlgGrower *grower, AlgNode *node, int state)
{
  AlgSketch *sketch = &grower->sketch;

  if (alg_action_is_leaf (node->action)) {
    sketch->n_moves += node->action == ALG_ACTION_MOVE_FORWARD;
    if (sketch->spare > 0 || !has_idle_loop (grower))
      proceed (grower);
    sketch->n_moves -= node->action == ALG_ACTION_MOVE_FORWARD;
  } else if (!alg_action_is_loop (node->action)) {
    node->shapes = grower->forms->shapes;
    sketch->spare--;
    sketch->n_empty++;
    choose_body (grower, node, state);
    sketch->n_empty--;
    sketch->spare++;
  } else {
    fill_hole (grower,
               &(AlgHole){ &node->bodies[0], index_of (grower, node), ALG_NO_NODE, NONE, state },
               FALSE);
  }
}

/* Every new block runs at least once, and a `for` that does takes all of its passes. */
static int
count_overhead (const AlgNode *node)
{
  if (node->action == ALG_ACTION_FOR)
    return (int) (alg_node_price_once (node) + alg_price_passes (node->counts.first));
  return alg_action_is_leaf (node->action) ? 0 : ALG_PRICE_ENTRY;
}

/* Containers nest without a walk in between, so they are held against the limit here. */
static gboolean
is_affordable (const AlgGrower *grower)
{
  const AlgPrefixEnd *from = &grower->from;

  return alg_walk_bound (&grower->walk, from->cycles + grower->sketch.overhead, from->state) <=
         grower->walk.limit;
}

static void
try_new_block (AlgGrower *grower, const AlgHole *hole, AlgAction action, gboolean as_double)
{
  AlgSketch *sketch = &grower->sketch;
  AlgNode *node = push_node (grower, hole, action, hole->given);
  int cost = 1 + as_double, overhead = sketch->overhead;

  if (node == NULL)
    return;
  /* With a count of 1, the body can stand alone. */
  if (action == ALG_ACTION_FOR)
    node->counts = (AlgCounts){ 2, ALG_MAX_REPEAT, 1 };
  if (as_double) {
    node->counts = (AlgCounts){ ALG_MAX_REPEAT + 1, ALG_MAX_REPEAT * ALG_MAX_REPEAT, 1 };
    node->outer_count = 2;
  }
  if (hole->parent == ALG_NO_NODE) {
    rewind_to_start (grower);
    cost += grower->reserve;
  }

  sketch->spare -= cost;
  sketch->overhead += count_overhead (node);
  if (is_affordable (grower))
    enter_new_block (grower, node, hole->state);
  sketch->overhead = overhead;
  sketch->spare += cost;
  sketch->n_nodes--;
}

static void
take_form (AlgNode *node, const AlgBlockForms *forms, guint index)
{
  const AlgForm *form = alg_block_forms_get (forms, index);
  const AlgBlock *block = forms->starter->items[form->origin].block;

  node->form = index;
  node->shapes = form->shapes;
  if (block->action == ALG_ACTION_FOR)
    node->counts = alg_block_is_editable (block) ? (AlgCounts){ 1, ALG_MAX_REPEAT, 1 }
                                                 : (AlgCounts){ block->count, block->count, 1 };
  if (alg_action_is_loop (block->action)) {
    node->bodies[0] = hole_before (form->firsts[0]);
  } else if (form->shapes == 0) {
    memcpy (node->body_of, form->body_of, sizeof node->body_of);
    for (guint pattern = 0; pattern < ALG_N_PATTERNS; pattern++) {
      guint body = form->body_of[pattern];

      if (body != ALG_NO_BODY)
        node->bodies[body] = hole_before (form->firsts[body]);
    }
  }
}

/* A hint has to be paid for, with all that it takes along. */
static void
try_given_block (AlgGrower *grower, const AlgHole *hole, int origin)
{
  const AlgBlockForms *forms = grower->forms;
  const AlgOutlineItem *item = &forms->starter->items[origin];
  AlgSketch *sketch = &grower->sketch;
  int cost = item->block->movable ? 1 + (int) item->pinned_size : 0;

  if (cost > sketch->spare || (cost > 0 && alg_state_is_won (hole->state)))
    return;
  sketch->spare -= cost;
  for (guint form = forms->first_form[origin]; form < forms->first_form[origin + 1]; form++) {
    AlgNode *node = push_node (grower, hole, item->block->action, item->next);

    if (node == NULL)
      break;
    take_form (node, forms, form);
    if (hole->parent == ALG_NO_NODE)
      rewind_to_start (grower);
    proceed (grower);
    sketch->n_nodes--;
  }
  sketch->spare += cost;
}

static void
try_new_blocks (AlgGrower *grower, const AlgHole *hole)
{
  AlgActionSet actions;

  grower->had_room = TRUE;
  if (grower->sketch.spare <= 0)
    return;
  actions = alg_prune_choose_actions (&grower->sketch, grower->walk.graph, grower->forms, hole);
  if (hole->parent == ALG_NO_NODE)
    actions &= grower->roots;
  for (AlgActionSet left = actions; left != 0; left &= left - 1)
    try_new_block (grower, hole, __builtin_ctz (left), FALSE);
  if (actions & ALG_ACTION_BIT (ALG_ACTION_FOR) && grower->sketch.spare >= 3)
    try_new_block (grower, hole, ALG_ACTION_FOR, TRUE);
}

static void
end_list (AlgGrower *grower, const AlgHole *hole)
{
  const AlgSketch *sketch = &grower->sketch;

  *hole->link = ALG_LINK_END;
  if (!alg_prune_is_idle_loop (sketch, grower->walk.graph, &sketch->nodes[hole->parent]))
    proceed (grower);
}

/* A block that first runs after the win only costs, so then nothing is tried but a pinned one. */
static void
fill_hole (AlgGrower *grower, const AlgHole *hole, gboolean may_end)
{
  const AlgOutlineItem *items = grower->forms->starter->items;
  guint8 link = *hole->link;

  if (hole->given == NONE && may_end)
    end_list (grower, hole);
  for (int i = hole->given; i != NONE; i = items[i].block->movable ? items[i].next : NONE)
    try_given_block (grower, hole, i);
  if (!alg_state_is_won (hole->state) && (hole->given == NONE || !items[hole->given].closed))
    try_new_blocks (grower, hole);
  *hole->link = link;
}

/* Returns FALSE if the sketch cannot win from there. */
static inline gboolean
pass_milestone (AlgGrower *grower, AlgMilestone milestone)
{
  grower->checkpoint.milestone = milestone;
  return !is_too_dear (grower);
}

static inline void
choose_block (AlgGrower *grower, const AlgChoice *choice)
{
  AlgNode *node = choice->node;
  AlgHole hole = { choice->hole, node->parent, index_of (grower, node), node->given_after,
                   choice->state };

  if (hole.link != &node->next) {
    hole.parent = hole.previous;
    hole.previous = ALG_NO_NODE;
    hole.given = alg_node_first_given (node, grower->forms, hole.link - node->bodies);
  }
  if (pass_milestone (grower,
                      (AlgMilestone){ hole.state, grower->walk.cycles, hole.link, hole.parent }))
    fill_hole (grower, &hole, TRUE);
}

static void
choose (AlgGrower *grower)
{
  const AlgChoice *choice = &grower->walk.choice;
  AlgMilestone earlier = grower->checkpoint.milestone;
  guint8 link = index_of (grower, choice->node);

  switch (choice->kind) {
  case ALG_CHOICE_BLOCK:
    choose_block (grower, choice);
    break;
  case ALG_CHOICE_PATTERN:
    if (pass_milestone (grower,
                        (AlgMilestone){ choice->state, grower->walk.cycles - ALG_PRICE_ENTRY, &link,
                                        choice->node->parent }))
      choose_body (grower, choice->node, choice->state);
    break;
  case ALG_CHOICE_COUNT:
    choose_count (grower, *choice);
    break;
  }
  grower->checkpoint.milestone = earlier;
}

void
alg_grower_run (AlgGrower *grower, const AlgPrefixEnd *from, const AlgSketch *sketch)
{
  guint8 link = ALG_LINK_HOLE;

  grower->from = *from;
  grower->walk.sketch = &grower->sketch;
  if (sketch != NULL) {
    memcpy (&grower->sketch, sketch, alg_sketch_get_size (sketch));
    rewind_to_start (grower);
    proceed (grower);
  } else {
    memcpy (&grower->sketch, &(AlgSketch){ from->spare }, G_STRUCT_OFFSET (AlgSketch, nodes));
    fill_hole (grower, &(AlgHole){ &link, ALG_NO_NODE, ALG_NO_NODE, from->given, from->state },
               FALSE);
  }
}
