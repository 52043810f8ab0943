#include "ui/design/brief-form.h"

#include <glib/gi18n.h>

#include "formats/program-text.h"
#include "ui/program/block-row.h"
#include "ui/program/program-panel.h"
#include "ui/program/program-thumbnail.h"
#include "ui/widgets/level-picture.h"

#define GALLERY_SIZE 12
#define PICTURE_SIZE 110
#define LEAST_SWITCH_BLOCKS 6 /* In fewer, it has one condition, as an `if` does. */

#define BIT(action) ALG_ACTION_BIT (ALG_ACTION_##action)

struct _AlgBriefForm {
  GtkBox parent_instance;

  GtkStack *sources;
  GtkStackPage *like_page;
  GtkGrid *taught;
  GtkSpinButton *blocks, *n_levels, *width, *height;
  GtkCheckButton *is_chapter, *keeps, *has_ice, *has_trap;
  AdwBin *program_place, *picture_place;
  AlgProgramThumbnail *solution;
  GtkWidget *palette, *size;
  GtkToggleButton *taught_buttons[ALG_N_ACTIONS], *palette_buttons[ALG_N_ACTIONS];

  AlgWorkspace *workspace;
  AlgEditor *scratch; /* Whose solution is the program; made when first needed. */
  AlgLevel *model;
  AlgRect selection;
};

G_DEFINE_FINAL_TYPE (AlgBriefForm, alg_brief_form, GTK_TYPE_BOX)

static AlgActionSet
read_actions (GtkToggleButton *const *buttons)
{
  AlgActionSet actions = 0;

  for (AlgAction action = 0; action < ALG_N_ACTIONS; action++)
    if (buttons[action] != NULL && gtk_toggle_button_get_active (buttons[action]))
      actions |= ALG_ACTION_BIT (action);
  return actions;
}

static void
show_actions (GtkToggleButton *const *buttons, AlgActionSet actions)
{
  for (AlgAction action = 0; action < ALG_N_ACTIONS; action++)
    if (buttons[action] != NULL)
      gtk_toggle_button_set_active (buttons[action], (actions & ALG_ACTION_BIT (action)) != 0);
}

static gboolean
has_source (AlgBriefForm *self, const char *name)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->sources), name) == 0;
}

static gboolean
keeps_cells (AlgBriefForm *self)
{
  return has_source (self, "like") && gtk_check_button_get_active (self->keeps);
}

static void
update (AlgBriefForm *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->n_levels),
                            gtk_check_button_get_active (self->is_chapter));
  gtk_widget_set_sensitive (self->size, !keeps_cells (self));
}

/* The palette follows the lesson: it gets what is taught and a loop, and loses what would do the
 * same work. The designer can still have it otherwise. */
static void
follow_lesson (AlgBriefForm *self)
{
  AlgActionSet taught = read_actions (self->taught_buttons),
               palette = read_actions (self->palette_buttons);

  if (taught & BIT (WHILE))
    palette &= ~BIT (FOR);
  if (taught & BIT (IF))
    palette &= ~BIT (SWITCH);
  palette |= taught;
  show_actions (self->palette_buttons,
                palette & (BIT (FOR) | BIT (WHILE)) ? palette : palette | BIT (WHILE));
  if (taught & BIT (SWITCH) &&
      gtk_spin_button_get_value_as_int (self->blocks) < LEAST_SWITCH_BLOCKS)
    gtk_spin_button_set_value (self->blocks, LEAST_SWITCH_BLOCKS);
}

/* Of two blocks of which one can do the other's work, only one can be needed. */
static void
on_taught_toggled (AlgBriefForm *self, GtkToggleButton *button)
{
  static const AlgAction pairs[][2] = { { ALG_ACTION_FOR, ALG_ACTION_WHILE },
                                        { ALG_ACTION_IF, ALG_ACTION_SWITCH } };

  for (guint i = 0; i < 4 && gtk_toggle_button_get_active (button); i++)
    if (self->taught_buttons[pairs[i / 2][i % 2]] == button)
      gtk_toggle_button_set_active (self->taught_buttons[pairs[i / 2][1 - i % 2]], FALSE);
  follow_lesson (self);
}

static void
follow_program (AlgBriefForm *self)
{
  show_actions (self->palette_buttons, read_actions (self->palette_buttons) |
                                           alg_editor_get_program (self->scratch)->actions);
}

