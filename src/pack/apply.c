/* Applying an edit looks at the folder anew, under its lock. It turns each change into a step of a
 * transaction, and notes the way back from what the files really held. */

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "formats/file-error.h"
#include "formats/folder.h"
#include "pack/pack-private.h"
#include "pack/parallel.h"
#include "pack/transaction.h"

typedef struct {
  const AlgPackEdit *edit;
  AlgPack *pack; /* The folder as it is now. */
  AlgPackEdit *way_back;
  AlgStep *steps; /* One for each change, and perhaps one for index.ts. They own their stamps. */
  guint n_steps;
} Job;

static void
job_clear (Job *job)
{
  for (guint i = 0; i < job->n_steps; i++)
    g_free ((char *) job->steps[i].old_stamp);
  g_free (job->steps);
  g_clear_pointer (&job->way_back, alg_pack_edit_unref);
  g_clear_pointer (&job->pack, alg_pack_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

static gboolean
refuse_file (const char *name, const char *reason, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, reason);
  return alg_fail_in_file (name, error);
}

static gboolean
is_read_only (const char *path, guint mode)
{
  return (mode & 0222) == 0 || g_access (path, W_OK) != 0;
}

/* Completes @step with the stamp and the mode of its old file, and returns the contents. */
static GBytes *
load_old_file (const Job *job, AlgStep *step, GError **error)
{
  g_autofree char *path = g_build_filename (job->pack->folder, step->old_name, NULL);
  g_autoptr (GBytes) bytes = NULL;

  step->old_stamp = alg_file_query_stamp (path, &step->mode);
  if (step->new_name != NULL && g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    refuse_file (step->old_name, _ ("It is a symbolic link, so it will not be changed"), error);
  else if (step->new_name != NULL && is_read_only (path, step->mode))
    refuse_file (step->old_name, _ ("The file is read-only"), error);
  else if ((bytes = alg_file_load (path, error)) == NULL)
    alg_fail_in_file (step->old_name, error);
  else if (g_bytes_get_size (bytes) > ALG_MAX_FILE_BYTES)
    refuse_file (step->old_name, _ ("It is too large"), error);
  else
    return g_steal_pointer (&bytes);
  return NULL;
}

static gboolean
is_expected (GBytes *expected, GBytes *bytes)
{
  return expected != NULL && g_bytes_equal (expected, bytes);
}

/* Edits may have changed the id or the title. If both differ, another level has taken the name. */
static gboolean
is_same_level (const AlgFileChange *change, const AlgLevel *level)
{
  return g_strcmp0 (change->id, level->id) == 0 ||
         g_str_equal (change->title, alg_pack_get_level_title (level));
}

static gboolean
still_applies (const AlgFileChange *change, GBytes *bytes, const AlgLevel *level)
{
  if (is_expected (change->expected, bytes))
    return TRUE;
  if (change->kind == ALG_FILE_CHANGE_REMOVE)
    return level == NULL || is_same_level (change, level);
  return change->kind == ALG_FILE_CHANGE_MOVE && level != NULL && is_same_level (change, level) &&
         g_strcmp0 (level->slug, change->old_slug) == 0;
}

static GBytes *
write_with_slug (const AlgLevel *level, const char *slug)
{
  g_autoptr (AlgLevel) copy = alg_level_copy (level);

  alg_level_set_slug (copy, slug);
  return alg_level_write (g_strcmp0 (level->slug, slug) == 0 ? level : copy);
}

static void
describe_level (AlgFileChange *back, const AlgLevel *level)
{
  back->id = level != NULL ? g_strdup (level->id) : NULL;
  back->title = g_strdup (alg_pack_get_level_title (level));
}

/* Checks the file that @change starts from. @level gets what it holds, or NULL if unreadable. */
static gboolean
prepare_old_file (const Job *job, const AlgFileChange *change, AlgStep *step, AlgFileChange *back,
                  AlgLevel **level, GError **error)
{
  const AlgPackFile *file = alg_pack_find (job->pack, change->old_name);

  if (file == NULL)
    return refuse_file (change->old_name, _ ("It is not a level of the folder"), error);
  if ((back->bytes_before = load_old_file (job, step, error)) == NULL)
    return FALSE;

  *level = file->level != NULL && g_bytes_equal (file->level->source, back->bytes_before)
               ? alg_level_ref (file->level)
               : alg_level_read (back->bytes_before, NULL);
  if (!still_applies (change, back->bytes_before, *level))
    return alg_fail_as_changed (change->old_name, error);

  back->new_name = g_strdup (change->old_name);
  back->new_slug = *level != NULL ? g_strdup ((*level)->slug) : NULL;
  back->contents = g_bytes_ref (back->bytes_before);
  back->mode = step->mode;
  back->stays_unlisted = alg_pack_is_unlisted (job->pack, change->old_name);
  return TRUE;
}

static gboolean
prepare_new_file (const AlgFileChange *change, const AlgLevel *old_level, AlgFileChange *back,
                  GError **error)
{
  g_autoptr (AlgLevel) reopened = NULL;

  back->bytes_after = old_level == NULL || is_expected (change->expected, back->bytes_before)
                          ? g_bytes_ref (change->contents)
                          : write_with_slug (old_level, change->new_slug);
  back->expected = g_bytes_ref (back->bytes_after);
  back->old_name = g_strdup (change->new_name);
  back->old_slug = g_strdup (change->new_slug);

  /* A file comes back as it was, readable or not. A new one must open again. */
  reopened = alg_level_read (back->bytes_after, change->bytes_before != NULL ? NULL : error);
  describe_level (back, reopened);
  return reopened != NULL || change->bytes_before != NULL ||
         alg_fail_in_file (change->new_name, error);
}

static gboolean
prepare_change (guint i, gpointer data, GError **error)
{
  const Job *job = data;
  const AlgFileChange *change = &g_array_index (job->edit->changes, AlgFileChange, i);
  AlgFileChange *back = &g_array_index (job->way_back->changes, AlgFileChange, i);
  AlgStep *step = &job->steps[i];
  g_autoptr (AlgLevel) level = NULL;

  *step =
      (AlgStep){ .old_name = change->old_name, .new_name = change->new_name, .mode = change->mode };
  if (change->old_name != NULL && !prepare_old_file (job, change, step, back, &level, error))
    return FALSE;
  if (change->new_name == NULL)
    describe_level (back, level);
  else if (!prepare_new_file (change, level, back, error))
    return FALSE;
  step->bytes = change->new_name != NULL ? back->bytes_after : back->bytes_before;
  return TRUE;
}

/* No file may have come to hold a name, a slug or an id that the edit gives out. Twins that were
 * there when it was planned are not its doing, and undoing may bring them back. */
static gboolean
check_newcomers (const Job *job, GError **error)
{
  const AlgFileChange *changes = (AlgFileChange *) job->edit->changes->data;
  guint n = job->edit->changes->len;
  g_autoptr (GHashTable) freed = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) orders = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autofree guint64 *new_orders = g_new (guint64, n);

  for (guint i = 0; i < n; i++) {
    if (changes[i].old_name != NULL)
      g_hash_table_add (freed, changes[i].old_name);
    else if (changes[i].id != NULL)
      g_hash_table_add (ids, changes[i].id);
    if (alg_slug_parse (changes[i].new_slug, &new_orders[i]))
      g_hash_table_add (orders, &new_orders[i]);
  }

  for (guint i = 0; i < n; i++) {
    const char *name = changes[i].new_name;
    g_autofree char *path = g_build_filename (job->pack->folder, name, NULL);
    GStatBuf info;

    if (name != NULL && !g_hash_table_contains (freed, name) && g_lstat (path, &info) == 0)
      return alg_fail_as_in_the_way (name, error);
  }

  for (guint i = 0; i < job->pack->files->len; i++) {
    const AlgPackFile *file = job->pack->files->pdata[i];
    const AlgPackFile *then = alg_pack_find (job->edit->pack, file->name);
    gboolean has_new_slug = then == NULL || then->order != file->order;
    gboolean has_new_id = file->id != NULL && (then == NULL || g_strcmp0 (then->id, file->id) != 0);

    if (!g_hash_table_contains (freed, file->name) &&
        ((has_new_slug && g_hash_table_contains (orders, &file->order)) ||
         (has_new_id && g_hash_table_contains (ids, file->id))))
      return alg_fail_as_in_the_way (file->name, error);
  }
  return TRUE;
}

static gboolean
prepare_index (Job *job, GError **error)
{
  const AlgPackEdit *edit = job->edit;
  AlgGameIndex *index = job->pack->game_index;
  GBytes *source = index != NULL ? alg_game_index_get_source (index) : NULL;
  gboolean is_way_back = index != NULL && is_expected (edit->expected_index, source);
  g_autoptr (GBytes) contents = NULL, now = NULL;
  AlgStep *step;

  /* Only a file that the plan knew to be of another shape has been announced as left alone. */
  if (index == NULL && job->pack->game_index_error != NULL &&
      (edit->relists || edit->pack->game_index != NULL))
    return refuse_file (ALG_GAME_INDEX_NAME, job->pack->game_index_error->message, error);
  if (!is_way_back && edit->changes->len == 0 && edit->index_contents != NULL)
    return alg_fail_as_changed (ALG_GAME_INDEX_NAME, error);
  if (index == NULL)
    return TRUE;

  contents = is_way_back ? g_bytes_ref (edit->index_contents)
                         : alg_pack_edit_update_index (edit, job->pack);
  if (g_bytes_equal (contents, source))
    return TRUE;

  job->way_back->index_contents = g_bytes_ref (source);
  job->way_back->expected_index = g_bytes_ref (contents);
  step = &job->steps[job->n_steps++];
  *step = (AlgStep){ .old_name = ALG_GAME_INDEX_NAME,
                     .new_name = ALG_GAME_INDEX_NAME,
                     .bytes = job->way_back->expected_index };
  now = load_old_file (job, step, error);
  return now != NULL &&
         (g_bytes_equal (now, source) || alg_fail_as_changed (ALG_GAME_INDEX_NAME, error));
}

static gboolean
prepare (Job *job, GError **error)
{
  static const AlgFileChangeKind opposites[] = {
    [ALG_FILE_CHANGE_ADD] = ALG_FILE_CHANGE_REMOVE,
    [ALG_FILE_CHANGE_MOVE] = ALG_FILE_CHANGE_MOVE,
    [ALG_FILE_CHANGE_REWRITE] = ALG_FILE_CHANGE_REWRITE,
    [ALG_FILE_CHANGE_REMOVE] = ALG_FILE_CHANGE_ADD,
  };
  const AlgPackEdit *edit = job->edit;

  if ((job->pack = alg_pack_scan (edit->folder, edit->pack, NULL, error)) == NULL)
    return FALSE;

  job->n_steps = edit->changes->len;
  job->steps = g_new0 (AlgStep, job->n_steps + 1);
  job->way_back = alg_pack_edit_new (job->pack);
  for (guint i = 0; i < job->n_steps; i++)
    alg_pack_edit_add_change (
        job->way_back, opposites[g_array_index (edit->changes, AlgFileChange, i).kind], NULL);

  return alg_parallel_for (job->n_steps, g_get_num_processors (), prepare_change, job, error) &&
         check_newcomers (job, error) &&
         (!alg_pack_edit_concerns_index (edit) || prepare_index (job, error));
}

static gboolean
check_folder (const char *folder, GError **error)
{
  GStatBuf info;

  if (g_stat (folder, &info) != 0)
    return alg_fail_with_errno (NULL, error);
  if (!is_read_only (folder, info.st_mode))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY, _ ("The folder is read-only"));
  return FALSE;
}

gboolean
alg_pack_edit_rehearse (const AlgPackEdit *edit, GError **error)
{
  g_auto (Job) job = { edit };

  return check_folder (edit->folder, error) && prepare (&job, error);
}

AlgPackEdit *
alg_pack_edit_apply (const AlgPackEdit *edit, GError **error)
{
  g_autoptr (AlgTransaction) transaction =
      check_folder (edit->folder, error) ? alg_transaction_begin (edit->folder, error) : NULL;
  g_auto (Job) job = { edit };

  if (transaction == NULL || !prepare (&job, error) ||
      !alg_transaction_commit (transaction, job.steps, job.n_steps, error))
    return NULL;
  return g_steal_pointer (&job.way_back);
}

gboolean
alg_pack_list_file (const AlgPack *pack, const char *name, const char *slug, GError **error)
{
  g_autoptr (AlgPackEdit) edit = NULL, way_back = NULL;

  if (pack->game_index == NULL || !alg_folder_may_hold_level (name))
    return TRUE;
  edit = alg_pack_edit_new (pack);
  edit->name_to_list = g_strdup (name);
  edit->order_to_list = alg_slug_to_order (slug);
  way_back = alg_pack_edit_apply (edit, error);
  return way_back != NULL;
}
