#include "ui/window/page.h"

#include <glib/gi18n.h>

#include "ui/evidence/adoption.h"
#include "ui/evidence/panels.h"
#include "ui/evidence/verdict-bar.h"
#include "ui/map/map-panel.h"
#include "ui/map/overlay-bar.h"
#include "ui/map/transport-bar.h"
#include "ui/program/program-panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/level-panel.h"
#include "ui/window/settings.h"

struct _AlgPage {
  GtkBox parent_instance;

  GtkWidget *disk_banner, *reload_button, *side, *lower_pane, *overlays;
  AlgStatus *disk_status;
  AdwToastOverlay *toasts;
  GtkPaned *columns;
  GtkStack *panels;
  GtkStackPage *changes_page;
  AlgMapPanel *map_panel;
  AlgProgramPanel *program_panel;
  AlgTransportBar *transport_bar;
  AlgVerdictBar *verdict_bar;

  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (AlgPage, alg_page, GTK_TYPE_BOX)

void
alg_page_notify (AlgPage *self, const char *text)
{
  alg_toast_overlay_tell (self->toasts, text, NULL);
}

/* A panel is made when it is first shown, which keeps opening a level quick. */
static void
fill_visible_panel (AlgPage *self)
{
  GtkWidget *scroller = gtk_stack_get_visible_child (self->panels);
  const char *name = gtk_stack_get_visible_child_name (self->panels);
  GtkWidget *panel;

  if (scroller == NULL || gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller)) != NULL)
    return;
  if (g_str_equal (name, "level"))
    panel = alg_level_panel_new (self->editor, self->analysis);
  else if (g_str_equal (name, "optimum"))
    panel = alg_optimum_panel_new (self->editor, self->analysis);
  else if (g_str_equal (name, "review"))
    panel = alg_review_panel_new (self->editor, self->analysis);
  else
    panel = alg_changes_panel_new (self->editor, self->analysis);
  gtk_scrolled_window_set_child (
      GTK_SCROLLED_WINDOW (scroller),
      g_object_new (GTK_TYPE_VIEWPORT, "child", panel, "scroll-to-focus", TRUE, NULL));
}

static void
on_panel_switched (AlgPage *self)
{
  const char *name = gtk_stack_get_visible_child_name (self->panels);

  fill_visible_panel (self);
  if (name != NULL && !g_str_equal (name, "changes"))
    g_settings_set_string (alg_settings_get (), "panel", name);
}

static void
open_panel (AlgPage *self, const char *name)
{
  alg_editor_set_mode (self->editor, ALG_MODE_SOLUTION);
  gtk_widget_set_visible (self->side, TRUE);
  gtk_stack_set_visible_child_name (self->panels, name);
}

static void
show_panel (GSimpleAction *action, GVariant *name, gpointer data)
{
  AlgPage *self = data;

  open_panel (self, g_variant_get_string (name, NULL));
  gtk_widget_child_focus (gtk_scrolled_window_get_child (
                              GTK_SCROLLED_WINDOW (gtk_stack_get_visible_child (self->panels))),
                          GTK_DIR_TAB_FORWARD);
}

static void
edit_field (GSimpleAction *action, GVariant *pointer, gpointer data)
{
  AlgPage *self = data;
  GtkWidget *viewport;

  open_panel (self, "level");
  viewport = gtk_scrolled_window_get_child (
      GTK_SCROLLED_WINDOW (gtk_stack_get_visible_child (self->panels)));
  alg_level_panel_focus_field (ALG_LEVEL_PANEL (gtk_viewport_get_child (GTK_VIEWPORT (viewport))),
                               g_variant_get_string (pointer, NULL));
}

static void
set_mode (GSimpleAction *action, GVariant *name, gpointer data)
{
  AlgPage *self = data;
  int mode = alg_names_find (alg_mode_names, g_variant_get_string (name, NULL));

  if (mode >= 0)
    alg_editor_set_mode (self->editor, (AlgMode) mode);
  gtk_widget_set_visible (self->side, TRUE);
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

  gtk_widget_grab_focus (on_map && gtk_widget_get_visible (self->side)
                             ? GTK_WIDGET (self->program_panel)
                             : GTK_WIDGET (self->map_panel));
}

static void
toggle_side (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  focus_map (action, parameter, data);
  gtk_widget_set_visible (ALG_PAGE (data)->side, !gtk_widget_get_visible (ALG_PAGE (data)->side));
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
  const AlgResult *result = alg_live_run_get_result (alg_editor_get_solution_run (self->editor));

  if (result != NULL)
    alg_editor_reveal (self->editor, result->last_block, alg_pose_cell (result->end));
}

