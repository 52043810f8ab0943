#include "check/finding.h"

#include <glib/gi18n.h>

#include "formats/format-error.h"

const char *const alg_severity_names[] = { "note", "warning", "error", NULL };

const char *const alg_rule_names[] = {
  [ALG_RULE_UNREADABLE] = "unreadable",
  [ALG_RULE_FORMAT] = "format",
  [ALG_RULE_ID] = "id",
  [ALG_RULE_TITLE] = "title",
  [ALG_RULE_SLUG] = "slug",
  [ALG_RULE_OFF_MAP] = "off-map",
  [ALG_RULE_PALETTE] = "palette",
  [ALG_RULE_BLOCK] = "block",
  [ALG_RULE_OUTCOME] = "outcome",
  [ALG_RULE_BLOCK_COUNT] = "block-count",
  [ALG_RULE_CYCLE_COUNT] = "cycle-count",
  [ALG_RULE_DUPLICATE_ID] = "duplicate-id",
  [ALG_RULE_DUPLICATE_SLUG] = "duplicate-slug",
  [ALG_RULE_UNLISTED] = "unlisted",
  [ALG_RULE_MISSING_TITLE] = "missing-title",
  [ALG_RULE_IGNORED_KEY] = "ignored-key",
  [ALG_RULE_MISPLACED] = "misplaced",
  [ALG_RULE_SLOW] = "slow",
  [ALG_RULE_UNBUILDABLE] = "unbuildable",
  [ALG_RULE_BEATEN] = "beaten",
  [ALG_RULE_SHORTER_EXISTS] = "shorter-exists",
  [ALG_RULE_UNSOLVED] = "unsolved",
  [ALG_RULE_UNWINNABLE] = "unwinnable",
  [ALG_RULE_TRAP_COUNT] = "trap-count",
  [ALG_RULE_ON_SOLUTION_PATH] = "on-solution-path",
  [ALG_RULE_UNREACHABLE] = "unreachable",
  [ALG_RULE_DEAD_END] = "dead-end",
  [ALG_RULE_UNTEMPTING] = "untempting",
  [ALG_RULE_IDLE_TRAPS] = "idle-traps",
  [ALG_RULE_CONTRIVED] = "contrived",
  [ALG_RULE_NOTHING_NEW] = "nothing-new",
  [ALG_RULE_LEFT_OUT] = "players-left-out",
  [ALG_RULE_AVOIDABLE] = "avoidable",
  [ALG_RULE_UNDECIDED] = "undecided",
  [ALG_N_RULES] = NULL,
};

static void
finding_free (gpointer data)
{
  AlgFinding *finding = data;

  g_free (finding->message);
  g_free (finding->pointer);
  for (int i = 0; i < ALG_MAX_MENDS; i++)
    g_clear_pointer (&finding->mends[i], alg_mend_free);
  g_free (finding);
}

GPtrArray *
alg_findings_new (void)
{
  return g_ptr_array_new_with_free_func (finding_free);
}

AlgFinding *
alg_findings_add (GPtrArray *findings, AlgRule rule, AlgSeverity severity, const char *pointer,
                  const char *format, ...)
{
  AlgFinding *finding = g_new0 (AlgFinding, 1);
  va_list arguments;

  va_start (arguments, format);
  finding->message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  finding->rule = rule;
  finding->severity = severity;
  finding->pointer = g_strdup (pointer);
  finding->cell = ALG_NO_CELL;
  g_ptr_array_add (findings, finding);
  return finding;
}

void
alg_findings_add_unreadable (GPtrArray *findings, const GError *error)
{
  const char *pointer = alg_format_error_get_pointer (error);

  alg_findings_add (findings, ALG_RULE_UNREADABLE, ALG_SEVERITY_ERROR,
                    pointer != NULL ? pointer : "", "%s", error->message);
}

guint
alg_findings_count (const GPtrArray *findings, AlgSeverity severity)
{
  guint count = 0;

  for (guint i = 0; i < findings->len; i++)
    count += ((AlgFinding *) findings->pdata[i])->severity == severity;
  return count;
}

void
alg_finding_add_mend (AlgFinding *finding, AlgMend *mend)
{
  int place = 0;

  while (place < ALG_MAX_MENDS && finding->mends[place] != NULL)
    place++;
  g_assert (place < ALG_MAX_MENDS);
  finding->mends[place] = mend;
}

void
alg_finding_offer (AlgFinding *finding, const char *label, const AlgEdit *edit)
{
  AlgMend *mend = alg_mend_new (label);

  alg_mend_add (mend, edit);
  alg_finding_add_mend (finding, mend);
}

const char *
alg_severity_label (AlgSeverity severity)
{
  static const char *const labels[] = { N_ ("note"), N_ ("warning"), N_ ("error") };

  return _ (labels[severity]);
}

void
alg_finding_place_on_map (AlgFinding *finding, AlgPoint cell)
{
  finding->cell = cell;
  finding->pointer = g_strdup_printf ("/map/%d/%d", cell.y, cell.x);
}
