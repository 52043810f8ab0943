/* A folder of levels, read in the background and kept current as its files change. It is a list of
 * AlgPackLevel, in slug order. */

#pragma once

#include "session/pack-level.h"

/* Signals: "pack-changed" when its pack is another, or has gone out of date; "changed" for that and
 * after each level's search. */
#define ALG_TYPE_LIVE_PACK (alg_live_pack_get_type ())
G_DECLARE_FINAL_TYPE (AlgLivePack, alg_live_pack, ALG, LIVE_PACK, GObject)

AlgLivePack *alg_live_pack_new (const char *folder, AlgScheduler *scheduler);

const char *alg_live_pack_get_folder (AlgLivePack *self);

/* The folder as it was last read, or NULL. */
AlgPack *alg_live_pack_get_pack (AlgLivePack *self);

/* Of its index.ts, or NULL if nothing is wrong with that. */
const AlgAssessment *alg_live_pack_get_index_assessment (AlgLivePack *self);

/* Whether it has not been read yet, or not since the studio changed it. */
gboolean alg_live_pack_is_outdated (AlgLivePack *self);

/* Why the folder could not be listed, or NULL. */
const char *alg_live_pack_get_error (AlgLivePack *self);

/* Borrowed. */
AlgPackLevel *alg_live_pack_get_level (AlgLivePack *self, guint position);

/* Whether its levels are searched in the background. */
void alg_live_pack_set_searches (AlgLivePack *self, gboolean searches);

/* Reads the files that have changed. For when a file monitor may have missed something. */
void alg_live_pack_rescan (AlgLivePack *self);

/* Around a change that the studio makes, so that no half of it is ever listed. */
void alg_live_pack_begin_change (AlgLivePack *self);
void alg_live_pack_end_change (AlgLivePack *self);
