#include "check/assessment.h"

#include "check/design-rules.h"
#include "check/folder-rules.h"
#include "check/gate.h"
#include "check/ignored-keys.h"
#include "check/optimum-findings.h"
#include "check/player-findings.h"
#include "check/review-findings.h"

static int
compare_severities (gconstpointer a, gconstpointer b)
{
  return (int) (*(AlgFinding **) b)->severity - (int) (*(AlgFinding **) a)->severity;
}

static void
add_level_findings (const AlgFacts *facts, const AlgAssessment *assessment)
{
  GPtrArray *findings = assessment->findings;
  const AlgLevel *level = facts->level;
  const AlgEvidence *evidence = &facts->evidence;
  const AlgResult *result = evidence->is_measured ? &evidence->result : NULL;

  alg_gate_check (level, result, findings);
  alg_design_rules_check (level, result, findings);
  alg_ignored_keys_add_findings (level, findings);
  if (evidence->optimum != NULL)
    alg_optimum_add_findings (evidence, level, findings);

  if (assessment->review != NULL) {
    alg_review_add_findings (assessment->review, level, findings);
    alg_players_add_findings (assessment, findings);
  } else if (result != NULL && !facts->is_urgent) {
    g_autoptr (GArray) traps = alg_traps_survey (level, result, NULL);

    alg_traps_add_findings (traps, level, findings);
  }
}

/* NULL for a level without a file. */
static char *
get_file_name (const AlgFacts *facts)
{
  return facts->path != NULL ? g_path_get_basename (facts->path) : NULL;
}

GArray *
alg_facts_list_earlier (const AlgFacts *facts)
{
  g_autofree char *name = get_file_name (facts);
  g_autoptr (GPtrArray) files =
      facts->pack != NULL ? alg_pack_list_earlier (facts->pack, facts->level->slug, name) : NULL;
  GArray *earlier = g_array_new (FALSE, FALSE, sizeof (AlgEarlierLevel));

  for (guint i = 0; files != NULL && i < files->len; i++) {
    const AlgPackFile *file = files->pdata[i];

    if (file->solution->length > 0)
      g_array_append_vals (earlier, &(AlgEarlierLevel){ file->slug, file->solution }, 1);
  }
  return earlier;
}

AlgCrowd *
alg_facts_run_earlier (const AlgFacts *facts, guint64 budget, const AlgLimits *limits)
{
  AlgRunningLimits running = alg_limits_start (limits, NULL);
  g_autoptr (GArray) earlier = NULL;

  if (facts->evidence.review == NULL)
    return NULL;
  earlier = alg_facts_list_earlier (facts);
  return alg_crowd_new (
      facts->level,
      &(AlgCrowdOptions){ ALG_GROUP_EARLIER, ALG_GROUP_EARLIER, earlier,
                          .suggests = facts->evidence.has_suggestions && earlier->len > 0,
                          .budget = budget },
      &running);
}

static void
take_level (AlgAssessment *assessment, const AlgFacts *facts, const char *name)
{
  assessment->level = alg_level_ref (facts->level);
  assessment->earlier = facts->earlier != NULL ? alg_crowd_ref (facts->earlier) : NULL;
  assessment->review = alg_evidence_join_review (&facts->evidence, facts->level, facts->earlier);
  if (assessment->review != NULL)
    assessment->new_features =
        alg_level_list_features (facts->level) &
        ~(facts->pack != NULL
              ? alg_pack_list_earlier_features (facts->pack, facts->level->slug, name)
              : 0);
  add_level_findings (facts, assessment);
}

AlgAssessment *
alg_assessment_new (const AlgFacts *facts)
{
  AlgAssessment *assessment = g_atomic_rc_box_new0 (AlgAssessment);
  GPtrArray *findings = assessment->findings = alg_findings_new ();
  g_autofree char *name = get_file_name (facts);

  assessment->path = g_strdup (facts->path);
  assessment->is_provisional = facts->is_provisional;
  alg_evidence_set (&assessment->evidence, &facts->evidence);

  if (facts->level != NULL)
    take_level (assessment, facts, name);
  else
    alg_findings_add_unreadable (findings, facts->error);
  if (facts->pack != NULL)
    alg_folder_rules_check_level (facts->pack, name, facts->level, findings);

  for (guint i = findings->len; facts->is_provisional && i-- > 0;)
    if (((AlgFinding *) findings->pdata[i])->rule == ALG_RULE_UNDECIDED)
      g_ptr_array_remove_index (findings, i);
  g_ptr_array_sort (findings, compare_severities);
  return assessment;
}

AlgAssessment *
alg_assess (const AlgFacts *facts, const AlgGatherOptions *options)
{
  g_auto (AlgEvidence) evidence = {};
  g_autoptr (AlgCrowd) earlier = NULL;
  AlgFacts gathered = *facts;

  if (facts->level == NULL)
    return alg_assessment_new (facts);

  alg_evidence_set (&evidence, &facts->evidence);
  alg_evidence_gather (&evidence, facts->level, options);
  gathered.evidence = evidence;
  earlier = alg_facts_run_earlier (&gathered, ALG_CROWD_BUDGET,
                                   &(AlgLimits){ .memory = options->limits.memory });
  gathered.earlier = earlier;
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
  g_clear_pointer (&assessment->earlier, alg_crowd_unref);
  g_clear_pointer (&assessment->review, alg_review_unref);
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
