/* The list, its filter and its summary. pack-actions.c has the commands, and pack-drag.c dragging.
 */

#include <glib/gi18n.h>

#include "ui/pack/pack-sidebar-private.h"
#include "ui/widgets/portal-paths.h"

#define UPDATE_INTERVAL_MS 250

/* The filters by status: each standing, and these two. */
#define WANTS_ANY (-1)
#define WANTS_OPTIMAL ALG_N_STANDINGS

G_DEFINE_FINAL_TYPE (AlgPackSidebar, alg_pack_sidebar, GTK_TYPE_BOX)

/* The selection */

/* In the list as it is filtered. */
static guint
find_position (AlgPackSidebar *self, AlgPackLevel *level)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->filtered));

  for (guint i = 0; i < count; i++) {
    g_autoptr (GObject) listed = g_list_model_get_item (G_LIST_MODEL (self->filtered), i);

    if (listed == G_OBJECT (level))
      return i;
  }
  return GTK_INVALID_LIST_POSITION;
}

GPtrArray *
alg_pack_sidebar_list_selected (AlgPackSidebar *self)
{
  GPtrArray *levels = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, selected, &position); more;
       more = gtk_bitset_iter_next (&iter, &position))
    g_ptr_array_add (levels, g_list_model_get_item (G_LIST_MODEL (self->selection), position));
  return levels;
}

AlgPackRow *
alg_pack_sidebar_pick_row (AlgPackSidebar *self, double y)
{
  for (GtkWidget *item = gtk_widget_get_first_child (GTK_WIDGET (self->list)); item != NULL;
       item = gtk_widget_get_next_sibling (item)) {
    GtkWidget *row = gtk_widget_get_first_child (item);
    graphene_rect_t bounds;

    /* The gap below a row counts as that row. */
    if (ALG_IS_PACK_ROW (row) && gtk_widget_get_mapped (item) &&
        gtk_widget_compute_bounds (item, GTK_WIDGET (self->list), &bounds) &&
        y >= bounds.origin.y && y < bounds.origin.y + bounds.size.height + 2)
      return ALG_PACK_ROW (row);
  }
  return NULL;
}

void
alg_pack_sidebar_include_row (AlgPackSidebar *self, AlgPackRow *row)
{
  guint position = find_position (self, alg_pack_row_get_level (row));

  if (!gtk_selection_model_is_selected (self->selection, position))
    gtk_selection_model_select_item (self->selection, position, TRUE);
}

char *
alg_pack_levels_describe (const GPtrArray *levels)
{
  if (levels->len == 1)
    return alg_pack_file_get_display_name (((AlgPackLevel *) levels->pdata[0])->file);
  return g_strdup_printf (ngettext ("%u level", "%u levels", levels->len), levels->len);
}

static AlgPackLevel *
find_level (AlgPackSidebar *self, const char *path)
{
  AlgPackLevel *level;

  for (guint i = 0; (level = alg_live_pack_get_level (self->pack, i)) != NULL; i++)
    if (g_str_equal (level->file->path, path))
      break;
  return level;
}

static void
scroll_to_selection (AlgPackSidebar *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);

  if (!gtk_bitset_is_empty (selected))
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                                gtk_bitset_get_minimum (selected));
}

/* A list that has just got its rows knows their places only after a frame. */
static gboolean
scroll_again (GtkWidget *widget, GdkFrameClock *clock, gpointer frames)
{
  if (++*(int *) frames == 1)
    return G_SOURCE_CONTINUE;
  scroll_to_selection (ALG_PACK_SIDEBAR (widget));
  return G_SOURCE_REMOVE;
}

static void
show_selection (AlgPackSidebar *self)
{
  g_autofree char *path = NULL;
  guint position;

  if (self->path_to_select == NULL || alg_live_pack_is_outdated (self->pack))
    return;
  path = g_steal_pointer (&self->path_to_select);
  position = find_position (self, find_level (self, path));

  /* A level that has only been renamed keeps the others that are selected with it. */
  if (position == GTK_INVALID_LIST_POSITION) {
    gtk_selection_model_unselect_all (self->selection);
  } else if (!gtk_selection_model_is_selected (self->selection, position)) {
    gtk_selection_model_select_item (self->selection, position, TRUE);
    scroll_to_selection (self);
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_again, g_new0 (int, 1), g_free);
  }
}

