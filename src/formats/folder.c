#include "formats/folder.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS "0123456789"

gboolean
alg_folder_may_hold_level (const char *name)
{
  const char *extension = strrchr (name, '.');

  return name[0] != '.' && extension != NULL && g_ascii_strcasecmp (extension, ".json") == 0;
}

/* Not by the locale's collation, so that output is in the same order on every machine. */
int
alg_folder_compare_names (const char *a, const char *b)
{
  while (*a != '\0' || *b != '\0') {
    gsize a_digits = strspn (a, DIGITS), b_digits = strspn (b, DIGITS);
    gsize length = MAX (a_digits, 1);
    int order;

    if (a_digits > 0 && b_digits > 0 && a_digits != b_digits)
      return a_digits < b_digits ? -1 : 1;
    if ((order = strncmp (a, b, length)) != 0)
      return order;
    a += length;
    b += length;
  }
  return 0;
}

static int
compare_paths (gconstpointer one, gconstpointer other)
{
  return alg_folder_compare_names (*(char *const *) one, *(char *const *) other);
}

gboolean
alg_folder_check_settled (const char *folder, GError **error)
{
  g_autofree char *journal = g_build_filename (folder, ALG_FOLDER_JOURNAL_NAME, NULL);

  if (!g_file_test (journal, G_FILE_TEST_EXISTS))
    return TRUE;
  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_AGAIN,
                       _ ("An edit of the folder is unfinished. To recover it, open the folder in "
                          "the studio or run “algorithy-level place FOLDER”"));
  return FALSE;
}

GPtrArray *
alg_folder_list_names (const char *folder, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);
  GPtrArray *names;

  if (dir == NULL || !alg_folder_check_settled (folder, error))
    return NULL;

  names = g_ptr_array_new_with_free_func (g_free);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (alg_folder_may_hold_level (name))
      g_ptr_array_add (names, g_strdup (name));
  return names;
}

GPtrArray *
alg_folder_list (const char *folder, GError **error)
{
  g_autoptr (GPtrArray) names = alg_folder_list_names (folder, error);
  GPtrArray *paths;

  if (names == NULL)
    return NULL;

  paths = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);

    /* A broken link is listed, to be reported; a folder or a pipe is not. */
    if (g_file_test (path, G_FILE_TEST_IS_REGULAR) || !g_file_test (path, G_FILE_TEST_EXISTS))
      g_ptr_array_add (paths, g_steal_pointer (&path));
  }
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

char *
alg_slug_from_file_name (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  const char *digits;

  if (g_ascii_strncasecmp (name, "Level", strlen ("Level")) != 0)
    return NULL;
  digits = name + strlen ("Level");
  return g_ascii_isdigit (*digits) ? g_strndup (digits, strspn (digits, DIGITS)) : NULL;
}

gboolean
alg_folder_passes_over (const char *path, const GError *error)
{
  g_autofree char *slug = alg_slug_from_file_name (path);

  return slug == NULL && g_error_matches (error, ALG_FORMAT_ERROR, ALG_FORMAT_ERROR_FOREIGN);
}

char *
alg_slug_to_file_name (const char *slug)
{
  return g_strconcat ("Level", slug, ".json", NULL);
}

gboolean
alg_slug_parse (const char *slug, guint64 *value)
{
  return slug != NULL && strlen (slug) <= ALG_MAX_SLUG_DIGITS &&
         g_ascii_string_to_unsigned (slug, 10, 0, ALG_LARGEST_SLUG, value, NULL);
}
