/* The window's frame: the header bar, undo, and quitting. Its other parts are in the
 * files that window-private.h names. */

#include <glib/gi18n.h>

#include "ui/widgets/portal-paths.h"
#include "ui/widgets/widgets.h"
#include "ui/window/saving.h"
#include "ui/window/welcome.h"
#include "ui/window/window-private.h"

G_DEFINE_FINAL_TYPE (AlgWindow, alg_window, ADW_TYPE_APPLICATION_WINDOW)

AlgWorkspace *
alg_window_get_workspace (AlgWindow *self)
{
  return self->workspace;
}

AdwToastOverlay *
alg_window_get_toasts (AlgWindow *self)
{
  AlgPage *page = alg_window_get_page (self);

  return page != NULL ? alg_page_get_toasts (page) : self->welcome;
}

void
alg_window_notify (AlgWindow *self, const char *text)
{
  alg_toast_overlay_tell (alg_window_get_toasts (self), text, NULL);
}

/* Undo and redo go to the tab in view or to the folder, whichever had the later step. */

typedef struct {
  gboolean is_possible;
  const char *arrangement; /* Its name, if it is the folder's turn. */
} NextStep;

static NextStep
choose_step (AlgWindow *self, gint64 tab_time, gint64 folder_time, const char *label)
{
  return (NextStep){ !alg_workspace_is_arranging (self->workspace) &&
                         MAX (tab_time, folder_time) > 0,
                     folder_time > tab_time ? label : NULL };
}

static NextStep
find_undo (AlgWindow *self)
{
  AlgPage *page = alg_window_get_page (self);
  const char *label;
  gint64 time = alg_workspace_get_undo_time (self->workspace, &label);

  return choose_step (
      self, page != NULL ? alg_editor_get_undo_time (alg_page_get_editor (page)) : 0, time, label);
}

static NextStep
find_redo (AlgWindow *self)
{
  AlgPage *page = alg_window_get_page (self);
  const char *label;
  gint64 time = alg_workspace_get_redo_time (self->workspace, &label);

  return choose_step (
      self, page != NULL ? alg_editor_get_redo_time (alg_page_get_editor (page)) : 0, time, label);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (find_undo (self).arrangement != NULL)
    alg_window_undo_arrangement (self);
  else
    alg_editor_undo (alg_page_get_editor (alg_window_get_page (self)));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (find_redo (self).arrangement != NULL)
    alg_window_redo_arrangement (self);
  else
    alg_editor_redo (alg_page_get_editor (alg_window_get_page (self)));
}

static gboolean
name_step (AlgWindow *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip, GtkWidget *button)
{
  gboolean undoes = button == self->undo_button;
  const char *arrangement = (undoes ? find_undo (self) : find_redo (self)).arrangement;
  g_autofree char *text = NULL;

  if (arrangement == NULL)
    return FALSE;
  /* Translators: %s is the name of a step, such as “Move Levels”. */
  text = g_strdup_printf (undoes ? _ ("Undo “%s”") : _ ("Redo “%s”"), arrangement);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

/* The header bar */

static void
update_actions (AlgWindow *self, AlgDocument *document)
{
  static const char *const level_actions[] = {
    "duplicate", "save",         "save-as",       "copy-link",          "copy-picture",
    "export",    "compare-file", "generate-like", "generate-variations"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (level_actions); i++)
    alg_action_set_enabled (self, level_actions[i], document != NULL);
  alg_action_set_enabled (self, "compare-saved",
                          document != NULL && alg_document_get_saved_level (document) != NULL);
  alg_action_set_enabled (self, "undo", find_undo (self).is_possible);
  alg_action_set_enabled (self, "redo", find_redo (self).is_possible);
  alg_action_set_enabled (self, "undo-arrangement",
                          !alg_workspace_is_arranging (self->workspace) &&
                              alg_workspace_get_undo_time (self->workspace, NULL) > 0);
}

void
alg_window_update_header (AlgWindow *self)
{
  AlgPage *page = alg_window_get_page (self);
  AlgDocument *document = page != NULL ? alg_page_get_document (page) : NULL;
  const char *path = document != NULL ? alg_document_get_path (document) : NULL;
  g_autofree char *title =
      document != NULL ? alg_document_get_tab_title (document) : g_strdup (_ ("Algorithy Studio"));

  update_actions (self, document);
  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);

  if (path == NULL || g_strcmp0 (path, self->shown_path) != 0) {
    g_autofree char *subtitle = path != NULL ? alg_path_for_display (path)
                                             : g_strdup (page != NULL ? _ ("Not saved yet") : "");

    adw_window_title_set_subtitle (self->title, subtitle);
    if (self->sidebar != NULL && g_strcmp0 (path, self->shown_path) != 0)
      alg_pack_sidebar_select (self->sidebar, path);
    g_free (self->shown_path);
    self->shown_path = g_strdup (path);
  }
}

/* It is made only if it is going to be seen. */
static void
fill_welcome (AlgWindow *self)
{
  if (alg_window_get_page (self) == NULL && self->n_opening == 0 &&
      adw_toast_overlay_get_child (self->welcome) == NULL)
    adw_toast_overlay_set_child (self->welcome, alg_welcome_new ());
}

