/* The five kinds of cell, drawn in a square from 0 to 1.
 *
 * Everything but ground is a stack of patches, each set further in than the last from the sides
 * where its kind of cell ends. Neighbours use the same insets, so their patches meet exactly and a
 * lake or a wall reads as one body. Straight edges fall on whole pixels. */

#include "render/tile.h"

#include <math.h>

#define WALL_FACE 0.27
#define KAPPA 0.5523 /* Places the handles of a Bézier quarter circle. */

typedef struct {
  cairo_t *cr;
  const AlgTile *tile;
  const AlgTerrainStyle *style;
  int size;
} Painter;

typedef struct {
  double x, y;
} Vector;

static double
snap (const Painter *p, double length)
{
  return round (length * p->size) / p->size;
}

/* Like snap(), but never vanishes. */
static double
thickness (const Painter *p, double length)
{
  return MAX (snap (p, length), 1.0 / p->size);
}

static gboolean
joins (const Painter *p, AlgDirection side)
{
  return (p->tile->joins & ALG_TILE_SIDE (side)) != 0;
}

static void
fill_box (const Painter *p, double x, double y, double width, double height, AlgColor color,
          double alpha)
{
  cairo_rectangle (p->cr, x, y, width, height);
  alg_pen_fill (p->cr, color, alpha);
}

/* A quarter ellipse from @from to @to, which bulges towards @corner. */
static void
bend (cairo_t *cr, Vector from, Vector corner, Vector to)
{
  cairo_line_to (cr, from.x, from.y);
  cairo_curve_to (cr, from.x + (corner.x - from.x) * KAPPA, from.y + (corner.y - from.y) * KAPPA,
                  to.x + (corner.x - to.x) * KAPPA, to.y + (corner.y - to.y) * KAPPA, to.x, to.y);
}

/* The point @a in from @side and @b in from the side clockwise of it. */
static Vector
near_corner (AlgDirection side, double a, double b)
{
  const Vector points[] = { { 1 - b, a }, { 1 - a, 1 - b }, { b, 1 - a }, { a, b } };

  return points[side];
}

static void
trace_patch (const Painter *p, double top, double sides, double bottom, double radius)
{
  const double insets[] = { snap (p, top), snap (p, sides), snap (p, bottom), snap (p, sides) };

  cairo_new_sub_path (p->cr);
  for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++) {
    AlgDirection next = alg_direction_turn (side, 1);
    double a = insets[side], b = insets[next];
    Vector corner = near_corner (side, a, b);

    if (!joins (p, side) && !joins (p, next)) {
      bend (p->cr, near_corner (side, a, b + radius), corner, near_corner (side, a + radius, b));
    } else if (joins (p, side) && joins (p, next) && !(p->tile->joins & ALG_TILE_CORNER (side))) {
      bend (p->cr, near_corner (side, 0, b), corner, near_corner (side, a, 0));
    } else {
      corner = near_corner (side, joins (p, side) ? 0 : a, joins (p, next) ? 0 : b);
      cairo_line_to (p->cr, corner.x, corner.y);
    }
  }
  cairo_close_path (p->cr);
}

static void
fill_patch (const Painter *p, double top, double sides, double bottom, double radius,
            AlgColor color)
{
  trace_patch (p, top, sides, bottom, radius);
  alg_pen_fill (p->cr, color, 1);
}

/* Turns the square about its centre, so that one drawing serves every variant. */
static void
turn_by_variant (const Painter *p)
{
  cairo_translate (p->cr, 0.5, 0.5);
  cairo_rotate (p->cr, p->tile->variant * G_PI_2);
  cairo_translate (p->cr, -0.5, -0.5);
}

/* Lines along two sides, which make a grid in which cells can be counted. */
static void
draw_seams (const Painter *p, AlgColor color, double alpha)
{
  double width = thickness (p, 0.015);

  if (p->size < 2 * ALG_TILE_DETAIL_SIZE)
    return;
  cairo_rectangle (p->cr, 1 - width, 0, width, 1);
  fill_box (p, 0, 1 - width, 1 - width, width, color, alpha);
}

