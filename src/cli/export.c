#include <glib/gi18n.h>

#include "cli/cli.h"
#include "export/export.h"

AlgExit
alg_cli_export (GOptionContext *context, char ***arguments)
{
  g_autofree char *output = NULL;
  AlgExportOptions settings = {};
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file to write: .png, .svg or .tmj"), N_ ("FILE") },
    { "cell-size", 0, 0, G_OPTION_ARG_INT, &settings.cell_size,
      N_ ("Pixels a cell (default: 48, or less for a large PNG)"), "N" },
    { "path", 0, 0, G_OPTION_ARG_NONE, &settings.show_path,
      N_ ("Draw the solution’s path in a picture") },
    { NULL },
  };
  g_autofree char *companion = NULL;
  g_autoptr (AlgLevel) level = NULL;
  g_autoptr (GError) error = NULL;

  if (!alg_cli_parse (context, options, arguments, 1, 1) ||
      !alg_cli_check_output (output, *arguments))
    return ALG_EXIT_UNUSABLE;
  companion = alg_export_get_companion (output);
  if ((companion != NULL && !alg_cli_check_output (companion, *arguments)) ||
      (level = alg_cli_load (**arguments)) == NULL)
    return ALG_EXIT_UNUSABLE;

  if (!alg_export (level, output, &settings, &error))
    return alg_cli_fail (output, "%s", error->message);
  return ALG_EXIT_OK;
}
