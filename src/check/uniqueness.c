#include "check/uniqueness.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/folder.h"

typedef struct {
  const AlgIdentity *first;
  gboolean reported;
} Holder;

static void
report (const AlgIdentity *level, const AlgIdentity *twin, AlgRule rule, AlgSeverity severity)
{
  g_autofree char *name = g_filename_display_basename (twin->path);

  if (rule == ALG_RULE_DUPLICATE_ID)
    alg_findings_add (level->findings, rule, severity, "/id", _ ("“%s” has the same id"), name);
  else
    alg_findings_add (level->findings, rule, severity, "/slug", _ ("“%s” has the same slug"), name);
}

/* Takes over @key. Returns whether it was new. */
static gboolean
claim (GHashTable *holders, char *key, const AlgIdentity *level, AlgRule rule, AlgSeverity severity)
{
  Holder *holder = g_hash_table_lookup (holders, key);

  if (holder == NULL)
    return g_hash_table_insert (holders, key, g_memdup2 (&(Holder){ level }, sizeof (Holder)));

  report (level, holder->first, rule, severity);
  if (!holder->reported)
    report (holder->first, level, rule, severity);
  holder->reported = TRUE;
  g_free (key);
  return FALSE;
}

static void
check_rule (const AlgIdentity *levels, guint n_levels, AlgRule rule)
{
  g_autoptr (GHashTable) spellings =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < n_levels; i++) {
    const char *name = rule == ALG_RULE_DUPLICATE_ID ? levels[i].id : levels[i].slug;

    /* The game compares spellings. Names that differ only in case or in leading zeros pass there,
     * but are surely a mistake. */
    if (name != NULL && claim (spellings, g_strdup (name), &levels[i], rule, ALG_SEVERITY_ERROR))
      claim (values, g_ascii_strdown (name + strspn (name, "0"), -1), &levels[i], rule,
             ALG_SEVERITY_WARNING);
  }
}

void
alg_check_uniqueness (const AlgIdentity *levels, guint n_levels)
{
  check_rule (levels, n_levels, ALG_RULE_DUPLICATE_ID);
  check_rule (levels, n_levels, ALG_RULE_DUPLICATE_SLUG);
}

void
alg_check_uniqueness_by_folder (const GArray *levels)
{
  g_autoptr (GHashTable) folders =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  GHashTableIter iter;
  GArray *folder;

  for (guint i = 0; i < levels->len; i++) {
    const AlgIdentity *level = &g_array_index (levels, AlgIdentity, i);
    g_autofree char *relative = g_path_get_dirname (level->path);
    g_autofree char *name = g_canonicalize_filename (relative, NULL);

    if ((folder = g_hash_table_lookup (folders, name)) == NULL) {
      folder = g_array_new (FALSE, FALSE, sizeof (AlgIdentity));
      g_hash_table_insert (folders, g_steal_pointer (&name), folder);
    }
    g_array_append_vals (folder, level, 1);
  }

  g_hash_table_iter_init (&iter, folders);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &folder))
    alg_check_uniqueness ((AlgIdentity *) folder->data, folder->len);
}

void
alg_check_uniqueness_in_folder (const AlgLevel *level, const char *path, GPtrArray *findings)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GPtrArray) paths = alg_folder_list (folder, NULL);
  g_autoptr (GPtrArray) theirs = alg_findings_new ();

  for (guint i = 0; paths != NULL && i < paths->len; i++) {
    g_autoptr (AlgLevel) other =
        alg_file_is_same (path, paths->pdata[i]) ? NULL : alg_level_load (paths->pdata[i], NULL);

    if (other != NULL)
      alg_check_uniqueness ((AlgIdentity[]){ { path, level->id, level->slug, findings },
                                             { paths->pdata[i], other->id, other->slug, theirs } },
                            2);
  }
}
