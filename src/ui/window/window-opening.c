/* Every way in which a level gets into a tab. */

#include <glib/gi18n.h>

#include "formats/level-file.h"
#include "formats/share-link.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/settings.h"
#include "ui/window/window-private.h"

static void
tell_failures (gpointer data)
{
  AlgWindow *self = data;

  self->failures_source = 0;
  alg_tell (self, _ ("Could Not Open"), self->failures->str);
  g_string_truncate (self->failures, 0);
}

/* Later, so that many files give one message, and so that the window is there by then. */
static void
report_failure (AlgWindow *self, const char *what, const char *why)
{
  if (self->failures->len < 1000)
    g_string_append_printf (self->failures, "%s%s\n%s", self->failures->len > 0 ? "\n\n" : "", what,
                            why);
  if (self->failures_source == 0)
    self->failures_source = g_idle_add_once (tell_failures, self);
}

static void
report_file_failure (AlgWindow *self, GFile *file, const GError *error)
{
  g_autofree char *name = g_file_peek_path (file) != NULL
                              ? alg_path_for_display (g_file_peek_path (file))
                              : g_file_get_uri (file);

  report_failure (self, name,
                  error != NULL ? error->message : _ ("Only files on this computer can be opened"));
}

AlgPage *
alg_window_find_page (AlgWindow *self, const char *path)
{
  AlgPage *page;

  for (int i = 0; (page = alg_window_get_nth_page (self, i)) != NULL; i++) {
    const char *open_path = alg_document_get_path (alg_page_get_document (page));

    if (open_path != NULL && (g_str_equal (open_path, path) || alg_file_is_same (open_path, path)))
      break;
  }
  return page;
}

static gboolean
show_if_open (AlgWindow *self, const char *path)
{
  AlgPage *page = alg_window_find_page (self, path);

  if (page != NULL)
    adw_tab_view_set_selected_page (self->tabs,
                                    adw_tab_view_get_page (self->tabs, GTK_WIDGET (page)));
  return page != NULL;
}

static gboolean
open_level (AlgWindow *self, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;
  AlgDocument *document = NULL;

  if (path != NULL && show_if_open (self, path))
    return TRUE;
  if (path == NULL || (document = alg_document_open (path, &error)) == NULL) {
    report_file_failure (self, file, error);
    return FALSE;
  }
  alg_window_add_document (self, document);
  return TRUE;
}

gboolean
alg_window_open_file (AlgWindow *self, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (path != NULL && g_file_test (path, G_FILE_TEST_IS_DIR))
    alg_window_show_pack (self, path);
  else if (!open_level (self, file))
    return FALSE;
  alg_recents_add (path);
  return TRUE;
}

static void
open_copy (AlgWindow *self, const AlgLevel *level)
{
  g_autofree char *folder = alg_window_get_folder (self);

  alg_window_add_document (self, alg_document_new (level, folder));
}

void
alg_window_open_link (AlgWindow *self, const char *link)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgLevel) level = alg_link_decode (link, &error);

  if (level != NULL)
    open_copy (self, level);
  else
    report_failure (self, _ ("The share link"), error->message);
}

void
alg_window_compare_with (AlgWindow *self, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgLevel) base = path != NULL ? alg_level_load (path, &error) : NULL;
  g_autofree char *name = base != NULL ? g_filename_display_basename (path) : NULL;

  if (base == NULL)
    report_file_failure (self, file, error);
  else if (alg_window_get_page (self) != NULL)
    alg_page_compare (alg_window_get_page (self), base, name);
}

static void
new_level (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgWindow *self = data;
  g_autoptr (AlgLevel) level = alg_level_new_sample ();

  if (parameter != NULL)
    alg_window_add_document (self, alg_document_new (level, g_variant_get_bytestring (parameter)));
  else
    open_copy (self, level);
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_copy (self, alg_document_get_level (alg_page_get_document (alg_window_get_page (self))));
}

static void
open_bundled (GSimpleAction *action, GVariant *resource, gpointer self)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (g_variant_get_string (resource, NULL),
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (AlgLevel) level = bytes != NULL ? alg_level_read (bytes, NULL) : NULL;

  if (level != NULL)
    open_copy (self, level);
}

static void
open_link (GSimpleAction *action, GVariant *link, gpointer self)
{
  alg_window_open_link (self, g_variant_get_string (link, NULL));
}

static void
paste_link (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  alg_widget_paste (self, NULL);
}

static void
open_path (GSimpleAction *action, GVariant *path, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_variant_get_bytestring (path));

  /* A pack's levels would soon push all else out of the recent files. */
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "open-pack-level"))
    open_level (self, file);
  else
    alg_window_open_file (self, file);
}

static void
on_files_chosen (gpointer self, const char *const *paths)
{
  for (; *paths != NULL; paths++) {
    g_autoptr (GFile) file = g_file_new_for_commandline_arg (*paths);

    alg_window_open_file (self, file);
  }
}

static void
on_base_chosen (gpointer self, const char *const *paths)
{
  g_autoptr (GFile) file = *paths != NULL ? g_file_new_for_commandline_arg (*paths) : NULL;

  if (file != NULL)
    alg_window_compare_with (self, file);
}

