#include "ui/pack/pack-overview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/pack/pack-row.h"
#include "ui/widgets/plot.h"

#define N_BLOCK_LANES (ALG_N_ACTIONS - 1)
#define N_LANES (N_BLOCK_LANES + 3) /* Ice, lava and holes follow the blocks. */
#define LEFT 130
#define RIGHT 130
#define CHART_HEIGHT 120
#define CHART_GAP 26
#define LANE_HEIGHT 24
#define LANES_TOP (2 * (CHART_HEIGHT + CHART_GAP) + 36)
#define SLUG_ROOM 30

typedef struct {
  AlgPackFile *file;
  guint lanes; /* A bit for each lane that the level is in. */
} Column;

typedef struct {
  GtkWidget *area;
  GArray *columns;
} Overview;

static const Column *
get_column (const Overview *overview, guint index)
{
  return &g_array_index (overview->columns, Column, index);
}

static double
get_spacing (const Overview *overview)
{
  return (double) MAX (gtk_widget_get_width (overview->area) - LEFT - RIGHT, 1) /
         MAX (overview->columns->len, 1);
}

static double
get_x (const Overview *overview, guint index)
{
  return LEFT + (index + 0.5) * get_spacing (overview);
}

static const char *
get_lane_label (int lane)
{
  return lane < N_BLOCK_LANES ? alg_action_label ((AlgAction) alg_actions_in_order[lane])
                              : alg_cell_label ((AlgCell) (ALG_CELL_ICE + lane - N_BLOCK_LANES));
}

/* "first in 7", or that no level has it. */
static char *
describe_lane (const Overview *overview, int lane)
{
  for (guint i = 0; i < overview->columns->len; i++) {
    const char *slug = get_column (overview, i)->file->level->slug;

    if (get_column (overview, i)->lanes & 1U << lane)
      /* Translators: %s is a level's number. */
      return g_strdup_printf (_ ("first in level %s"), slug != NULL ? slug : "?");
  }
  return g_strdup (_ ("in no level"));
}

static guint64
get_number (const Column *column, gboolean cycles)
{
  return cycles ? column->file->level->stored_cycles : column->file->level->stored_blocks;
}

/* Cycles go by their square root, so that one long level does not flatten the rest. */
static void
draw_chart (const Overview *overview, cairo_t *cr, gboolean cycles)
{
  double bottom = (cycles ? 2 : 1) * (CHART_HEIGHT + CHART_GAP),
         bar = MAX (get_spacing (overview) * 0.7, 1);
  guint64 most = 1;
  gboolean has_room; /* For a number on each bar; else only the highest is given. */

  for (guint i = 0; i < overview->columns->len; i++)
    most = MAX (most, get_number (get_column (overview, i), cycles));
  alg_plot_text (overview->area, cr, cycles ? _ ("cycles") : _ ("blocks"), LEFT - 12,
                 bottom - CHART_HEIGHT / 2.0, 1, 0.5);
  has_room = get_spacing (overview) >= 20 && most < 1000;
  if (!has_room)
    alg_plot_count (overview->area, cr, most, gtk_widget_get_width (overview->area) - RIGHT + 12,
                    bottom - CHART_HEIGHT, 0, 0.5);

  for (guint i = 0; i < overview->columns->len; i++) {
    guint64 number = get_number (get_column (overview, i), cycles);
    double height = CHART_HEIGHT * pow ((double) number / (double) most, cycles ? 0.5 : 1);

    cairo_rectangle (cr, get_x (overview, i) - bar / 2, bottom - height, bar, height);
    alg_plot_set_color (overview->area, cr, cycles ? "block_for" : "accent_bg_color", 1);
    cairo_fill (cr);
    if (has_room)
      alg_plot_count (overview->area, cr, number, get_x (overview, i), bottom - height - 1, 0.5, 1);
  }
}

