#include "ui/window/page.h"

#include <glib/gi18n.h>

#include "ui/evidence/verdict-bar.h"
#include "ui/map/map-panel.h"
#include "ui/map/transport-bar.h"
#include "ui/program/program-panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/status.h"
#include "ui/window/inspector.h"
#include "ui/window/level-panel.h"
#include "ui/window/settings.h"

static const AlgKey keys[] = {
  { "<Shift>F9", "toggle-side" },
  { "<Control>u", "update-numbers", N_ ("There are no measured numbers to store") },
  { "<Control><Shift>m", "mend::" },
  { "<Alt>1", "mode::solution" },
  { "<Alt>2", "mode::starter" },
  { "<Alt>3", "mode::try" },
  { "<Alt>4", "show-panel::review" },
  { "<Alt>5", "show-panel::optimum" },
  { "<Alt>6", "show-panel::level" },
  { NULL },
};

struct _AlgPage {
  GtkBox parent_instance;

  GtkWidget *disk_banner, *reload_button;
  AlgStatus *disk_status;
  AdwToastOverlay *toasts;
  GtkPaned *program_split, *inspector_split;
  AlgInspector *inspector;
  AlgMapPanel *map_panel;
  AlgProgramPanel *program_panel;
  AlgTransportBar *transport_bar;
  AlgVerdictBar *verdict_bar;

  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
  AlgLiveMending *mending;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (AlgPage, alg_page, GTK_TYPE_BOX)

void
alg_page_notify (AlgPage *self, const char *text)
{
  alg_toast_overlay_tell (self->toasts, text, NULL);
}

static gboolean
shows_side (AlgPage *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->inspector));
}

static void
show_side (AlgPage *self, gboolean shown)
{
  gtk_widget_set_visible (GTK_WIDGET (self->program_panel), shown);
  gtk_widget_set_visible (GTK_WIDGET (self->inspector), shown);
}

static GtkWidget *
open_panel (AlgPage *self, const char *name)
{
  show_side (self, TRUE);
  return alg_inspector_show_panel (self->inspector, name);
}

static void
show_panel (GSimpleAction *action, GVariant *name, gpointer self)
{
  gtk_widget_child_focus (open_panel (self, g_variant_get_string (name, NULL)),
                          GTK_DIR_TAB_FORWARD);
}

static void
edit_field (GSimpleAction *action, GVariant *pointer, gpointer self)
{
  alg_level_panel_focus_field (ALG_LEVEL_PANEL (open_panel (self, "level")),
                               g_variant_get_string (pointer, NULL));
}

static void
set_mode (GSimpleAction *action, GVariant *name, gpointer data)
{
  AlgPage *self = data;
  int mode = alg_names_find (alg_mode_names, g_variant_get_string (name, NULL));

  if (mode >= 0)
    alg_editor_set_mode (self->editor, (AlgMode) mode);
  show_side (self, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->program_panel));
}

static void
focus_map (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_widget_grab_focus (GTK_WIDGET (ALG_PAGE (data)->map_panel));
}

static void
switch_focus (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgPage *self = data;
  gboolean on_map = (gtk_widget_get_state_flags (GTK_WIDGET (self->map_panel)) &
                     GTK_STATE_FLAG_FOCUS_WITHIN) != 0;

  if (on_map)
    show_side (self, TRUE);
  gtk_widget_grab_focus (on_map ? GTK_WIDGET (self->program_panel) : GTK_WIDGET (self->map_panel));
}

static void
toggle_side (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  focus_map (action, parameter, data);
  show_side (data, !shows_side (data));
}

