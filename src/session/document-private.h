#pragma once

#include "edit/history.h"
#include "session/document.h"

struct _AlgDocument {
  GObject parent_instance;

  AlgHistory *history;
  AlgLevel *preview;
  AlgLevel *unmodified; /* As saved, or as made; NULL if closing would lose any state. */
  char *automatic_slug;

  char *path, *real_path, *folder;
  char *checksum; /* Of the file as last read or written. */
  AlgDiskState disk_state;
  GFileMonitor *monitor;
  guint settle_source;
  gboolean is_check_queued;

  char *draft_id, *draft_error;
  guint draft_source;
  gboolean has_draft, closed;
};

void alg_document_emit_changed (AlgDocument *self);
gboolean alg_document_has_edits (AlgDocument *self);
void alg_document_set_unmodified (AlgDocument *self, AlgLevel *level);

/* Changes every level that the document holds, without a step. */
void alg_document_amend_all (AlgDocument *self, AlgAmendFunc func, gconstpointer data);

/* Gives every level the id and the slug of @model. */
void alg_document_set_identity (AlgDocument *self, const AlgLevel *model);

/* document-file.c */

/* A NULL @state leaves it without a file. */
void alg_document_set_place (AlgDocument *self, const AlgFileState *state);

/* Notes how @state differs from the file as it was last known. */
void alg_document_compare_file (AlgDocument *self, const AlgFileState *state);

static inline void
alg_take_string (char **field, char *value)
{
  g_free (*field);
  *field = value;
}
