#include <glib/gi18n.h>

#include "check/gate.h"
#include "cli/cli.h"
#include "formats/share-link.h"
#include "pack/pack.h"

static AlgLevel *
decode_standard_input (GError **error)
{
  g_autoptr (GBytes) bytes = alg_file_load ("-", error);
  g_autofree char *link = NULL;

  if (bytes == NULL)
    return NULL;
  link = g_bytes_get_size (bytes) > 0
             ? g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes))
             : g_strdup ("");
  return alg_link_decode (link, error);
}

/* A link need not win, so say what the game would still refuse. */
static void
print_faults (const AlgLevel *level, const char *path)
{
  g_autoptr (GPtrArray) findings = alg_findings_new ();
  AlgResult result = alg_run_measure (&level->board, level->solution);

  alg_gate_check (level, &result, findings);
  for (guint i = 0; i < findings->len; i++)
    alg_cli_note (path, ((AlgFinding *) findings->pdata[i])->message);
}

static AlgExit
save_in_folder (AlgLevel *level, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgPack) pack = alg_pack_read (folder, NULL, NULL, &error);
  g_autoptr (GBytes) saved = NULL;

  if (pack != NULL) {
    g_autofree char *slug = alg_pack_choose_slug (pack, name);

    alg_level_set_slug (level, slug);
    saved = alg_level_save (level, path, &error);
  }
  if (saved == NULL)
    return alg_cli_fail (path, _ ("Could not save: %s"), error->message);
  print_faults (level, path);
  return ALG_EXIT_OK;
}

AlgExit
alg_cli_import (GOptionContext *context, char ***arguments)
{
  g_autofree char *output = NULL;
  gboolean force = FALSE;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The level file to write"),
      N_ ("FILE") },
    { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Replace the file if it exists") },
    { NULL },
  };
  g_autoptr (AlgLevel) level = NULL;
  g_autoptr (GError) error = NULL;

  if (!alg_cli_parse (context, options, arguments, 1, 1) ||
      !alg_cli_check_level_output (output, *arguments))
    return ALG_EXIT_UNUSABLE;
  if (!force &&
      (g_file_test (output, G_FILE_TEST_EXISTS) || g_file_test (output, G_FILE_TEST_IS_SYMLINK)))
    return alg_cli_fail (output, _ ("The file exists; --force replaces it"));

  level = g_str_equal (**arguments, "-") ? decode_standard_input (&error)
                                         : alg_link_decode (**arguments, &error);
  if (level == NULL)
    return alg_cli_fail (NULL, "%s", error->message);
  return save_in_folder (level, output);
}
