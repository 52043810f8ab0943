/* Every way in which a level gets into a tab. */

#include <glib/gi18n.h>

#include "formats/level-json.h"
#include "formats/share-link.h"
#include "ui/design/generate-window.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/portal-paths.h"
#include "ui/widgets/widgets.h"
#include "ui/window/settings.h"
#include "ui/window/window-private.h"

static void
tell_failures (gpointer data)
{
  g_autoptr (AlgWindow) self = data;

  if (!self->has_quit)
    alg_tell (self, _ ("Could Not Open"), self->failures->str);
  g_string_truncate (self->failures, 0);
}

/* Later, so that many files give one message, and so that the window is there by then. */
static void
report_failure (AlgWindow *self, const char *what, const char *why)
{
  if (self->failures->len == 0)
    alg_disk_queue_call_when_idle (tell_failures, g_object_ref (self));
  if (self->failures->len < 1000)
    g_string_append_printf (self->failures, "%s%s\n%s", self->failures->len > 0 ? "\n\n" : "", what,
                            why);
}

static void
report_file_failure (AlgWindow *self, const char *path, const GError *error)
{
  g_autofree char *name = alg_path_for_display (path);

  report_failure (self, name, error->message);
}

/* Or NULL, which the designer is told. */
static const char *
get_local_path (AlgWindow *self, GFile *file)
{
  g_autofree char *uri = g_file_peek_path (file) == NULL ? g_file_get_uri (file) : NULL;

  if (uri != NULL)
    report_failure (self, uri, _ ("Only files on this computer can be opened"));
  return g_file_peek_path (file);
}

/* Comparing */

typedef struct {
  AlgWindow *window;
  AlgDocument *document;
  char *path;
  AlgFileState *base;
} Comparing;

static void
read_base (gpointer data)
{
  Comparing *comparing = data;

  comparing->base = alg_file_state_read (comparing->path, NULL);
}

static void
finish_comparing (gpointer data)
{
  g_autofree Comparing *comparing = data;
  g_autoptr (AlgWindow) self = comparing->window;
  g_autoptr (AlgDocument) document = comparing->document;
  g_autoptr (AlgFileState) base = comparing->base;
  g_autofree char *path = comparing->path;
  g_autofree char *name = g_filename_display_basename (path);
  AlgPage *page = alg_window_find_page (self, document);

  if (base->level == NULL)
    report_file_failure (self, path, base->error);
  else if (page != NULL)
    alg_page_compare (page, base->level, name);
}

static void
compare_with (AlgWindow *self, AlgDocument *document, const char *path)
{
  static const AlgDiskJob job = { NULL, read_base, finish_comparing };
  Comparing comparing = { g_object_ref (self), g_object_ref (document), g_strdup (path) };

  alg_disk_queue_add (&job, g_memdup2 (&comparing, sizeof comparing));
}

/* Files */

typedef struct {
  AlgWindow *window;
  char *path, *base_path;
  AlgOpenFlags flags;
} Opening;

static void
on_opened (gpointer data, AlgDocument *document, const GError *error)
{
  g_autofree Opening *opening = data;
  g_autoptr (AlgWindow) self = opening->window;
  g_autofree char *path = opening->path;
  g_autofree char *base_path = opening->base_path;

  self->n_opening--;
  if (self->has_quit)
    return;
  if (error != NULL && !(opening->flags & ALG_OPEN_QUIETLY &&
                         g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT)))
    report_file_failure (self, path, error);
  if (error == NULL && opening->flags & ALG_OPEN_REMEMBERED)
    alg_recents_add (path);
  if (document != NULL)
    alg_window_show_page (self, alg_window_find_page (self, document));
  if (document != NULL && opening->flags & ALG_OPEN_TO_MEND)
    gtk_widget_activate_action (GTK_WIDGET (alg_window_find_page (self, document)), "page.mend",
                                "s", "");
  if (document != NULL && base_path != NULL)
    compare_with (self, document, base_path);
  if (self->n_opening == 0)
    alg_window_stop_waiting (self);
  alg_window_update_view (self);
}

