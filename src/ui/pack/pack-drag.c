/* Dragging rows to another place in the list, and dropping files from elsewhere into it. */

#include "ui/pack/pack-sidebar-private.h"

/* Within this many pixels of its top or bottom, the list scrolls by up to as many a frame. */
#define SCROLL_ZONE 36
#define SCROLL_SPEED 14

static GdkContentProvider *
on_prepare (AlgPackSidebar *self, double x, double y)
{
  AlgPackRow *row = alg_pack_sidebar_pick_row (self, y);

  if (row == NULL)
    return NULL;
  alg_pack_sidebar_include_row (self, row);
  return gdk_content_provider_new_typed (ALG_TYPE_PACK_LEVEL, alg_pack_row_get_level (row));
}

static void
on_drag_begin (AlgPackSidebar *self, GdkDrag *drag)
{
  g_autoptr (GPtrArray) levels = alg_pack_sidebar_list_selected (self);
  g_autofree char *text = alg_pack_levels_describe (levels);
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, "dragged-levels");
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)), label);
  /* Beside the pointer, so that it hides no mark. */
  gdk_drag_set_hotspot (drag, -16, -8);
}

/* The row to drop beside. Below the last row, that is the last. */
static AlgPackRow *
find_target (AlgPackSidebar *self, double y, gboolean *after)
{
  AlgPackRow *row = NULL;
  graphene_rect_t bounds;

  for (int above = (int) y; row == NULL && above >= 0; above -= 16)
    row = alg_pack_sidebar_pick_row (self, above);
  if (row == NULL)
    row = alg_pack_sidebar_pick_row (self, 16);
  *after = row == NULL ||
           !gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds) ||
           y > bounds.origin.y + bounds.size.height / 2;
  return row;
}

static void
mark_row (AlgPackSidebar *self, AlgPackRow *row, gboolean after)
{
  if (self->marked_row != NULL && self->marked_row != row) {
    gtk_widget_remove_css_class (GTK_WIDGET (self->marked_row), "drop-before");
    gtk_widget_remove_css_class (GTK_WIDGET (self->marked_row), "drop-after");
  }
  g_set_weak_pointer (&self->marked_row, row);
  if (row != NULL) {
    alg_widget_set_class (GTK_WIDGET (row), "drop-before", !after);
    alg_widget_set_class (GTK_WIDGET (row), "drop-after", after);
  }
}

static gboolean
follow_pointer (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  AlgPackSidebar *self = ALG_PACK_SIDEBAR (widget);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));
  double into_top = MAX (SCROLL_ZONE - self->drag_y, 0);
  double into_bottom =
      MAX (self->drag_y + SCROLL_ZONE - gtk_widget_get_height (GTK_WIDGET (self->list)), 0);
  gboolean after;
  AlgPackRow *row = find_target (self, self->drag_y, &after);

  mark_row (self, row, after);
  if (into_top != into_bottom)
    gtk_adjustment_set_value (adjustment,
                              gtk_adjustment_get_value (adjustment) +
                                  (into_bottom - into_top) * SCROLL_SPEED / SCROLL_ZONE);
  return G_SOURCE_CONTINUE;
}

static GdkDragAction
on_motion (AlgPackSidebar *self, double x, double y)
{
  self->drag_y = y;
  if (self->scroll_callback == 0)
    self->scroll_callback =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), follow_pointer, NULL, NULL);

  /* Also for rows: a source that hears of a move may delete what it has. */
  return GDK_ACTION_COPY;
}

static void
on_leave (AlgPackSidebar *self)
{
  if (self->scroll_callback != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->scroll_callback);
  self->scroll_callback = 0;
  mark_row (self, NULL, FALSE);
}

static GStrv
list_paths (const GSList *files)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (; files != NULL; files = files->next) {
    g_autofree char *name = g_file_get_parse_name (files->data);

    g_strv_builder_add (
        builder, g_file_peek_path (files->data) != NULL ? g_file_peek_path (files->data) : name);
  }
  return g_strv_builder_end (builder);
}

static gboolean
on_drop (AlgPackSidebar *self, const GValue *value, double x, double y)
{
  gboolean after;
  AlgPackRow *row = find_target (self, y, &after);
  AlgPackLevel *neighbour = row != NULL ? alg_pack_row_get_level (row) : NULL;
  g_auto (GStrv) paths =
      G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? list_paths (g_value_get_boxed (value)) : NULL;

  on_leave (self);
  if (paths != NULL)
    alg_pack_sidebar_copy_in (self, (const char *const *) paths, neighbour, after);
  else
    alg_pack_sidebar_move_selected (self, neighbour, after);
  return TRUE;
}

void
alg_pack_sidebar_init_dragging (AlgPackSidebar *self)
{
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (source), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (source, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_prepare), self);
  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (source));

  gtk_drop_target_set_gtypes (target, (GType[]){ ALG_TYPE_PACK_LEVEL, GDK_TYPE_FILE_LIST }, 2);
  g_signal_connect_swapped (target, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (target));
}
