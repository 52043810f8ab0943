/* Copies of unsaved work, kept apart from the designer's files so that a crash loses nothing.
 *
 * Every call returns at once, and the work is done in order on one thread. A studio holds a lock on
 * each draft that it has written or listed, so that no other studio offers or deletes that one. */

#pragma once

#include "core/level.h"
#include "session/disk-queue.h"

typedef struct {
  char *id;
  char *path;     /* Of the level's file; NULL if it never had one… */
  char *folder;   /* …and then the folder that it was made for, if any. */
  char *checksum; /* Of that file when the edits began; NULL if there was none. */
  AlgLevel *level;
  gboolean slug_is_automatic; /* The designer has not chosen it, so a first save may. */
} AlgDraft;

AlgDraft *alg_draft_copy (const AlgDraft *draft);
void alg_draft_free (AlgDraft *draft);

/* @func may be NULL. */
void alg_drafts_store (const AlgDraft *draft, AlgDoneFunc func, gpointer data);
void alg_drafts_remove (const char *id);

/* Leaves the draft for the next studio that looks. */
void alg_drafts_release (const char *id);

/* Gets the drafts (AlgDraft) that no running studio holds. One that cannot be read stays where it
 * is. */
typedef void (*AlgDraftsFunc) (gpointer data, GPtrArray *drafts);
void alg_drafts_claim (AlgDraftsFunc func, gpointer data);

/* Waits for the work, but not for the calls back. */
void alg_drafts_flush (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgDraft, alg_draft_free)
