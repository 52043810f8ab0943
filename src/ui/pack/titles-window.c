#include "ui/pack/titles-window.h"

#include "core/language.h"
#include "ui/pack/title-cell.h"
#include "ui/widgets/language-chooser.h"
#include "ui/widgets/widgets.h"

#define MAX_COLUMNS 24

struct _AlgTitlesWindow {
  AdwWindow parent_instance;

  GtkColumnView *table;
  AlgWorkspace *workspace;
  AlgLivePack *pack;
  GPtrArray *locales; /* One for each column but the first. */
};

G_DEFINE_FINAL_TYPE (AlgTitlesWindow, alg_titles_window, ADW_TYPE_WINDOW)

/* The first column */

static void
show_slug (GtkInscription *label, AlgPackLevel *level)
{
  g_autofree char *name = g_filename_display_name (level->file->name);

  gtk_inscription_set_text (label, level->file->slug != NULL ? level->file->slug : name);
}

static void
set_up_slug (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 6, "xalign", 1.0,
                                               "text-overflow",
                                               GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
}

static void
bind_slug (GtkListItemFactory *factory, GtkListItem *item)
{
  g_signal_connect_object (gtk_list_item_get_item (item), "changed", G_CALLBACK (show_slug),
                           gtk_list_item_get_child (item), G_CONNECT_SWAPPED);
  show_slug (GTK_INSCRIPTION (gtk_list_item_get_child (item)), gtk_list_item_get_item (item));
}

static void
unbind_slug (GtkListItemFactory *factory, GtkListItem *item)
{
  if (gtk_list_item_get_item (item) != NULL)
    g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (item),
                                          gtk_list_item_get_child (item));
}

/* The columns of titles */

/* With no @level, the first one in view. */
static AlgTitleCell *
find_cell (GtkWidget *widget, AlgPackLevel *level, const char *locale)
{
  AlgTitleCell *found = NULL;

  if (level == NULL && !gtk_widget_get_child_visible (widget))
    return NULL;
  if (ALG_IS_TITLE_CELL (widget))
    return alg_title_cell_shows (ALG_TITLE_CELL (widget), level, locale) ? ALG_TITLE_CELL (widget)
                                                                         : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_cell (child, level, locale);
  return found;
}

/* A translator works down a column, so Enter and the arrows stay in it. */
static void
on_step (GtkListItem *item, int rows, AlgTitleCell *cell)
{
  AlgTitlesWindow *self = ALG_TITLES_WINDOW (gtk_widget_get_root (GTK_WIDGET (cell)));
  AlgPackLevel *level =
      alg_live_pack_get_level (self->pack, gtk_list_item_get_position (item) + rows);
  AlgTitleCell *next =
      level != NULL ? find_cell (GTK_WIDGET (self->table), level, alg_title_cell_get_locale (cell))
                    : NULL;

  if (next != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (next));
}

static void
set_up_title (AlgTitlesWindow *self, GtkListItem *item, GObject *factory)
{
  GtkWidget *cell = alg_title_cell_new (self->workspace, g_object_get_data (factory, "locale"));

  g_signal_connect_object (cell, "step", G_CALLBACK (on_step), item, G_CONNECT_SWAPPED);
  gtk_list_item_set_child (item, cell);
}

static void
bind_title (GtkListItemFactory *factory, GtkListItem *item)
{
  alg_title_cell_set_level (ALG_TITLE_CELL (gtk_list_item_get_child (item)),
                            gtk_list_item_get_item (item));
}

static void
unbind_title (GtkListItemFactory *factory, GtkListItem *item)
{
  alg_title_cell_set_level (ALG_TITLE_CELL (gtk_list_item_get_child (item)), NULL);
}

static void
add_column (AlgTitlesWindow *self, const char *locale)
{
  g_autofree char *name = alg_locale_get_name (locale);
  g_autoptr (GtkColumnViewColumn) column = NULL;
  GtkListItemFactory *factory;

  if (g_ptr_array_find_with_equal_func (self->locales, locale, g_str_equal, NULL))
    return;
  g_ptr_array_add (self->locales, g_strdup (locale));
  factory = gtk_signal_list_item_factory_new ();
  g_object_set_data_full (G_OBJECT (factory), "locale", g_strdup (locale), g_free);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_title), self);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_title), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (unbind_title), NULL);
  column = gtk_column_view_column_new (name, factory);
  gtk_column_view_column_set_expand (column, TRUE);
  gtk_column_view_append_column (self->table, column);
}

static void
on_language_chosen (AlgTitlesWindow *self, const char *locale)
{
  AlgTitleCell *first;

  add_column (self, locale);
  first = find_cell (GTK_WIDGET (self->table), NULL, locale);
  if (first != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (first));
}

static void
add_columns (AlgTitlesWindow *self)
{
  const AlgPack *pack = alg_live_pack_get_pack (self->pack);

  for (guint i = 0; pack != NULL && pack->locales[i] != NULL && i < MAX_COLUMNS; i++)
    add_column (self, pack->locales[i]);
}

/* Taking the focus away saves the cell that has it. */
static gboolean
alg_titles_window_close_request (GtkWindow *window)
{
  gtk_window_set_focus (window, NULL);
  return GTK_WINDOW_CLASS (alg_titles_window_parent_class)->close_request (window);
}

static void
alg_titles_window_dispose (GObject *object)
{
  AlgTitlesWindow *self = ALG_TITLES_WINDOW (object);

  if (self->pack != NULL) {
    g_signal_handlers_disconnect_by_data (self->pack, self);
    gtk_column_view_set_model (self->table, NULL);
  }
  g_clear_object (&self->pack);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->locales, g_ptr_array_unref);
  G_OBJECT_CLASS (alg_titles_window_parent_class)->dispose (object);
}

static void
alg_titles_window_class_init (AlgTitlesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = alg_titles_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = alg_titles_window_close_request;
  g_type_ensure (ALG_TYPE_LANGUAGE_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("titles-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgTitlesWindow, table);
  gtk_widget_class_bind_template_callback (widget_class, on_language_chosen);
  gtk_widget_class_bind_template_callback (widget_class, set_up_slug);
  gtk_widget_class_bind_template_callback (widget_class, bind_slug);
  gtk_widget_class_bind_template_callback (widget_class, unbind_slug);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
alg_titles_window_init (AlgTitlesWindow *self)
{
  self->locales = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
alg_titles_window_new (GtkWindow *parent, AlgWorkspace *workspace)
{
  AlgTitlesWindow *self = g_object_new (ALG_TYPE_TITLES_WINDOW, "transient-for", parent, NULL);
  g_autoptr (GtkNoSelection) rows = NULL;

  self->workspace = g_object_ref (workspace);
  self->pack = g_object_ref (alg_workspace_get_open_pack (workspace));
  g_signal_connect_swapped (self->pack, "pack-changed", G_CALLBACK (add_columns), self);
  add_columns (self);
  rows = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->pack)));
  gtk_column_view_set_model (self->table, GTK_SELECTION_MODEL (rows));
  return GTK_WINDOW (self);
}
