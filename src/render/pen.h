/* Shorthand over cairo that the art shares. */

#pragma once

#include "render/colors.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* Below this many pixels a cell, figures, paths and marks are plain, and walls have no masonry. */
#define ALG_DETAIL_SIZE 12

void alg_pen_set_color (cairo_t *cr, AlgColor color, double alpha);
void alg_pen_fill (cairo_t *cr, AlgColor color, double alpha);
/* With round caps and joins. */
void alg_pen_stroke (cairo_t *cr, AlgColor color, double alpha, double width);
/* Fills over an outline, so that overlapping shapes share one contour. */
void alg_pen_fill_outlined (cairo_t *cr, AlgColor fill, AlgColor outline, double width);

/* These add to the current path. */
void alg_pen_ellipse (cairo_t *cr, double x, double y, double radius_x, double radius_y);
void alg_pen_circle (cairo_t *cr, double x, double y, double radius);
void alg_pen_polyline (cairo_t *cr, const double *coordinates, gsize n_coordinates);

/* ALG_PEN_LINE (cr, x1, y1, x2, y2, …) */
#define ALG_PEN_LINE(cr, ...)                                                                      \
  alg_pen_polyline (cr, (const double[]) { __VA_ARGS__ },                                          \
                    sizeof ((const double[]) { __VA_ARGS__ }) / sizeof (double))

/* Makes the cell at (@x, @y) the square from -0.5 to 0.5. */
void alg_pen_enter_cell (cairo_t *cr, double x, double y, double cell_size);
