#include "ui/window/level-panel.h"

#include <glib/gi18n.h>

#include "formats/folder.h"
#include "ui/program/block-row.h"

#define MAX_SHOWN_TITLES 50U

typedef struct {
  GtkWidget *box, *locale, *entry, *remove_button;
} TitleRow;

struct _AlgLevelPanel {
  GtkBox parent_instance;

  GtkWidget *titles, *locale_popover, *locale_entry, *slug_entry, *author_entry, *id_entry,
      *palette, *looks;
  GtkDropDown *terrain;
  GtkSizeGroup *labels;

  AlgEditor *editor;
  GArray *title_rows;
  GtkToggleButton *action_buttons[ALG_N_ACTIONS];
  GtkDropDown *look_choices[ALG_N_CELLS];
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (AlgLevelPanel, alg_level_panel, GTK_TYPE_BOX)

static AlgLevel *
copy_level (AlgLevelPanel *self)
{
  return alg_level_copy (alg_editor_get_level (self->editor));
}

static void
commit (AlgLevelPanel *self, AlgLevel *level, const char *merge_key)
{
  alg_document_commit (alg_editor_get_document (self->editor), level, merge_key);
}

/* A title's widgets are named after its locale. */
static void
on_title_typed (AlgLevelPanel *self, GtkWidget *entry)
{
  g_autofree char *merge_key = g_strconcat ("title ", gtk_widget_get_name (entry), NULL);
  AlgLevel *level;

  if (self->showing)
    return;
  level = copy_level (self);
  alg_level_set_title (level, gtk_widget_get_name (entry),
                       gtk_editable_get_text (GTK_EDITABLE (entry)));
  commit (self, level, merge_key);
}

static void
on_title_removed (AlgLevelPanel *self, GtkWidget *button)
{
  AlgLevel *level = copy_level (self);

  alg_level_set_title (level, gtk_widget_get_name (button), NULL);
  gtk_widget_grab_focus (g_array_index (self->title_rows, TitleRow, 0).entry);
  commit (self, level, NULL);
}

static gboolean
has_title (const AlgLevel *level, const char *locale)
{
  for (guint i = 0; i < level->titles->len; i++)
    if (g_str_equal (g_array_index (level->titles, AlgTitle, i).locale, locale))
      return TRUE;
  return FALSE;
}

static void
propose_locale (AlgLevelPanel *self)
{
  const AlgLevel *level = alg_editor_get_level (self->editor);

  gtk_editable_set_text (GTK_EDITABLE (self->locale_entry), !has_title (level, "en") ? "en"
                                                            : !has_title (level, "sr-Latn-RS")
                                                                ? "sr-Latn-RS"
                                                                : "");
}

static void
add_title (AlgLevelPanel *self)
{
  g_autofree char *locale =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->locale_entry))));
  AlgLevel *level;

  if (locale[0] == '\0' || has_title (alg_editor_get_level (self->editor), locale)) {
    gtk_widget_error_bell (self->locale_entry);
    return;
  }
  level = copy_level (self);
  alg_level_set_title (level, locale, "");
  gtk_popover_popdown (GTK_POPOVER (self->locale_popover));
  commit (self, level, NULL);
  gtk_widget_grab_focus (
      g_array_index (self->title_rows, TitleRow,
                     MIN (alg_editor_get_level (self->editor)->titles->len, MAX_SHOWN_TITLES) - 1)
          .entry);
}

static void
on_field_typed (AlgLevelPanel *self, GtkWidget *entry)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (entry));
  void (*set) (AlgLevel *, const char *) = entry == self->slug_entry ? alg_level_set_slug
                                           : entry == self->id_entry ? alg_level_set_id
                                                                     : alg_level_set_author;
  AlgLevel *level;

  if (self->showing)
    return;
  level = copy_level (self);
  set (level, text[0] != '\0' ? text : NULL);
  commit (self, level, gtk_buildable_get_buildable_id (GTK_BUILDABLE (entry)));
}

static void
renew_id (AlgLevelPanel *self)
{
  AlgLevel *level = copy_level (self);

  alg_level_set_fresh_id (level);
  commit (self, level, NULL);
}

static void
on_action_toggled (AlgLevelPanel *self, GtkWidget *button)
{
  AlgLevel *level;

  if (self->showing)
    return;
  level = copy_level (self);
  level->palette ^=
      ALG_ACTION_BIT (MAX (alg_names_find (alg_action_names, gtk_widget_get_name (button)), 0));
  commit (self, level, NULL);
}

