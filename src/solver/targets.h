/* Where the cheese could go: for each cell, the fewest blocks that would win with it there. */

#pragma once

#include "core/level.h"
#include "solver/search-limits.h"

#define ALG_DEFAULT_TARGET_BLOCKS 7

/* An immutable, reference-counted snapshot. */
typedef struct {
  AlgStop stop;        /* NOT_YET in all snapshots but the last. */
  guint proven_blocks; /* A cell without a program takes more than this. */
  AlgMap *map;
  AlgPoint mouse;
  AlgProgram *programs[]; /* One of the fewest blocks for each cell, row by row; or NULL. */
} AlgTargets;

/* Called on the thread of alg_find_targets(). Add a reference to keep @targets. */
typedef void (*AlgTargetsFunc) (AlgTargets *targets, gpointer data);

/* Searches up to @max_blocks, and returns what is known when that is done or a limit is reached.
 * @progress, which may be NULL, hears of each size that is proven. The level's own cheese and
 * solution play no part. */
AlgTargets *alg_find_targets (const AlgLevel *level, guint max_blocks,
                              const AlgRunningLimits *limits, AlgTargetsFunc progress,
                              gpointer data);
AlgTargets *alg_targets_ref (AlgTargets *targets);
void alg_targets_unref (AlgTargets *targets);

/* Whether the cheese could be put on @cell: it is ground or ice, and not the mouse's. */
gboolean alg_targets_include (const AlgTargets *targets, AlgPoint cell);

/* NULL also for a cell outside the map. */
AlgProgram *alg_targets_get_program (const AlgTargets *targets, AlgPoint cell);

/* Translated, for a cell that they include: what it would take with the cheese there. */
char *alg_targets_describe (const AlgTargets *targets, AlgPoint cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgTargets, alg_targets_unref)
