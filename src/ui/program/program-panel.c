#include <glib/gi18n.h>

#include "core/buildable.h"
#include "core/count.h"
#include "core/score.h"
#include "ui/program/program-panel-private.h"

G_DEFINE_FINAL_TYPE (AlgProgramPanel, alg_program_panel, GTK_TYPE_BOX)

gboolean
alg_program_panel_apply (AlgProgramPanel *self, AlgProgram *program, AlgRowKey key)
{
  gboolean applied = alg_editor_set_program (self->editor, program, NULL);

  if (applied)
    alg_program_tree_set_cursor (self->tree, key);
  gtk_widget_grab_focus (GTK_WIDGET (self->tree));
  return applied;
}

void
alg_program_panel_popup (AlgProgramPanel *self, GMenuModel *menu)
{
  AlgBlockRow *row = alg_program_tree_get_cursor_widget (self->tree);
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (row != NULL ? alg_block_row_get_shape (row) : self->palette,
                                 GTK_WIDGET (self), &bounds))
    alg_widget_popup_menu (GTK_WIDGET (self), menu,
                           &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                            (int) bounds.size.width, (int) bounds.size.height });
}

static char *
describe_try (AlgProgramPanel *self, const AlgResult *result)
{
  const AlgLevel *level = alg_editor_get_level (self->editor);
  const AlgPath *safe_path = alg_live_run_get_safe_path (alg_editor_get_run (self->editor));
  g_autofree char *blocks = alg_count_format_blocks (result->blocks);
  g_autofree char *cycles = alg_count_format_cycles (result->cycles);
  g_autofree char *best_blocks = alg_count_format_blocks (level->stored_blocks);
  g_autofree char *best_cycles = alg_count_format_cycles (level->stored_cycles);
  GString *text = g_string_new (NULL);

  /* Translators: as in “Used 7 blocks, 30 cycles. The level’s optimum is 6 blocks, 27 cycles.” */
  g_string_printf (text, _ ("Used %s, %s. The level’s optimum is %s, %s."), blocks, cycles,
                   best_blocks, best_cycles);
  if (safe_path != NULL && safe_path->outcome <= ALG_OUTCOME_INFINITE_LOOP)
    g_string_append_printf (text, " %s",
                            safe_path->outcome == ALG_OUTCOME_WON
                                ? _ ("Without that trap it would have won.")
                                : _ ("It would not have won without that trap either."));
  if (alg_level_hints_repetition (level, alg_editor_get_program (self->editor), result))
    g_string_append_printf (text, " %s", _ ("Hint: try tightening the repeat counts."));
  return g_string_free (text, FALSE);
}

static void
update_try (AlgProgramPanel *self)
{
  const AlgResult *result = alg_live_run_get_result (alg_editor_get_run (self->editor));
  const AlgProgram *program = alg_editor_get_program (self->editor);
  g_autofree char *outcome =
      result != NULL ? alg_result_describe (result, program) : g_strdup (_ ("Measuring…"));
  gboolean has_run = result != NULL && program->length > 0 && alg_result_is_known (result);
  g_autofree char *details = has_run ? describe_try (self, result) : NULL;
  const AlgLevel *level = alg_editor_get_level (self->editor);
  g_auto (AlgObstacle) obstacle = { 0 };

  /* The palette or the starter may have changed since the try was built. */
  if (has_run && result->outcome == ALG_OUTCOME_WON &&
      alg_program_check_buildable (program, level->palette, level->starter, &obstacle) ==
          ALG_BUILDABLE_NO) {
    alg_status_set (self->try_outcome, ALG_TONE_WARNING, _ ("A player could not run this"));
    gtk_inscription_set_text (self->try_details, obstacle.reason);
    return;
  }
  alg_status_set (self->try_outcome,
                  !has_run                             ? ALG_TONE_PENDING
                  : result->outcome == ALG_OUTCOME_WON ? ALG_TONE_GOOD
                                                       : ALG_TONE_ERROR,
                  outcome);
  gtk_inscription_set_text (self->try_details,
                            has_run ? details
                                    : _ ("Build as a player would. The file stays as it is."));
}

static void
update_starter (AlgProgramPanel *self)
{
  const GPtrArray *findings = alg_live_analysis_get_findings (self->analysis);
  const char *warning = NULL;

  for (guint i = 0; findings != NULL && i < findings->len; i++)
    if (((AlgFinding *) findings->pdata[i])->rule == ALG_RULE_UNBUILDABLE)
      warning = ((AlgFinding *) findings->pdata[i])->message;
  alg_widget_set_class (GTK_WIDGET (self->starter_status), "warning", warning != NULL);
  gtk_inscription_set_text (
      self->starter_status,
      warning != NULL ? warning
                      : _ ("Players start with these blocks. Pin those that they must keep."));
}

