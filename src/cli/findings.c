#include "cli/findings.h"

#include <glib/gi18n.h>

#include "cli/cli.h"

gboolean
alg_cli_check_rules (char **allowed)
{
  for (char **rule = allowed; rule != NULL && *rule != NULL; rule++) {
    if (alg_names_find (alg_rule_names, *rule) < 0) {
      g_autofree char *rules = g_strjoinv (", ", (char **) alg_rule_names);

      alg_cli_fail (NULL, _ ("“%s” is not a rule; the rules are %s"), *rule, rules);
      return FALSE;
    }
  }
  return TRUE;
}

GPtrArray *
alg_cli_waive (const AlgAssessment *assessment, char **allowed)
{
  GPtrArray *findings = g_ptr_array_new ();

  for (guint i = 0; i < assessment->findings->len; i++) {
    AlgFinding *finding = assessment->findings->pdata[i];

    if (finding->severity == ALG_SEVERITY_ERROR || allowed == NULL ||
        !g_strv_contains ((const char *const *) allowed, alg_rule_names[finding->rule]))
      g_ptr_array_add (findings, finding);
  }
  return findings;
}

void
alg_cli_print_findings (const char *path, const GPtrArray *findings)
{
  static const AlgStyle styles[] = { ALG_STYLE_CYAN, ALG_STYLE_YELLOW, ALG_STYLE_RED };

  for (guint i = 0; i < findings->len; i++) {
    const AlgFinding *finding = findings->pdata[i];
    /* A finding about a cell names it, and the reader's errors start with their place. */
    gboolean needs_place = finding->pointer != NULL && finding->pointer[0] != '\0' &&
                           !alg_finding_has_cell (finding) && finding->rule != ALG_RULE_UNREADABLE;

    alg_cli_print ("%s: ", path);
    alg_cli_print_styled (styles[finding->severity], "%s", alg_severity_label (finding->severity));
    alg_cli_print (": %s", finding->message);
    if (needs_place)
      alg_cli_print_styled (ALG_STYLE_DIM, " (%s)", finding->pointer);
    alg_cli_print_styled (ALG_STYLE_DIM, " [%s]", alg_rule_names[finding->rule]);
    alg_cli_print ("\n");
  }
}

void
alg_cli_write_findings (AlgJsonWriter *json, const GPtrArray *findings)
{
  alg_json_begin_list (json, "findings");
  for (guint i = 0; i < findings->len; i++) {
    const AlgFinding *finding = findings->pdata[i];

    alg_json_begin_object (json, NULL);
    alg_json_write_string (json, "rule", alg_rule_names[finding->rule]);
    alg_json_write_string (json, "severity", alg_severity_names[finding->severity]);
    alg_json_write_string (json, "message", finding->message);
    if (finding->pointer != NULL)
      alg_json_write_string (json, "pointer", finding->pointer);
    if (alg_finding_has_cell (finding)) {
      alg_cli_write_point (json, finding->cell);
    }
    alg_json_end_object (json);
  }
  alg_json_end_list (json);
}