void
alg_window_update_view (AlgWindow *self)
{
  AlgPage *page;

  if (self->has_quit)
    return;
  page = alg_window_get_page (self);

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    fill_welcome (self);
  gtk_widget_set_visible (GTK_WIDGET (self->welcome), page == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->tabs), page != NULL);
  gtk_widget_set_visible (self->save_button, page != NULL);
  gtk_widget_set_visible (self->undo_buttons, page != NULL || self->sidebar != NULL);
  alg_window_update_header (self);
  alg_window_store_tabs (self);
}

/* Quitting */

static void
on_quitting_decided (gpointer data, gboolean quits)
{
  AlgWindow *self = data;

  self->is_quitting = FALSE;
  if (!quits)
    return;
  alg_window_store_session (self);
  self->has_quit = TRUE;
  for (guint i = 0; i < self->pages->len; i++)
    alg_document_close (alg_page_get_document (self->pages->pdata[i]));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_disk_idle (gpointer data)
{
  g_autoptr (AlgWindow) self = data;

  alg_ask_before_closing (self, self->pages, on_quitting_decided, self);
}

/* A save or a move that is under way comes first, since it decides what is left to ask. */
static gboolean
alg_window_close_request (GtkWindow *window)
{
  AlgWindow *self = ALG_WINDOW (window);

  if (!self->is_quitting) {
    self->is_quitting = TRUE;
    alg_disk_queue_call_when_idle (on_disk_idle, g_object_ref (self));
  }
  return GDK_EVENT_STOP;
}

void
alg_window_put_work_away (AlgWindow *self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  /* Some fields keep what is typed until they are left. */
  for (GList *l = windows; l != NULL; l = l->next)
    gtk_window_set_focus (l->data, NULL);
  alg_disk_queue_drain ();
  alg_window_store_session (self);
  alg_workspace_flush_drafts (self->workspace);
}

/* The rest */

static void
tell (GSimpleAction *action, GVariant *text, gpointer self)
{
  alg_window_notify (self, g_variant_get_string (text, NULL));
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  alg_save (self, alg_window_get_page (self),
            g_str_equal (g_action_get_name (G_ACTION (action)), "save-as"));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ALG_RESOURCE ("shortcuts.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (window, self);
  gtk_window_present (window);
}

/* Through a portal, file monitors miss what other programs do. */
static void
on_active_changed (AlgWindow *self)
{
  if (!self->has_quit && gtk_window_is_active (GTK_WINDOW (self)))
    alg_workspace_check_disk (self->workspace);
}

static void
alg_window_show (GtkWidget *widget)
{
  fill_welcome (ALG_WINDOW (widget));
  GTK_WIDGET_CLASS (alg_window_parent_class)->show (widget);
}

static void
alg_window_dispose (GObject *object)
{
  AlgWindow *self = ALG_WINDOW (object);

  self->has_quit = TRUE;
  g_clear_handle_id (&self->start_timer, g_source_remove);
  g_cancellable_cancel (self->lifetime);
  g_clear_pointer (&self->generate_window, gtk_window_destroy);
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_ptr_array_set_size (self->pages, 0);
  G_OBJECT_CLASS (alg_window_parent_class)->dispose (object);
}

static void
alg_window_finalize (GObject *object)
{
  AlgWindow *self = ALG_WINDOW (object);

  g_ptr_array_unref (self->pages);
  g_object_unref (self->workspace);
  g_object_unref (self->lifetime);
  g_string_free (self->failures, TRUE);
  g_free (self->shown_path);
  G_OBJECT_CLASS (alg_window_parent_class)->finalize (object);
}

static void
alg_window_class_init (AlgWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = alg_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = alg_window_finalize;
  widget_class->show = alg_window_show;
  GTK_WINDOW_CLASS (klass)->close_request = alg_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, title);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, undo_buttons);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, flap);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, welcome);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, tabs);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, recents_menu);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, main_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
  gtk_widget_class_bind_template_callback (widget_class, name_step);
}

static void
alg_window_init (AlgWindow *self)
{
  static const GActionEntry entries[] = {
    { "save", save }, { "save-as", save },   { "undo", undo },
    { "redo", redo }, { "tell", tell, "s" }, { "shortcuts", show_shortcuts },
  };

  self->workspace = alg_workspace_new ();
  self->pages = g_ptr_array_new_with_free_func (g_object_unref);
  self->lifetime = g_cancellable_new ();
  self->failures = g_string_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  alg_menu_button_defer_menu (self->menu_button, self->main_menu);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);

  alg_window_init_tabs (self);
  alg_window_init_opening (self);
  alg_window_init_arranging (self);
  alg_window_init_sharing (self);
  alg_window_init_session (self);
  alg_window_init_sidebar (self);

  g_signal_connect_swapped (self->workspace, "steps-changed", G_CALLBACK (alg_window_update_header),
                            self);
}

AlgWindow *
alg_window_new (GtkApplication *application, gboolean keeps_session)
{
  AlgWindow *self = g_object_new (ALG_TYPE_WINDOW, "application", application, NULL);

  self->keeps_session = keeps_session;
  alg_window_init_keys (self);
  return self;
}