static const AlgWinner *
get_rival (AlgPage *self)
{
  const AlgOptimum *optimum = alg_live_analysis_get_optimum (self->analysis);

  return optimum != NULL && optimum->rival.program != NULL ? &optimum->rival : NULL;
}

static void
show_rival (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_panel (self, "optimum");
  alg_editor_set_overlay (ALG_PAGE (self)->editor, ALG_OVERLAY_PREVIEW, _ ("Preview"),
                          get_rival (self)->program, ALG_NO_CELL);
}

static void
find_solution (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const AlgWinner *rival = get_rival (self);

  alg_offer_adoption (self, ALG_PAGE (self)->editor, rival->program,
                      &(AlgResult){ .blocks = rival->blocks, .cycles = rival->cycles });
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
  gboolean compares = alg_live_analysis_get_base_name (self->analysis) != NULL;

  alg_action_set_state (self->actions, "mode",
                        g_variant_new_string (alg_mode_names[alg_editor_get_mode (self->editor)]));
  alg_action_set_state (self->actions, "suggest",
                        g_variant_new_boolean (alg_live_analysis_is_suggesting (self->analysis)));
  alg_action_set_enabled (self->actions, "show-rival", get_rival (self) != NULL);
  alg_action_set_enabled (self->actions, "find-solution", get_rival (self) != NULL);
  if (!compares && g_strcmp0 (gtk_stack_get_visible_child_name (self->panels), "changes") == 0)
    gtk_stack_set_visible_child_name (self->panels, "review");
  gtk_stack_page_set_visible (self->changes_page, compares);
  /* The other tabs need the room, and in Try a mend must not reach the file. */
  gtk_widget_set_visible (self->lower_pane,
                          alg_editor_get_mode (self->editor) == ALG_MODE_SOLUTION);
  update_disk_banner (self);
}

void
alg_page_compare (AlgPage *self, AlgLevel *base, const char *base_name)
{
  alg_live_analysis_compare (self->analysis, base, base_name);
  open_panel (self, "changes");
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
}

static void
alg_page_unmap (GtkWidget *widget)
{
  AlgPage *self = ALG_PAGE (widget);

  alg_live_analysis_set_active (self->analysis, FALSE);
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

  g_type_ensure (ALG_TYPE_MAP_PANEL);
  g_type_ensure (ALG_TYPE_PROGRAM_PANEL);
  g_type_ensure (ALG_TYPE_STATUS);
  g_type_ensure (ALG_TYPE_TRANSPORT_BAR);
  g_type_ensure (ALG_TYPE_VERDICT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("page.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgPage, disk_banner);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, reload_button);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, side);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, lower_pane);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, overlays);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, disk_status);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, columns);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, panels);
  gtk_widget_class_bind_template_child (widget_class, AlgPage, changes_page);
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
    { "find-solution", find_solution },
    { "search-deeper", search_deeper },
    { "stop-search", stop_search },
    { "suggest", NULL, NULL, "false", suggest },
    { "reload", reload },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page", G_ACTION_GROUP (self->actions));
}

AlgPage *
alg_page_new (AlgWorkspace *workspace, AlgDocument *document)
{
  AlgPage *self = g_object_new (ALG_TYPE_PAGE, NULL);
  g_autofree char *panel = g_settings_get_string (alg_settings_get (), "panel");

  self->editor = alg_editor_new (document);
  self->analysis = alg_live_analysis_new (self->editor, workspace);
  alg_map_panel_bind (self->map_panel, self->editor, self->analysis);
  alg_program_panel_bind (self->program_panel, self->editor, self->analysis);
  alg_verdict_bar_bind (self->verdict_bar, self->editor, self->analysis);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "playback",
                                  alg_transport_bar_bind (self->transport_bar, self->editor));
  for (int place = 0; place < ALG_N_OVERLAYS; place++)
    gtk_box_append (GTK_BOX (self->overlays),
                    alg_overlay_bar_new (self->editor, (AlgOverlayPlace) place));

  alg_paned_remember (self->columns, "side-width");
  alg_paned_remember (GTK_PANED (self->side), "panel-share");
  gtk_stack_set_visible_child_name (self->panels, panel);
  fill_visible_panel (self);
  g_signal_connect_object (self->panels, "notify::visible-child", G_CALLBACK (on_panel_switched),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "notice", G_CALLBACK (alg_page_notify), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->analysis, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}
