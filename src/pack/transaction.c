/* A commit has five stages, with the folder flushed between them:
 *
 *   1. Write each new file as the hidden "new-N", and a copy of each for the trash as "old-N".
 *   2. Write the journal, which has a line for each step N.
 *   3. Rename each old file to "old-N", or move it to the trash.
 *   4. Rename each "new-N" to its name.
 *   5. Delete the journal. That is the moment at which the edit has happened.
 *
 * Without a journal, hidden files are litter. With one, the edit is taken back by undoing stages 4
 * and 3, which needs no disk space. The hidden files that exist tell how far it got, so taking back
 * may itself be interrupted any number of times. */

#include "pack/transaction.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "formats/file-error.h"
#include "formats/folder.h"
#include "pack/folder-lock.h"
#include "pack/pack-private.h"
#include "pack/parallel.h"

#define HIDDEN_PREFIX ALG_FOLDER_LOCK_NAME "-"

/* A file system serves the flushes that wait at the same time with one. */
#define WRITING_THREADS 64

/* A line of the journal has these, escaped as in a URI. One that does not apply is empty. */
enum {
  FIELD_OLD_NAME,
  FIELD_NEW_NAME,
  FIELD_CHECKSUM,
  N_FIELDS
};

struct AlgTransaction {
  char *folder, *journal;
  AlgFolderLock *lock;
  const AlgStep *steps;
};

gboolean
alg_fail_as_changed (const char *name, GError **error)
{
  g_autofree char *shown = g_filename_display_name (name);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, _ ("“%s” has changed in the meantime"),
               shown);
  return FALSE;
}

gboolean
alg_fail_as_in_the_way (const char *name, GError **error)
{
  g_autofree char *shown = g_filename_display_name (name);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("“%s” is in the way"), shown);
  return FALSE;
}

static char *
build_path (const AlgTransaction *self, const char *name)
{
  return g_build_filename (self->folder, name, NULL);
}

static char *
build_hidden_path (const AlgTransaction *self, const char *age, guint step)
{
  return g_strdup_printf ("%s/" HIDDEN_PREFIX "%s-%u", self->folder, age, step);
}

/* Only a clear "no" counts as one: what follows from it may replace or delete a file. */
static gboolean
query_exists (const char *path, gboolean *exists, GError **error)
{
  GStatBuf info;

  *exists = g_lstat (path, &info) == 0;
  return *exists || errno == ENOENT || alg_fail_with_errno (path, error);
}

static gboolean
write_file (const char *path, GBytes *bytes, guint mode, GError **error)
{
  int permissions = mode != 0 ? (int) mode & 07777 : 0666;

  if (!g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                 (gssize) g_bytes_get_size (bytes), G_FILE_SET_CONTENTS_DURABLE,
                                 permissions, error))
    return FALSE;
  /* The umask may have narrowed the mode. Some file systems have none to set. */
  if (mode != 0)
    (void) g_chmod (path, permissions);
  return TRUE;
}

/* "" for what cannot be read. */
static char *
compute_checksum (const char *path)
{
  g_autoptr (GBytes) bytes =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? alg_file_load (path, NULL) : NULL;

  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : g_strdup ("");
}

/* Taking back */

static gboolean
is_name_in_folder (const char *name)
{
  return name[0] == '\0' ||
         (strchr (name, G_DIR_SEPARATOR) == NULL &&
          (alg_folder_may_hold_level (name) || g_str_equal (name, ALG_GAME_INDEX_NAME)));
}

static GStrv
parse_journal_line (const char *line)
{
  g_auto (GStrv) fields = g_strsplit (line, " ", -1);

  if (g_strv_length (fields) != N_FIELDS)
    return NULL;
  for (int i = FIELD_OLD_NAME; i <= FIELD_NEW_NAME; i++) {
    g_autofree char *name = g_uri_unescape_string (fields[i], NULL);

    if (name == NULL || !is_name_in_folder (name))
      return NULL;
    g_free (fields[i]);
    fields[i] = g_steal_pointer (&name);
  }
  return g_steal_pointer (&fields);
}

static GPtrArray *
read_journal (const AlgTransaction *self, GError **error)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (self->journal, &text, NULL, error))
    return NULL;
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    GStrv fields = parse_journal_line (*line);

    if (fields == NULL) {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("“%s” is damaged"),
                   ALG_FOLDER_JOURNAL_NAME);
      return NULL;
    }
    g_ptr_array_add (steps, fields);
  }
  return g_steal_pointer (&steps);
}

