/* The index.ts through which the game loads a folder's levels. Each level has an import line, and
 * an entry line in the registry:
 *
 *     import Level7 from './Level7.json';
 *     'Level7.json': { default: Level7 },
 *
 * An index is immutable and reference-counted. */

#pragma once

#include "formats/format-error.h"

#define ALG_GAME_INDEX_NAME "index.ts"

typedef struct AlgGameIndex AlgGameIndex;

/* Refuses a file of any other shape. */
AlgGameIndex *alg_game_index_read (GBytes *bytes, GError **error);
AlgGameIndex *alg_game_index_ref (AlgGameIndex *index);
void alg_game_index_unref (AlgGameIndex *index);

/* What it was read from. */
GBytes *alg_game_index_get_source (const AlgGameIndex *index);

/* The listed file names, in the registry's order; NULL-terminated. */
const char *const *alg_game_index_get_names (const AlgGameIndex *index);
gboolean alg_game_index_lists (const AlgGameIndex *index, const char *name);

/* The file with lines for just @names, which are distinct and UTF-8, in that order. New lines look
 * like the old ones, and all else stays. */
GBytes *alg_game_index_write (const AlgGameIndex *index, const char *const *names);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgGameIndex, alg_game_index_unref)
