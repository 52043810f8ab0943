/* Dragging a block from the palette or within the tree. It never leaves the panel, so a gesture
 * does the job, and unlike the desktop's drag-and-drop it also keeps up with a quick flick. */

#include "edit/program-edit.h"
#include "ui/program/program-panel-private.h"

#define SCROLL_EDGE 28
#define MAX_OVERSHOOT 80
#define SCROLL_RATE 0.4
#define PICTURE_OFFSET 12

static gboolean
is_over (AlgProgramPanel *self, gpointer widget)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, GTK_WIDGET (self), &bounds) &&
         graphene_rect_contains_point (&bounds, &self->drag_point);
}

static double
get_y_in (AlgProgramPanel *self, gpointer widget)
{
  graphene_point_t point;

  return gtk_widget_compute_point (GTK_WIDGET (self), widget, &self->drag_point, &point) ? point.y
                                                                                         : 0;
}

/* The program that a drop would make, or NULL. On the palette, a block is thrown away. */
static AlgProgram *
foresee_drop (AlgProgramPanel *self)
{
  const AlgProgram *program = alg_editor_get_program (self->editor);
  AlgSlot slot = alg_program_tree_get_slot_at (self->tree, get_y_in (self, self->tree));
  g_autoptr (AlgProgram) blocks = alg_program_new (&self->dragged, 1);

  if (!is_over (self, self->scroller))
    return !self->dragged_is_new && is_over (self, self->palette)
               ? alg_program_remove (program, self->dragged->id)
               : NULL;
  return self->dragged_is_new ? alg_program_insert (program, slot, blocks)
                              : alg_program_move (program, self->dragged->id, slot);
}

static void
show_drop (AlgProgramPanel *self)
{
  g_autoptr (AlgProgram) foreseen = foresee_drop (self);
  gboolean in_tree = foreseen != NULL && is_over (self, self->scroller);

  alg_program_tree_mark_drop (self->tree, in_tree ? get_y_in (self, self->tree) : -1,
                              in_tree && alg_editor_find_obstacle (self->editor, foreseen) == NULL);
  alg_widget_set_class (self->palette, "discards", foreseen != NULL && !in_tree);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
scroll_at_edges (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  AlgProgramPanel *self = ALG_PROGRAM_PANEL (widget);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  double y = get_y_in (self, self->scroller);
  double overshoot = MIN (y - SCROLL_EDGE, 0) +
                     MAX (y + SCROLL_EDGE - gtk_adjustment_get_page_size (adjustment), 0);

  /* A block from the palette has not yet come to the program. */
  if (overshoot != 0 &&
      (overshoot > 0 || !self->dragged_is_new || is_over (self, self->scroller))) {
    gtk_adjustment_set_value (adjustment,
                              gtk_adjustment_get_value (adjustment) +
                                  CLAMP (overshoot, -MAX_OVERSHOOT, MAX_OVERSHOOT) * SCROLL_RATE);
    show_drop (self);
  }
  return G_SOURCE_CONTINUE;
}

/* Sets the dragged block, and returns its widget, or NULL if the drag began on none. */
static GtkWidget *
pick_block (AlgProgramPanel *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  AlgBlockRow *row = alg_program_tree_get_cursor_widget (self->tree);
  const AlgRow *cursor = alg_program_tree_get_cursor (self->tree);

  if (picked == NULL || gtk_widget_get_ancestor (picked, GTK_TYPE_SPIN_BUTTON) != NULL)
    return NULL;

  for (int action = ALG_ACTION_MOVE_FORWARD; action < ALG_N_ACTIONS; action++) {
    if (gtk_widget_get_ancestor (picked, GTK_TYPE_BUTTON) == self->palette_buttons[action]) {
      self->dragged = alg_block_new_from_palette ((AlgAction) action);
      self->dragged_is_new = TRUE;
      return self->palette_buttons[action];
    }
  }

  /* The press has put the cursor on its row. */
  if (row == NULL || cursor->block == NULL ||
      gtk_widget_get_ancestor (picked, ALG_TYPE_BLOCK_ROW) != GTK_WIDGET (row))
    return NULL;
  self->dragged = alg_block_ref ((AlgBlock *) cursor->block);
  self->dragged_is_new = FALSE;
  return alg_block_row_get_shape (row);
}

static void
on_drag_update (AlgProgramPanel *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->drag_point = GRAPHENE_POINT_INIT ((float) (x + dx), (float) (y + dy));

  if (self->dragged == NULL) {
    g_autoptr (GdkPaintable) live_picture = NULL;
    GtkWidget *source;

    if (!gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
      return;
    source = pick_block (self, x, y);
    gtk_gesture_set_state (GTK_GESTURE (gesture),
                           source != NULL ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    if (source == NULL)
      return;
    /* So that Escape gets here. */
    gtk_widget_grab_focus (GTK_WIDGET (self->tree));
    live_picture = gtk_widget_paintable_new (source);
    self->drag_picture = gdk_paintable_get_current_image (live_picture);
    self->drag_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_at_edges, NULL, NULL);
  }
  show_drop (self);
}

static void
end_drag (AlgProgramPanel *self)
{
  if (self->dragged == NULL)
    return;
  g_clear_pointer (&self->dragged, alg_block_unref);
  g_clear_object (&self->drag_picture);
  gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->drag_tick);
  alg_program_tree_mark_drop (self->tree, -1, FALSE);
  gtk_widget_remove_css_class (self->palette, "discards");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (AlgProgramPanel *self)
{
  if (self->dragged != NULL)
    alg_program_panel_apply (self, foresee_drop (self),
                             (AlgRowKey){ ALG_ROW_BLOCK, self->dragged->id });
  end_drag (self);
}

void
alg_program_panel_draw_drag (AlgProgramPanel *self, GtkSnapshot *snapshot)
{
  if (self->drag_picture == NULL)
    return;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (self->drag_point.x + PICTURE_OFFSET,
                                                          self->drag_point.y + PICTURE_OFFSET));
  gtk_snapshot_push_opacity (snapshot, 0.85);
  gdk_paintable_snapshot (self->drag_picture, snapshot,
                          gdk_paintable_get_intrinsic_width (self->drag_picture),
                          gdk_paintable_get_intrinsic_height (self->drag_picture));
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_restore (snapshot);
}

void
alg_program_panel_init_drag (AlgProgramPanel *self)
{
  GtkGesture *gesture = gtk_gesture_drag_new ();

  self->drag = GTK_EVENT_CONTROLLER (gesture);
  gtk_event_controller_set_propagation_phase (self->drag, GTK_PHASE_CAPTURE);
  g_object_connect (gesture, "swapped-signal::drag-update", on_drag_update, self,
                    "swapped-signal::drag-end", on_drag_end, self, "swapped-signal::cancel",
                    end_drag, self, NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), self->drag);
}
