/* A depth-first search over the answers to a walk's questions. Each choice is made in the one
 * sketch and undone afterwards. The answers to a question cover all the programs that the sketch
 * stands for, but for those that prune.c rules out, and a run that is lost loses for all of them.
 */

#include "solver/search/grow.h"

#include <string.h>

#include "core/run.h"
#include "solver/search/prune.h"

#define NONE ALG_OUTLINE_NONE

static void fill_hole (AlgGrower *grower, const AlgHole *hole, gboolean may_end);
static void answer (AlgGrower *grower);

static inline guint
index_of (const AlgGrower *grower, const AlgNode *node)
{
  return node - grower->sketch.nodes;
}

static inline guint8
hole_before (const AlgKit *kit, int given)
{
  return alg_outline_anchor (kit->starter, given) == NONE ? ALG_LINK_HOLE : ALG_LINK_ANCHOR;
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
         sketch->pieces != 0 ||
         hole_before (grower->kit, sketch->nodes[0].given_after) != ALG_LINK_HOLE;
}

/* Counts may have risen since the earlier passes were charged, so the run is priced afresh. */
static void
arrive (AlgGrower *grower)
{
  const AlgSketch *sketch = &grower->sketch;
  AlgWalk *walk = &grower->walk;
  AlgStand to = { .spare = sketch->spare + grower->reserve, .debt = { sketch->pieces, NONE } };

  walk->cycles = grower->from.cycles;
  walk->cheapest = TRUE;
  to.state = alg_walk_root (walk, grower->from.state);
  walk->cheapest = FALSE;
  if (to.state < 0)
    return;

  to.cycles = walk->cycles;
  if (hole_before (grower->kit, sketch->nodes[0].given_after) == ALG_LINK_ANCHOR)
    to.debt.given = (int) sketch->nodes[0].given_after;
  if (sketch->pieces != 0)
    to.debt.has_room = grower->from.debt.has_room || alg_sketch_has_room (sketch, grower->kit);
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
    state = alg_walk_pass (walk, root, grower->checkpoint.state);
    if (state == ALG_ASKED)
      answer (grower);
    if (state < 0)
      return;

    grower->checkpoint.state = state;
    grower->checkpoint.pass = pass;
    grower->checkpoint.cycles = walk->cycles;
    won = alg_state_is_won (state);
    repeats = (root->outer_count == 0 || pass <= ALG_MAX_REPEAT) &&
              alg_trail_visit (trail, pass, state) != pass;

    /* Even a loop that gets nowhere has used its starter blocks. */
    stops = counted ? pass >= root->counts.first && !(repeats && root->plain) : won;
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

  if (!alg_state_is_won (state) &&
      (root->action == ALG_ACTION_WHILE || !alg_counts_are_one (root->counts))) {
    run_outer_loop (grower);
    return;
  }

  grower->walk.cycles = grower->from.cycles;
  state = alg_walk_root (&grower->walk, state);
  if (state == ALG_ASKED)
    answer (grower);
  else if (state != ALG_LOST && can_go_on (grower, state))
    finish (grower, 0);
}

