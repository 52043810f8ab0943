/* The axes have only the values that occur, in order, and each is labelled. A larger gap gets only
 * a little more room, so one cycle shows as a clear step beside a plain route of hundreds. */

#include "ui/evidence/front-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/count.h"
#include "render/pen.h"
#include "ui/widgets/plot.h"

/* Margins follow the height of the text. */
#define LEFT (self->line * 3)
#define RIGHT (self->line * 2)
#define TOP (self->line + 12)
#define BOTTOM (self->line + 12)
#define LINES_HIGH 10
#define PICK_RADIUS 14
#define BESIDE_POINT 13

typedef struct {
  guint64 value;
  float share; /* Of the axis, from 0 to 1. */
} Tick;

struct _AlgFrontPlot {
  GtkDrawingArea parent_instance;

  AlgOptimum *optimum;
  GPtrArray *points;       /* AlgWinner, borrowed from @optimum. */
  GArray *blocks, *cycles; /* Tick, in rising order. */
  int line;
};

G_DEFINE_FINAL_TYPE (AlgFrontPlot, alg_front_plot, GTK_TYPE_DRAWING_AREA)

static guint picked_signal;

static void
add_tick (GArray *ticks, guint64 value)
{
  guint index = 0;

  while (index < ticks->len && g_array_index (ticks, Tick, index).value < value)
    index++;
  if (index == ticks->len || g_array_index (ticks, Tick, index).value != value)
    g_array_insert_vals (ticks, index, &(Tick){ value }, 1);
}

static void
spread_ticks (GArray *array)
{
  Tick *ticks = (Tick *) array->data;

  for (guint i = 1; i < array->len; i++)
    ticks[i].share = ticks[i - 1].share + 1 +
                     MIN (log10f ((float) (ticks[i].value - ticks[i - 1].value)) / 2, 1);
  for (guint i = 0; i < array->len; i++)
    ticks[i].share = array->len > 1 ? ticks[i].share / ticks[array->len - 1].share : 0.5F;
}

static float
get_share (const GArray *ticks, guint64 value)
{
  const Tick *tick = (const Tick *) ticks->data;

  while (tick->value != value)
    tick++;
  return tick->share;
}

static float
place_across (AlgFrontPlot *self, float share)
{
  return (float) LEFT + 16 +
         share * (float) (gtk_widget_get_width (GTK_WIDGET (self)) - LEFT - RIGHT - 16);
}

static float
place_down (AlgFrontPlot *self, float share)
{
  return (float) TOP +
         (1 - share) * (float) (gtk_widget_get_height (GTK_WIDGET (self)) - TOP - BOTTOM);
}

static graphene_point_t
place (AlgFrontPlot *self, const AlgWinner *winner)
{
  return GRAPHENE_POINT_INIT (place_across (self, get_share (self->blocks, winner->blocks)),
                              place_down (self, get_share (self->cycles, winner->cycles)));
}

static void
draw_axes (AlgFrontPlot *self, cairo_t *cr, int width, int height)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double floor_y = height - BOTTOM + 12.5;

  cairo_set_line_width (cr, 1);
  for (guint i = 0; i < self->cycles->len; i++) {
    const Tick *tick = &g_array_index (self->cycles, Tick, i);
    double y = floorf (place_down (self, tick->share)) + 0.5;

    ALG_PEN_LINE (cr, LEFT - 3.5, y, width - 8, y);
    alg_plot_set_color (widget, cr, "window_fg_color", 0.1F);
    cairo_stroke (cr);
    alg_plot_count (widget, cr, tick->value, LEFT - 8, y, 1, 0.5);
  }
  for (guint i = 0; i < self->blocks->len; i++) {
    const Tick *tick = &g_array_index (self->blocks, Tick, i);

    alg_plot_count (widget, cr, tick->value, place_across (self, tick->share), floor_y + 2, 0.5, 0);
  }
  ALG_PEN_LINE (cr, LEFT - 3.5, TOP - 10, LEFT - 3.5, floor_y, width - 8, floor_y);
  alg_plot_set_color (widget, cr, "window_fg_color", 0.4F);
  cairo_stroke (cr);
  alg_plot_text (widget, cr, _ ("cycles"), 4, 0, 0, 0);
  alg_plot_text (widget, cr, _ ("blocks"), 4, floor_y + 2, 0, 0);
  alg_plot_text (widget, cr, _ ("not to scale"), width - 8, 0, 1, 0);
}

/* On the side that has more room. @down is from 0 for above the point to 1 for below it. */
static void
draw_label (AlgFrontPlot *self, cairo_t *cr, const AlgWinner *winner, const char *text, double down)
{
  graphene_point_t at = place (self, winner);
  gboolean is_left = get_share (self->blocks, winner->blocks) > 0.5F;

  alg_plot_text (GTK_WIDGET (self), cr, text, at.x + (is_left ? -1.0 : 1.0) * BESIDE_POINT, at.y,
                 is_left, 1 - down);
}