/* Ground */

static AlgColor
floor_color (const AlgTile *tile)
{
  const AlgTerrainStyle *style = alg_terrain_get_style (tile->floor);

  return alg_color_mix (style->ground, style->wall, tile->is_odd ? 0.055 : 0);
}

static void
draw_litter (const Painter *p, double x, double y, double scale)
{
  cairo_t *cr = p->cr;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);
  switch (p->style->litter) {
  case ALG_LITTER_PEBBLES:
    alg_pen_ellipse (cr, -0.3, 0, 0.55, 0.4);
    alg_pen_ellipse (cr, 0.75, 0.4, 0.3, 0.22);
    alg_pen_fill (cr, p->style->accent, 0.7);
    break;
  case ALG_LITTER_RIPPLES:
    cairo_move_to (cr, -1.3, 0);
    cairo_curve_to (cr, -0.3, -0.9, 0.3, 0.9, 1.3, 0);
    alg_pen_stroke (cr, p->style->accent, 0.8, 0.28);
    break;
  case ALG_LITTER_GRASS:
    ALG_PEN_LINE (cr, -0.8, -0.3, -0.4, 0.6);
    ALG_PEN_LINE (cr, 0, -0.8, 0, 0.6);
    ALG_PEN_LINE (cr, 0.8, -0.4, 0.4, 0.6);
    alg_pen_stroke (cr, p->style->accent, 0.9, 0.28);
    break;
  case ALG_LITTER_FLAKES:
    ALG_PEN_LINE (cr, 0, -0.8, 0, 0.8);
    ALG_PEN_LINE (cr, -0.7, -0.4, 0.7, 0.4);
    ALG_PEN_LINE (cr, -0.7, 0.4, 0.7, -0.4);
    alg_pen_stroke (cr, p->style->accent, 0.9, 0.24);
    break;
  case ALG_LITTER_STARS:
    ALG_PEN_LINE (cr, 0, -1, 0.25, -0.25, 1, 0, 0.25, 0.25, 0, 1, -0.25, 0.25, -1, 0, -0.25, -0.25);
    alg_pen_fill (cr, p->style->accent, 0.75);
    break;
  }
  cairo_restore (cr);
}

static void
draw_ground (const Painter *p)
{
  static const Vector spots[] = { { 0.26, 0.74 }, { 0.74, 0.3 }, { 0.72, 0.78 } };
  guint variant = p->tile->variant;

  if (p->size < 2 * ALG_TILE_DETAIL_SIZE || variant >= G_N_ELEMENTS (spots))
    return;
  draw_litter (p, spots[variant].x, spots[variant].y, variant == 2 ? 0.06 : 0.085);
  if (variant == 0)
    draw_litter (p, 0.72, 0.27, 0.05);
}

/* Wall */

/* One course of blocks: whole, or broken in the middle. */
static void
draw_course (const Painter *p, double top, double bottom, gboolean staggered, AlgColor color)
{
  double joint = thickness (p, 0.03);
  double x = staggered ? snap (p, 0.5) : 0;
  AlgColor mortar = alg_color_darken (color, 0.3);

  fill_box (p, 0, top, 1, joint, alg_color_lighten (color, 0.12), 1);
  cairo_rectangle (p->cr, 0, bottom - joint, 1, joint);
  fill_box (p, x, top, joint, bottom - top, mortar, 1);
}

static void
draw_bricks (const Painter *p, double height)
{
  double middle = snap (p, 0.5); /* Whatever the height, so that courses run straight on. */

  if (p->tile->variant == 0)
    fill_box (p, 0, 0, 1, middle, ALG_WHITE, 0.07);
  if (p->tile->variant == 1)
    fill_box (p, 0, 0, 1, middle, ALG_BLACK, 0.06);
  if (p->tile->variant == 2)
    fill_box (p, middle, middle, 1 - middle, height - middle, ALG_WHITE, 0.04);
  draw_course (p, 0, middle, FALSE, p->style->wall);
  draw_course (p, middle, height, TRUE, p->style->wall);
}

