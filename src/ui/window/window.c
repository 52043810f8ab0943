/* The tabs, the header bar and the side bar. window-opening.c brings levels in, and
 * window-sharing.c sends them out. */

#include <glib/gi18n.h>

#include "ui/widgets/widgets.h"
#include "ui/window/saving.h"
#include "ui/window/settings.h"
#include "ui/window/welcome.h"
#include "ui/window/window-private.h"

G_DEFINE_FINAL_TYPE (AlgWindow, alg_window, ADW_TYPE_APPLICATION_WINDOW)

AlgPage *
alg_window_get_page (AlgWindow *self)
{
  AdwTabPage *tab = adw_tab_view_get_selected_page (self->tabs);

  return tab != NULL ? ALG_PAGE (adw_tab_page_get_child (tab)) : NULL;
}

AlgPage *
alg_window_get_nth_page (AlgWindow *self, int index)
{
  return index < adw_tab_view_get_n_pages (self->tabs)
             ? ALG_PAGE (adw_tab_page_get_child (adw_tab_view_get_nth_page (self->tabs, index)))
             : NULL;
}

char *
alg_window_get_folder (AlgWindow *self)
{
  AlgPage *page = alg_window_get_page (self);

  if (page != NULL && alg_document_get_folder (alg_page_get_document (page)) != NULL)
    return g_strdup (alg_document_get_folder (alg_page_get_document (page)));
  return self->sidebar != NULL ? g_strdup (alg_pack_sidebar_get_folder (self->sidebar))
                               : alg_recents_get_folder ();
}

static char *
get_tab_title (AlgDocument *document)
{
  g_autofree char *title = g_strdelimit (
      g_strdup (alg_level_get_display_title (alg_document_get_level (document))), "\r\n", ' ');

  return g_strconcat (alg_document_is_modified (document) ? "• " : "", title, NULL);
}

static void
update_header (AlgWindow *self)
{
  static const char *const level_actions[] = { "duplicate",    "save",   "save-as",     "copy-link",
                                               "copy-picture", "export", "compare-file" };
  AlgPage *page = alg_window_get_page (self);
  AlgDocument *document = page != NULL ? alg_page_get_document (page) : NULL;
  const char *path = document != NULL ? alg_document_get_path (document) : NULL;
  g_autofree char *title =
      document != NULL ? get_tab_title (document) : g_strdup (_ ("Algorithy Studio"));

  for (gsize i = 0; i < G_N_ELEMENTS (level_actions); i++)
    alg_action_set_enabled (self, level_actions[i], page != NULL);
  alg_action_set_enabled (self, "compare-saved",
                          document != NULL && alg_document_get_saved_level (document) != NULL);
  alg_action_set_enabled (self, "undo",
                          page != NULL && alg_editor_can_travel (alg_page_get_editor (page), -1));
  alg_action_set_enabled (self, "redo",
                          page != NULL && alg_editor_can_travel (alg_page_get_editor (page), 1));

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  if (path == NULL || g_strcmp0 (path, self->shown_path) != 0) {
    g_autofree char *subtitle = path != NULL ? alg_path_for_display (path)
                                             : g_strdup (page != NULL ? _ ("Not saved yet") : "");

    adw_window_title_set_subtitle (self->title, subtitle);
    g_free (self->shown_path);
    self->shown_path = g_strdup (path);
    if (self->sidebar != NULL)
      alg_pack_sidebar_select (self->sidebar, path);
  }
}

static void
on_editor_changed (AlgPage *page)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (page));
  g_autofree char *title = get_tab_title (alg_page_get_document (page));

  if (!ALG_IS_WINDOW (root))
    return;
  adw_tab_page_set_title (adw_tab_view_get_page (ALG_WINDOW (root)->tabs, GTK_WIDGET (page)),
                          title);
  update_header (ALG_WINDOW (root));
}

static void
update_view (AlgWindow *self)
{
  AlgPage *page = alg_window_get_page (self);

  if (gtk_widget_in_destruction (GTK_WIDGET (self)))
    return;
  /* The welcome page is made only if it is going to be seen. */
  if (page == NULL && adw_bin_get_child (self->welcome) == NULL &&
      gtk_widget_get_visible (GTK_WIDGET (self)))
    adw_bin_set_child (self->welcome, alg_welcome_new ());
  gtk_widget_set_visible (GTK_WIDGET (self->welcome), page == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->tabs), page != NULL);
  gtk_widget_set_visible (self->level_buttons, page != NULL);
  update_header (self);
}

/* libadwaita 1.2 leaves them without a name. */
static void
name_close_buttons (GtkWidget *widget)
{
  if (gtk_widget_has_css_class (widget, "tab-close-button"))
    alg_widget_set_accessible_label (widget, _ ("Close Tab"));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_close_buttons (child);
}

void
alg_window_add_document (AlgWindow *self, AlgDocument *document)
{
  AlgPage *page = alg_page_new (document);

  adw_tab_view_set_selected_page (self->tabs, adw_tab_view_append (self->tabs, GTK_WIDGET (page)));
  g_signal_connect_object (alg_page_get_editor (page), "changed", G_CALLBACK (on_editor_changed),
                           page, G_CONNECT_SWAPPED);
  on_editor_changed (page);
  name_close_buttons (self->tab_bar);
  gtk_widget_grab_focus (GTK_WIDGET (page));
  g_object_unref (document);
}

