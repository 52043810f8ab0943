#include <glib/gi18n.h>
#include <math.h>

#include "ui/map/canvas-private.h"
#include "ui/widgets/keys.h"

#define JUMP_CELLS 8
#define SCROLL_EDGE 12
#define MAX_OVERSHOOT 80
#define SCROLL_RATE 12 /* Times the overshoot, each second. */

static const AlgMap *
get_map (AlgCanvas *self)
{
  return alg_editor_get_level (self->editor)->board.map;
}

static void
on_motion (AlgCanvas *self, double x, double y)
{
  AlgPoint cell = alg_canvas_get_cell_at (self, x, y);
  gboolean was_inside = self->pointer_inside;
  /* GTK repeats the last position after a relayout; that must not take the cursor from the keys. */
  gboolean moved = x != self->pointer[0] || y != self->pointer[1];

  self->pointer[0] = x;
  self->pointer[1] = y;
  self->pointer_inside = TRUE;
  if (self->cursor_by_keys ? moved && !alg_map_editor_is_pressed (self->map_editor)
                           : !was_inside || !alg_point_equal (cell, self->cursor))
    alg_canvas_set_cursor (self, cell, FALSE);
}

static void
on_leave (AlgCanvas *self)
{
  self->pointer_inside = FALSE;
  alg_canvas_set_cursor (self, self->cursor, self->cursor_by_keys);
}

static gboolean
is_panning (GtkGestureDrag *drag)
{
  return gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag)) == GDK_BUTTON_MIDDLE;
}

static void
press (AlgCanvas *self, gboolean erase)
{
  /* The cells in view are not the level's, so a click only brings those back. */
  if (alg_live_mending_get_preview (self->mending) != NULL)
    alg_live_mending_select (self->mending, NULL);
  else if (erase || !alg_live_analysis_take_suggestion (self->analysis, self->cursor))
    alg_map_editor_press (self->map_editor, self->cursor, erase);
}

/* A stroke past the edge of the view goes on along that edge, so it paints nothing unseen. */
static void
drag_tool_to (AlgCanvas *self, double x, double y)
{
  alg_map_editor_move (
      self->map_editor,
      alg_canvas_get_cell_at (self, CLAMP (x, 0, gtk_widget_get_width (GTK_WIDGET (self)) - 1),
                              CLAMP (y, 0, gtk_widget_get_height (GTK_WIDGET (self)) - 1)));
}

static int
get_edge_scroll (AlgCanvas *self, GtkOrientation axis, double seconds)
{
  double at = self->drag_point[axis];
  double overshoot = MIN (at - SCROLL_EDGE, 0) +
                     MAX (at + SCROLL_EDGE - gtk_widget_get_size (GTK_WIDGET (self), axis), 0);
  double pixels = CLAMP (overshoot, -MAX_OVERSHOOT, MAX_OVERSHOOT) * SCROLL_RATE * seconds;

  return (int) copysign (ceil (fabs (pixels)), pixels);
}

static gboolean
scroll_at_edges (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  AlgCanvas *self = ALG_CANVAS (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = MIN ((double) (now - self->last_scroll_time) / G_USEC_PER_SEC, 0.1);

  self->last_scroll_time = now;
  if (!alg_map_editor_is_pressed (self->map_editor) ||
      !alg_canvas_scroll_by (self, get_edge_scroll (self, GTK_ORIENTATION_HORIZONTAL, seconds),
                             get_edge_scroll (self, GTK_ORIENTATION_VERTICAL, seconds))) {
    self->scroll_tick = 0;
    return G_SOURCE_REMOVE;
  }
  drag_tool_to (self, self->drag_point[0], self->drag_point[1]);
  return G_SOURCE_CONTINUE;
}

static void
on_drag_begin (AlgCanvas *self, double x, double y, GtkGestureDrag *drag)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag));

  if (button > GDK_BUTTON_SECONDARY) {
    gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_DENIED);
    return;
  }
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  alg_canvas_set_cursor (self, alg_canvas_get_cell_at (self, x, y), FALSE);
  self->pan_start[0] = self->origin[0];
  self->pan_start[1] = self->origin[1];
  if (!is_panning (drag))
    press (self, button == GDK_BUTTON_SECONDARY);
}

