#include "ui/pack/pack-sidebar.h"

#include <glib/gi18n.h>

#include "session/live-pack.h"
#include "ui/pack/pack-overview.h"
#include "ui/pack/pack-row.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/settings.h"

#define UPDATE_INTERVAL_MS 250

struct _AlgPackSidebar {
  GtkBox parent_instance;

  GtkLabel *name, *summary;
  GtkEditable *search;
  GtkListView *list;
  GtkWidget *filter_button;

  AlgLivePack *pack;
  GSimpleActionGroup *actions;
  GtkFilter *filter;
  GtkSingleSelection *selection;
  int wanted_status; /* Or -1 for any. */
  char *selected_path;
  guint update_source;
};

G_DEFINE_FINAL_TYPE (AlgPackSidebar, alg_pack_sidebar, GTK_TYPE_BOX)

static gboolean
matches (gpointer item, gpointer data)
{
  AlgPackSidebar *self = data;
  AlgPackLevel *level = item;
  const char *query = gtk_editable_get_text (self->search);
  g_autofree char *file_name = NULL;
  g_autoptr (GString) words = NULL;

  if (self->wanted_status >= 0 && (int) alg_pack_level_get_status (level) != self->wanted_status)
    return FALSE;
  if (query[0] == '\0')
    return TRUE;

  file_name = g_filename_display_basename (level->path);
  words = g_string_new (file_name);
  for (guint i = 0; level->level != NULL && i < level->level->titles->len; i++)
    g_string_append_printf (words, " %s", g_array_index (level->level->titles, AlgTitle, i).text);
  if (level->level != NULL && level->level->slug != NULL)
    g_string_append_printf (words, " %s", level->level->slug);
  return g_str_match_string (query, words->str, TRUE);
}

static void
show_selection (AlgPackSidebar *self)
{
  guint position = GTK_INVALID_LIST_POSITION;

  for (guint i = 0;
       self->selected_path != NULL && i < g_list_model_get_n_items (G_LIST_MODEL (self->selection));
       i++) {
    g_autoptr (AlgPackLevel) level = g_list_model_get_item (G_LIST_MODEL (self->selection), i);

    if (g_str_equal (level->path, self->selected_path))
      position = i;
  }
  gtk_single_selection_set_selected (self->selection, position);
}

static void
refilter (AlgPackSidebar *self)
{
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  show_selection (self);
}

static GPtrArray *
list_stale (AlgPackSidebar *self)
{
  GListModel *levels = alg_live_pack_get_levels (self->pack);
  GPtrArray *stale = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (levels); i++) {
    g_autoptr (AlgPackLevel) level = g_list_model_get_item (levels, i);

    if (alg_pack_level_is_stale (level))
      g_ptr_array_add (stale, g_steal_pointer (&level));
  }
  return stale;
}

static char *
summarize (AlgPackSidebar *self)
{
  GListModel *levels = alg_live_pack_get_levels (self->pack);
  guint total = g_list_model_get_n_items (levels),
        shown = g_list_model_get_n_items (G_LIST_MODEL (self->selection));
  guint counts[ALG_PACK_STATUS_ERROR + 1] = { 0 };
  GString *text;

  if (alg_live_pack_get_error (self->pack) != NULL)
    return g_strdup (alg_live_pack_get_error (self->pack));
  if (total == 0)
    return g_strdup (alg_live_pack_is_scanning (self->pack) ? _ ("Reading…")
                                                            : _ ("The folder has no levels yet"));
  if (shown < total)
    return g_strdup_printf (ngettext ("%u of %u level shown", "%u of %u levels shown", total),
                            shown, total);

  for (guint i = 0; i < total; i++) {
    g_autoptr (AlgPackLevel) level = g_list_model_get_item (levels, i);

    counts[alg_pack_level_get_status (level)]++;
  }
  text = g_string_new (NULL);
  g_string_printf (text, ngettext ("%u level", "%u levels", total), total);
  if (counts[ALG_PACK_STATUS_ERROR] > 0)
    g_string_append_printf (
        text, ngettext (", %u with errors", ", %u with errors", counts[ALG_PACK_STATUS_ERROR]),
        counts[ALG_PACK_STATUS_ERROR]);
  if (counts[ALG_PACK_STATUS_WARNING] > 0)
    g_string_append_printf (
        text,
        ngettext (", %u with warnings", ", %u with warnings", counts[ALG_PACK_STATUS_WARNING]),
        counts[ALG_PACK_STATUS_WARNING]);
  return g_string_free (text, FALSE);
}