void
alg_pack_sidebar_select (AlgPackSidebar *self, const char *path)
{
  g_free (self->path_to_select);
  self->path_to_select = g_strdup (path != NULL ? path : "");
  show_selection (self);
}

/* The filter */

static gboolean
has_wanted_status (AlgPackSidebar *self, const AlgPackLevel *level)
{
  if (self->wanted_status == WANTS_OPTIMAL)
    return alg_assessment_is_optimal (level->assessment);
  if (self->wanted_status == ALG_STANDING_PENDING)
    return level->assessment->is_provisional;
  return self->wanted_status == WANTS_ANY || self->wanted_status == (int) level->standing;
}

static gboolean
matches (gpointer item, gpointer data)
{
  AlgPackSidebar *self = data;
  const AlgPackFile *file = ALG_PACK_LEVEL (item)->file;
  const char *query = gtk_editable_get_text (self->search);
  g_autofree char *file_name = NULL;
  g_autoptr (GString) words = NULL;

  if (!has_wanted_status (self, item))
    return FALSE;
  if (query[0] == '\0')
    return TRUE;

  file_name = g_filename_display_name (file->name);
  words = g_string_new (file_name);
  for (guint i = 0; file->level != NULL && i < file->level->titles->len; i++)
    g_string_append_printf (words, " %s", g_array_index (file->level->titles, AlgTitle, i).text);
  if (file->slug != NULL)
    g_string_append_printf (words, " %s", file->slug);
  return g_str_match_string (query, words->str, TRUE);
}

/* With no filter at all, the list need not look at each of thousands of levels. */
static void
refilter (AlgPackSidebar *self)
{
  gboolean filters =
      self->wanted_status != WANTS_ANY || gtk_editable_get_text (self->search)[0] != '\0';
  g_autoptr (GtkCustomFilter) filter = filters ? gtk_custom_filter_new (matches, self, NULL) : NULL;

  gtk_filter_list_model_set_filter (self->filtered, GTK_FILTER (filter));
}

/* The summary */

static char *
summarize (AlgPackSidebar *self, const guint *counts)
{
  guint total = g_list_model_get_n_items (G_LIST_MODEL (self->pack));
  guint shown = g_list_model_get_n_items (G_LIST_MODEL (self->filtered));
  guint errors = counts[ALG_STANDING_ERROR], warnings = counts[ALG_STANDING_WARNING];
  GString *text;

  if (alg_live_pack_get_error (self->pack) != NULL)
    return g_strdup (alg_live_pack_get_error (self->pack));
  if (alg_workspace_is_arranging (self->workspace))
    return g_strdup (_ ("Changing files…"));
  if (total == 0)
    return g_strdup (alg_live_pack_is_outdated (self->pack) ? _ ("Reading…")
                                                            : _ ("The folder has no levels yet"));
  if (shown < total)
    return g_strdup_printf (ngettext ("%u of %u level shown", "%u of %u levels shown", total),
                            shown, total);

  text = g_string_new (NULL);
  g_string_printf (text, ngettext ("%u level", "%u levels", total), total);
  if (errors > 0)
    g_string_append_printf (text, ngettext (", %u with errors", ", %u with errors", errors),
                            errors);
  if (warnings > 0)
    g_string_append_printf (text, ngettext (", %u with warnings", ", %u with warnings", warnings),
                            warnings);
  return g_string_free (text, FALSE);
}

/* The game's own test names how many levels there are, and the last slug. */
static gboolean
outdates_game_test (AlgPackSidebar *self, const AlgPack *pack)
{
  guint count = pack->files->len;
  guint64 last = count > 0 ? ((AlgPackFile *) pack->files->pdata[count - 1])->order : 0;

  if (!self->knows_tested) {
    self->knows_tested = TRUE;
    self->tested_count = count;
    self->tested_last_slug = last;
  }
  return pack->game_index != NULL &&
         (count != self->tested_count || last != self->tested_last_slug);
}