/* GTK merges the motions within a frame; those in between still trace the stroke. */
static void
follow_merged_motions (AlgCanvas *self, GdkEvent *event, double x, double y)
{
  g_autofree GdkTimeCoord *history = NULL;
  double surface_x, surface_y;
  guint length = 0;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY ||
      !gdk_event_get_position (event, &surface_x, &surface_y))
    return;
  history = gdk_event_get_history (event, &length);
  for (guint i = 0; i < length; i++)
    drag_tool_to (self, x + history[i].axes[GDK_AXIS_X] - surface_x,
                  y + history[i].axes[GDK_AXIS_Y] - surface_y);
}

static void
on_drag_update (AlgCanvas *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  if (is_panning (drag)) {
    alg_canvas_set_origin (self, self->pan_start[0] + (int) dx, self->pan_start[1] + (int) dy);
    return;
  }
  gtk_gesture_drag_get_start_point (drag, &x, &y);
  follow_merged_motions (self, gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (drag)),
                         x + dx, y + dy);
  self->drag_point[0] = x + dx;
  self->drag_point[1] = y + dy;
  drag_tool_to (self, x + dx, y + dy);
  if (self->scroll_tick == 0 && !self->fitted) {
    self->last_scroll_time = g_get_monotonic_time () - G_USEC_PER_SEC / 60;
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_at_edges, NULL, NULL);
  }
}

static void
end_gesture (AlgCanvas *self)
{
  self->shift_drags = FALSE;
  alg_map_editor_release (self->map_editor, TRUE);
}

static gboolean
on_scroll (AlgCanvas *self, double dx, double dy, GtkEventController *controller)
{
  gboolean by_wheel = gtk_event_controller_scroll_get_unit (
                          GTK_EVENT_CONTROLLER_SCROLL (controller)) == GDK_SCROLL_UNIT_WHEEL;
  int steps;

  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  self->cursor_by_keys = FALSE;
  self->zoom_remainder -= by_wheel ? dy : dy / 20;
  steps = (int) self->zoom_remainder;
  self->zoom_remainder -= steps;
  if (steps != 0)
    alg_canvas_zoom (self, steps);
  return GDK_EVENT_STOP;
}

/* A second finger makes a pinch of it, and what the first has painted was not meant. */
static void
drop_gesture (AlgCanvas *self)
{
  alg_map_editor_release (self->map_editor, FALSE);
}

static void
on_pinch_begin (AlgCanvas *self)
{
  self->pinch_start = self->cell_size;
  drop_gesture (self);
}

static void
on_pinch (AlgCanvas *self, double scale, GtkGesture *gesture)
{
  GdkDevice *device = gtk_gesture_get_device (gesture);
  double x = self->pointer[0], y = self->pointer[1];

  /* A touchpad's fingers are not on the screen, so its pinch is around the pointer. */
  if (device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN)
    gtk_gesture_get_bounding_box_center (gesture, &x, &y);
  alg_canvas_set_cell_size (self, (int) round (self->pinch_start * scale), x, y);
}

static void
show_cursor_at (AlgCanvas *self, AlgPoint cell)
{
  alg_canvas_set_cursor (self, alg_map_clamp (get_map (self), cell), TRUE);
  alg_canvas_scroll_to (self, self->cursor);
}

/* Says why, if not. */
static gboolean
may_edit (AlgCanvas *self)
{
  if (alg_editor_get_mode (self->editor) == ALG_MODE_TRY)
    alg_editor_notify (self->editor, "%s", _ (ALG_MAP_IS_LOCKED));
  return alg_editor_get_mode (self->editor) != ALG_MODE_TRY;
}

static void
press_arrow (AlgCanvas *self, AlgDirection direction, GdkModifierType state)
{
  AlgPoint cell = alg_map_clamp (get_map (self), self->cursor);

  if (state & GDK_ALT_MASK) {
    if (may_edit (self))
      alg_map_editor_shift_selection (self->map_editor, direction);
    return;
  }
  if (self->shift_drags && !(state & GDK_SHIFT_MASK))
    end_gesture (self);
  if (state & GDK_SHIFT_MASK && !alg_map_editor_is_pressed (self->map_editor)) {
    self->shift_drags = TRUE;
    alg_map_editor_press (self->map_editor, cell, FALSE);
  }

  for (int i = state & GDK_CONTROL_MASK ? JUMP_CELLS : 1; i > 0; i--)
    cell = alg_point_step (cell, direction);
  show_cursor_at (self, cell);
  if (alg_map_editor_is_pressed (self->map_editor))
    alg_map_editor_move (self->map_editor, self->cursor);
  else
    alg_editor_focus_cell (self->editor, self->cursor);
}

