/* A walk goes by the graph and is quicker than the simulator, which replays every program before it
 * is reported. Where a `for` has several counts the lowest is charged, so the sum is a lower bound.
 */

#include "solver/search/walk.h"

#include "core/run.h"

#define LOST ((AlgWalkResult){ ALG_WALK_LOST })
#define UNDECIDED ((AlgWalkResult){ ALG_WALK_UNDECIDED })
#define THROUGH(state) ((AlgWalkResult){ ALG_WALK_THROUGH, (state) })

static AlgWalkResult walk_list (AlgWalk *walk, AlgNode *owner, guint8 *link, int state);

void
alg_trail_init (AlgTrail *trail, const AlgGraph *graph)
{
  gsize max_passes = MIN (graph->n_states, ALG_WHILE_PASS_CAP) + 1;

  *trail = (AlgTrail){ g_new0 (guint16, graph->n_states), g_new (int, max_passes),
                       g_new (gint64, max_passes) };
}

gsize
alg_trail_get_size (const AlgGraph *graph)
{
  return graph->n_states * sizeof (guint16) +
         MIN (graph->n_states, ALG_WHILE_PASS_CAP) * (sizeof (int) + sizeof (gint64));
}

void
alg_walk_clear (AlgWalk *walk)
{
  for (guint i = 0; i < G_N_ELEMENTS (walk->trails); i++) {
    g_free (walk->trails[i].pass_of);
    g_free (walk->trails[i].states);
    g_free (walk->trails[i].cycles);
  }
}

static inline AlgWalkResult
within_limit (const AlgWalk *walk, AlgWalkResult result)
{
  if (result.outcome == ALG_WALK_THROUGH &&
      alg_walk_bound (walk, walk->cycles, result.state) > walk->limit)
    return LOST;
  return result;
}

AlgWalkResult
alg_walk_pass (AlgWalk *walk, AlgNode *loop, int state)
{
  alg_walk_tick (walk);
  walk->cycles += alg_price_pass (loop->action);
  return within_limit (walk, walk_list (walk, loop, &loop->bodies[0], state));
}

/* A pass that begins where an earlier one did repeats it for ever. */
static AlgWalkResult
walk_while (AlgWalk *walk, AlgNode *node, int state)
{
  AlgTrail *trail = alg_walk_get_trail (walk, node->loops + 1);

  walk->cycles += alg_price_once (ALG_ACTION_WHILE);
  for (guint pass = 0; !alg_state_is_won (state); pass++) {
    AlgWalkResult result;

    if (pass == ALG_WHILE_PASS_CAP || alg_trail_visit (trail, pass, state) != pass)
      return LOST;
    result = alg_walk_pass (walk, node, state);
    if (result.outcome != ALG_WALK_THROUGH)
      return result;
    state = result.state;
  }
  return THROUGH (state);
}

static AlgWalkResult
ask_count (AlgWalk *walk, AlgNode *node, guint distinct, guint period, guint known, gboolean open)
{
  walk->choice = (AlgChoice){ ALG_CHOICE_COUNT, node,           .distinct = distinct,
                              .period = period, .known = known, .open = open };
  return UNDECIDED;
}

/* Takes passes until the highest count or a repeated state, after which all further passes are
 * known. The count is asked for only if the counts end in different states. */
static AlgWalkResult
walk_for (AlgWalk *walk, AlgNode *node, int state)
{
  AlgTrail *trail = alg_walk_get_trail (walk, node->loops + 1);
  AlgCounts counts = node->counts;
  gboolean one = walk->cheapest || alg_counts_are_one (counts);
  guint count = counts.first, last = one ? count : counts.last;
  gint64 *cycles = trail->cycles;
  guint pass = 0, start, period;

  walk->cycles += alg_node_price_once (node);
  while ((start = alg_trail_visit (trail, pass, state)) == pass) {
    AlgWalkResult result;

    cycles[pass] = walk->cycles;
    if (pass == last)
      return one ? THROUGH (state) : ask_count (walk, node, last + 1, 1, last, FALSE);
    result = alg_walk_pass (walk, node, state);
    if (result.outcome != ALG_WALK_THROUGH && pass < count)
      return result;
    if (result.outcome != ALG_WALK_THROUGH)
      return ask_count (walk, node, pass + 1, 1, pass, result.outcome == ALG_WALK_UNDECIDED);
    state = result.state;
    pass++;
  }

  period = pass - start;
  if (!one && (count < start || counts.step % period != 0))
    return ask_count (walk, node, start, period, last, FALSE);

  pass = start + (count - start) % period;
  walk->cycles = cycles[pass] + (count - start) / period * (walk->cycles - cycles[start]);
  return within_limit (walk, THROUGH (trail->states[pass]));
}

static inline AlgWalkResult
walk_conditional (AlgWalk *walk, AlgNode *node, int state)
{
  guint body = node->body_of[walk->graph->states[state].pattern];

  walk->cycles += ALG_PRICE_ENTRY;
  if (body == ALG_NO_BODY)
    return THROUGH (state);
  if (body != ALG_PATTERN_UNMET)
    return walk_list (walk, node, &node->bodies[body], state);
  walk->choice.kind = ALG_CHOICE_PATTERN;
  walk->choice.node = node;
  walk->choice.state = state;
  return UNDECIDED;
}

static inline AlgWalkResult
walk_node (AlgWalk *walk, AlgNode *node, int state)
{
  if (alg_action_is_leaf (node->action)) {
    walk->cycles += ALG_PRICE_ENTRY;
    state = alg_graph_after (walk->graph, state, node->action);
    return state == ALG_LOST ? LOST : THROUGH (state);
  }
  if (node->action == ALG_ACTION_FOR)
    return walk_for (walk, node, state);
  if (node->action == ALG_ACTION_WHILE)
    return walk_while (walk, node, state);
  return walk_conditional (walk, node, state);
}

/* A hole is the end of its list when there is nothing to put there, and after the win, where a new
 * block would only cost. */
static inline gboolean
hole_is_end (const AlgWalk *walk, int state)
{
  return walk->sketch->spare == 0 || walk->cheapest || alg_state_is_won (state);
}

static AlgWalkResult
walk_list (AlgWalk *walk, AlgNode *owner, guint8 *link, int state)
{
  while (*link < ALG_SKETCH_MAX_NODES) {
    AlgWalkResult result;

    owner = &walk->sketch->nodes[*link];
    result = walk_node (walk, owner, state);
    if (result.outcome != ALG_WALK_THROUGH)
      return result;
    state = result.state;
    link = &owner->next;
  }

  if (*link == ALG_LINK_END || (*link == ALG_LINK_HOLE && hole_is_end (walk, state)))
    return THROUGH (state);
  walk->choice.kind = ALG_CHOICE_BLOCK;
  walk->choice.node = owner;
  walk->choice.state = state;
  walk->choice.hole = link;
  return UNDECIDED;
}

AlgWalkResult
alg_walk_root (AlgWalk *walk, int state)
{
  return within_limit (walk, walk_node (walk, &walk->sketch->nodes[0], state));
}

AlgWalkResult
alg_walk_cheapest (AlgWalk *walk, int state)
{
  AlgWalkResult result;

  walk->cheapest = TRUE;
  result = alg_walk_root (walk, state);
  walk->cheapest = FALSE;
  return result;
}
