/* The view onto the map. canvas-draw.c paints it, and canvas-input.c listens. */

#include <glib/gi18n.h>
#include <math.h>

#include "ui/map/canvas-private.h"
#include "ui/widgets/widgets.h"

#define MAX_CELL_SIZE 256
#define MAX_FITTED_CELL_SIZE 112
#define FIT_MARGIN 26
#define ZOOM_FACTOR 1.25
#define ALWAYS_IN_VIEW 48 /* Pixels of the map that panning cannot push out. */
#define MAX_FRAME_MS 100.0

G_DEFINE_FINAL_TYPE_WITH_CODE (AlgCanvas, alg_canvas, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

static guint pointed_signal;

static int
count_cells (AlgCanvas *self, int axis)
{
  const AlgMap *map = alg_editor_get_level (self->editor)->board.map;

  return axis == GTK_ORIENTATION_HORIZONTAL ? map->width : map->height;
}

static int
get_view_size (AlgCanvas *self, int axis)
{
  return gtk_widget_get_size (GTK_WIDGET (self), (GtkOrientation) axis);
}

static void
on_scrolled (AlgCanvas *self)
{
  alg_canvas_set_origin (self, -(int) gtk_adjustment_get_value (self->adjustments[0]),
                         -(int) gtk_adjustment_get_value (self->adjustments[1]));
}

static void
lay_out_axis (AlgCanvas *self, int axis)
{
  int view = get_view_size (self, axis), content = count_cells (self, axis) * self->cell_size;
  int kept = MIN (ALWAYS_IN_VIEW, MIN (content, view));
  int lowest = self->fitted ? (view - content) / 2 : kept - content;
  int highest = self->fitted ? lowest : view - kept;

  self->origin[axis] = CLAMP (self->origin[axis], lowest, highest);
  if (self->adjustments[axis] == NULL)
    return;
  g_signal_handlers_block_by_func (self->adjustments[axis], on_scrolled, self);
  gtk_adjustment_configure (self->adjustments[axis], -self->origin[axis], -highest, view - lowest,
                            view * 0.1, view * 0.9, view);
  g_signal_handlers_unblock_by_func (self->adjustments[axis], on_scrolled, self);
}

static void
lay_out (AlgCanvas *self)
{
  /* A bar that comes or goes during a stroke must not move the map under the pointer. */
  self->fit_is_due = self->fitted && alg_map_editor_is_pressed (self->map_editor);
  if (self->fit_is_due)
    return;
  if (self->fitted) {
    int across = (get_view_size (self, 0) - 2 * FIT_MARGIN) / count_cells (self, 0);
    int down = (get_view_size (self, 1) - 2 * FIT_MARGIN) / count_cells (self, 1);

    /* Where a whole pixel a cell is a big step, the rulers' margin gives way. */
    if (MIN (across, down) < 4) {
      across = get_view_size (self, 0) / count_cells (self, 0);
      down = get_view_size (self, 1) / count_cells (self, 1);
    }
    self->cell_size = CLAMP (MIN (across, down), 1, MAX_FITTED_CELL_SIZE);
  }
  lay_out_axis (self, GTK_ORIENTATION_HORIZONTAL);
  lay_out_axis (self, GTK_ORIENTATION_VERTICAL);
  g_clear_pointer (&self->rulers, gsk_render_node_unref);
  alg_canvas_forget_layers (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

AlgPoint
alg_canvas_get_cell_at (AlgCanvas *self, double x, double y)
{
  return (AlgPoint){ (int) floor ((x - self->origin[0]) / self->cell_size),
                     (int) floor ((y - self->origin[1]) / self->cell_size) };
}

/* Left to itself, the scrolled window would find out that it needs bars in the middle of a layout,
 * and GTK would then leave the page undrawn. */
static void
set_fitted (AlgCanvas *self, gboolean fitted)
{
  GtkWidget *scroller = gtk_widget_get_parent (GTK_WIDGET (self));
  GtkPolicyType policy = fitted ? GTK_POLICY_EXTERNAL : GTK_POLICY_ALWAYS;

  self->fitted = fitted;
  if (GTK_IS_SCROLLED_WINDOW (scroller))
    gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (scroller), policy, policy);
}

void
alg_canvas_set_origin (AlgCanvas *self, int x, int y)
{
  set_fitted (self, FALSE);
  self->origin[0] = x;
  self->origin[1] = y;
  lay_out (self);
  if (self->pointer_inside && !self->cursor_by_keys)
    alg_canvas_set_cursor (self, alg_canvas_get_cell_at (self, self->pointer[0], self->pointer[1]),
                           FALSE);
}

void
alg_canvas_set_cell_size (AlgCanvas *self, int cell_size, double x, double y)
{
  double ratio = (double) CLAMP (cell_size, 1, MAX_CELL_SIZE) / self->cell_size;

  self->cell_size = CLAMP (cell_size, 1, MAX_CELL_SIZE);
  alg_canvas_set_origin (self, (int) round (x - (x - self->origin[0]) * ratio),
                         (int) round (y - (y - self->origin[1]) * ratio));
}

void
alg_canvas_zoom (AlgCanvas *self, int steps)
{
  double exact = self->cell_size * pow (ZOOM_FACTOR, steps);
  int cell_size = (int) (steps > 0 ? ceil (exact) : floor (exact));

  if (self->cursor_by_keys)
    alg_canvas_set_cell_size (self, cell_size,
                              self->origin[0] + (self->cursor.x + 0.5) * self->cell_size,
                              self->origin[1] + (self->cursor.y + 0.5) * self->cell_size);
  else if (self->pointer_inside)
    alg_canvas_set_cell_size (self, cell_size, self->pointer[0], self->pointer[1]);
  else
    alg_canvas_set_cell_size (self, cell_size, get_view_size (self, 0) / 2.0,
                              get_view_size (self, 1) / 2.0);
}

void
alg_canvas_fit (AlgCanvas *self)
{
  set_fitted (self, TRUE);
  lay_out (self);
}

static int
find_origin_showing (AlgCanvas *self, int axis, int cell)
{
  int first = FIT_MARGIN - cell * self->cell_size;
  int last = get_view_size (self, axis) - FIT_MARGIN - (cell + 1) * self->cell_size;

  return MAX (MIN (self->origin[axis], last), first);
}

void
alg_canvas_scroll_to (AlgCanvas *self, AlgPoint cell)
{
  int x = find_origin_showing (self, 0, cell.x), y = find_origin_showing (self, 1, cell.y);

  if (!self->fitted && (x != self->origin[0] || y != self->origin[1]))
    alg_canvas_set_origin (self, x, y);
}

static int
find_scrolled_origin (AlgCanvas *self, int axis, int distance)
{
  int origin = self->origin[axis];
  int limit = find_origin_showing (self, axis, distance < 0 ? 0 : count_cells (self, axis) - 1);

  return distance < 0 ? MAX (MIN (origin - distance, limit), origin)
                      : MIN (MAX (origin - distance, limit), origin);
}

gboolean
alg_canvas_scroll_by (AlgCanvas *self, int dx, int dy)
{
  int x = find_scrolled_origin (self, 0, dx), y = find_scrolled_origin (self, 1, dy);

  if (x == self->origin[0] && y == self->origin[1])
    return FALSE;
  alg_canvas_set_origin (self, x, y);
  return TRUE;
}

AlgPoint
alg_canvas_get_cursor (AlgCanvas *self)
{
  return self->cursor;
}

gboolean
alg_canvas_points_at_cell (AlgCanvas *self)
{
  return alg_map_contains (alg_editor_get_level (self->editor)->board.map, self->cursor) &&
         (self->pointer_inside || self->cursor_by_keys);
}

static char *
describe_cell (AlgCanvas *self)
{
  const AlgTargets *targets = alg_live_targets_get (self->targets);
  const AlgBoard *board = &alg_editor_get_level (self->editor)->board;
  GString *text = g_string_new (NULL);
  /* Translators: the last word is a kind of cell, such as “Wall”. */
  g_string_printf (text, _ ("Column %d, row %d: %s"), self->cursor.x, self->cursor.y,
                   alg_cell_label (alg_map_get (board->map, self->cursor)));
  if (alg_point_equal (self->cursor, alg_pose_cell (board->mouse)))
    /* Translators: added to a cell's description; %s is “facing left” or the like. */
    g_string_append_printf (text, _ (", with the mouse %s"),
                            alg_direction_label (board->mouse.direction));
  if (alg_point_equal (self->cursor, board->target))
    g_string_append (text, _ (", with the cheese"));
  if (targets != NULL && alg_targets_include (targets, self->cursor)) {
    g_autofree char *blocks = alg_targets_describe (targets, self->cursor);

    g_string_append_printf (text, ". %s", blocks);
  }
  return g_string_free (text, FALSE);
}

static void
announce_cell (AlgCanvas *self)
{
  g_autofree char *cell = self->cursor_by_keys ? describe_cell (self) : NULL;
  g_autofree char *label =
      cell != NULL ? g_strdup_printf (_ ("Map. %s"), cell) : g_strdup (_ ("Map"));

  alg_widget_set_accessible_label (self, label);
  g_signal_emit (self, pointed_signal, 0);
}

gboolean
alg_canvas_points_left (AlgCanvas *self)
{
  return self->origin[0] + (self->cursor.x + 0.5) * self->cell_size <
         gtk_widget_get_width (GTK_WIDGET (self)) / 2.0;
}

void
alg_canvas_set_cursor (AlgCanvas *self, AlgPoint cell, gboolean by_keys)
{
  self->cursor = cell;
  self->cursor_by_keys = by_keys;
  announce_cell (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  AlgCanvas *self = ALG_CANVAS (widget);
  AlgPlayback *playback = alg_editor_get_playback (self->editor);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double milliseconds =
      self->last_tick_time != 0 ? (double) (now - self->last_tick_time) / 1000 : 0;

  self->last_tick_time = now;
  alg_playback_advance (playback, MIN (milliseconds, MAX_FRAME_MS));
  alg_live_crowd_advance (alg_live_analysis_get_crowd (self->analysis),
                          MIN (milliseconds, MAX_FRAME_MS) * alg_playback_get_speed (playback));
  return G_SOURCE_CONTINUE;
}

static void
update_tick (AlgCanvas *self)
{
  gboolean playing = alg_playback_is_playing (alg_editor_get_playback (self->editor)) ||
                     alg_live_crowd_is_playing (alg_live_analysis_get_crowd (self->analysis));

  if (playing && self->tick == 0) {
    self->last_tick_time = 0;
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  } else if (!playing && self->tick != 0) {
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
    self->tick = 0;
  }
}

static void
on_changed (AlgCanvas *self)
{
  const AlgMap *map = alg_editor_get_level (self->editor)->board.map;

  if (self->cursor_by_keys)
    self->cursor = alg_map_clamp (map, self->cursor);
  if (map->width != self->laid_out.x || map->height != self->laid_out.y) {
    self->laid_out = (AlgPoint){ map->width, map->height };
    lay_out (self);
  }
  g_clear_pointer (&self->target_counts, gsk_render_node_unref);
  update_tick (self);
  announce_cell (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_map_editor_changed (AlgCanvas *self)
{
  if (self->fit_is_due)
    lay_out (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_reveal (AlgCanvas *self)
{
  AlgPoint cell = alg_editor_get_focus (self->editor).cell;

  if (alg_map_contains (alg_editor_get_level (self->editor)->board.map, cell)) {
    self->cursor = cell;
    alg_canvas_scroll_to (self, cell);
  }
}

static void
on_playback_changed (AlgCanvas *self, AlgPlayback *playback)
{
  update_tick (self);
  if (alg_playback_get_step (playback) != NULL)
    alg_canvas_scroll_to (self, alg_pose_cell (alg_playback_get_step (playback)->to));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
alg_canvas_bind (AlgCanvas *self, AlgEditor *editor, AlgMapEditor *map_editor,
                 AlgLiveAnalysis *analysis, AlgLiveMending *mending, AlgLiveTargets *targets)
{
  self->editor = g_object_ref (editor);
  self->map_editor = g_object_ref (map_editor);
  self->analysis = g_object_ref (analysis);
  self->mending = g_object_ref (mending);
  self->targets = g_object_ref (targets);
  self->cursor = alg_pose_cell (alg_editor_get_level (editor)->board.mouse);

  g_signal_connect_object (analysis, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (targets, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mending, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (map_editor, "changed", G_CALLBACK (on_map_editor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (alg_live_analysis_get_crowd (analysis), "moved",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (alg_editor_get_playback (editor), "changed",
                           G_CALLBACK (on_playback_changed), self, G_CONNECT_SWAPPED);
  on_changed (self);
}

static void
alg_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (ALG_CANVAS (widget));
}

static void
alg_canvas_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (alg_canvas_parent_class)->css_changed (widget, change);
  g_clear_pointer (&ALG_CANVAS (widget)->rulers, gsk_render_node_unref);
}

static void
alg_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, ALG_CANVAS (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
alg_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AlgCanvas *self = ALG_CANVAS (object);

  if (id <= PROP_VADJUSTMENT &&
      g_set_object (&self->adjustments[id - PROP_HADJUSTMENT], g_value_get_object (value)) &&
      g_value_get_object (value) != NULL)
    g_signal_connect_object (g_value_get_object (value), "value-changed", G_CALLBACK (on_scrolled),
                             self, G_CONNECT_SWAPPED);
}

static void
alg_canvas_finalize (GObject *object)
{
  AlgCanvas *self = ALG_CANVAS (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->map_editor);
  g_clear_object (&self->analysis);
  g_clear_object (&self->mending);
  g_clear_object (&self->targets);
  g_clear_object (&self->adjustments[0]);
  g_clear_object (&self->adjustments[1]);
  g_clear_pointer (&self->rulers, gsk_render_node_unref);
  alg_canvas_forget_layers (self);
  alg_board_layer_free (self->layer);

  G_OBJECT_CLASS (alg_canvas_parent_class)->finalize (object);
}

static void
alg_canvas_class_init (AlgCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = alg_canvas_get_property;
  object_class->set_property = alg_canvas_set_property;
  object_class->finalize = alg_canvas_finalize;
  widget_class->size_allocate = alg_canvas_size_allocate;
  widget_class->css_changed = alg_canvas_css_changed;
  widget_class->snapshot = alg_canvas_draw;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  pointed_signal = g_signal_new ("pointed", ALG_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
alg_canvas_init (AlgCanvas *self)
{
  self->fitted = TRUE;
  self->cell_size = 1;
  self->layer = alg_board_layer_new ();
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  alg_canvas_init_input (self);
}
