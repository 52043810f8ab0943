/* A run's path on the map, whose top left corner is at the origin of @cr. */

#pragma once

#include "core/path.h"
#include "render/pen.h"

typedef enum {
  ALG_PATH_STYLE_SOLUTION,
  ALG_PATH_STYLE_HIGHLIGHT, /* A part of the solution, drawn over it. */
  ALG_PATH_STYLE_RIVAL,     /* Off the centre, so that both show where they share cells. */
  ALG_PATH_STYLE_FAINT,
  ALG_PATH_STYLE_KEPT, /* A second rival: on the other side, and with squares for dots. */
  ALG_PATH_STYLE_RIVAL_HIGHLIGHT,
  ALG_PATH_STYLE_KEPT_HIGHLIGHT,
} AlgPathStyle;

/* Draws at least all that shows in @area, which may reach outside the map. Pieces drawn for
 * neighbouring areas fit together when each is clipped to its own. Slides are dotted. */
void alg_draw_path (cairo_t *cr, const AlgPath *path, AlgRect area, AlgPathStyle style,
                    int cell_size);

/* One move to the right, centred on the origin, for a legend. */
void alg_draw_path_sample (cairo_t *cr, AlgPathStyle style, int cell_size);

/* Marks where and how the run failed, and nothing if it won. Draw it after the mouse, which may
 * stand on that cell. At small sizes the mark is larger than its cell. */
void alg_draw_path_failure (cairo_t *cr, const AlgPath *path, AlgPathStyle style, int cell_size);
