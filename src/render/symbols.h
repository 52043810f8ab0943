/* The things on a board one by one, for a legend. Each is a new, flushed ARGB32 image, a square
 * that the thing fills. */

#pragma once

#include "core/level.h"
#include "render/mark-art.h"
#include "render/path-art.h"

#define ALG_SYMBOL_SIZE 36

/* With as much detail as the cell has on a board of @cell_size. */
cairo_surface_t *alg_symbol_new_cell (const AlgLevel *level, AlgCell cell, int cell_size);

cairo_surface_t *alg_symbol_new_mouse (AlgDirection direction);
cairo_surface_t *alg_symbol_new_cheese (void);
cairo_surface_t *alg_symbol_new_mark (AlgMarks mark);

/* A stretch of a path, on white so that it shows on a dark page too. */
cairo_surface_t *alg_symbol_new_walk (AlgPathStyle style);
cairo_surface_t *alg_symbol_new_slide (AlgPathStyle style);

/* The sign at the end of @path. Blank if the run won. */
cairo_surface_t *alg_symbol_new_failure (const AlgPath *path, AlgPathStyle style);
