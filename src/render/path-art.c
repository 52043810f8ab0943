#include "render/path-art.h"

#include <math.h>

#define FAILURE_COLOR 0xd81e2cU
#define MIN_FAILURE_SIZE 14

typedef struct {
  AlgColor color;
  gboolean has_squares;
  double alpha;
  double width, offset; /* In cells. */
} Ink;

static const Ink inks[] = {
  [ALG_PATH_STYLE_SOLUTION] = { 0x1c64d8, FALSE, 1, 0.11, 0 },
  [ALG_PATH_STYLE_HIGHLIGHT] = { 0xf06a00, FALSE, 1, 0.16, 0 },
  [ALG_PATH_STYLE_RIVAL] = { 0xb5179e, FALSE, 1, 0.075, 0.23 },
  [ALG_PATH_STYLE_FAINT] = { 0x33283d, FALSE, 0.4, 0.075, -0.23 },
  [ALG_PATH_STYLE_KEPT] = { 0x00695c, TRUE, 1, 0.075, -0.23 },
  [ALG_PATH_STYLE_RIVAL_HIGHLIGHT] = { 0xf06a00, FALSE, 1, 0.12, 0.23 },
  [ALG_PATH_STYLE_KEPT_HIGHLIGHT] = { 0xf06a00, FALSE, 1, 0.12, -0.23 },
};

typedef struct {
  cairo_t *cr;
  const AlgPath *path;
  const Ink *ink;
  int left, top, right, bottom; /* The cells to visit, the last two exclusive. */
  int size;
  double width, centre; /* In pixels: of the line, and of its middle within a cell. */
} Tracer;

/* How the path gets between two neighbouring cells. Walking hides sliding. */
typedef enum {
  LINK_WALK,
  LINK_SLIDE,
  LINK_ANY,
} Link;

static guint
leaves_by (AlgDirection direction)
{
  return ALG_PATH_WALKS (direction) | ALG_PATH_SLIDES (direction);
}

static gboolean
has_link (const AlgPath *path, AlgPoint at, AlgDirection direction, Link link)
{
  AlgDirection back = alg_direction_turn (direction, 2);
  guint marks = (alg_path_get (path, at) & leaves_by (direction)) |
                (alg_path_get (path, alg_point_step (at, direction)) & leaves_by (back));
  gboolean walked = (marks & (ALG_PATH_WALKS (direction) | ALG_PATH_WALKS (back))) != 0;

  return marks != 0 && (link == LINK_ANY || walked == (link == LINK_WALK));
}

static double
to_pixels (const Tracer *t, double cell)
{
  return cell * t->size + t->centre;
}

/* Adds the straight stretches among @length links from @at. Long lines are cheap to stroke. */
static void
trace_line (const Tracer *t, AlgPoint at, AlgDirection direction, int length, Link link)
{
  gboolean drawing = FALSE;

  for (int i = 0; i <= length; i++, at = alg_point_step (at, direction)) {
    gboolean linked = i < length && has_link (t->path, at, direction, link);

    if (linked && !drawing)
      cairo_move_to (t->cr, to_pixels (t, at.x), to_pixels (t, at.y));
    else if (!linked && drawing)
      cairo_line_to (t->cr, to_pixels (t, at.x), to_pixels (t, at.y));
    drawing = linked;
  }
}

static void
trace_links (const Tracer *t, Link link)
{
  for (int y = t->top; y < t->bottom; y++)
    trace_line (t, (AlgPoint){ t->left, y }, ALG_DIRECTION_RIGHT, t->right - t->left - 1, link);
  for (int x = t->left; x < t->right; x++)
    trace_line (t, (AlgPoint){ x, t->top }, ALG_DIRECTION_DOWN, t->bottom - t->top - 1, link);
}

