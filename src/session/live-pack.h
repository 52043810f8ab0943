/* A folder of levels, read and searched in the background and kept current as its files change. */

#pragma once

#include "session/pack-level.h"

/* Emits "changed" after a scan, and after each level's search. */
#define ALG_TYPE_LIVE_PACK (alg_live_pack_get_type ())
G_DECLARE_FINAL_TYPE (AlgLivePack, alg_live_pack, ALG, LIVE_PACK, GObject)

AlgLivePack *alg_live_pack_new (const char *folder);

const char *alg_live_pack_get_folder (AlgLivePack *self);
/* AlgPackLevel, in slug order. */
GListModel *alg_live_pack_get_levels (AlgLivePack *self);
gboolean alg_live_pack_is_scanning (AlgLivePack *self);
/* Why the folder could not be listed, or NULL. */
const char *alg_live_pack_get_error (AlgLivePack *self);

/* Reads the files that have changed. For when a file monitor may have missed something. */
void alg_live_pack_rescan (AlgLivePack *self);