static void
follow_model (AlgBriefForm *self)
{
  g_auto (AlgBrief) brief = alg_brief_from_level (self->model);

  show_actions (self->palette_buttons, brief.palette);
  gtk_spin_button_set_value (self->width, brief.width);
  gtk_spin_button_set_value (self->height, brief.height);
  gtk_check_button_set_active (self->has_ice, brief.has_ice);
  gtk_check_button_set_active (self->has_trap, brief.has_trap);
}

static gboolean
step_through_history (GtkWidget *widget, GVariant *is_redo, gpointer editor)
{
  if (g_variant_get_boolean (is_redo))
    alg_editor_redo (editor);
  else
    alg_editor_undo (editor);
  return TRUE;
}

static void
add_history_key (GtkWidget *panel, AlgEditor *editor, const char *key, gboolean is_redo)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (key),
                                       gtk_callback_action_new (step_through_history, editor, NULL),
                                       "b", is_redo));
  gtk_widget_add_controller (panel, controller);
}

/* Its document is closed, so it leaves no draft; and its mouse is off the map, so nothing is run.
 */
static void
create_scratch (AlgBriefForm *self)
{
  g_autoptr (AlgLevel) level = alg_level_new (alg_map_new (1, 1, ALG_CELL_GROUND));
  g_autoptr (AlgDocument) document = NULL;
  g_autoptr (AlgLiveAnalysis) analysis = NULL;
  AlgProgramPanel *panel = g_object_new (ALG_TYPE_PROGRAM_PANEL, NULL);

  level->board.mouse = (AlgPose){ -1, -1 };
  alg_level_take_solution (
      level, alg_program_parse ("while { move-forward if path-left { turn-left } }", NULL));
  document = alg_document_new (level, NULL, "1", FALSE);
  alg_document_close (document);
  self->scratch = alg_editor_new (document);
  analysis = alg_live_analysis_new (self->scratch, self->workspace);
  alg_program_panel_bind (panel, self->scratch, analysis);
  alg_program_panel_hide_modes (panel);
  add_history_key (GTK_WIDGET (panel), self->scratch, "<Control>z", FALSE);
  add_history_key (GTK_WIDGET (panel), self->scratch, "<Shift><Control>z", TRUE);
  adw_bin_set_child (self->program_place, GTK_WIDGET (panel));
  g_signal_connect_object (self->scratch, "changed", G_CALLBACK (follow_program), self,
                           G_CONNECT_SWAPPED);
}

static void
on_source_chosen (AlgBriefForm *self)
{
  if (self->workspace == NULL)
    return;
  if (has_source (self, "program") && self->scratch == NULL)
    create_scratch (self);
  gtk_widget_set_vexpand (GTK_WIDGET (self->sources), has_source (self, "program"));
  if (has_source (self, "program"))
    follow_program (self);
  else if (has_source (self, "like") && self->model != NULL)
    follow_model (self);
  else
    follow_lesson (self);
  update (self);
}

void
alg_brief_form_bind (AlgBriefForm *self, AlgWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  on_source_chosen (self);
}

void
alg_brief_form_set_model (AlgBriefForm *self, AlgLevel *level, AlgRect selection)
{
  g_clear_pointer (&self->model, alg_level_unref);
  if (level == NULL && has_source (self, "like"))
    gtk_stack_set_visible_child_name (self->sources, "lesson");
  gtk_stack_page_set_visible (self->like_page, level != NULL);
  if (level == NULL)
    return;
  self->model = alg_level_ref (level);
  self->selection = selection;
  alg_level_picture_show (ALG_LEVEL_PICTURE (adw_bin_get_child (self->picture_place)), level, NULL);
  alg_program_thumbnail_show (self->solution, level->solution);
  gtk_widget_set_sensitive (GTK_WIDGET (self->keeps), selection.width > 0);
  if (selection.width == 0)
    gtk_check_button_set_active (self->keeps, FALSE);
  if (has_source (self, "like"))
    follow_model (self);
}

void
alg_brief_form_choose_model (AlgBriefForm *self, gboolean keeps)
{
  gtk_stack_set_visible_child_name (self->sources, "like");
  gtk_check_button_set_active (self->keeps, keeps && self->selection.width > 0);
}