/* A tool that needs two corners stays down until the next press. */
static void
press_space (AlgCanvas *self)
{
  AlgTool tool = alg_map_editor_get_tool (self->map_editor);
  gboolean spans = tool == ALG_TOOL_LINE || tool == ALG_TOOL_RECTANGLE ||
                   tool == ALG_TOOL_OUTLINE || tool == ALG_TOOL_SELECT;
  gboolean was_pressed = alg_map_editor_is_pressed (self->map_editor);

  show_cursor_at (self, self->cursor);
  if (!was_pressed && may_edit (self))
    press (self, FALSE);
  if (was_pressed || !spans)
    end_gesture (self);
}

static void
press_escape (AlgCanvas *self)
{
  if (alg_map_editor_is_pressed (self->map_editor)) {
    alg_map_editor_release (self->map_editor, FALSE);
    return;
  }
  alg_map_editor_select (self->map_editor, (AlgRect){});
  alg_playback_stop (alg_editor_get_playback (self->editor));
  alg_editor_close_overlay (self->editor, ALG_OVERLAY_PREVIEW);
  alg_editor_reveal (self->editor, 0, ALG_NO_CELL);
}

static gboolean
on_key_pressed (AlgCanvas *self, guint keyval, guint keycode, GdkModifierType state)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };

  keyval = alg_keyval_from_keypad (keyval);
  for (int direction = 0; direction < ALG_N_DIRECTIONS; direction++) {
    if (keyval == arrows[direction]) {
      press_arrow (self, (AlgDirection) direction, state);
      return GDK_EVENT_STOP;
    }
  }
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  switch (keyval) {
  case GDK_KEY_space:
  case GDK_KEY_Return:
    press_space (self);
    return GDK_EVENT_STOP;
  case GDK_KEY_Escape:
    press_escape (self);
    return GDK_EVENT_STOP;
  case GDK_KEY_Home:
    show_cursor_at (self, alg_pose_cell (alg_editor_get_level (self->editor)->board.mouse));
    return GDK_EVENT_STOP;
  case GDK_KEY_End:
    show_cursor_at (self, alg_editor_get_level (self->editor)->board.target);
    return GDK_EVENT_STOP;
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

static void
on_key_released (AlgCanvas *self, guint keyval)
{
  if (self->shift_drags && (keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R))
    end_gesture (self);
}

static void
on_focus_leave (AlgCanvas *self)
{
  end_gesture (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gpointer
add_controller (AlgCanvas *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
alg_canvas_init_input (AlgCanvas *self)
{
  GtkGestureSingle *drag = add_controller (self, gtk_gesture_drag_new ());
  GtkGesture *pinch = add_controller (self, gtk_gesture_zoom_new ());

  gtk_gesture_single_set_button (drag, 0);
  /* Else the drag would claim the first finger, and no pinch could begin. */
  gtk_gesture_group (pinch, GTK_GESTURE (drag));
  g_object_connect (drag, "swapped-signal::drag-begin", on_drag_begin, self,
                    "swapped-signal::drag-update", on_drag_update, self, "swapped-signal::drag-end",
                    end_gesture, self, "swapped-signal::cancel", drop_gesture, self, NULL);
  g_object_connect (add_controller (self, gtk_event_controller_motion_new ()),
                    "swapped-signal::enter", on_motion, self, "swapped-signal::motion", on_motion,
                    self, "swapped-signal::leave", on_leave, self, NULL);
  g_object_connect (pinch, "swapped-signal::begin", on_pinch_begin, self,
                    "swapped-signal::scale-changed", on_pinch, self, NULL);
  g_object_connect (add_controller (self, gtk_event_controller_key_new ()),
                    "swapped-signal::key-pressed", on_key_pressed, self,
                    "swapped-signal::key-released", on_key_released, self, NULL);
  g_object_connect (add_controller (self, gtk_event_controller_focus_new ()),
                    "swapped-signal::enter", gtk_widget_queue_draw, self, "swapped-signal::leave",
                    on_focus_leave, self, NULL);
  g_signal_connect_swapped (
      add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL)),
      "scroll", G_CALLBACK (on_scroll), self);
}
