#include "cli/revisions.h"

#include <glib/gi18n.h>

#include "cli/cli.h"
#include "formats/folder.h"

static void
add_dossier (const char *path, AlgLevel *level, const GError *error, gpointer dossiers)
{
  g_ptr_array_add (dossiers, alg_dossier_new (path, level, error));
}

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

static gboolean
load_side (char **paths, gboolean may_be_empty, GPtrArray *dossiers)
{
  return (may_be_empty && is_empty_side (paths)) ||
         alg_cli_for_each_level (paths, add_dossier, dossiers);
}

static gboolean
has_folder (char **paths)
{
  while (*paths != NULL && !is_folder (*paths))
    paths++;
  return *paths != NULL;
}

static GArray *
pair (const AlgCliRevisions *inputs, const char *old_path, char **new_paths)
{
  GArray *revisions = alg_dossiers_pair (inputs->before, inputs->after);

  if (inputs->after->len == 0 || has_folder (new_paths))
    return revisions;

  /* A level that is merely not among the named files has not been removed. */
  g_array_set_size (revisions, inputs->after->len);
  if (inputs->before->len == 1 && inputs->after->len == 1 && !is_folder (old_path))
    g_array_index (revisions, AlgRevision, 0).before = inputs->before->pdata[0];
  return revisions;
}

AlgCliRevisions *
alg_cli_revisions_load (const char *old_path, char **new_paths)
{
  g_autoptr (GPtrArray) before = g_ptr_array_new_with_free_func ((GDestroyNotify) alg_dossier_free);
  g_autoptr (GPtrArray) after = g_ptr_array_new_with_free_func ((GDestroyNotify) alg_dossier_free);
  AlgCliRevisions *inputs;

  if (g_strcmp0 (old_path, "-") == 0 && g_strv_contains ((const char *const *) new_paths, "-")) {
    alg_cli_fail (NULL, _ ("Standard input can be only one of the two versions"));
    return NULL;
  }
  if ((old_path != NULL && !load_side ((char *[]){ (char *) old_path, NULL }, TRUE, before)) ||
      !load_side (new_paths, before->len > 0, after))
    return NULL;

  inputs = g_new (AlgCliRevisions, 1);
  inputs->before = g_steal_pointer (&before);
  inputs->after = g_steal_pointer (&after);
  inputs->revisions = pair (inputs, old_path, new_paths);
  return inputs;
}

void
alg_cli_revisions_free (AlgCliRevisions *inputs)
{
  g_array_unref (inputs->revisions);
  g_ptr_array_unref (inputs->before);
  g_ptr_array_unref (inputs->after);
  g_free (inputs);
}

gboolean
alg_cli_check_readable (const GPtrArray *dossiers)
{
  gboolean readable = TRUE;

  for (guint i = 0; i < dossiers->len; i++) {
    const AlgDossier *dossier = dossiers->pdata[i];

    if (dossier->level == NULL) {
      alg_cli_fail (dossier->path, "%s", ((AlgFinding *) dossier->findings->pdata[0])->message);
      readable = FALSE;
    }
  }
  return readable;
}
