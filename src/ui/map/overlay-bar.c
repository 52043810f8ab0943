#include "ui/map/overlay-bar.h"

#include <glib/gi18n.h>

#include "check/optimum-findings.h"
#include "core/buildable.h"
#include "core/score.h"
#include "core/starter.h"
#include "formats/program-text.h"
#include "solver/optimum.h"
#include "ui/evidence/adoption.h"
#include "ui/widgets/status.h"

struct _AlgOverlayBar {
  GtkBox parent_instance;

  AlgStatus *status, *program;
  GtkWidget *pin_button, *adopt_button;

  AlgEditor *editor;
  AlgOverlayPlace place;
};

G_DEFINE_FINAL_TYPE (AlgOverlayBar, alg_overlay_bar, GTK_TYPE_BOX)

static const AlgOverlay *
get_overlay (AlgOverlayBar *self)
{
  return alg_editor_get_overlay (self->editor, self->place);
}

static char *
describe_win (const AlgOverlay *overlay, const AlgLevel *level, const AlgResult *result)
{
  g_autofree char *numbers =
      alg_winner_describe (&(AlgWinner){ NULL, result->blocks, result->cycles });
  /* Translators: %s is “7 blocks, 13 cycles” or the like. */
  g_autofree char *text = g_strdup_printf (_ ("Wins with %s"), numbers);
  g_autoptr (GArray) dropped = alg_starter_list_dropped (level->starter, overlay->program);
  g_autofree char *remark =
      dropped->len > 0 ? alg_describe_dropped_blocks (level->starter, dropped) : NULL;

  return g_strjoin (". ", text, remark, NULL);
}

static char *
describe_outcome (const AlgOverlay *overlay, const AlgLevel *level)
{
  const AlgResult *result = alg_live_run_get_result (overlay->run);
  const AlgPath *safe_path = alg_live_run_get_safe_path (overlay->run);

  if (result == NULL)
    return g_strdup (_ ("Measuring…"));
  if (result->outcome == ALG_OUTCOME_WON)
    return describe_win (overlay, level, result);
  if (safe_path != NULL && safe_path->outcome == ALG_OUTCOME_WON)
    return g_strdup_printf (_ ("Trapped at column %d, row %d, and would have won without the trap"),
                            result->end.x, result->end.y);
  return alg_result_describe (result, overlay->program);
}

static void
update (AlgOverlayBar *self)
{
  const AlgOverlay *overlay = get_overlay (self);
  const AlgResult *result = alg_live_run_get_result (overlay->run);
  gboolean wins = result != NULL && result->outcome == ALG_OUTCOME_WON;
  const AlgLevel *level = alg_editor_get_level (self->editor);
  g_auto (AlgObstacle) obstacle = { 0 };
  gboolean is_buildable;
  g_autofree char *outcome = NULL;
  g_autofree char *status = NULL;
  g_autofree char *program = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), overlay->program != NULL);
  if (overlay->program == NULL)
    return;

  /* The palette or the starter may have changed under a program that stays on the map. */
  is_buildable = alg_program_check_buildable (overlay->program, level->palette, level->starter,
                                              &obstacle) != ALG_BUILDABLE_NO;
  outcome = is_buildable ? describe_outcome (overlay, level)
                         : g_strdup_printf (_ ("A player could not build it. %s"), obstacle.reason);
  status = g_strdup_printf ("%s: %s", overlay->label, outcome);
  program = alg_program_to_text (overlay->program, ALG_TEXT_ONE_LINE);
  /* The text is ASCII, and a plain route can be very long. */
  program[MIN (strlen (program), 400)] = '\0';
  alg_status_set (self->status, ALG_TONE_PLAIN, status);
  alg_status_set (self->program, ALG_TONE_PLAIN, program);
  gtk_widget_set_visible (self->pin_button,
                          self->place == ALG_OVERLAY_PREVIEW && overlay->trap.x < 0);
  gtk_widget_set_visible (self->adopt_button, wins && is_buildable);
}

static void
on_editor_changed (AlgOverlayBar *self, AlgEditorChanges changes)
{
  if (changes & (ALG_CHANGED_PUZZLE | ALG_CHANGED_VIEW | ALG_CHANGED_RESULTS))
    update (self);
}

static void
play (AlgOverlayBar *self)
{
  const AlgOverlay *overlay = get_overlay (self);

  if (self->place == ALG_OVERLAY_PINNED)
    alg_editor_set_overlay (self->editor, ALG_OVERLAY_PREVIEW, _ ("Preview"), overlay->program,
                            overlay->trap);
  alg_playback_stop (alg_editor_get_playback (self->editor));
  alg_playback_play (alg_editor_get_playback (self->editor));
}

static void
dismiss (AlgOverlayBar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "page.focus-map", NULL);
  alg_editor_set_overlay (self->editor, self->place, NULL, NULL, ALG_NO_CELL);
}

static void
pin (AlgOverlayBar *self)
{
  alg_editor_set_overlay (self->editor, ALG_OVERLAY_PINNED, _ ("Pinned rival"),
                          get_overlay (self)->program, ALG_NO_CELL);
  dismiss (self);
}

static void
adopt (AlgOverlayBar *self)
{
  alg_offer_adoption (GTK_WIDGET (self), self->editor, get_overlay (self)->program,
                      alg_live_run_get_result (get_overlay (self)->run));
}

static void
alg_overlay_bar_class_init (AlgOverlayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("overlay-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgOverlayBar, status);
  gtk_widget_class_bind_template_child (widget_class, AlgOverlayBar, program);
  gtk_widget_class_bind_template_child (widget_class, AlgOverlayBar, pin_button);
  gtk_widget_class_bind_template_child (widget_class, AlgOverlayBar, adopt_button);
  gtk_widget_class_bind_template_callback (widget_class, play);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, pin);
  gtk_widget_class_bind_template_callback (widget_class, adopt);
  gtk_widget_class_set_css_name (widget_class, "overlaybar");
}

static void
alg_overlay_bar_init (AlgOverlayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
alg_overlay_bar_new (AlgEditor *editor, AlgOverlayPlace place)
{
  AlgOverlayBar *self = g_object_new (ALG_TYPE_OVERLAY_BAR, NULL);

  self->editor = editor;
  self->place = place;
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
