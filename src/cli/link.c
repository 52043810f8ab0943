#include <glib/gi18n.h>

#include "cli/cli.h"
#include "formats/share-link.h"

AlgExit
alg_cli_link (GOptionContext *context, char ***arguments)
{
  g_autofree char *base_url = NULL;
  const GOptionEntry options[] = {
    { "base-url", 0, 0, G_OPTION_ARG_FILENAME, &base_url,
      N_ ("Print a whole URL under the game’s address"), "URL" },
    { NULL },
  };
  g_autoptr (AlgLevel) level = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *link = NULL;
  g_auto (GStrv) losses = NULL;

  if (!alg_cli_parse (context, options, arguments, 1, 1))
    return ALG_EXIT_UNUSABLE;
  if (base_url != NULL && !alg_link_check_base_url (base_url, &error))
    return alg_cli_fail ("--base-url", "%s", error->message);
  if ((level = alg_cli_load (**arguments)) == NULL)
    return ALG_EXIT_UNUSABLE;
  if ((link = alg_link_encode (level, base_url, &error)) == NULL)
    return alg_cli_fail (**arguments, "%s", error->message);

  losses = alg_link_list_losses (level);
  for (char **loss = losses; *loss != NULL; loss++)
    alg_cli_note (**arguments, *loss);
  alg_cli_print ("%s\n", link);
  return ALG_EXIT_OK;
}
