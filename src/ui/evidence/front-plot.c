/* Both axes are logarithmic, since the plain route may be many times as long as the optimum. */

#include "ui/evidence/front-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/widgets/plot.h"

/* Margins follow the height of the text. */
#define LEFT (self->line * 3)
#define RIGHT (self->line * 2)
#define TOP (self->line + 12)
#define BOTTOM (self->line + 12)
#define LINES_HIGH 7
#define PICK_RADIUS 14
#define LABEL_ROOM 16

struct _AlgFrontPlot {
  GtkDrawingArea parent_instance;

  AlgOptimum *optimum;
  GPtrArray *points; /* AlgWinner, borrowed from @optimum. */
  graphene_point_t lowest, highest;
  int line;
};

G_DEFINE_FINAL_TYPE (AlgFrontPlot, alg_front_plot, GTK_TYPE_DRAWING_AREA)

static guint picked_signal;

static graphene_point_t
get_logs (const AlgWinner *winner)
{
  return GRAPHENE_POINT_INIT (logf ((float) winner->blocks), log1pf ((float) winner->cycles));
}

static float
get_share (float value, float lowest, float highest)
{
  return highest > lowest ? (value - lowest) / (highest - lowest) : 0.5F;
}

static graphene_point_t
place (AlgFrontPlot *self, const AlgWinner *winner)
{
  graphene_point_t logs = get_logs (winner);
  float width = (float) (gtk_widget_get_width (GTK_WIDGET (self)) - LEFT - RIGHT);
  float height = (float) (gtk_widget_get_height (GTK_WIDGET (self)) - TOP - BOTTOM);

  return GRAPHENE_POINT_INIT (
      (float) LEFT + 10 + (width - 10) * get_share (logs.x, self->lowest.x, self->highest.x),
      (float) TOP + height * (1 - get_share (logs.y, self->lowest.y, self->highest.y)));
}

static void
draw_axes (AlgFrontPlot *self, cairo_t *cr, int width, int height)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double floor_y = height - BOTTOM + 10.5;
  g_autoptr (GArray) labelled = g_array_new (FALSE, FALSE, sizeof (graphene_point_t));

  cairo_move_to (cr, LEFT - 3.5, TOP - 8);
  cairo_line_to (cr, LEFT - 3.5, floor_y);
  cairo_line_to (cr, width - 8, floor_y);
  cairo_set_line_width (cr, 1);
  alg_plot_set_color (widget, cr, "window_fg_color", 0.4F);
  cairo_stroke (cr);
  alg_plot_text (widget, cr, _ ("cycles"), 4, 0, 0, 0);
  alg_plot_text (widget, cr, _ ("blocks"), 4, floor_y + 2, 0, 0);

  for (guint i = 0; i < self->points->len; i++) {
    const AlgWinner *winner = self->points->pdata[i];
    graphene_point_t at = place (self, winner);
    gboolean room_across = TRUE, room_down = TRUE;

    for (guint j = 0; j < labelled->len; j++) {
      room_across &= fabsf (g_array_index (labelled, graphene_point_t, j).x - at.x) >= LABEL_ROOM;
      room_down &=
          fabsf (g_array_index (labelled, graphene_point_t, j).y - at.y) >= LABEL_ROOM * 0.75F;
    }
    if (room_across)
      alg_plot_count (widget, cr, winner->blocks, at.x, floor_y + 2, 0.5, 0);
    if (room_down)
      alg_plot_count (widget, cr, winner->cycles, LEFT - 8, at.y, 1, 0.5);
    g_array_append_val (labelled,
                        GRAPHENE_POINT_INIT (room_across ? at.x : -100, room_down ? at.y : -100));
  }
}

