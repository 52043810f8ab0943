#include "diff/diff-verdicts.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* A lake of lava should not bury the other changes. */
#define MAX_LISTED_TRAPS 6

void
alg_diff_add_optima (AlgDiff *diff, const AlgOptimum *before, const AlgOptimum *after)
{
  g_autofree char *old = alg_optimum_summarize (before);
  g_autofree char *new = alg_optimum_summarize (after);

  if (before->verdict != after->verdict)
    alg_diff_add (diff, ALG_CHANGE_OPTIMUM, alg_verdict_names[before->verdict],
                  alg_verdict_names[after->verdict], _ ("Verdict: “%s” → “%s”"), old, new);
}

static int
compare_cell_to_trap (const void *cell, const void *trap)
{
  AlgPoint a = *(const AlgPoint *) cell, b = ((const AlgTrap *) trap)->cell;

  return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static const AlgTrap *
find_trap (const AlgReview *review, AlgPoint cell)
{
  if (review->traps->len == 0)
    return NULL;
  return bsearch (&cell, review->traps->data, review->traps->len, sizeof (AlgTrap),
                  compare_cell_to_trap);
}

static void
judge_moved_trap (AlgChange *change, const AlgTrap *before, const AlgTrap *after)
{
  g_autofree char *move = change->message;

  /* Translators: a sentence on a moved trap, then its old and its new verdict. */
  change->message =
      g_strdup_printf (_ ("%s (%s → %s)"), move, alg_trap_verdict_label (before->verdict),
                       alg_trap_verdict_label (after->verdict));
  change->before = g_strdup (alg_trap_verdict_names[before->verdict]);
  change->after = g_strdup (alg_trap_verdict_names[after->verdict]);
}

static void
add_trap_verdict (AlgDiff *diff, const AlgTrap *before, const AlgTrap *after)
{
  alg_diff_add (diff, ALG_CHANGE_TRAP_VERDICT,
                before != NULL ? alg_trap_verdict_names[before->verdict] : NULL,
                alg_trap_verdict_names[after->verdict], _ ("Trap at column %d, row %d: %s → %s"),
                after->cell.x, after->cell.y,
                before != NULL ? alg_trap_verdict_label (before->verdict) : _ ("none"),
                alg_trap_verdict_label (after->verdict))
      ->cell = after->cell;
}

static void
compare_traps (AlgDiff *diff, const AlgReview *before, const AlgReview *after)
{
  AlgChange *move = alg_diff_find (diff, ALG_CHANGE_TRAP_MOVED);
  guint count = 0;

  for (guint i = 0; i < after->traps->len; i++) {
    const AlgTrap *new = &g_array_index (after->traps, AlgTrap, i);
    gboolean has_moved = move != NULL && alg_point_equal (move->cell, new->cell);
    const AlgTrap *old =
        find_trap (before, has_moved ? move->old_cell : alg_diff_to_old_cell (diff, new->cell));

    if (has_moved && old != NULL)
      judge_moved_trap (move, old, new);
    else if ((old == NULL || old->verdict != new->verdict) && ++count <= MAX_LISTED_TRAPS)
      add_trap_verdict (diff, old, new);
  }

  if (count > MAX_LISTED_TRAPS)
    alg_diff_add (diff, ALG_CHANGE_TRAP_VERDICT, NULL, NULL,
                  ngettext ("%u more trap has a new verdict", "%u more traps have a new verdict",
                            count - MAX_LISTED_TRAPS),
                  count - MAX_LISTED_TRAPS);
}

static const AlgConcept *
find_concept (const AlgReview *review, AlgAction action)
{
  for (guint i = 0; i < review->concepts->len; i++)
    if (g_array_index (review->concepts, AlgConcept, i).action == action)
      return &g_array_index (review->concepts, AlgConcept, i);
  return NULL;
}

static const char *
get_concept_name (const AlgConcept *taught)
{
  return taught != NULL ? alg_concept_verdict_names[taught->verdict] : NULL;
}

static const char *
get_concept_label (const AlgConcept *taught)
{
  return taught != NULL ? alg_concept_verdict_label (taught->verdict) : _ ("Not used");
}

void
alg_diff_add_reviews (AlgDiff *diff, const AlgReview *before, const AlgReview *after)
{
  compare_traps (diff, before, after);

  for (AlgAction action = ALG_ACTION_FOR; action < ALG_N_ACTIONS; action++) {
    const AlgConcept *old = find_concept (before, action), *new = find_concept (after, action);

    if (g_strcmp0 (get_concept_name (old), get_concept_name (new)) != 0)
      alg_diff_add (diff, ALG_CHANGE_CONCEPT, get_concept_name (old), get_concept_name (new),
                    _ ("The “%s” block: %s → %s"), alg_action_label (action),
                    get_concept_label (old), get_concept_label (new));
  }
}
