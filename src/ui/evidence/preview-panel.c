#include <glib/gi18n.h>

#include "formats/program-text.h"
#include "ui/evidence/adoption.h"
#include "ui/evidence/overlays.h"
#include "ui/evidence/panels.h"
#include "ui/program/program-tree.h"
#include "ui/widgets/keys.h"

#define ALG_TYPE_PREVIEW_PANEL (alg_preview_panel_get_type ())
G_DECLARE_FINAL_TYPE (AlgPreviewPanel, alg_preview_panel, ALG, PREVIEW_PANEL, GtkBox)

struct _AlgPreviewPanel {
  GtkBox parent_instance;

  GtkDrawingArea *sample;
  GtkWidget *footer, *adopt_button, *place_button;
  AlgStatus *title, *player, *outcome, *contrast;
  AlgProgramTree *tree;
  GMenuModel *block_menu;

  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (AlgPreviewPanel, alg_preview_panel, GTK_TYPE_BOX)

static const AlgKey keys[] = { { "Escape", "close" },
                               { "<Control>c", "copy" },
                               { "Delete BackSpace Return space", "edit",
                                 N_ ("A previewed program cannot be edited") },
                               { NULL } };

static const AlgOverlay *
get_preview (AlgPreviewPanel *self)
{
  return alg_editor_get_overlay (self->editor, ALG_OVERLAY_PREVIEW);
}

static void
show_line (AlgStatus *line, const char *text)
{
  alg_status_set (line, ALG_TONE_PLAIN, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (line), text != NULL);
}

static void
show_preview (AlgPreviewPanel *self, const AlgOverlay *preview, const AlgLevel *level)
{
  gboolean has_trap = alg_map_contains (level->board.map, preview->trap);
  gboolean is_solution = alg_program_equal (preview->program, level->solution);
  gboolean can_adopt = !is_solution && alg_overlay_counts (preview, level);
  gboolean can_place =
      has_trap && !alg_cell_is_trap (alg_map_get (level->board.map, preview->trap));
  AlgPathStyle style = alg_editor_get_preview_style (self->editor);
  g_autofree char *player = preview->player != NULL ? alg_player_introduce (preview->player) : NULL;
  g_autofree char *outcome = alg_overlay_describe_outcome (preview, level);
  g_autofree char *contrast =
      is_solution ? NULL : alg_editor_contrast_run (self->editor, preview->run);

  alg_show_path_sample (self->sample, style);
  alg_status_set (self->title, ALG_TONE_PLAIN, preview->label);
  show_line (self->player, player);
  show_line (self->outcome, outcome);
  show_line (self->contrast, contrast);
  gtk_widget_set_visible (self->adopt_button, can_adopt);
  gtk_widget_set_visible (self->place_button, can_place);
  gtk_widget_set_visible (self->footer, can_adopt || can_place);
  alg_action_set_enabled (self->actions, "keep", !has_trap);
  alg_action_set_state (self->actions, "keep",
                        g_variant_new_boolean (style == ALG_PATH_STYLE_KEPT));
}

static void
update (AlgPreviewPanel *self)
{
  if (get_preview (self)->program != NULL)
    show_preview (self, get_preview (self), alg_editor_get_level (self->editor));
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  alg_playback_replay (alg_editor_get_playback (ALG_PREVIEW_PANEL (data)->editor));
}

static void
keep (GSimpleAction *action, GVariant *state, gpointer data)
{
  AlgPreviewPanel *self = data;

  alg_editor_set_overlay (self->editor, ALG_OVERLAY_KEPT, _ ("Kept Rival"),
                          g_variant_get_boolean (state) ? get_preview (self)->program : NULL,
                          ALG_NO_CELL);
}

static void
dismiss (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  alg_editor_close_overlay (ALG_PREVIEW_PANEL (data)->editor, ALG_OVERLAY_PREVIEW);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *text = alg_program_to_text (get_preview (self)->program, ALG_TEXT_INDENTED);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), text);
}

static void
adopt (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgPreviewPanel *self = data;

  alg_offer_adoption (GTK_WIDGET (self), self->editor, get_preview (self)->program,
                      alg_live_run_get_result (get_preview (self)->run));
}

static void
place (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  alg_live_analysis_take_suggestion (ALG_PREVIEW_PANEL (data)->analysis, get_preview (data)->trap);
}

static void
on_secondary_click (AlgPreviewPanel *self, int n_press, double x, double y)
{
  gtk_widget_translate_coordinates (GTK_WIDGET (self->tree), GTK_WIDGET (self), x, y, &x, &y);
  alg_widget_popup_menu (GTK_WIDGET (self), self->block_menu,
                         &(GdkRectangle){ (int) x, (int) y, 1, 1 });
}

static gboolean
alg_preview_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ALG_PREVIEW_PANEL (widget)->tree));
}

static void
alg_preview_panel_finalize (GObject *object)
{
  g_object_unref (ALG_PREVIEW_PANEL (object)->actions);

  G_OBJECT_CLASS (alg_preview_panel_parent_class)->finalize (object);
}

static void
alg_preview_panel_class_init (AlgPreviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = alg_preview_panel_finalize;
  widget_class->grab_focus = alg_preview_panel_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("preview-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgPreviewPanel, sample);
  gtk_widget_class_bind_template_child (widget_class, AlgPreviewPanel, title);
  gtk_widget_class_bind_template_child (widget_class, AlgPreviewPanel, footer);
  gtk_widget_class_bind_template_child (widget_class, AlgPreviewPanel, adopt_button);
  gtk_widget_class_bind_template_child (widget_class, AlgPreviewPanel, place_button);
  gtk_widget_class_bind_template_child (widget_class, AlgPreviewPanel, player);
  gtk_widget_class_bind_template_child (widget_class, AlgPreviewPanel, outcome);
  gtk_widget_class_bind_template_child (widget_class, AlgPreviewPanel, contrast);
  gtk_widget_class_bind_template_child (widget_class, AlgPreviewPanel, tree);
  gtk_widget_class_bind_template_child (widget_class, AlgPreviewPanel, block_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_secondary_click);
}

static void
alg_preview_panel_init (AlgPreviewPanel *self)
{
  static const GActionEntry entries[] = {
    { "play", play },     { "keep", NULL, NULL, "false", keep },
    { "close", dismiss }, { "copy", copy },
    { "edit" },           { "adopt", adopt },
    { "place", place },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = alg_widget_add_actions (self, "preview", entries, G_N_ELEMENTS (entries));
  alg_action_set_enabled (self->actions, "edit", FALSE);
  alg_widget_add_keys (self, self->actions, keys, ALG_KEYS_WITHIN);
}

GtkWidget *
alg_preview_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis)
{
  AlgPreviewPanel *self = g_object_new (ALG_TYPE_PREVIEW_PANEL, NULL);

  self->editor = editor;
  self->analysis = analysis;
  alg_program_tree_bind (self->tree, editor, analysis, TRUE);
  g_signal_connect_object (editor, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