static gboolean
withdraw_new_file (const AlgTransaction *self, guint step, char **fields, GError **error)
{
  g_autofree char *hidden = build_hidden_path (self, "new", step);
  g_autofree char *path = build_path (self, fields[FIELD_NEW_NAME]);
  g_autofree char *checksum = NULL;
  gboolean is_hidden;

  if (fields[FIELD_NEW_NAME][0] == '\0')
    return TRUE;
  if (!query_exists (hidden, &is_hidden, error))
    return FALSE;
  if (is_hidden)
    return TRUE;

  /* What somebody has saved there since is theirs. An empty file marks the step as dealt with. */
  checksum = compute_checksum (path);
  if (!g_str_equal (checksum, fields[FIELD_CHECKSUM]))
    return g_file_set_contents_full (hidden, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, error);
  return rename (path, hidden) == 0 || alg_fail_with_errno (fields[FIELD_NEW_NAME], error);
}

static gboolean
have_same_contents (const char *path, const char *other_path)
{
  g_autofree char *one = compute_checksum (path), *other = compute_checksum (other_path);

  return one[0] != '\0' && g_str_equal (one, other);
}

static gboolean
restore_old_file (const AlgTransaction *self, guint step, char **fields, GError **error)
{
  const char *name = fields[FIELD_OLD_NAME];
  g_autofree char *hidden = build_hidden_path (self, "old", step);
  g_autofree char *path = build_path (self, name);
  gboolean is_copy = fields[FIELD_NEW_NAME][0] == '\0', is_hidden, is_taken;

  if (!query_exists (hidden, &is_hidden, error) || !query_exists (path, &is_taken, error))
    return FALSE;
  if (!is_hidden || (is_taken && (is_copy || have_same_contents (hidden, path))))
    return TRUE;

  for (guint n = 1; is_taken; n++) {
    g_free (path);
    path = g_strdup_printf ("%s/recovered-%u-%s", self->folder, n, name);
    if (!query_exists (path, &is_taken, error))
      return FALSE;
  }
  return rename (hidden, path) == 0 || alg_fail_with_errno (name, error);
}

static gboolean
delete_journal (AlgTransaction *self, GError **error)
{
  return alg_folder_lock_flush (self->lock, error) &&
         (unlink (self->journal) == 0 || alg_fail_with_errno (ALG_FOLDER_JOURNAL_NAME, error));
}

static gboolean
take_back (AlgTransaction *self, GError **error)
{
  g_autoptr (GPtrArray) steps = NULL;
  gboolean has_journal;

  if (!query_exists (self->journal, &has_journal, error))
    return FALSE;
  if (!has_journal)
    return TRUE;
  if ((steps = read_journal (self, error)) == NULL)
    return FALSE;

  for (guint i = 0; i < steps->len; i++)
    if (!withdraw_new_file (self, i, steps->pdata[i], error))
      return FALSE;
  if (!alg_folder_lock_flush (self->lock, error))
    return FALSE;
  for (guint i = 0; i < steps->len; i++)
    if (!restore_old_file (self, i, steps->pdata[i], error))
      return FALSE;
  return delete_journal (self, error);
}

/* Fails while there is a journal. The flush makes sure that none comes back after a power cut. */
static gboolean
sweep (AlgTransaction *self, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, error);
  gboolean has_journal, is_flushed = FALSE;

  if (dir == NULL || !query_exists (self->journal, &has_journal, error))
    return FALSE;
  if (has_journal)
    return alg_fail_as_in_the_way (ALG_FOLDER_JOURNAL_NAME, error);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *path = g_str_has_prefix (name, HIDDEN_PREFIX) ? build_path (self, name) : NULL;

    if (path == NULL)
      continue;
    if (!is_flushed && !alg_folder_lock_flush (self->lock, error))
      return FALSE;
    is_flushed = TRUE;
    if (unlink (path) != 0)
      return alg_fail_with_errno (name, error);
  }
  return TRUE;
}

AlgTransaction *
alg_transaction_begin (const char *folder, GError **error)
{
  AlgFolderLock *lock = alg_folder_lock_acquire (folder, error);
  g_autoptr (AlgTransaction) self = NULL;

  if (lock == NULL)
    return NULL;
  self = g_new0 (AlgTransaction, 1);
  self->folder = g_strdup (folder);
  self->journal = build_path (self, ALG_FOLDER_JOURNAL_NAME);
  self->lock = lock;
  return take_back (self, error) && sweep (self, error) ? g_steal_pointer (&self) : NULL;
}

void
alg_transaction_end (AlgTransaction *self)
{
  alg_folder_lock_release (self->lock, sweep (self, NULL));
  g_free (self->folder);
  g_free (self->journal);
  g_free (self);
}

gboolean
alg_pack_recover (const char *folder, GError **error)
{
  g_autofree char *lock_path = g_build_filename (folder, ALG_FOLDER_LOCK_NAME, NULL);
  g_autoptr (AlgTransaction) transaction = NULL;
  g_autoptr (GError) failure = NULL;

  if (!g_file_test (lock_path, G_FILE_TEST_EXISTS) && alg_folder_check_settled (folder, NULL))
    return TRUE;

  /* Mere litter, as in a read-only folder, hides no level. */
  transaction = alg_transaction_begin (folder, &failure);
  if (transaction != NULL || alg_folder_check_settled (folder, NULL))
    return TRUE;
  g_set_error (error, failure->domain, failure->code,
               _ ("An interrupted edit could not be taken back: %s"), failure->message);
  return FALSE;
}