/* An arrowhead on the border that the mouse crosses. Two opposite ones make a diamond. */
static void
trace_arrow (const Tracer *t, AlgPoint at, AlgDirection direction)
{
  AlgPoint ahead = alg_point_step ((AlgPoint){ 0, 0 }, direction);
  double half = t->width * 0.5 + t->size * 0.09;
  double x = to_pixels (t, at.x + ahead.x * 0.5), y = to_pixels (t, at.y + ahead.y * 0.5);

  ALG_PEN_LINE (t->cr, x + ahead.y * half, y - ahead.x * half, x + ahead.x * half * 1.3,
                y + ahead.y * half * 1.3, x - ahead.y * half, y + ahead.x * half);
  cairo_close_path (t->cr);
}

/* Adds the arrowheads of row @y, and a dot wherever the mouse comes to rest. */
static void
trace_marks (const Tracer *t, int y)
{
  for (int x = t->left; x < t->right; x++) {
    AlgPoint at = { x, y };
    guint marks = alg_path_get (t->path, at);

    for (AlgDirection direction = 0; direction < ALG_N_DIRECTIONS; direction++)
      if (marks & ALG_PATH_WALKS (direction))
        trace_arrow (t, at, direction);
    if (marks & (ALG_PATH_TURNS | ALG_PATH_STOPS) && t->ink->has_squares)
      cairo_rectangle (t->cr, to_pixels (t, x) - t->width * 1.25,
                       to_pixels (t, y) - t->width * 1.25, t->width * 2.5, t->width * 2.5);
    else if (marks & (ALG_PATH_TURNS | ALG_PATH_STOPS))
      alg_pen_circle (t->cr, to_pixels (t, x), to_pixels (t, y),
                      t->width * (marks & ALG_PATH_TURNS ? 1 : 0.75));
  }
}

/* The whole path in one opaque colour, @spread pixels fatter all round. */
static void
draw_layer (const Tracer *t, AlgColor color, double spread)
{
  const double dots[] = { 0, t->size / 4.0 };

  trace_links (t, LINK_WALK);
  alg_pen_stroke (t->cr, color, 1, t->width + 2 * spread);

  cairo_set_dash (t->cr, dots, G_N_ELEMENTS (dots), 0);
  trace_links (t, LINK_SLIDE);
  alg_pen_stroke (t->cr, color, 1, t->width + 2 * spread);
  cairo_set_dash (t->cr, NULL, 0, 0);

  for (int y = t->top; y < t->bottom; y++) {
    trace_marks (t, y);
    if (spread > 0)
      alg_pen_fill_outlined (t->cr, color, color, spread);
    else
      alg_pen_fill (t->cr, color, 1);
  }
}

static void
draw_detailed (const Tracer *t)
{
  if (t->ink->alpha < 1) {
    cairo_push_group (t->cr);
    draw_layer (t, t->ink->color, 0);
    cairo_pop_group_to_source (t->cr);
    cairo_paint_with_alpha (t->cr, t->ink->alpha);
  } else {
    draw_layer (t, ALG_WHITE, MAX (1, round (t->size * 0.025)));
    draw_layer (t, t->ink->color, 0);
  }
}

