#include <glib/gi18n.h>

#include "ui/program/program-panel-private.h"
#include "ui/widgets/wrap-box.h"

G_DEFINE_FINAL_TYPE (AlgProgramPanel, alg_program_panel, GTK_TYPE_BOX)

void
alg_program_panel_apply (AlgProgramPanel *self, AlgProgram *program, AlgRowKey key)
{
  if (alg_editor_set_program (self->editor, program, NULL))
    alg_program_tree_set_cursor (self->tree, key);
  gtk_widget_grab_focus (GTK_WIDGET (self->tree));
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

static void
update_starter (AlgProgramPanel *self)
{
  const AlgFinding *unbuildable =
      alg_assessment_find (alg_live_analysis_get_assessment (self->analysis), ALG_RULE_UNBUILDABLE);

  if (unbuildable != NULL)
    alg_status_set (self->starter_status, ALG_TONE_WARNING, unbuildable->message);
  else
    alg_status_set (self->starter_status, ALG_TONE_PLAIN,
                    _ ("Players start with these blocks. Pin those that they must keep."));
}

static void
update (AlgProgramPanel *self)
{
  AlgMode mode = alg_editor_get_mode (self->editor);

  for (int action = ALG_ACTION_MOVE_FORWARD; action < ALG_N_ACTIONS; action++) {
    gboolean allowed =
        (alg_editor_get_level (self->editor)->palette & ALG_ACTION_BIT (action)) != 0;

    alg_widget_set_class (self->palette_buttons[action], "off-palette", !allowed);
  }
  gtk_widget_set_visible (self->hint, alg_editor_get_program (self->editor)->length == 0);
  gtk_widget_set_visible (self->starter_footer, mode == ALG_MODE_STARTER);
  if (mode == ALG_MODE_STARTER)
    update_starter (self);
  alg_program_panel_update_actions (self);
}

static void
on_palette_clicked (GtkWidget *button)
{
  gtk_widget_activate_action (button, "program.insert", "s", gtk_widget_get_name (button));
}

/* Beside its arrow, one word is enough. */
static const char *
get_short_label (AlgAction action)
{
  if (action == ALG_ACTION_MOVE_FORWARD)
    return C_ ("palette", "forward");
  if (alg_action_is_leaf (action))
    return action == ALG_ACTION_TURN_LEFT ? C_ ("palette", "left") : C_ ("palette", "right");
  return alg_action_label (action);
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
  gtk_box_append (GTK_BOX (content), gtk_label_new (get_short_label (action)));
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
  alg_program_tree_bind (self->tree, editor, analysis, FALSE);
  g_signal_connect_object (self->tree, "cursor-moved", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

void
alg_program_panel_hide_modes (AlgProgramPanel *self)
{
  gtk_widget_set_visible (gtk_widget_get_first_child (GTK_WIDGET (self)), FALSE);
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
  g_type_ensure (ALG_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("program-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, tree);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, palette);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, starter_footer);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, starter_status);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, block_menu);
  gtk_widget_class_bind_template_child (widget_class, AlgProgramPanel, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_secondary_click);
}

static void
alg_program_panel_init (AlgProgramPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  alg_menu_button_defer_menu (self->menu_button, self->block_menu);
  fill_palette (self);
  alg_program_panel_init_actions (self);
  alg_program_panel_init_drag (self);
}
