/* A pack's progression: one column for each level, with a chart for each measure and a lane for
 * each feature. It reads the levels' assessments, and fills in as their searches end. */

#include "ui/pack/pack-overview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "check/progression.h"
#include "ui/pack/pack-row.h"
#include "ui/widgets/plot.h"

#define LEFT 190
#define RIGHT 130
#define HEADER_HEIGHT 28
#define CHART_HEIGHT 46
#define BAR_HEIGHT 28
#define LANE_HEIGHT 20
#define N_LANES (ALG_N_FEATURES + 1) /* The last is for levels that ask nothing new. */
#define CHARTS_TOP (HEADER_HEIGHT + N_LANES * LANE_HEIGHT + 6)
#define CHARTS_BOTTOM (CHARTS_TOP + ALG_N_MEASURES * CHART_HEIGHT)
#define SLUG_ROOM 30
#define REDRAW_INTERVAL_MS 250

typedef struct {
  GtkWidget *area;
  AlgLivePack *pack;
  guint redraw_source;
} Overview;

static guint
count_columns (const Overview *overview)
{
  return g_list_model_get_n_items (G_LIST_MODEL (overview->pack));
}

static const AlgPackLevel *
get_column (const Overview *overview, guint index)
{
  return alg_live_pack_get_level (overview->pack, index);
}

static double
get_spacing (const Overview *overview)
{
  return (double) MAX (gtk_widget_get_width (overview->area) - LEFT - RIGHT, 1) /
         MAX (count_columns (overview), 1);
}

static double
get_x (const Overview *overview, guint index)
{
  return LEFT + (index + 0.5) * get_spacing (overview);
}

static const char *
get_slug (const AlgPackLevel *level)
{
  return level->file->order != ALG_PACK_NO_ORDER ? level->file->slug : "?";
}

static gboolean
is_in_lane (const AlgPackLevel *level, int lane)
{
  if (lane < ALG_N_FEATURES)
    return (level->file->features & 1U << lane) != 0;
  return alg_assessment_find (level->assessment, ALG_RULE_NOTHING_NEW) != NULL;
}

static const char *
get_lane_label (int lane)
{
  return lane < ALG_N_FEATURES ? alg_feature_label (lane) : _ ("asks nothing new");
}

static char *
describe_lane (const Overview *overview, int lane)
{
  for (guint i = 0; i < count_columns (overview); i++)
    if (is_in_lane (get_column (overview, i), lane))
      /* Translators: %s is a level's number. */
      return g_strdup_printf (_ ("first in level %s"), get_slug (get_column (overview, i)));
  return g_strdup (_ ("in no level"));
}

static void
draw_rule (const Overview *overview, cairo_t *cr, double y)
{
  cairo_rectangle (cr, LEFT, y, gtk_widget_get_width (overview->area) - LEFT - RIGHT, 1);
  alg_plot_set_color (overview->area, cr, "window_fg_color", 0.15F);
  cairo_fill (cr);
}

static guint64
find_highest (const Overview *overview, AlgMeasure measure)
{
  guint64 highest = 0, value;

  for (guint i = 0; i < count_columns (overview); i++)
    if (alg_assessment_measure (get_column (overview, i)->assessment, measure, &value))
      highest = MAX (highest, value);
  return highest;
}

/* Cycles go by their square root, so that one long level does not flatten the rest. */
static void
draw_chart (const Overview *overview, cairo_t *cr, AlgMeasure measure)
{
  double bottom = CHARTS_TOP + (measure + 1) * CHART_HEIGHT,
         bar = MAX (get_spacing (overview) * 0.7, 1);
  guint64 highest = find_highest (overview, measure), value;
  gboolean has_room =
      get_spacing (overview) >= 20 && highest < 1000; /* For a number on each bar. */
  /* One colour for the program, one for its route, and one for the simulated players. */
  GdkRGBA color = alg_widget_get_color (overview->area,
                                        measure <= ALG_MEASURE_NESTING ? "accent_bg_color"
                                        : measure <= ALG_MEASURE_FORKS ? "block_for"
                                                                       : "block_if",
                                        1);

  alg_plot_text (overview->area, cr, alg_measure_label (measure), LEFT - 12,
                 bottom - BAR_HEIGHT / 2.0, 1, 0.5);
  draw_rule (overview, cr, bottom);
  if (!has_room)
    alg_plot_count (overview->area, cr, highest, gtk_widget_get_width (overview->area) - RIGHT + 12,
                    bottom - BAR_HEIGHT, 0, 0.5);

  for (guint i = 0; i < count_columns (overview); i++) {
    double height;

    if (!alg_assessment_measure (get_column (overview, i)->assessment, measure, &value))
      continue;
    height = BAR_HEIGHT * pow ((double) value / (double) MAX (highest, 1),
                               measure == ALG_MEASURE_CYCLES ? 0.5 : 1);
    cairo_rectangle (cr, get_x (overview, i) - bar / 2, bottom - height, bar, height);
    gdk_cairo_set_source_rgba (cr, &color);
    cairo_fill (cr);
    if (has_room)
      alg_plot_count (overview->area, cr, value, get_x (overview, i), bottom - height, 0.5, 1);
  }
}