static void
update_index_banner (AlgPackSidebar *self)
{
  const AlgPack *pack = alg_live_pack_get_pack (self->pack);
  const AlgAssessment *assessment = alg_live_pack_get_index_assessment (self->pack);
  const GError *error = pack != NULL ? pack->game_index_error : NULL;
  gboolean reminds = pack != NULL && outdates_game_test (self, pack);
  g_autofree char *text = NULL;

  if (assessment != NULL)
    text =
        alg_text_to_line (((AlgFinding *) assessment->findings->pdata[0])->message, ALG_LONG_LINE);
  else if (error != NULL)
    text = g_strdup (_ ("index.ts is not in the game’s shape, so it is left alone"));
  else if (reminds)
    text = g_strdup (_ ("Update the number of levels and the last slug in the game’s "
                        "level.test.ts, then run “bun validate”"));
  gtk_widget_set_visible (self->index_banner, text != NULL);
  gtk_widget_set_visible (self->relist_button, assessment != NULL);
  gtk_widget_set_visible (self->done_button, reminds && assessment == NULL);
  gtk_widget_set_tooltip_text (self->index_banner, error != NULL ? error->message : NULL);
  if (text != NULL)
    alg_status_set (self->index_status, assessment != NULL ? ALG_TONE_WARNING : ALG_TONE_NOTE,
                    text);
}

static void
on_reminder_done (AlgPackSidebar *self)
{
  self->knows_tested = FALSE;
  update_index_banner (self);
}

static void
update (gpointer data)
{
  AlgPackSidebar *self = data;
  guint counts[ALG_N_STANDINGS] = {};
  gboolean has_stale = FALSE;
  g_autofree char *summary = NULL;
  const AlgPackLevel *level;

  self->update_source = 0;
  for (guint i = 0; (level = alg_live_pack_get_level (self->pack, i)) != NULL; i++) {
    counts[level->standing]++;
    has_stale |= level->is_stale;
  }
  if (self->wanted_status != WANTS_ANY)
    refilter (self);
  summary = summarize (self, counts);
  gtk_label_set_text (self->summary, summary);
  alg_action_set_enabled (self->actions, "update-numbers", has_stale);
}

static void
queue_update (AlgPackSidebar *self)
{
  if (self->update_source == 0)
    self->update_source = g_timeout_add_once (UPDATE_INTERVAL_MS, update, self);
}

static void
on_pack_changed (AlgPackSidebar *self)
{
  show_selection (self);
  update_index_banner (self);
  alg_pack_sidebar_update_actions (self);
  if (gtk_editable_get_text (self->search)[0] != '\0')
    refilter (self);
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
  static const char *const names[] = {
    [ALG_STANDING_PENDING] = "searching",
    [ALG_STANDING_GOOD] = "good",
    [ALG_STANDING_NOTE] = "note",
    [ALG_STANDING_WARNING] = "warning",
    [ALG_STANDING_ERROR] = "error",
    [WANTS_OPTIMAL] = "optimal",
    NULL,
  };
  AlgPackSidebar *self = data;

  g_simple_action_set_state (action, state);
  self->wanted_status = alg_names_find (names, g_variant_get_string (state, NULL));
  alg_widget_set_class (self->filter_button, "accent", self->wanted_status != WANTS_ANY);
  on_search_changed (self);
}

/* Rows */

static void
open_level (AlgPackSidebar *self, const AlgPackLevel *level)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.open-pack-level", "^ay", level->file->path);
}

static void
on_activated (AlgPackSidebar *self, guint position)
{
  g_autoptr (AlgPackLevel) level = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  if (level != NULL)
    open_level (self, level);
}

/* The list's own single-click mode would also move the selection with the pointer. With Shift or
 * Ctrl a click only selects. */
static void
on_list_clicked (AlgPackSidebar *self, int n_press, double x, double y, GtkEventController *click)
{
  AlgPackRow *row = alg_pack_sidebar_pick_row (self, y);

  if (row != NULL && n_press == 1 &&
      !(gtk_event_controller_get_current_event_state (click) & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)))
    open_level (self, alg_pack_row_get_level (row));
}

static void
pop_up_menu (AlgPackSidebar *self, GtkWidget *widget, double x, double y)
{
  gtk_widget_translate_coordinates (widget, GTK_WIDGET (self), x, y, &x, &y);
  alg_widget_popup_menu (GTK_WIDGET (self), self->row_menu,
                         &(GdkRectangle){ (int) x, (int) y, 1, 1 });
}

static void
on_menu_clicked (AlgPackSidebar *self, int n_press, double x, double y)
{
  AlgPackRow *row = alg_pack_sidebar_pick_row (self, y);

  if (row != NULL) {
    alg_pack_sidebar_include_row (self, row);
    pop_up_menu (self, GTK_WIDGET (self->list), x, y);
  }
}

