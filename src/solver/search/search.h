/* The exhaustive search for a winning program of one size. The optimum, the witnesses of traps and
 * the concepts all ask it, size after size. */

#pragma once

#include "core/level.h"
#include "solver/search-limits.h"
#include "solver/search/graph.h"

typedef struct _AlgSearch AlgSearch;

/* Called on any of the search's threads, one at a time. @run is borrowed; it is the simulator's
 * replay of a winner, which with many targets goes on past them all. Returns FALSE to turn it down,
 * and the search goes on as if it had lost. */
typedef gboolean (*AlgFoundFunc) (AlgRun *run, gpointer data);

typedef struct {
  guint blocks;       /* With the start. */
  guint64 max_cycles; /* At most ALG_MAX_STORED_CYCLES. */
  gboolean any;       /* Any winner will do, and not only the one with the fewest cycles. */
  AlgFoundFunc found;
  gpointer data;
} AlgQuery;

/* Borrows its arguments. @graph can be won, and is that of @board: the level's, or a variant of it.
 * Programs are made from the graph's palette, and keep what binds under the level's. */
AlgSearch *alg_search_new (const AlgLevel *level, const AlgBoard *board, const AlgGraph *graph,
                           const AlgRunningLimits *limits);
void alg_search_free (AlgSearch *search);

/* No smaller program wins. */
guint alg_search_get_least_blocks (const AlgSearch *search);

/* No program of @blocks or more that could be on the front has fewer cycles. */
guint64 alg_search_get_least_cycles (const AlgSearch *search, guint blocks);

/* Reports better and better buildable winners of up to the query's blocks. If it returns FINISHED,
 * the last was the best, and is the same with any number of threads. */
AlgStop alg_search_run (AlgSearch *search, const AlgQuery *query);

/* Whether the last run met no place for a new block, so that more blocks cannot help. */
gboolean alg_search_is_exhausted (const AlgSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgSearch, alg_search_free)
