/* The verdicts on a level's traps and on what it teaches, each with a program to watch. */

#pragma once

#include "core/buildable.h"
#include "review/traps.h"
#include "solver/search-limits.h"

typedef enum {
  ALG_CONCEPT_UNDECIDED,
  ALG_CONCEPT_NEEDED,
  ALG_CONCEPT_AVOIDABLE, /* A program no longer than the solution wins without it. */
} AlgConceptVerdict;

extern const char *const alg_concept_verdict_names[];

/* A kind of container that the solution uses. A solution that loses, or that no player can build,
 * teaches nothing. */
typedef struct {
  AlgAction action;
  AlgConceptVerdict verdict;
  AlgProgram *witness; /* Of an avoidable one. */
} AlgConcept;

/* An immutable, reference-counted snapshot. While @stop is NOT_YET, undecided means not yet. */
typedef struct {
  AlgStop stop;
  GArray *traps;       /* AlgTrap, row by row. */
  GArray *concepts;    /* AlgConcept, by action. */
  GArray *suggestions; /* AlgTrap, row by row: the cells found so far where one is meaningful. */

  /* Private: what a later review needs to go on from this one. */
  AlgResult solution;
  AlgBuildable solution_counts; /* Whether it wins and is buildable. */
  GHashTable *progress;         /* AlgWitnessProgress, by the key of a task. */
} AlgReview;

typedef struct {
  AlgLimits limits;
  gboolean suggest;

  /* NULL, or any snapshot of a review of the same puzzle, with or without @suggest. Sizes that it
   * has searched are not searched again, and no snapshot knows less than it does. A finished answer
   * is the same as without it, but for keeping suggestions that are not asked for this time. */
  const AlgReview *earlier;
} AlgReviewOptions;

/* Called on the thread of alg_review(). Add a reference to keep @review. */
typedef void (*AlgReviewFunc) (AlgReview *review, gpointer data);

/* Blocks until all is decided or a limit is reached, and returns what is known by then, also when
 * cancelled. @progress, which may be NULL, hears at once of the verdicts that need no search, and
 * then of the others as they come. A level with no solution has nothing to measure programs by, so
 * it gets no search. Any number of calls can run at the same time. */
AlgReview *alg_review (const AlgLevel *level, const AlgReviewOptions *options,
                       AlgReviewFunc progress, gpointer data, GCancellable *cancellable);

AlgReview *alg_review_ref (AlgReview *review);
void alg_review_unref (AlgReview *review);

/* Translated: a word for a badge, and a sentence without its full stop. */
const char *alg_concept_verdict_label (AlgConceptVerdict verdict);
char *alg_concept_describe (const AlgConcept *taught);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgReview, alg_review_unref)
