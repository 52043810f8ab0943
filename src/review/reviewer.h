/* Carries out the *tasks* of a review: all that needs a witness search. Private to this folder. */

#pragma once

#include "review/review.h"
#include "review/witness-search.h"

/* With neither a trap nor a concept, it looks for suggestions. */
typedef struct {
  int key; /* In the progress of a review. */
  AlgWitnessSearch search;
  AlgTrap *trap;
  AlgConcept *taught;
} AlgReviewTask;

typedef struct {
  const AlgLevel *level;
  const AlgCrowd *crowd;
  guint max_blocks;
  AlgRunningLimits limits;
  AlgReviewFunc progress;
  gpointer data;

  AlgReview *known;
  GArray *verdicts; /* AlgReviewTask */
  GArray *extras;   /* The same, for suggestions and for what avoiding a block costs. */
  gboolean has_news;
  gint64 reported;
} AlgReviewer;

void alg_reviewer_report_news (AlgReviewer *reviewer);

/* Blocks until every task is done or a limit is reached. */
AlgStop alg_reviewer_pursue_tasks (AlgReviewer *reviewer);
