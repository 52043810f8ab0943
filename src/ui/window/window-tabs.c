/* A tab for each of the workspace's documents. */

#include <glib/gi18n.h>

#include "ui/widgets/widgets.h"
#include "ui/window/saving.h"
#include "ui/window/window-private.h"

AlgPage *
alg_window_get_page (AlgWindow *self)
{
  AdwTabPage *tab = adw_tab_view_get_selected_page (self->tabs);

  return tab != NULL ? ALG_PAGE (adw_tab_page_get_child (tab)) : NULL;
}

AlgPage *
alg_window_find_page (AlgWindow *self, AlgDocument *document)
{
  for (guint i = 0; i < self->pages->len; i++)
    if (alg_page_get_document (self->pages->pdata[i]) == document)
      return self->pages->pdata[i];
  return NULL;
}

/* NULL once it is closed. */
static AdwTabPage *
find_tab (AlgWindow *self, AlgPage *page)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++)
    if (adw_tab_page_get_child (adw_tab_view_get_nth_page (self->tabs, i)) == GTK_WIDGET (page))
      return adw_tab_view_get_nth_page (self->tabs, i);
  return NULL;
}

void
alg_window_show_page (AlgWindow *self, AlgPage *page)
{
  if (find_tab (self, page) != NULL)
    adw_tab_view_set_selected_page (self->tabs, find_tab (self, page));
}

char *
alg_document_get_tab_title (AlgDocument *document)
{
  g_autofree char *name = alg_level_get_display_name (alg_document_get_level (document));

  return g_strconcat (alg_document_is_modified (document) ? "• " : "", name, NULL);
}

static void
update_tab (AlgWindow *self, AlgPage *page)
{
  AdwTabPage *tab = find_tab (self, page);
  g_autofree char *title = alg_document_get_tab_title (alg_page_get_document (page));

  if (tab != NULL)
    adw_tab_page_set_title (tab, title);
}

static void
on_editor_changed (AlgWindow *self, AlgEditorChanges changes, AlgEditor *editor)
{
  AlgPage *page = alg_window_find_page (self, alg_editor_get_document (editor));

  if (page == NULL || !(changes & (ALG_CHANGED_DOCUMENT | ALG_CHANGED_VIEW)))
    return;
  update_tab (self, page);
  alg_window_update_header (self);
  if (!(changes & ALG_CHANGED_PUZZLE))
    alg_window_store_tabs (self);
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

static void
on_document_added (AlgWindow *self, AlgDocument *document)
{
  AlgPage *page;

  /* The window manager can do its part while the page is built. */
  if (self->start_timer != 0) {
    g_autofree char *title = alg_document_get_tab_title (document);

    gtk_window_set_title (GTK_WINDOW (self), title);
    alg_window_stop_waiting (self);
    gdk_display_flush (gtk_widget_get_display (GTK_WIDGET (self)));
  }
  page = alg_page_new (self->workspace, document);
  g_ptr_array_add (self->pages, g_object_ref_sink (page));
  g_signal_connect_object (alg_page_get_editor (page), "changed", G_CALLBACK (on_editor_changed),
                           self, G_CONNECT_SWAPPED);
  adw_tab_view_set_selected_page (self->tabs, adw_tab_view_append (self->tabs, GTK_WIDGET (page)));
  update_tab (self, page);
  name_close_buttons (self->tab_bar);
  gtk_widget_grab_focus (GTK_WIDGET (page));
}

static void
on_document_removed (AlgWindow *self, AlgDocument *document)
{
  AlgPage *page = alg_window_find_page (self, document);
  AdwTabPage *tab = find_tab (self, page);
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  /* GTK moves the focus off a removed widget only after the next frame, and drops keys until then.
   */
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (page)))
    gtk_root_set_focus (GTK_ROOT (self), NULL);
  g_ptr_array_remove (self->pages, page);
  adw_tab_view_close_page (self->tabs, tab);
}

typedef struct {
  AlgWindow *window;
  AlgDocument *document;
} Closing;

static void
on_closing_decided (gpointer data, gboolean closes)
{
  g_autofree Closing *closing = data;
  g_autoptr (AlgWindow) self = closing->window;
  g_autoptr (AlgDocument) document = closing->document;

  if (closes)
    alg_workspace_close_document (self->workspace, document);
}

/* A tab goes only when its document has, so none waits half closed while a question is open. */
static gboolean
on_close_page (AlgWindow *self, AdwTabPage *tab)
{
  g_autoptr (AlgPage) page = g_object_ref (ALG_PAGE (adw_tab_page_get_child (tab)));
  gboolean asks = g_ptr_array_find (self->pages, page, NULL) && alg_page_has_work (page);
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));
  gboolean is_in_sidebar =
      focus != NULL && gtk_widget_get_ancestor (focus, ALG_TYPE_PACK_SIDEBAR) != NULL;

  if (!asks)
    alg_workspace_close_document (self->workspace, alg_page_get_document (page));
  adw_tab_view_close_page_finish (self->tabs, tab, !asks);

  if (asks) {
    g_autoptr (GPtrArray) pages = g_ptr_array_new ();
    Closing closing = { g_object_ref (self), g_object_ref (alg_page_get_document (page)) };

    g_ptr_array_add (pages, page);
    alg_window_show_page (self, page);
    alg_ask_before_closing (self, pages, on_closing_decided, g_memdup2 (&closing, sizeof closing));
  } else if (alg_window_get_page (self) != NULL && !is_in_sidebar) {
    gtk_widget_grab_focus (GTK_WIDGET (alg_window_get_page (self)));
  }
  return GDK_EVENT_STOP;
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

/* libadwaita tears off a tab that is dragged away from the bar, and has no way to forbid that. The
 * studio has no second window for one, so the bar does not hear of the pointer out there. */
static gboolean
keep_drag_on_bar (GtkWidget *bar, GdkEvent *event)
{
  GtkNative *native = gtk_widget_get_native (bar);
  double x, y, left, top;

  if (gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY ||
      !gdk_event_get_position (event, &x, &y))
    return GDK_EVENT_PROPAGATE;
  gtk_native_get_surface_transform (native, &left, &top);
  gtk_widget_translate_coordinates (GTK_WIDGET (native), bar, x - left, y - top, &x, &y);
  return !gtk_widget_contains (bar, x, y);
}

void
alg_window_init_tabs (AlgWindow *self)
{
  static const GActionEntry entries[] = { { "close-tab", close_tab } };
  GtkEventController *pointer = gtk_event_controller_legacy_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (self->workspace, "document-added", G_CALLBACK (on_document_added),
                            self);
  g_signal_connect_swapped (self->workspace, "document-removed", G_CALLBACK (on_document_removed),
                            self);
  g_signal_connect_swapped (self->tabs, "notify::selected-page",
                            G_CALLBACK (alg_window_update_view), self);
  g_signal_connect_swapped (self->tabs, "notify::n-pages", G_CALLBACK (alg_window_update_view),
                            self);
  g_signal_connect_swapped (self->tabs, "page-reordered", G_CALLBACK (alg_window_update_view),
                            self);
  g_signal_connect_swapped (self->tabs, "close-page", G_CALLBACK (on_close_page), self);

  gtk_event_controller_set_propagation_phase (pointer, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (pointer, "event", G_CALLBACK (keep_drag_on_bar), self->tab_bar);
  gtk_widget_add_controller (self->tab_bar, pointer);
}