static void
draw_leaf (const Painter *p, Vector at, double angle, AlgColor color)
{
  cairo_save (p->cr);
  cairo_translate (p->cr, at.x, at.y);
  cairo_rotate (p->cr, angle);
  cairo_move_to (p->cr, -0.16, 0);
  cairo_curve_to (p->cr, -0.1, -0.13, 0.07, -0.1, 0.17, 0);
  cairo_curve_to (p->cr, 0.07, 0.1, -0.1, 0.13, -0.16, 0);
  alg_pen_fill (p->cr, color, 1);
  ALG_PEN_LINE (p->cr, -0.14, 0, 0.07, 0);
  alg_pen_stroke (p->cr, alg_color_darken (p->style->wall, 0.2), 0.6, 0.016);
  cairo_restore (p->cr);
}

static void
draw_hedge (const Painter *p, double height)
{
  static const Vector leaves[] = { { 0.18, 0.19 }, { 0.52, 0.18 }, { 0.82, 0.26 }, { 0.3, 0.5 },
                                   { 0.64, 0.5 },  { 0.18, 0.8 },  { 0.5, 0.82 },  { 0.82, 0.78 } };
  static const double shades[] = { 0.2, -0.2, 0.08, -0.12, 0.13 };

  for (guint i = 0; i < G_N_ELEMENTS (leaves); i++) {
    guint rank = i + 3 * p->tile->variant;
    double shade = shades[rank % G_N_ELEMENTS (shades)];

    draw_leaf (p, (Vector){ leaves[i].x, leaves[i].y * height }, rank * 2.4,
               shade > 0 ? alg_color_mix (p->style->wall, p->style->ground, 1.5 * shade)
                         : alg_color_darken (p->style->wall, -shade));
  }
}

static void
draw_facets (const Painter *p, double height)
{
  double near = snap (p, 0.22), right = 1 - near, low = height - near;

  ALG_PEN_LINE (p->cr, 0, 0, 1, 0, right, near, near, near);
  alg_pen_fill (p->cr, ALG_WHITE, 0.24);
  ALG_PEN_LINE (p->cr, 0, 0, near, near, near, low, 0, height);
  alg_pen_fill (p->cr, ALG_WHITE, 0.1);
  ALG_PEN_LINE (p->cr, 1, 0, 1, height, right, low, right, near);
  alg_pen_fill (p->cr, ALG_BLACK, 0.08);
  ALG_PEN_LINE (p->cr, 0, height, near, low, right, low, 1, height);
  alg_pen_fill (p->cr, ALG_BLACK, 0.17);
  fill_box (p, near, near, right - near, low - near, ALG_WHITE, 0.03 * p->tile->variant);
}

static void
draw_plates (const Painter *p, double height)
{
  fill_box (p, 0, 0, 1, height, ALG_WHITE, 0.02 * p->tile->variant);
  draw_course (p, 0, height, FALSE, p->style->wall);
  for (int i = 0; i < 4; i++) {
    double x = i & 1 ? 0.83 : 0.2, y = i & 2 ? height - 0.19 : 0.18;

    alg_pen_circle (p->cr, x, y + 0.02, 0.05);
    alg_pen_fill (p->cr, alg_color_darken (p->style->wall, 0.4), 1);
    alg_pen_circle (p->cr, x, y, 0.045);
    alg_pen_fill (p->cr, alg_color_lighten (p->style->wall, 0.3), 1);
  }
}

