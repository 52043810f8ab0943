/* What running and searching have shown about one puzzle: a board, a palette, a starter and a
 * solution. It holds for every level with that puzzle, whatever its title or its file. */

#pragma once

#include "core/costs.h"
#include "review/review.h"
#include "solver/optimum.h"

/* All zeros is no evidence yet. */
typedef struct {
  gboolean is_measured;
  AlgResult result; /* Of the solution. */
  AlgOptimum *optimum;
  AlgCosts costs, rival_costs; /* Of the solution and of the optimum's rival, if there is one. */
  AlgCrowd *crowd;             /* The habits and the slips. */
  AlgReview *review;           /* Without what the crowd shows. */
  gboolean has_suggestions;    /* The review looked for them. */
} AlgEvidence;

/* Called on any thread, one call at a time. Copy @evidence to keep it. */
typedef void (*AlgEvidenceFunc) (const AlgEvidence *evidence, gpointer data);

/* Each includes those before it. */
typedef enum {
  ALG_DEPTH_RUN,
  ALG_DEPTH_REVIEW,
  ALG_DEPTH_OPTIMUM,
} AlgDepth;

typedef struct {
  AlgLimits limits; /* For the run and both searches together. */
  AlgDepth depth;
  gboolean suggests;

  AlgEvidenceFunc progress; /* May be NULL. */
  gpointer data;
  GCancellable *cancellable;
} AlgGatherOptions;

/* Goes on from what @evidence holds, and blocks until it is complete or a limit is reached. */
void alg_evidence_gather (AlgEvidence *evidence, const AlgLevel *level,
                          const AlgGatherOptions *options);

/* The review with what the crowds show, or NULL if there is none. @earlier may be NULL. */
AlgReview *alg_evidence_join_review (const AlgEvidence *evidence, const AlgLevel *level,
                                     const AlgCrowd *earlier);

/* Whether more time could not add to it. */
gboolean alg_evidence_is_complete (const AlgEvidence *evidence, gboolean with_suggestions);

void alg_evidence_set (AlgEvidence *evidence, const AlgEvidence *from);
void alg_evidence_clear (AlgEvidence *evidence);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AlgEvidence, alg_evidence_clear)
