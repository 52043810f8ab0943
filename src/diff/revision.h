/* Levels paired with their older versions, for a comparison or a report. */

#pragma once

#include "check/assessment.h"
#include "diff/diff.h"

typedef enum {
  ALG_REVISION_SAME,
  ALG_REVISION_CHANGED,
  ALG_REVISION_ADDED,
  ALG_REVISION_REMOVED,
} AlgRevisionStatus;

extern const char *const alg_revision_status_names[];

/* Two versions of a level. One is NULL if the level was added or removed. */
typedef struct {
  const AlgFacts *before, *after;

  AlgAssessment *assessment;     /* Of @after, once something has needed it. */
  AlgAssessment *old_assessment; /* The same of @before. */

  /* Set by alg_revision_compare(). */
  AlgRevisionStatus status;
  AlgDiff *diff; /* NULL unless both versions are readable. */
} AlgRevision;

/* Pairs two arrays of AlgFacts by level id, and failing that by file name. Returns AlgRevision,
 * which borrow them: those of @after in order, then the removed ones. */
GArray *alg_revisions_pair (const GArray *before, const GArray *after);

/* Searches and assesses the new version, if there is one, and with it the old. A puzzle that is the
 * same is searched once. */
void alg_revision_assess_both (AlgRevision *revision, const AlgLimits *limits);

/* If the puzzle changed, this searches both versions, so that the diff says how the verdicts moved.
 */
void alg_revision_compare (AlgRevision *revision, const AlgLimits *limits);

/* Adds to @diff how the run and the verdicts moved, as far as both sides tell. */
void alg_diff_add_evidence (AlgDiff *diff, const AlgEvidence *before, const AlgEvidence *after);

const char *alg_revision_status_label (AlgRevisionStatus status);

/* The newest version that there is. */
static inline const AlgFacts *
alg_revision_get_latest (const AlgRevision *revision)
{
  return revision->after != NULL ? revision->after : revision->before;
}
