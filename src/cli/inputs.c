#include <glib/gi18n.h>

#include "cli/cli.h"
#include "formats/folder.h"

#define BATCH_SIZE 64

AlgLevel *
alg_cli_load (const char *path)
{
  g_autoptr (GError) error = NULL;
  AlgLevel *level = alg_level_load (path, &error);

  if (level == NULL)
    alg_cli_fail (path, "%s", error->message);
  return level;
}

gboolean
alg_cli_check_mouse (const char *path, const AlgLevel *level)
{
  return alg_map_contains (level->board.map, alg_pose_cell (level->board.mouse)) ||
         alg_cli_refuse (path, _ ("The mouse is outside the map"));
}

typedef struct {
  AlgInputFunc func;
  gpointer data;
  GHashTable *seen;
} Inputs;

typedef struct {
  const char *path;
  AlgLevel *level;
  GError *error;
} Input;

static void
load_input (gpointer data, gpointer unused)
{
  Input *input = data;

  input->level = alg_level_load (input->path, &input->error);
}

/* Takes over what @input has loaded. Returns FALSE if the file was passed over. */
static gboolean
visit_input (Inputs *inputs, Input *input, gboolean in_folder)
{
  g_autoptr (GError) error = input->error;
  g_autoptr (AlgLevel) level = input->level;

  if (in_folder && alg_folder_passes_over (input->path, error))
    return FALSE;
  if (g_hash_table_add (inputs->seen, g_canonicalize_filename (input->path, NULL)))
    inputs->func (input->path, level, error, inputs->data);
  return TRUE;
}

/* Parsing is most of a check, so a few files at a time are read on all cores. */
static gboolean
visit_batch (Inputs *inputs, char **paths, guint count)
{
  GThreadPool *pool =
      g_thread_pool_new (load_input, NULL, (int) g_get_num_processors (), FALSE, NULL);
  Input batch[BATCH_SIZE];
  gboolean any = FALSE;

  for (guint i = 0; i < count; i++) {
    batch[i] = (Input){ paths[i] };
    g_thread_pool_push (pool, &batch[i], NULL);
  }
  g_thread_pool_free (pool, FALSE, TRUE);
  for (guint i = 0; i < count; i++)
    any |= visit_input (inputs, &batch[i], TRUE);
  return any;
}

static gboolean
visit_folder (Inputs *inputs, const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) paths = alg_folder_list (folder, &error);
  gboolean any = FALSE;

  for (guint i = 0; paths != NULL && i < paths->len; i += BATCH_SIZE)
    any |= visit_batch (inputs, (char **) paths->pdata + i, MIN (paths->len - i, BATCH_SIZE));
  if (!any)
    alg_cli_fail (folder, "%s", error != NULL ? error->message : _ ("The folder has no levels"));
  return any;
}

gboolean
alg_cli_for_each_level (char **paths, AlgInputFunc func, gpointer data)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Inputs inputs = { func, data, seen };
  gboolean usable = TRUE;

  for (; *paths != NULL; paths++) {
    gboolean is_stdin = g_str_equal (*paths, "-");

    if (!is_stdin && g_file_test (*paths, G_FILE_TEST_IS_DIR)) {
      usable &= visit_folder (&inputs, *paths);
    } else if (is_stdin || g_file_test (*paths, G_FILE_TEST_EXISTS)) {
      Input input = { *paths };

      load_input (&input, NULL);
      visit_input (&inputs, &input, FALSE);
    } else {
      alg_cli_fail (*paths, _ ("There is no such file or folder"));
      usable = FALSE;
    }
  }
  return usable;
}
