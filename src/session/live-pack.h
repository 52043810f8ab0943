/* A folder of levels, read and searched in the background and kept current as its files change. */

#pragma once

#include "session/pack-level.h"

/* Emits "changed" after a scan, and after each level's search. */
#define ALG_TYPE_PACK (alg_pack_get_type ())
G_DECLARE_FINAL_TYPE (AlgPack, alg_pack, ALG, PACK, GObject)

AlgPack *alg_pack_new (const char *folder);

const char *alg_pack_get_folder (AlgPack *self);
/* AlgPackLevel, in slug order. */
GListModel *alg_pack_get_levels (AlgPack *self);
gboolean alg_pack_is_scanning (AlgPack *self);
/* Why the folder could not be listed, or NULL. */
const char *alg_pack_get_error (AlgPack *self);

/* Reads the files that have changed. For when a file monitor may have missed something. */
void alg_pack_rescan (AlgPack *self);
