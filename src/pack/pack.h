/* A pack is a folder of levels as it was at one moment: an immutable, reference-counted value that
 * any thread may read. Reading it again makes a new one, which shares the unchanged files. */

#pragma once

#include <gio/gio.h>

#include "core/level.h"
#include "formats/game-index.h"

#define ALG_PACK_NO_ORDER G_MAXUINT64
#define ALG_EARLIER_LEVELS 30

/* One level file. Immutable and reference-counted. */
typedef struct {
  char *path;
  const char *name; /* The last part of @path. */
  char *stamp;      /* Differs once the file has changed. NULL if it was not read from a folder. */

  GError *error;   /* Why it is unreadable, or NULL. */
  AlgLevel *level; /* NULL if unreadable, or if only the summary below was kept. */

  char *id, *slug;      /* Either may be NULL. */
  guint64 order;        /* The slug's value, or ALG_PACK_NO_ORDER. */
  GStrv locales;        /* Of its titles, in file order. Never NULL. */
  AlgProgram *solution; /* NULL if unreadable. */
  guint features;

  guint64 order_in_name; /* The 12 of Level12.json, or ALG_PACK_NO_ORDER. */
} AlgPackFile;

/* From either @level or @error. It keeps only the summary. */
AlgPackFile *alg_pack_file_new_summary (const char *path, const AlgLevel *level,
                                        const GError *error);
AlgPackFile *alg_pack_file_ref (AlgPackFile *file);
void alg_pack_file_unref (AlgPackFile *file);

typedef struct AlgPackTables AlgPackTables;

typedef struct {
  char *folder;
  GPtrArray *files;  /* AlgPackFile, by slug and then by name. Other JSON files are left out. */
  gboolean is_whole; /* @files has every level of the folder. */

  GStrv locales;       /* All that the titles have, the most common first. */
  GStrv usual_locales; /* Those that more than half of the levels have. Empty unless @is_whole. */

  AlgGameIndex *game_index; /* The folder's index.ts; NULL if it has none of the game's shape. */
  GError *game_index_error; /* Why one that is there is left alone, or NULL. */

  AlgPackTables *tables; /* Private. */
} AlgPack;

/* Reads the files that differ from those of @earlier, which may be NULL, on all cores. It first
 * waits for an edit that is under way, and recovers one that was interrupted. */
AlgPack *alg_pack_read (const char *folder, const AlgPack *earlier, GCancellable *cancellable,
                        GError **error);
/* The same without waiting or writing: it fails if an edit is unfinished. */
AlgPack *alg_pack_scan (const char *folder, const AlgPack *earlier, GCancellable *cancellable,
                        GError **error);
/* A pack of @files (AlgPackFile), which the caller has read and keeps. It reads index.ts, and lists
 * the folder to see if it is whole. */
AlgPack *alg_pack_new_from_files (const char *folder, GPtrArray *files);
AlgPack *alg_pack_ref (AlgPack *pack);
void alg_pack_unref (AlgPack *pack);

/* Takes back an edit that was killed before it was complete. Cheap when there is none. */
gboolean alg_pack_recover (const char *folder, GError **error);

/* None of the following touches the disk, and none takes time by the number of levels, but to
 * bisect them. */

/* By file name, or NULL. */
AlgPackFile *alg_pack_find (const AlgPack *pack, const char *name);

/* The first file other than @own_name (which may be NULL) with this id or slug, or NULL. One with
 * the same spelling comes before one that differs only in case or in leading zeros. */
AlgPackFile *alg_pack_find_twin_by_id (const AlgPack *pack, const char *id, const char *own_name);
AlgPackFile *alg_pack_find_twin_by_slug (const AlgPack *pack, const char *slug,
                                         const char *own_name);

/* The nearest ALG_EARLIER_LEVELS readable files with a lower slug than @slug, other than @own_name:
 * borrowed, and the nearest first. And the features of all those with a lower slug. Either name may
 * be NULL. */
GPtrArray *alg_pack_list_earlier (const AlgPack *pack, const char *slug, const char *own_name);
guint alg_pack_list_earlier_features (const AlgPack *pack, const char *slug, const char *own_name);

/* One more than the highest slug, in a level or in a file's name. */
char *alg_pack_next_slug (const AlgPack *pack);
/* For a new level saved as @name, replacing any file of that name: the slug in the name if that is
 * free, else the next. */
char *alg_pack_choose_slug (const AlgPack *pack, const char *name);

/* Names that index.ts lists but the folder lacks; NULL-terminated, perhaps empty. */
const char *const *alg_pack_get_missing_names (const AlgPack *pack);
/* Whether the folder has an index.ts of the game's shape, and @name is not in it. */
gboolean alg_pack_is_unlisted (const AlgPack *pack, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgPackFile, alg_pack_file_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgPack, alg_pack_unref)