static void
draw_lane (const Overview *overview, cairo_t *cr, int lane)
{
  g_autofree char *description = describe_lane (overview, lane);
  double y = HEADER_HEIGHT + (lane + 0.5) * LANE_HEIGHT,
         small = CLAMP (get_spacing (overview) / 2, 1, 3.5);
  gboolean is_first = TRUE;

  alg_plot_text (overview->area, cr, get_lane_label (lane), LEFT - 12, y, 1, 0.5);
  alg_plot_text (overview->area, cr, description,
                 gtk_widget_get_width (overview->area) - RIGHT + 12, y, 0, 0.5);
  draw_rule (overview, cr, y - 0.5);

  for (guint i = 0; i < count_columns (overview); i++) {
    if (!is_in_lane (get_column (overview, i), lane))
      continue;
    if (lane == ALG_N_FEATURES)
      cairo_rectangle (cr, get_x (overview, i) - 2 * small, y - 7, 4 * small, 14);
    else
      cairo_arc (cr, get_x (overview, i), y, is_first ? 7 : small, 0, 2 * G_PI);
    alg_plot_set_color (overview->area, cr,
                        lane == ALG_N_FEATURES ? "warning_color"
                        : is_first             ? "accent_color"
                                               : "window_fg_color",
                        is_first || lane == ALG_N_FEATURES ? 1 : 0.55F);
    cairo_fill (cr);
    is_first = FALSE;
  }
}

static void
draw_slugs (const Overview *overview, cairo_t *cr, double y)
{
  guint interval = (guint) ceil (SLUG_ROOM / get_spacing (overview) - 0.3);

  alg_plot_text (overview->area, cr, _ ("level"), LEFT - 12, y, 1, 0.5);
  for (guint i = 0; i < count_columns (overview); i += MAX (interval, 1))
    alg_plot_text (overview->area, cr, get_slug (get_column (overview, i)), get_x (overview, i), y,
                   0.5, 0.5);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Overview *overview = data;

  draw_slugs (overview, cr, HEADER_HEIGHT / 2.0);
  for (int lane = 0; lane < N_LANES; lane++)
    draw_lane (overview, cr, lane);
  for (AlgMeasure measure = 0; measure < ALG_N_MEASURES; measure++)
    draw_chart (overview, cr, measure);
  draw_slugs (overview, cr, CHARTS_BOTTOM + HEADER_HEIGHT / 2.0);
}

static const AlgPackLevel *
find_column (const Overview *overview, double x)
{
  return x >= LEFT ? get_column (overview, (guint) ((x - LEFT) / get_spacing (overview))) : NULL;
}

static gboolean
describe_column (Overview *overview, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  const AlgPackLevel *level = find_column (overview, x);
  g_autofree char *name = level != NULL ? alg_pack_file_get_display_name (level->file) : NULL;
  g_auto (GStrv) lines =
      level != NULL ? alg_assessment_describe_progression (level->assessment) : NULL;
  g_autofree char *measures = level != NULL ? g_strjoinv ("\n", lines) : NULL;
  g_autofree char *text = g_strjoin ("\n", name, measures, NULL);

  gtk_tooltip_set_text (tooltip, g_strchomp (text));
  return level != NULL;
}

static void
open_column (Overview *overview, int n_press, double x)
{
  const AlgPackLevel *level = find_column (overview, x);
  GtkWindow *parent =
      gtk_window_get_transient_for (GTK_WINDOW (gtk_widget_get_root (overview->area)));

  if (level != NULL)
    gtk_widget_activate_action (GTK_WIDGET (parent), "win.open-pack-level", "^ay",
                                level->file->path);
}

static void
redraw (gpointer data)
{
  Overview *overview = data;
  g_autoptr (GString) label = g_string_new (NULL);

  overview->redraw_source = 0;
  for (int lane = 0; lane < N_LANES; lane++) {
    g_autofree char *description = describe_lane (overview, lane);

    g_string_append_printf (label, "%s: %s. ", get_lane_label (lane), description);
  }
  alg_widget_set_accessible_label (overview->area, label->str);
  gtk_widget_queue_draw (overview->area);
}

static void
queue_redraw (GObject *area)
{
  Overview *overview = g_object_get_data (area, "overview");

  if (overview->redraw_source == 0)
    overview->redraw_source = g_timeout_add_once (REDRAW_INTERVAL_MS, redraw, overview);
}

static void
overview_free (gpointer data)
{
  Overview *overview = data;

  g_clear_handle_id (&overview->redraw_source, g_source_remove);
  g_object_unref (overview->pack);
  g_free (overview);
}

void
alg_show_pack_overview (GtkWidget *parent, AlgLivePack *pack)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (ALG_RESOURCE ("pack-overview.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  GtkGesture *click = gtk_gesture_click_new ();
  Overview *overview = g_new (Overview, 1);

  *overview =
      (Overview){ GTK_WIDGET (gtk_builder_get_object (builder, "area")), g_object_ref (pack) };
  g_object_set_data_full (G_OBJECT (overview->area), "overview", overview, overview_free);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (overview->area),
                                       CHARTS_BOTTOM + HEADER_HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (overview->area), draw, overview, NULL);
  g_signal_connect_swapped (overview->area, "query-tooltip", G_CALLBACK (describe_column),
                            overview);
  g_signal_connect_swapped (click, "released", G_CALLBACK (open_column), overview);
  gtk_widget_add_controller (overview->area, GTK_EVENT_CONTROLLER (click));
  g_signal_connect_object (pack, "changed", G_CALLBACK (queue_redraw), overview->area,
                           G_CONNECT_SWAPPED);
  redraw (overview);

  gtk_window_set_transient_for (window, GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_present (window);
}
