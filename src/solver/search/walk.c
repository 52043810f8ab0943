/* A walk goes by the graph and is quicker than the simulator, which replays every program before it
 * is reported. Its cycles are a lower bound: it does not go back to charge for what is decided
 * later.
 *
 * A `for` with several counts takes passes until the highest of them, or until a state repeats and
 * all further passes are known. So the count is asked for only if it matters. */

#include "solver/search/walk.h"

#include "core/run.h"

#define POLL_INTERVAL 4096

/* The walk's point then stays in registers. */
#define STEP [[gnu::always_inline]] static inline

static gsize
measure_trail (const AlgGraph *graph)
{
  return sizeof (AlgTrail) +
         (MIN (graph->n_states, ALG_WHILE_PASS_CAP) + 1) * sizeof ((AlgTrail *) NULL)->passes[0];
}

gsize
alg_walk_get_size (const AlgWalk *walk)
{
  return walk->n_trails * (measure_trail (walk->graph) + walk->graph->n_states * sizeof (guint16));
}

void
alg_walk_clear (AlgWalk *walk)
{
  for (guint i = 0; i < walk->n_trails; i++) {
    g_free (walk->trails[i]->pass_of);
    g_free (walk->trails[i]);
  }
  g_free (walk->trails);
}

static void
add_trail (AlgWalk *walk)
{
  AlgTrail *trail = g_malloc (measure_trail (walk->graph));

  trail->index = walk->n_trails++;
  trail->pass_of = g_new0 (guint16, walk->graph->n_states);
  walk->trails = g_renew (AlgTrail *, walk->trails, walk->n_trails);
  walk->trails[trail->index] = trail;
}

STEP void
tick (AlgWalk *walk)
{
  if (G_UNLIKELY (--walk->until_poll < 0)) {
    walk->until_poll = POLL_INTERVAL;
    walk->poll (walk);
  }
}

/* Notes that @at begins a pass. Returns the first pass that began in its state. */
STEP guint
visit (const AlgMilestone *at)
{
  AlgTrail *trail = at->trail;
  guint earlier = trail->pass_of[at->state];

  if (earlier < at->pass && trail->passes[earlier].state == at->state)
    return earlier;
  trail->pass_of[at->state] = at->pass;
  trail->passes[at->pass].state = at->state;
  trail->passes[at->pass].cycles = at->cycles;
  return at->pass;
}

/* What happens in a pass that only some counts take holds only for those, so the outermost such
 * loop has to be decided first. */
STEP AlgWalkOutcome
stop (AlgWalk *walk, const AlgMilestone *at, AlgWalkOutcome outcome)
{
  gboolean is_own = outcome == ALG_WALK_COUNT;
  guint pass = is_own ? at->trail->outer_pass : at->pass;

  for (AlgTrail *trail = is_own ? at->trail->outer : at->trail; trail != NULL;
       pass = trail->outer_pass, trail = trail->outer)
    if (pass >= trail->loop->counts.first) {
      walk->exits = (AlgExits){ trail, pass + 1, .open = outcome != ALG_WALK_LOST };
      outcome = ALG_WALK_COUNT;
    }
  walk->at = *at;
  return outcome;
}

STEP void
begin_pass (AlgWalk *walk, AlgMilestone *at)
{
  AlgNode *loop = at->trail->loop;

  at->link = &loop->links[0];
  at->cycles += alg_price_pass (loop->action);
  tick (walk);
}

STEP void
leave_loop (AlgMilestone *at)
{
  at->link = &at->trail->loop->links[ALG_NEXT];
  at->pass = at->trail->outer_pass;
  at->trail = at->trail->outer;
}

STEP void
enter_loop (AlgWalk *walk, AlgMilestone *at, AlgNode *loop)
{
  guint index = MAX (walk->n_kept, at->trail != NULL ? at->trail->index + 1 : 0);
  AlgTrail *trail;

  at->cycles += alg_node_price_once (loop);
  if (loop->action == ALG_ACTION_WHILE && alg_state_is_won (at->state)) {
    at->link = &loop->links[ALG_NEXT];
    return;
  }
  if (G_UNLIKELY (index == walk->n_trails))
    add_trail (walk);
  trail = walk->trails[index];
  trail->loop = loop;
  trail->outer = at->trail;
  trail->outer_pass = at->pass;
  at->trail = trail;
  at->pass = 0;
  visit (at);
  begin_pass (walk, at);
}

/* A pass that begins where an earlier one did repeats it for ever. These two leave @at as it is,
 * unless they get through. */
STEP AlgWalkOutcome
end_pass_of_while (AlgWalk *walk, AlgMilestone *at)
{
  AlgMilestone next = *at;

  next.pass++;
  if (alg_state_is_won (at->state))
    leave_loop (&next);
  else if (next.pass == ALG_WHILE_PASS_CAP || visit (&next) != next.pass)
    return ALG_WALK_LOST;
  else
    begin_pass (walk, &next);
  *at = next;
  return ALG_WALK_THROUGH;
}

