#include "ui/map/transport-bar.h"

#include <glib/gi18n.h>

#include "core/count.h"
#include "core/score.h"
#include "ui/widgets/widgets.h"

struct _AlgTransportBar {
  GtkBox parent_instance;

  GtkButton *play_button;
  GtkRange *scrubber;
  GtkLabel *position;
  GtkMenuButton *speed_button;

  AlgEditor *editor;
  AlgPlayback *playback;
  GSimpleActionGroup *actions;
  gboolean shows_pause;
};

G_DEFINE_FINAL_TYPE (AlgTransportBar, alg_transport_bar, GTK_TYPE_BOX)

static void
update (AlgTransportBar *self)
{
  guint64 position = alg_playback_get_position (self->playback),
          length = alg_playback_get_length (self->playback);
  gboolean playing = alg_playback_is_playing (self->playback);
  g_autofree char *done = alg_count_format (position);
  g_autofree char *total = alg_count_format (length);
  g_autofree char *text = length == ALG_COUNT_SATURATED
                              ? g_strdup_printf (_ ("Step %s"), done)
                              : g_strdup_printf (_ ("Step %s of %s"), done, total);

  if (playing != self->shows_pause) {
    self->shows_pause = playing;
    gtk_button_set_icon_name (self->play_button,
                              playing ? "alg-pause-symbolic" : "alg-play-symbolic");
    alg_widget_set_accessible_label (self->play_button, playing ? _ ("Pause") : _ ("Play"));
  }
  if (!g_str_equal (text, gtk_label_get_text (self->position)))
    gtk_label_set_text (self->position, text);
  gtk_range_set_range (self->scrubber, 0, (double) MAX (length, 1));
  gtk_range_set_increments (self->scrubber, 1, MAX ((double) length / 10, 1));
  gtk_range_set_value (self->scrubber, (double) position);
  alg_action_set_enabled (self->actions, "toggle", alg_playback_get_run (self->playback) != NULL);
}

static gboolean
on_scrubbed (AlgTransportBar *self, GtkScrollType scroll, double value)
{
  guint64 length = alg_playback_get_length (self->playback);

  alg_playback_seek (self->playback,
                     value >= (double) length ? length : (guint64) (MAX (value, 0) + 0.5));
  return GDK_EVENT_STOP;
}

static void
on_finished (AlgTransportBar *self)
{
  const AlgRun *run = alg_playback_get_run (self->playback);
  g_autofree char *outcome =
      alg_result_describe (alg_run_get_result (run), alg_run_get_program (run));

  alg_editor_notify (self->editor, "%s",
                     alg_run_get_result (run)->outcome == ALG_OUTCOME_WON
                         ? _ ("The mouse has reached the cheese")
                         : outcome);
}

static void
toggle (GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  if (alg_playback_is_playing (playback))
    alg_playback_pause (playback);
  else
    alg_playback_play (playback);
}

static void
stop (GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  alg_playback_stop (playback);
}

static void
step_back (GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  alg_playback_seek (playback, MAX (alg_playback_get_position (playback), 1) - 1);
}

static void
step_forward (GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  alg_playback_seek (playback, alg_count_add (alg_playback_get_position (playback), 1));
}

static void
set_speed (GSimpleAction *action, GVariant *state, gpointer data)
{
  AlgTransportBar *self = data;
  double speed = CLAMP (g_variant_get_double (state), 0.1, 100);
  g_autofree char *label = g_strdup_printf ("%g×", speed);

  g_simple_action_set_state (action, state);
  gtk_menu_button_set_label (self->speed_button, label);
  alg_playback_set_speed (self->playback, speed);
}

GActionGroup *
alg_transport_bar_bind (AlgTransportBar *self, AlgEditor *editor)
{
  static const GActionEntry moves[] = {
    { "toggle", toggle }, { "stop", stop }, { "back", step_back }, { "forward", step_forward }
  };
  static const GActionEntry speed = { "speed", NULL, "d", "1.0", set_speed };

  self->editor = editor;
  self->playback = alg_editor_get_playback (editor);
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), moves, G_N_ELEMENTS (moves),
                                   self->playback);
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), &speed, 1, self);
  g_signal_connect_object (self->playback, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return G_ACTION_GROUP (self->actions);
}

static void
alg_transport_bar_finalize (GObject *object)
{
  g_object_unref (ALG_TRANSPORT_BAR (object)->actions);

  G_OBJECT_CLASS (alg_transport_bar_parent_class)->finalize (object);
}

static void
alg_transport_bar_class_init (AlgTransportBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = alg_transport_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("transport-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgTransportBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, AlgTransportBar, scrubber);
  gtk_widget_class_bind_template_child (widget_class, AlgTransportBar, position);
  gtk_widget_class_bind_template_child (widget_class, AlgTransportBar, speed_button);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
}

static void
alg_transport_bar_init (AlgTransportBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  /* Time runs from left to right in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->scrubber), GTK_TEXT_DIR_LTR);
}
