/* Marks that analysis lays over single cells. */

#pragma once

#include "render/pen.h"

typedef enum {
  ALG_MARK_UNREACHABLE = 1 << 0,
  ALG_MARK_POCKET = 1 << 1,
  ALG_MARK_CHANGED = 1 << 2,
  ALG_MARK_SUGGESTED = 1 << 3,
  /* A trap has at most one of these badges. */
  ALG_MARK_GOOD = 1 << 4,
  ALG_MARK_WARNING = 1 << 5,
  ALG_MARK_ERROR = 1 << 6,
  ALG_MARK_UNDECIDED = 1 << 7,
  /* No trap is on such a cell, so the badge's bit is free. */
  ALG_MARK_BEST_SUGGESTION = ALG_MARK_SUGGESTED | ALG_MARK_GOOD,
} AlgMarks;

/* All of it stays inside the cell. */
void alg_draw_marks (cairo_t *cr, AlgPoint at, guint marks, int cell_size);

/* What a condition saw when it looked at the cell at the origin, in @direction. It has the shape of
 * a conditional's icon, so that nobody takes it for a trap's badge. */
void alg_draw_answer (cairo_t *cr, AlgDirection direction, gboolean is_path, double cell_size);
