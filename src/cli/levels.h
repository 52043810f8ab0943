/* The levels that a call names, each with its folder, ready to be assessed. */

#pragma once

#include "check/assessment.h"

typedef struct {
  GArray *facts;    /* AlgFacts, in the order of the call. */
  GPtrArray *packs; /* AlgPack: for each folder, those of its levels that the call names. */
  gboolean usable;  /* Every path led to a file, or to a folder with levels. */
} AlgCliLevels;

/* With @sparing, large calls keep only some of the levels in memory, and the rest are read again by
 * alg_cli_levels_visit(). Reports the paths that it cannot use. */
AlgCliLevels *alg_cli_levels_load (char **paths, gboolean sparing);
void alg_cli_levels_free (AlgCliLevels *levels);

typedef void (*AlgFactsFunc) (const AlgFacts *facts, gpointer data);
void alg_cli_levels_visit (const AlgCliLevels *levels, AlgFactsFunc func, gpointer data);

/* AlgAssessment, of each index.ts that has something wrong with it. */
GPtrArray *alg_cli_levels_assess_indexes (const AlgCliLevels *levels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgCliLevels, alg_cli_levels_free)
