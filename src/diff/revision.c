#include "diff/revision.h"

#include <glib/gi18n.h>

#include "diff/diff-verdicts.h"

const char *const alg_revision_status_names[] = { "same", "changed", "added", "removed", NULL };

/* From the surest sign that two files are one level to the weakest. The first keeps apart levels
 * that wrongly share an id. */
typedef enum {
  BY_ID_AND_NAME,
  BY_ID,
  BY_NAME,
  N_CRITERIA,
} Criterion;

/* NULL if @facts cannot be paired this way. */
static char *
make_key (const AlgFacts *facts, Criterion criterion)
{
  const char *id = facts->level != NULL ? facts->level->id : NULL;
  g_autofree char *name = g_path_get_basename (facts->path);

  if (criterion == BY_NAME)
    return g_steal_pointer (&name);
  return id != NULL ? g_strconcat (id, "/", criterion == BY_ID ? "" : name, NULL) : NULL;
}

/* Moves facts from @unpaired, where they leave a NULL, into @revisions. */
static void
pair_by (Criterion criterion, GPtrArray *unpaired, GArray *revisions)
{
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = unpaired->len; i-- > 0;) {
    char *key = unpaired->pdata[i] != NULL ? make_key (unpaired->pdata[i], criterion) : NULL;

    if (key != NULL)
      g_hash_table_insert (places, key, &unpaired->pdata[i]);
  }

  for (guint i = 0; i < revisions->len; i++) {
    AlgRevision *revision = &g_array_index (revisions, AlgRevision, i);
    g_autofree char *key = revision->before == NULL ? make_key (revision->after, criterion) : NULL;
    gpointer *place = key != NULL ? g_hash_table_lookup (places, key) : NULL;

    if (place != NULL)
      revision->before = g_steal_pointer (place);
  }
}

static void
clear_revision (gpointer data)
{
  AlgRevision *revision = data;

  g_clear_pointer (&revision->assessment, alg_assessment_unref);
  g_clear_pointer (&revision->old_assessment, alg_assessment_unref);
  g_clear_pointer (&revision->diff, alg_diff_free);
}

GArray *
alg_revisions_pair (const GArray *before, const GArray *after)
{
  GArray *revisions = g_array_new (FALSE, FALSE, sizeof (AlgRevision));
  g_autoptr (GPtrArray) unpaired = g_ptr_array_new ();

  g_array_set_clear_func (revisions, clear_revision);
  for (guint i = 0; i < before->len; i++)
    g_ptr_array_add (unpaired, &g_array_index (before, AlgFacts, i));
  for (guint i = 0; i < after->len; i++)
    g_array_append_vals (revisions, &(AlgRevision){ NULL, &g_array_index (after, AlgFacts, i) }, 1);
  for (Criterion criterion = 0; criterion < N_CRITERIA; criterion++)
    pair_by (criterion, unpaired, revisions);
  for (guint i = 0; i < unpaired->len; i++)
    if (unpaired->pdata[i] != NULL)
      g_array_append_vals (revisions, &(AlgRevision){ unpaired->pdata[i], NULL }, 1);
  return revisions;
}

void
alg_revision_assess_both (AlgRevision *revision, const AlgLimits *limits)
{
  AlgGatherOptions options = { *limits, .depth = ALG_DEPTH_OPTIMUM };
  AlgFacts old;

  if (revision->after != NULL && revision->assessment == NULL)
    revision->assessment = alg_assess (revision->after, &options);
  if (revision->before == NULL || revision->after == NULL || revision->old_assessment != NULL)
    return;

  old = *revision->before;
  if (old.level != NULL && revision->after->level != NULL &&
      alg_level_same_puzzle (old.level, revision->after->level)) {
    old.evidence = revision->assessment->evidence;
    /* A failure names its block by id, and each version has its own ids. */
    old.evidence.is_measured = old.evidence.result.outcome == ALG_OUTCOME_WON;
    options.depth = ALG_DEPTH_RUN;
  }
  revision->old_assessment = alg_assess (&old, &options);
}

void
alg_diff_add_evidence (AlgDiff *diff, const AlgEvidence *before, const AlgEvidence *after)
{
  if (before->is_measured && after->is_measured)
    alg_diff_add_results (diff, &before->result, &after->result);
  if (before->optimum != NULL && after->optimum != NULL)
    alg_diff_add_optima (diff, before->optimum, after->optimum);
  if (before->review != NULL && after->review != NULL) {
    g_autoptr (AlgReview) old = alg_evidence_join_review (before, diff->before, NULL);
    g_autoptr (AlgReview) new = alg_evidence_join_review (after, diff->after, NULL);

    alg_diff_add_reviews (diff, old, new);
  }
}

void
alg_revision_compare (AlgRevision *revision, const AlgLimits *limits)
{
  const AlgFacts *before = revision->before, *after = revision->after;
  AlgDiff *diff;

  if (before == NULL || after == NULL) {
    revision->status = before == NULL ? ALG_REVISION_ADDED : ALG_REVISION_REMOVED;
    return;
  }
  revision->status = ALG_REVISION_CHANGED;
  if (before->level == NULL || after->level == NULL)
    return;

  revision->diff = diff = alg_diff_new (before->level, after->level);
  if (diff->changes->len == 0) {
    revision->status = ALG_REVISION_SAME;
  } else if (!alg_level_same_puzzle (before->level, after->level)) {
    alg_revision_assess_both (revision, limits);
    alg_diff_add_evidence (diff, &revision->old_assessment->evidence,
                           &revision->assessment->evidence);
  }
}

const char *
alg_revision_status_label (AlgRevisionStatus status)
{
  static const char *const labels[] = { N_ ("Unchanged"), N_ ("Changed"), N_ ("Added"),
                                        N_ ("Removed") };

  return _ (labels[status]);
}
