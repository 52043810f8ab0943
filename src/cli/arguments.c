#include "config.h"

#include <glib/gi18n.h>

#include "cli/cli.h"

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
