#include <glib/gi18n.h>

#include "cli/cli.h"
#include "cli/revisions.h"
#include "export/report.h"

/* Files inside the named folders are inputs too. */
static gboolean
spares_inputs (const char *output, const AlgCliLevels *levels)
{
  g_autoptr (GPtrArray) paths =
      g_ptr_array_new_null_terminated (levels->facts->len + 1, NULL, TRUE);

  for (guint i = 0; i < levels->facts->len; i++)
    g_ptr_array_add (paths, (char *) g_array_index (levels->facts, AlgFacts, i).path);
  return alg_cli_check_output (output, (char **) paths->pdata);
}

static void
search (GArray *revisions, const AlgLimits *limits)
{
  for (guint i = 0; i < revisions->len; i++) {
    AlgRevision *revision = &g_array_index (revisions, AlgRevision, i);

    alg_cli_show_progress (_ ("Reviewing %s (%u of %u)…"), alg_revision_get_latest (revision)->path,
                           i + 1, revisions->len);
    alg_revision_assess_both (revision, limits);
    alg_revision_compare (revision, limits);
  }
}

AlgExit
alg_cli_report (GOptionContext *context, char ***arguments)
{
  g_autofree char *output = NULL;
  g_autofree char *base = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The HTML file to write"),
      N_ ("FILE") },
    { "base", 0, 0, G_OPTION_ARG_FILENAME, &base,
      N_ ("Show what changed since this file or folder"), N_ ("OLD") },
    { NULL },
  };
  g_autoptr (AlgCliRevisions) inputs = NULL;
  g_autoptr (GPtrArray) indexes = NULL;
  g_autoptr (GPtrArray) old_indexes = NULL;
  g_autoptr (GBytes) page = NULL;
  g_autoptr (GError) error = NULL;
  AlgLimits limits;

  alg_cli_add_limit_options (context, &limits);
  if (!alg_cli_parse (context, options, arguments, 1, G_MAXUINT) ||
      !alg_cli_check_output (output, *arguments) ||
      (inputs = alg_cli_revisions_load (base, *arguments)) == NULL ||
      !spares_inputs (output, inputs->before) || !spares_inputs (output, inputs->after))
    return ALG_EXIT_UNUSABLE;

  indexes = alg_cli_levels_assess_indexes (inputs->after);
  if (base != NULL)
    old_indexes = alg_cli_levels_assess_indexes (inputs->before);
  search (inputs->revisions, &limits);
  page = alg_report_write (inputs->revisions, indexes, old_indexes);
  if (!alg_file_save_other (output, page, &error))
    return alg_cli_fail (output, _ ("Could not save: %s"), error->message);
  /* The page lists an unreadable level like any other. */
  return alg_cli_check_readable (inputs->after) ? ALG_EXIT_OK : ALG_EXIT_UNUSABLE;
}
