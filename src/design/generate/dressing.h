/* The looks and the title of a generated level. */

#pragma once

#include "design/generate/site.h"
#include "pack/pack.h"

/* A terrain that suits @level's ice, and for some terrains lava in the place of its hole. The same
 * @choice gives the same. @level is not shared yet, here and below. */
void alg_level_choose_looks (AlgLevel *level, gboolean has_ice, guint choice);

/* A title for @landscape, in each language that the studio has words for. It is none of the set
 * @taken, and is added to that. */
void alg_level_choose_title (AlgLevel *level, AlgLandscape landscape, guint choice,
                             GHashTable *taken);
/* Adds the titles of @level to such a set, which owns its strings. */
void alg_level_add_titles_to (const AlgLevel *level, GHashTable *taken);

/* A copy of a generated @level with a fresh id, and titles in the languages of @pack, which may be
 * NULL. */
AlgLevel *alg_level_adapt_to_pack (const AlgLevel *level, const AlgPack *pack);
