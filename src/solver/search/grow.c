/* A depth-first search over the choices that a walk stops at. A run that is lost loses for all the
 * programs that the sketch stands for. */

#include "solver/search/grow-private.h"

void
alg_grower_walk_on (AlgGrower *grower, const AlgMilestone *at)
{
  if (grower->walk.limit < 0)
    return;
  if (grower->defer != NULL && grower->fuel == 0) {
    grower->defer (grower);
    return;
  }
  grower->fuel--;
  if (gets_through (grower, alg_walk_on (&grower->walk, at)))
    alg_grower_finish (grower);
  grower->fuel++;
}

static inline void
narrow_counts (AlgNode *node, guint first, guint last, guint step)
{
  node->counts =
      (AlgCounts){ first, first + step > last ? first : last - (last - first) % step, step };
}

static void
try_exit (AlgGrower *grower, const AlgExits *exits, guint first, guint last, guint step)
{
  AlgMilestone after = alg_exits_take (exits, first);
  AlgNode *node = exits->trail->loop;

  narrow_counts (node, first, last, step);
  /* The one count that a rule is about. */
  if (node->counts.last == 2)
    recount_and_proceed (grower, node, &after);
  else
    alg_grower_walk_on (grower, &after);
}

static void
choose_count (AlgGrower *grower, AlgExits exits, const AlgMilestone *at)
{
  AlgNode *node = exits.trail->loop;
  AlgCounts counts = node->counts;
  guint count = counts.first, stride = counts.step;

  for (; count < exits.distinct && count <= counts.last; count += counts.step)
    try_exit (grower, &exits, count, count, 1);

  if (exits.period != 0) {
    while (stride % exits.period != 0)
      stride += counts.step;
    for (guint end = count + stride; count < end && count <= counts.last; count += counts.step)
      try_exit (grower, &exits, count, counts.last, stride);
  } else if (exits.open && count <= counts.last) {
    narrow_counts (node, count, counts.last, counts.step);
    alg_grower_walk_on (grower, at);
  }
  node->counts = counts;
}

void
alg_grower_choose (AlgGrower *grower, AlgWalkOutcome choice)
{
  AlgWalk *walk = &grower->walk;
  AlgMilestone at = walk->at;
  guint n_kept = walk->n_kept;

  if (choice != ALG_WALK_COUNT && is_too_dear (grower, &at))
    return;
  if (at.trail != NULL)
    walk->n_kept = MAX (n_kept, at.trail->index + 1);
  if (choice == ALG_WALK_HOLE)
    alg_grower_fill_hole (grower, at.link, &at);
  else if (choice == ALG_WALK_HIDDEN)
    alg_grower_choose_hidden (grower, &at);
  else if (choice == ALG_WALK_PATTERN)
    alg_grower_choose_body (grower, &grower->sketch.nodes[at.link->node], &at);
  else
    choose_count (grower, walk->exits, &at);
  walk->n_kept = n_kept;
}

void
alg_grower_run (AlgGrower *grower, const AlgPrefixEnd *from, const AlgSketch *sketch)
{
  AlgMilestone start;

  grower->from = *from;
  grower->walk.sketch = &grower->sketch;
  start = get_start (grower);
  if (sketch != NULL) {
    memcpy (&grower->sketch, sketch, alg_sketch_get_size (sketch));
    take_root (grower);
    alg_grower_walk_on (grower, &start);
  } else {
    memcpy (
        &grower->sketch,
        &(AlgSketch){ from->spare, .top = { .kind = ALG_LINK_OUT, .given = (gint16) from->given } },
        G_STRUCT_OFFSET (AlgSketch, nodes));
    alg_grower_fill_hole (grower, start.link, &start);
  }
}
