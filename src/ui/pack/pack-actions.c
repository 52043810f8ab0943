/* The side bar's commands. Each puts an arrangement together, and the window carries it out. */

#include <glib/gi18n.h>

#include "formats/folder.h"
#include "session/new-level.h"
#include "ui/design/pack-mend-window.h"
#include "ui/pack/pack-overview.h"
#include "ui/pack/pack-sidebar-private.h"
#include "ui/pack/titles-window.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/keys.h"

#define MAX_LISTED_FILES 200

#define NO_LEVEL N_ ("Select a level first")

static const AlgKey keys[] = {
  { "<Alt>Up", "move-up", N_ ("No level is above the selected ones") },
  { "<Alt>Down", "move-down", N_ ("No level is below the selected ones") },
  { "<Control>m", "move-to", NO_LEVEL },
  { "<Shift>Insert", "insert-before", NO_LEVEL },
  { "Insert", "insert-after", NO_LEVEL },
  { "<Control>d", "duplicate", NO_LEVEL },
  { "Delete", "trash", NO_LEVEL },
  { "Menu <Shift>F10", "menu" },
  { NULL },
};

static AlgArrangement *
begin (AlgPackSidebar *self, AlgArrangementKind kind, const char *label)
{
  return alg_arrangement_new (kind, alg_live_pack_get_folder (self->pack), label);
}

static void
submit (AlgPackSidebar *self, AlgArrangement *arrangement, gboolean opens)
{
  g_signal_emit_by_name (self, "arrange", arrangement, opens);
}

/* A question may outlast its folder. */
static gboolean
is_shown (AlgPackSidebar *self)
{
  return gtk_widget_get_root (GTK_WIDGET (self)) != NULL;
}

static void
add_files (AlgArrangement *arrangement, const GPtrArray *levels)
{
  for (guint i = 0; i < levels->len; i++)
    alg_arrangement_add_file (arrangement, ((AlgPackLevel *) levels->pdata[i])->file, NULL);
}

/* Moving */

static AlgArrangement *
begin_move (AlgPackSidebar *self, const GPtrArray *levels)
{
  AlgArrangement *arrangement =
      begin (self, ALG_ARRANGE_PLACE, ngettext ("Move Level", "Move Levels", levels->len));

  add_files (arrangement, levels);
  return arrangement;
}

void
alg_pack_sidebar_move_selected (AlgPackSidebar *self, AlgPackLevel *neighbour, gboolean after)
{
  g_autoptr (GPtrArray) levels = alg_pack_sidebar_list_selected (self);
  AlgArrangement *arrangement;

  if (levels->len == 0 || g_ptr_array_find (levels, neighbour, NULL))
    return;
  arrangement = begin_move (self, levels);
  if (neighbour != NULL)
    alg_arrangement_set_neighbour (arrangement, neighbour->file, after);
  submit (self, arrangement, FALSE);
}

/* The row above the first selected one, or below the last; NULL if there is none. */
static AlgPackLevel *
dup_neighbour (AlgPackSidebar *self, gboolean below)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);

  if (gtk_bitset_is_empty (selected))
    return NULL;
  return g_list_model_get_item (G_LIST_MODEL (self->selection),
                                below ? gtk_bitset_get_maximum (selected) + 1
                                      : gtk_bitset_get_minimum (selected) - 1);
}

static void
move_past_neighbour (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gboolean down = g_str_equal (g_action_get_name (G_ACTION (action)), "move-down");
  g_autoptr (AlgPackLevel) neighbour = dup_neighbour (self, down);

  if (neighbour != NULL)
    alg_pack_sidebar_move_selected (self, neighbour, down);
}

typedef struct {
  AlgPackSidebar *sidebar;
  GPtrArray *levels;
  GtkEditable *entry;
} Moving;

static void
on_slug_answered (gpointer data, const char *response)
{
  g_autofree Moving *moving = data;
  g_autoptr (AlgPackSidebar) self = moving->sidebar;
  g_autoptr (GPtrArray) levels = moving->levels;
  g_autofree char *slug = g_strstrip (g_strdup (gtk_editable_get_text (moving->entry)));
  AlgArrangement *arrangement;

  if (!g_str_equal (response, "move") || !is_shown (self))
    return;
  arrangement = begin_move (self, levels);
  alg_arrangement_set_slug (arrangement, slug);
  submit (self, arrangement, FALSE);
}

