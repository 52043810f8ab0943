#include "ui/map/transport-bar.h"

#include <glib/gi18n.h>

#include "core/count.h"
#include "core/score.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/widgets.h"

#define NO_RUN N_ ("The program has no run to play yet")
#define NO_BLOCK N_ ("Select a block first")

static const AlgKey keys[] = {
  { "F5", "toggle", NO_RUN },
  { "<Shift>F5", "stop" },
  { "comma", "back" },
  { "period", "forward" },
  { "F4", "run-to", NO_BLOCK },
  { "<Control>b", "breakpoint", NO_BLOCK },
  { NULL },
};

struct _AlgTransportBar {
  GtkBox parent_instance;

  GtkWidget *controls;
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

static char *
describe_position (AlgTransportBar *self)
{
  const AlgStep *step = alg_playback_get_step (self->playback);
  guint64 length = alg_playback_get_length (self->playback);
  g_autofree char *done = alg_count_format (alg_playback_get_position (self->playback));
  g_autofree char *total = alg_count_format (length);
  g_autofree char *cycles = alg_count_format_cycles (step != NULL ? step->cycles : 0);
  g_autofree char *place =
      length == ALG_COUNT_SATURATED || alg_editor_withholds_outcome (self->editor)
          ? g_strdup_printf (_ ("Step %s"), done)
          : g_strdup_printf (_ ("Step %s of %s"), done, total);

  /* Translators: as in “Step 12 of 32 · 41 cycles so far”. */
  return step != NULL ? g_strdup_printf (_ ("%s · %s so far"), place, cycles)
                      : g_steal_pointer (&place);
}

/* The focused block, if the program in view or the previewed one has it; else 0. */
static guint
get_selected_block (AlgTransportBar *self)
{
  const AlgProgram *previewed = alg_editor_get_overlay (self->editor, ALG_OVERLAY_PREVIEW)->program;
  guint block = alg_editor_get_focus (self->editor).block;

  return alg_program_find (alg_editor_get_program (self->editor), block, NULL) != NULL ||
                 (previewed != NULL && alg_program_find (previewed, block, NULL) != NULL)
             ? block
             : 0;
}

static void
update (AlgTransportBar *self)
{
  gboolean withholds = alg_editor_withholds_outcome (self->editor);
  guint64 length = withholds ? 0 : alg_playback_get_length (self->playback);
  gboolean playing = alg_playback_is_playing (self->playback);
  g_autofree char *text = describe_position (self);

  if (playing != self->shows_pause) {
    self->shows_pause = playing;
    gtk_button_set_icon_name (self->play_button,
                              playing ? "alg-pause-symbolic" : "alg-play-symbolic");
    alg_widget_set_accessible_label (self->play_button, playing ? _ ("Pause") : _ ("Play"));
  }
  alg_label_show_text (self->position, text);
  gtk_widget_set_sensitive (GTK_WIDGET (self->scrubber), !withholds);
  gtk_range_set_range (self->scrubber, 0, (double) MAX (length, 1));
  gtk_range_set_increments (self->scrubber, 1, MAX ((double) length / 10, 1));
  gtk_range_set_value (self->scrubber,
                       (double) MIN (alg_playback_get_position (self->playback), length));
  alg_action_set_enabled (self->actions, "toggle", alg_playback_get_run (self->playback) != NULL);
}

static void
on_editor_changed (AlgTransportBar *self)
{
  guint block = get_selected_block (self);

  alg_action_set_enabled (self->actions, "run-to", block != 0);
  alg_action_set_enabled (self->actions, "breakpoint", block != 0);
  alg_action_set_state (
      self->actions, "breakpoint",
      g_variant_new_boolean (alg_playback_has_breakpoint (self->playback, block)));
  update (self);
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
toggle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgTransportBar *self = data;

  if (alg_playback_is_playing (self->playback))
    alg_playback_pause (self->playback);
  else
    alg_playback_play (self->playback);
}

static void
stop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  alg_playback_stop (ALG_TRANSPORT_BAR (data)->playback);
}

static void
step_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgTransportBar *self = data;
  guint64 position = alg_playback_get_position (self->playback);

  if (position == 0)
    alg_editor_notify (self->editor, _ ("The run is at its start"));
  alg_playback_seek (self->playback, MAX (position, 1) - 1);
}

static void
step_forward (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgTransportBar *self = data;
  guint64 position = alg_playback_get_position (self->playback);

  if (position == alg_playback_get_length (self->playback))
    alg_editor_notify (self->editor, _ ("The run has no further step"));
  alg_playback_seek (self->playback, alg_count_add (position, 1));
}

static void
run_to_block (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgTransportBar *self = data;
  const AlgProgram *previewed = alg_editor_get_overlay (self->editor, ALG_OVERLAY_PREVIEW)->program;
  guint block = get_selected_block (self);
  AlgAhead ahead;

  if (previewed != NULL && alg_program_find (previewed, block, NULL) == NULL)
    alg_editor_close_overlay (self->editor, ALG_OVERLAY_PREVIEW);
  ahead = alg_playback_run_to (self->playback, block);
  if (ahead != ALG_AHEAD_FOUND)
    alg_editor_notify (self->editor, "%s",
                       ahead == ALG_AHEAD_NONE ? _ ("The run ends before it comes to that block")
                                               : _ ("That block is too far ahead to run to"));
}

static void
set_breakpoint (GSimpleAction *action, GVariant *state, gpointer data)
{
  alg_playback_toggle_breakpoint (ALG_TRANSPORT_BAR (data)->playback, get_selected_block (data));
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
  static const GActionEntry entries[] = {
    { "toggle", toggle },
    { "stop", stop },
    { "back", step_back },
    { "forward", step_forward },
    { "run-to", run_to_block },
    { "breakpoint", NULL, NULL, "false", set_breakpoint },
    { "speed", NULL, "d", "1.0", set_speed },
  };

  self->editor = editor;
  self->playback = alg_editor_get_playback (editor);
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  alg_widget_add_keys (self, self->actions, keys, ALG_KEYS_EVERYWHERE);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "breakpoints-changed", G_CALLBACK (on_editor_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED);
  on_editor_changed (self);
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
  gtk_widget_class_bind_template_child (widget_class, AlgTransportBar, controls);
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
  gtk_widget_set_direction (self->controls, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->scrubber), GTK_TEXT_DIR_LTR);
}
