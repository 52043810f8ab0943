/* A pack edit changes several files of a folder as one step. It is immutable and reference-counted.
 * Planning one is pure and touches no file; it needs a pack from alg_pack_read(). */

#pragma once

#include "pack/pack.h"

typedef enum {
  ALG_FILE_CHANGE_ADD,
  ALG_FILE_CHANGE_MOVE, /* Another slug, another name, or both. */
  ALG_FILE_CHANGE_REWRITE,
  ALG_FILE_CHANGE_REMOVE,
} AlgFileChangeKind;

typedef struct {
  AlgFileChangeKind kind;
  char *old_name, *new_name; /* NULL for ADD and for REMOVE. */
  char *old_slug, *new_slug; /* Likewise, and where the level has none. */
  char *title;               /* For messages. Never NULL. */

  /* Set only in an edit that alg_pack_edit_apply() returned. Its change number i is the way back
   * for change number i of the applied edit, so its names and slugs are swapped. These are not:
   * @bytes_before is what the file held just before that apply, under this change's @new_name, and
   * @bytes_after is what it held just after, under this change's @old_name. Each is NULL where that
   * name is. */
  GBytes *bytes_before, *bytes_after;

  /* Private. */
  char *id;
  GBytes *expected, *contents; /* A file that holds the first gets the second. */
  guint mode;                  /* For ADD; 0 is the default. */
  gboolean stays_unlisted;     /* For ADD. */
} AlgFileChange;

typedef struct {
  char *folder;
  GArray *changes; /* AlgFileChange; empty if there is nothing to do, or only index.ts changes. */

  /* Private. */
  AlgPack *pack;
  gboolean relists;
  char *name_to_list;
  guint64 order_to_list;
  GBytes *expected_index, *index_contents;
} AlgPackEdit;

AlgPackEdit *alg_pack_edit_ref (AlgPackEdit *edit);
void alg_pack_edit_unref (AlgPackEdit *edit);

/* Either a file of the pack by @name, which is moved, or a @level from elsewhere, which is added,
 * with a fresh id if the pack has its id. For a @level, a NULL @name means Level<slug>.json. */
typedef struct {
  const char *name;
  AlgLevel *level;
} AlgPlacement;

/* At consecutive slugs from @slug; NULL means after the last of the other levels. The changes of
 * the placed levels come first, in order; one that is in its place already has none. */
AlgPackEdit *alg_pack_plan_place (const AlgPack *pack, const AlgPlacement *placements, guint n,
                                  const char *slug, GError **error);

/* The slug for alg_pack_plan_place() that puts @placements just before, or just after, the file
 * @neighbour while changing the fewest other slugs; a move makes the pack no longer. It is NULL,
 * for "after the last", if @neighbour has no slug. */
char *alg_pack_find_slug_beside (const AlgPack *pack, const AlgPlacement *placements, guint n,
                                 const char *neighbour, gboolean after);

/* To the trash. No other slug changes. */
AlgPackEdit *alg_pack_plan_remove (const AlgPack *pack, const char *const *names);

/* Each placement's @level replaces the level in its file @name. Refused on apply if that file has
 * changed since @pack was read. */
AlgPackEdit *alg_pack_plan_rewrite (const AlgPack *pack, const AlgPlacement *placements, guint n);

/* Only brings index.ts up to date with the folder. */
AlgPackEdit *alg_pack_plan_relist (const AlgPack *pack);
gboolean alg_pack_file_can_be_listed (const AlgPackFile *file);

/* Of levels that exist already. */
gboolean alg_pack_edit_changes_slugs (const AlgPackEdit *edit);

/* One translated line. */
char *alg_file_change_describe (const AlgFileChange *change);

/* Translated sentences to show with it: players' saved progress, the game's own test and
 * validation, and an index.ts that is left alone. */
GStrv alg_pack_edit_list_reminders (const AlgPackEdit *edit);

/* The rest block, and are for a worker. */

/* All or nothing. Returns the edit that undoes it, whose own result redoes it. A move takes along
 * what has been saved to its file since the plan, and no file is ever overwritten. */
AlgPackEdit *alg_pack_edit_apply (const AlgPackEdit *edit, GError **error);

/* Fails as applying would, as far as can be told without writing. */
gboolean alg_pack_edit_rehearse (const AlgPackEdit *edit, GError **error);

/* After one level was saved as @name outside any edit: lists it in index.ts, in slug order, if
 * there is one. */
gboolean alg_pack_list_file (const AlgPack *pack, const char *name, const char *slug,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgPackEdit, alg_pack_edit_unref)
