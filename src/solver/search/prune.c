/* Rules that remove a container, or move what it holds, apply only to new ones. Each has to hold
 * after the win too, where a `for` around the container still enters it in every pass. */

#include "solver/search/prune.h"

#include "core/run.h"

#define TURNS (ALG_ACTION_BIT (ALG_ACTION_TURN_RIGHT) | ALG_ACTION_BIT (ALG_ACTION_TURN_LEFT))

typedef struct {
  const AlgNode *owner, *first, *last;
  guint length;
  AlgActionSet actions;
} List;

static inline gboolean
is_new_turn (const AlgNode *node)
{
  return alg_node_is_new (node) && ALG_ACTION_BIT (node->action) & TURNS;
}

/* Whether @turn is needless after @run turns like @previous. Opposite turns cancel, and so do four
 * alike. Given both turns, three alike are one of the other, and two to the left are two to the
 * right. */
static inline gboolean
is_needless_turn (const AlgGraph *graph, AlgAction turn, AlgAction previous, guint run)
{
  if (graph->has_short_turns)
    return run > 1 || turn != ALG_ACTION_TURN_RIGHT || previous != ALG_ACTION_TURN_RIGHT;
  return graph->turns_cancel && run == 3;
}

/* Only the win ends a `while`, so a loop right around one never takes a second pass, and its body
 * can stand in its place. But a `while` also keeps its body from running after the win. In
 * `for 99 { while { turn-left while { … } } }` the outer one saves 98 turns. */
static inline gboolean
is_needless_while (const List *before)
{
  const AlgNode *owner = before->owner;

  return alg_node_is_new (owner) && alg_action_is_loop (owner->action) &&
         (owner->action == ALG_ACTION_FOR || before->length == 0 || !owner->in_for);
}

/* Whether a new loop is not worth having around the whole of @body. */
static inline gboolean
is_idle_loop (const AlgGraph *graph, const List *body)
{
  const AlgNode *loop = body->owner, *first = body->first;

  if (graph->has_short_turns && (body->actions & ~TURNS) == 0)
    return TRUE;

  /* In `for n { turn-left … turn-right }` all turns but two cancel, and those can stand outside.
   * After a `while` the last is not even needed. */
  if (body->length > 1)
    return graph->turns_cancel && is_new_turn (first) && is_new_turn (body->last) &&
           first->action != body->last->action &&
           (loop->action == ALG_ACTION_FOR || loop->links[ALG_NEXT].kind == ALG_LINK_OUT);

  /* `for 2 { x }` has as many blocks as `x x`. */
  if (alg_action_is_leaf (first->action))
    return loop->action == ALG_ACTION_FOR && loop->counts.last == 2;

  if (first->action != ALG_ACTION_FOR)
    return FALSE;

  /* `while { for n { x } }` takes the steps of `while { x }`, unless that hits the pass cap. */
  if (loop->action == ALG_ACTION_WHILE)
    return graph->n_states <= ALG_WHILE_PASS_CAP;

  /* The innermost two of such loops are one `for`, or else a double. */
  return first->outer_count == 0;
}

/* A hidden conditional can part the turns of its list in two places, and mends all else there. */
static inline guint
count_debt_of_list (const AlgSketch *sketch, const AlgGraph *graph, const AlgNode *owner,
                    AlgLink link)
{
  List list = { owner, &sketch->nodes[link.node] };
  guint n_partings = 0, unmet = 0;
  gboolean is_flawed = FALSE;

  for (guint run = 0; alg_link_is_block (link); link = list.last->links[ALG_NEXT]) {
    const AlgNode *node = &sketch->nodes[link.node];

    unmet |= link.unmet;
    if (!is_new_turn (node)) {
      run = 0;
      is_flawed |= node->action == ALG_ACTION_WHILE && is_needless_while (&list);
    } else if (run == 0 || !is_needless_turn (graph, node->action, list.last->action, run)) {
      run++;
    } else {
      if (unmet == 0)
        return ALG_BAD_DEBT;
      n_partings++;
      run = 1;
    }
    list.last = node;
    list.length++;
    list.actions |= ALG_ACTION_BIT (node->action);
  }

  if (link.kind == ALG_LINK_END_OF_PASS && alg_node_is_new (owner))
    is_flawed |= is_idle_loop (graph, &list);
  if (is_flawed && (unmet | link.unmet) == 0)
    return ALG_BAD_DEBT;
  return MAX ((guint) is_flawed, (n_partings + 1) / 2);
}

guint16
alg_prune_count_debt (const AlgSketch *sketch, const AlgGraph *graph, const AlgNode *owner)
{
  guint debt = 0;

  for (guint body = 0; body < owner->n_bodies; body++)
    debt += count_debt_of_list (sketch, graph, owner, owner->links[body]);
  return MIN (debt, ALG_BAD_DEBT);
}
