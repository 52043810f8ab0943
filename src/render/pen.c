#include "render/pen.h"

void
alg_pen_set_color (cairo_t *cr, AlgColor color, double alpha)
{
  cairo_set_source_rgba (cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, alpha);
}

void
alg_pen_fill (cairo_t *cr, AlgColor color, double alpha)
{
  alg_pen_set_color (cr, color, alpha);
  cairo_fill (cr);
}

static void
set_round_line (cairo_t *cr, double width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, width);
}

void
alg_pen_stroke (cairo_t *cr, AlgColor color, double alpha, double width)
{
  set_round_line (cr, width);
  alg_pen_set_color (cr, color, alpha);
  cairo_stroke (cr);
}

void
alg_pen_fill_outlined (cairo_t *cr, AlgColor fill, AlgColor outline, double width)
{
  set_round_line (cr, 2 * width);
  alg_pen_set_color (cr, outline, 1);
  cairo_stroke_preserve (cr);
  alg_pen_fill (cr, fill, 1);
}

void
alg_pen_ellipse (cairo_t *cr, double x, double y, double radius_x, double radius_y)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius_x, radius_y);
  alg_pen_circle (cr, 0, 0, 1);
  cairo_restore (cr);
}

void
alg_pen_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
alg_pen_polyline (cairo_t *cr, const double *coordinates, gsize n_coordinates)
{
  cairo_new_sub_path (cr);
  for (gsize i = 0; i + 1 < n_coordinates; i += 2)
    cairo_line_to (cr, coordinates[i], coordinates[i + 1]);
}

void
alg_pen_enter_cell (cairo_t *cr, double x, double y, double cell_size)
{
  cairo_scale (cr, cell_size, cell_size);
  cairo_translate (cr, x + 0.5, y + 0.5);
}
