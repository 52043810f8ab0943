#include <glib/gi18n.h>

#include "check/assessment.h"
#include "check/uniqueness.h"
#include "cli/cli.h"
#include "core/score.h"

typedef struct {
  gboolean json, fix, strict;
  AlgLimits limits;
  GStrv allowed;

  GStringChunk *strings;
  GArray *levels; /* AlgIdentity: only this much is kept of each, as there may be thousands. */
  gboolean unusable;
} Check;

/* The mended level, or NULL. */
static AlgLevel *
fix_numbers (Check *check, const char *path, const AlgLevel *level, const AlgResult *result)
{
  g_autoptr (AlgLevel) fixed = alg_level_copy (level);
  g_autoptr (GError) error = NULL;

  alg_level_store_numbers (fixed, result);
  if (!alg_level_replace (level, fixed, path, &error)) {
    alg_cli_fail (path, _ ("Could not save: %s"), error->message);
    check->unusable = TRUE;
    return NULL;
  }
  if (!check->json)
    alg_cli_print ("%s: %s\n", path, _ ("updated the numbers"));
  return g_steal_pointer (&fixed);
}

static void
check_level (const char *path, AlgLevel *level, const GError *error, gpointer data)
{
  Check *check = data;
  AlgIdentity identity = { g_string_chunk_insert (check->strings, path),
                           .findings = alg_findings_new () };

  if (level != NULL) {
    AlgResult result = alg_run_measure (&level->board, level->solution);
    g_autoptr (AlgLevel) fixed = NULL;
    g_autoptr (AlgOptimum) optimum = NULL;
    g_autoptr (AlgReview) review = NULL;

    if (check->fix && alg_level_is_stale (level, &result) && alg_result_is_storable (&result))
      fixed = fix_numbers (check, path, level, &result);
    if (check->strict) {
      alg_cli_show_progress (_ ("Checking %s…"), path);
      alg_audit_search (level, &check->limits, NULL, &optimum, &review);
    }
    alg_audit_add_findings (fixed != NULL ? fixed : level, &result, optimum, review,
                            identity.findings);
    identity.id = level->id != NULL ? g_string_chunk_insert (check->strings, level->id) : NULL;
    identity.slug =
        level->slug != NULL ? g_string_chunk_insert (check->strings, level->slug) : NULL;
  } else {
    alg_findings_add_unreadable (identity.findings, error);
  }
  g_array_append_val (check->levels, identity);
}

static void
waive_findings (const Check *check, GPtrArray *findings)
{
  for (guint i = findings->len; check->allowed != NULL && i-- > 0;) {
    const AlgFinding *finding = findings->pdata[i];

    if (finding->severity != ALG_SEVERITY_ERROR &&
        g_strv_contains ((const char *const *) check->allowed, alg_rule_names[finding->rule]))
      g_ptr_array_remove_index (findings, i);
  }
}

static gboolean
fails_level (const Check *check, const AlgFinding *finding)
{
  return finding->severity == ALG_SEVERITY_ERROR ||
         (check->strict &&
          (finding->severity == ALG_SEVERITY_WARNING || finding->rule == ALG_RULE_UNDECIDED));
}

/* Returns whether the level passes. */
static gboolean
report_level (const Check *check, const AlgIdentity *level)
{
  g_autoptr (AlgJsonWriter) json = alg_json_writer_new (ALG_JSON_ONE_LINE);
  gboolean ok = TRUE;

  waive_findings (check, level->findings);
  for (guint i = 0; i < level->findings->len; i++)
    ok &= !fails_level (check, level->findings->pdata[i]);
  if (!check->json) {
    alg_cli_print_findings (level->path, level->findings);
    return ok;
  }

  alg_json_begin_object (json, NULL);
  alg_json_write_string (json, "file", level->path);
  alg_json_write_boolean (json, "ok", ok);
  alg_cli_write_findings (json, level->findings);
  alg_json_end_object (json);
  alg_cli_print_json (json);
  return ok;
}

static void
print_summary (guint total, guint failed)
{
  if (failed > 0)
    alg_cli_print_styled (ALG_STYLE_RED,
                          ngettext ("%u of %u level fails", "%u of %u levels fail", total), failed,
                          total);
  else
    alg_cli_print_styled (ALG_STYLE_GREEN, ngettext ("%u level passes", "%u levels pass", total),
                          total);
  alg_cli_print ("\n");
}

static AlgExit
check_paths (Check *check, char **paths)
{
  g_autoptr (GStringChunk) strings = g_string_chunk_new (1 << 16);
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (AlgIdentity));
  guint failed = 0;

  for (char **rule = check->allowed; rule != NULL && *rule != NULL; rule++) {
    if (alg_names_find (alg_rule_names, *rule) < 0) {
      g_autofree char *rules = g_strjoinv (", ", (char **) alg_rule_names);

      return alg_cli_fail (NULL, _ ("“%s” is not a rule; the rules are %s"), *rule, rules);
    }
  }
  if (check->fix && g_strv_contains ((const char *const *) paths, "-"))
    return alg_cli_fail (NULL, _ ("--fix cannot rewrite standard input"));

  check->strings = strings;
  check->levels = levels;
  if (!alg_cli_for_each_level (paths, check_level, check))
    check->unusable = TRUE;
  alg_check_uniqueness_by_folder (levels);
  for (guint i = 0; i < levels->len; i++) {
    failed += !report_level (check, &g_array_index (levels, AlgIdentity, i));
    g_ptr_array_unref (g_array_index (levels, AlgIdentity, i).findings);
  }
  if (!check->json && levels->len > 0)
    print_summary (levels->len, failed);

  if (check->unusable)
    return ALG_EXIT_UNUSABLE;
  return failed > 0 ? ALG_EXIT_LEVEL_FAILS : ALG_EXIT_OK;
}

AlgExit
alg_cli_check (GOptionContext *context, char ***arguments)
{
  Check check = { 0 };
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &check.json, N_ ("Print one JSON object for each level") },
    { "fix", 0, 0, G_OPTION_ARG_NONE, &check.fix,
      N_ ("Rewrite stale numbers where the solution wins") },
    { "strict", 0, 0, G_OPTION_ARG_NONE, &check.strict,
      N_ ("Add the searches, and fail on warnings and on what is undecided") },
    { "allow", 0, 0, G_OPTION_ARG_STRING_ARRAY, &check.allowed, N_ ("Waive the warnings of a rule"),
      N_ ("RULE") },
    { NULL },
  };
  AlgExit status = ALG_EXIT_UNUSABLE;

  alg_cli_add_limit_options (context, &check.limits);
  if (alg_cli_parse (context, options, arguments, 1, G_MAXUINT))
    status = check_paths (&check, *arguments);
  g_strfreev (check.allowed);
  return status;
}
