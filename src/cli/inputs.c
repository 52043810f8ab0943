#include "config.h"

#include <glib/gi18n.h>

#include "cli/cli.h"
#include "formats/folder.h"

#define BATCH_SIZE 64

gboolean
alg_cli_parse (GOptionContext *context, const GOptionEntry *options, char ***arguments, guint min,
               guint max)
{
  g_auto (GStrv) operands = NULL;
  g_autoptr (GError) error = NULL;
  const GOptionEntry rest[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands },
    { NULL },
  };
  guint count;

  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, rest, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, &error))
    return alg_cli_refuse (NULL, "%s", error->message);

  count = operands != NULL ? g_strv_length (operands) : 0;
  if (count < min || count > max)
    return alg_cli_refuse (NULL, "%s",
                           count < min ? _ ("An input is missing; see --help")
                                       : _ ("There are too many inputs; see --help"));
  g_strfreev (*arguments);
  *arguments = g_steal_pointer (&operands);
  return TRUE;
}

gboolean
alg_cli_check_level_output (const char *output, char **inputs)
{
  if (output == NULL || g_str_equal (output, "-"))
    return alg_cli_refuse (NULL, _ ("Name the file to write with -o"));
  for (; *inputs != NULL; inputs++) {
    if (alg_file_is_same (output, g_str_equal (*inputs, "-") ? "/dev/stdin" : *inputs))
      return alg_cli_refuse (output, _ ("The file is an input, so it will not be overwritten"));
  }
  return TRUE;
}

gboolean
alg_cli_check_output (const char *output, char **inputs)
{
  g_autoptr (GError) error = NULL;

  if (!alg_cli_check_level_output (output, inputs))
    return FALSE;
  if (!alg_file_check_not_level (output, &error))
    return alg_cli_refuse (output, "%s", error->message);
  return TRUE;
}

AlgLevel *
alg_cli_load (const char *path)
{
  g_autoptr (GError) error = NULL;
  AlgLevel *level = alg_level_load (path, &error);

  if (level == NULL)
    alg_cli_fail (path, "%s", error->message);
  return level;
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