static void
draw_wall (const Painter *p)
{
  static void (*const masons[]) (const Painter *, double) = {
    [ALG_MASONRY_BRICKS] = draw_bricks,
    [ALG_MASONRY_HEDGE] = draw_hedge,
    [ALG_MASONRY_FACETS] = draw_facets,
    [ALG_MASONRY_PLATES] = draw_plates,
  };
  double edge = thickness (p, 0.03);
  double face = snap (p, WALL_FACE);
  AlgColor color = p->style->wall;

  fill_patch (p, 0, 0, 0, 0.12, alg_color_darken (color, 0.6));
  fill_patch (p, edge, edge, 2 * edge, 0.1, alg_color_darken (color, 0.38));
  if (!joins (p, ALG_DIRECTION_DOWN))
    for (int i = 1; i < 4; i += 2)
      fill_box (p, snap (p, i / 4.0), 1 - face, edge, face, alg_color_darken (color, 0.6), 0.7);
  fill_patch (p, edge, edge, face, 0.1, alg_color_lighten (color, 0.3));

  trace_patch (p, 2 * edge, 2 * edge, face + edge, 0.08);
  cairo_clip_preserve (p->cr);
  alg_pen_fill (p->cr, color, 1);
  if (p->size >= ALG_DETAIL_SIZE)
    masons[p->style->masonry](p, joins (p, ALG_DIRECTION_DOWN) ? 1 : 1 - face);
}

/* Ice */

static void
draw_ice (const Painter *p)
{
  cairo_t *cr = p->cr;
  AlgColor color = alg_color_darken (p->style->ice, p->tile->is_odd ? 0.025 : 0);
  AlgColor deep = alg_color_mix (color, 0x1c6fb8, 0.45);
  double edge = thickness (p, 0.03);

  fill_patch (p, edge, edge, edge, 0.16, deep);
  fill_patch (p, 2 * edge, 2 * edge, 3 * edge, 0.13, alg_color_lighten (color, 0.7));
  trace_patch (p, 3 * edge, 3 * edge, 3 * edge, 0.11);
  cairo_clip_preserve (cr);
  alg_pen_fill (cr, color, 1);
  draw_seams (p, ALG_WHITE, 0.55);

  ALG_PEN_LINE (cr, 0.2, 0.5, 0.5, 0.2);
  alg_pen_stroke (cr, ALG_WHITE, 0.75, thickness (p, 0.08));
  ALG_PEN_LINE (cr, 0.19, 0.31, 0.31, 0.19);
  ALG_PEN_LINE (cr, 0.68, 0.82, 0.82, 0.68);
  alg_pen_stroke (cr, ALG_WHITE, 0.65, 0.035);

  turn_by_variant (p);
  ALG_PEN_LINE (cr, 0.9, 0.36, 0.72, 0.44, 0.64, 0.58, 0.47, 0.63, 0.36, 0.84);
  ALG_PEN_LINE (cr, 0.72, 0.44, 0.66, 0.31);
  ALG_PEN_LINE (cr, 0.64, 0.58, 0.7, 0.69);
  ALG_PEN_LINE (cr, 0.47, 0.63, 0.36, 0.6);
  alg_pen_stroke (cr, deep, 0.8, 0.024);
}

/* Lava */

/* A current, as deep as @depth. It enters and leaves at @y, to flow on in the next tile. */
static void
draw_current (cairo_t *cr, double y, double sway, double depth, AlgColor color)
{
  cairo_move_to (cr, 0, y);
  cairo_curve_to (cr, 0.35, y - 0.2, 0.6, y + 0.2 + sway, 1, y);
  cairo_line_to (cr, 1, y + 0.02);
  cairo_curve_to (cr, 0.65, y + 0.2 + sway + depth, 0.35, y - 0.2 + depth, 0, y + 0.02);
  alg_pen_fill (cr, color, 1);
}

static void
draw_lava (const Painter *p)
{
  static const Vector bubbles[ALG_N_TILE_VARIANTS] = {
    { 0.66, 0.4 },
    { 0.36, 0.62 },
    { 0.62, 0.66 },
    { 0.4, 0.36 },
  };
  Vector bubble = bubbles[p->tile->variant];
  double sway = 0.06 * p->tile->variant - 0.09;
  cairo_t *cr = p->cr;

  trace_patch (p, 0, 0, 0, 0.26);
  alg_pen_fill (cr, 0xff6a1c, 0.45);
  fill_patch (p, 0.045, 0.045, 0.045, 0.22,
              alg_color_mix (alg_color_darken (p->style->wall, 0.5), 0x4a1410, 0.6));
  fill_patch (p, 0.12, 0.1, 0.1, 0.18, 0xb81f16);

  trace_patch (p, 0.18, 0.14, 0.14, 0.15);
  cairo_clip_preserve (cr);
  alg_pen_fill (cr, 0xee4614, 1);
  for (int i = 0; i < 2; i++) {
    double y = 0.26 + 0.44 * i;

    draw_current (cr, y - 0.13, -sway, 0.08, 0xcf2c14);
    draw_current (cr, y - 0.01, sway, 0.26, 0xff851c);
    draw_current (cr, y, sway + 0.02, 0.11, 0xffd23c);
  }

  alg_pen_circle (cr, bubble.x, bubble.y, 0.07);
  alg_pen_fill_outlined (cr, 0xffb52e, 0xcf2c14, 0.02);
  alg_pen_circle (cr, bubble.x - 0.02, bubble.y - 0.022, 0.028);
  alg_pen_fill (cr, 0xfff6c4, 1);
}

