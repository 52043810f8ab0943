#include "session/new-level.h"
#include "session/workspace-private.h"

G_DEFINE_FINAL_TYPE (AlgWorkspace, alg_workspace, G_TYPE_OBJECT)

enum {
  DOCUMENT_ADDED,
  DOCUMENT_REMOVED,
  FOLDER_CHANGED,
  PACKS_CHANGED,
  STEPS_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

/* Packs */

static AlgLivePack *
find_live_pack (AlgWorkspace *self, const char *folder)
{
  return folder != NULL ? g_hash_table_lookup (self->packs, folder) : NULL;
}

AlgPack *
alg_workspace_get_pack (AlgWorkspace *self, const char *folder)
{
  AlgLivePack *pack = find_live_pack (self, folder);

  return pack != NULL && !alg_live_pack_is_outdated (pack) ? alg_live_pack_get_pack (pack) : NULL;
}

gboolean
alg_workspace_is_reading (AlgWorkspace *self, const char *folder)
{
  AlgLivePack *pack = find_live_pack (self, folder);

  return pack != NULL && alg_live_pack_is_outdated (pack);
}

static gboolean
is_promised (AlgWorkspace *self, const char *folder, const char *slug, AlgDocument *asker)
{
  for (guint i = 0; i < self->documents->len; i++) {
    AlgDocument *document = self->documents->pdata[i];

    if (document != asker && alg_document_get_path (document) == NULL &&
        g_strcmp0 (alg_document_get_folder (document), folder) == 0 &&
        g_strcmp0 (alg_document_get_level (document)->slug, slug) == 0)
      return TRUE;
  }
  return FALSE;
}

/* The folder's next slug that no other new level has taken. */
static char *
find_next_slug (AlgWorkspace *self, const char *folder, AlgDocument *asker)
{
  AlgPack *pack = alg_workspace_get_pack (self, folder);
  char *slug = pack != NULL ? alg_pack_next_slug (pack) : g_strdup ("1");

  while (is_promised (self, folder, slug, asker)) {
    guint64 value = g_ascii_strtoull (slug, NULL, 10);

    g_free (slug);
    slug = g_strdup_printf ("%" G_GUINT64_FORMAT, value + 1);
  }
  return slug;
}

static void
on_pack_changed (AlgWorkspace *self, AlgLivePack *live)
{
  const char *folder = alg_live_pack_get_folder (live);

  for (guint i = 0; alg_workspace_get_pack (self, folder) != NULL && i < self->documents->len;
       i++) {
    AlgDocument *document = self->documents->pdata[i];
    g_autofree char *slug = NULL;

    if (!alg_document_has_automatic_slug (document) ||
        g_strcmp0 (alg_document_get_folder (document), folder) != 0)
      continue;
    slug = find_next_slug (self, folder, document);
    if (!g_str_equal (slug, alg_document_get_level (document)->slug))
      alg_document_set_automatic_slug (document, slug);
  }
  g_signal_emit (self, signals[PACKS_CHANGED], 0);
}

static AlgLivePack *
ensure_pack (AlgWorkspace *self, const char *folder)
{
  AlgLivePack *pack = find_live_pack (self, folder);

  if (pack == NULL && folder != NULL) {
    pack = alg_live_pack_new (folder, self->scheduler);
    g_hash_table_insert (self->packs, (gpointer) alg_live_pack_get_folder (pack), pack);
    g_signal_connect_object (pack, "pack-changed", G_CALLBACK (on_pack_changed), self,
                             G_CONNECT_SWAPPED);
  }
  return pack;
}

static gboolean
is_unused (gpointer folder, gpointer pack, gpointer data)
{
  AlgWorkspace *self = data;

  for (guint i = 0; i < self->documents->len; i++)
    if (g_strcmp0 (alg_document_get_folder (self->documents->pdata[i]), folder) == 0)
      return FALSE;
  return pack != self->open_pack;
}

static void
drop_unused_packs (AlgWorkspace *self)
{
  g_hash_table_foreach_remove (self->packs, is_unused, self);
}

/* @folder may be NULL. */
static void
set_open_folder (AlgWorkspace *self, const char *folder)
{
  AlgLivePack *pack = ensure_pack (self, folder);

  if (pack != self->open_pack) {
    if (self->open_pack != NULL)
      alg_live_pack_set_searches (self->open_pack, FALSE);
    if (pack != NULL)
      alg_live_pack_set_searches (pack, TRUE);
    self->open_pack = pack;

    /* Nobody expects Undo to rename files that are out of sight. */
    g_ptr_array_set_size (self->undo_steps, 0);
    g_ptr_array_set_size (self->redo_steps, 0);
    alg_workspace_emit_steps_changed (self);
  }
  g_signal_emit (self, signals[FOLDER_CHANGED], 0);
  drop_unused_packs (self);
}

AlgLivePack *
alg_workspace_get_open_pack (AlgWorkspace *self)
{
  return self->open_pack;
}

void
alg_workspace_close_folder (AlgWorkspace *self)
{
  set_open_folder (self, NULL);
}

gboolean
alg_workspace_is_open_folder (AlgWorkspace *self, const char *folder)
{
  return self->open_pack != NULL && find_live_pack (self, folder) == self->open_pack;
}

/* Documents */

/* A save may have taken it to another folder. */
static void
on_document_changed (AlgWorkspace *self, AlgDocument *document)
{
  ensure_pack (self, alg_document_get_folder (document));
}

/* Takes over @document. */
static AlgDocument *
add_document (AlgWorkspace *self, AlgDocument *document)
{
  g_ptr_array_add (self->documents, document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self, document);
  g_signal_emit (self, signals[DOCUMENT_ADDED], 0, document);
  return document;
}

static AlgDocument *
find_by_real_path (AlgWorkspace *self, const char *real_path)
{
  for (guint i = 0; i < self->documents->len; i++)
    if (g_strcmp0 (alg_document_get_real_path (self->documents->pdata[i]), real_path) == 0)
      return self->documents->pdata[i];
  return NULL;
}

AlgDocument *
alg_workspace_find_document (AlgWorkspace *self, const AlgPackFile *file)
{
  for (guint i = 0; i < self->documents->len; i++)
    if (g_strcmp0 (alg_document_get_path (self->documents->pdata[i]), file->path) == 0)
      return self->documents->pdata[i];
  return NULL;
}

const GPtrArray *
alg_workspace_get_documents (AlgWorkspace *self)
{
  return self->documents;
}

AlgDocument *
alg_workspace_add_new (AlgWorkspace *self, const AlgLevel *level, const char *folder,
                       gboolean is_precious)
{
  AlgLivePack *live = find_live_pack (self, folder);
  const AlgPack *pack = live != NULL ? alg_live_pack_get_pack (live) : NULL;
  g_autofree char *slug = find_next_slug (self, folder, NULL);
  g_autoptr (AlgLevel) sample = NULL;
  const AlgLevel *last = NULL;

  for (guint i = pack != NULL ? pack->files->len : 0; last == NULL && i > 0; i--)
    last = ((AlgPackFile *) pack->files->pdata[i - 1])->level;
  if (level == NULL)
    sample = alg_level_new_sample (pack, last);
  return add_document (
      self, alg_document_new (level != NULL ? level : sample, folder, slug, is_precious));
}

void
alg_workspace_close_document (AlgWorkspace *self, AlgDocument *document)
{
  guint index;

  if (!g_ptr_array_find (self->documents, document, &index))
    return;
  g_ptr_array_steal_index (self->documents, index);
  g_signal_handlers_disconnect_by_data (document, self);
  alg_document_close (document);
  g_signal_emit (self, signals[DOCUMENT_REMOVED], 0, document);
  g_object_unref (document);
  drop_unused_packs (self);
}

/* Opening */

typedef struct {
  AlgWorkspace *workspace;
  char *path;
  AlgOpenedFunc func;
  gpointer data;
  AlgDraft *draft;

  AlgFileState *state;
} Opening;

static void
read_path (gpointer data)
{
  Opening *opening = data;

  if (opening->path != NULL)
    opening->state = alg_file_state_read (opening->path, NULL);
}

static void
opening_free (Opening *opening)
{
  g_object_unref (opening->workspace);
  g_free (opening->path);
  g_clear_pointer (&opening->draft, alg_draft_free);
  g_clear_pointer (&opening->state, alg_file_state_free);
  g_free (opening);
}

static void
finish_opening (gpointer data)
{
  Opening *opening = data;
  AlgWorkspace *self = opening->workspace;
  const AlgFileState *state = opening->state;
  AlgDocument *document = find_by_real_path (self, state->real_path);

  if (state->is_folder)
    set_open_folder (self, state->real_path);
  else if (document == NULL && state->level != NULL)
    document = add_document (self, alg_document_new_from_file (state));
  opening->func (opening->data, document,
                 state->is_folder || document != NULL ? NULL : state->error);
  opening_free (opening);
}

void
alg_workspace_open (AlgWorkspace *self, const char *path, AlgOpenedFunc func, gpointer data)
{
  static const AlgDiskJob job = { NULL, read_path, finish_opening };

  alg_disk_queue_add (
      &job,
      g_memdup2 (&(Opening){ g_object_ref (self), g_strdup (path), func, data }, sizeof (Opening)));
}

static void
finish_restoring (gpointer data)
{
  Opening *opening = data;
  AlgWorkspace *self = opening->workspace;
  AlgDocument *twin =
      opening->state != NULL ? find_by_real_path (self, opening->state->real_path) : NULL;

  add_document (self, alg_document_new_from_draft (opening->draft, opening->state));
  if (twin != NULL && !alg_document_is_modified (twin))
    alg_workspace_close_document (self, twin);
  opening_free (opening);
}

void
alg_workspace_restore_draft (AlgWorkspace *self, const AlgDraft *draft)
{
  static const AlgDiskJob job = { NULL, read_path, finish_restoring };
  Opening opening = { g_object_ref (self), g_strdup (draft->path),
                      .draft = alg_draft_copy (draft) };

  alg_disk_queue_add (&job, g_memdup2 (&opening, sizeof opening));
}

/* Saving */

typedef struct {
  AlgWorkspace *workspace;
  AlgDocument *document;
  gboolean adds_file;
  AlgDoneFunc func;
  gpointer data;
} Saving;

static void
on_saved (gpointer data, const GError *error)
{
  g_autofree Saving *saving = data;
  g_autoptr (AlgWorkspace) self = saving->workspace;
  g_autoptr (AlgDocument) document = saving->document;
  AlgLivePack *pack = find_live_pack (self, alg_document_get_folder (document));

  if (error == NULL && pack != NULL && saving->adds_file) {
    alg_live_pack_begin_change (pack);
    alg_live_pack_end_change (pack);
  } else if (error == NULL && pack != NULL) {
    alg_live_pack_rescan (pack);
  }
  drop_unused_packs (self);
  saving->func (saving->data, error);
}

void
alg_workspace_save (AlgWorkspace *self, AlgDocument *document, const AlgSaveTarget *target,
                    AlgDoneFunc func, gpointer data)
{
  g_autofree char *folder =
      target->path != NULL ? g_path_get_dirname (target->path) : g_strdup (target->folder);
  AlgLivePack *pack = find_live_pack (self, folder);
  g_autoptr (GPtrArray) busy_paths = g_ptr_array_new ();
  Saving saving = { g_object_ref (self), g_object_ref (document), folder != NULL, func, data };
  AlgSaveTarget informed = *target;

  for (guint i = 0; i < self->documents->len; i++)
    if (self->documents->pdata[i] != document &&
        alg_document_get_real_path (self->documents->pdata[i]) != NULL)
      g_ptr_array_add (busy_paths,
                       (gpointer) alg_document_get_real_path (self->documents->pdata[i]));
  g_ptr_array_add (busy_paths, NULL);
  informed.busy_paths = (char **) busy_paths->pdata;
  informed.known_pack = pack != NULL ? alg_live_pack_get_pack (pack) : NULL;
  informed.open_pack = self->open_pack != NULL ? alg_live_pack_get_pack (self->open_pack) : NULL;
  alg_document_save (document, &informed, on_saved, g_memdup2 (&saving, sizeof saving));
}

void
alg_workspace_check_disk (AlgWorkspace *self)
{
  GHashTableIter iter;
  AlgLivePack *pack;

  for (guint i = 0; i < self->documents->len; i++)
    alg_document_check_disk (self->documents->pdata[i]);
  g_hash_table_iter_init (&iter, self->packs);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &pack))
    alg_live_pack_rescan (pack);
}

