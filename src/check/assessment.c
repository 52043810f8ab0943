#include "check/assessment.h"

#include "check/design-rules.h"
#include "check/folder-rules.h"
#include "check/gate.h"
#include "check/ignored-keys.h"
#include "check/optimum-findings.h"
#include "check/review-findings.h"

static int
compare_severities (gconstpointer a, gconstpointer b)
{
  return (int) (*(AlgFinding **) b)->severity - (int) (*(AlgFinding **) a)->severity;
}

static void
add_level_findings (const AlgFacts *facts, GPtrArray *findings)
{
  const AlgLevel *level = facts->level;
  const AlgEvidence *evidence = &facts->evidence;
  const AlgResult *result = evidence->is_measured ? &evidence->result : NULL;

  alg_gate_check (level, result, findings);
  alg_design_rules_check (level, result, findings);
  alg_ignored_keys_add_findings (level, findings);
  if (evidence->optimum != NULL)
    alg_optimum_add_findings (evidence, level, findings);

  if (evidence->review != NULL) {
    alg_review_add_findings (evidence->review, level, findings);
  } else if (result != NULL && !facts->is_urgent) {
    g_autoptr (GArray) traps = alg_traps_survey (level, result, NULL);

    alg_traps_add_findings (traps, level, findings);
  }
}

static void
add_folder_findings (const AlgFacts *facts, GPtrArray *findings)
{
  g_autofree char *name = facts->path != NULL ? g_path_get_basename (facts->path) : NULL;

  alg_folder_rules_check_level (facts->pack, name, facts->level, findings);
}

AlgAssessment *
alg_assessment_new (const AlgFacts *facts)
{
  AlgAssessment *assessment = g_atomic_rc_box_new0 (AlgAssessment);
  GPtrArray *findings = assessment->findings = alg_findings_new ();

  assessment->path = g_strdup (facts->path);
  assessment->is_provisional = facts->is_provisional;
  alg_evidence_set (&assessment->evidence, &facts->evidence);

  if (facts->level != NULL) {
    assessment->level = alg_level_ref (facts->level);
    add_level_findings (facts, findings);
  } else {
    alg_findings_add_unreadable (findings, facts->error);
  }
  if (facts->pack != NULL)
    add_folder_findings (facts, findings);

  for (guint i = findings->len; facts->is_provisional && i-- > 0;)
    if (((AlgFinding *) findings->pdata[i])->rule == ALG_RULE_UNDECIDED)
      g_ptr_array_remove_index (findings, i);
  g_ptr_array_sort (findings, compare_severities);
  return assessment;
}

AlgAssessment *
alg_assess (const AlgFacts *facts, const AlgGatherOptions *options)
{
  g_auto (AlgEvidence) evidence = { 0 };
  AlgFacts gathered = *facts;

  alg_evidence_set (&evidence, &facts->evidence);
  if (facts->level != NULL)
    alg_evidence_gather (&evidence, facts->level, options, NULL);
  gathered.evidence = evidence;
  return alg_assessment_new (&gathered);
}

AlgAssessment *
alg_assess_index (const AlgPack *pack)
{
  g_autoptr (GPtrArray) findings = alg_findings_new ();
  AlgAssessment *assessment;

  if (pack->is_whole)
    alg_folder_rules_check_index (pack, findings);
  if (findings->len == 0)
    return NULL;
  assessment = g_atomic_rc_box_new0 (AlgAssessment);
  assessment->path = g_build_filename (pack->folder, ALG_GAME_INDEX_NAME, NULL);
  assessment->findings = g_steal_pointer (&findings);
  return assessment;
}

AlgAssessment *
alg_assessment_ref (AlgAssessment *assessment)
{
  return g_atomic_rc_box_acquire (assessment);
}

static void
clear_assessment (gpointer data)
{
  AlgAssessment *assessment = data;

  g_free (assessment->path);
  g_clear_pointer (&assessment->level, alg_level_unref);
  alg_evidence_clear (&assessment->evidence);
  g_ptr_array_unref (assessment->findings);
}

void
alg_assessment_unref (AlgAssessment *assessment)
{
  g_atomic_rc_box_release_full (assessment, clear_assessment);
}

AlgStanding
alg_assessment_get_standing (const AlgAssessment *assessment)
{
  const AlgFinding *worst = assessment->findings->len > 0 ? assessment->findings->pdata[0] : NULL;

  if (worst != NULL && worst->severity != ALG_SEVERITY_NOTE)
    return worst->severity == ALG_SEVERITY_ERROR ? ALG_STANDING_ERROR : ALG_STANDING_WARNING;
  if (assessment->is_provisional)
    return ALG_STANDING_PENDING;
  return worst != NULL ? ALG_STANDING_NOTE : ALG_STANDING_GOOD;
}

const AlgFinding *
alg_assessment_find_refusal (const AlgAssessment *assessment)
{
  for (guint i = 0; i < assessment->findings->len; i++)
    if (alg_finding_is_refusal (assessment->findings->pdata[i]))
      return assessment->findings->pdata[i];
  return NULL;
}

const AlgFinding *
alg_assessment_find (const AlgAssessment *assessment, AlgRule rule)
{
  for (guint i = 0; i < assessment->findings->len; i++)
    if (((AlgFinding *) assessment->findings->pdata[i])->rule == rule)
      return assessment->findings->pdata[i];
  return NULL;
}

const AlgFinding *
alg_assessment_find_at (const AlgAssessment *assessment, const char *pointer)
{
  for (guint i = 0; i < assessment->findings->len; i++)
    if (g_strcmp0 (((AlgFinding *) assessment->findings->pdata[i])->pointer, pointer) == 0)
      return assessment->findings->pdata[i];
  return NULL;
}

const AlgMend *
alg_assessment_find_numbers_mend (const AlgAssessment *assessment)
{
  const AlgFinding *finding = alg_assessment_find (assessment, ALG_RULE_BLOCK_COUNT);

  if (finding == NULL)
    finding = alg_assessment_find (assessment, ALG_RULE_CYCLE_COUNT);
  return finding != NULL ? finding->mends[0] : NULL;
}

gboolean
alg_assessment_is_optimal (const AlgAssessment *assessment)
{
  const AlgOptimum *optimum = assessment->evidence.optimum;

  return optimum != NULL && optimum->verdict == ALG_VERDICT_OPTIMAL;
}
