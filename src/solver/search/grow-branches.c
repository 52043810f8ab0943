/* The options when a pattern comes to a place for the first time. Most runs are lost before a
 * conditional would have gone a second way, and one hidden conditional stands for all of those. */

#include "solver/search/grow-private.h"

#define ALL_PATTERNS ((1U << ALG_N_PATTERNS) - 1)

static void reveal_between (AlgGrower *grower, AlgNode *owner, AlgLink *link,
                            const AlgMilestone *at);

static inline guint
get_met (AlgLink link)
{
  return ALL_PATTERNS & ~link.unmet;
}

static inline void
send_patterns (AlgNode *node, guint patterns, guint body)
{
  for (; patterns != 0; patterns &= patterns - 1)
    node->body_of[__builtin_ctz (patterns)] = body;
}

/* The blocks that can go into a list of @owner, if they pay its debt. */
static inline int
get_room_in (const AlgGrower *grower, const AlgNode *owner)
{
  return alg_sketch_get_room (&grower->sketch) + owner->debt;
}

/* Starts a body for the pattern of @at and for @quiet, which have run no leaf. So for those it
 * holds something hidden, which is now revealed. */
static void
start_body (AlgGrower *grower, AlgNode *node, guint quiet, const AlgMilestone *at)
{
  guint body = node->n_bodies++;
  AlgLink *link = &node->links[body];

  send_patterns (node, quiet | 1U << get_pattern (grower, at), body);
  if (quiet == 0) {
    *link = make_last_link (grower, ALG_LINK_HOLE, node, 0);
    alg_grower_fill_hole (grower, link, at);
  } else {
    *link = make_last_link (grower, get_kind_of_end (node), node, ~quiet);
    reveal_between (grower, node, link, at);
    send_patterns (node, quiet, ALG_NO_BODY);
  }
  node->n_bodies--;
}

/* The pattern of @at gets a new body, in an arm of any of @shapes. Those are told apart by which of
 * the patterns with no body come to that arm too. */
static void
start_arm (AlgGrower *grower, AlgNode *node, AlgShapeSet shapes, const AlgMilestone *at)
{
  const AlgShapeSet *same_arm = grower->forms->same_arm[get_pattern (grower, at)];

  while (shapes != 0) {
    AlgShapeSet first = shapes & -shapes;
    guint quiet = 0;

    node->shapes = shapes;
    for (guint other = 0; other < ALG_N_PATTERNS; other++)
      if (node->body_of[other] == ALG_NO_BODY) {
        node->shapes &= same_arm[other] & first ? same_arm[other] : ~same_arm[other];
        quiet |= same_arm[other] & first ? 1U << other : 0;
      }
    shapes &= ~node->shapes;
    start_body (grower, node, quiet, at);
  }
}

/* The pattern runs a body that there is, none, or a new one. Patterns that run the same body share
 * an arm, and those that do not, do not. Any number of arms can run nothing. */
void
alg_grower_choose_body (AlgGrower *grower, AlgNode *node, const AlgMilestone *at)
{
  guint pattern = get_pattern (grower, at);
  const AlgShapeSet *same_arm = grower->forms->same_arm[pattern];
  AlgShapeSet shapes = node->shapes, with_body[ALG_PATTERN_UNMET + 1] = {}, alone = shapes;
  int room = alg_sketch_get_room (&grower->sketch);

  for (guint other = 0; other < ALG_N_PATTERNS; other++)
    with_body[node->body_of[other]] |= same_arm[other];

  for (guint body = 0; body < node->n_bodies; body++)
    if ((node->shapes = shapes & with_body[body]) != 0) {
      alone &= ~with_body[body];
      node->body_of[pattern] = body;
      alg_grower_walk_on (grower, at);
    }
  if ((node->shapes = alone) != 0) {
    node->body_of[pattern] = ALG_NO_BODY;
    alg_grower_walk_on (grower, at);
  }
  node->body_of[pattern] = ALG_PATTERN_UNMET;
  if (room > 0 && !alg_state_is_won (at->state))
    start_arm (grower, node, room > 1 ? alone : alone & ~with_body[ALG_NO_BODY], at);

  node->body_of[pattern] = ALG_PATTERN_UNMET;
  node->shapes = shapes;
}

/* The shapes in which the pattern of @at runs a leaf and @met do not, with @room blocks inside. One
 * that sends them all one way is still hidden. */
static AlgShapeSet
choose_shapes_between (const AlgGrower *grower, guint met, int room, const AlgMilestone *at)
{
  const AlgBlockForms *forms = grower->forms;
  guint pattern = get_pattern (grower, at);
  AlgShapeSet shapes = forms->shapes & ~forms->one_arm[met | 1U << pattern];

  for (; met != 0 && room < 2; met &= met - 1)
    shapes &= ~forms->same_arm[pattern][__builtin_ctz (met)];
  return shapes;
}

