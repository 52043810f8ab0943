#include "diff/revision.h"

#include <glib/gi18n.h>

#include "diff/diff-verdicts.h"

const char *const alg_revision_status_names[] = { "same", "changed", "added", "removed", NULL };

AlgDossier *
alg_dossier_new (const char *path, AlgLevel *level, const GError *error)
{
  AlgDossier *dossier = g_new0 (AlgDossier, 1);

  dossier->path = g_strdup (path);
  dossier->findings = alg_findings_new ();
  if (level != NULL)
    dossier->level = alg_level_ref (level);
  else
    alg_findings_add_unreadable (dossier->findings, error);
  return dossier;
}

void
alg_dossier_free (AlgDossier *dossier)
{
  g_free (dossier->path);
  g_ptr_array_unref (dossier->findings);
  g_clear_pointer (&dossier->level, alg_level_unref);
  g_clear_pointer (&dossier->optimum, alg_optimum_unref);
  g_clear_pointer (&dossier->review, alg_review_unref);
  g_free (dossier);
}

void
alg_dossier_search (AlgDossier *dossier, const AlgLimits *limits)
{
  const AlgLevel *level = dossier->level;

  if (level == NULL || dossier->optimum != NULL)
    return;
  dossier->result = alg_run_measure (&level->board, level->solution);
  alg_audit_search (level, limits, NULL, &dossier->optimum, &dossier->review);
  alg_audit_add_findings (level, &dossier->result, dossier->optimum, dossier->review,
                          dossier->findings);
}

/* From the surest sign that two files are one level to the weakest. The first keeps apart levels
 * that wrongly share an id. */
typedef enum {
  BY_ID_AND_NAME,
  BY_ID,
  BY_NAME,
  N_CRITERIA,
} Criterion;

/* NULL if @dossier cannot be paired this way. */
static char *
make_key (const AlgDossier *dossier, Criterion criterion)
{
  const char *id = dossier->level != NULL ? dossier->level->id : NULL;
  g_autofree char *name = g_path_get_basename (dossier->path);

  if (criterion == BY_NAME)
    return g_steal_pointer (&name);
  return id != NULL ? g_strconcat (id, "/", criterion == BY_ID ? "" : name, NULL) : NULL;
}

/* Moves dossiers from @unpaired, where they leave a NULL, into @revisions. */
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
clear_revision (gpointer revision)
{
  g_clear_pointer (&((AlgRevision *) revision)->diff, alg_diff_free);
}

GArray *
alg_dossiers_pair (const GPtrArray *before, const GPtrArray *after)
{
  GArray *revisions = g_array_new (FALSE, FALSE, sizeof (AlgRevision));
  g_autoptr (GPtrArray) unpaired = g_ptr_array_new ();

  g_array_set_clear_func (revisions, clear_revision);
  g_ptr_array_extend (unpaired, (GPtrArray *) before, NULL, NULL);
  for (guint i = 0; i < after->len; i++)
    g_array_append_vals (revisions, &(AlgRevision){ NULL, after->pdata[i] }, 1);
  for (Criterion criterion = 0; criterion < N_CRITERIA; criterion++)
    pair_by (criterion, unpaired, revisions);
  for (guint i = 0; i < unpaired->len; i++)
    if (unpaired->pdata[i] != NULL)
      g_array_append_vals (revisions, &(AlgRevision){ unpaired->pdata[i], NULL }, 1);
  return revisions;
}

void
alg_revision_compare (AlgRevision *revision, const AlgLimits *limits)
{
  AlgDossier *before = revision->before, *after = revision->after;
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
    alg_dossier_search (before, limits);
    alg_dossier_search (after, limits);
    alg_diff_add_results (diff, &before->result, &after->result);
    alg_diff_add_optima (diff, before->optimum, after->optimum);
    alg_diff_add_reviews (diff, before->review, after->review);
  }
}

const char *
alg_revision_status_label (AlgRevisionStatus status)
{
  static const char *const labels[] = { N_ ("Unchanged"), N_ ("Changed"), N_ ("Added"),
                                        N_ ("Removed") };

  return _ (labels[status]);
}
