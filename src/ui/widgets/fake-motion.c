#include "ui/widgets/fake-motion.h"

#include <gtk/gtk.h>

#define BUTTONS (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

static gboolean
drop_if_early (GtkEventControllerLegacy *controller, GdkEvent *event, gboolean *awaits_release)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean is_held = (gdk_event_get_modifier_state (event) & BUTTONS) != 0;

  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    *awaits_release = type == GDK_BUTTON_PRESS;
  else if (type == GDK_MOTION_NOTIFY && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return *awaits_release && !is_held;
  else if (type == GDK_MOTION_NOTIFY)
    /* A menu or the window manager may have taken the release. */
    *awaits_release = is_held;
  return GDK_EVENT_PROPAGATE;
}

static void
guard_added (GListModel *windows, guint position, guint removed, guint added)
{
  for (guint i = 0; i < added; i++) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, position + i);
    GtkEventController *controller = gtk_event_controller_legacy_new ();
    gboolean *awaits_release = g_new0 (gboolean, 1);

    g_object_set_data_full (G_OBJECT (controller), "awaits-release", awaits_release, g_free);
    g_signal_connect (controller, "event", G_CALLBACK (drop_if_early), awaits_release);
    gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller (window, controller);
  }
}

void
alg_fake_motion_guard_windows (void)
{
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (guard_added), NULL);
}
