#include "ui/window/welcome.h"

#include "formats/level-json.h"
#include "ui/widgets/portal-paths.h"
#include "ui/widgets/widgets.h"
#include "ui/window/settings.h"

#define PICTURE_SIZE 132
#define SHOWN_RECENTS 4

struct _AlgWelcome {
  AdwBin parent_instance;

  GtkWidget *recents_group;
  GtkListBox *recents;
  GtkFlowBox *campaign;

  guint n_levels, load_source;
};

G_DEFINE_FINAL_TYPE (AlgWelcome, alg_welcome, ADW_TYPE_BIN)

static GtkWidget *
create_recent_row (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *place = alg_path_for_display (path);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE, "subtitle-lines", 1, NULL);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *subtitle = g_markup_escape_text (place, -1);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (row), g_variant_new_bytestring (path));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-path");
  return row;
}

static void
update_recents (AlgWelcome *self)
{
  g_auto (GStrv) paths = alg_recents_list ();
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->recents, 0)) != NULL)
    gtk_list_box_remove (self->recents, GTK_WIDGET (row));
  for (int i = 0; i < SHOWN_RECENTS && paths[i] != NULL; i++)
    gtk_list_box_append (self->recents, create_recent_row (paths[i]));
  gtk_widget_set_visible (self->recents_group, paths[0] != NULL);
}

static GtkWidget *
create_card (const AlgLevel *level, const char *resource, int scale)
{
  g_autoptr (GdkTexture) picture = alg_texture_new_thumbnail (level, PICTURE_SIZE * scale);
  g_autofree char *title = alg_level_get_display_name (level);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *card = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "name", resource, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "paintable", picture, "pixel-size", PICTURE_SIZE,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", title, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  alg_widget_set_accessible_label (card, title);
  return card;
}

/* One at a time, so that the window shows before the pictures are drawn. */
static gboolean
load_next_level (gpointer data)
{
  AlgWelcome *self = data;
  g_autofree char *resource =
      g_strdup_printf (ALG_RESOURCE ("levels/Level%u.json"), ++self->n_levels);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (AlgLevel) level = bytes != NULL ? alg_level_read (bytes, NULL) : NULL;

  if (level == NULL) {
    self->load_source = 0;
    return G_SOURCE_REMOVE;
  }
  gtk_flow_box_append (
      self->campaign,
      create_card (level, resource, gtk_widget_get_scale_factor (GTK_WIDGET (self))));
  return G_SOURCE_CONTINUE;
}

static void
on_card_activated (GtkFlowBox *campaign, GtkWidget *card)
{
  gtk_widget_activate_action (card, "win.open-bundled", "s", gtk_widget_get_name (card));
}

static void
alg_welcome_dispose (GObject *object)
{
  g_clear_handle_id (&ALG_WELCOME (object)->load_source, g_source_remove);

  G_OBJECT_CLASS (alg_welcome_parent_class)->dispose (object);
}

static void
alg_welcome_class_init (AlgWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = alg_welcome_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("welcome.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgWelcome, recents_group);
  gtk_widget_class_bind_template_child (widget_class, AlgWelcome, recents);
  gtk_widget_class_bind_template_child (widget_class, AlgWelcome, campaign);
  gtk_widget_class_bind_template_callback (widget_class, on_card_activated);
}

static void
alg_welcome_init (AlgWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (alg_settings_get (), "changed::recent-paths",
                           G_CALLBACK (update_recents), self, G_CONNECT_SWAPPED);
  update_recents (self);
  self->load_source = g_idle_add (load_next_level, self);
}

GtkWidget *
alg_welcome_new (void)
{
  return g_object_new (ALG_TYPE_WELCOME, NULL);
}
