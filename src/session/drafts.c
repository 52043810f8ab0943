#include "config.h"

#include "session/drafts.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

#include "formats/level-json.h"

#define GROUP "Draft"
#define FORMAT_VERSION 1
#define SUFFIX ".draft"
#define LOCK_SUFFIX ".lock"

typedef struct Request Request;
struct Request {
  void (*carry_out) (Request *request);
  AlgDraft *draft;
  AlgDoneFunc on_done;
  AlgDraftsFunc on_claimed;
  gpointer data;

  GError *error;
  GPtrArray *claimed;
};

static GThreadPool *worker;
static GHashTable *locks; /* Id → descriptor; for the worker alone. */

AlgDraft *
alg_draft_copy (const AlgDraft *draft)
{
  AlgDraft copy = { g_strdup (draft->id),
                    g_strdup (draft->path),
                    g_strdup (draft->folder),
                    g_strdup (draft->checksum),
                    draft->level != NULL ? alg_level_ref (draft->level) : NULL,
                    draft->slug_is_automatic };

  return g_memdup2 (&copy, sizeof copy);
}

void
alg_draft_free (AlgDraft *draft)
{
  g_free (draft->id);
  g_free (draft->path);
  g_free (draft->folder);
  g_free (draft->checksum);
  g_clear_pointer (&draft->level, alg_level_unref);
  g_free (draft);
}

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, "drafts", NULL);
}

static char *
get_path (const char *id, const char *suffix)
{
  g_autofree char *folder = get_folder ();

  return g_strconcat (folder, G_DIR_SEPARATOR_S, id, suffix, NULL);
}

/* On a file of its own, because each write replaces the draft. The kernel gives the lock up however
 * the studio ends. Returns FALSE only if someone holds it. */
static gboolean
take_lock (const char *id)
{
  g_autofree char *path = get_path (id, LOCK_SUFFIX);
  int descriptor = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (descriptor < 0)
    return TRUE;
  if (flock (descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    g_close (descriptor, NULL);
    return FALSE;
  }
  g_hash_table_insert (locks, g_strdup (id), GINT_TO_POINTER (descriptor));
  return TRUE;
}

static void
drop_lock (const char *id)
{
  g_autofree char *path = get_path (id, LOCK_SUFFIX);
  gpointer descriptor;

  if (g_hash_table_lookup_extended (locks, id, NULL, &descriptor)) {
    g_remove (path);
    g_close (GPOINTER_TO_INT (descriptor), NULL);
    g_hash_table_remove (locks, id);
  }
}

/* As a URI, because a path need not be UTF-8. */
static void
write_path (GKeyFile *file, const char *key, const char *path)
{
  g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, NULL) : NULL;

  if (uri != NULL)
    g_key_file_set_string (file, GROUP, key, uri);
}

static char *
read_path (GKeyFile *file, const char *key)
{
  g_autofree char *uri = g_key_file_get_string (file, GROUP, key, NULL);

  return uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
}

static void
write_draft (Request *request)
{
  const AlgDraft *draft = request->draft;
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GBytes) bytes = alg_level_write (draft->level);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *folder = get_folder ();
  g_autofree char *path = get_path (draft->id, SUFFIX);

  g_key_file_set_integer (file, GROUP, "Version", FORMAT_VERSION);
  write_path (file, "File", draft->path);
  write_path (file, "Folder", draft->folder);
  if (draft->checksum != NULL)
    g_key_file_set_string (file, GROUP, "Checksum", draft->checksum);
  g_key_file_set_boolean (file, GROUP, "AutomaticSlug", draft->slug_is_automatic);
  g_key_file_set_string (file, GROUP, "Level", text);

  g_mkdir_with_parents (folder, 0700);
  if (!g_hash_table_contains (locks, draft->id))
    take_lock (draft->id);
  g_key_file_save_to_file (file, path, &request->error);
}

static AlgDraft *
read_draft (const char *id)
{
  AlgDraft draft = {};
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *path = get_path (id, SUFFIX);
  char *text;

  if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL) ||
      g_key_file_get_integer (file, GROUP, "Version", NULL) != FORMAT_VERSION ||
      (text = g_key_file_get_string (file, GROUP, "Level", NULL)) == NULL)
    return NULL;
  bytes = g_bytes_new_take (text, strlen (text));
  if ((draft.level = alg_level_read (bytes, NULL)) == NULL)
    return NULL;

  draft.id = g_strdup (id);
  draft.path = read_path (file, "File");
  draft.folder = read_path (file, "Folder");
  draft.checksum = g_key_file_get_string (file, GROUP, "Checksum", NULL);
  draft.slug_is_automatic = g_key_file_get_boolean (file, GROUP, "AutomaticSlug", NULL);
  return g_memdup2 (&draft, sizeof draft);
}

static void
claim_drafts (Request *request)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  request->claimed = g_ptr_array_new_with_free_func ((GDestroyNotify) alg_draft_free);
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *id =
        g_str_has_suffix (name, SUFFIX) ? g_strndup (name, strlen (name) - strlen (SUFFIX)) : NULL;
    AlgDraft *draft;

    if (id == NULL || !take_lock (id))
      continue;
    if ((draft = read_draft (id)) != NULL)
      g_ptr_array_add (request->claimed, draft);
    else
      drop_lock (id);
  }
}

static void
release_draft (Request *request)
{
  drop_lock (request->draft->id);
}

static void
remove_draft (Request *request)
{
  g_autofree char *path = get_path (request->draft->id, SUFFIX);

  g_remove (path);
  release_draft (request);
}

static void
call_back (gpointer data)
{
  g_autofree Request *request = data;

  if (request->on_done != NULL)
    request->on_done (request->data, request->error);
  if (request->on_claimed != NULL)
    request->on_claimed (request->data, request->claimed);
  g_clear_pointer (&request->draft, alg_draft_free);
  g_clear_pointer (&request->claimed, g_ptr_array_unref);
  g_clear_error (&request->error);
}

static void
work (gpointer request, gpointer unused)
{
  ((Request *) request)->carry_out (request);
  g_idle_add_once (call_back, request);
}

static void
submit (Request request)
{
  if (locks == NULL)
    locks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (worker == NULL)
    worker = g_thread_pool_new (work, NULL, 1, FALSE, NULL);
  g_thread_pool_push (worker, g_memdup2 (&request, sizeof request), NULL);
}

void
alg_drafts_store (const AlgDraft *draft, AlgDoneFunc func, gpointer data)
{
  submit ((Request){ write_draft, alg_draft_copy (draft), func, .data = data });
}

void
alg_drafts_remove (const char *id)
{
  submit ((Request){ remove_draft, alg_draft_copy (&(AlgDraft){ (char *) id }) });
}

void
alg_drafts_release (const char *id)
{
  submit ((Request){ release_draft, alg_draft_copy (&(AlgDraft){ (char *) id }) });
}

void
alg_drafts_claim (AlgDraftsFunc func, gpointer data)
{
  submit ((Request){ claim_drafts, .on_claimed = func, .data = data });
}

void
alg_drafts_flush (void)
{
  if (worker != NULL)
    g_thread_pool_free (g_steal_pointer (&worker), FALSE, TRUE);
}
