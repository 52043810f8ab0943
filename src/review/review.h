/* The verdicts on a level's traps and on what it teaches, each with a program to watch. */

#pragma once

#include "core/buildable.h"
#include "review/crowd.h"
#include "review/lessons.h"
#include "review/route-shape.h"
#include "review/traps.h"
#include "solver/search-limits.h"

#define ALG_BEST_SUGGESTIONS 3U

/* An immutable, reference-counted snapshot. While @stop is NOT_YET, undecided means not yet. */
typedef struct {
  AlgStop stop;
  GArray *traps;       /* AlgTrap, row by row. */
  GArray *concepts;    /* AlgConcept, by action. */
  GArray *suggestions; /* AlgTrap, the best first: the cells so far where one is meaningful. */
  /* These two only for a solution that wins, and that a player can build. */
  AlgIceLesson ice;
  AlgRouteShape route;

  /* Private: what a later review needs to go on from this one. */
  AlgResult solution;
  AlgBuildable solution_counts; /* Whether it wins and is buildable. */
  gboolean is_surveyed; /* An undecided trap is known to be in no dead end and off the path. */
  GHashTable *progress; /* AlgWitnessProgress, by the key of a task. */
} AlgReview;

typedef struct {
  AlgLimits limits;
  gboolean suggest;

  /* NULL, or any snapshot of a review of the same puzzle, with or without @suggest. Sizes that it
   * has searched are not searched again, and no snapshot knows less than it does. A finished answer
   * is the same as without it, but for keeping suggestions that are not asked for this time. */
  const AlgReview *earlier;
  /* NULL, or a crowd that the caller will add. Cells that it has a witness for are not searched. */
  const AlgCrowd *crowd;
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

/* @review with whom each trap and suggestion catches, and with the suggestions ranked by that.
 * Either crowd may be NULL. */
AlgReview *alg_review_add_crowds (const AlgReview *review, const AlgMap *map,
                                  const AlgCrowd *earlier, const AlgCrowd *own);

/* How many of the ranked @suggestions stand out: the first few, if they catch somebody, and at
 * least half as many as the best. */
guint alg_suggestions_count_best (const GArray *suggestions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgReview, alg_review_unref)