/* Hole */

static void
draw_hole (const Painter *p)
{
  AlgColor earth = alg_color_mix (p->style->accent, p->style->wall, 0.25);

  fill_patch (p, 0.04, 0.04, 0.03, 0.4, alg_color_lighten (p->style->ground, 0.45));
  fill_patch (p, 0.05, 0.06, 0.08, 0.38, alg_color_darken (earth, 0.62));
  fill_patch (p, 0.08, 0.09, 0.11, 0.36, alg_color_darken (earth, 0.3));
  fill_patch (p, 0.18, 0.1, 0.11, 0.33, alg_color_darken (earth, 0.55));
  fill_patch (p, 0.27, 0.11, 0.11, 0.3, alg_color_darken (earth, 0.78));
  fill_patch (p, 0.36, 0.14, 0.11, 0.26, 0x0d0916);
}

/* With a few pixels there is room for a colour and one mark. */
static void
draw_flat (const Painter *p)
{
  const AlgColor colors[] = { floor_color (p->tile), p->style->wall, p->style->ice, 0xf0561a,
                              0x0d0916 };
  double pixel = 1.0 / p->size, third = snap (p, 1.0 / 3);

  fill_box (p, 0, 0, 1, 1, colors[p->tile->cell], 1);
  if (p->size < 3)
    return;

  if (p->tile->cell == ALG_CELL_WALL)
    fill_box (p, 0, 1 - pixel, 1, pixel, ALG_BLACK, 0.18);
  else if (p->tile->cell == ALG_CELL_LAVA)
    fill_box (p, third, third, 1 - 2 * third, 1 - 2 * third, 0xffd23c, 1);
  else if (p->tile->cell == ALG_CELL_ICE)
    for (int i = 1; i < p->size - 1; i++)
      fill_box (p, i * pixel, 1 - (i + 1) * pixel, pixel, pixel, ALG_WHITE, 0.8);
}

static void
draw_detailed (const Painter *p)
{
  static void (*const artists[ALG_N_CELLS]) (const Painter *) = {
    draw_ground, draw_wall, draw_ice, draw_lava, draw_hole,
  };
  AlgCell cell = p->tile->cell;

  fill_box (p, 0, 0, 1, 1, floor_color (p->tile), 1);
  draw_seams (p, alg_terrain_get_style (p->tile->floor)->wall, 0.13);

  cairo_save (p->cr);
  artists[cell](p);
  cairo_restore (p->cr);

  /* Lava lights itself, and a pit is dark enough. */
  if (p->tile->is_shaded && !alg_cell_is_trap (cell)) {
    fill_box (p, 0, 0, 1, snap (p, 0.15), ALG_SHADOW, 0.1);
    fill_box (p, 0, 0, 1, snap (p, 0.07), ALG_SHADOW, 0.1);
  }
}

void
alg_tile_draw (const AlgTile *tile, cairo_t *cr, int cell_size)
{
  Painter painter = { cr, tile, alg_terrain_get_style (tile->terrain), cell_size };

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_scale (cr, cell_size, cell_size);
  if (cell_size < ALG_TILE_DETAIL_SIZE)
    draw_flat (&painter);
  else
    draw_detailed (&painter);
  cairo_restore (cr);
}
