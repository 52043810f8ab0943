/* What the files of this folder share. */

#pragma once

#include "pack/pack-edit.h"

/* The stamp of what @path leads to, "" if that is nothing. @mode, if not NULL, gets its st_mode. */
char *alg_file_query_stamp (const char *path, guint *mode);

/* Returns @known, which may be NULL, if the file is unchanged, and NULL for a folder or a pipe. */
AlgPackFile *alg_pack_file_read (const char *path, AlgPackFile *known);

/* Whether the folder has a JSON file of this name, be it a level or not. */
gboolean alg_pack_has_name (const AlgPack *pack, const char *name);

/* The higher of the slug in @file and the one in its name; 0 if it has neither, or is NULL. */
guint64 alg_pack_file_get_highest_claim (const AlgPackFile *file);

AlgPackEdit *alg_pack_edit_new (const AlgPack *pack);

/* Appends a change of @file, which is NULL for ADD, and returns it for the caller to complete. */
AlgFileChange *alg_pack_edit_add_change (AlgPackEdit *edit, AlgFileChangeKind kind,
                                         const AlgPackFile *file);

/* What a change shows as the title of @level, which may be NULL. */
const char *alg_pack_get_level_title (const AlgLevel *level);

/* Whether @edit may change which levels are listed, or their order. */
gboolean alg_pack_edit_concerns_index (const AlgPackEdit *edit);

/* The text of the index.ts of @pack, which must have one, once @edit is applied. */
GBytes *alg_pack_edit_update_index (const AlgPackEdit *edit, const AlgPack *pack);

/* The value of @slug, which may be NULL, or ALG_PACK_NO_ORDER. */
guint64 alg_slug_to_order (const char *slug);
