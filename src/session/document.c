/* A document's level, its history and its draft. document-file.c has all that concerns its file. */

#include "session/document-private.h"

#define DRAFT_DELAY_MS 1000

G_DEFINE_FINAL_TYPE (AlgDocument, alg_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_level (AlgLevel **field, AlgLevel *level)
{
  if (level != NULL)
    alg_level_ref (level);
  g_clear_pointer (field, alg_level_unref);
  *field = level;
}

/* Drafts */

static void
on_draft_stored (gpointer data, const GError *error)
{
  g_autoptr (AlgDocument) self = data;
  const char *message = error != NULL && self->has_draft ? error->message : NULL;
  gboolean was_failing = self->draft_error != NULL;

  alg_take_string (&self->draft_error, g_strdup (message));
  if (was_failing != (message != NULL))
    g_signal_emit (self, changed_signal, 0);
}

static void
store_draft (AlgDocument *self, gboolean awaits_answer)
{
  self->has_draft = TRUE;
  alg_drafts_store (
      &(AlgDraft){ self->draft_id, self->path, self->path == NULL ? self->folder : NULL,
                   self->checksum, alg_document_get_level (self),
                   alg_document_has_automatic_slug (self) },
      awaits_answer ? on_draft_stored : NULL, awaits_answer ? g_object_ref (self) : NULL);
}

static void
on_draft_due (gpointer data)
{
  AlgDocument *self = data;

  self->draft_source = 0;
  store_draft (self, TRUE);
}

void
alg_document_flush_draft (AlgDocument *self)
{
  if (self->draft_source != 0 || self->draft_error != NULL)
    store_draft (self, FALSE);
  g_clear_handle_id (&self->draft_source, g_source_remove);
}

static void
drop_draft (AlgDocument *self)
{
  g_clear_handle_id (&self->draft_source, g_source_remove);
  g_clear_pointer (&self->draft_error, g_free);
  if (self->has_draft)
    alg_drafts_remove (self->draft_id);
  self->has_draft = FALSE;
}

const char *
alg_document_get_draft_error (AlgDocument *self)
{
  return self->draft_error;
}

void
alg_document_emit_changed (AlgDocument *self)
{
  /* Further edits do not put the draft off, or steady work would never be kept. */
  if (self->closed || !alg_document_is_modified (self))
    drop_draft (self);
  else if (self->draft_source == 0)
    self->draft_source = g_timeout_add_once (DRAFT_DELAY_MS, on_draft_due, self);
  g_signal_emit (self, changed_signal, 0);
}

/* Life */

static void
alg_document_finalize (GObject *object)
{
  AlgDocument *self = ALG_DOCUMENT (object);

  alg_document_flush_draft (self);
  if (self->has_draft)
    alg_drafts_release (self->draft_id);
  alg_document_set_place (self, NULL);
  alg_history_free (self->history);
  set_level (&self->preview, NULL);
  set_level (&self->unmodified, NULL);
  g_free (self->automatic_slug);
  g_free (self->folder);
  g_free (self->checksum);
  g_free (self->draft_id);
  g_free (self->draft_error);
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

AlgDocument *
alg_document_new (const AlgLevel *level, const char *folder, const char *slug, gboolean is_precious)
{
  g_autoptr (AlgLevel) own = alg_level_copy (level);
  AlgDocument *self;

  alg_level_forget_layout (own);
  alg_level_set_fresh_id (own);
  alg_level_set_slug (own, slug);
  self = create (own);
  self->automatic_slug = g_strdup (slug);
  self->folder = g_strdup (folder);
  set_level (&self->unmodified, is_precious ? NULL : own);
  alg_document_emit_changed (self);
  return self;
}

AlgDocument *
alg_document_new_from_file (const AlgFileState *state)
{
  AlgDocument *self = create (state->level);

  alg_document_set_place (self, state);
  self->checksum = g_strdup (state->checksum);
  set_level (&self->unmodified, state->level);
  return self;
}

AlgDocument *
alg_document_new_from_draft (const AlgDraft *draft, const AlgFileState *state)
{
  AlgDocument *self;

  if (state != NULL && state->level != NULL) {
    self = alg_document_new_from_file (state);
    alg_history_push (self->history, draft->level, NULL);
  } else {
    self = create (draft->level);
  }

  if (state == NULL) {
    self->folder = g_strdup (draft->folder);
    self->automatic_slug = draft->slug_is_automatic ? g_strdup (draft->level->slug) : NULL;
  } else if (alg_document_has_edits (self)) {
    alg_document_set_place (self, state);
    alg_take_string (&self->checksum, g_strdup (draft->checksum));
    alg_document_compare_file (self, state);
  }
  alg_take_string (&self->draft_id, g_strdup (draft->id));
  self->has_draft = TRUE;
  alg_document_emit_changed (self);
  return self;
}

void
alg_document_close (AlgDocument *self)
{
  self->closed = TRUE;
  drop_draft (self);
}

/* State */

gboolean
alg_document_is_closed (AlgDocument *self)
{
  return self->closed;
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

void
alg_document_set_unmodified (AlgDocument *self, AlgLevel *level)
{
  set_level (&self->unmodified, level);
}

const char *
alg_document_get_path (AlgDocument *self)
{
  return self->path;
}

const char *
alg_document_get_real_path (AlgDocument *self)
{
  return self->real_path;
}

const char *
alg_document_get_folder (AlgDocument *self)
{
  return self->folder;
}

gboolean
alg_document_has_edits (AlgDocument *self)
{
  const AlgLevel *level = alg_document_get_level (self);

  return self->unmodified == NULL || alg_level_is_changed (self->unmodified, level) ||
         self->unmodified->faults != level->faults;
}

gboolean
alg_document_is_modified (AlgDocument *self)
{
  return alg_document_has_edits (self) || self->disk_state != ALG_DISK_SAME;
}

AlgDiskState
alg_document_get_disk_state (AlgDocument *self)
{
  return self->disk_state;
}

/* Changes that are not the designer's edits */

void
alg_document_amend_all (AlgDocument *self, AlgAmendFunc func, gconstpointer data)
{
  AlgLevel **others[] = { &self->preview, &self->unmodified };

  alg_history_amend_all (self->history, func, data);
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++) {
    g_autoptr (AlgLevel) old = *others[i];

    if (old != NULL)
      *others[i] = func (old, data);
  }
}

static AlgLevel *
take_identity (AlgLevel *level, gconstpointer data)
{
  const AlgLevel *model = data;
  AlgLevel *copy = alg_level_copy (level);

  alg_level_set_id (copy, model->id);
  alg_level_set_slug (copy, model->slug);
  return copy;
}

void
alg_document_set_identity (AlgDocument *self, const AlgLevel *model)
{
  alg_document_amend_all (self, take_identity, model);
}

gboolean
alg_document_has_automatic_slug (AlgDocument *self)
{
  return self->path == NULL && self->automatic_slug != NULL &&
         g_strcmp0 (alg_document_get_level (self)->slug, self->automatic_slug) == 0;
}

void
alg_document_set_automatic_slug (AlgDocument *self, const char *slug)
{
  g_autoptr (AlgLevel) model = alg_level_copy (alg_document_get_level (self));

  alg_level_set_slug (model, slug);
  alg_document_set_identity (self, model);
  alg_take_string (&self->automatic_slug, g_strdup (slug));
  alg_document_emit_changed (self);
}

/* Editing */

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
  alg_document_emit_changed (self);
}

void
alg_document_commit_mended (AlgDocument *self, AlgLevel *level)
{
  settle_preview (self);
  alg_history_push_always (self->history, level);
  alg_level_unref (level);
  alg_document_emit_changed (self);
}

void
alg_document_amend (AlgDocument *self, AlgLevel *level)
{
  if (self->preview != NULL)
    set_level (&self->preview, level);
  else
    alg_history_amend (self->history, level);
  alg_level_unref (level);
  alg_document_emit_changed (self);
}

void
alg_document_preview (AlgDocument *self, AlgLevel *level)
{
  if (alg_level_is_changed (alg_document_get_level (self), level)) {
    set_level (&self->preview, level);
    alg_document_emit_changed (self);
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
  alg_document_emit_changed (self);
}

gboolean
alg_document_is_previewing (AlgDocument *self)
{
  return self->preview != NULL;
}

gint64
alg_document_get_undo_time (AlgDocument *self)
{
  return alg_history_get_undo_time (self->history);
}

gint64
alg_document_get_redo_time (AlgDocument *self)
{
  return alg_history_get_redo_time (self->history);
}

void
alg_document_undo (AlgDocument *self)
{
  settle_preview (self);
  alg_history_undo (self->history);
  alg_document_emit_changed (self);
}

void
alg_document_redo (AlgDocument *self)
{
  settle_preview (self);
  alg_history_redo (self->history);
  alg_document_emit_changed (self);
}
