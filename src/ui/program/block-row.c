#include "ui/program/block-row.h"

#include <glib/gi18n.h>

#include "edit/program-edit.h"
#include "ui/program/row-remarks.h"

struct _AlgBlockRow {
  GtkBox parent_instance;

  GtkWidget *shape, *fold_button, *icon, *name, *condition_button, *condition_label,
      *add_branch_button;
  GtkWidget *pin_icon, *freeze_icon, *allow_button, *change_label, *counts;
  GtkSpinButton *count; /* Made when first needed. */

  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
  guint block, shown_count, count_before_typing;
  AlgAction action;
  gboolean of_preview, showing;
};

G_DEFINE_FINAL_TYPE (AlgBlockRow, alg_block_row, GTK_TYPE_BOX)

char *
alg_action_get_icon_name (AlgAction action)
{
  return g_strdup_printf ("alg-%s-symbolic", alg_action_names[action]);
}

GdkRGBA
alg_action_get_color (AlgAction action, GtkWidget *widget)
{
  g_autofree char *name = g_strconcat ("block_", alg_action_names[action], NULL);

  return alg_widget_get_color (widget, name, 1);
}

static AlgAction
get_action (const AlgRow *row)
{
  return row->block != NULL ? row->block->action : ALG_ACTION_START;
}

int
alg_row_get_condition (const AlgRow *row)
{
  if ((row->key.kind == ALG_ROW_BLOCK && get_action (row) == ALG_ACTION_IF) ||
      (row->key.kind == ALG_ROW_BRANCH && get_action (row) == ALG_ACTION_SWITCH))
    return (int) row->block->bodies[row->key.body].condition;
  return -1;
}

static const char *
get_name (const AlgRow *row)
{
  if (row->key.kind == ALG_ROW_BRANCH)
    return get_action (row) == ALG_ACTION_IF ? C_ ("block", "else") : C_ ("block", "case");
  if (get_action (row) == ALG_ACTION_WHILE)
    return _ ("while not at the cheese");
  return alg_action_label (get_action (row));
}

char *
alg_row_spell_out (const AlgRow *row)
{
  int condition = alg_row_get_condition (row);

  if (condition >= 0)
    return g_strdup_printf ("%s %s", get_name (row),
                            alg_condition_label ((AlgCondition) condition));
  if (row->key.kind == ALG_ROW_BLOCK && get_action (row) == ALG_ACTION_FOR)
    return g_strdup_printf ("%s %u", get_name (row), row->block->count);
  return g_strdup (get_name (row));
}

char *
alg_row_describe (const AlgRow *row)
{
  g_autofree char *words = alg_row_spell_out (row);

  if (row->key.kind == ALG_ROW_END)
    return g_strdup_printf (_ ("End of block %u"), row->number);
  if (row->key.kind != ALG_ROW_BLOCK)
    return g_steal_pointer (&words);
  return g_strdup_printf (_ ("Block %u: %s"), row->number, words);
}

/* Each key goes into the level at once, so a save never misses a count that is still being typed.
 */
static void
on_count_typed (AlgBlockRow *self, GtkEditable *entry)
{
  const AlgProgram *program = alg_editor_get_program (self->editor);
  const AlgBlock *old = alg_program_find (program, self->block, NULL);
  g_autofree char *merge_key = g_strdup_printf ("count %u", self->block);
  g_autoptr (AlgBlock) block = NULL;
  guint64 count;

  if (self->showing || old == NULL || old->action != ALG_ACTION_FOR ||
      !g_ascii_string_to_unsigned (gtk_editable_get_text (entry), 10, 1, ALG_MAX_REPEAT, &count,
                                   NULL) ||
      count == old->count)
    return;
  block = alg_block_copy (old);
  block->count = self->shown_count = count;
  alg_editor_set_program (self->editor, alg_program_replace (program, block), merge_key);
}

/* What is not a count leaves the block's own in place, where GTK would put in the nearest. */
static int
on_count_input (AlgBlockRow *self, double *value, GtkEditable *entry)
{
  guint64 count = self->shown_count;

  g_ascii_string_to_unsigned (gtk_editable_get_text (entry), 10, 1, ALG_MAX_REPEAT, &count, NULL);
  *value = (double) count;
  return TRUE;
}

static void
return_to_tree (AlgBlockRow *self)
{
  gtk_widget_grab_focus (gtk_widget_get_parent (GTK_WIDGET (self)));
}

/* The wheel is for scrolling the program, whatever passes under the pointer. */
static void
ignore_wheel (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                  GTK_PHASE_NONE);
  }
}