/* Square lines on whole pixels take cairo's fastest route. */
static void
draw_plain (const Tracer *t)
{
  trace_links (t, LINK_ANY);
  cairo_set_line_cap (t->cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_join (t->cr, CAIRO_LINE_JOIN_MITER);
  cairo_set_line_width (t->cr, t->width);
  alg_pen_set_color (t->cr, t->ink->color, t->ink->alpha);
  cairo_stroke (t->cr);
}

void
alg_draw_path (cairo_t *cr, const AlgPath *path, AlgRect area, AlgPathStyle style, int cell_size)
{
  const Ink *ink = &inks[style];
  gboolean is_plain = cell_size < ALG_DETAIL_SIZE;
  double width = MAX (1, round (cell_size * ink->width * (is_plain ? 2.2 : 1)));
  Tracer tracer = {
    .cr = cr,
    .path = path,
    .ink = ink,
    .left = MAX (area.x - 1, 0),
    .top = MAX (area.y - 1, 0),
    .right = MIN (area.x + area.width + 1, path->width),
    .bottom = MIN (area.y + area.height + 1, path->height),
    .size = cell_size,
    .width = width,
    .centre = round (cell_size * (0.5 + ink->offset) - width / 2) + width / 2,
  };

  cairo_save (cr);
  cairo_new_path (cr);
  if (is_plain)
    draw_plain (&tracer);
  else
    draw_detailed (&tracer);
  cairo_restore (cr);
}

void
alg_draw_path_sample (cairo_t *cr, AlgPathStyle style, int cell_size)
{
  AlgPath *path = g_malloc (sizeof (AlgPath) + 2 * sizeof (guint16));

  *path = (AlgPath){ 2, 1 };
  path->marks[0] = ALG_PATH_WALKS (ALG_DIRECTION_RIGHT) | ALG_PATH_TURNS;
  path->marks[1] = ALG_PATH_TURNS;
  cairo_save (cr);
  cairo_translate (cr, -round (cell_size * (1 + inks[style].offset)),
                   -round (cell_size * (0.5 + inks[style].offset)));
  alg_draw_path (cr, path, (AlgRect){ 0, 0, 2, 1 }, style, cell_size);
  cairo_restore (cr);
  g_free (path);
}

/* A sign from -1 to 1, different in shape for each way to fail. */
static void
draw_sign (cairo_t *cr, AlgOutcome outcome)
{
  switch (outcome) {
  case ALG_OUTCOME_BLOCKED:
    ALG_PEN_LINE (cr, -0.5, 0, 0.5, 0);
    break;
  case ALG_OUTCOME_TRAPPED:
    ALG_PEN_LINE (cr, -0.38, -0.38, 0.38, 0.38);
    ALG_PEN_LINE (cr, -0.38, 0.38, 0.38, -0.38);
    break;
  case ALG_OUTCOME_INFINITE_LOOP:
    ALG_PEN_LINE (cr, 0.72, -0.62, 0.66, 0.04, 0.04, -0.16);
    alg_pen_fill (cr, ALG_WHITE, 1);
    cairo_arc (cr, 0, 0, 0.48, 0.2 * G_PI, 1.8 * G_PI);
    break;
  default:
    cairo_rectangle (cr, -0.26, -0.26, 0.52, 0.52);
    alg_pen_set_color (cr, ALG_WHITE, 1);
    cairo_fill_preserve (cr);
    break;
  }
  alg_pen_stroke (cr, ALG_WHITE, 1, 0.26);
}

void
alg_draw_path_failure (cairo_t *cr, const AlgPath *path, AlgPathStyle style, int cell_size)
{
  const Ink *ink = &inks[style];
  AlgColor color = style < ALG_PATH_STYLE_RIVAL ? FAILURE_COLOR : ink->color;
  double radius = MAX (cell_size * 0.2, MIN_FAILURE_SIZE / 2.0) / cell_size;
  AlgPoint ahead = alg_point_step ((AlgPoint){ 0, 0 }, path->end.direction);

  if (path->outcome == ALG_OUTCOME_WON || path->outcome >= ALG_OUTCOME_OFF_MAP)
    return;

  cairo_save (cr);
  cairo_new_path (cr);
  alg_pen_enter_cell (cr, path->end.x, path->end.y, cell_size);
  cairo_translate (cr, ink->offset, ink->offset);

  /* Against what blocks it, but inside the cell: that may be the map's edge. */
  if (path->outcome == ALG_OUTCOME_BLOCKED) {
    ALG_PEN_LINE (cr, ahead.x * 0.46 - ahead.y * 0.32, ahead.y * 0.46 - ahead.x * 0.32,
                  ahead.x * 0.46 + ahead.y * 0.32, ahead.y * 0.46 + ahead.x * 0.32);
    if (ink->offset == 0)
      alg_pen_stroke (cr, color, 1, 0.08);
    cairo_new_path (cr);
    cairo_translate (cr, ahead.x * (0.28 - fabs (ink->offset)),
                     ahead.y * (0.28 - fabs (ink->offset)));
  }

  cairo_scale (cr, radius, radius);
  alg_pen_circle (cr, 0, 0, 1);
  alg_pen_fill_outlined (cr, alg_color_lighten (color, 1 - ink->alpha), ALG_WHITE, 0.15);
  draw_sign (cr, path->outcome);
  cairo_restore (cr);
}