STEP AlgWalkOutcome
end_pass_of_for (AlgWalk *walk, AlgMilestone *at)
{
  AlgCounts counts = at->trail->loop->counts;
  guint last = walk->cheapest ? counts.first : counts.last, start;
  AlgMilestone next = *at;
  AlgExits exits;

  next.pass++;
  if (next.pass == counts.first && next.pass == last) {
    leave_loop (at);
    return ALG_WALK_THROUGH;
  }
  start = visit (&next);
  if (start == next.pass && next.pass < last) {
    *at = next;
    begin_pass (walk, at);
    return ALG_WALK_THROUGH;
  }

  exits = (AlgExits){ at->trail, start + (start == next.pass), next.pass - start,
                      at->cycles - at->trail->passes[start].cycles };
  /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): without a period, all counts are distinct. */
  if (counts.first < last && (counts.first < exits.distinct || counts.step % exits.period != 0)) {
    walk->exits = exits;
    return ALG_WALK_COUNT;
  }
  *at = alg_exits_take (&exits, counts.first);
  return ALG_WALK_THROUGH;
}

STEP gboolean
is_over_limit (const AlgWalk *walk, const AlgMilestone *at)
{
  return alg_walk_bound (walk, at->cycles, at->state) > walk->limit;
}

STEP AlgWalkOutcome
end_pass (AlgWalk *walk, AlgMilestone *at, const AlgNode *loop)
{
  if (is_over_limit (walk, at))
    return ALG_WALK_LOST;
  return loop->action == ALG_ACTION_FOR ? end_pass_of_for (walk, at) : end_pass_of_while (walk, at);
}

/* A hole is the end of its list after the win, where a new block would only cost. */
STEP AlgWalkOutcome
pass_hole (AlgWalk *walk, AlgMilestone *at, AlgNode *owner)
{
  if (!alg_state_is_won (at->state) || at->link->given != ALG_OUTLINE_NONE)
    return ALG_WALK_HOLE;
  if (alg_action_is_loop (owner->action))
    return end_pass (walk, at, owner);
  at->link = &owner->links[ALG_NEXT];
  return ALG_WALK_THROUGH;
}

AlgWalkOutcome
alg_walk_on (AlgWalk *walk, const AlgMilestone *from)
{
  const AlgState *states = walk->graph->states;
  AlgNode *nodes = walk->sketch->nodes;
  gboolean has_spare = walk->sketch->spare > 0;
  AlgMilestone at = *from;

  tick (walk);
  for (;;) {
    const AlgState *state = &states[at.state];
    guint kind = at.link->kind;
    AlgNode *node = &nodes[at.link->node];
    AlgWalkOutcome outcome = ALG_WALK_THROUGH;

    if (has_spare && at.link->unmet >> state->pattern & 1)
      return stop (walk, &at, ALG_WALK_HIDDEN);

    if (alg_action_is_leaf (kind)) {
      if (state->after[kind - ALG_ACTION_MOVE_FORWARD] == ALG_LOST)
        return stop (walk, &at, ALG_WALK_LOST);
      at.link = &node->links[ALG_NEXT];
      at.state = state->after[kind - ALG_ACTION_MOVE_FORWARD];
      at.cycles += ALG_PRICE_ENTRY;
    } else if (kind == ALG_LINK_END_OF_PASS) {
      outcome = end_pass (walk, &at, node);
    } else if (kind == ALG_ACTION_IF || kind == ALG_ACTION_SWITCH) {
      if (node->body_of[state->pattern] == ALG_PATTERN_UNMET)
        return stop (walk, &at, ALG_WALK_PATTERN);
      at.link = &node->links[node->body_of[state->pattern]];
      at.cycles += ALG_PRICE_ENTRY;
    } else if (kind == ALG_LINK_END_OF_ARM) {
      at.link = &node->links[ALG_NEXT];
    } else if (alg_action_is_loop (kind)) {
      enter_loop (walk, &at, node);
    } else if (kind == ALG_LINK_HOLE) {
      outcome = pass_hole (walk, &at, node);
    } else {
      return stop (walk, &at, is_over_limit (walk, &at) ? ALG_WALK_LOST : ALG_WALK_THROUGH);
    }
    if (outcome != ALG_WALK_THROUGH)
      return stop (walk, &at, outcome);
  }
}

AlgWalkOutcome
alg_walk_cheapest (AlgWalk *walk, const AlgMilestone *from)
{
  AlgWalkOutcome outcome;

  walk->cheapest = TRUE;
  outcome = alg_walk_on (walk, from);
  walk->cheapest = FALSE;
  return outcome;
}
