/* The rival that stays on the map, and how it fares as the level is edited. */

#include "ui/evidence/overlays.h"
#include "ui/evidence/panels.h"

#define ALG_TYPE_KEPT_BAR (alg_kept_bar_get_type ())
G_DECLARE_FINAL_TYPE (AlgKeptBar, alg_kept_bar, ALG, KEPT_BAR, GtkBox)

struct _AlgKeptBar {
  GtkBox parent_instance;

  GtkDrawingArea *sample;
  AlgStatus *status;

  AlgEditor *editor;
};

G_DEFINE_FINAL_TYPE (AlgKeptBar, alg_kept_bar, GTK_TYPE_BOX)

static void
update (AlgKeptBar *self)
{
  const AlgOverlay *kept = alg_editor_get_overlay (self->editor, ALG_OVERLAY_KEPT);
  g_autofree char *outcome =
      kept->program != NULL
          ? alg_overlay_describe_outcome (kept, alg_editor_get_level (self->editor))
          : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self),
                          outcome != NULL && alg_editor_get_mode (self->editor) != ALG_MODE_TRY);
  if (outcome != NULL)
    alg_status_set (self->status, ALG_TONE_PLAIN, outcome);
}

static void
play (AlgKeptBar *self)
{
  const AlgOverlay *kept = alg_editor_get_overlay (self->editor, ALG_OVERLAY_KEPT);

  alg_editor_set_overlay (self->editor, ALG_OVERLAY_PREVIEW, kept->label, kept->program,
                          kept->trap);
  alg_playback_replay (alg_editor_get_playback (self->editor));
}

static void
dismiss (AlgKeptBar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "page.focus-map", NULL);
  alg_editor_close_overlay (self->editor, ALG_OVERLAY_KEPT);
}

static void
alg_kept_bar_class_init (AlgKeptBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("kept-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgKeptBar, sample);
  gtk_widget_class_bind_template_child (widget_class, AlgKeptBar, status);
  gtk_widget_class_bind_template_callback (widget_class, play);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_set_css_name (widget_class, "keptbar");
}

static void
alg_kept_bar_init (AlgKeptBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  alg_show_path_sample (self->sample, ALG_PATH_STYLE_KEPT);
}

GtkWidget *
alg_kept_bar_new (AlgEditor *editor)
{
  AlgKeptBar *self = g_object_new (ALG_TYPE_KEPT_BAR, NULL);

  self->editor = editor;
  g_signal_connect_object (editor, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
