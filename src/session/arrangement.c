/* From what the designer asked for to an edit of the pack. */

#include <glib/gi18n.h>

#include "formats/level-file.h"
#include "session/arrangement-private.h"

/* It has one of a file, a level and a path. */
typedef struct {
  AlgPackFile *file;
  AlgMend *mend;
  AlgLevel *level;
  char *path;
} Subject;

static void
clear_subject (gpointer data)
{
  Subject *subject = data;

  g_clear_pointer (&subject->file, alg_pack_file_unref);
  g_clear_pointer (&subject->mend, alg_mend_free);
  g_clear_pointer (&subject->level, alg_level_unref);
  g_free (subject->path);
}

AlgArrangement *
alg_arrangement_new (AlgArrangementKind kind, const char *folder, const char *label)
{
  AlgArrangement *arrangement = g_new (AlgArrangement, 1);

  *arrangement = (AlgArrangement){ kind, g_strdup (folder), g_strdup (label),
                                   g_array_new (FALSE, FALSE, sizeof (Subject)) };
  g_array_set_clear_func (arrangement->subjects, clear_subject);
  return arrangement;
}

void
alg_arrangement_free (AlgArrangement *arrangement)
{
  g_free (arrangement->folder);
  g_free (arrangement->label);
  g_array_unref (arrangement->subjects);
  g_clear_pointer (&arrangement->neighbour, alg_pack_file_unref);
  g_free (arrangement->slug);
  g_free (arrangement);
}

void
alg_arrangement_add_file (AlgArrangement *arrangement, AlgPackFile *file, AlgMend *mend)
{
  g_array_append_vals (arrangement->subjects, &(Subject){ alg_pack_file_ref (file), mend }, 1);
}

void
alg_arrangement_add_level (AlgArrangement *arrangement, const AlgLevel *level)
{
  Subject subject = { .level = alg_level_copy (level) };

  alg_level_set_fresh_id (subject.level);
  g_array_append_val (arrangement->subjects, subject);
}

void
alg_arrangement_add_path (AlgArrangement *arrangement, const char *path)
{
  g_array_append_vals (arrangement->subjects, &(Subject){ .path = g_strdup (path) }, 1);
}

void
alg_arrangement_set_neighbour (AlgArrangement *arrangement, AlgPackFile *neighbour, gboolean after)
{
  arrangement->neighbour = alg_pack_file_ref (neighbour);
  arrangement->after = after;
}

void
alg_arrangement_set_slug (AlgArrangement *arrangement, const char *slug)
{
  arrangement->slug = g_strdup (slug);
}

/* The file that @listed has become, which an earlier step may have renamed. */
static AlgPackFile *
find_again (const AlgPack *pack, const AlgPackFile *listed, GError **error)
{
  AlgPackFile *file = alg_pack_find (pack, listed->name);
  g_autofree char *name = NULL;

  if (file == NULL || g_strcmp0 (file->id, listed->id) != 0)
    file = listed->id != NULL ? alg_pack_find_twin_by_id (pack, listed->id, NULL) : NULL;
  if (file == NULL) {
    name = g_filename_display_name (listed->name);
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("“%s” is no longer in the folder"),
                 name);
  }
  return file;
}

/* Numbers were measured on one puzzle, and are wrong for any other. */
static gboolean
rewrite (Subject *subject, const AlgPackFile *file, GError **error)
{
  g_autofree char *name = g_filename_display_name (file->name);

  if (file->level == NULL || (alg_mend_find (subject->mend, ALG_EDIT_STORE_NUMBERS) != NULL &&
                              !alg_level_same_puzzle (file->level, subject->file->level))) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, "%s: %s", name,
                 _ ("The file was changed by another program"));
    return FALSE;
  }
  subject->level = alg_mend_apply (subject->mend, file->level);
  return TRUE;
}

static gboolean
import (Subject *subject, const AlgPack *pack, AlgPlacement *placement, GError **error)
{
  g_autofree char *name = g_path_get_basename (subject->path);
  g_autofree char *shown = g_filename_display_name (name);
  const AlgPackFile *own = alg_pack_find (pack, name);

  if (own != NULL && alg_file_is_same (own->path, subject->path))
    placement->name = own->name;
  else if ((placement->level = subject->level = alg_level_load (subject->path, error)) == NULL)
    g_prefix_error (error, "%s: ", shown);
  return placement->name != NULL || placement->level != NULL;
}

static gboolean
resolve (Subject *subject, const AlgPack *pack, AlgPlacement *placement, GError **error)
{
  const AlgPackFile *file = NULL;

  if (subject->path != NULL)
    return import (subject, pack, placement, error);
  if (subject->file != NULL && (file = find_again (pack, subject->file, error)) == NULL)
    return FALSE;
  if (file != NULL && subject->mend != NULL && !rewrite (subject, file, error))
    return FALSE;
  *placement = (AlgPlacement){ file != NULL ? file->name : NULL, subject->level };
  return TRUE;
}

static AlgPackEdit *
plan_placing (const AlgArrangement *arrangement, const AlgPack *pack,
              const AlgPlacement *placements, GError **error)
{
  guint count = arrangement->subjects->len;
  g_autofree char *slug = g_strdup (arrangement->slug);

  if (arrangement->neighbour != NULL) {
    const AlgPackFile *neighbour = find_again (pack, arrangement->neighbour, error);

    if (neighbour == NULL)
      return NULL;
    g_free (slug);
    slug = alg_pack_find_slug_beside (pack, placements, count, neighbour->name, arrangement->after);
  }
  return alg_pack_plan_place (pack, placements, count, slug, error);
}

AlgPackEdit *
alg_arrangement_plan (AlgArrangement *arrangement, const AlgPack *pack, GError **error)
{
  guint count = arrangement->subjects->len;
  g_autoptr (GArray) resolved = g_array_new (FALSE, TRUE, sizeof (AlgPlacement));
  AlgPlacement *placements = (AlgPlacement *) g_array_set_size (resolved, count)->data;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < count; i++) {
    if (!resolve (&g_array_index (arrangement->subjects, Subject, i), pack, &placements[i], error))
      return NULL;
    g_ptr_array_add (names, (char *) placements[i].name);
  }
  g_ptr_array_add (names, NULL);

  switch (arrangement->kind) {
  case ALG_ARRANGE_PLACE:
    return plan_placing (arrangement, pack, placements, error);
  case ALG_ARRANGE_REMOVE:
    return alg_pack_plan_remove (pack, (const char *const *) names->pdata);
  case ALG_ARRANGE_REWRITE:
    return alg_pack_plan_rewrite (pack, placements, count);
  case ALG_ARRANGE_RELIST:
  default:
    return alg_pack_plan_relist (pack);
  }
}
