/* What the files of this folder share. */

#pragma once

#include "pack/pack.h"

/* The stamp of what @path leads to, "" if that is nothing. @mode, if not NULL, gets its st_mode. */
char *alg_file_query_stamp (const char *path, guint *mode);

/* Returns @known, which may be NULL, if the file is unchanged, and NULL for a folder or a pipe. */
AlgPackFile *alg_pack_file_read (const char *path, AlgPackFile *known);

/* alg_pack_read() for one who holds the folder's lock. */
AlgPack *alg_pack_scan (const char *folder, const AlgPack *earlier, GCancellable *cancellable,
                        GError **error);

/* Whether the folder has a JSON file of this name, be it a level or not. */
gboolean alg_pack_has_name (const AlgPack *pack, const char *name);

/* The higher of the slug in @file and the one in its name; 0 if it has neither, or is NULL. */
guint64 alg_pack_file_get_highest_claim (const AlgPackFile *file);