void
alg_workspace_flush_drafts (AlgWorkspace *self)
{
  for (guint i = 0; i < self->documents->len; i++)
    alg_document_flush_draft (self->documents->pdata[i]);
  alg_drafts_flush ();
}

/* Life */

AlgScheduler *
alg_workspace_get_scheduler (AlgWorkspace *self)
{
  return self->scheduler;
}

void
alg_workspace_emit_steps_changed (AlgWorkspace *self)
{
  g_signal_emit (self, signals[STEPS_CHANGED], 0);
}

static void
alg_workspace_finalize (GObject *object)
{
  AlgWorkspace *self = ALG_WORKSPACE (object);

  g_ptr_array_unref (self->undo_steps);
  g_ptr_array_unref (self->redo_steps);
  g_ptr_array_unref (self->documents);
  g_hash_table_unref (self->packs);
  g_object_unref (self->scheduler);
  G_OBJECT_CLASS (alg_workspace_parent_class)->finalize (object);
}

static void
alg_workspace_class_init (AlgWorkspaceClass *klass)
{
  static const char *const names[N_SIGNALS] = { "document-added", "document-removed",
                                                "folder-changed", "packs-changed",
                                                "steps-changed" };

  G_OBJECT_CLASS (klass)->finalize = alg_workspace_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], ALG_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, i <= DOCUMENT_REMOVED, ALG_TYPE_DOCUMENT);
}

static void
alg_workspace_init (AlgWorkspace *self)
{
  self->scheduler = alg_scheduler_new ();
  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
  self->packs = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  self->undo_steps = alg_arranging_steps_new ();
  self->redo_steps = alg_arranging_steps_new ();
}

AlgWorkspace *
alg_workspace_new (void)
{
  return g_object_new (ALG_TYPE_WORKSPACE, NULL);
}