static void
choose (AlgWindow *self, AlgFileChoice choice, AlgChosenFunc func)
{
  g_autofree char *folder = alg_window_get_folder (self);

  choice.folder = folder;
  alg_choose_files (self, &choice, func, self);
}

static void
open_files (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose (self,
          (AlgFileChoice){ _ ("Open Levels"), GTK_FILE_CHOOSER_ACTION_OPEN, .suffix = "json",
                           .multiple = TRUE },
          on_files_chosen);
}

static void
open_folder (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose (self, (AlgFileChoice){ _ ("Open Folder"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER },
          on_files_chosen);
}

static void
compare_file (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose (
      self,
      (AlgFileChoice){ _ ("Compare With File"), GTK_FILE_CHOOSER_ACTION_OPEN, .suffix = "json" },
      on_base_chosen);
}

static void
compare_saved (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  AlgPage *page = alg_window_get_page (self);

  /* Translators: completes “Compared with …”. */
  alg_page_compare (page, alg_document_get_saved_level (alg_page_get_document (page)),
                    _ ("the version saved when the comparison began"));
}

typedef struct {
  AlgWindow *window;
  GPtrArray *drafts;
} Offer;

/* A tab that was opened on the same file before the question makes way for the draft. */
static void
restore_draft (AlgWindow *self, const AlgDraft *draft)
{
  if (draft->path != NULL && show_if_open (self, draft->path) &&
      !alg_document_is_modified (alg_page_get_document (alg_window_get_page (self))))
    adw_tab_view_close_page (self->tabs, adw_tab_view_get_selected_page (self->tabs));
  alg_window_add_document (self, alg_document_restore (draft));
}

static void
on_drafts_answered (gpointer data, const char *response)
{
  g_autofree Offer *offer = data;

  for (guint i = 0; i < offer->drafts->len; i++) {
    const AlgDraft *draft = offer->drafts->pdata[i];

    if (g_str_equal (response, "restore"))
      restore_draft (offer->window, draft);
    else if (g_str_equal (response, "discard"))
      alg_drafts_remove (draft->id);
  }
  g_ptr_array_unref (offer->drafts);
}

void
alg_window_offer_drafts (AlgWindow *self)
{
  g_autoptr (GPtrArray) drafts = alg_drafts_list ();
  g_autoptr (GString) names = g_string_new (NULL);
  AlgQuestion question = {
    _ ("Restore Unsaved Work?"),
    _ ("The studio was closed before these were saved."),
    NULL,
    { { "later", _ ("_Later") },
      { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
      { "restore", _ ("_Restore"), ADW_RESPONSE_SUGGESTED } },
  };

  if (drafts->len == 0)
    return;
  for (guint i = 0; i < drafts->len; i++) {
    const AlgDraft *draft = drafts->pdata[i];
    g_autofree char *name = draft->path != NULL ? g_filename_display_basename (draft->path)
                                                : g_strdup (_ ("Not saved yet"));

    g_string_append_printf (names, "%s%s: %s", i > 0 ? "\n" : "", name,
                            alg_level_get_display_title (draft->level));
  }
  question.extra = alg_listing_new (names->str);
  alg_ask (self, &question, on_drafts_answered,
           g_memdup2 (&(Offer){ self, g_ptr_array_ref (drafts) }, sizeof (Offer)));
}

static gboolean
on_drop (AlgWindow *self, const GValue *value)
{
  for (const GSList *l = g_value_get_boxed (value); l != NULL; l = l->next)
    alg_window_open_file (self, l->data);
  return TRUE;
}

static void
update_recents (AlgWindow *self)
{
  g_auto (GStrv) paths = alg_recents_list ();

  g_menu_remove_all (self->recents_menu);
  for (char **path = paths; *path != NULL; path++) {
    g_autofree char *name = alg_path_for_display (*path);
    glong length = g_utf8_strlen (name, -1);
    g_autoptr (GString) label = g_string_new (length > 50 ? "…" : "");
    g_autoptr (GMenuItem) item = NULL;

    /* An underscore would mark a mnemonic. */
    g_string_replace (
        g_string_append (label, g_utf8_offset_to_pointer (name, MAX (length - 50, 0))), "_", "__",
        0);
    item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target_value (item, "win.open-path",
                                             g_variant_new_bytestring (*path));
    g_menu_append_item (self->recents_menu, item);
  }
}

void
alg_window_init_opening (AlgWindow *self)
{
  static const GActionEntry entries[] = {
    { "new", new_level },
    { "new-in-folder", new_level, "ay" },
    { "duplicate", duplicate },
    { "open", open_files },
    { "open-folder", open_folder },
    { "open-path", open_path, "ay" },
    { "open-pack-level", open_path, "ay" },
    { "open-bundled", open_bundled, "s" },
    { "open-link", open_link, "s" },
    { "paste-link", paste_link },
    { "compare-saved", compare_saved },
    { "compare-file", compare_file },
  };
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
  g_signal_connect_object (alg_settings_get (), "changed::recent-paths",
                           G_CALLBACK (update_recents), self, G_CONNECT_SWAPPED);
  update_recents (self);
}