static void
start_opening (AlgWindow *self, const char *path, const char *base_path, AlgOpenFlags flags)
{
  Opening opening = { g_object_ref (self), g_strdup (path), g_strdup (base_path), flags };

  self->n_opening++;
  alg_workspace_open (self->workspace, path, on_opened, g_memdup2 (&opening, sizeof opening));
}

void
alg_window_open_path (AlgWindow *self, const char *path, AlgOpenFlags flags)
{
  start_opening (self, path, NULL, flags);
}

void
alg_window_open_file (AlgWindow *self, GFile *file)
{
  const char *path = get_local_path (self, file);

  if (path != NULL)
    start_opening (self, path, NULL, ALG_OPEN_REMEMBERED);
}

void
alg_window_open_comparison (AlgWindow *self, GFile *old, GFile *new)
{
  const char *path = get_local_path (self, new), *base_path = get_local_path (self, old);

  if (path != NULL)
    start_opening (self, path, base_path, 0);
}

/* New levels */

const char *
alg_window_get_home_folder (AlgWindow *self)
{
  AlgLivePack *pack = alg_workspace_get_open_pack (self->workspace);
  AlgPage *page = alg_window_get_page (self);

  if (pack != NULL)
    return alg_live_pack_get_folder (pack);
  return page != NULL ? alg_document_get_folder (alg_page_get_document (page)) : NULL;
}

static void
open_copy (AlgWindow *self, const AlgLevel *level, gboolean is_precious)
{
  alg_workspace_add_new (self->workspace, level, alg_window_get_home_folder (self), is_precious);
}

static void
generate (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const char *const starts[] = { "generate", "generate-like", "generate-variations", NULL };
  AlgWindow *self = data;
  AlgGenerateStart start = alg_names_find (starts, g_action_get_name (G_ACTION (action)));

  if (start == ALG_GENERATE_VARIATIONS &&
      alg_page_get_selection (alg_window_get_page (self)).width == 0) {
    alg_window_notify (self, _ ("Select the cells to keep first"));
    return;
  }
  if (self->generate_window == NULL)
    self->generate_window = GTK_WINDOW (alg_generate_window_new (self));
  alg_generate_window_present (ALG_GENERATE_WINDOW (self->generate_window), start);
}

void
alg_window_open_link (AlgWindow *self, const char *link)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgLevel) level = alg_link_decode (link, &error);

  if (level != NULL)
    open_copy (self, level, TRUE);
  else
    report_failure (self, _ ("The share link"), error->message);
}

static void
new_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_copy (self, NULL, FALSE);
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_copy (self, alg_document_get_level (alg_page_get_document (alg_window_get_page (self))),
             TRUE);
}

static void
open_bundled (GSimpleAction *action, GVariant *resource, gpointer self)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (g_variant_get_string (resource, NULL),
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (AlgLevel) level = bytes != NULL ? alg_level_read (bytes, NULL) : NULL;

  if (level != NULL)
    open_copy (self, level, FALSE);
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
  alg_window_open_path (self, g_variant_get_bytestring (path), ALG_OPEN_REMEMBERED);
}

/* A pack's levels would soon push all else out of the recent files. */
static void
open_pack_level (GSimpleAction *action, GVariant *path, gpointer self)
{
  alg_window_put_sidebar_away (self);
  alg_window_open_path (
      self, g_variant_get_bytestring (path),
      g_str_has_prefix (g_action_get_name (G_ACTION (action)), "mend") ? ALG_OPEN_TO_MEND : 0);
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

  if (file != NULL && alg_window_get_page (self) != NULL && get_local_path (self, file) != NULL)
    compare_with (self, alg_page_get_document (alg_window_get_page (self)),
                  g_file_peek_path (file));
}

static void
choose (AlgWindow *self, AlgFileChoice choice, AlgChosenFunc func)
{
  g_autofree char *recent =
      alg_window_get_home_folder (self) == NULL ? alg_recents_get_folder () : NULL;

  choice.folder = recent != NULL ? recent : alg_window_get_home_folder (self);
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
    { "duplicate", duplicate },
    { "generate", generate },
    { "generate-like", generate },
    { "generate-variations", generate },
    { "open", open_files },
    { "open-folder", open_folder },
    { "open-path", open_path, "ay" },
    { "open-pack-level", open_pack_level, "ay" },
    { "mend-pack-level", open_pack_level, "ay" },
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
