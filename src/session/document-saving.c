/* Writing a document to its own file, or to a new one with the identity that it needs there. */

#include <glib/gi18n.h>

#include "formats/folder.h"
#include "pack/pack-edit.h"
#include "session/document-private.h"

typedef struct {
  AlgDocument *document;
  AlgDoneFunc func;
  gpointer data;

  /* The target. */
  char *path, *folder;
  gboolean overwrites;
  AlgPack *known_pack, *open_pack;
  GStrv busy_paths;

  /* The document when its turn came. */
  AlgLevel *level;
  char *own_path, *own_folder, *own_checksum;
  gboolean has_automatic_slug;

  AlgFileState *place;
  AlgLevel *written; /* @level itself, unless it needed another identity. */
  GError *error;
} Saving;

static void
prepare (gpointer data)
{
  Saving *saving = data;
  AlgDocument *self = saving->document;

  /* A cell painted and painted back must not touch the file's bytes. */
  saving->level = alg_level_ref (alg_document_has_edits (self) ? alg_history_get (self->history)
                                                               : self->unmodified);
  saving->own_path = g_strdup (self->path);
  saving->own_folder = g_strdup (self->folder);
  saving->own_checksum = g_strdup (self->checksum);
  saving->has_automatic_slug = alg_document_has_automatic_slug (self);
  alg_history_stop_merging (self->history);
}

static gboolean
write_level (Saving *saving, AlgLevel *level)
{
  g_autoptr (GBytes) bytes = alg_level_save (level, saving->place->path, &saving->error);

  if (bytes == NULL)
    return FALSE;
  g_free (saving->place->checksum);
  saving->place->checksum = alg_checksum_of (bytes);
  g_clear_pointer (&saving->written, alg_level_unref);
  saving->written = alg_level_ref (level);
  return TRUE;
}

static void
save_in_place (Saving *saving)
{
  const AlgFileState *now = saving->place =
      alg_file_state_read (saving->own_path, saving->own_checksum);

  if (!saving->overwrites && now->exists && g_strcmp0 (now->checksum, saving->own_checksum) != 0)
    g_set_error_literal (&saving->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("The file was changed by another program"));
  else
    write_level (saving, saving->level);
}

static gboolean
is_free (const AlgPack *pack, const char *slug, const char *name)
{
  return alg_slug_parse (slug, NULL) && alg_pack_find_twin_by_slug (pack, slug, name) == NULL;
}

/* The slug in the file's name comes first, then the level's own, and then the folder's next. */
static char *
choose_slug (const Saving *saving, const AlgPack *pack, const char *name)
{
  g_autofree char *chosen = alg_pack_choose_slug (pack, name);
  g_autofree char *its_name = alg_slug_to_file_name (chosen);

  if (!g_str_equal (its_name, name) && !saving->has_automatic_slug &&
      is_free (pack, saving->level->slug, name))
    return g_strdup (saving->level->slug);
  return g_steal_pointer (&chosen);
}

static AlgLevel *
settle_identity (const Saving *saving, const AlgPack *pack, const char *name)
{
  gboolean leaves_original =
      saving->own_path != NULL && g_file_test (saving->own_path, G_FILE_TEST_EXISTS);
  g_autofree char *slug = NULL;
  AlgLevel *level;

  if (!leaves_original && !saving->has_automatic_slug)
    return alg_level_ref (saving->level);

  /* Also in another folder: through a portal, the original's folder looks like one. */
  level = alg_level_copy (saving->level);
  if (leaves_original)
    alg_level_set_fresh_id (level);
  slug = choose_slug (saving, pack, name);
  alg_level_set_slug (level, slug);
  return level;
}

/* An automatic slug stands if it was picked for this folder, and no level has passed it since. */
static char *
choose_path (const Saving *saving, const AlgPack *pack)
{
  g_autofree char *next = alg_pack_next_slug (pack);
  g_autofree char *name = NULL;
  guint64 own;
  gboolean stands = alg_slug_parse (saving->level->slug, &own);

  if (stands && saving->has_automatic_slug)
    stands = g_strcmp0 (saving->own_folder, saving->folder) == 0 &&
             own >= g_ascii_strtoull (next, NULL, 10);
  name = alg_slug_to_file_name (stands ? saving->level->slug : next);
  return g_build_filename (saving->folder, name, NULL);
}

static gboolean
is_busy (const Saving *saving, const AlgFileState *place)
{
  return saving->busy_paths != NULL &&
         g_strv_contains ((const char *const *) saving->busy_paths, place->real_path);
}

static gboolean
check_place (Saving *saving, const char *name)
{
  g_autofree char *shown = g_filename_display_name (name);

  if (is_busy (saving, saving->place))
    g_set_error (&saving->error, G_IO_ERROR, G_IO_ERROR_BUSY,
                 _ ("“%s” is open in another tab. Give this level another slug, or another name."),
                 shown);
  else if (saving->place->exists && !saving->overwrites)
    g_set_error (&saving->error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("The folder already has “%s”."),
                 shown);
  return saving->error == NULL;
}

