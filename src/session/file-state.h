/* What a worker found at a path. */

#pragma once

#include "core/level.h"

typedef struct {
  char *path; /* Absolute, and with its folder's links resolved, so that a folder has one name. */
  char *real_path; /* With the last link resolved too. */
  gboolean exists, is_folder;

  char *checksum;  /* NULL if the file could not be read. Times and sizes can miss a change. */
  AlgLevel *level; /* NULL if there is an error, or if the checksum was known. */
  GError *error;
} AlgFileState;

/* These block. The first fills in no more than where the file is, and whether it is there. */
AlgFileState *alg_file_state_locate (const char *path);
AlgFileState *alg_file_state_read (const char *path, const char *known_checksum);

void alg_file_state_free (AlgFileState *state);

char *alg_checksum_of (GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgFileState, alg_file_state_free)
