/* Loading cairo takes longer than most checks and proofs do. So algorithy-level does without it,
 * and leaves the two commands that draw to algorithy-level-draw, which lies beside it. */

#include <errno.h>
#include <unistd.h>

#include "cli/cli.h"

static AlgExit
hand_over (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *self = g_file_read_link ("/proc/self/exe", &error);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *path = NULL;
  g_auto (GStrv) argv = NULL;

  if (self == NULL)
    return alg_cli_fail (NULL, "%s", error->message);

  path = g_canonicalize_filename ("../algorithy-level-draw", self);
  g_strv_builder_add (builder, path);
  g_strv_builder_addv (builder, (const char **) arguments);
  argv = g_strv_builder_end (builder);
  execv (path, argv);
  return alg_cli_fail (path, "%s", g_strerror (errno));
}

AlgExit
alg_cli_export (GOptionContext *context, char ***arguments)
{
  return hand_over (*arguments);
}

AlgExit
alg_cli_report (GOptionContext *context, char ***arguments)
{
  return hand_over (*arguments);
}
