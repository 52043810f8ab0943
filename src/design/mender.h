/* Finds the smallest changes that bring a level to a goal, and proves them. */

#pragma once

#include "design/map-search.h"
#include "design/mending.h"

#define ALG_DEFAULT_MEND_EDITS 5

/* Called on the thread of alg_find_mends(). Add a reference to keep @mending. */
typedef void (*AlgMendingFunc) (AlgMending *mending, gpointer data);

typedef struct {
  AlgLimits limits;
  AlgGoal goal;
  guint kept;      /* The ALG_MEND_BIT of each part that is to stay as it is. */
  AlgRect area;    /* Of the map, outside which nothing changes; or empty for all of it. */
  guint max_edits; /* At most ALG_MAX_MEND_EDITS, or 0 for the default. */

  /* Only the best is wanted, so the search ends soon after it has one that keeps the solution. */
  gboolean is_brief;

  AlgMendingFunc progress; /* May be NULL. */
  gpointer data;
} AlgMendOptions;

/* Blocks until each kind has its mends or has none, or a limit is reached, and returns what is
 * known by then. A finished answer is the same with any number of threads. @facts have a level
 * whose mouse is on the map, and whatever evidence there is. */
AlgMending *alg_find_mends (const AlgFacts *facts, const AlgMendOptions *options,
                            GCancellable *cancellable);
