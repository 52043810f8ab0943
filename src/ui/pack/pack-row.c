#include "ui/pack/pack-row.h"

#include <glib/gi18n.h>

#include "ui/widgets/status.h"

#define PICTURE_SIZE 52

struct _AlgPackRow {
  GtkBox parent_instance;

  GtkImage *picture;
  GtkLabel *name, *numbers;
  AlgStatus *status;

  GSignalGroup *level_signals;
};

G_DEFINE_FINAL_TYPE (AlgPackRow, alg_pack_row, GTK_TYPE_BOX)

char *
alg_pack_level_get_name (AlgPackLevel *level)
{
  if (level->level == NULL)
    return g_filename_display_basename (level->path);
  return g_strdelimit (g_strdup_printf ("%s. %s",
                                        level->level->slug != NULL ? level->level->slug : "?",
                                        alg_level_get_display_title (level->level)),
                       "\r\n", ' ');
}

/* The row is narrow, so the commonest findings are put in a word or two. */
static const char *
get_short_message (const AlgFinding *finding)
{
  switch (finding->rule) {
  case ALG_RULE_BEATEN:
    return _ ("Beaten");
  case ALG_RULE_SHORTER_EXISTS:
    return _ ("A shorter program exists");
  case ALG_RULE_OUTCOME:
    return _ ("Does not win");
  case ALG_RULE_BLOCK_COUNT:
  case ALG_RULE_CYCLE_COUNT:
    return finding->mended != NULL ? _ ("Stale numbers") : finding->message;
  default:
    return finding->message;
  }
}

static void
update_status (AlgPackRow *self, AlgPackLevel *level)
{
  const AlgFinding *worst = alg_pack_level_get_worst_finding (level);

  if (worst != NULL)
    alg_status_set (self->status, alg_tone_from_severity (worst->severity),
                    get_short_message (worst));
  else if (level->searched)
    alg_status_set (self->status, ALG_TONE_GOOD, _ ("Optimal"));
  else
    alg_status_set (self->status, ALG_TONE_PENDING, _ ("Searching…"));
}

/* The picture stays with the level, for when its row comes back into view. */
static GdkPaintable *
get_picture (AlgPackRow *self, AlgPackLevel *level)
{
  if (level->level != NULL && g_object_get_data (G_OBJECT (level), "picture") == NULL)
    g_object_set_data_full (
        G_OBJECT (level), "picture",
        alg_texture_new_thumbnail (level->level,
                                   PICTURE_SIZE * gtk_widget_get_scale_factor (GTK_WIDGET (self))),
        g_object_unref);
  return g_object_get_data (G_OBJECT (level), "picture");
}

static void
show_picture (AlgPackRow *self)
{
  g_autoptr (AlgPackLevel) level = g_signal_group_dup_target (self->level_signals);

  if (level != NULL && level->level != NULL)
    gtk_image_set_from_paintable (self->picture, get_picture (self, level));
  else
    gtk_image_set_from_icon_name (self->picture, "alg-unreadable-symbolic");
}

void
alg_pack_row_set_level (AlgPackRow *self, AlgPackLevel *level)
{
  g_autofree char *name = NULL;
  g_autofree char *numbers = NULL;

  g_signal_group_set_target (self->level_signals, level);
  if (level == NULL)
    return;

  name = alg_pack_level_get_name (level);
  if (level->level != NULL)
    numbers = alg_winner_describe (
        &(AlgWinner){ NULL, level->level->stored_blocks, level->level->stored_cycles });
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->numbers, numbers != NULL ? numbers : _ ("Cannot be read"));
  update_status (self, level);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_picture (self);
}

/* A list binds many more rows than it shows. */
static void
alg_pack_row_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (alg_pack_row_parent_class)->map (widget);
  show_picture (ALG_PACK_ROW (widget));
}

static void
alg_pack_row_dispose (GObject *object)
{
  g_clear_object (&ALG_PACK_ROW (object)->level_signals);

  G_OBJECT_CLASS (alg_pack_row_parent_class)->dispose (object);
}

static void
alg_pack_row_class_init (AlgPackRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = alg_pack_row_dispose;
  widget_class->map = alg_pack_row_map;
  g_type_ensure (ALG_TYPE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("pack-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgPackRow, picture);
  gtk_widget_class_bind_template_child (widget_class, AlgPackRow, name);
  gtk_widget_class_bind_template_child (widget_class, AlgPackRow, numbers);
  gtk_widget_class_bind_template_child (widget_class, AlgPackRow, status);
}

static void
alg_pack_row_init (AlgPackRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_image_set_pixel_size (self->picture, PICTURE_SIZE);
  self->level_signals = g_signal_group_new (ALG_TYPE_PACK_LEVEL);
  g_signal_group_connect_swapped (self->level_signals, "changed", G_CALLBACK (update_status), self);
}
