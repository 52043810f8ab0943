#include "ui/map/map-captions.h"

#include <glib/gi18n.h>

#include "ui/program/program-thumbnail.h"

#define CAPTION_WIDTH 190

typedef struct {
  GtkOverlay *overlay;
  AlgCanvas *canvas;
  AlgLiveMending *mending;
  AlgLiveTargets *targets;
  GtkWidget *box, *label, *thumbnail; /* Made when first needed. */
} Caption;

static void
create_widgets (Caption *caption)
{
  caption->box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                               "can-target", FALSE, "width-request", CAPTION_WIDTH, NULL);
  caption->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  caption->thumbnail = g_object_new (ALG_TYPE_PROGRAM_THUMBNAIL, NULL);
  gtk_widget_add_css_class (caption->box, "map-caption");
  gtk_box_append (GTK_BOX (caption->box), caption->label);
  gtk_box_append (GTK_BOX (caption->box), caption->thumbnail);
  gtk_overlay_add_overlay (caption->overlay, caption->box);
  gtk_overlay_set_clip_overlay (caption->overlay, caption->box, TRUE);
}

static void
update (GObject *overlay)
{
  Caption *caption = g_object_get_data (overlay, "caption");
  const AlgTargets *targets = alg_live_targets_get (caption->targets);
  AlgPoint cell = alg_canvas_get_cursor (caption->canvas);
  gboolean shows_mend = alg_live_mending_get_preview (caption->mending) != NULL;
  gboolean shows_target = !shows_mend && targets != NULL &&
                          alg_canvas_points_at_cell (caption->canvas) &&
                          alg_targets_include (targets, cell);
  gboolean is_rtl = gtk_widget_get_direction (GTK_WIDGET (overlay)) == GTK_TEXT_DIR_RTL;
  g_autofree char *text = NULL;

  if (caption->box == NULL && (shows_mend || shows_target))
    create_widgets (caption);
  if (caption->box != NULL)
    gtk_widget_set_visible (caption->box, shows_mend || shows_target);
  if (!shows_mend && !shows_target)
    return;

  text = shows_mend ? g_strdup (_ ("Preview: the mend is not applied yet"))
                    : alg_targets_describe (targets, cell);
  alg_label_show_text (caption->label, text);
  alg_program_thumbnail_show (ALG_PROGRAM_THUMBNAIL (caption->thumbnail),
                              shows_target ? alg_targets_get_program (targets, cell) : NULL);
  /* Away from the pointer, and from the mouse. */
  gtk_widget_set_halign (caption->box, shows_mend ? GTK_ALIGN_CENTER
                                       : alg_canvas_points_left (caption->canvas) != is_rtl
                                           ? GTK_ALIGN_END
                                           : GTK_ALIGN_START);
  gtk_widget_set_valign (caption->box, shows_mend || 2 * targets->mouse.y < targets->map->height
                                           ? GTK_ALIGN_END
                                           : GTK_ALIGN_START);
}

void
alg_map_captions_add (GtkOverlay *overlay, AlgCanvas *canvas, AlgLiveMending *mending,
                      AlgLiveTargets *targets)
{
  g_object_set_data_full (
      G_OBJECT (overlay), "caption",
      g_memdup2 (&(Caption){ overlay, canvas, mending, targets }, sizeof (Caption)), g_free);
  g_signal_connect_object (canvas, "pointed", G_CALLBACK (update), overlay, G_CONNECT_SWAPPED);
  g_signal_connect_object (mending, "changed", G_CALLBACK (update), overlay, G_CONNECT_SWAPPED);
}
