#include "cli/revisions.h"

#include <glib/gi18n.h>

#include "cli/cli.h"
#include "formats/folder.h"

static gboolean
is_folder (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_DIR);
}

/* One side of a comparison may have nothing: all levels are then added, or removed. */
static gboolean
is_empty_side (char **paths)
{
  g_autoptr (GPtrArray) files = alg_folder_list (paths[0], NULL);

  return paths[1] == NULL &&
         (g_str_equal (paths[0], "/dev/null") || (files != NULL && files->len == 0));
}

static AlgCliLevels *
load_side (char **paths, gboolean may_be_empty)
{
  gboolean is_empty = paths[0] == NULL || (may_be_empty && is_empty_side (paths));

  return alg_cli_levels_load (is_empty ? (char *[]){ NULL } : paths, FALSE);
}

static gboolean
has_folder (char **paths)
{
  while (*paths != NULL && !is_folder (*paths))
    paths++;
  return *paths != NULL;
}

static GArray *
pair (const GArray *before, const GArray *after, const char *old_path, char **new_paths)
{
  GArray *revisions = alg_revisions_pair (before, after);

  if (after->len == 0 || has_folder (new_paths))
    return revisions;

  /* A level that is merely not among the named files has not been removed. */
  g_array_set_size (revisions, after->len);
  if (before->len == 1 && after->len == 1 && !is_folder (old_path))
    g_array_index (revisions, AlgRevision, 0).before = &g_array_index (before, AlgFacts, 0);
  return revisions;
}

AlgCliRevisions *
alg_cli_revisions_load (const char *old_path, char **new_paths)
{
  g_autoptr (AlgCliLevels) before = NULL;
  g_autoptr (AlgCliLevels) after = NULL;
  AlgCliRevisions *inputs;

  if (g_strcmp0 (old_path, "-") == 0 && g_strv_contains ((const char *const *) new_paths, "-")) {
    alg_cli_fail (NULL, _ ("Standard input can be only one of the two versions"));
    return NULL;
  }
  before = load_side ((char *[]){ (char *) old_path, NULL }, TRUE);
  if (!before->usable)
    return NULL;
  after = load_side (new_paths, before->facts->len > 0);
  if (!after->usable)
    return NULL;

  inputs = g_new (AlgCliRevisions, 1);
  inputs->revisions = pair (before->facts, after->facts, old_path, new_paths);
  inputs->before = g_steal_pointer (&before);
  inputs->after = g_steal_pointer (&after);
  return inputs;
}

void
alg_cli_revisions_free (AlgCliRevisions *inputs)
{
  g_array_unref (inputs->revisions);
  alg_cli_levels_free (inputs->before);
  alg_cli_levels_free (inputs->after);
  g_free (inputs);
}

gboolean
alg_cli_check_readable (const AlgCliLevels *levels)
{
  gboolean readable = TRUE;

  for (guint i = 0; i < levels->facts->len; i++) {
    const AlgFacts *facts = &g_array_index (levels->facts, AlgFacts, i);

    if (facts->level == NULL) {
      alg_cli_fail (facts->path, "%s", facts->error->message);
      readable = FALSE;
    }
  }
  return readable;
}
