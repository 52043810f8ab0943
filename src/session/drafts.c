#include "config.h"

#include "session/drafts.h"

#include <glib/gstdio.h>
#include <string.h>

#include "formats/level-file.h"

#define GROUP "Draft"
#define FORMAT_VERSION 1
#define SUFFIX ".draft"

static GThreadPool *writer;

static void
draft_free (AlgDraft *draft)
{
  g_free (draft->id);
  g_free (draft->path);
  g_free (draft->checksum);
  g_clear_pointer (&draft->level, alg_level_unref);
  g_free (draft);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgDraft, draft_free)

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, "drafts", NULL);
}

static gboolean
write_draft (const AlgDraft *draft, const char *path, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GBytes) bytes = alg_level_write (draft->level);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  /* A URI, because a path need not be UTF-8. */
  g_autofree char *uri = draft->path != NULL ? g_filename_to_uri (draft->path, NULL, NULL) : NULL;

  g_key_file_set_integer (file, GROUP, "Version", FORMAT_VERSION);
  if (uri != NULL)
    g_key_file_set_string (file, GROUP, "File", uri);
  if (draft->checksum != NULL)
    g_key_file_set_string (file, GROUP, "Checksum", draft->checksum);
  g_key_file_set_boolean (file, GROUP, "AutomaticSlug", draft->slug_is_automatic);
  g_key_file_set_string (file, GROUP, "Level", text);
  return g_key_file_save_to_file (file, path, error);
}

/* A draft without a level is one to remove. */
static void
carry_out (gpointer data, gpointer unused)
{
  g_autoptr (AlgDraft) draft = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = get_folder ();
  g_autofree char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, draft->id, SUFFIX, NULL);

  if (draft->level == NULL) {
    g_remove (path);
    return;
  }
  g_mkdir_with_parents (folder, 0700);
  if (!write_draft (draft, path, &error))
    g_message ("Could not keep a draft: %s", error->message);
}

void
alg_drafts_store (const AlgDraft *draft)
{
  AlgDraft copy = { g_strdup (draft->id), g_strdup (draft->path), g_strdup (draft->checksum),
                    draft->level != NULL ? alg_level_ref (draft->level) : NULL,
                    draft->slug_is_automatic };

  if (writer == NULL)
    writer = g_thread_pool_new (carry_out, NULL, 1, FALSE, NULL);
  g_thread_pool_push (writer, g_memdup2 (&copy, sizeof copy), NULL);
}

void
alg_drafts_remove (const char *id)
{
  alg_drafts_store (&(AlgDraft){ (char *) id });
}

void
alg_drafts_flush (void)
{
  if (writer != NULL)
    g_thread_pool_free (g_steal_pointer (&writer), FALSE, TRUE);
}

static AlgDraft *
read_draft (const char *folder, const char *name)
{
  AlgDraft draft = { 0 };
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *uri = NULL;
  char *text;

  if (!g_str_has_suffix (name, SUFFIX) ||
      !g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL) ||
      g_key_file_get_integer (file, GROUP, "Version", NULL) != FORMAT_VERSION ||
      (text = g_key_file_get_string (file, GROUP, "Level", NULL)) == NULL)
    return NULL;

  bytes = g_bytes_new_take (text, strlen (text));
  if ((draft.level = alg_level_read (bytes, NULL)) == NULL)
    return NULL;
  uri = g_key_file_get_string (file, GROUP, "File", NULL);
  draft.id = g_strndup (name, strlen (name) - strlen (SUFFIX));
  draft.path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  draft.checksum = g_key_file_get_string (file, GROUP, "Checksum", NULL);
  draft.slug_is_automatic = g_key_file_get_boolean (file, GROUP, "AutomaticSlug", NULL);
  return g_memdup2 (&draft, sizeof draft);
}

GPtrArray *
alg_drafts_list (void)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) draft_free);
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;) {
    AlgDraft *draft = read_draft (folder, name);

    if (draft != NULL)
      g_ptr_array_add (drafts, draft);
  }
  return drafts;
}