static void
show_count (AlgBlockRow *self, const AlgBlock *block, gboolean editable)
{
  if (self->count == NULL) {
    self->count = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (1, ALG_MAX_REPEAT, 1));
    alg_widget_set_accessible_label (self->count, _ ("Repeat count"));
    gtk_widget_set_valign (GTK_WIDGET (self->count), GTK_ALIGN_CENTER);
    ignore_wheel (GTK_WIDGET (self->count));
    gtk_editable_set_alignment (GTK_EDITABLE (self->count), 0.5F);
    gtk_box_insert_child_after (GTK_BOX (self->shape), GTK_WIDGET (self->count), self->name);
    g_object_connect (self->count, "swapped-signal::changed", on_count_typed, self,
                      "swapped-signal::input", on_count_input, self, NULL);
    g_signal_connect_data (gtk_editable_get_delegate (GTK_EDITABLE (self->count)), "activate",
                           G_CALLBACK (return_to_tree), self, NULL,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  } else if (block->count == self->shown_count && block->id == self->block) {
    gtk_widget_set_sensitive (GTK_WIDGET (self->count), editable);
    return;
  }

  /* A file's count may be out of range, and shows as it is. */
  self->shown_count = block->count;
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->count))),
                           block->count > ALG_MAX_REPEAT ? 0 : 2);
  gtk_spin_button_set_range (self->count, MIN (block->count, 1),
                             MAX (block->count, ALG_MAX_REPEAT));
  gtk_spin_button_set_value (self->count, block->count);
  gtk_widget_set_sensitive (GTK_WIDGET (self->count), editable);
}

static void
show_action (AlgBlockRow *self, AlgAction action)
{
  g_autofree char *icon_name = NULL;

  if (action == self->action)
    return;
  icon_name = alg_action_get_icon_name (action);
  gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), icon_name);
  gtk_widget_remove_css_class (self->shape, alg_action_names[self->action]);
  gtk_widget_add_css_class (self->shape, alg_action_names[action]);
  self->action = action;
}

static void
show_shape (AlgBlockRow *self, const AlgRow *row)
{
  const AlgBlock *block = row->key.kind == ALG_ROW_BLOCK ? row->block : NULL;
  AlgAction action = get_action (row);
  gboolean editable = !self->of_preview &&
                      (row->block == NULL || alg_editor_get_mode (self->editor) != ALG_MODE_TRY ||
                       alg_block_is_editable (row->block));
  gboolean is_container = block != NULL && block->n_bodies > 0;
  gboolean has_count = !self->of_preview && block != NULL && action == ALG_ACTION_FOR;
  int condition = self->of_preview ? -1 : alg_row_get_condition (row);
  g_autofree char *words = self->of_preview ? alg_row_spell_out (row) : g_strdup (get_name (row));

  show_action (self, action);
  alg_label_show_text (self->name, words);
  gtk_widget_set_visible (self->icon, row->key.kind != ALG_ROW_BRANCH);
  alg_widget_set_class (self->shape, "opens",
                        row->key.kind == ALG_ROW_BRANCH || (is_container && !row->folded));
  alg_widget_set_class (self->shape, "branch", row->key.kind == ALG_ROW_BRANCH);
  alg_widget_set_class (self->fold_button, "folded", row->folded);
  gtk_widget_set_visible (self->fold_button, is_container && !self->of_preview);

  if (has_count)
    show_count (self, block, editable);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == NULL)
    self->count_before_typing = self->shown_count;
  if (self->count != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->count), has_count);
  if (condition >= 0) {
    alg_label_show_text (self->condition_label, alg_condition_label ((AlgCondition) condition));
    alg_widget_set_accessible_label (self->condition_button,
                                     alg_condition_label ((AlgCondition) condition));
  }
  gtk_widget_set_visible (self->condition_button, condition >= 0);
  gtk_widget_set_sensitive (self->condition_button, editable);
  gtk_widget_set_visible (self->add_branch_button, block != NULL && action == ALG_ACTION_SWITCH &&
                                                       editable &&
                                                       block->n_bodies < ALG_N_CONDITIONS);

  gtk_widget_set_visible (self->pin_icon, block != NULL && !block->movable);
  gtk_widget_set_visible (self->freeze_icon, block != NULL && !block->modifiable);
  gtk_widget_set_visible (self->allow_button, block != NULL && !self->of_preview &&
                                                  !(alg_editor_get_level (self->editor)->palette &
                                                    ALG_ACTION_BIT (action)));
}

