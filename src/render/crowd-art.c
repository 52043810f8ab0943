#include "render/crowd-art.h"

#include <math.h>

#include "core/hash.h"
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
  guint64 fingerprint;
};

static Counts *
get_counts (const AlgTraffic *traffic, int x, int y)
{
  return &traffic->cells[y * traffic->width + x];
}

static void
add_one (AlgTraffic *traffic, guint *counter)
{
  (*counter)++;
  traffic->fingerprint += alg_hash_mix ((char *) counter - (char *) traffic->cells + 1);
}

static gboolean
leaves (const AlgPath *path, AlgPoint at, AlgDirection direction)
{
  return (alg_path_get (path, at) & (ALG_PATH_WALKS (direction) | ALG_PATH_SLIDES (direction))) !=
         0;
}

/* A border that is crossed both ways counts once. */
static void
add_crossings (AlgTraffic *traffic, const AlgPath *path, AlgPoint at)
{
  AlgPoint left = { at.x - 1, at.y }, above = { at.x, at.y - 1 };

  if (leaves (path, at, ALG_DIRECTION_RIGHT))
    add_one (traffic, &get_counts (traffic, at.x, at.y)->across);
  if (leaves (path, at, ALG_DIRECTION_DOWN))
    add_one (traffic, &get_counts (traffic, at.x, at.y)->down);
  if (leaves (path, at, ALG_DIRECTION_LEFT) && !leaves (path, left, ALG_DIRECTION_RIGHT))
    add_one (traffic, &get_counts (traffic, left.x, left.y)->across);
  if (leaves (path, at, ALG_DIRECTION_UP) && !leaves (path, above, ALG_DIRECTION_DOWN))
    add_one (traffic, &get_counts (traffic, above.x, above.y)->down);
}

static void
add_run (AlgTraffic *traffic, AlgRun *run)
{
  g_autoptr (AlgPath) path = alg_path_new (run);

  add_one (traffic, &get_counts (traffic, path->end.x, path->end.y)->endings[path->outcome]);
  for (int i = 0, n_cells = path->width * path->height; i < n_cells; i++)
    if (path->marks[i] != 0)
      add_crossings (traffic, path, (AlgPoint){ i % path->width, i / path->width });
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

guint64
alg_traffic_get_fingerprint (const AlgTraffic *traffic)
{
  return traffic->fingerprint;
}

static guint
count_crossings (const AlgTraffic *traffic, AlgPoint at, AlgDirection direction)
{
  const Counts *counts = get_counts (traffic, at.x, at.y);

  return direction == ALG_DIRECTION_RIGHT ? counts->across : counts->down;
}

/* Of @length borders from @at on. Those in a row that as many runs cross are one stroke. */
static void
draw_line (cairo_t *cr, const AlgTraffic *traffic, AlgPoint at, AlgDirection direction, int length,
           int cell_size)
{
  while (length > 0) {
    guint n_runs = count_crossings (traffic, at, direction);
    AlgPoint from = at;

    do
      at = alg_point_step (at, direction);
    while (--length > 0 && count_crossings (traffic, at, direction) == n_runs);
    if (n_runs == 0)
      continue;
    ALG_PEN_LINE (cr, (from.x + 0.5) * cell_size, (from.y + 0.5) * cell_size,
                  (at.x + 0.5) * cell_size, (at.y + 0.5) * cell_size);
    alg_pen_stroke (cr, TRAFFIC_COLOR, 1,
                    MAX (cell_size * 0.36 * sqrt ((double) n_runs / traffic->n_runs), 1.5));
  }
}

void
alg_draw_traffic (cairo_t *cr, const AlgTraffic *traffic, AlgRect area, int cell_size)
{
  int left = MAX (area.x - 1, 0), right = area.x + area.width;
  int top = MAX (area.y - 1, 0), bottom = area.y + area.height;

  for (int y = top; y < bottom; y++)
    draw_line (cr, traffic, (AlgPoint){ left, y }, ALG_DIRECTION_RIGHT, right - left, cell_size);
  for (int x = left; x < right; x++)
    draw_line (cr, traffic, (AlgPoint){ x, top }, ALG_DIRECTION_DOWN, bottom - top, cell_size);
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
alg_draw_endings (cairo_t *cr, const AlgTraffic *traffic, AlgRect area, int cell_size)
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
