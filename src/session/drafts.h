/* Copies of unsaved work, kept apart from the designer's files so that a crash loses nothing. */

#pragma once

#include "core/level.h"

typedef struct {
  char *id;
  char *path;     /* Of the level's file; NULL if it never had one. */
  char *checksum; /* Of that file when the edits began; NULL if there was none. */
  AlgLevel *level;
  gboolean slug_is_automatic; /* The designer has not chosen it, so a first save may. */
} AlgDraft;

/* Both return at once. The work is done in order, on one thread. */
void alg_drafts_store (const AlgDraft *draft);
void alg_drafts_remove (const char *id);

/* Waits for that work. */
void alg_drafts_flush (void);

/* AlgDraft. A file that cannot be read stays where it is. */
GPtrArray *alg_drafts_list (void);