void
alg_window_show_pack (AlgWindow *self, const char *folder)
{
  self->sidebar = alg_pack_sidebar_new (folder);
  gtk_paned_set_start_child (self->columns, GTK_WIDGET (self->sidebar));
  gtk_widget_set_visible (self->sidebar_button, TRUE);
  alg_action_set_enabled (self, "sidebar", TRUE);
  g_action_group_change_action_state (G_ACTION_GROUP (self), "sidebar",
                                      g_variant_new_boolean (TRUE));
  alg_pack_sidebar_select (self->sidebar, self->shown_path);
}

static void
show_sidebar (GSimpleAction *action, GVariant *state, gpointer data)
{
  AlgWindow *self = data;

  g_simple_action_set_state (action, state);
  gtk_widget_set_visible (GTK_WIDGET (self->sidebar), g_variant_get_boolean (state));
}

static void
on_close_decided (AlgPage *page, gboolean closes)
{
  AlgWindow *self = ALG_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));

  if (closes)
    alg_document_close (alg_page_get_document (page));
  adw_tab_view_close_page_finish (self->tabs, adw_tab_view_get_page (self->tabs, GTK_WIDGET (page)),
                                  closes);
  self->closing &= closes;
  if (self->closing)
    gtk_window_close (GTK_WINDOW (self));
  else if (alg_window_get_page (self) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (alg_window_get_page (self)));
}

static gboolean
on_close_page (AlgWindow *self, AdwTabPage *tab)
{
  AlgPage *page = ALG_PAGE (adw_tab_page_get_child (tab));

  if (alg_document_is_modified (alg_page_get_document (page))) {
    adw_tab_view_set_selected_page (self->tabs, tab);
    alg_ask_before_closing (page, on_close_decided);
  } else {
    on_close_decided (page, TRUE);
  }
  return GDK_EVENT_STOP;
}

static void
store_state (AlgWindow *self)
{
  GSettings *settings = alg_settings_get ();
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
  g_settings_set_int (settings, "sidebar-width", gtk_paned_get_position (self->columns));
}

/* Each modified tab is asked about in turn, and each answer comes back here. */
static gboolean
alg_window_close_request (GtkWindow *window)
{
  AlgWindow *self = ALG_WINDOW (window);
  AlgPage *page;

  for (int i = 0; (page = alg_window_get_nth_page (self, i)) != NULL; i++) {
    if (alg_document_is_modified (alg_page_get_document (page))) {
      self->closing = TRUE;
      adw_tab_view_close_page (self->tabs, adw_tab_view_get_nth_page (self->tabs, i));
      return GDK_EVENT_STOP;
    }
  }
  store_state (self);
  return GTK_WINDOW_CLASS (alg_window_parent_class)->close_request (window);
}

static void
close_tab (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgWindow *self = data;

  if (alg_window_get_page (self) != NULL)
    adw_tab_view_close_page (self->tabs, adw_tab_view_get_selected_page (self->tabs));
  else
    gtk_window_close (GTK_WINDOW (self));
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  alg_save (alg_window_get_page (self),
            g_str_equal (g_action_get_name (G_ACTION (action)), "save-as"));
}

static void
travel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  alg_editor_travel (alg_page_get_editor (alg_window_get_page (self)),
                     g_str_equal (g_action_get_name (G_ACTION (action)), "undo") ? -1 : 1);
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
  AlgPage *page;

  if (!gtk_window_is_active (GTK_WINDOW (self)))
    return;
  for (int i = 0; (page = alg_window_get_nth_page (self, i)) != NULL; i++)
    alg_document_check_disk (alg_page_get_document (page));
  if (self->sidebar != NULL)
    alg_pack_sidebar_rescan (self->sidebar);
}

static void
alg_window_show (GtkWidget *widget)
{
  AlgWindow *self = ALG_WINDOW (widget);

  if (alg_window_get_page (self) == NULL && adw_bin_get_child (self->welcome) == NULL)
    adw_bin_set_child (self->welcome, alg_welcome_new ());
  GTK_WIDGET_CLASS (alg_window_parent_class)->show (widget);
}

static void
alg_window_finalize (GObject *object)
{
  AlgWindow *self = ALG_WINDOW (object);

  g_clear_handle_id (&self->failures_source, g_source_remove);
  g_string_free (self->failures, TRUE);
  g_free (self->shown_path);

  G_OBJECT_CLASS (alg_window_parent_class)->finalize (object);
}

static void
alg_window_class_init (AlgWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = alg_window_finalize;
  widget_class->show = alg_window_show;
  GTK_WINDOW_CLASS (klass)->close_request = alg_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, title);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, level_buttons);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, columns);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, welcome);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, tabs);
  gtk_widget_class_bind_template_child (widget_class, AlgWindow, recents_menu);
  gtk_widget_class_bind_template_callback (widget_class, update_view);
  gtk_widget_class_bind_template_callback (widget_class, on_close_page);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
}

static void
alg_window_init (AlgWindow *self)
{
  static const GActionEntry entries[] = {
    { "save", save },
    { "save-as", save },
    { "close-tab", close_tab },
    { "undo", travel },
    { "redo", travel },
    { "sidebar", NULL, NULL, "false", show_sidebar },
    { "shortcuts", show_shortcuts },
  };
  GSettings *settings = alg_settings_get ();
  int width, height;

  self->failures = g_string_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  alg_action_set_enabled (self, "sidebar", FALSE);
  alg_window_init_opening (self);
  alg_window_init_sharing (self);

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  g_object_set (self, "maximized", g_settings_get_boolean (settings, "maximized"), NULL);
  gtk_paned_set_position (self->columns, g_settings_get_int (settings, "sidebar-width"));
  update_view (self);
}

AlgWindow *
alg_window_new (GtkApplication *application)
{
  return g_object_new (ALG_TYPE_WINDOW, "application", application, NULL);
}
