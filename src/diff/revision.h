/* A level file with all that the searches say about it, for a comparison or a report. */

#pragma once

#include "check/assessment.h"
#include "diff/diff.h"

typedef struct {
  char *path;
  AlgLevel *level;     /* NULL if the file is unreadable; the one finding then says why. */
  GPtrArray *findings; /* AlgFinding */

  /* Set by alg_dossier_search(). */
  AlgResult result;
  AlgOptimum *optimum;
  AlgReview *review;
} AlgDossier;

typedef enum {
  ALG_REVISION_SAME,
  ALG_REVISION_CHANGED,
  ALG_REVISION_ADDED,
  ALG_REVISION_REMOVED,
} AlgRevisionStatus;

extern const char *const alg_revision_status_names[];

/* Two versions of a level. One is NULL if the level was added or removed. */
typedef struct {
  AlgDossier *before, *after;

  /* Set by alg_revision_compare(). */
  AlgRevisionStatus status;
  AlgDiff *diff; /* NULL unless both versions are readable. */
} AlgRevision;

/* Takes either @level or @error. */
AlgDossier *alg_dossier_new (const char *path, AlgLevel *level, const GError *error);
void alg_dossier_free (AlgDossier *dossier);

/* Runs, solves and reviews the level, and lists its findings. Does nothing without a level. */
void alg_dossier_search (AlgDossier *dossier, const AlgLimits *limits);

/* Pairs two arrays of dossiers by level id, and failing that by file name. Returns AlgRevision,
 * which borrow them: those of @after in order, then the removed ones. */
GArray *alg_dossiers_pair (const GPtrArray *before, const GPtrArray *after);

/* If the puzzle changed, this searches both versions, so that the diff says how the verdicts moved.
 */
void alg_revision_compare (AlgRevision *revision, const AlgLimits *limits);

const char *alg_revision_status_label (AlgRevisionStatus status);

/* The newest version that there is. */
static inline AlgDossier *
alg_revision_get_latest (const AlgRevision *revision)
{
  return revision->after != NULL ? revision->after : revision->before;
}
