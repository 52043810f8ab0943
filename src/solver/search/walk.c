/* The prices here are those of the simulator, which replays every program before it is reported.
 * Where a `for` has several counts the lowest is charged, so the sum is a lower bound. */

#include "solver/search/walk.h"

#include "core/run.h"

static int walk_list (AlgWalk *walk, AlgNode *owner, guint8 *link, int state);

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

/* Each leaf on the way to the win costs a cycle at least. */
static inline int
within_limit (const AlgWalk *walk, int state)
{
  if (state >= 0 && walk->cycles + walk->graph->states[state].distance > walk->limit)
    return ALG_LOST;
  return state;
}

int
alg_walk_pass (AlgWalk *walk, AlgNode *loop, int state)
{
  alg_walk_tick (walk);
  walk->cycles += loop->action == ALG_ACTION_FOR ? 2 : 1;
  return within_limit (walk, walk_list (walk, loop, &loop->bodies[0], state));
}

/* A pass that begins where an earlier one did repeats it for ever. */
static int
walk_while (AlgWalk *walk, AlgNode *node, int state)
{
  AlgTrail *trail = alg_walk_get_trail (walk, node->loops + 1);

  for (guint pass = 0; state >= ALG_N_WON_STATES; pass++) {
    if (pass == ALG_WHILE_PASS_CAP || alg_trail_visit (trail, pass, state) != pass)
      return ALG_LOST;
    state = alg_walk_pass (walk, node, state);
  }
  return state;
}

static int
ask_count (AlgWalk *walk, AlgNode *node, guint distinct, guint period, guint known, gboolean open)
{
  walk->question = (AlgQuestion){ ALG_QUESTION_COUNT, node,           .distinct = distinct,
                                  .period = period,   .known = known, .open = open };
  return ALG_ASKED;
}

/* Takes passes until the highest count or a repeated state, after which all further passes are
 * known. The count is asked for only if the counts end in different states. */
static int
walk_for (AlgWalk *walk, AlgNode *node, int state)
{
  AlgTrail *trail = alg_walk_get_trail (walk, node->loops + 1);
  AlgCounts counts = node->counts;
  gboolean one = walk->cheapest || alg_counts_are_one (counts);
  guint count = counts.first, last = one ? count : counts.last;
  gint64 *cycles = trail->cycles;
  guint pass = 0, start, period;

  /* Each pass of a double's outer loop costs 2, and 2 for entering and leaving the inner one. */
  walk->cycles += 1 + 4 * node->outer_count;
  while ((start = alg_trail_visit (trail, pass, state)) == pass) {
    cycles[pass] = walk->cycles;
    if (pass == last)
      return one ? state : ask_count (walk, node, last + 1, 1, last, FALSE);
    state = alg_walk_pass (walk, node, state);
    if (state < 0)
      return pass < count ? state : ask_count (walk, node, pass + 1, 1, pass, state == ALG_ASKED);
    pass++;
  }

  period = pass - start;
  if (!one && (count < start || counts.step % period != 0))
    return ask_count (walk, node, start, period, last, FALSE);

  pass = start + (count - start) % period;
  walk->cycles = cycles[pass] + (count - start) / period * (walk->cycles - cycles[start]);
  return within_limit (walk, trail->states[pass]);
}

static inline int
walk_conditional (AlgWalk *walk, AlgNode *node, int state)
{
  guint body = node->body_of[walk->graph->states[state].pattern];

  if (body == ALG_KIT_NO_BODY)
    return state;
  if (body != ALG_PATTERN_UNMET)
    return walk_list (walk, node, &node->bodies[body], state);
  walk->question.kind = ALG_QUESTION_PATTERN;
  walk->question.node = node;
  walk->question.state = state;
  return ALG_ASKED;
}

static inline int
walk_node (AlgWalk *walk, AlgNode *node, int state)
{
  walk->cycles++;
  if (alg_action_is_leaf (node->action))
    return alg_graph_after (walk->graph, state, node->action);
  if (node->action == ALG_ACTION_FOR)
    return walk_for (walk, node, state);
  if (node->action == ALG_ACTION_WHILE)
    return walk_while (walk, node, state);
  return walk_conditional (walk, node, state);
}

/* A hole is the end of its list when there is nothing to put there, and after the win, where a new
 * block would only cost. While pieces are left it is always asked about, so that a list which still
 * begins with a hole is known never to have run. */
static inline gboolean
hole_is_end (const AlgWalk *walk, int state)
{
  const AlgSketch *sketch = walk->sketch;

  return sketch->pieces == 0 && (sketch->spare == 0 || walk->cheapest || alg_state_is_won (state));
}

static int
walk_list (AlgWalk *walk, AlgNode *owner, guint8 *link, int state)
{
  while (*link < ALG_SKETCH_MAX_NODES) {
    owner = &walk->sketch->nodes[*link];
    state = walk_node (walk, owner, state);
    if (state < 0)
      return state;
    link = &owner->next;
  }

  if (*link == ALG_LINK_END || (*link == ALG_LINK_HOLE && hole_is_end (walk, state)))
    return state;
  walk->question.kind = ALG_QUESTION_BLOCK;
  walk->question.node = owner;
  walk->question.state = state;
  walk->question.hole = link;
  return ALG_ASKED;
}

int
alg_walk_root (AlgWalk *walk, int state)
{
  return within_limit (walk, walk_node (walk, &walk->sketch->nodes[0], state));
}
