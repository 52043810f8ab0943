#include <glib/gi18n.h>

#include "cli/cli.h"
#include "cli/findings.h"
#include "cli/levels.h"
#include "cli/review-json.h"
#include "formats/program-text.h"

typedef struct {
  AlgGatherOptions gathering;
  GStrv allowed;
  gboolean json;
  AlgExit status;
} Call;

static void
print_json (const AlgAssessment *assessment, const GPtrArray *findings)
{
  g_autoptr (AlgJsonWriter) json = alg_json_writer_new (ALG_JSON_ONE_LINE);

  alg_json_begin_object (json, NULL);
  alg_json_write_string (json, "file", assessment->path);
  if (assessment->review != NULL)
    alg_cli_write_review (json, assessment);
  alg_cli_write_findings (json, findings);
  alg_json_end_object (json);
  alg_cli_print_json (json);
}

/* Takes over @description. */
static void
print_verdict (const char *path, const char *label, char *description, const AlgProgram *witness)
{
  alg_cli_print ("%s: ", path);
  alg_cli_print_styled (ALG_STYLE_BOLD, "%s", label);
  alg_cli_print (": %s\n", description);
  g_free (description);
  if (witness != NULL) {
    g_autofree char *text = alg_program_to_text (witness, ALG_TEXT_ONE_LINE);

    alg_cli_print ("    %s\n", text);
  }
}

/* Verdicts against the level are among the findings, and those with a witness are shown here. */
static void
print_for_people (const Call *call, const char *path, const AlgReview *review, GPtrArray *findings)
{
  for (guint i = findings->len; i-- > 0;)
    if (((AlgFinding *) findings->pdata[i])->rule == ALG_RULE_AVOIDABLE)
      g_ptr_array_remove_index (findings, i);
  alg_cli_print_findings (path, findings);
  if (review == NULL)
    return;

  for (guint i = 0; i < review->traps->len; i++) {
    const AlgTrap *trap = &g_array_index (review->traps, AlgTrap, i);

    if (trap->witness != NULL)
      print_verdict (path, alg_trap_verdict_label (trap->verdict), alg_trap_describe (trap),
                     trap->witness);
  }
  for (guint i = 0; i < review->concepts->len; i++) {
    const AlgConcept *taught = &g_array_index (review->concepts, AlgConcept, i);

    if (taught->verdict != ALG_CONCEPT_UNDECIDED)
      print_verdict (path, alg_concept_verdict_label (taught->verdict),
                     alg_concept_describe (taught), taught->cheapest.program);
  }
  if (review->ice.verdict != ALG_ICE_UNKNOWN)
    print_verdict (path, alg_cell_label (ALG_CELL_ICE), alg_ice_lesson_describe (&review->ice),
                   NULL);
  for (guint i = 0; i < review->suggestions->len; i++) {
    const AlgTrap *trap = &g_array_index (review->suggestions, AlgTrap, i);

    print_verdict (path, _ ("Suggestion"), alg_trap_describe (trap), trap->witness);
  }

  if (review->stop != ALG_STOP_FINISHED)
    alg_cli_print ("%s: %s\n", path, alg_stop_describe (review->stop));
  else if (call->gathering.suggests && review->suggestions->len == 0)
    alg_cli_print ("%s: %s\n", path, _ ("There is no cell where a new trap would be meaningful."));
  else if (!call->gathering.suggests && review->traps->len + review->concepts->len == 0)
    alg_cli_print ("%s: %s\n", path, _ ("There is no trap and no container to review."));
}

static void
report_file (Call *call, const AlgAssessment *assessment)
{
  g_autoptr (GPtrArray) findings = alg_cli_waive (assessment, call->allowed);

  if (alg_findings_count (findings, ALG_SEVERITY_NOTE) < findings->len)
    call->status = MAX (call->status, ALG_EXIT_LEVEL_FAILS);
  if (call->json)
    print_json (assessment, findings);
  else
    print_for_people (call, assessment->path, assessment->review, findings);
}

static void
review_level (const AlgFacts *facts, gpointer data)
{
  Call *call = data;
  g_autoptr (AlgAssessment) assessment = NULL;

  if (facts->level == NULL) {
    call->status = alg_cli_fail (facts->path, "%s", facts->error->message);
    return;
  }
  alg_cli_show_progress (_ ("Reviewing %s…"), facts->path);
  assessment = alg_assess (facts, &call->gathering);
  report_file (call, assessment);
}

static AlgExit
review_paths (Call *call, char **paths)
{
  g_autoptr (AlgCliLevels) levels = alg_cli_levels_load (paths, TRUE);
  g_autoptr (GPtrArray) indexes = alg_cli_levels_assess_indexes (levels);

  alg_cli_levels_visit (levels, review_level, call);
  for (guint i = 0; i < indexes->len; i++)
    report_file (call, indexes->pdata[i]);
  return levels->usable ? call->status : ALG_EXIT_UNUSABLE;
}

AlgExit
alg_cli_review (GOptionContext *context, char ***arguments)
{
  Call call = { .gathering.depth = ALG_DEPTH_REVIEW };
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &call.json, N_ ("Print one JSON object for each level") },
    { "suggest", 0, 0, G_OPTION_ARG_NONE, &call.gathering.suggests,
      N_ ("List every cell where a new trap would be meaningful") },
    { "allow", 0, 0, G_OPTION_ARG_STRING_ARRAY, &call.allowed, N_ ("Waive the warnings of a rule"),
      N_ ("RULE") },
    { NULL },
  };
  AlgExit status = ALG_EXIT_UNUSABLE;

  alg_cli_add_limit_options (context, &call.gathering.limits);
  if (alg_cli_parse (context, options, arguments, 1, G_MAXUINT) &&
      alg_cli_check_rules (call.allowed))
    status = review_paths (&call, *arguments);
  g_strfreev (call.allowed);
  return status;
}
