#include "ui/design/level-card.h"

#include <glib/gi18n.h>

#include "ui/program/program-thumbnail.h"
#include "ui/widgets/level-picture.h"

#define PICTURE_SIZE 176

struct _AlgLevelCard {
  GtkFlowBoxChild parent_instance;

  AdwBin *picture_place;
  GtkCheckButton *check;
  GtkLabel *title, *numbers;
  AlgProgramThumbnail *solution;
  GtkButton *open_button, *extra_button;

  AlgLevel *level;
  AlgCardKind kind;
};

G_DEFINE_FINAL_TYPE (AlgLevelCard, alg_level_card, GTK_TYPE_FLOW_BOX_CHILD)

static void
update_label (AlgLevelCard *self)
{
  g_autofree char *label =
      g_strjoin (". ", gtk_label_get_text (self->title), gtk_label_get_text (self->numbers),
                 alg_level_card_is_picked (self) ? _ ("Picked") : NULL, NULL);

  alg_widget_set_accessible_label (self, label);
}

AlgLevel *
alg_level_card_get_level (AlgLevelCard *self)
{
  return self->level;
}

void
alg_level_card_set_level (AlgLevelCard *self, AlgLevel *level)
{
  g_autofree char *title = alg_level_get_display_title (level);
  g_autofree char *numbers = alg_level_get_display_numbers (level);

  g_clear_pointer (&self->level, alg_level_unref);
  self->level = alg_level_ref (level);
  alg_level_picture_show (ALG_LEVEL_PICTURE (adw_bin_get_child (self->picture_place)), level, NULL);
  alg_program_thumbnail_show (self->solution, level->solution);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->numbers, numbers);
  update_label (self);
}

AlgCardKind
alg_level_card_get_kind (AlgLevelCard *self)
{
  return self->kind;
}

void
alg_level_card_set_kind (AlgLevelCard *self, AlgCardKind kind)
{
  self->kind = kind;
  gtk_widget_set_visible (GTK_WIDGET (self->extra_button), kind != ALG_CARD_PLAIN);
  gtk_button_set_label (self->extra_button,
                        kind == ALG_CARD_OF_CHAPTER ? _ ("Roll Again") : _ ("Replace"));
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self->extra_button),
      kind == ALG_CARD_VARIATION ? _ ("Put this map in the place of the one in view") : NULL);
}

gboolean
alg_level_card_is_picked (AlgLevelCard *self)
{
  return gtk_check_button_get_active (self->check);
}

void
alg_level_card_set_picked (AlgLevelCard *self, gboolean picked)
{
  gtk_check_button_set_active (self->check, picked);
  alg_widget_set_class (GTK_WIDGET (self), "picked", picked);
  update_label (self);
}

static void
on_clicked (AlgLevelCard *self, GtkButton *button)
{
  gtk_widget_activate_action (GTK_WIDGET (self),
                              button == self->open_button         ? "gallery.open"
                              : self->kind == ALG_CARD_OF_CHAPTER ? "gallery.roll"
                                                                  : "gallery.use",
                              "i", gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (self)));
}

static void
alg_level_card_finalize (GObject *object)
{
  alg_level_unref (ALG_LEVEL_CARD (object)->level);
  G_OBJECT_CLASS (alg_level_card_parent_class)->finalize (object);
}

static void
alg_level_card_class_init (AlgLevelCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = alg_level_card_finalize;
  g_type_ensure (ALG_TYPE_PROGRAM_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("level-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgLevelCard, picture_place);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelCard, check);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelCard, title);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelCard, numbers);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelCard, solution);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelCard, open_button);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelCard, extra_button);
}

static void
alg_level_card_init (AlgLevelCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->picture_place, alg_level_picture_new (PICTURE_SIZE));
  g_signal_connect_swapped (self->open_button, "clicked", G_CALLBACK (on_clicked), self);
  g_signal_connect_swapped (self->extra_button, "clicked", G_CALLBACK (on_clicked), self);
}

AlgLevelCard *
alg_level_card_new (AlgLevel *level, AlgCardKind kind)
{
  AlgLevelCard *self = g_object_new (ALG_TYPE_LEVEL_CARD, NULL);

  alg_level_card_set_kind (self, kind);
  alg_level_card_set_level (self, level);
  return self;
}
