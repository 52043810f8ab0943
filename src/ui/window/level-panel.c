#include "ui/window/level-panel.h"

#include <glib/gi18n.h>

#include "ui/program/block-row.h"
#include "ui/widgets/form.h"
#include "ui/widgets/language-chooser.h"
#include "ui/widgets/status.h"
#include "ui/window/terrain-chooser.h"
#include "ui/window/title-fields.h"

struct _AlgLevelPanel {
  GtkBox parent_instance;

  AlgTitleFields *titles;
  GtkWidget *slug_entry, *author_entry, *id_entry, *palette, *looks;
  AlgStatus *slug_trouble, *id_trouble;
  GtkDropDown *terrain;

  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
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

static void
add_title (AlgLevelPanel *self, const char *locale)
{
  alg_title_fields_add (self->titles, locale);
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

static void
show_trouble (const AlgAssessment *assessment, const char *pointer, GtkWidget *entry,
              AlgStatus *status)
{
  const AlgFinding *finding = alg_assessment_find_at (assessment, pointer);

  alg_entry_show_finding (entry, finding);
  gtk_widget_set_visible (GTK_WIDGET (status), finding != NULL);
  if (finding != NULL)
    alg_status_set (status, alg_tone_from_severity (finding->severity), finding->message);
}

static void
update (AlgLevelPanel *self)
{
  const AlgAssessment *assessment = alg_live_analysis_get_assessment (self->analysis);
  const AlgLevel *level = assessment->level;

  self->showing = TRUE;
  alg_title_fields_show (self->titles, assessment);
  alg_entry_show_text (self->slug_entry, level->slug);
  alg_entry_show_text (self->author_entry, level->author);
  alg_entry_show_text (self->id_entry, level->id);
  show_trouble (assessment, "/slug", self->slug_entry, self->slug_trouble);
  show_trouble (assessment, "/id", self->id_entry, self->id_trouble);
  for (int action = ALG_ACTION_MOVE_FORWARD; action < ALG_N_ACTIONS; action++)
    gtk_toggle_button_set_active (self->action_buttons[action],
                                  (level->palette & ALG_ACTION_BIT (action)) != 0);
  /* Where the two differ, the walls set the tone. */
  gtk_drop_down_set_selected (self->terrain, alg_level_get_terrain (level, ALG_CELL_WALL));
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

/* Few open these, and drop-downs are slow to make. */
static void
add_look_choices (AlgLevelPanel *self)
{
  for (int cell = 0; cell < ALG_N_CELLS && self->look_choices[cell] == NULL; cell++) {
    self->look_choices[cell] = g_object_new (GTK_TYPE_DROP_DOWN, NULL);
    alg_drop_down_list_terrains (self->look_choices[cell], (AlgCell) cell, TRUE);
    alg_form_add_field (GTK_BOX (self->looks), alg_cell_label ((AlgCell) cell),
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
    g_autofree char *label = g_strdup_printf (_ ("Allow “%s”"), alg_action_label (action));
    GtkWidget *button = alg_action_toggle_new (action, label);

    g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_action_toggled), self);
    gtk_box_append (GTK_BOX (self->palette), button);
    self->action_buttons[action] = GTK_TOGGLE_BUTTON (button);
  }
}

static void
alg_level_panel_finalize (GObject *object)
{
  AlgLevelPanel *self = ALG_LEVEL_PANEL (object);

  g_object_unref (self->analysis);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (alg_level_panel_parent_class)->finalize (object);
}

static void
alg_level_panel_class_init (AlgLevelPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = alg_level_panel_finalize;
  g_type_ensure (ALG_TYPE_LANGUAGE_CHOOSER);
  g_type_ensure (ALG_TYPE_STATUS);
  g_type_ensure (ALG_TYPE_TITLE_FIELDS);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("level-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, titles);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, slug_trouble);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, id_trouble);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, slug_entry);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, author_entry);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, id_entry);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, palette);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, looks);
  gtk_widget_class_bind_template_child (widget_class, AlgLevelPanel, terrain);
  gtk_widget_class_bind_template_callback (widget_class, add_title);
  gtk_widget_class_bind_template_callback (widget_class, on_field_typed);
  gtk_widget_class_bind_template_callback (widget_class, renew_id);
  gtk_widget_class_bind_template_callback (widget_class, add_look_choices);
}

static void
alg_level_panel_init (AlgLevelPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  alg_drop_down_list_terrains (self->terrain, ALG_CELL_GROUND, FALSE);
  name_with_button (self->terrain, _ ("Terrain"));
  g_signal_connect_swapped (self->terrain, "notify::selected", G_CALLBACK (on_look_chosen), self);
  add_action_buttons (self);
}

void
alg_level_panel_focus_field (AlgLevelPanel *self, const char *pointer)
{
  if (g_str_has_prefix (pointer, "/title"))
    alg_title_fields_focus (self->titles, pointer);
  else
    gtk_widget_grab_focus (g_str_equal (pointer, "/id") ? self->id_entry : self->slug_entry);
}

GtkWidget *
alg_level_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis)
{
  AlgLevelPanel *self = g_object_new (ALG_TYPE_LEVEL_PANEL, NULL);

  self->editor = g_object_ref (editor);
  self->analysis = g_object_ref (analysis);
  alg_title_fields_bind (self->titles, alg_editor_get_document (editor));
  g_signal_connect_object (analysis, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
