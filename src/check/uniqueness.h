/* The part of the gate that spans a folder: no two levels share an id or a slug. */

#pragma once

#include "check/finding.h"

typedef struct {
  const char *path, *id, *slug; /* The last two may be NULL. */
  GPtrArray *findings;
} AlgIdentity;

/* Adds a finding to each of the levels, all of one folder, that has a twin. */
void alg_check_uniqueness (const AlgIdentity *levels, guint n_levels);

/* The same for an array of AlgIdentity from any number of folders. */
void alg_check_uniqueness_by_folder (const GArray *levels);

/* Adds the findings of @level, saved as @path, against the other levels of its folder. */
void alg_check_uniqueness_in_folder (const AlgLevel *level, const char *path, GPtrArray *findings);
