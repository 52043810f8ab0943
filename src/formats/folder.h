/* A folder of levels: a pack. */

#pragma once

#include "formats/level-file.h"

#define ALG_LARGEST_SLUG G_GUINT64_CONSTANT (9999999999999999)

/* While a folder has this file, some of its levels may be under hidden names. */
#define ALG_FOLDER_JOURNAL_NAME ".algorithy-edit-journal"

/* Fails in the middle of an edit. So does listing the folder, which would miss levels. */
gboolean alg_folder_check_settled (const char *folder, GError **error);

/* The paths of the JSON files directly in @folder, by name, with numbers in order of value. */
GPtrArray *alg_folder_list (const char *folder, GError **error);

/* All names in @folder that may hold a level, in no order, without a look at the files. */
GPtrArray *alg_folder_list_names (const char *folder, GError **error);

int alg_folder_compare_names (const char *a, const char *b);

/* Whether a file of this name would be listed. */
gboolean alg_folder_may_hold_level (const char *name);

/* Whether @error, from loading @path, means that it is some other JSON file, to be passed over. */
gboolean alg_folder_passes_over (const char *path, const GError *error);

/* "Level<slug>.json" */
char *alg_slug_to_file_name (const char *slug);

/* The digits of a name such as Level12.json, or NULL. */
char *alg_slug_from_file_name (const char *path);

/* Whether @slug, which may be NULL, is one that the game accepts. @value may be NULL. */
gboolean alg_slug_parse (const char *slug, guint64 *value);