static void
update_numbers (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgPage *self = data;

  /* The button is about to go. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == GTK_WIDGET (self->verdict_bar))
    focus_map (action, parameter, data);
  alg_live_analysis_update_numbers (self->analysis);
}

static void
reveal_outcome (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgPage *self = data;
  const AlgResult *result =
      alg_live_run_get_result (alg_editor_get_mode (self->editor) == ALG_MODE_TRY
                                   ? alg_editor_get_run (self->editor)
                                   : alg_editor_get_solution_run (self->editor));

  if (alg_editor_withholds_outcome (self->editor))
    alg_playback_play (alg_editor_get_playback (self->editor));
  else if (result != NULL)
    alg_editor_reveal (self->editor, result->last_block, alg_pose_cell (result->end));
}

static const AlgWinner *
get_rival (AlgPage *self)
{
  const AlgOptimum *optimum = alg_live_analysis_get_optimum (self->analysis);

  return optimum != NULL && optimum->rival.program != NULL ? &optimum->rival : NULL;
}

static void
show_rival (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgPage *self = data;
  gboolean has_solution = alg_live_analysis_get_optimum (self->analysis)->authored.program != NULL;

  show_side (self, TRUE);
  alg_editor_set_overlay (self->editor, ALG_OVERLAY_PREVIEW,
                          has_solution ? _ ("Rival") : _ ("Found by the Search"),
                          get_rival (self)->program, ALG_NO_CELL);
}

/* With no goal named, it is that of the first finding, or else a trap for a level that is optimal.
 */
static void
mend (GSimpleAction *action, GVariant *name, gpointer data)
{
  AlgPage *self = data;
  const AlgAssessment *assessment = alg_live_analysis_get_assessment (self->analysis);
  int named = alg_names_find (alg_goal_names, g_variant_get_string (name, NULL));
  AlgGoal goal = alg_assessment_is_optimal (assessment) ? ALG_GOAL_TRAP : ALG_GOAL_OPTIMAL;

  if (named >= 0)
    goal = named;
  else
    alg_assessment_find_goal (assessment, &goal);
  show_side (self, TRUE);
  alg_live_analysis_set_suggesting (self->analysis, FALSE);
  alg_inspector_show_mends (self->inspector, goal);
}

static void
search_deeper (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  alg_live_analysis_deepen (ALG_PAGE (data)->analysis);
}

static void
stop_search (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  alg_live_analysis_stop (ALG_PAGE (data)->analysis);
}

static void
suggest (GSimpleAction *action, GVariant *state, gpointer data)
{
  open_panel (data, "review");
  alg_live_analysis_set_suggesting (ALG_PAGE (data)->analysis, g_variant_get_boolean (state));
}

static void
on_reloaded (gpointer data, const GError *error)
{
  g_autoptr (AlgPage) self = data;

  if (error != NULL && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    alg_tell (self, _ ("Could Not Reload the File"), error->message);
}

static void
reload (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  focus_map (action, parameter, data);
  alg_document_reload (alg_page_get_document (data), on_reloaded, g_object_ref (data));
}

static void
update_disk_banner (AlgPage *self)
{
  static const char *const messages[] = {
    [ALG_DISK_CHANGED] = N_ ("Another program has changed the file. Reloading it can be undone."),
    [ALG_DISK_UNREADABLE] =
        N_ ("Another program has changed the file, and it can no longer be read."),
    [ALG_DISK_GONE] = N_ ("The file has been moved or deleted."),
  };
  AlgDiskState state = alg_document_get_disk_state (alg_page_get_document (self));
  const char *draft_error = alg_document_get_draft_error (alg_page_get_document (self));
  g_autoptr (GString) text = g_string_new (NULL);

  gtk_widget_set_visible (self->disk_banner, state != ALG_DISK_SAME || draft_error != NULL);
  gtk_widget_set_visible (self->reload_button,
                          state == ALG_DISK_CHANGED || state == ALG_DISK_UNREADABLE);
  if (state != ALG_DISK_SAME)
    g_string_append_printf (text, "%s ", _ (messages[state]));
  if (draft_error != NULL)
    g_string_append_printf (
        text, _ ("No draft of your edits can be kept, so a crash would lose them. %s"),
        draft_error);
  alg_status_set (self->disk_status, ALG_TONE_WARNING, g_strchomp (text->str));
}

static void
update (AlgPage *self)
{
  alg_action_set_state (self->actions, "mode",
                        g_variant_new_string (alg_mode_names[alg_editor_get_mode (self->editor)]));
  alg_action_set_state (self->actions, "suggest",
                        g_variant_new_boolean (alg_live_analysis_is_suggesting (self->analysis)));
  alg_action_set_enabled (self->actions, "show-rival", get_rival (self) != NULL);
  alg_action_set_enabled (
      self->actions, "update-numbers",
      alg_assessment_find_numbers_mend (alg_live_analysis_get_assessment (self->analysis)) != NULL);
  update_disk_banner (self);
}

void
alg_page_compare (AlgPage *self, AlgLevel *base, const char *base_name)
{
  alg_live_analysis_compare (self->analysis, base, base_name);
  open_panel (self, "changes");
}

AlgRect
alg_page_get_selection (AlgPage *self)
{
  return alg_map_panel_get_selection (self->map_panel);
}

AlgEditor *
alg_page_get_editor (AlgPage *self)
{
  return self->editor;
}

AlgDocument *
alg_page_get_document (AlgPage *self)
{
  return alg_editor_get_document (self->editor);
}

AlgLiveAnalysis *
alg_page_get_analysis (AlgPage *self)
{
  return self->analysis;
}

AdwToastOverlay *
alg_page_get_toasts (AlgPage *self)
{
  return self->toasts;
}

gboolean
alg_page_has_work (AlgPage *self)
{
  return alg_document_is_modified (alg_page_get_document (self)) ||
         alg_editor_has_try (self->editor);
}

static void
alg_page_map (GtkWidget *widget)
{
  AlgPage *self = ALG_PAGE (widget);

  GTK_WIDGET_CLASS (alg_page_parent_class)->map (widget);
  alg_live_analysis_set_active (self->analysis, TRUE);
  alg_live_mending_set_active (self->mending, TRUE);
}

static void
alg_page_unmap (GtkWidget *widget)
{
  AlgPage *self = ALG_PAGE (widget);

  alg_live_analysis_set_active (self->analysis, FALSE);
  alg_live_mending_set_active (self->mending, FALSE);
  alg_playback_stop (alg_editor_get_playback (self->editor));

  GTK_WIDGET_CLASS (alg_page_parent_class)->unmap (widget);
}

static gboolean
alg_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ALG_PAGE (widget)->map_panel));
}