static void
update (gpointer data)
{
  AlgPackSidebar *self = data;
  g_autoptr (GPtrArray) stale = list_stale (self);
  g_autofree char *summary = NULL;

  self->update_source = 0;
  if (self->wanted_status >= 0)
    refilter (self);
  else
    show_selection (self);
  summary = summarize (self);
  gtk_label_set_text (self->summary, summary);
  alg_action_set_enabled (self->actions, "update-numbers", stale->len > 0);
}

static void
queue_update (AlgPackSidebar *self)
{
  if (self->update_source == 0)
    self->update_source = g_timeout_add_once (UPDATE_INTERVAL_MS, update, self);
}

static void
on_search_changed (AlgPackSidebar *self)
{
  refilter (self);
  queue_update (self);
}

static void
filter_status (GSimpleAction *action, GVariant *state, gpointer data)
{
  static const char *const names[] = { "searching", "good", "note", "warning", "error", NULL };
  AlgPackSidebar *self = data;

  g_simple_action_set_state (action, state);
  self->wanted_status = alg_names_find (names, g_variant_get_string (state, NULL));
  alg_widget_set_class (self->filter_button, "accent", self->wanted_status >= 0);
  on_search_changed (self);
}

static void
add_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (self, "win.new-in-folder", "^ay", alg_pack_sidebar_get_folder (self));
}

static void
show_overview (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  alg_show_pack_overview (self, ALG_PACK_SIDEBAR (self)->pack);
}

typedef struct {
  AlgPackSidebar *sidebar;
  GPtrArray *stale; /* Just those that the designer was shown. */
} Updating;

static void
on_update_answered (gpointer data, const char *response)
{
  g_autofree Updating *updating = data;
  g_autoptr (GString) failures = g_string_new (NULL);

  for (guint i = 0; g_str_equal (response, "update") && i < updating->stale->len; i++) {
    AlgPackLevel *level = updating->stale->pdata[i];
    g_autofree char *name = g_filename_display_basename (level->path);
    g_autoptr (GError) error = NULL;

    if (!alg_pack_level_update_numbers (level, &error))
      g_string_append_printf (failures, "%s%s: %s", failures->len > 0 ? "\n" : "", name,
                              error->message);
  }
  if (failures->len > 0)
    alg_ask (updating->sidebar,
             &(AlgQuestion){ _ ("Some Files Were Not Updated"),
                             NULL,
                             alg_listing_new (failures->str),
                             { { "close", _ ("_Close") } } },
             NULL, NULL);
  alg_pack_sidebar_rescan (updating->sidebar);
  g_ptr_array_unref (updating->stale);
  g_object_unref (updating->sidebar);
}

static void
update_numbers (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  Updating updating = { g_object_ref (self), list_stale (self) };
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *body = g_strdup_printf (
      ngettext ("%u file will change. Its blocks / cycles:",
                "%u files will change. Their blocks / cycles:", updating.stale->len),
      updating.stale->len);
  AlgQuestion question = { _ ("Update Stale Numbers?"),
                           body,
                           NULL,
                           { { "cancel", _ ("_Cancel") },
                             { "update", _ ("_Update"), ADW_RESPONSE_SUGGESTED } } };

  for (guint i = 0; i < updating.stale->len; i++) {
    AlgPackLevel *level = updating.stale->pdata[i];
    g_autofree char *name = g_filename_display_basename (level->path);

    g_string_append_printf (
        lines, "%s%s  %" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT " → %u/%" G_GUINT64_FORMAT,
        i > 0 ? "\n" : "", name, level->level->stored_blocks, level->level->stored_cycles,
        level->result.blocks, level->result.cycles);
  }
  question.extra = alg_listing_new (lines->str);
  alg_ask (self, &question, on_update_answered, g_memdup2 (&updating, sizeof updating));
}

