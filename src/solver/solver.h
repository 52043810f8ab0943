/* Finds and proves a level's front: the fewest cycles for each number of blocks. */

#pragma once

#include "core/level.h"
#include "solver/optimum.h"

typedef struct {
  AlgLimits limits;
  guint max_blocks; /* Or 0: the authored solution's, and with none the first count that wins. */
  gboolean fewest_only; /* Stop when the fewest blocks are proven. The front has one program. */
  gboolean ignore_starter;

  /* NULL, or any snapshot of a search of the same puzzle with the same @ignore_starter. Sizes that
   * it has proven are not searched again, and no snapshot knows less than it does about the sizes
   * asked for. A finished answer is the same as without it. */
  const AlgOptimum *earlier;
} AlgSolveOptions;

/* Called on any thread of the search, one call at a time, and never after alg_solve() returns.
 * The search waits for it. Add a reference to keep @optimum. */
typedef void (*AlgOptimumFunc) (AlgOptimum *optimum, gpointer data);

/* Blocks until the proof is complete or a limit is reached, and returns what is known by then, also
 * when cancelled. @progress, which may be NULL, hears of the plain route at once, and then of each
 * better program and each size that is proven. Any number of calls can run at the same time. */
AlgOptimum *alg_solve (const AlgLevel *level, const AlgSolveOptions *options,
                       AlgOptimumFunc progress, gpointer data, GCancellable *cancellable);