static void
reveal_quiet (AlgGrower *grower, AlgNode *owner, AlgLink *link, AlgAction action, int n_blocks,
              const AlgMilestone *at)
{
  AlgLink before = *link;
  AlgNode *node = push_node (grower, owner, link, before, action, n_blocks);
  guint16 debt = owner->debt;
  int room;

  if (node == NULL)
    return;
  link->unmet &= ~(1U << get_pattern (grower, at));
  if (action == ALG_ACTION_FOR)
    open_counts (node, n_blocks);
  recount_debt (grower, owner);
  room = alg_sketch_get_room (&grower->sketch);
  if (room > 0 && action == ALG_ACTION_FOR) {
    start_body (grower, node, get_met (before), at);
  } else if (room > 0) {
    send_patterns (node, get_met (before), ALG_NO_BODY);
    start_arm (grower, node, choose_shapes_between (grower, get_met (before), room, at), at);
  }
  set_debt (&grower->sketch, owner, debt);
  pop_node (&grower->sketch, n_blocks);
  *link = before;
}

/* A container at @link has run no leaf so far, and does now. It is a conditional, or a `for` around
 * one: a `while` like that would not have ended. */
static void
reveal_between (AlgGrower *grower, AlgNode *owner, AlgLink *link, const AlgMilestone *at)
{
  int room = get_room_in (grower, owner);

  if (room > 1 && choose_shapes_between (grower, get_met (*link), room - 1, at) != 0)
    reveal_quiet (grower, owner, link, grower->forms->conditional, 1, at);
  if (alg_graph_allows (grower->walk.graph, ALG_ACTION_FOR))
    for (int n_blocks = 1; n_blocks <= MIN (room - 2, 2); n_blocks++)
      reveal_quiet (grower, owner, link, ALG_ACTION_FOR, n_blocks, at);
}

/* A conditional at @at has so far run one or more of the new blocks there, and does not now. It
 * breaks no rule that was not broken. */
static void
reveal_around (AlgGrower *grower, AlgNode *owner, const AlgMilestone *at)
{
  AlgSketch *sketch = &grower->sketch;
  AlgLink before = *at->link, rest = before;
  guint met = get_met (before), with_pattern = met | 1U << get_pattern (grower, at);
  AlgShapeSet shapes = grower->forms->one_arm[met] & ~grower->forms->one_arm[with_pattern];
  guint16 debt = owner->debt;
  AlgNode *node;

  if (shapes == 0 || !alg_link_is_block (before) ||
      (node = push_node (grower, owner, at->link, before, grower->forms->conditional, 1)) == NULL)
    return;
  at->link->unmet = ~with_pattern;
  node->shapes = shapes;
  node->n_bodies = 1;
  node->links[0] = before;
  send_patterns (node, met, 0);

  while (alg_link_is_block (rest) && alg_node_is_new (&sketch->nodes[rest.node])) {
    AlgLink *end = &sketch->nodes[rest.node].links[ALG_NEXT];

    rest = node->links[ALG_NEXT] = *end;
    *end = make_last_link (grower, ALG_LINK_END_OF_ARM, node, rest.unmet);
    if (debt > 0) {
      recount_debt (grower, owner);
      recount_debt (grower, node);
    }
    if (is_worth_trying (grower) && !is_too_dear (grower, at))
      alg_grower_choose_body (grower, node, at);
    *end = rest;
  }
  set_debt (sketch, owner, debt);
  pop_node (sketch, 1);
  *at->link = before;
}

/* With one block, all that can be hidden is a conditional that sends @met into what follows. */
static inline gboolean
can_hide (const AlgGrower *grower, AlgLink link, guint met, int room)
{
  const AlgShapeSet *one_arm = grower->forms->one_arm;

  return room > 1 ||
         (room == 1 && alg_link_is_block (link) && one_arm[met] != one_arm[ALL_PATTERNS]);
}

/* Either all that is hidden at @at stays so, or the first that does not is added. */
void
alg_grower_choose_hidden (AlgGrower *grower, const AlgMilestone *at)
{
  AlgSketch *sketch = &grower->sketch;
  AlgLink before = *at->link;
  AlgNode *owner = &sketch->nodes[alg_sketch_find_end (sketch, before).node];
  guint met = get_met (before) | 1U << get_pattern (grower, at);
  int room = get_room_in (grower, owner);
  AlgMilestone charged = *at;

  at->link->unmet = can_hide (grower, before, met, room) ? ~met : 0;
  if (at->link->unmet == 0 && owner->debt > 0)
    recount_and_proceed (grower, owner, at);
  else
    alg_grower_walk_on (grower, at);
  *at->link = before;

  /* What is revealed has been entered before. A `for` would multiply that charge by its periods. */
  if (!owner->in_for)
    charged.cycles += ALG_PRICE_ENTRY * (gint64) (owner == at->trail->loop ? at->pass : 1);
  if (room > 0)
    reveal_around (grower, owner, &charged);
  if (!alg_state_is_won (at->state))
    reveal_between (grower, owner, at->link, &charged);
}