/* A number that is still being typed counts too. */
static int
read_number (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

AlgGenerateRequest *
alg_brief_form_read (AlgBriefForm *self)
{
  AlgGenerateRequest request = { .count = GALLERY_SIZE };
  AlgBrief *brief = &request.brief;

  if (has_source (self, "like")) {
    *brief = alg_brief_from_level (self->model);
  } else if (has_source (self, "program")) {
    brief->program = alg_program_ref (alg_editor_get_program (self->scratch));
  } else {
    brief->taught = read_actions (self->taught_buttons);
    brief->blocks = read_number (self->blocks);
    request.is_chapter = gtk_check_button_get_active (self->is_chapter);
    request.count = request.is_chapter ? read_number (self->n_levels) : GALLERY_SIZE;
  }
  if (keeps_cells (self)) {
    brief->kept = self->selection;
  } else {
    brief->width = read_number (self->width);
    brief->height = read_number (self->height);
  }
  brief->palette = read_actions (self->palette_buttons);
  brief->has_ice = gtk_check_button_get_active (self->has_ice);
  brief->has_trap = gtk_check_button_get_active (self->has_trap);
  return g_memdup2 (&request, sizeof request);
}

static void
alg_brief_form_finalize (GObject *object)
{
  AlgBriefForm *self = ALG_BRIEF_FORM (object);

  g_clear_object (&self->scratch);
  g_clear_pointer (&self->model, alg_level_unref);
  G_OBJECT_CLASS (alg_brief_form_parent_class)->finalize (object);
}

static void
alg_brief_form_dispose (GObject *object)
{
  g_clear_object (&ALG_BRIEF_FORM (object)->workspace);
  G_OBJECT_CLASS (alg_brief_form_parent_class)->dispose (object);
}

static void
alg_brief_form_class_init (AlgBriefFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = alg_brief_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = alg_brief_form_finalize;
  g_type_ensure (ALG_TYPE_PROGRAM_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("brief-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, sources);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, like_page);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, taught);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, blocks);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, n_levels);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, width);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, height);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, is_chapter);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, keeps);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, has_ice);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, has_trap);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, program_place);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, picture_place);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, solution);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, palette);
  gtk_widget_class_bind_template_child (widget_class, AlgBriefForm, size);
  gtk_widget_class_bind_template_callback (widget_class, on_source_chosen);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
add_taught_button (AlgBriefForm *self, AlgAction action, int place)
{
  g_autofree char *label = g_strdup_printf (_ ("Teach “%s”"), alg_action_label (action));
  GtkWidget *button = alg_action_toggle_new (action, label);

  gtk_button_set_label (GTK_BUTTON (button), alg_action_label (action));
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  alg_widget_set_accessible_label (button, label);
  gtk_grid_attach (self->taught, button, place % 2, place / 2, 1, 1);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_taught_toggled), self);
  self->taught_buttons[action] = GTK_TOGGLE_BUTTON (button);
}

static void
set_up_number (GtkSpinButton *button, int value, int least, int most)
{
  gtk_spin_button_set_adjustment (button, gtk_adjustment_new (value, least, most, 1, 2, 0));
}

static void
alg_brief_form_init (AlgBriefForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0, n_containers = 0; i < ALG_N_ACTIONS - 1; i++) {
    AlgAction action = alg_actions_in_order[i];
    g_autofree char *label = g_strdup_printf (_ ("Allow “%s”"), alg_action_label (action));

    self->palette_buttons[action] = GTK_TOGGLE_BUTTON (alg_action_toggle_new (action, label));
    gtk_box_append (GTK_BOX (self->palette), GTK_WIDGET (self->palette_buttons[action]));
    if (!alg_action_is_leaf (action))
      add_taught_button (self, action, n_containers++);
  }
  set_up_number (self->blocks, 5, ALG_MIN_BRIEF_BLOCKS, ALG_MAX_BRIEF_BLOCKS);
  set_up_number (self->n_levels, 4, 2, ALG_MAX_CHAPTER_LEVELS);
  set_up_number (self->width, ALG_DEFAULT_BRIEF_SIDE, ALG_MIN_BRIEF_SIDE, ALG_MAX_SIDE);
  set_up_number (self->height, ALG_DEFAULT_BRIEF_SIDE, ALG_MIN_BRIEF_SIDE, ALG_MAX_SIDE);
  adw_bin_set_child (self->picture_place, alg_level_picture_new (PICTURE_SIZE));
  show_actions (self->palette_buttons, ALG_LEAVES);
  show_actions (self->taught_buttons, BIT (IF));
}