static void
update (AlgProgramPanel *self)
{
  AlgMode mode = alg_editor_get_mode (self->editor);

  for (int action = ALG_ACTION_MOVE_FORWARD; action < ALG_N_ACTIONS; action++) {
    gboolean allowed =
        (alg_editor_get_level (self->editor)->palette & ALG_ACTION_BIT (action)) != 0;

    alg_widget_set_class (self->palette_buttons[action], "off-palette", !allowed);
    gtk_widget_set_sensitive (self->palette_buttons[action], allowed || mode != ALG_MODE_TRY);
  }
  gtk_widget_set_visible (self->hint, alg_editor_get_program (self->editor)->length == 0);
  gtk_widget_set_visible (self->starter_footer, mode == ALG_MODE_STARTER);
  gtk_widget_set_visible (self->try_footer, mode == ALG_MODE_TRY);
  if (mode == ALG_MODE_STARTER)
    update_starter (self);
  if (mode == ALG_MODE_TRY)
    update_try (self);
  alg_program_panel_update_actions (self);
}

static void
on_palette_clicked (GtkWidget *button)
{
  gtk_widget_activate_action (button, "program.insert", "s", gtk_widget_get_name (button));
}

static GtkWidget *
create_palette_button (AlgAction action, int key)
{
  g_autofree char *icon_name = alg_action_get_icon_name (action);
  g_autofree char *label = g_strdup_printf (_ ("Add “%s”"), alg_action_label (action));
  g_autofree char *tooltip = g_strdup_printf ("%s (%d)", label, key);
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "name", alg_action_names[action], "child", content,
                    "tooltip-text", tooltip, "hexpand", TRUE, "focus-on-click", FALSE, NULL);

  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "label", alg_action_label (action), "ellipsize",
                                PANGO_ELLIPSIZE_END, NULL));
  gtk_widget_add_css_class (button, "block");
  gtk_widget_add_css_class (button, alg_action_names[action]);
  alg_widget_set_accessible_label (button, label);
  g_signal_connect (button, "clicked", G_CALLBACK (on_palette_clicked), NULL);
  return button;
}

static void
fill_palette (AlgProgramPanel *self)
{
  for (int i = 0; i < ALG_N_ACTIONS - 1; i++) {
    AlgAction action = alg_actions_in_order[i];
    GtkWidget *line = alg_action_is_leaf (action) ? gtk_widget_get_first_child (self->palette)
                                                  : gtk_widget_get_last_child (self->palette);

    self->palette_buttons[action] = create_palette_button (action, i + 1);
    gtk_box_append (GTK_BOX (line), self->palette_buttons[action]);
  }
}

void
alg_program_panel_bind (AlgProgramPanel *self, AlgEditor *editor, AlgLiveAnalysis *analysis)
{
  self->editor = g_object_ref (editor);
  self->analysis = g_object_ref (analysis);
  alg_program_tree_bind (self->tree, editor, analysis, self->scroller);
  g_signal_connect_object (self->tree, "cursor-moved", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

static void
on_secondary_click (AlgProgramPanel *self)
{
  alg_program_panel_popup (self, self->block_menu);
}

static gboolean
alg_program_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ALG_PROGRAM_PANEL (widget)->tree));
}

static void
alg_program_panel_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GTK_WIDGET_CLASS (alg_program_panel_parent_class)->snapshot (widget, snapshot);
  alg_program_panel_draw_drag (ALG_PROGRAM_PANEL (widget), snapshot);
}

static void
alg_program_panel_finalize (GObject *object)
{
  AlgProgramPanel *self = ALG_PROGRAM_PANEL (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->analysis);
  g_clear_object (&self->actions);
  g_clear_object (&self->drag_picture);
  g_clear_pointer (&self->dragged, alg_block_unref);

  G_OBJECT_CLASS (alg_program_panel_parent_class)->finalize (object);
}

static void
alg_program_panel_class_init (AlgProgramPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = alg_program_panel_finalize;
  widget_class->snapshot = alg_program_panel_snapshot;
  widget_class->grab_focus = alg_program_panel_grab_focus;

  g_type_ensure (ALG_TYPE_PROGRAM_TREE);
  g_type_ensure (ALG_TYPE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("program-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, tree);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, palette);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, starter_footer);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, try_footer);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, try_details);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, try_outcome);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, starter_status);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, block_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_secondary_click);
}

static void
alg_program_panel_init (AlgProgramPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_palette (self);
  alg_program_panel_init_actions (self);
  alg_program_panel_init_drag (self);
}
