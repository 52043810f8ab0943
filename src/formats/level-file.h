/* Levels on disk. Errors do not name the file: the caller knows what to call it. */

#pragma once

#include "formats/level-json.h"

/* At most one byte more than ALG_MAX_FILE_BYTES. "-" is standard input. */
GBytes *alg_file_load (const char *path, GError **error);

/* Atomic and durable. Symbolic links and permissions survive, and a read-only file is refused. */
gboolean alg_file_save (const char *path, GBytes *bytes, GError **error);

/* For anything but a level: as alg_file_save(), but it never replaces a level, even a damaged one.
 */
gboolean alg_file_save_other (const char *path, GBytes *bytes, GError **error);

/* Fails if alg_file_save_other() would, because of a level. Call it before long work. */
gboolean alg_file_check_not_level (const char *path, GError **error);

/* Whether both paths exist and lead to one file. */
gboolean alg_file_is_same (const char *path, const char *other_path);

/* Unlike alg_level_read(), it also tells a foreign file past the size limit from a level. */
AlgLevel *alg_level_load (const char *path, GError **error);

/* Returns the bytes written. Refuses a level that would not open again. Over an earlier version of
 * the level, it keeps the lines of that. */
GBytes *alg_level_save (const AlgLevel *level, const char *path, GError **error);

/* Saves @edited in place of @loaded, unless the file has changed since that was read from it. */
gboolean alg_level_replace (const AlgLevel *loaded, const AlgLevel *edited, const char *path,
                            GError **error);
