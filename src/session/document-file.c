/* How a document keeps up with its file. document-saving.c writes it. */

#include "session/document-private.h"

#define SETTLE_DELAY_MS 150

/* Watching */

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

void
alg_document_set_place (AlgDocument *self, const AlgFileState *state)
{
  g_autoptr (GFile) file = NULL;

  g_clear_handle_id (&self->settle_source, g_source_remove);
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  alg_take_string (&self->path, state != NULL ? g_strdup (state->path) : NULL);
  alg_take_string (&self->real_path, state != NULL ? g_strdup (state->real_path) : NULL);
  if (state == NULL)
    return;

  alg_take_string (&self->folder, g_path_get_dirname (self->path));
  file = g_file_new_for_path (self->real_path);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_event), self,
                             G_CONNECT_SWAPPED);
}

/* Reading it again */

typedef struct {
  AlgDocument *document;
  gboolean reloads;
  AlgDoneFunc func;
  gpointer data;

  char *path, *known_checksum;
  AlgFileState *state;
} Reading;

static void
adopt_file (AlgDocument *self, const AlgFileState *state)
{
  alg_document_set_unmodified (self, state->level);
  alg_take_string (&self->checksum, g_strdup (state->checksum));
  self->disk_state = ALG_DISK_SAME;
  alg_document_commit_mended (self, alg_level_ref (state->level));
}

void
alg_document_compare_file (AlgDocument *self, const AlgFileState *state)
{
  AlgDiskState found = ALG_DISK_SAME;

  if (!state->exists)
    found = ALG_DISK_GONE;
  else if (state->checksum == NULL || g_strcmp0 (state->checksum, self->checksum) != 0)
    found = state->level != NULL ? ALG_DISK_CHANGED : ALG_DISK_UNREADABLE;

  /* Edits that were undone after a conflict can still be redone, and a reload would end that. */
  if (found == ALG_DISK_CHANGED && !alg_document_has_edits (self) &&
      self->disk_state != ALG_DISK_CHANGED) {
    adopt_file (self, state);
  } else if (found != self->disk_state) {
    self->disk_state = found;
    alg_document_emit_changed (self);
  }
}

static void
prepare_reading (gpointer data)
{
  Reading *reading = data;
  AlgDocument *self = reading->document;

  self->is_check_queued = FALSE;
  reading->path = g_strdup (self->path);
  reading->known_checksum = reading->reloads ? NULL : g_strdup (self->checksum);
}

static void
read_file (gpointer data)
{
  Reading *reading = data;

  if (reading->path != NULL)
    reading->state = alg_file_state_read (reading->path, reading->known_checksum);
}

static void
finish_reading (gpointer data)
{
  g_autofree Reading *reading = data;
  g_autoptr (AlgDocument) self = reading->document;
  g_autoptr (AlgFileState) state = reading->state;

  if (state != NULL && reading->reloads && state->level != NULL)
    adopt_file (self, state);
  else if (state != NULL)
    alg_document_compare_file (self, state);
  if (reading->func != NULL)
    reading->func (reading->data, state != NULL ? state->error : NULL);
  g_free (reading->path);
  g_free (reading->known_checksum);
}

static void
queue_reading (AlgDocument *self, gboolean reloads, AlgDoneFunc func, gpointer data)
{
  static const AlgDiskJob job = { prepare_reading, read_file, finish_reading };

  alg_disk_queue_add (
      &job, g_memdup2 (&(Reading){ g_object_ref (self), reloads, func, data }, sizeof (Reading)));
}

void
alg_document_check_disk (AlgDocument *self)
{
  if (self->path == NULL || self->closed || self->is_check_queued)
    return;
  self->is_check_queued = TRUE;
  queue_reading (self, FALSE, NULL, NULL);
}

void
alg_document_reload (AlgDocument *self, AlgDoneFunc func, gpointer data)
{
  queue_reading (self, TRUE, func, data);
}

/* Following the studio's own changes */

typedef struct {
  const AlgLevel *before, *after;
} Change;

static void
carry_titles (AlgLevel *level, const AlgLevel *source, const Change *change)
{
  for (guint i = 0; i < source->titles->len; i++) {
    const char *locale = g_array_index (source->titles, AlgTitle, i).locale;

    if (g_strcmp0 (alg_level_find_title (level, locale),
                   alg_level_find_title (change->before, locale)) == 0)
      alg_level_set_title (level, locale, alg_level_find_title (change->after, locale));
  }
}

/* What the designer has changed from the file stays as the designer has it. */
static AlgLevel *
carry_change (AlgLevel *old, gconstpointer data)
{
  const Change *change = data;
  const AlgLevel *before = change->before, *after = change->after;
  AlgLevel *level = alg_level_copy (old);

  if (g_strcmp0 (level->slug, before->slug) == 0)
    alg_level_set_slug (level, after->slug);
  carry_titles (level, before, change);
  carry_titles (level, after, change);
  if (!alg_level_same_puzzle (before, after)) {
    if (!alg_level_same_puzzle (level, before))
      return level;
    alg_level_set_puzzle (level, after);
  }
  if (level->stored_blocks == before->stored_blocks &&
      level->stored_cycles == before->stored_cycles) {
    level->stored_blocks = after->stored_blocks;
    level->stored_cycles = after->stored_cycles;
  }
  return level;
}

void
alg_document_follow_file (AlgDocument *self, const AlgFileState *before, const AlgFileState *after)
{
  alg_document_set_place (self, after);
  if (before == NULL)
    alg_document_set_unmodified (self, after->level);
  else if (before->level != NULL && after->level != NULL)
    alg_document_amend_all (self, carry_change, &(Change){ before->level, after->level });

  /* A change from outside that the document has not seen is still one. */
  if (before == NULL || g_strcmp0 (self->checksum, before->checksum) == 0)
    alg_take_string (&self->checksum, g_strdup (after->checksum));
  alg_document_check_disk (self);
  alg_document_emit_changed (self);
  /* The draft names the file, and that name may now be another level's. */
  alg_document_flush_draft (self);
}

void
alg_document_lose_file (AlgDocument *self)
{
  alg_document_set_place (self, NULL);
  alg_document_set_unmodified (self, NULL);
  g_clear_pointer (&self->checksum, g_free);
  g_clear_pointer (&self->automatic_slug, g_free);
  self->disk_state = ALG_DISK_SAME;
  alg_document_emit_changed (self);
  alg_document_flush_draft (self);
}