/* An arrow from the solution to the rival, which says by how much that is ahead. */
static void
draw_lead (AlgFrontPlot *self, cairo_t *cr, const AlgWinner *solution, const AlgWinner *rival)
{
  graphene_point_t from = place (self, solution), to = place (self, rival);
  double length = hypotf (to.x - from.x, to.y - from.y) - 7;
  g_autofree char *amount = rival->blocks < solution->blocks
                                ? alg_count_format_blocks (solution->blocks - rival->blocks)
                                : alg_count_format_cycles (solution->cycles - rival->cycles);
  /* Translators: %s is such as “1 cycle” or “2 blocks”. */
  g_autofree char *text = g_strdup_printf (_ ("%s fewer"), amount);

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2f (to.y - from.y, to.x - from.x));
  ALG_PEN_LINE (cr, 9, 0, length, 0);
  ALG_PEN_LINE (cr, length - 5, -4, length, 0, length - 5, 4);
  alg_plot_set_color (GTK_WIDGET (self), cr, "warning_color", 1);
  cairo_stroke (cr);
  cairo_restore (cr);
  draw_label (self, cr, rival, text, rival->cycles > solution->cycles ? 0 : 0.9);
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

static gboolean
is_route (const AlgOptimum *optimum, const AlgWinner *winner)
{
  return winner->blocks == optimum->route.blocks && winner->cycles == optimum->route.cycles;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AlgFrontPlot *self = ALG_FRONT_PLOT (area);
  GtkWidget *widget = GTK_WIDGET (area);
  const AlgOptimum *optimum = self->optimum;

  if (self->points->len == 0)
    return;
  draw_axes (self, cr, width, height);
  draw_front (self, cr);

  if (optimum->route.program != NULL) {
    graphene_point_t at = place (self, &optimum->route);

    cairo_rectangle (cr, at.x - 6, at.y - 6, 12, 12);
    alg_plot_set_color (widget, cr, "window_fg_color", 0.7F);
    cairo_stroke (cr);
    draw_label (self, cr, &optimum->route, _ ("plain route"),
                is_route (optimum, &optimum->authored) ? 0.9
                : is_route (optimum, &optimum->rival)  ? 0.1
                                                       : 0.5);
  }
  if (optimum->authored.program != NULL) {
    graphene_point_t at = place (self, &optimum->authored);

    cairo_arc (cr, at.x, at.y, 9, 0, 2 * G_PI);
    alg_plot_set_color (widget, cr,
                        optimum->rival.program != NULL ? "warning_color" : "success_color", 1);
    cairo_stroke (cr);
    cairo_arc (cr, at.x, at.y, 4, 0, 2 * G_PI);
    cairo_fill (cr);
    draw_label (self, cr, &optimum->authored, _ ("solution"), 0.1);
    if (optimum->rival.program != NULL)
      draw_lead (self, cr, &optimum->authored, &optimum->rival);
  }
}

static void
add_point (AlgFrontPlot *self, const AlgWinner *winner)
{
  if (winner->program == NULL)
    return;
  add_tick (self->blocks, winner->blocks);
  add_tick (self->cycles, winner->cycles);
  g_ptr_array_add (self->points, (gpointer) winner);
}

void
alg_front_plot_set_optimum (AlgFrontPlot *self, AlgOptimum *optimum)
{
  self->line = alg_widget_get_line_height (GTK_WIDGET (self));
  if (optimum != NULL)
    alg_optimum_ref (optimum);
  g_ptr_array_set_size (self->points, 0);
  g_array_set_size (self->blocks, 0);
  g_array_set_size (self->cycles, 0);
  g_clear_pointer (&self->optimum, alg_optimum_unref);
  if (optimum != NULL) {
    self->optimum = optimum;
    for (guint i = 0; i < optimum->front->len; i++)
      add_point (self, alg_optimum_get_point (optimum, i));
    add_point (self, &optimum->authored);
    add_point (self, &optimum->rival);
    add_point (self, &optimum->route);
  }
  spread_ticks (self->blocks);
  spread_ticks (self->cycles);
  gtk_drawing_area_set_content_height (
      GTK_DRAWING_AREA (self), self->line * MAX (LINES_HIGH, 2 + 2 * (int) self->cycles->len));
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
  g_array_unref (self->blocks);
  g_array_unref (self->cycles);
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
  self->blocks = g_array_new (FALSE, FALSE, sizeof (Tick));
  self->cycles = g_array_new (FALSE, FALSE, sizeof (Tick));

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  alg_widget_set_accessible_label (self,
                                   _ ("Cycles against blocks, for the programs listed below"));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