static void
move_to (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "max-length",
                    ALG_MAX_SLUG_DIGITS, "activates-default", TRUE, NULL);
  Moving moving = { g_object_ref (self), alg_pack_sidebar_list_selected (self),
                    GTK_EDITABLE (entry) };
  const char *slug = ((AlgPackLevel *) moving.levels->pdata[0])->file->slug;
  g_autofree char *names = alg_pack_levels_describe (moving.levels);
  g_autofree char *body = g_strjoin ("\n", names, _ ("Levels in the way make room."), NULL);
  const AlgQuestion question = {
    _ ("Move to Which Slug?"),
    body,
    entry,
    { { "cancel", _ ("_Cancel") }, { "move", _ ("_Move…"), ADW_RESPONSE_SUGGESTED } },
  };

  gtk_editable_set_text (moving.entry, slug != NULL ? slug : "");
  alg_widget_set_accessible_label (entry, _ ("Slug"));
  alg_ask (self, &question, on_slug_answered, g_memdup2 (&moving, sizeof moving));
  gtk_widget_grab_focus (entry);
}

/* Adding and removing */

static void
insert (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgPackSidebar *self = data;
  gboolean after = g_str_equal (g_action_get_name (G_ACTION (action)), "insert-after");
  g_autoptr (GPtrArray) levels = alg_pack_sidebar_list_selected (self);
  const AlgPackLevel *neighbour = levels->pdata[after ? levels->len - 1 : 0];
  g_autoptr (AlgLevel) level =
      alg_level_new_sample (alg_live_pack_get_pack (self->pack), neighbour->file->level);
  AlgArrangement *arrangement = begin (self, ALG_ARRANGE_PLACE, _ ("Insert Level"));

  alg_arrangement_add_level (arrangement, level);
  alg_arrangement_set_neighbour (arrangement, neighbour->file, after);
  submit (self, arrangement, TRUE);
}

/* What the designer sees: the level in its tab, if it has one. */
static const AlgLevel *
get_latest_level (AlgPackSidebar *self, const AlgPackFile *file)
{
  AlgDocument *document = alg_workspace_find_document (self->workspace, file);

  return document != NULL ? alg_document_get_level (document) : file->level;
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgPackSidebar *self = data;
  g_autoptr (GPtrArray) levels = alg_pack_sidebar_list_selected (self);
  AlgArrangement *arrangement = begin (
      self, ALG_ARRANGE_PLACE, ngettext ("Duplicate Level", "Duplicate Levels", levels->len));

  for (guint i = 0; i < levels->len; i++) {
    const AlgLevel *level = get_latest_level (self, ((AlgPackLevel *) levels->pdata[i])->file);

    if (level != NULL)
      alg_arrangement_add_level (arrangement, level);
  }
  alg_arrangement_set_neighbour (arrangement,
                                 ((AlgPackLevel *) levels->pdata[levels->len - 1])->file, TRUE);
  submit (self, arrangement, levels->len == 1);
}

static void
trash (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GPtrArray) levels = alg_pack_sidebar_list_selected (self);
  AlgArrangement *arrangement = begin (self, ALG_ARRANGE_REMOVE, _ ("Move to Trash"));

  add_files (arrangement, levels);
  submit (self, arrangement, FALSE);
}

void
alg_pack_sidebar_copy_in (AlgPackSidebar *self, const char *const *paths, AlgPackLevel *neighbour,
                          gboolean after)
{
  AlgArrangement *arrangement = begin (self, ALG_ARRANGE_PLACE, _ ("Copy Levels In"));

  for (; *paths != NULL; paths++)
    alg_arrangement_add_path (arrangement, *paths);
  if (neighbour != NULL)
    alg_arrangement_set_neighbour (arrangement, neighbour->file, after);
  submit (self, arrangement, FALSE);
}

typedef struct {
  AlgPackSidebar *sidebar;
  AlgPackLevel *neighbour; /* Or NULL. */
} Copying;

static void
on_files_chosen (gpointer data, const char *const *paths)
{
  g_autofree Copying *copying = data;
  g_autoptr (AlgPackSidebar) self = copying->sidebar;
  g_autoptr (AlgPackLevel) neighbour = copying->neighbour;

  if (*paths != NULL && is_shown (self))
    alg_pack_sidebar_copy_in (self, paths, neighbour, TRUE);
}

static void
copy_in (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GPtrArray) levels = alg_pack_sidebar_list_selected (self);
  gboolean after_selected = g_str_equal (g_action_get_name (G_ACTION (action)), "copy-in-after");
  Copying copying = { g_object_ref (self),
                      after_selected ? g_object_ref (levels->pdata[levels->len - 1]) : NULL };

  alg_choose_files (self,
                    &(AlgFileChoice){ _ ("Copy Levels In"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                      .suffix = "json", .multiple = TRUE,
                                      .accept_label = _ ("C_opy") },
                    on_files_chosen, g_memdup2 (&copying, sizeof copying));
}

/* The whole pack */

typedef struct {
  AlgPackSidebar *sidebar;
  AlgArrangement *arrangement; /* Of just those files that the designer was shown. */
} Updating;

