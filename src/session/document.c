#include "session/document.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/score.h"
#include "edit/history.h"
#include "formats/folder.h"
#include "formats/map-text.h"
#include "formats/program-text.h"

#define DRAFT_DELAY_MS 1000
#define SETTLE_DELAY_MS 150

struct _AlgDocument {
  GObject parent_instance;

  AlgHistory *history;
  AlgLevel *preview;
  AlgLevel *unmodified; /* As saved, or as made; NULL if closing would lose any state. */
  char *automatic_slug;

  char *path, *folder;
  char *checksum; /* Of the file as last read or written. Times and sizes can miss a change. */
  AlgDiskState disk_state;
  GFileMonitor *monitor;
  guint settle_source;

  char *draft_id;
  guint draft_source;
  gboolean has_draft, closed;
};

G_DEFINE_FINAL_TYPE (AlgDocument, alg_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
take_string (char **field, char *value)
{
  g_free (*field);
  *field = value;
}

static void
set_level (AlgLevel **field, AlgLevel *level)
{
  if (level != NULL)
    alg_level_ref (level);
  g_clear_pointer (field, alg_level_unref);
  *field = level;
}

static char *
checksum_of (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
}

static gboolean
slug_is_automatic (AlgDocument *self)
{
  return self->path == NULL &&
         g_strcmp0 (alg_document_get_level (self)->slug, self->automatic_slug) == 0;
}

static void
store_draft (gpointer data)
{
  AlgDocument *self = data;

  self->draft_source = 0;
  self->has_draft = TRUE;
  alg_drafts_store (&(AlgDraft){ self->draft_id, self->path, self->checksum,
                                 alg_document_get_level (self), slug_is_automatic (self) });
}

static void
drop_draft (AlgDocument *self)
{
  g_clear_handle_id (&self->draft_source, g_source_remove);
  if (self->has_draft)
    alg_drafts_remove (self->draft_id);
  self->has_draft = FALSE;
}

static void
emit_changed (AlgDocument *self)
{
  /* Further edits do not put the draft off, or steady work would never be kept. */
  if (self->closed || !alg_document_is_modified (self))
    drop_draft (self);
  else if (self->draft_source == 0)
    self->draft_source = g_timeout_add_once (DRAFT_DELAY_MS, store_draft, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_settled (gpointer data)
{
  AlgDocument *self = data;

  self->settle_source = 0;
  alg_document_check_disk (self);
}

static void
on_file_event (AlgDocument *self)
{
  g_clear_handle_id (&self->settle_source, g_source_remove);
  self->settle_source = g_timeout_add_once (SETTLE_DELAY_MS, on_settled, self);
}

static void
stop_watching (AlgDocument *self)
{
  g_clear_handle_id (&self->settle_source, g_source_remove);
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
}

static void
set_path (AlgDocument *self, const char *path)
{
  g_autofree char *real_path = realpath (path, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (real_path != NULL ? real_path : path);

  take_string (&self->path, g_canonicalize_filename (path, NULL));
  take_string (&self->folder, g_path_get_dirname (self->path));
  stop_watching (self);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_event), self,
                             G_CONNECT_SWAPPED);
}

static void
mark_in_file (AlgDocument *self, AlgLevel *level, GBytes *bytes)
{
  set_level (&self->unmodified, level);
  take_string (&self->checksum, checksum_of (bytes));
  self->disk_state = ALG_DISK_SAME;
}

static void
alg_document_finalize (GObject *object)
{
  AlgDocument *self = ALG_DOCUMENT (object);

  if (self->draft_source != 0) {
    g_source_remove (self->draft_source);
    store_draft (self);
  }
  stop_watching (self);
  alg_history_free (self->history);
  set_level (&self->preview, NULL);
  set_level (&self->unmodified, NULL);
  g_free (self->automatic_slug);
  g_free (self->path);
  g_free (self->folder);
  g_free (self->checksum);
  g_free (self->draft_id);

  G_OBJECT_CLASS (alg_document_parent_class)->finalize (object);
}

static void
alg_document_class_init (AlgDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_document_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
alg_document_init (AlgDocument *self)
{
  self->draft_id = g_uuid_string_random ();
}

static AlgDocument *
create (AlgLevel *level)
{
  AlgDocument *self = g_object_new (ALG_TYPE_DOCUMENT, NULL);

  self->history = alg_history_new (level);
  return self;
}

AlgLevel *
alg_level_new_sample (void)
{
  AlgLevel *level = alg_level_new (alg_map_parse (
      "######### #.......# #.......# #.......# #.......# #.......# #########", NULL));
  AlgResult result;

  level->board.mouse = (AlgPose){ 2, 3, ALG_DIRECTION_RIGHT };
  level->board.target = (AlgPoint){ 6, 3 };
  alg_level_take_solution (level, alg_program_parse ("while { move-forward }", NULL));
  /* Not translated: it is the title for English. */
  alg_level_set_title (level, "en", "New Level");
  result = alg_run_measure (&level->board, level->solution);
  alg_level_store_numbers (level, &result);
  return level;
}

AlgDocument *
alg_document_new (const AlgLevel *level, const char *folder)
{
  g_autoptr (AlgLevel) own = alg_level_copy (level);
  char *slug = folder != NULL ? alg_folder_next_slug (folder) : g_strdup ("1");
  AlgDocument *self;

  alg_level_set_fresh_id (own);
  alg_level_set_slug (own, slug);
  self = create (own);
  self->automatic_slug = slug;
  self->folder = g_strdup (folder);
  set_level (&self->unmodified, own);
  return self;
}

AlgDocument *
alg_document_open (const char *path, GError **error)
{
  g_autoptr (AlgLevel) level = alg_level_load (path, error);
  AlgDocument *self;

  if (level == NULL)
    return NULL;
  self = create (level);
  set_path (self, path);
  mark_in_file (self, level, level->source);
  return self;
}

AlgDocument *
alg_document_restore (const AlgDraft *draft)
{
  AlgDocument *self = draft->path != NULL ? alg_document_open (draft->path, NULL) : NULL;

  if (self != NULL)
    alg_history_push (self->history, draft->level, NULL);
  else
    self = create (draft->level);

  if (draft->path == NULL) {
    self->automatic_slug = draft->slug_is_automatic ? g_strdup (draft->level->slug) : NULL;
  } else if (alg_document_is_modified (self)) {
    set_path (self, draft->path);
    take_string (&self->checksum, g_strdup (draft->checksum));
    alg_document_check_disk (self);
  }
  take_string (&self->draft_id, g_strdup (draft->id));
  self->has_draft = TRUE;
  emit_changed (self);
  return self;
}

void
alg_document_close (AlgDocument *self)
{
  stop_watching (self);
  drop_draft (self);
  self->closed = TRUE;
}

AlgLevel *
alg_document_get_level (AlgDocument *self)
{
  return self->preview != NULL ? self->preview : alg_history_get (self->history);
}

AlgLevel *
alg_document_get_saved_level (AlgDocument *self)
{
  return self->path != NULL ? self->unmodified : NULL;
}

const char *
alg_document_get_path (AlgDocument *self)
{
  return self->path;
}

const char *
alg_document_get_folder (AlgDocument *self)
{
  return self->folder;
}

static gboolean
has_edits (AlgDocument *self)
{
  const AlgLevel *level = alg_document_get_level (self);

  return self->unmodified == NULL || alg_level_is_changed (self->unmodified, level) ||
         self->unmodified->faults != level->faults;
}

gboolean
alg_document_is_modified (AlgDocument *self)
{
  return has_edits (self) || self->disk_state != ALG_DISK_SAME;
}

AlgDiskState
alg_document_get_disk_state (AlgDocument *self)
{
  return self->disk_state;
}

static void
settle_preview (AlgDocument *self)
{
  if (self->preview != NULL)
    alg_history_push (self->history, self->preview, NULL);
  set_level (&self->preview, NULL);
}

void
alg_document_commit (AlgDocument *self, AlgLevel *level, const char *merge_key)
{
  settle_preview (self);
  alg_history_push (self->history, level, merge_key);
  alg_level_unref (level);
  emit_changed (self);
}

void
alg_document_mend (AlgDocument *self, AlgLevel *mended)
{
  settle_preview (self);
  alg_history_push_always (self->history, mended);
  emit_changed (self);
}

void
alg_document_amend (AlgDocument *self, AlgLevel *level)
{
  if (self->preview != NULL)
    set_level (&self->preview, level);
  else
    alg_history_amend (self->history, level);
  alg_level_unref (level);
  emit_changed (self);
}

void
alg_document_preview (AlgDocument *self, AlgLevel *level)
{
  if (alg_level_is_changed (alg_document_get_level (self), level)) {
    set_level (&self->preview, level);
    emit_changed (self);
  }
  alg_level_unref (level);
}

void
alg_document_end_preview (AlgDocument *self, gboolean keep)
{
  if (self->preview == NULL)
    return;
  if (keep)
    settle_preview (self);
  set_level (&self->preview, NULL);
  emit_changed (self);
}

gboolean
alg_document_is_previewing (AlgDocument *self)
{
  return self->preview != NULL;
}

gboolean
alg_document_can_travel (AlgDocument *self, int steps)
{
  return alg_history_can_travel (self->history, steps);
}

void
alg_document_travel (AlgDocument *self, int steps)
{
  settle_preview (self);
  alg_history_travel (self->history, steps);
  emit_changed (self);
}

static gboolean
write_to (AlgDocument *self, AlgLevel *level, const char *path, GError **error)
{
  /* A cell painted and painted back must not rewrite a file in another layout. */
  gboolean unchanged = level == alg_document_get_level (self) && !has_edits (self);
  g_autoptr (AlgLevel) written = alg_level_ref (unchanged ? self->unmodified : level);
  g_autoptr (GBytes) bytes = alg_level_save (written, path, error);

  if (bytes == NULL)
    return FALSE;

  if (level != alg_document_get_level (self))
    alg_history_amend (self->history, level);
  alg_history_stop_merging (self->history);
  set_path (self, path);
  mark_in_file (self, written, bytes);
  emit_changed (self);
  return TRUE;
}

gboolean
alg_document_save (AlgDocument *self, GError **error)
{
  g_return_val_if_fail (self->path != NULL, FALSE);

  alg_document_end_preview (self, TRUE);
  alg_document_check_disk (self);
  if (self->disk_state == ALG_DISK_CHANGED || self->disk_state == ALG_DISK_UNREADABLE) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("The file was changed by another program"));
    return FALSE;
  }
  return write_to (self, alg_document_get_level (self), self->path, error);
}

gboolean
alg_document_save_as (AlgDocument *self, const char *path, GError **error)
{
  g_autoptr (AlgLevel) level = NULL;

  alg_document_end_preview (self, TRUE);
  if (slug_is_automatic (self)) {
    g_autofree char *slug = alg_folder_choose_slug (path);

    level = alg_level_copy (alg_document_get_level (self));
    alg_level_set_slug (level, slug);
  }
  return write_to (self, level != NULL ? level : alg_document_get_level (self), path, error);
}

char *
alg_document_propose_name (AlgDocument *self, const char *folder)
{
  const char *own_slug = alg_document_get_level (self)->slug;
  g_autofree char *slug = NULL;

  if (self->path != NULL)
    return g_filename_display_basename (self->path);
  if (folder != NULL && slug_is_automatic (self))
    slug = alg_folder_next_slug (folder);
  else
    slug = g_strdup (alg_slug_parse (own_slug, NULL) ? own_slug : "1");
  return alg_slug_to_file_name (slug);
}

static void
adopt_file (AlgDocument *self, AlgLevel *level)
{
  settle_preview (self);
  alg_history_push_always (self->history, level);
  mark_in_file (self, level, level->source);
  emit_changed (self);
}

void
alg_document_check_disk (AlgDocument *self)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (AlgLevel) level = NULL;
  g_autofree char *checksum = NULL;
  AlgDiskState state = ALG_DISK_SAME;

  if (self->path == NULL)
    return;

  bytes = alg_file_load (self->path, NULL);
  checksum = bytes != NULL ? checksum_of (bytes) : NULL;
  if (bytes == NULL) {
    state = g_file_test (self->path, G_FILE_TEST_EXISTS) ? ALG_DISK_UNREADABLE : ALG_DISK_GONE;
  } else if (g_strcmp0 (checksum, self->checksum) != 0) {
    level = alg_level_read (bytes, NULL);
    state = level != NULL ? ALG_DISK_CHANGED : ALG_DISK_UNREADABLE;
  }

  /* Edits that were undone after a conflict can still be redone, and a reload would end that. */
  if (level != NULL && !has_edits (self) && self->disk_state != ALG_DISK_CHANGED) {
    adopt_file (self, level);
  } else if (state != self->disk_state) {
    self->disk_state = state;
    emit_changed (self);
  }
}

gboolean
alg_document_reload (AlgDocument *self, GError **error)
{
  g_autoptr (AlgLevel) level = alg_level_load (self->path, error);

  if (level != NULL)
    adopt_file (self, level);
  return level != NULL;
}