static void
alg_page_finalize (GObject *object)
{
  AlgPage *self = ALG_PAGE (object);

  g_object_unref (self->actions);
  g_object_unref (self->mending);
  g_object_unref (self->analysis);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (alg_page_parent_class)->finalize (object);
}

static void
alg_page_class_init (AlgPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = alg_page_finalize;
  widget_class->map = alg_page_map;
  widget_class->unmap = alg_page_unmap;
  widget_class->grab_focus = alg_page_grab_focus;

  g_type_ensure (ALG_TYPE_INSPECTOR);
  g_type_ensure (ALG_TYPE_MAP_PANEL);
  g_type_ensure (ALG_TYPE_PROGRAM_PANEL);
  g_type_ensure (ALG_TYPE_STATUS);
  g_type_ensure (ALG_TYPE_TRANSPORT_BAR);
  g_type_ensure (ALG_TYPE_VERDICT_BAR);
  gtk_widget_class_set_css_name (widget_class, "page");
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("page.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgPage, disk_banner);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, reload_button);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, disk_status);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, program_split);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, inspector_split);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, inspector);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, map_panel);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, program_panel);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, transport_bar);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, verdict_bar);
}

static void
alg_page_init (AlgPage *self)
{
  static const GActionEntry entries[] = {
    { "mode", set_mode, "s", "'solution'" },
    { "show-panel", show_panel, "s" },
    { "edit-field", edit_field, "s" },
    { "focus-map", focus_map },
    { "switch-focus", switch_focus },
    { "toggle-side", toggle_side },
    { "update-numbers", update_numbers },
    { "reveal-outcome", reveal_outcome },
    { "show-rival", show_rival },
    { "mend", mend, "s" },
    { "search-deeper", search_deeper },
    { "stop-search", stop_search },
    { "suggest", NULL, NULL, "false", suggest },
    { "reload", reload },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = alg_widget_add_actions (self, "page", entries, G_N_ELEMENTS (entries));
  alg_widget_add_keys (self, self->actions, keys, ALG_KEYS_EVERYWHERE);
}

AlgPage *
alg_page_new (AlgWorkspace *workspace, AlgDocument *document)
{
  AlgPage *self = g_object_new (ALG_TYPE_PAGE, NULL);

  self->editor = alg_editor_new (document);
  self->analysis = alg_live_analysis_new (self->editor, workspace);
  self->mending = alg_live_mending_new (self->editor, self->analysis, workspace);
  alg_map_panel_bind (self->map_panel, self->editor, self->analysis, self->mending);
  alg_program_panel_bind (self->program_panel, self->editor, self->analysis);
  alg_verdict_bar_bind (self->verdict_bar, self->editor, self->analysis);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "playback",
                                  alg_transport_bar_bind (self->transport_bar, self->editor));
  alg_inspector_bind (self->inspector, self->editor, self->analysis, self->mending);

  alg_paned_remember (self->inspector_split, "inspector-width");
  alg_paned_remember (self->program_split, "side-width");
  g_signal_connect_object (self->editor, "notice", G_CALLBACK (alg_page_notify), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->analysis, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}
