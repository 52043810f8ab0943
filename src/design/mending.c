#include "design/mending.h"

#include <glib/gi18n.h>

#include "core/count.h"

AlgMending *
alg_mending_new (AlgGoal goal)
{
  AlgMending *mending = g_atomic_rc_box_new0 (AlgMending);

  mending->goal = goal;
  mending->mends = g_ptr_array_new_with_free_func ((GDestroyNotify) alg_proven_mend_unref);
  return mending;
}

AlgMending *
alg_mending_copy (const AlgMending *mending)
{
  AlgMending *copy = g_atomic_rc_box_dup (sizeof *mending, (AlgMending *) mending);

  copy->mends =
      g_ptr_array_copy (mending->mends, (GCopyFunc) (GCallback) alg_proven_mend_ref, NULL);
  if (copy->shadow != NULL)
    alg_program_ref (copy->shadow);
  return copy;
}

AlgMending *
alg_mending_ref (AlgMending *mending)
{
  return g_atomic_rc_box_acquire (mending);
}

static void
clear_mending (gpointer data)
{
  AlgMending *mending = data;

  g_ptr_array_unref (mending->mends);
  g_clear_pointer (&mending->shadow, alg_program_unref);
}

void
alg_mending_unref (AlgMending *mending)
{
  g_atomic_rc_box_release_full (mending, clear_mending);
}

AlgProvenMend *
alg_mending_find (const AlgMending *mending, AlgMendKind kind)
{
  for (guint i = 0; i < mending->mends->len; i++)
    if (((AlgProvenMend *) mending->mends->pdata[i])->kind == kind)
      return mending->mends->pdata[i];
  return NULL;
}

static char *
describe_extent (const AlgMending *mending, AlgMendKind kind)
{
  guint n = mending->kinds[kind].none_up_to;

  if (kind == ALG_MEND_PALETTE)
    return g_strdup_printf (ngettext ("Taking %u block off the palette does not help",
                                      "Taking up to %u blocks off the palette does not help", n),
                            n);
  if (kind == ALG_MEND_STARTER)
    return g_strdup_printf (
        ngettext ("Pinning %u block does not help", "Pinning up to %u blocks does not help", n), n);
  if (kind == ALG_MEND_MIXED)
    return g_strdup_printf (
        ngettext ("No mix of %u edit helps", "No mix of up to %u edits helps", n), n);
  if (mending->goal == ALG_GOAL_TRAP)
    return g_strdup_printf (
        ngettext ("No change of %u cell helps", "No change of up to %u cells helps", n), n);
  return g_strdup_printf (
      ngettext ("No change of %u cell, or of the mouse or the cheese, helps",
                "No change of up to %u cells, the mouse and the cheese among them, helps", n),
      n);
}

static const char *
describe_cause (const AlgMending *mending, AlgMendKind kind)
{
  /* Translators: these follow “No change of up to 3 cells helps:” and the like. */
  if (mending->kinds[kind].lack == ALG_LACK_SPOILT)
    return _ ("whatever reaches the goal brings a new warning");
  if (mending->goal == ALG_GOAL_TRAP)
    return _ ("no simulated player would take another way to the cheese and leave the solution "
              "standing");
  if (kind == ALG_MEND_PALETTE)
    return _ ("a rival needs no other blocks than the solution does");
  if (kind == ALG_MEND_STARTER)
    return _ ("a rival begins just as the solution does");
  return _ ("wherever the solution still wins, a rival does too");
}

char *
alg_mending_explain (const AlgMending *mending, AlgMendKind kind)
{
  AlgLack lack = mending->kinds[kind].lack;
  g_autofree char *extent = NULL;

  if (lack == ALG_LACK_NOT_SEARCHED || alg_mending_find (mending, kind) != NULL)
    return NULL;
  if (kind == ALG_MEND_SOLUTION)
    return g_strdup (_ ("Adopting the best program would bring a new error or warning"));
  if (lack == ALG_LACK_SHADOWED)
    return g_strdup (_ ("No change of the map helps, however large: a rival is your own program "
                        "written more cheaply"));
  if (lack == ALG_LACK_TOO_LARGE)
    return g_strdup (_ ("The solution is too large, or runs too long, for a search of maps"));
  if (lack == ALG_LACK_NOTHING_TO_CHANGE && kind == ALG_MEND_PALETTE)
    return g_strdup (_ ("The palette has no block to spare"));
  if (lack == ALG_LACK_NOTHING_TO_CHANGE && kind == ALG_MEND_STARTER)
    return g_strdup (_ ("No further block can be pinned, since two are left to the player"));
  if (lack == ALG_LACK_NOTHING_TO_CHANGE)
    return NULL;
  extent = describe_extent (mending, kind);
  return g_strdup_printf ("%s: %s", extent, describe_cause (mending, kind));
}

char *
alg_mending_summarize (const AlgMending *mending)
{
  guint n = mending->mends->len;

  if (mending->is_met)
    return alg_goal_describe_met (mending->goal);
  if (n > 0)
    return g_strdup_printf (ngettext ("%u proven mend", "%u proven mends", n), n);
  if (mending->lacks_solution && alg_goal_get_block (mending->goal) != ALG_ACTION_START)
    return g_strdup_printf (_ ("There is no solution with “%s” that a player could build"),
                            alg_action_label (alg_goal_get_block (mending->goal)));
  if (mending->lacks_solution)
    return g_strdup (_ ("There is no solution that a player could build"));
  return g_strdup (_ ("No mend was found"));
}

char *
alg_mending_describe_progress (const AlgMending *mending)
{
  g_autofree char *maps = alg_count_format_maps_tried (mending->n_tried);

  if (mending->n_edits == 0)
    return g_strdup (_ ("Judging the level as it is…"));
  /* Translators: %s is such as “1,024 maps tried”. */
  return g_strdup_printf (ngettext ("Trying changes of %u edit… %s",
                                    "Trying changes of %u edits… %s", mending->n_edits),
                          mending->n_edits, maps);
}
