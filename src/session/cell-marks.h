/* What the analysis has to say about each cell of a map, for the canvas to draw. */

#pragma once

#include "diff/diff.h"
#include "review/review.h"

/* Each part may be NULL or FALSE. */
typedef struct {
  gboolean unreachable;
  const AlgReview *review;
  AlgPoint focus; /* Chooses the dead end whose pocket is shown. */
  const GArray *suggestions;
  const AlgDiff *diff;
} AlgMarkSources;

/* AlgMarks for each cell, row by row. Free it with g_free(). */
guint8 *alg_level_mark_cells (const AlgLevel *level, const AlgMarkSources *sources);