static void
on_activated (AlgPackSidebar *self, guint position)
{
  g_autoptr (AlgPackLevel) level = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  if (level != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.open-pack-level", "^ay", level->path);
}

/* The list's own single-click mode would also move the selection with the pointer. */
static void
on_row_clicked (GtkGestureClick *click, int n_press, double x, double y, GtkListItem *item)
{
  if (n_press == 1)
    gtk_widget_activate_action (gtk_list_item_get_child (item), "list.activate-item", "u",
                                gtk_list_item_get_position (item));
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_list_item_set_child (item, g_object_new (ALG_TYPE_PACK_ROW, NULL));
  g_signal_connect_object (click, "released", G_CALLBACK (on_row_clicked), item, G_CONNECT_DEFAULT);
  gtk_widget_add_controller (gtk_list_item_get_child (item), GTK_EVENT_CONTROLLER (click));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  g_autofree char *name = alg_pack_level_get_name (gtk_list_item_get_item (item));

  alg_pack_row_set_level (ALG_PACK_ROW (row), gtk_list_item_get_item (item));
  if (gtk_widget_get_parent (row) != NULL)
    alg_widget_set_accessible_label (gtk_widget_get_parent (row), name);
}

const char *
alg_pack_sidebar_get_folder (AlgPackSidebar *self)
{
  return alg_live_pack_get_folder (self->pack);
}

void
alg_pack_sidebar_rescan (AlgPackSidebar *self)
{
  alg_live_pack_rescan (self->pack);
}

void
alg_pack_sidebar_select (AlgPackSidebar *self, const char *path)
{
  g_free (self->selected_path);
  self->selected_path = g_strdup (path);
  show_selection (self);
}

static void
alg_pack_sidebar_dispose (GObject *object)
{
  AlgPackSidebar *self = ALG_PACK_SIDEBAR (object);

  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_object (&self->pack);
  g_clear_object (&self->actions);
  g_clear_object (&self->selection);
  g_clear_pointer (&self->selected_path, g_free);

  G_OBJECT_CLASS (alg_pack_sidebar_parent_class)->dispose (object);
}

static void
alg_pack_sidebar_class_init (AlgPackSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = alg_pack_sidebar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("pack-sidebar.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, name);
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, summary);
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, search);
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, list);
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, filter_button);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
alg_pack_sidebar_init (AlgPackSidebar *self)
{
  static const GActionEntry entries[] = {
    { "status", NULL, "s", "'any'", filter_status },
    { "add-level", add_level },
    { "overview", show_overview },
    { "update-numbers", update_numbers },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->wanted_status = -1;
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "pack", G_ACTION_GROUP (self->actions));
}

AlgPackSidebar *
alg_pack_sidebar_new (const char *folder)
{
  AlgPackSidebar *self = g_object_new (ALG_TYPE_PACK_SIDEBAR, NULL);
  g_autofree char *name = g_filename_display_basename (folder);
  g_autofree char *place = alg_path_for_display (folder);

  self->pack = alg_live_pack_new (folder);
  self->filter = GTK_FILTER (gtk_custom_filter_new (matches, self, NULL));
  self->selection = gtk_single_selection_new (G_LIST_MODEL (gtk_filter_list_model_new (
      g_object_ref (alg_live_pack_get_levels (self->pack)), self->filter)));
  g_object_set (self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->selection));
  gtk_label_set_text (self->name, name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), place);
  g_signal_connect_object (self->pack, "changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return self;
}