/* A point is hollow while its size is not fully searched. */
static void
draw_front (AlgFrontPlot *self, cairo_t *cr)
{
  const AlgOptimum *optimum = self->optimum;
  double last_y = 0;

  cairo_set_line_width (cr, 2);
  for (guint i = 0; i < optimum->front->len; i++) {
    graphene_point_t at = place (self, alg_optimum_get_point (optimum, i));

    cairo_line_to (cr, at.x, i > 0 ? last_y : at.y);
    cairo_line_to (cr, at.x, last_y = at.y);
  }
  alg_plot_set_color (GTK_WIDGET (self), cr, "accent_color", 0.45F);
  cairo_stroke (cr);

  alg_plot_set_color (GTK_WIDGET (self), cr, "accent_color", 1);
  for (guint i = 0; i < optimum->front->len; i++) {
    const AlgWinner *point = alg_optimum_get_point (optimum, i);
    graphene_point_t at = place (self, point);

    cairo_arc (cr, at.x, at.y, 4, 0, 2 * G_PI);
    if (point->blocks <= optimum->proven_blocks)
      cairo_fill_preserve (cr);
    cairo_stroke (cr);
  }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AlgFrontPlot *self = ALG_FRONT_PLOT (area);
  GtkWidget *widget = GTK_WIDGET (area);

  if (self->points->len == 0)
    return;
  draw_axes (self, cr, width, height);
  draw_front (self, cr);

  if (self->optimum->route.program != NULL) {
    graphene_point_t at = place (self, &self->optimum->route);
    gboolean is_own = self->optimum->authored.blocks == self->optimum->route.blocks &&
                      self->optimum->authored.cycles == self->optimum->route.cycles;

    cairo_rectangle (cr, at.x - 6, at.y - 6, 12, 12);
    alg_plot_set_color (widget, cr, "window_fg_color", 0.7F);
    cairo_stroke (cr);
    alg_plot_text (widget, cr, _ ("plain route"), at.x, at.y + (is_own ? 9.0 : -8.0), 0.5, !is_own);
  }
  if (self->optimum->authored.program != NULL) {
    graphene_point_t at = place (self, &self->optimum->authored);

    cairo_arc (cr, at.x, at.y, 9, 0, 2 * G_PI);
    alg_plot_set_color (widget, cr, "warning_color", 1);
    cairo_stroke (cr);
    alg_plot_text (widget, cr, _ ("solution"), at.x + 6, at.y - 8, 0, 1);
  }
}

static void
add_point (AlgFrontPlot *self, const AlgWinner *winner)
{
  graphene_point_t logs;

  if (winner->program == NULL)
    return;
  logs = get_logs (winner);
  if (self->points->len == 0)
    self->lowest = self->highest = logs;
  self->lowest = GRAPHENE_POINT_INIT (MIN (self->lowest.x, logs.x), MIN (self->lowest.y, logs.y));
  self->highest =
      GRAPHENE_POINT_INIT (MAX (self->highest.x, logs.x), MAX (self->highest.y, logs.y));
  g_ptr_array_add (self->points, (gpointer) winner);
}

void
alg_front_plot_set_optimum (AlgFrontPlot *self, AlgOptimum *optimum)
{
  self->line = alg_widget_get_line_height (GTK_WIDGET (self));
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), self->line * LINES_HIGH);
  if (optimum == self->optimum)
    return;
  g_ptr_array_set_size (self->points, 0);
  g_clear_pointer (&self->optimum, alg_optimum_unref);
  if (optimum != NULL) {
    self->optimum = alg_optimum_ref (optimum);
    for (guint i = 0; i < optimum->front->len; i++)
      add_point (self, alg_optimum_get_point (optimum, i));
    add_point (self, &optimum->authored);
    add_point (self, &optimum->route);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_pressed (AlgFrontPlot *self, int n_press, double x, double y)
{
  const AlgWinner *nearest = NULL;
  double least = PICK_RADIUS;

  for (guint i = 0; i < self->points->len; i++) {
    graphene_point_t at = place (self, self->points->pdata[i]);

    if (hypot (at.x - x, at.y - y) < least) {
      least = hypot (at.x - x, at.y - y);
      nearest = self->points->pdata[i];
    }
  }
  if (nearest != NULL)
    g_signal_emit (self, picked_signal, 0, nearest);
}

static void
alg_front_plot_finalize (GObject *object)
{
  AlgFrontPlot *self = ALG_FRONT_PLOT (object);

  g_ptr_array_unref (self->points);
  g_clear_pointer (&self->optimum, alg_optimum_unref);

  G_OBJECT_CLASS (alg_front_plot_parent_class)->finalize (object);
}

static void
alg_front_plot_class_init (AlgFrontPlotClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_front_plot_finalize;
  picked_signal = g_signal_new ("picked", ALG_TYPE_FRONT_PLOT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
alg_front_plot_init (AlgFrontPlot *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->points = g_ptr_array_new ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  alg_widget_set_accessible_label (self,
                                   _ ("Cycles against blocks, for the programs listed below"));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
