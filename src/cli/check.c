#include <glib/gi18n.h>

#include "cli/cli.h"
#include "cli/findings.h"
#include "cli/levels.h"

typedef struct {
  gboolean json, fix, strict;
  AlgGatherOptions gathering;
  GStrv allowed;

  guint failed;
  AlgExit status;
} Check;

static gboolean
fails_level (const Check *check, const AlgFinding *finding)
{
  return finding->severity == ALG_SEVERITY_ERROR ||
         (check->strict &&
          (finding->severity == ALG_SEVERITY_WARNING || finding->rule == ALG_RULE_UNDECIDED));
}

/* Returns whether the file passes. */
static gboolean
report_file (Check *check, const AlgAssessment *assessment)
{
  g_autoptr (GPtrArray) findings = alg_cli_waive (assessment, check->allowed);
  g_autoptr (AlgJsonWriter) json = NULL;
  gboolean ok = TRUE;

  for (guint i = 0; i < findings->len; i++)
    ok &= !fails_level (check, findings->pdata[i]);
  if (!ok)
    check->status = MAX (check->status, ALG_EXIT_LEVEL_FAILS);

  if (!check->json) {
    alg_cli_print_findings (assessment->path, findings);
    return ok;
  }
  json = alg_json_writer_new (ALG_JSON_ONE_LINE);
  alg_json_begin_object (json, NULL);
  alg_json_write_string (json, "file", assessment->path);
  alg_json_write_boolean (json, "ok", ok);
  alg_cli_write_findings (json, findings);
  alg_json_end_object (json);
  alg_cli_print_json (json);
  return ok;
}

/* The assessment of the mended file, or NULL if it stays as it was. */
static AlgAssessment *
fix_numbers (Check *check, const AlgFacts *facts, const AlgAssessment *assessment)
{
  const AlgMend *mend = alg_assessment_find_numbers_mend (assessment);
  g_autoptr (AlgLevel) fixed = mend != NULL ? alg_mend_apply (mend, facts->level) : NULL;

  if (fixed == NULL)
    return NULL;
  if (!alg_cli_store (facts->path, facts->level, fixed, check->json)) {
    check->status = ALG_EXIT_UNUSABLE;
    return NULL;
  }
  return alg_assessment_new (
      &(AlgFacts){ facts->path, fixed, NULL, facts->pack, assessment->evidence });
}

static void
check_level (const AlgFacts *facts, gpointer data)
{
  Check *check = data;
  g_autoptr (AlgAssessment) assessment = NULL;
  g_autoptr (AlgAssessment) fixed = NULL;

  if (check->strict)
    alg_cli_show_progress (_ ("Checking %s…"), facts->path);
  assessment = alg_assess (facts, &check->gathering);
  if (check->fix)
    fixed = fix_numbers (check, facts, assessment);
  check->failed += !report_file (check, fixed != NULL ? fixed : assessment);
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
  g_autoptr (AlgCliLevels) levels = NULL;
  g_autoptr (GPtrArray) indexes = NULL;

  if (check->fix && g_strv_contains ((const char *const *) paths, "-"))
    return alg_cli_fail (NULL, _ ("--fix cannot rewrite standard input"));

  check->gathering.depth = check->strict ? ALG_DEPTH_OPTIMUM : ALG_DEPTH_RUN;
  levels = alg_cli_levels_load (paths, TRUE);
  alg_cli_levels_visit (levels, check_level, check);
  if (!check->json && levels->facts->len > 0)
    print_summary (levels->facts->len, check->failed);

  /* Last, so that the summary is not read as the final word on the folder. */
  indexes = alg_cli_levels_assess_indexes (levels);
  for (guint i = 0; i < indexes->len; i++)
    report_file (check, indexes->pdata[i]);
  return levels->usable ? check->status : ALG_EXIT_UNUSABLE;
}

AlgExit
alg_cli_check (GOptionContext *context, char ***arguments)
{
  Check check = {};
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

  alg_cli_add_limit_options (context, &check.gathering.limits);
  if (alg_cli_parse (context, options, arguments, 1, G_MAXUINT) &&
      alg_cli_check_rules (check.allowed))
    status = check_paths (&check, *arguments);
  g_strfreev (check.allowed);
  return status;
}
