/* Rewrites a level's file, and leaves nothing that changed unsaid. */

#include <glib/gi18n.h>

#include "cli/cli.h"
#include "diff/diff.h"

static void G_GNUC_PRINTF (2, 3) add_line (GPtrArray *lines, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (lines, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static void
list_edits (GPtrArray *lines, const AlgLevel *loaded, const AlgLevel *edited)
{
  g_autoptr (AlgDiff) diff = alg_diff_new ((AlgLevel *) loaded, (AlgLevel *) edited);

  for (guint i = 0; i < diff->changes->len; i++) {
    const AlgChange *change = diff->changes->pdata[i];

    if (change->kind == ALG_CHANGE_SOLUTION)
      add_line (lines, _ ("Solution: %s → %s"),
                change->before[0] != '\0' ? change->before : _ ("none"), change->after);
    else
      add_line (lines, "%s", change->message);
  }
}

gboolean
alg_cli_store (const char *path, const AlgLevel *loaded, const AlgLevel *edited, gboolean json)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  list_edits (lines, loaded, edited);
  if (lines->len == 0)
    return TRUE;
  if (loaded->layout == NULL)
    add_line (lines, _ ("The file was all on one line, and now has the game’s layout"));

  if (!alg_level_replace (loaded, edited, path, &error))
    return alg_cli_refuse (path, _ ("Could not save: %s"), error->message);
  for (guint i = 0; i < lines->len; i++)
    alg_cli_tell (path, lines->pdata[i], json);
  return TRUE;
}