static void
show_menu (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgPackSidebar *self = data;
  GtkWidget *item = gtk_widget_get_focus_child (GTK_WIDGET (self->list));

  if (item != NULL) {
    alg_pack_sidebar_include_row (self, ALG_PACK_ROW (gtk_widget_get_first_child (item)));
    pop_up_menu (self, item, gtk_widget_get_width (item) / 2.0, gtk_widget_get_height (item) / 2.0);
  }
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (ALG_TYPE_PACK_ROW, NULL));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  alg_pack_row_set_level (ALG_PACK_ROW (gtk_list_item_get_child (item)),
                          gtk_list_item_get_item (item));
}

AlgLivePack *
alg_pack_sidebar_get_pack (AlgPackSidebar *self)
{
  return self->pack;
}

static gboolean
alg_pack_sidebar_grab_focus (GtkWidget *widget)
{
  AlgPackSidebar *self = ALG_PACK_SIDEBAR (widget);

  scroll_to_selection (self);
  for (GtkWidget *item = gtk_widget_get_first_child (GTK_WIDGET (self->list)); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if (gtk_widget_get_state_flags (item) & GTK_STATE_FLAG_SELECTED)
      return gtk_widget_grab_focus (item);
  return gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
}

static void
alg_pack_sidebar_dispose (GObject *object)
{
  AlgPackSidebar *self = ALG_PACK_SIDEBAR (object);

  g_clear_handle_id (&self->update_source, g_source_remove);
  if (self->titles_window != NULL)
    gtk_window_close (self->titles_window);
  g_clear_weak_pointer (&self->titles_window);
  if (self->mend_window != NULL)
    gtk_window_close (self->mend_window);
  g_clear_weak_pointer (&self->mend_window);
  g_clear_weak_pointer (&self->marked_row);
  if (self->pack != NULL) {
    g_signal_handlers_disconnect_by_data (self->pack, self);
    g_signal_handlers_disconnect_by_data (self->selection, self);
    g_signal_handlers_disconnect_by_data (self->workspace, self);
    gtk_list_view_set_model (self->list, NULL);
  }
  g_clear_object (&self->selection);
  g_clear_object (&self->pack);
  g_clear_object (&self->workspace);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->path_to_select, g_free);
  G_OBJECT_CLASS (alg_pack_sidebar_parent_class)->dispose (object);
}

static void
alg_pack_sidebar_class_init (AlgPackSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = alg_pack_sidebar_dispose;
  widget_class->grab_focus = alg_pack_sidebar_grab_focus;
  g_signal_new ("arrange", ALG_TYPE_PACK_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);

  g_type_ensure (ALG_TYPE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("pack-sidebar.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, name);
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, summary);
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, search);
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, list);
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, filter_button);
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, index_banner);
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, index_status);
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, relist_button);
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, done_button);
  gtk_widget_class_bind_template_child (widget_class, AlgPackSidebar, row_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_reminder_done);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_list_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_clicked);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
alg_pack_sidebar_init (AlgPackSidebar *self)
{
  static const GActionEntry entries[] = { { "status", NULL, "s", "'any'", filter_status },
                                          { "menu", show_menu } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->wanted_status = WANTS_ANY;
  self->actions = alg_widget_add_actions (self, "pack", entries, G_N_ELEMENTS (entries));
  alg_pack_sidebar_init_actions (self);
  alg_pack_sidebar_init_dragging (self);
}

AlgPackSidebar *
alg_pack_sidebar_new (AlgWorkspace *workspace)
{
  AlgPackSidebar *self = g_object_new (ALG_TYPE_PACK_SIDEBAR, NULL);
  AlgLivePack *pack = alg_workspace_get_open_pack (workspace);
  g_autofree char *name = g_filename_display_basename (alg_live_pack_get_folder (pack));
  g_autofree char *place = alg_path_for_display (alg_live_pack_get_folder (pack));

  self->workspace = g_object_ref (workspace);
  self->pack = g_object_ref (pack);
  self->filtered = gtk_filter_list_model_new (G_LIST_MODEL (g_object_ref (pack)), NULL);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->filtered)));
  gtk_list_view_set_model (self->list, self->selection);
  gtk_label_set_text (self->name, name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), place);

  g_signal_connect_swapped (pack, "changed", G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (pack, "pack-changed", G_CALLBACK (on_pack_changed), self);
  g_signal_connect_swapped (workspace, "steps-changed", G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (self->selection, "selection-changed",
                            G_CALLBACK (alg_pack_sidebar_update_actions), self);
  on_pack_changed (self);
  update (self);
  return self;
}