static void
on_look_chosen (AlgLevelPanel *self, GParamSpec *pspec, GtkDropDown *choice)
{
  AlgLevel *level;

  if (self->showing)
    return;
  level = copy_level (self);
  if (choice == self->terrain)
    level->looks[ALG_CELL_GROUND] = level->looks[ALG_CELL_WALL] =
        (AlgTerrain) gtk_drop_down_get_selected (choice);
  for (int cell = 0; cell < ALG_N_CELLS; cell++)
    if (choice == self->look_choices[cell])
      level->looks[cell] = (AlgTerrain) ((int) gtk_drop_down_get_selected (choice) - 1);
  commit (self, level, NULL);
}

static GtkWidget *
add_line (AlgLevelPanel *self, GtkWidget *parent, GtkWidget *label, GtkWidget *control)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  g_object_set (label, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 14,
                NULL);
  gtk_size_group_add_widget (self->labels, label);
  gtk_widget_set_hexpand (control, TRUE);
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (line), control);
  gtk_box_append (GTK_BOX (parent), line);
  return line;
}

static TitleRow
create_title_row (AlgLevelPanel *self)
{
  TitleRow row = { NULL, gtk_label_new (NULL),
                   g_object_new (GTK_TYPE_ENTRY, "enable-undo", FALSE, "width-chars", 8, NULL),
                   gtk_button_new_from_icon_name ("alg-close-symbolic") };

  row.box = add_line (self, self->titles, row.locale, row.entry);
  gtk_box_append (GTK_BOX (row.box), row.remove_button);
  gtk_widget_add_css_class (row.remove_button, "flat");
  gtk_widget_set_tooltip_text (row.remove_button, _ ("Remove This Title"));
  alg_widget_set_accessible_label (row.remove_button, _ ("Remove This Title"));
  g_signal_connect_swapped (row.entry, "changed", G_CALLBACK (on_title_typed), self);
  g_signal_connect_swapped (row.remove_button, "clicked", G_CALLBACK (on_title_removed), self);
  return row;
}

static void
show_text (GtkWidget *entry, const char *text, gboolean valid)
{
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), text != NULL ? text : ""))
    gtk_editable_set_text (GTK_EDITABLE (entry), text != NULL ? text : "");
  alg_widget_set_class (entry, "error", !valid);
}

/* A level without titles gets a row for English. */
static void
show_titles (AlgLevelPanel *self, const GArray *titles)
{
  static const AlgTitle missing = { (char *) "en", (char *) "" };
  guint n_shown = CLAMP (titles->len, 1, MAX_SHOWN_TITLES);

  while (self->title_rows->len < n_shown) {
    TitleRow row = create_title_row (self);

    g_array_append_val (self->title_rows, row);
  }
  for (guint i = 0; i < self->title_rows->len; i++) {
    const TitleRow *row = &g_array_index (self->title_rows, TitleRow, i);
    const AlgTitle *title = i < titles->len ? &g_array_index (titles, AlgTitle, i) : &missing;
    /* Translators: %s is a locale, such as “en”. */
    g_autofree char *label = g_strdup_printf (_ ("Title (%s)"), title->locale);

    gtk_widget_set_visible (row->box, i < n_shown);
    gtk_widget_set_visible (row->remove_button, titles->len > 1);
    if (!g_str_equal (gtk_widget_get_name (row->entry), title->locale)) {
      gtk_label_set_text (GTK_LABEL (row->locale), label);
      alg_widget_set_accessible_label (row->entry, label);
      gtk_widget_set_name (row->entry, title->locale);
      gtk_widget_set_name (row->remove_button, title->locale);
    }
    show_text (row->entry, title->text,
               title->text[0] != '\0' && alg_text_count_utf16 (title->text) <= ALG_MAX_TITLE_UNITS);
  }
}

static void
update (AlgLevelPanel *self)
{
  const AlgLevel *level = alg_editor_get_level (self->editor);

  self->showing = TRUE;

  show_titles (self, level->titles);
  show_text (self->slug_entry, level->slug, alg_slug_parse (level->slug, NULL));
  show_text (self->author_entry, level->author, TRUE);
  show_text (self->id_entry, level->id, level->id != NULL && g_uuid_string_is_valid (level->id));
  for (int action = ALG_ACTION_MOVE_FORWARD; action < ALG_N_ACTIONS; action++)
    gtk_toggle_button_set_active (self->action_buttons[action],
                                  (level->palette & ALG_ACTION_BIT (action)) != 0);
  gtk_drop_down_set_selected (self->terrain, alg_level_get_terrain (level, ALG_CELL_GROUND));
  for (int cell = 0; cell < ALG_N_CELLS; cell++)
    if (self->look_choices[cell] != NULL)
      gtk_drop_down_set_selected (self->look_choices[cell], level->looks[cell] + 1);
  self->showing = FALSE;
}

