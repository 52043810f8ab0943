#include "cli/levels.h"

#include "cli/cli.h"

/* Of the files whose levels stay in memory: some 40,000 ordinary ones. */
#define SPARING_BYTES ((gsize) 64 << 20)

typedef struct {
  AlgCliLevels *levels;
  gsize bytes_left;
  GHashTable *folders; /* Its name → Folder */
  GPtrArray *homes;    /* Beside the facts: each one's Folder, or NULL for standard input. */
} Loading;

typedef struct {
  char *path;
  GPtrArray *files; /* AlgPackFile */
  AlgPack *pack;
} Folder;

static void
folder_free (gpointer data)
{
  Folder *folder = data;

  g_free (folder->path);
  g_ptr_array_unref (folder->files);
  g_free (folder);
}

static Folder *
find_folder (Loading *loading, const char *path)
{
  g_autofree char *as_named = g_path_get_dirname (path);
  g_autofree char *name = g_canonicalize_filename (as_named, NULL);
  Folder *folder = g_hash_table_lookup (loading->folders, name);

  if (folder == NULL) {
    folder = g_new (Folder, 1);
    *folder = (Folder){ g_steal_pointer (&as_named),
                        g_ptr_array_new_with_free_func ((GDestroyNotify) alg_pack_file_unref) };
    g_hash_table_insert (loading->folders, g_steal_pointer (&name), folder);
  }
  return folder;
}

static void
add_level (const char *path, AlgLevel *level, const GError *error, gpointer data)
{
  Loading *loading = data;
  Folder *folder = g_str_equal (path, "-") ? NULL : find_folder (loading, path);
  AlgFacts facts = { g_strdup (path), .error = error != NULL ? g_error_copy (error) : NULL };
  gsize size = level != NULL ? g_bytes_get_size (level->source) : 0;

  /* Standard input and pipes can be read only once. */
  if (level != NULL && (size <= loading->bytes_left || folder == NULL ||
                        !g_file_test (path, G_FILE_TEST_IS_REGULAR))) {
    facts.level = alg_level_ref (level);
    loading->bytes_left -= MIN (size, loading->bytes_left);
  }
  if (folder != NULL)
    g_ptr_array_add (folder->files, alg_pack_file_new_summary (path, level, error));
  g_array_append_val (loading->levels->facts, facts);
  g_ptr_array_add (loading->homes, folder);
}

static void
clear_facts (gpointer data)
{
  AlgFacts *facts = data;

  g_free ((char *) facts->path);
  g_clear_pointer (&facts->level, alg_level_unref);
  g_clear_error ((GError **) &facts->error);
}

AlgCliLevels *
alg_cli_levels_load (char **paths, gboolean sparing)
{
  AlgCliLevels *levels = g_new (AlgCliLevels, 1);
  g_autoptr (GHashTable) folders =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, folder_free);
  g_autoptr (GPtrArray) homes = g_ptr_array_new ();
  Loading loading = { levels, sparing ? SPARING_BYTES : G_MAXSIZE, folders, homes };

  levels->facts = g_array_new (FALSE, FALSE, sizeof (AlgFacts));
  g_array_set_clear_func (levels->facts, clear_facts);
  levels->packs = g_ptr_array_new_with_free_func ((GDestroyNotify) alg_pack_unref);
  levels->usable = alg_cli_for_each_level (paths, add_level, &loading);

  for (guint i = 0; i < homes->len; i++) {
    Folder *folder = homes->pdata[i];

    if (folder == NULL)
      continue;
    if (folder->pack == NULL) {
      folder->pack = alg_pack_new_from_files (folder->path, folder->files);
      g_ptr_array_add (levels->packs, folder->pack);
    }
    g_array_index (levels->facts, AlgFacts, i).pack = folder->pack;
  }
  return levels;
}

void
alg_cli_levels_free (AlgCliLevels *levels)
{
  g_array_unref (levels->facts);
  g_ptr_array_unref (levels->packs);
  g_free (levels);
}

void
alg_cli_levels_visit (const AlgCliLevels *levels, AlgFactsFunc func, gpointer data)
{
  for (guint i = 0; i < levels->facts->len; i++) {
    AlgFacts facts = g_array_index (levels->facts, AlgFacts, i);
    g_autoptr (AlgLevel) read_again = NULL;
    g_autoptr (GError) error = NULL;

    if (facts.level == NULL && facts.error == NULL) {
      read_again = alg_level_load (facts.path, &error);
      facts.level = read_again;
      facts.error = error;
    }
    func (&facts, data);
  }
}

GPtrArray *
alg_cli_levels_assess_indexes (const AlgCliLevels *levels)
{
  GPtrArray *assessments = g_ptr_array_new_with_free_func ((GDestroyNotify) alg_assessment_unref);

  for (guint i = 0; i < levels->packs->len; i++) {
    AlgAssessment *assessment = alg_assess_index (levels->packs->pdata[i]);

    if (assessment != NULL)
      g_ptr_array_add (assessments, assessment);
  }
  return assessments;
}
