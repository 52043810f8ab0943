/* Prices a sketch whose whole run is decided, and hands it over. */

#include "solver/search/grow-private.h"

/* Whether the top level can go on from @state. A debt that is still open was for a container that
 * changes nothing. Away from the target it takes a block to get any further, and two unless one
 * leaf wins. */
static gboolean
can_go_on (const AlgGrower *grower, int state)
{
  const AlgSketch *sketch = &grower->sketch;

  if (sketch->debt > 0)
    return FALSE;
  return sketch->spare + grower->reserve >= MIN (grower->walk.graph->states[state].distance, 2) ||
         get_given_after_root (sketch) != NONE;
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

/* Counts have risen and containers were revealed since the earlier passes were charged, so the run
 * is priced afresh. A double that was rounded up to a product also takes passes after the win that
 * no walk has taken yet. */
static void
arrive (AlgGrower *grower)
{
  AlgPrefixEnd to = grower->from;
  AlgMilestone start = get_start (grower);

  if (!gets_through (grower, alg_walk_cheapest (&grower->walk, &start)))
    return;

  to.state = grower->walk.at.state;
  to.cycles = grower->walk.at.cycles;
  to.spare = grower->sketch.spare + grower->reserve;
  to.given = get_given_after_root (&grower->sketch);
  pay_owed_leaf (grower, &to);
  if (alg_prefix_end_count_owed (&to) <= to.spare)
    grower->arrive (grower, &to);
}

/* The whole run of the sketch is decided, but for the two counts of each double from node @first
 * on. A higher product is cheaper only with a lower outer count. */
static void
split_doubles (AlgGrower *grower, guint first)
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
        split_doubles (grower, first + 1);
      }
  *node = undecided;
}

void
alg_grower_finish (AlgGrower *grower)
{
  if (can_go_on (grower, grower->walk.at.state))
    split_doubles (grower, 0);
}