/* Returns whether the level was written. */
static gboolean
write_into_pack (Saving *saving, const AlgPack *pack, const char *name)
{
  g_autoptr (AlgLevel) level = settle_identity (saving, pack, name);

  if (!write_level (saving, level))
    return FALSE;
  /* If index.ts cannot be written, the level is saved all the same, and a finding says so. */
  if (!saving->place->exists)
    alg_pack_list_file (pack, name, level->slug, NULL);
  return TRUE;
}

/* The open folder's file of that name, if the level seems to go to another folder. */
static AlgFileState *
read_namesake (const Saving *saving, const char *name)
{
  g_autofree char *path = NULL;

  if (saving->open_pack == NULL)
    return NULL;
  path = g_build_filename (saving->open_pack->folder, name, NULL);
  return g_str_equal (path, saving->place->path) ? NULL : alg_file_state_read (path, NULL);
}

/* A portal's save dialog grants a file as if it were alone in a folder. Only by what has just been
 * written turning up in the open folder does it show that the file is there. Then the level is
 * saved anew as one of that pack. If that fails, the first save stands. */
static void
join_open_folder (Saving *saving, const AlgFileState *namesake, const char *name)
{
  const char *checksum = saving->place->checksum;
  g_autoptr (AlgFileState) place = alg_file_state_read (namesake->path, checksum);
  g_autoptr (AlgPack) pack = NULL;

  if (g_strcmp0 (namesake->checksum, checksum) == 0 || g_strcmp0 (place->checksum, checksum) != 0 ||
      is_busy (saving, place) ||
      (pack = alg_pack_read (saving->open_pack->folder, saving->open_pack, NULL, NULL)) == NULL)
    return;

  place->exists = namesake->exists;
  alg_file_state_free (saving->place);
  saving->place = g_steal_pointer (&place);
  if (g_strcmp0 (saving->place->path, saving->own_path) == 0)
    write_level (saving, saving->level);
  else
    write_into_pack (saving, pack, name);
  g_clear_error (&saving->error);
}

static void
save_elsewhere (Saving *saving)
{
  g_autofree char *folder =
      saving->folder != NULL ? g_strdup (saving->folder) : g_path_get_dirname (saving->path);
  g_autoptr (AlgPack) pack = alg_pack_read (folder, saving->known_pack, NULL, &saving->error);
  g_autoptr (AlgFileState) namesake = NULL;
  g_autofree char *name = NULL;

  if (pack == NULL)
    return;
  if (saving->path == NULL)
    saving->path = choose_path (saving, pack);
  saving->place = alg_file_state_locate (saving->path);
  name = g_path_get_basename (saving->path);
  if (!check_place (saving, name))
    return;

  namesake = read_namesake (saving, name);
  if (write_into_pack (saving, pack, name) && namesake != NULL)
    join_open_folder (saving, namesake, name);
}

static void
work (gpointer data)
{
  Saving *saving = data;

  if (saving->folder == NULL && saving->path == NULL && saving->own_path == NULL)
    g_set_error_literal (&saving->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("The file has been moved or deleted."));
  else if (saving->own_path != NULL &&
           (saving->path == NULL || alg_file_is_same (saving->path, saving->own_path)))
    save_in_place (saving);
  else
    save_elsewhere (saving);
  g_clear_pointer (&saving->known_pack, alg_pack_unref);
  g_clear_pointer (&saving->open_pack, alg_pack_unref);
}

static void
finish (gpointer data)
{
  g_autofree Saving *saving = data;
  g_autoptr (AlgDocument) self = saving->document;

  if (saving->written != NULL) {
    if (saving->written != saving->level)
      alg_document_set_identity (self, saving->written);
    alg_document_set_place (self, saving->place);
    alg_document_set_unmodified (self, saving->written);
    alg_take_string (&self->checksum, g_strdup (saving->place->checksum));
    self->disk_state = ALG_DISK_SAME;
    alg_document_emit_changed (self);
  } else {
    alg_document_check_disk (self);
  }
  saving->func (saving->data, saving->error);

  g_free (saving->path);
  g_free (saving->folder);
  g_strfreev (saving->busy_paths);
  alg_level_unref (saving->level);
  g_free (saving->own_path);
  g_free (saving->own_folder);
  g_free (saving->own_checksum);
  g_clear_pointer (&saving->place, alg_file_state_free);
  g_clear_pointer (&saving->written, alg_level_unref);
  g_clear_error (&saving->error);
}

void
alg_document_save (AlgDocument *self, const AlgSaveTarget *target, AlgDoneFunc func, gpointer data)
{
  static const AlgDiskJob job = { prepare, work, finish };
  Saving saving = {
    g_object_ref (self),
    func,
    data,
    g_strdup (target->path),
    g_strdup (target->folder),
    target->overwrites,
    target->known_pack != NULL ? alg_pack_ref (target->known_pack) : NULL,
    target->open_pack != NULL ? alg_pack_ref (target->open_pack) : NULL,
    g_strdupv ((char **) target->busy_paths),
  };

  alg_document_end_preview (self, TRUE);
  alg_disk_queue_add (&job, g_memdup2 (&saving, sizeof saving));
}
