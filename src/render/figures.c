#include "render/figures.h"

#define INK 0x33283dU
#define FUR 0xaaa4b8U
#define PALE_FUR 0xcfcad9U
#define PINK 0xf7a3b4U
#define RIND 0x7a4a0cU

static double
outline_width (double cell_size)
{
  return MAX (0.022, 0.8 / cell_size);
}

static void
add_pair (cairo_t *cr, double x, double y, double radius_x, double radius_y)
{
  alg_pen_ellipse (cr, -x, y, radius_x, radius_y);
  alg_pen_ellipse (cr, x, y, radius_x, radius_y);
}

static void
draw_body (cairo_t *cr, double outline)
{
  for (int layer = 0; layer < 2; layer++) {
    cairo_move_to (cr, 0, 0.3);
    cairo_curve_to (cr, 0, 0.46, 0.17, 0.45, 0.23, 0.37);
    cairo_curve_to (cr, 0.27, 0.32, 0.31, 0.29, 0.34, 0.29);
    alg_pen_stroke (cr, layer ? PINK : INK, 1, layer ? 0.034 : 0.034 + 1.6 * outline);
  }

  add_pair (cr, 0.185, 0.2, 0.05, 0.06);
  alg_pen_fill_outlined (cr, PINK, INK, 0.8 * outline);
  alg_pen_ellipse (cr, 0, 0.11, 0.195, 0.225);
  alg_pen_fill_outlined (cr, FUR, INK, outline);
  alg_pen_ellipse (cr, 0, 0.15, 0.11, 0.13);
  alg_pen_fill (cr, PALE_FUR, 0.55);
}

static void
draw_head (cairo_t *cr, double outline)
{
  add_pair (cr, 0.2, -0.045, 0.125, 0.125);
  alg_pen_fill_outlined (cr, PALE_FUR, INK, outline);
  add_pair (cr, 0.205, -0.05, 0.082, 0.082);
  alg_pen_fill (cr, PINK, 1);

  for (int side = -1; side <= 1; side += 2) {
    ALG_PEN_LINE (cr, side * 0.21, -0.39, side * 0.05, -0.33, side * 0.23, -0.3);
    alg_pen_stroke (cr, INK, 0.85, 0.013);
  }

  cairo_move_to (cr, 0, -0.41);
  cairo_curve_to (cr, 0.06, -0.39, 0.165, -0.24, 0.165, -0.12);
  cairo_curve_to (cr, 0.165, 0.07, -0.165, 0.07, -0.165, -0.12);
  cairo_curve_to (cr, -0.165, -0.24, -0.06, -0.39, 0, -0.41);
  cairo_close_path (cr);
  alg_pen_fill_outlined (cr, PALE_FUR, INK, outline);

  add_pair (cr, 0.068, -0.205, 0.032, 0.04);
  alg_pen_fill (cr, INK, 1);
  add_pair (cr, 0.062, -0.218, 0.011, 0.013);
  alg_pen_fill (cr, ALG_WHITE, 1);
  alg_pen_ellipse (cr, 0, -0.405, 0.042, 0.036);
  alg_pen_fill_outlined (cr, 0xf0648a, INK, 0.8 * outline);
}

void
alg_draw_mouse (cairo_t *cr, double x, double y, double angle, double cell_size)
{
  cairo_save (cr);
  cairo_new_path (cr);
  alg_pen_enter_cell (cr, x, y, cell_size);

  if (cell_size < ALG_DETAIL_SIZE) {
    cairo_rotate (cr, angle);
    ALG_PEN_LINE (cr, 0, -0.5, 0.48, 0.48, 0, 0.28, -0.48, 0.48);
    alg_pen_fill (cr, 0xd6246e, 1);
  } else {
    alg_pen_circle (cr, 0, 0.04, 0.33);
    alg_pen_fill (cr, INK, 0.13);
    cairo_rotate (cr, angle);
    draw_body (cr, outline_width (cell_size));
    draw_head (cr, outline_width (cell_size));
  }
  cairo_restore (cr);
}

static void
trace_wedge (cairo_t *cr)
{
  cairo_move_to (cr, -0.36, 0);
  cairo_line_to (cr, 0.1, -0.29);
  cairo_curve_to (cr, 0.24, -0.27, 0.35, -0.18, 0.36, -0.07);
  cairo_line_to (cr, 0.36, 0.22);
  cairo_line_to (cr, -0.36, 0.29);
  cairo_close_path (cr);
}

static void
draw_wedge (cairo_t *cr, double outline)
{
  static const struct {
    double x, y, radius;
  } holes[] = {
    { -0.2, 0.14, 0.062 }, { 0.03, 0.17, 0.042 }, { 0.21, 0.07, 0.072 }, { -0.03, 0.04, 0.028 }
  };

  alg_pen_ellipse (cr, 0, 0.28, 0.41, 0.09);
  alg_pen_fill (cr, INK, 0.16);
  trace_wedge (cr);
  alg_pen_fill_outlined (cr, 0xffe277, RIND, outline);
  ALG_PEN_LINE (cr, -0.36, 0, 0.36, -0.07, 0.36, 0.22, -0.36, 0.29);
  alg_pen_fill (cr, 0xfbbf2d, 1);
  ALG_PEN_LINE (cr, -0.33, -0.003, 0.345, -0.068);
  alg_pen_stroke (cr, 0xfff4c2, 1, 0.02);

  for (guint i = 0; i < G_N_ELEMENTS (holes); i++) {
    alg_pen_circle (cr, holes[i].x, holes[i].y, holes[i].radius);
    alg_pen_fill (cr, 0xc97f0e, 1);
    alg_pen_circle (cr, holes[i].x, holes[i].y + holes[i].radius * 0.22, holes[i].radius * 0.78);
    alg_pen_fill (cr, 0xe59c16, 1);
  }
  alg_pen_ellipse (cr, 0.13, -0.17, 0.065, 0.032);
  alg_pen_ellipse (cr, -0.07, -0.1, 0.04, 0.02);
  alg_pen_fill (cr, 0xf0b52a, 1);
}

void
alg_draw_cheese (cairo_t *cr, double x, double y, double cell_size)
{
  cairo_save (cr);
  cairo_new_path (cr);
  alg_pen_enter_cell (cr, x, y, cell_size);

  if (cell_size < ALG_DETAIL_SIZE) {
    trace_wedge (cr);
    alg_pen_fill_outlined (cr, 0xffcb2e, RIND, 0.13);
  } else {
    draw_wedge (cr, outline_width (cell_size));
  }
  cairo_restore (cr);
}
