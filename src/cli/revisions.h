/* The inputs of diff and report: levels, each with its older version if it has one. */

#pragma once

#include "cli/levels.h"
#include "diff/revision.h"

typedef struct {
  AlgCliLevels *before, *after;
  GArray *revisions; /* AlgRevision */
} AlgCliRevisions;

/* @old_path may be NULL. Two lone files are always two versions of one level. Git names a missing
 * version /dev/null. Reports why it returns NULL. */
AlgCliRevisions *alg_cli_revisions_load (const char *old_path, char **new_paths);
void alg_cli_revisions_free (AlgCliRevisions *inputs);

/* Reports each file that is unreadable, and returns whether there was none. */
gboolean alg_cli_check_readable (const AlgCliLevels *levels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgCliRevisions, alg_cli_revisions_free)