/* Goes on after a choice. */
static void
proceed (AlgGrower *grower)
{
  typeof (grower->checkpoint) checkpoint = grower->checkpoint;

  alg_walk_tick (&grower->walk);
  if (grower->walk.limit < 0)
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
choose_count (AlgGrower *grower, AlgQuestion question)
{
  AlgNode *node = question.node;
  AlgCounts counts = node->counts;
  guint count = counts.first, stride = counts.step;

  for (; count < question.distinct && count <= counts.last; count += counts.step)
    try_counts (grower, node, count, count, 1);

  while (stride % question.period != 0)
    stride += counts.step;
  for (guint end = count + stride; count < end && count <= question.known; count += counts.step)
    try_counts (grower, node, count, counts.last, stride);

  if (question.open && count <= counts.last)
    try_counts (grower, node, count, counts.last, counts.step);
  node->counts = counts;
}

static void
start_body (AlgGrower *grower, AlgNode *node, guint pattern, int state)
{
  AlgSketch *sketch = &grower->sketch;
  int paid = node->plain && node->n_bodies == 0;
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
  const AlgShapeSet *same_arm = grower->kit->same_arm[pattern];
  AlgShapeSet shapes = node->shapes, with_body[ALG_N_CONDITIONS] = { 0 };
  AlgShapeSet with_any_body = 0, with_empty = 0;

  for (guint other = 0; other < ALG_N_PATTERNS; other++) {
    guint body = node->body_of[other];

    if (body == ALG_KIT_NO_BODY) {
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
    node->body_of[pattern] = ALG_KIT_NO_BODY;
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
  node->next = hole_before (grower->kit, given_after);
  node->given_after = (gint8) given_after;
  node->parent = hole->parent;
  node->previous = hole->previous;
  if (hole->parent != ALG_NO_NODE) {
    const AlgNode *parent = &sketch->nodes[hole->parent];

    node->loops = parent->loops + alg_action_is_loop (parent->action);
  }
  *hole->link = sketch->n_nodes++;
  return node;
}

/* A plain `for` at the top does not win where there is `while`, which would win for less. */
static int
blocks_to_reserve (const AlgGrower *grower)
{
  const AlgNode *root = &grower->sketch.nodes[0];

  return root->plain && root->action == ALG_ACTION_FOR && root->next == ALG_LINK_HOLE &&
         alg_graph_allows (grower->walk.graph, ALG_ACTION_WHILE);
}

static void
rewind_to_start (AlgGrower *grower)
{
  const AlgStand *from = &grower->from;

  grower->reserve = blocks_to_reserve (grower);
  grower->checkpoint.state = from->state;
  grower->checkpoint.pass = 0;
  grower->checkpoint.cycles = from->cycles + 1 + (grower->sketch.nodes[0].action == ALG_ACTION_FOR);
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

/* A container's first question is known without a walk. */
static void
enter_new_block (AlgGrower *grower, AlgNode *node, int state)
{
  AlgSketch *sketch = &grower->sketch;

  if (alg_action_is_leaf (node->action)) {
    sketch->n_moves += node->action == ALG_ACTION_MOVE_FORWARD;
    if (sketch->spare > 0 || sketch->pieces != 0 || !has_idle_loop (grower))
      proceed (grower);
    sketch->n_moves -= node->action == ALG_ACTION_MOVE_FORWARD;
  } else if (!alg_action_is_loop (node->action)) {
    node->shapes = grower->kit->shapes;
    sketch->spare -= node->plain;
    sketch->n_empty += node->plain;
    choose_body (grower, node, state);
    sketch->n_empty -= node->plain;
    sketch->spare += node->plain;
  } else if (alg_state_is_won (state)) {
    node->bodies[0] = ALG_LINK_HOLE;
    proceed (grower);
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
    return 2 + 2 * node->counts.first + 4 * node->outer_count;
  return !alg_action_is_leaf (node->action);
}

/* Containers nest without a walk in between, so they are held against the limit here. */
static gboolean
is_affordable (const AlgGrower *grower)
{
  const AlgStand *from = &grower->from;

  return from->cycles + grower->walk.graph->states[from->state].distance +
             grower->sketch.overhead <=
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
  node->plain = sketch->pieces == 0;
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
take_form (AlgNode *node, const AlgKit *kit, guint index)
{
  const AlgForm *form = alg_kit_get_form (kit, index);
  const AlgBlock *block = form->block;

  node->form = index;
  node->shapes = form->shapes;
  if (block->action == ALG_ACTION_FOR)
    node->counts = alg_block_is_editable (block) ? (AlgCounts){ 1, ALG_MAX_REPEAT, 1 }
                                                 : (AlgCounts){ block->count, block->count, 1 };
  if (alg_action_is_loop (block->action)) {
    node->bodies[0] = hole_before (kit, form->firsts[0]);
  } else if (form->shapes == 0) {
    memcpy (node->body_of, form->body_of, sizeof node->body_of);
    for (guint pattern = 0; pattern < ALG_N_PATTERNS; pattern++) {
      guint body = form->body_of[pattern];

      if (body != ALG_KIT_NO_BODY)
        node->bodies[body] = hole_before (kit, alg_node_first_given (node, kit, body));
    }
  }
}

static void
try_given_block (AlgGrower *grower, const AlgHole *hole, int origin, int given_after)
{
  const AlgKit *kit = grower->kit;
  AlgSketch *sketch = &grower->sketch;
  AlgPieceSet pieces = sketch->pieces;

  sketch->pieces &= ~alg_piece_bit (origin);
  for (guint form = kit->first_form[origin]; form < kit->first_form[origin + 1]; form++) {
    AlgNode *node =
        push_node (grower, hole, kit->starter->items[origin].block->action, given_after);

    if (node == NULL)
      break;
    take_form (node, kit, form);
    if (hole->parent == ALG_NO_NODE)
      rewind_to_start (grower);
    proceed (grower);
    sketch->n_nodes--;
  }
  sketch->pieces = pieces;
}

static void
try_any_block (AlgGrower *grower, const AlgHole *hole)
{
  const AlgKit *kit = grower->kit;
  AlgPieceSet pieces = grower->sketch.pieces;
  AlgActionSet actions;

  grower->had_choice = TRUE;
  for (int origin = 0; pieces >> origin != 0; origin++)
    if (pieces & alg_piece_bit (origin) && (pieces & kit->twins[origin]) == 0)
      try_given_block (grower, hole, origin, hole->given);

  if (grower->sketch.spare <= 0)
    return;
  actions = alg_prune_choose_actions (&grower->sketch, grower->walk.graph, kit, hole);
  for (AlgActionSet left = actions; left != 0; left &= left - 1)
    try_new_block (grower, hole, __builtin_ctz (left), FALSE);
  if (actions & ALG_ACTION_BIT (ALG_ACTION_FOR) && pieces == 0 && grower->sketch.spare >= 3)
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

/* A block that first runs after the win costs least at the very end of the program, where it runs
 * just once. So no other hole that the run comes to so late gets anything but its anchor. */
static void
fill_hole (AlgGrower *grower, const AlgHole *hole, gboolean may_end)
{
  const AlgOutline *starter = grower->kit->starter;
  int anchor = alg_outline_anchor (starter, hole->given);
  gboolean won = alg_state_is_won (hole->state);
  guint8 link = *hole->link;

  if (anchor != NONE)
    try_given_block (grower, hole, anchor, starter->items[anchor].next);
  else if (may_end)
    end_list (grower, hole);

  if (anchor != NONE && starter->items[anchor].closed) {
    for (int i = hole->given; i != anchor && !won; i = starter->items[i].next)
      if (grower->sketch.pieces & alg_piece_bit (i))
        try_given_block (grower, hole, i, starter->items[i].next);
  } else if (!won || (anchor == NONE && hole->parent == ALG_NO_NODE)) {
    try_any_block (grower, hole);
  }
  *hole->link = link;
}

static void
answer (AlgGrower *grower)
{
  const AlgQuestion *question = &grower->walk.question;
  AlgNode *node = question->node;
  AlgHole hole = { question->hole, node->parent, index_of (grower, node), node->given_after,
                   question->state };

  if (question->kind == ALG_QUESTION_COUNT) {
    choose_count (grower, *question);
  } else if (question->kind == ALG_QUESTION_PATTERN) {
    choose_body (grower, node, question->state);
  } else {
    if (hole.link != &node->next) {
      hole.parent = hole.previous;
      hole.previous = ALG_NO_NODE;
      hole.given = alg_node_first_given (node, grower->kit, hole.link - node->bodies);
    }
    fill_hole (grower, &hole, TRUE);
  }
}

void
alg_grower_run (AlgGrower *grower, const AlgStand *from, const AlgSketch *sketch)
{
  guint8 link = ALG_LINK_HOLE;

  grower->from = *from;
  grower->walk.sketch = &grower->sketch;
  if (sketch != NULL) {
    memcpy (&grower->sketch, sketch, alg_sketch_get_size (sketch));
    rewind_to_start (grower);
    proceed (grower);
  } else {
    memcpy (&grower->sketch, &(AlgSketch){ from->debt.pieces, from->spare },
            G_STRUCT_OFFSET (AlgSketch, nodes));
    fill_hole (grower, &(AlgHole){ &link, ALG_NO_NODE, ALG_NO_NODE, from->debt.given, from->state },
               FALSE);
  }
}
