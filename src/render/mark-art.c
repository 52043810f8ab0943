#include "render/mark-art.h"

#include "render/figures.h"

#define BADGES (ALG_MARK_GOOD | ALG_MARK_WARNING | ALG_MARK_ERROR | ALG_MARK_UNDECIDED)

#define POCKET_COLOR 0xf5c211U
#define CHANGED_COLOR 0xff2fb3U
#define SUGGESTED_COLOR 0x9141acU
#define ANSWER_COLOR 0x613583U

static void
tint (cairo_t *cr, AlgColor color, double alpha)
{
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  alg_pen_fill (cr, color, alpha);
}

static void
hatch (cairo_t *cr, AlgColor color, double alpha)
{
  ALG_PEN_LINE (cr, -0.5, 0.44, 0.44, -0.5, 0.5, -0.5, 0.5, -0.44, -0.44, 0.5, -0.5, 0.5);
  ALG_PEN_LINE (cr, -0.5, -0.06, -0.06, -0.5, 0.06, -0.5, -0.5, 0.06);
  ALG_PEN_LINE (cr, 0.5, 0.06, 0.06, 0.5, -0.06, 0.5, 0.5, -0.06);
  alg_pen_fill (cr, color, alpha);
}

static void
draw_suggestion (cairo_t *cr, gboolean is_best)
{
  cairo_scale (cr, is_best ? 1.3 : 0.6, is_best ? 1.3 : 0.6);
  alg_pen_circle (cr, 0, 0, 0.24);
  alg_pen_fill_outlined (cr, SUGGESTED_COLOR, ALG_WHITE, 0.08);
  ALG_PEN_LINE (cr, -0.11, 0, 0.11, 0);
  ALG_PEN_LINE (cr, 0, -0.11, 0, 0.11);
  alg_pen_stroke (cr, ALG_WHITE, 1, 0.06);
}

static void
draw_badge (cairo_t *cr, guint marks)
{
  AlgColor color = marks & ALG_MARK_GOOD      ? 0x1b8553
                   : marks & ALG_MARK_ERROR   ? 0xc01c28
                   : marks & ALG_MARK_WARNING ? 0xf6d32d
                                              : 0x5e5c64;

  cairo_translate (cr, 0.28, -0.28);
  cairo_scale (cr, 0.18, 0.18);
  alg_pen_circle (cr, 0, 0, 1);
  alg_pen_fill_outlined (cr, color, ALG_WHITE, 0.3);

  if (marks & ALG_MARK_GOOD) {
    ALG_PEN_LINE (cr, -0.45, 0.05, -0.12, 0.38, 0.45, -0.32);
  } else if (marks & ALG_MARK_ERROR) {
    ALG_PEN_LINE (cr, -0.35, -0.35, 0.35, 0.35);
    ALG_PEN_LINE (cr, -0.35, 0.35, 0.35, -0.35);
  } else if (marks & ALG_MARK_WARNING) {
    ALG_PEN_LINE (cr, 0, -0.5, 0, 0.1);
    ALG_PEN_LINE (cr, 0, 0.5, 0, 0.51);
  } else {
    for (int dot = -1; dot <= 1; dot++)
      ALG_PEN_LINE (cr, dot * 0.48, 0, dot * 0.48, 0.01);
  }
  alg_pen_stroke (cr, marks & ALG_MARK_WARNING ? ALG_BLACK : ALG_WHITE, 1, 0.28);
}

void
alg_draw_marks (cairo_t *cr, AlgPoint at, guint marks, int cell_size)
{
  gboolean detailed = cell_size >= ALG_DETAIL_SIZE;
  gboolean is_best = (marks & ALG_MARK_BEST_SUGGESTION) == ALG_MARK_BEST_SUGGESTION;

  cairo_save (cr);
  alg_pen_enter_cell (cr, at.x, at.y, cell_size);

  if (marks & ALG_MARK_UNREACHABLE)
    tint (cr, ALG_BLACK, 0.5);
  if (marks & ALG_MARK_POCKET)
    tint (cr, POCKET_COLOR, 0.35);
  if (detailed && marks & (ALG_MARK_UNREACHABLE | ALG_MARK_POCKET))
    hatch (cr, ALG_BLACK, 0.22);

  if (marks & ALG_MARK_CHANGED) {
    tint (cr, CHANGED_COLOR, detailed ? 0.15 : 0.7);
    if (detailed) {
      cairo_rectangle (cr, -0.44, -0.44, 0.88, 0.88);
      alg_pen_stroke (cr, CHANGED_COLOR, 1, 0.08);
    }
  }
  if (marks & ALG_MARK_SUGGESTED && detailed)
    draw_suggestion (cr, is_best);
  else if (marks & ALG_MARK_SUGGESTED)
    tint (cr, SUGGESTED_COLOR, is_best ? 0.9 : 0.4);
  else if (marks & BADGES && detailed)
    draw_badge (cr, marks);
  cairo_restore (cr);
}

void
alg_draw_answer (cairo_t *cr, AlgDirection direction, gboolean is_path, double cell_size)
{
  cairo_save (cr);
  alg_pen_enter_cell (cr, 0, 0, cell_size);
  cairo_rotate (cr, alg_direction_get_angle (direction));
  /* At the edge that the mouse looked over, where it does not hide the mouse once that has come. */
  cairo_translate (cr, 0, 0.21);
  cairo_scale (cr, 0.64, 0.64);
  ALG_PEN_LINE (cr, 0, -0.4, 0.4, 0, 0, 0.4, -0.4, 0);
  cairo_close_path (cr);
  alg_pen_fill_outlined (cr, is_path ? ANSWER_COLOR : ALG_WHITE, is_path ? ALG_WHITE : ANSWER_COLOR,
                         0.09);

  /* An arrow that goes on, or a line that ends at a bar. */
  ALG_PEN_LINE (cr, 0, 0.2, 0, is_path ? -0.2 : -0.08);
  if (is_path)
    ALG_PEN_LINE (cr, -0.13, -0.06, 0, -0.2, 0.13, -0.06);
  else
    ALG_PEN_LINE (cr, -0.18, -0.08, 0.18, -0.08);
  alg_pen_stroke (cr, is_path ? ALG_WHITE : ANSWER_COLOR, 1, 0.08);
  cairo_restore (cr);
}