/* Committing */

static gboolean
write_hidden_file (guint i, gpointer data, GError **error)
{
  const AlgTransaction *self = data;
  const AlgStep *step = &self->steps[i];
  g_autofree char *path = build_hidden_path (self, step->new_name != NULL ? "new" : "old", i);

  return write_file (path, step->bytes, step->mode, error);
}

static gboolean
write_journal (AlgTransaction *self, guint n_steps, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const AlgStep *step = self->steps; step < self->steps + n_steps; step++) {
    g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, step->bytes);

    g_string_append_uri_escaped (text, step->old_name != NULL ? step->old_name : "", NULL, FALSE);
    g_string_append_c (text, ' ');
    g_string_append_uri_escaped (text, step->new_name != NULL ? step->new_name : "", NULL, FALSE);
    g_string_append_printf (text, " %s\n", checksum);
  }
  return g_file_set_contents_full (self->journal, text->str, (gssize) text->len,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0666, error);
}

static gboolean
check_stamp (const char *path, const AlgStep *step, GError **error)
{
  g_autofree char *stamp = alg_file_query_stamp (path, NULL);

  return g_str_equal (stamp, step->old_stamp) || alg_fail_as_changed (step->old_name, error);
}

/* From the studio's own data folder, which is also where restoring it puts it. */
static gboolean
trash_copy (const AlgStep *step)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "deleted", NULL);
  g_autofree char *path = g_build_filename (folder, step->old_name, NULL);
  g_autoptr (GFile) file = NULL;

  for (guint n = 2; g_file_test (path, G_FILE_TEST_EXISTS); n++) {
    g_free (path);
    path = g_strdup_printf ("%s/%u-%s", folder, n, step->old_name);
  }
  file = g_file_new_for_path (path);
  g_mkdir_with_parents (folder, 0700);
  /* The portal trashes only what can be opened for writing. */
  if (write_file (path, step->bytes, step->mode | 0600, NULL) && g_file_trash (file, NULL, NULL))
    return TRUE;
  unlink (path);
  return FALSE;
}

static gboolean
trash (const char *path, const AlgStep *step, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *shown = g_filename_display_name (step->old_name);

  if (!g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    return g_file_trash (file, NULL, error);

  /* A portal such as 1.16 cannot trash a file that it has granted. Its errors give no reason, only
   * a path that the designer has never seen. */
  if (g_file_trash (file, NULL, NULL))
    return TRUE;
  if (trash_copy (step))
    return check_stamp (path, step, error) &&
           (unlink (path) == 0 || alg_fail_with_errno (step->old_name, error));
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("“%s” could not be moved to the trash"),
               shown);
  return FALSE;
}

static gboolean
take_old_file_away (guint i, gpointer data, GError **error)
{
  const AlgTransaction *self = data;
  const AlgStep *step = &self->steps[i];
  g_autofree char *path = NULL, *hidden = NULL;

  if (step->old_name == NULL)
    return TRUE;
  path = build_path (self, step->old_name);
  if (!check_stamp (path, step, error))
    return FALSE;

  if (step->new_name == NULL)
    return trash (path, step, error);
  hidden = build_hidden_path (self, "old", i);
  return rename (path, hidden) == 0 || alg_fail_with_errno (step->old_name, error);
}

static gboolean
put_new_file_in (guint i, gpointer data, GError **error)
{
  const AlgTransaction *self = data;
  const char *name = self->steps[i].new_name;
  g_autofree char *path = NULL, *hidden = NULL;
  gboolean is_taken;

  if (name == NULL)
    return TRUE;
  path = build_path (self, name);
  hidden = build_hidden_path (self, "new", i);
  if (!query_exists (path, &is_taken, error))
    return FALSE;
  if (is_taken)
    return alg_fail_as_in_the_way (name, error);
  return rename (hidden, path) == 0 || alg_fail_with_errno (name, error);
}

gboolean
alg_transaction_commit (AlgTransaction *self, const AlgStep *steps, guint n_steps, GError **error)
{
  self->steps = steps;
  if (n_steps == 0 ||
      (alg_parallel_for (n_steps, WRITING_THREADS, write_hidden_file, self, error) &&
       alg_folder_lock_flush (self->lock, error) && write_journal (self, n_steps, error) &&
       alg_folder_lock_flush (self->lock, error) &&
       alg_parallel_for (n_steps, 1, take_old_file_away, self, error) &&
       alg_folder_lock_flush (self->lock, error) &&
       alg_parallel_for (n_steps, 1, put_new_file_in, self, error) && delete_journal (self, error)))
    return TRUE;

  /* If this fails too, the journal stays for the next one who reads the folder. */
  take_back (self, NULL);
  return FALSE;
}
