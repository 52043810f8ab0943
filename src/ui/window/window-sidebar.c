/* The place of the folder's list. In a narrow window it lies over the level, so that the map, the
 * program and the evidence keep their room. */

#include "ui/widgets/widgets.h"
#include "ui/window/settings.h"
#include "ui/window/window-private.h"

#define MAX_WIDTH 600

static int
get_stored_width (void)
{
  return CLAMP (g_settings_get_int (alg_settings_get (), "sidebar-width"), 0, MAX_WIDTH);
}

/* The flap would give it all that its longest text asks for. Without a folder it still has a width,
 * since libadwaita 1.2 divides by that. */
static void
measure_frame (GtkWidget *frame, GtkOrientation orientation, int for_size, int *minimum,
               int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *overlay = gtk_widget_get_first_child (frame);

  gtk_widget_measure (overlay, orientation, -1, minimum, NULL, NULL, NULL);
  *natural = *minimum = MAX (*minimum, 1);
  if (orientation == GTK_ORIENTATION_HORIZONTAL &&
      gtk_overlay_get_child (GTK_OVERLAY (overlay)) != NULL)
    *natural = MAX (*minimum, get_stored_width ());
}

static void
allocate_frame (GtkWidget *frame, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (frame), width, height, -1, NULL);
}

/* The edge moves with the pointer, so each offset is from where it is now. */
static void
on_edge_dragged (GtkWidget *frame, double dx)
{
  int sign = gtk_widget_get_direction (frame) == GTK_TEXT_DIR_RTL ? -1 : 1;

  g_settings_set_int (alg_settings_get (), "sidebar-width",
                      CLAMP (gtk_widget_get_width (frame) + sign * (int) dx, 0, MAX_WIDTH));
  gtk_widget_queue_resize (frame);
}

static GtkWidget *
create_frame (GtkOverlay *overlay)
{
  GtkWidget *frame = g_object_new (ADW_TYPE_BIN, "child", overlay, "hexpand", FALSE, NULL);
  GtkWidget *edge = g_object_new (ADW_TYPE_BIN, "halign", GTK_ALIGN_END, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_widget_set_layout_manager (frame,
                                 gtk_custom_layout_new (NULL, measure_frame, allocate_frame));
  gtk_widget_add_css_class (frame, "background");
  gtk_widget_add_css_class (edge, "sidebar-edge");
  gtk_widget_set_cursor_from_name (edge, "col-resize");
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_edge_dragged), frame);
  gtk_widget_add_controller (edge, GTK_EVENT_CONTROLLER (drag));
  gtk_overlay_add_overlay (overlay, edge);
  return frame;
}

static void
on_folder_changed (AlgWindow *self)
{
  AlgLivePack *pack = alg_workspace_get_open_pack (self->workspace);

  if (self->sidebar == NULL || alg_pack_sidebar_get_pack (self->sidebar) != pack) {
    self->sidebar = pack != NULL ? alg_pack_sidebar_new (self->workspace) : NULL;
    gtk_overlay_set_child (self->sidebar_place, GTK_WIDGET (self->sidebar));
    if (pack != NULL) {
      g_signal_connect_swapped (self->sidebar, "arrange", G_CALLBACK (alg_window_arrange), self);
      alg_pack_sidebar_select (self->sidebar, self->shown_path);
    }
  }
  gtk_widget_set_visible (self->sidebar_button, pack != NULL);
  alg_action_set_enabled (self, "sidebar", pack != NULL);
  alg_action_set_enabled (self, "focus-sidebar", pack != NULL);
  alg_action_set_enabled (self, "close-folder", pack != NULL);
  adw_flap_set_locked (self->flap, pack == NULL);
  adw_flap_set_reveal_flap (self->flap, pack != NULL);
  alg_window_update_view (self);
}

static void
on_revealed (AlgWindow *self)
{
  gboolean is_revealed = adw_flap_get_reveal_flap (self->flap);
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  alg_action_set_state (self, "sidebar", g_variant_new_boolean (is_revealed));
  if (!is_revealed && alg_window_get_page (self) != NULL &&
      (focus == NULL || gtk_widget_get_ancestor (focus, ALG_TYPE_PACK_SIDEBAR) != NULL))
    gtk_widget_grab_focus (GTK_WIDGET (alg_window_get_page (self)));
}

/* The flap styles its shadow anew whenever anything in the window is laid out. Two further frames
 * then follow each edit, and the next one waits for them; but not if the shadow is hidden. */
static void
hide_unused_shadow (AdwFlap *flap)
{
  static const char *const parts[] = { "dimming", "shadow", "border", "outline", NULL };

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (flap)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (g_strv_contains (parts, gtk_widget_get_css_name (child)))
      gtk_widget_set_visible (child, adw_flap_get_folded (flap) &&
                                         adw_flap_get_reveal_progress (flap) > 0);
}

void
alg_window_put_sidebar_away (AlgWindow *self)
{
  if (adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
}

static void
show_sidebar (GSimpleAction *action, GVariant *state, gpointer data)
{
  adw_flap_set_reveal_flap (ALG_WINDOW (data)->flap, g_variant_get_boolean (state));
}

static void
focus_sidebar (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgWindow *self = data;

  adw_flap_set_reveal_flap (self->flap, TRUE);
  /* Its keys are not to act on a row that a drag or a click has left selected out of sight. */
  if (self->shown_path != NULL &&
      !(gtk_widget_get_state_flags (GTK_WIDGET (self->sidebar)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    alg_pack_sidebar_select (self->sidebar, self->shown_path);
  gtk_widget_grab_focus (GTK_WIDGET (self->sidebar));
}

static void
close_folder (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  alg_workspace_close_folder (ALG_WINDOW (data)->workspace);
}

void
alg_window_init_sidebar (AlgWindow *self)
{
  static const GActionEntry entries[] = {
    { "sidebar", NULL, NULL, "false", show_sidebar },
    { "focus-sidebar", focus_sidebar },
    { "close-folder", close_folder },
  };

  self->sidebar_place = GTK_OVERLAY (gtk_overlay_new ());
  adw_flap_set_flap (self->flap, create_frame (self->sidebar_place));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->flap, "notify::reveal-flap", G_CALLBACK (on_revealed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self->flap, "notify::reveal-progress", G_CALLBACK (hide_unused_shadow), NULL);
  g_signal_connect (self->flap, "notify::folded", G_CALLBACK (hide_unused_shadow), NULL);
  hide_unused_shadow (self->flap);
  g_signal_connect_swapped (self->workspace, "folder-changed", G_CALLBACK (on_folder_changed),
                            self);
  on_folder_changed (self);
}