static void
on_update_answered (gpointer data, const char *response)
{
  g_autofree Updating *updating = data;
  g_autoptr (AlgPackSidebar) self = updating->sidebar;

  if (g_str_equal (response, "update") && is_shown (self))
    submit (self, updating->arrangement, FALSE);
  else
    alg_arrangement_free (updating->arrangement);
}

static void
update_numbers (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgPackSidebar *self = data;
  Updating updating = { g_object_ref (self),
                        begin (self, ALG_ARRANGE_REWRITE, _ ("Update Stale Numbers")) };
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *body = NULL;
  const AlgPackLevel *level;
  guint count = 0;

  for (guint i = 0; (level = alg_live_pack_get_level (self->pack, i)) != NULL; i++) {
    const AlgEdit *numbers;
    g_autofree char *name = NULL;
    AlgMend *mend;

    if (!level->is_stale)
      continue;
    numbers = alg_mend_find (alg_assessment_find_numbers_mend (level->assessment),
                             ALG_EDIT_STORE_NUMBERS);
    alg_mend_add (mend = alg_mend_new (NULL), numbers);
    alg_arrangement_add_file (updating.arrangement, level->file, mend);

    name = g_filename_display_name (level->file->name);
    if (count++ < MAX_LISTED_FILES)
      g_string_append_printf (
          lines, "%s  %" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT " → %u/%" G_GUINT64_FORMAT "\n",
          name, level->file->level->stored_blocks, level->file->level->stored_cycles,
          numbers->blocks, numbers->cycles);
  }
  if (count > MAX_LISTED_FILES)
    g_string_append_printf (lines,
                            ngettext ("And %u more", "And %u more", count - MAX_LISTED_FILES),
                            count - MAX_LISTED_FILES);

  body = g_strdup_printf (ngettext ("%u file will change. Its blocks / cycles:",
                                    "%u files will change. Their blocks / cycles:", count),
                          count);
  alg_ask (self,
           &(AlgQuestion){ _ ("Update Stale Numbers?"),
                           body,
                           alg_listing_new (g_strchomp (lines->str)),
                           { { "cancel", _ ("_Cancel") },
                             { "update", _ ("_Update"), ADW_RESPONSE_SUGGESTED } } },
           on_update_answered, g_memdup2 (&updating, sizeof updating));
}

static void
relist (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_widget_activate_action (data, "win.relist", "^ay",
                              alg_live_pack_get_folder (ALG_PACK_SIDEBAR (data)->pack));
}

static void
show_overview (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  alg_show_pack_overview (self, ALG_PACK_SIDEBAR (self)->pack);
}

static void
show_titles (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgPackSidebar *self = data;

  if (self->titles_window == NULL)
    g_set_weak_pointer (
        &self->titles_window,
        alg_titles_window_new (GTK_WINDOW (gtk_widget_get_root (data)), self->workspace));
  gtk_window_present (self->titles_window);
}

static void
show_mends (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgPackSidebar *self = data;

  if (self->mend_window == NULL)
    g_set_weak_pointer (
        &self->mend_window,
        alg_pack_mend_window_new (GTK_WINDOW (gtk_widget_get_root (data)), self->workspace));
  gtk_window_present (self->mend_window);
}

void
alg_pack_sidebar_update_actions (AlgPackSidebar *self)
{
  static const char *const on_selection[] = { "move-to",   "insert-before", "insert-after",
                                              "duplicate", "copy-in-after", "trash" };
  const AlgPack *pack = alg_live_pack_get_pack (self->pack);
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  g_autoptr (AlgPackLevel) above = dup_neighbour (self, FALSE);
  g_autoptr (AlgPackLevel) below = dup_neighbour (self, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (on_selection); i++)
    alg_action_set_enabled (self->actions, on_selection[i], !gtk_bitset_is_empty (selected));
  alg_action_set_enabled (self->actions, "move-up", above != NULL);
  alg_action_set_enabled (self->actions, "move-down", below != NULL);
  alg_action_set_enabled (self->actions, "relist", pack != NULL && pack->game_index != NULL);
  alg_action_set_enabled (self->actions, "titles", pack != NULL);
}

void
alg_pack_sidebar_init_actions (AlgPackSidebar *self)
{
  static const GActionEntry entries[] = {
    { "move-up", move_past_neighbour },
    { "move-down", move_past_neighbour },
    { "move-to", move_to },
    { "insert-before", insert },
    { "insert-after", insert },
    { "duplicate", duplicate },
    { "trash", trash },
    { "copy-in", copy_in },
    { "copy-in-after", copy_in },
    { "update-numbers", update_numbers },
    { "relist", relist },
    { "overview", show_overview },
    { "titles", show_titles },
    { "mend", show_mends },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  alg_widget_add_keys (self->list, self->actions, keys, ALG_KEYS_FIRST);
}
