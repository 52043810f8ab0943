#include "formats/level-file.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#include "formats/file-error.h"
#include "formats/level-signs.h"

#define MAX_LINK_HOPS 40

static gboolean
check_stream (FILE *stream, GError **error)
{
  return !ferror (stream) || alg_fail_with_errno (NULL, error);
}

static GBytes *
load_stream (FILE *stream, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 buffer[1 << 16];

  while (contents->len <= ALG_MAX_FILE_BYTES && !feof (stream) && !ferror (stream))
    g_byte_array_append (
        contents, buffer,
        fread (buffer, 1, MIN (sizeof buffer, ALG_MAX_FILE_BYTES + 1 - contents->len), stream));

  if (!check_stream (stream, error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

/* Not g_file_get_contents(), which would read a file of any size. */
GBytes *
alg_file_load (const char *path, GError **error)
{
  FILE *stream;
  GBytes *contents;

  if (g_str_equal (path, "-"))
    return load_stream (stdin, error);
  if ((stream = g_fopen (path, "rbe")) == NULL) {
    alg_fail_with_errno (NULL, error);
    return NULL;
  }
  contents = load_stream (stream, error);
  (void) fclose (stream);
  return contents;
}

/* Unlike realpath(), this follows a link whose file does not exist yet. */
static char *
follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (int hop = 0; hop < MAX_LINK_HOPS; hop++) {
    g_autofree char *link = g_file_read_link (current, NULL);
    g_autofree char *folder = g_path_get_dirname (current);

    if (link == NULL)
      break;
    g_free (current);
    current = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  }
  return current;
}

gboolean
alg_file_save (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *real_path = follow_links (path);
  GStatBuf old = { .st_mode = 0666 };
  gboolean exists = g_stat (real_path, &old) == 0;
  int mode = (int) old.st_mode & 07777;

  if (!exists && errno != ENOENT)
    return alg_fail_with_errno (NULL, error);
  if (exists && !S_ISREG (old.st_mode)) {
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("It is not a regular file"));
    return FALSE;
  }
  /* Replacing a file asks only the folder for permission. */
  if (exists && ((mode & 0222) == 0 || g_access (real_path, W_OK) != 0)) {
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_ACCES, _ ("The file is read-only"));
    return FALSE;
  }

  if (!g_file_set_contents_full (
          real_path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
          G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, error))
    return FALSE;
  /* The umask may have narrowed the mode. Some file systems have none to set. */
  if (exists)
    (void) g_chmod (real_path, mode);
  return TRUE;
}

static gboolean
survey_file (const char *path, AlgSurvey *survey, GError **error)
{
  FILE *stream = g_fopen (path, "rbe");
  guint8 buffer[1 << 16];
  gboolean is_read;

  if (stream == NULL)
    return alg_fail_with_errno (NULL, error);
  while (!feof (stream) && !ferror (stream))
    alg_survey_feed (survey, buffer, fread (buffer, 1, sizeof buffer, stream));
  is_read = check_stream (stream, error);
  (void) fclose (stream);
  return is_read;
}

gboolean
alg_file_check_not_level (const char *path, GError **error)
{
  g_autofree char *real_path = follow_links (path);
  AlgSurvey survey = {};

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return TRUE;
  if (!survey_file (path, &survey, error))
    return FALSE;
  /* Under a level's name it is one, however little is left of it. */
  if (!alg_signs_allow_level (survey.anywhere) &&
      !g_regex_match_simple ("(^|/)level[0-9][^/]*\\.json$", real_path,
                             G_REGEX_CASELESS | G_REGEX_RAW, 0))
    return TRUE;
  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                       _ ("The file is a level, so it will not be overwritten"));
  return FALSE;
}

gboolean
alg_file_save_other (const char *path, GBytes *bytes, GError **error)
{
  return alg_file_check_not_level (path, error) && alg_file_save (path, bytes, error);
}

gboolean
alg_file_is_same (const char *path, const char *other_path)
{
  GStatBuf one, other;

  return g_stat (path, &one) == 0 && g_stat (other_path, &other) == 0 &&
         one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

static gboolean
is_too_large (const char *path)
{
  GStatBuf status;

  return !g_str_equal (path, "-") && g_stat (path, &status) == 0 && S_ISREG (status.st_mode) &&
         status.st_size > (goffset) ALG_MAX_FILE_BYTES;
}

/* Any part of the file may hold the keys that make it a level, so all of it is looked at. */
static void
refuse_large_file (const char *path, GError **error)
{
  AlgSurvey survey = {};

  if (survey_file (path, &survey, error))
    alg_format_error_set_too_large (error, alg_signs_suggest_level (alg_survey_get_signs (&survey))
                                               ? ALG_FORMAT_ERROR_LIMIT
                                               : ALG_FORMAT_ERROR_FOREIGN);
}

AlgLevel *
alg_level_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (is_too_large (path))
    refuse_large_file (path, error);
  else
    bytes = alg_file_load (path, error);
  return bytes != NULL ? alg_level_read (bytes, error) : NULL;
}

/* The file may have been saved since @level's layout was read from it. Its present lines are the
 * ones to keep. */
static GBytes *
write_for_file (const AlgLevel *level, const char *path)
{
  g_autoptr (AlgLevel) in_file = NULL;
  g_autoptr (AlgLevel) copy = NULL;

  if (level->source == NULL && level->layout != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR))
    in_file = alg_level_load (path, NULL);
  if (in_file == NULL || in_file->layout == NULL || g_strcmp0 (in_file->id, level->id) != 0)
    return alg_level_write (level);

  copy = alg_level_copy (level);
  alg_level_forget_layout (copy);
  copy->layout = g_bytes_ref (in_file->layout);
  return alg_level_write (copy);
}

GBytes *
alg_level_save (const AlgLevel *level, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = write_for_file (level, path);
  g_autoptr (AlgLevel) reopened = alg_level_read (bytes, error);

  if (reopened == NULL || !alg_file_save (path, bytes, error))
    return NULL;
  return g_steal_pointer (&bytes);
}

gboolean
alg_level_replace (const AlgLevel *loaded, const AlgLevel *edited, const char *path, GError **error)
{
  g_autoptr (GBytes) now = alg_file_load (path, error);
  g_autoptr (GBytes) saved = NULL;

  if (now == NULL)
    return FALSE;
  if (!g_bytes_equal (now, loaded->source)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("The file was changed by another program"));
    return FALSE;
  }
  saved = alg_level_save (edited, path, error);
  return saved != NULL;
}