static void
draw_lane (const Overview *overview, cairo_t *cr, int lane)
{
  g_autofree char *description = describe_lane (overview, lane);
  double y = LANES_TOP + (lane + 0.5) * LANE_HEIGHT,
         right = gtk_widget_get_width (overview->area) - RIGHT;
  gboolean is_first = TRUE;

  alg_plot_text (overview->area, cr, get_lane_label (lane), LEFT - 12, y, 1, 0.5);
  alg_plot_text (overview->area, cr, description, right + 12, y, 0, 0.5);
  cairo_rectangle (cr, LEFT, y - 0.5, right - LEFT, 1);
  alg_plot_set_color (overview->area, cr, "window_fg_color", 0.15F);
  cairo_fill (cr);

  for (guint i = 0; i < overview->columns->len; i++) {
    if (get_column (overview, i)->lanes & 1U << lane) {
      cairo_arc (cr, get_x (overview, i), y,
                 is_first ? 7 : CLAMP (get_spacing (overview) / 2, 1, 3.5), 0, 2 * G_PI);
      alg_plot_set_color (overview->area, cr, is_first ? "accent_color" : "window_fg_color",
                          is_first ? 1 : 0.55F);
      cairo_fill (cr);
      is_first = FALSE;
    }
  }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Overview *overview = data;
  guint interval = (guint) ceil (SLUG_ROOM / get_spacing (overview) - 0.3);

  draw_chart (overview, cr, FALSE);
  draw_chart (overview, cr, TRUE);
  alg_plot_text (overview->area, cr, _ ("level"), LEFT - 12, LANES_TOP - 18, 1, 0.5);
  for (guint i = 0; i < overview->columns->len; i += MAX (interval, 1))
    alg_plot_text (overview->area, cr, get_column (overview, i)->file->level->slug,
                   get_x (overview, i), LANES_TOP - 18, 0.5, 0.5);
  for (int lane = 0; lane < N_LANES; lane++)
    draw_lane (overview, cr, lane);
}

static gboolean
show_level_name (Overview *overview, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  double index = floor ((x - LEFT) / get_spacing (overview));
  g_autofree char *name = NULL;

  if (index < 0 || index >= overview->columns->len)
    return FALSE;
  name = alg_pack_file_get_display_name (get_column (overview, (guint) index)->file);
  gtk_tooltip_set_text (tooltip, name);
  return TRUE;
}

static guint
find_lanes (const AlgLevel *level)
{
  const AlgMap *map = level->board.map;
  guint lanes = 0;

  for (int lane = 0; lane < N_BLOCK_LANES; lane++)
    if (level->solution->actions & ALG_ACTION_BIT (alg_actions_in_order[lane]))
      lanes |= 1U << lane;
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (map->rows[y][x] >= ALG_CELL_ICE)
        lanes |= 1U << (N_BLOCK_LANES + map->rows[y][x] - ALG_CELL_ICE);
  return lanes;
}

static void
clear_column (gpointer column)
{
  alg_pack_file_unref (((Column *) column)->file);
}

static void
collect_columns (GtkWidget *area, AlgLivePack *live)
{
  Overview *overview = g_object_get_data (G_OBJECT (area), "overview");
  const AlgPack *pack = alg_live_pack_get_pack (live);
  g_autoptr (GString) label = g_string_new (NULL);

  g_array_set_size (overview->columns, 0);
  for (guint i = 0; pack != NULL && i < pack->files->len; i++) {
    AlgPackFile *file = pack->files->pdata[i];

    if (file->level != NULL)
      g_array_append_vals (overview->columns,
                           &(Column){ alg_pack_file_ref (file), find_lanes (file->level) }, 1);
  }

  for (int lane = 0; lane < N_LANES; lane++) {
    g_autofree char *description = describe_lane (overview, lane);

    g_string_append_printf (label, "%s: %s. ", get_lane_label (lane), description);
  }
  alg_widget_set_accessible_label (area, label->str);
  gtk_widget_queue_draw (area);
}

static void
overview_free (gpointer overview)
{
  g_array_unref (((Overview *) overview)->columns);
  g_free (overview);
}

void
alg_show_pack_overview (GtkWidget *parent, AlgLivePack *pack)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (ALG_RESOURCE ("pack-overview.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  Overview *overview = g_new (Overview, 1);

  *overview = (Overview){ GTK_WIDGET (gtk_builder_get_object (builder, "area")),
                          g_array_new (FALSE, FALSE, sizeof (Column)) };
  g_array_set_clear_func (overview->columns, clear_column);
  g_object_set_data_full (G_OBJECT (overview->area), "overview", overview, overview_free);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (overview->area),
                                       LANES_TOP + (N_LANES + 1) * LANE_HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (overview->area), draw, overview, NULL);
  g_signal_connect_swapped (overview->area, "query-tooltip", G_CALLBACK (show_level_name),
                            overview);
  g_signal_connect_object (pack, "pack-changed", G_CALLBACK (collect_columns), overview->area,
                           G_CONNECT_SWAPPED);
  collect_columns (overview->area, pack);

  gtk_window_set_transient_for (window, GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_present (window);
}
