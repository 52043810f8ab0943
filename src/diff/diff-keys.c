#include "diff/diff-keys.h"

#include <glib/gi18n.h>

/* These are kept as text in case they are of no use, and have changes of their own. */
static gboolean
is_compared_elsewhere (const AlgLevel *level, const AlgMember *member)
{
  if (g_str_equal (member->key, "author"))
    return level->author != NULL || member->text[0] == '"';
  return g_str_equal (member->key, "optimalActionCount") ||
         g_str_equal (member->key, "optimalIterations");
}

/* @level is given with the members of its root. */
static void
collect_members (GPtrArray *entries, const char *owner, guint number, const AlgMembers *members,
                 const AlgLevel *level)
{
  for (guint i = 0; members != NULL && i < members->length; i++) {
    const AlgMember *member = &members->items[i];

    if (member->text != NULL && !member->is_spelling &&
        (level == NULL || !is_compared_elsewhere (level, member)))
      g_ptr_array_add (entries,
                       g_strdup_printf ("%s %u %s\n%s", owner, number, member->key, member->text));
  }
}

/* In a program that was edited, blocks take their keys with them to other places. */
static void
collect_program (GPtrArray *entries, const char *owner, const AlgProgram *program,
                 const AlgProgram *other)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (program);
  guint step = alg_program_equal (program, other), number = 0;

  for (guint i = 0; i < blocks->len; i++) {
    const AlgBlock *block = blocks->pdata[i];

    collect_members (entries, owner, number += step, block->members, NULL);
    for (guint body = 0; body < block->n_bodies; body++)
      collect_members (entries, owner, number += step, block->bodies[body].members, NULL);
  }
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(char *const *) a, *(char *const *) b);
}

/* One text that is equal for levels that carry the same, in whatever order. */
static char *
summarize_other_keys (const AlgLevel *level, const AlgLevel *other)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < ALG_N_OBJECTS; i++)
    collect_members (entries, "level", i, level->members[i], i == ALG_OBJECT_ROOT ? level : NULL);
  collect_program (entries, "starter", level->starter, other->starter);
  collect_program (entries, "solution", level->solution, other->solution);
  g_ptr_array_sort (entries, compare_entries);
  g_ptr_array_add (entries, NULL);
  return g_strjoinv ("\n", (char **) entries->pdata);
}

void
alg_diff_add_other_keys (AlgDiff *diff)
{
  g_autofree char *before = summarize_other_keys (diff->before, diff->after);
  g_autofree char *after = summarize_other_keys (diff->after, diff->before);

  if (!g_str_equal (before, after))
    alg_diff_add (diff, ALG_CHANGE_OTHER_KEYS, NULL, NULL,
                  _ ("Keys that the studio does not use changed"));
}

static void
add_faults_of (AlgDiff *diff, const GArray *faults, const GArray *others, gboolean mended)
{
  g_autoptr (GHashTable) shared = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; others != NULL && i < others->len; i++)
    g_hash_table_add (shared, g_array_index (others, AlgFault, i).pointer);

  for (guint i = 0; faults != NULL && i < faults->len; i++) {
    const AlgFault *fault = &g_array_index (faults, AlgFault, i);
    g_autofree char *text = NULL;

    if (g_hash_table_contains (shared, fault->pointer))
      continue;
    text = fault->pointer[0] != '\0' ? g_strdup_printf ("%s (%s)", fault->message, fault->pointer)
                                     : g_strdup (fault->message);
    alg_diff_add (diff, ALG_CHANGE_FAULT, mended ? fault->pointer : NULL,
                  mended ? NULL : fault->pointer,
                  /* Translators: %s says what is wrong with a file. */
                  mended ? _ ("Mended: %s") : _ ("New fault: %s"), text);
  }
}

void
alg_diff_add_faults (AlgDiff *diff)
{
  add_faults_of (diff, diff->before->faults, diff->after->faults, TRUE);
  add_faults_of (diff, diff->after->faults, diff->before->faults, FALSE);
}
