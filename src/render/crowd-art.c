#include "render/crowd-art.h"

#include <math.h>

#include "core/path.h"

#define TRAFFIC_COLOR 0x9141acU
#define MIN_SIGN_RADIUS 4.0
#define NUMBERED_RADIUS 6.5
#define N_ENDINGS ALG_OUTCOME_OFF_MAP

static const struct {
  const char *sign;
  AlgColor color;
  int corners; /* Or 0 for a disc. */
  double x, y; /* In the cell, from its centre. No cell has both wins and trapped ones. */
  double turn;
} looks[N_ENDINGS] = {
  [ALG_OUTCOME_WON] = { "●", 0x1b8553, 0, 0.27, 0.27 },
  [ALG_OUTCOME_TRAPPED] = { "◆", 0xc01c28, 4, 0.27, 0.27 },
  [ALG_OUTCOME_BLOCKED] = { "■", 0x3d3846, 4, -0.27, -0.27, G_PI_4 },
  [ALG_OUTCOME_INFINITE_LOOP] = { "○", 0xc64600, 0, -0.27, 0.27 },
  [ALG_OUTCOME_NOT_REACHED] = { "▲", 0x1a5fb4, 3, 0.27, -0.24 },
};

typedef struct {
  guint across, down; /* The runs that cross the right border, and the lower one. */
  guint endings[N_ENDINGS];
} Counts;

struct _AlgTraffic {
  int width, height;
  guint n_runs;
  Counts *cells;
};

static Counts *
get_counts (const AlgTraffic *traffic, int x, int y)
{
  return &traffic->cells[y * traffic->width + x];
}

static gboolean
crosses (const AlgPath *path, AlgPoint at, AlgDirection direction)
{
  AlgDirection back = alg_direction_turn (direction, 2);

  return alg_path_get (path, at) & (ALG_PATH_WALKS (direction) | ALG_PATH_SLIDES (direction)) ||
         alg_path_get (path, alg_point_step (at, direction)) &
             (ALG_PATH_WALKS (back) | ALG_PATH_SLIDES (back));
}

static void
add_run (AlgTraffic *traffic, AlgRun *run)
{
  g_autoptr (AlgPath) path = alg_path_new (run);

  get_counts (traffic, path->end.x, path->end.y)->endings[path->outcome]++;
  for (AlgPoint at = { 0, 0 }; at.y < traffic->height; at.y++)
    for (at.x = 0; at.x < traffic->width; at.x++) {
      get_counts (traffic, at.x, at.y)->across += crosses (path, at, ALG_DIRECTION_RIGHT);
      get_counts (traffic, at.x, at.y)->down += crosses (path, at, ALG_DIRECTION_DOWN);
    }
}

AlgTraffic *
alg_traffic_new (const AlgMap *map, const GPtrArray *runs)
{
  AlgTraffic *traffic = g_new (AlgTraffic, 1);

  *traffic = (AlgTraffic){ map->width, map->height, runs->len,
                           g_new0 (Counts, alg_map_count_cells (map)) };
  for (guint i = 0; i < runs->len; i++)
    add_run (traffic, runs->pdata[i]);
  return traffic;
}

void
alg_traffic_free (AlgTraffic *traffic)
{
  g_free (traffic->cells);
  g_free (traffic);
}

static void
draw_link (cairo_t *cr, const AlgTraffic *traffic, AlgPoint at, AlgDirection direction, guint count,
           int cell_size)
{
  AlgPoint to = alg_point_step (at, direction);

  if (count == 0)
    return;
  ALG_PEN_LINE (cr, (at.x + 0.5) * cell_size, (at.y + 0.5) * cell_size, (to.x + 0.5) * cell_size,
                (to.y + 0.5) * cell_size);
  alg_pen_stroke (cr, TRAFFIC_COLOR, 1,
                  MAX (cell_size * 0.36 * sqrt ((double) count / traffic->n_runs), 1.5));
}

void
alg_draw_traffic (cairo_t *cr, const AlgTraffic *traffic, AlgArea area, int cell_size)
{
  for (AlgPoint at = { 0, MAX (area.y - 1, 0) }; at.y < area.y + area.height; at.y++)
    for (at.x = MAX (area.x - 1, 0); at.x < area.x + area.width; at.x++) {
      draw_link (cr, traffic, at, ALG_DIRECTION_RIGHT, get_counts (traffic, at.x, at.y)->across,
                 cell_size);
      draw_link (cr, traffic, at, ALG_DIRECTION_DOWN, get_counts (traffic, at.x, at.y)->down,
                 cell_size);
    }
}

static void
draw_number (cairo_t *cr, guint count, double radius, AlgColor color)
{
  cairo_text_extents_t extents;
  char text[12];

  g_snprintf (text, sizeof text, "%u", count);
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, radius * (count < 10 ? 1.35 : 1.1));
  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, -extents.x_bearing - extents.width / 2,
                 -extents.y_bearing - extents.height / 2);
  alg_pen_set_color (cr, color, 1);
  cairo_show_text (cr, text);
  cairo_new_path (cr);
}

static void
draw_sign (cairo_t *cr, AlgOutcome outcome, guint count, double radius)
{
  int corners = looks[outcome].corners;
  double reach = radius * (corners == 3 ? 1.5 : 1.3);
  gboolean is_ring = outcome == ALG_OUTCOME_INFINITE_LOOP;
  AlgColor color = looks[outcome].color;

  if (corners == 0)
    alg_pen_circle (cr, 0, 0, radius);
  for (int i = 0; i < corners; i++) {
    double angle = looks[outcome].turn + 2 * G_PI * i / corners;

    cairo_line_to (cr, reach * sin (angle), -reach * cos (angle));
  }
  cairo_close_path (cr);
  alg_pen_fill_outlined (cr, is_ring ? ALG_WHITE : color, is_ring ? color : ALG_WHITE,
                         is_ring ? 4 : 2);
  if (radius >= NUMBERED_RADIUS)
    draw_number (cr, count, radius, is_ring ? color : ALG_WHITE);
}

void
alg_draw_endings (cairo_t *cr, const AlgTraffic *traffic, AlgArea area, int cell_size)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      for (AlgOutcome outcome = 0; outcome < N_ENDINGS; outcome++) {
        guint count = get_counts (traffic, x, y)->endings[outcome];

        if (count == 0)
          continue;
        cairo_save (cr);
        cairo_translate (cr, (x + 0.5 + looks[outcome].x) * cell_size,
                         (y + 0.5 + looks[outcome].y) * cell_size);
        draw_sign (cr, outcome, count, CLAMP (cell_size * 0.2, MIN_SIGN_RADIUS, 13));
        cairo_restore (cr);
      }
}

const char *
alg_outcome_get_sign (AlgOutcome outcome)
{
  return looks[outcome].sign;
}
