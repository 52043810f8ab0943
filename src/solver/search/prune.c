/* Rules that remove a container, or move what it holds, apply only to new ones. Each has to hold
 * after the win too, where a `for` around the container still enters it in every pass. */

#include "solver/search/prune.h"

#include "core/run.h"

#define MOVE ALG_ACTION_BIT (ALG_ACTION_MOVE_FORWARD)
#define RIGHT ALG_ACTION_BIT (ALG_ACTION_TURN_RIGHT)
#define LEFT ALG_ACTION_BIT (ALG_ACTION_TURN_LEFT)
#define TURNS (RIGHT | LEFT)
#define FOR ALG_ACTION_BIT (ALG_ACTION_FOR)
#define WHILE ALG_ACTION_BIT (ALG_ACTION_WHILE)

static gboolean
is_new_turn (const AlgSketch *sketch, guint index)
{
  return index != ALG_NO_NODE && alg_node_is_new (&sketch->nodes[index]) &&
         ALG_ACTION_BIT (sketch->nodes[index].action) & TURNS;
}

/* Opposite turns cancel, and so do four alike. Given both turns, three alike are one of the other,
 * and two to the left are two to the right. */
static AlgActionSet
needless_turns (const AlgSketch *sketch, const AlgGraph *graph, guint previous)
{
  AlgActionSet same;
  guint run = 0;

  if (!graph->turns_cancel || !is_new_turn (sketch, previous))
    return 0;
  same = ALG_ACTION_BIT (sketch->nodes[previous].action);
  for (; is_new_turn (sketch, previous); previous = sketch->nodes[previous].previous)
    run++;
  if ((graph->palette & TURNS) != TURNS)
    return run == 3 ? TURNS : 0;
  return same == RIGHT && run == 1 ? LEFT : TURNS;
}

static AlgActionSet
choose_leaves (const AlgSketch *sketch, const AlgGraph *graph, const AlgHole *hole)
{
  AlgActionSet leaves = 0;

  /* A leaf that fails the first time that it runs is of no use. */
  for (AlgAction leaf = ALG_ACTION_MOVE_FORWARD; alg_action_is_leaf (leaf); leaf++)
    if (alg_graph_after (graph, hole->state, leaf) != ALG_LOST)
      leaves |= ALG_ACTION_BIT (leaf);
  return leaves & ~needless_turns (sketch, graph, hole->previous);
}

/* Only the win ends a `while`, so a loop right around one never takes a second pass, and its body
 * can stand in its place. But a `while` also keeps its body from running after the win. In
 * `for 99 { while { turn-left while { … } } }` the outer one saves 98 turns. */
static gboolean
is_while_needless (const AlgSketch *sketch, const AlgHole *hole)
{
  const AlgNode *parent = &sketch->nodes[hole->parent];

  if (!alg_node_is_new (parent) || !alg_action_is_loop (parent->action))
    return FALSE;
  if (parent->action == ALG_ACTION_FOR || hole->previous == ALG_NO_NODE)
    return TRUE;
  for (guint around = parent->parent; around != ALG_NO_NODE; around = sketch->nodes[around].parent)
    if (sketch->nodes[around].action == ALG_ACTION_FOR)
      return FALSE;
  return TRUE;
}

AlgActionSet
alg_prune_choose_actions (const AlgSketch *sketch, const AlgGraph *graph,
                          const AlgBlockForms *forms, const AlgHole *hole)
{
  AlgActionSet conditional = forms->shapes != 0 ? ALG_ACTION_BIT (forms->conditional) : 0;
  AlgActionSet containers = (graph->palette & (FOR | WHILE)) | conditional;
  const AlgNode *root = &sketch->nodes[0];
  AlgActionSet leaves = choose_leaves (sketch, graph, hole);

  /* A container needs a block to hold. */
  if (sketch->spare < 2)
    containers = 0;

  /* At the top level a conditional runs once, so the body that it takes can stand in its place. */
  if (hole->parent == ALG_NO_NODE)
    return leaves | (containers & ~conditional);

  if (is_while_needless (sketch, hole))
    containers &= ~WHILE;

  /* A top-level block without a move only turns the mouse, as two turns at most can do. So its last
   * block is a move if no other is. */
  if (alg_node_is_new (root) && sketch->n_moves == 0 && sketch->spare == 1 &&
      sketch->n_empty == 0 && graph->turns_cancel && (graph->palette & TURNS) == TURNS)
    return leaves & MOVE;
  return leaves | containers;
}

gboolean
alg_prune_is_idle_loop (const AlgSketch *sketch, const AlgGraph *graph, const AlgNode *node)
{
  const AlgNode *only;

  if (!alg_node_is_new (node) || !alg_action_is_loop (node->action) ||
      node->bodies[0] >= sketch->n_nodes)
    return FALSE;
  only = &sketch->nodes[node->bodies[0]];
  if (only->next < sketch->n_nodes)
    return FALSE;

  /* Given both turns, two at most do what any number of them do. */
  if (ALG_ACTION_BIT (only->action) & TURNS)
    return graph->turns_cancel && (graph->palette & TURNS) == TURNS;

  if (only->action != ALG_ACTION_FOR)
    return FALSE;

  /* `while { for n { x } }` takes the steps of `while { x }`, unless that hits the pass cap. */
  if (node->action == ALG_ACTION_WHILE)
    return graph->n_states <= ALG_WHILE_PASS_CAP;

  /* The innermost two of such loops are one `for`, or else a double. */
  return only->outer_count == 0;
}