/* In GTK 4.8 the focus goes to a button within, which does not take over the name. */
static void
name_with_button (gpointer widget, const char *name)
{
  alg_widget_set_accessible_label (widget, name);
  alg_widget_set_accessible_label (gtk_widget_get_first_child (widget), name);
}

static GListModel *
list_terrains (gboolean with_automatic)
{
  GtkStringList *names = gtk_string_list_new (NULL);

  if (with_automatic)
    gtk_string_list_append (names, _ ("Automatic"));
  for (int terrain = 0; terrain < ALG_N_TERRAINS; terrain++)
    gtk_string_list_append (names, alg_terrain_label ((AlgTerrain) terrain));
  return G_LIST_MODEL (names);
}

/* Few open these, and drop-downs are slow to make. */
static void
add_look_choices (AlgLevelPanel *self)
{
  for (int cell = 0; cell < ALG_N_CELLS && self->look_choices[cell] == NULL; cell++) {
    self->look_choices[cell] = GTK_DROP_DOWN (gtk_drop_down_new (list_terrains (TRUE), NULL));
    add_line (self, self->looks, gtk_label_new (alg_cell_label ((AlgCell) cell)),
              GTK_WIDGET (self->look_choices[cell]));
    name_with_button (self->look_choices[cell], alg_cell_label ((AlgCell) cell));
    g_signal_connect_swapped (self->look_choices[cell], "notify::selected",
                              G_CALLBACK (on_look_chosen), self);
  }
  update (self);
}

static void
add_action_buttons (AlgLevelPanel *self)
{
  for (int i = 0; i < ALG_N_ACTIONS - 1; i++) {
    AlgAction action = alg_actions_in_order[i];
    g_autofree char *icon_name = alg_action_get_icon_name (action);
    g_autofree char *label = g_strdup_printf (_ ("Allow “%s”"), alg_action_label (action));
    GtkWidget *button =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", alg_action_names[action], "icon-name",
                      icon_name, "tooltip-text", label, "hexpand", TRUE, NULL);

    gtk_widget_add_css_class (button, "allowed");
    gtk_widget_add_css_class (button, alg_action_names[action]);
    alg_widget_set_accessible_label (button, label);
    g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_action_toggled), self);
    gtk_box_append (GTK_BOX (self->palette), button);
    self->action_buttons[action] = GTK_TOGGLE_BUTTON (button);
  }
}

static void
alg_level_panel_finalize (GObject *object)
{
  AlgLevelPanel *self = ALG_LEVEL_PANEL (object);

  g_array_unref (self->title_rows);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (alg_level_panel_parent_class)->finalize (object);
}

static void
alg_level_panel_class_init (AlgLevelPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = alg_level_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("level-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, titles);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, locale_popover);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, locale_entry);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, slug_entry);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, author_entry);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, id_entry);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, palette);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, looks);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, terrain);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, labels);
  gtk_widget_class_bind_template_callback (widget_class, propose_locale);
  gtk_widget_class_bind_template_callback (widget_class, add_title);
  gtk_widget_class_bind_template_callback (widget_class, on_field_typed);
  gtk_widget_class_bind_template_callback (widget_class, renew_id);
  gtk_widget_class_bind_template_callback (widget_class, add_look_choices);
}

static void
alg_level_panel_init (AlgLevelPanel *self)
{
  g_autoptr (GListModel) terrains = list_terrains (FALSE);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->title_rows = g_array_new (FALSE, FALSE, sizeof (TitleRow));
  gtk_drop_down_set_model (self->terrain, terrains);
  name_with_button (self->terrain, _ ("Terrain"));
  g_signal_connect_swapped (self->terrain, "notify::selected", G_CALLBACK (on_look_chosen), self);
  add_action_buttons (self);
}

GtkWidget *
alg_level_panel_new (AlgEditor *editor)
{
  AlgLevelPanel *self = g_object_new (ALG_TYPE_LEVEL_PANEL, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