/* A word on how the block differs from another version, or NULL. */
static const char *
describe_change (AlgBlockRow *self, guint block)
{
  const AlgOverlay *preview = alg_editor_get_overlay (self->editor, ALG_OVERLAY_PREVIEW);
  gboolean has_slipped = preview->slipped != NULL &&
                         g_hash_table_contains (preview->slipped, GUINT_TO_POINTER (block));
  AlgBlockChange change;

  if (self->of_preview)
    return has_slipped ? _ ("slip") : NULL;
  if (has_slipped && alg_program_find (preview->program, block, NULL) == NULL)
    return _ ("left out");
  change = alg_live_analysis_get_block_change (self->analysis, block);
  if (change == ALG_BLOCK_SAME)
    return NULL;
  return change == ALG_BLOCK_ADDED ? _ ("new") : _ ("changed");
}

static void
show_run (AlgBlockRow *self, const AlgRow *row)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_auto (AlgRowRemarks) remarks = alg_row_get_remarks (row, self->editor, self->of_preview);
  const char *change =
      row->key.kind == ALG_ROW_BLOCK ? describe_change (self, row->key.block) : NULL;

  alg_label_show_text (self->counts, remarks.text != NULL ? remarks.text : "");
  alg_widget_set_class (widget, "idle", remarks.is_idle);
  alg_widget_set_class (widget, "fails", remarks.fails);
  alg_widget_set_class (widget, "lit", remarks.is_lit);
  alg_widget_set_class (widget, "current", remarks.is_current);
  gtk_widget_set_visible (self->change_label, change != NULL);
  alg_label_show_text (self->change_label, change != NULL ? change : "");
}

void
alg_block_row_show (AlgBlockRow *self, const AlgRow *row, gboolean selected)
{
  g_autofree char *description = alg_row_describe (row);

  self->showing = TRUE;
  show_shape (self, row);
  show_run (self, row);
  alg_widget_set_accessible_label (self, description);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
  self->block = row->key.block;
  self->showing = FALSE;
}

GtkWidget *
alg_block_row_get_shape (AlgBlockRow *self)
{
  return self->shape;
}

gboolean
alg_block_row_edit_count (AlgBlockRow *self)
{
  return self->count != NULL && gtk_widget_get_visible (GTK_WIDGET (self->count)) &&
         gtk_widget_grab_focus (GTK_WIDGET (self->count));
}

void
alg_block_row_revert_count (AlgBlockRow *self)
{
  if (self->count != NULL)
    gtk_spin_button_set_value (self->count, self->count_before_typing);
}

/* Not an action name on the button: that would follow the selected row's state, not this one's. */
static void
on_button_clicked (AlgBlockRow *self, GtkWidget *button)
{
  gtk_widget_activate_action (GTK_WIDGET (self), gtk_widget_get_name (button), NULL);
}

static void
alg_block_row_class_init (AlgBlockRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("block-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgBlockRow, shape);
  gtk_widget_class_bind_template_child (widget_class, AlgBlockRow, fold_button);
  gtk_widget_class_bind_template_child (widget_class, AlgBlockRow, icon);
  gtk_widget_class_bind_template_child (widget_class, AlgBlockRow, name);
  gtk_widget_class_bind_template_child (widget_class, AlgBlockRow, condition_button);
  gtk_widget_class_bind_template_child (widget_class, AlgBlockRow, condition_label);
  gtk_widget_class_bind_template_child (widget_class, AlgBlockRow, add_branch_button);
  gtk_widget_class_bind_template_child (widget_class, AlgBlockRow, pin_icon);
  gtk_widget_class_bind_template_child (widget_class, AlgBlockRow, freeze_icon);
  gtk_widget_class_bind_template_child (widget_class, AlgBlockRow, allow_button);
  gtk_widget_class_bind_template_child (widget_class, AlgBlockRow, change_label);
  gtk_widget_class_bind_template_child (widget_class, AlgBlockRow, counts);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);
  gtk_widget_class_set_css_name (widget_class, "blockrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

static void
alg_block_row_init (AlgBlockRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AlgBlockRow *
alg_block_row_new (AlgEditor *editor, AlgLiveAnalysis *analysis, gboolean of_preview)
{
  AlgBlockRow *self = g_object_new (ALG_TYPE_BLOCK_ROW, NULL);

  self->editor = editor;
  self->analysis = analysis;
  self->of_preview = of_preview;
  return self;
}

GtkWidget *
alg_action_toggle_new (AlgAction action, const char *label)
{
  g_autofree char *icon_name = alg_action_get_icon_name (action);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", alg_action_names[action], "icon-name",
                    icon_name, "tooltip-text", label, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (button, "allowed");
  gtk_widget_add_css_class (button, alg_action_names[action]);
  alg_widget_set_accessible_label (button, label);
  return button;
}
