#include <glib/gstdio.h>
#include <stdint.h>
#include <string.h>

#include "formats/folder.h"
#include "pack/pack-private.h"

guint64
alg_slug_to_order (const char *slug)
{
  guint64 value;

  return alg_slug_parse (slug, &value) ? value : ALG_PACK_NO_ORDER;
}

AlgPackFile *
alg_pack_file_new_summary (const char *path, const AlgLevel *level, const GError *error)
{
  AlgPackFile *file = g_atomic_rc_box_new0 (AlgPackFile);
  g_autofree char *slug_in_name = alg_slug_from_file_name (path);
  guint n_titles = level != NULL ? level->titles->len : 0;
  const char *separator;

  file->path = g_strdup (path);
  separator = strrchr (file->path, G_DIR_SEPARATOR);
  file->name = separator != NULL ? separator + 1 : file->path;
  file->error = error != NULL ? g_error_copy (error) : NULL;
  file->id = level != NULL ? g_strdup (level->id) : NULL;
  file->slug = level != NULL ? g_strdup (level->slug) : NULL;
  file->solution = level != NULL ? alg_program_ref (level->solution) : NULL;
  file->features = level != NULL ? alg_level_list_features (level) : 0;
  file->order = alg_slug_to_order (file->slug);
  file->order_in_name = alg_slug_to_order (slug_in_name);
  file->locales = g_new0 (char *, n_titles + 1);
  for (guint i = 0; i < n_titles; i++)
    file->locales[i] = g_strdup (g_array_index (level->titles, AlgTitle, i).locale);
  return file;
}

AlgPackFile *
alg_pack_file_ref (AlgPackFile *file)
{
  return g_atomic_rc_box_acquire (file);
}

static void
clear_file (gpointer data)
{
  AlgPackFile *file = data;

  g_free (file->path);
  g_free (file->stamp);
  g_clear_error (&file->error);
  g_clear_pointer (&file->level, alg_level_unref);
  g_clear_pointer (&file->solution, alg_program_unref);
  g_free (file->id);
  g_free (file->slug);
  g_strfreev (file->locales);
}

void
alg_pack_file_unref (AlgPackFile *file)
{
  g_atomic_rc_box_release_full (file, clear_file);
}

char *
alg_file_query_stamp (const char *path, guint *mode)
{
  GStatBuf info = {};
  gboolean exists = g_stat (path, &info) == 0;

  if (mode != NULL)
    *mode = info.st_mode;
  if (!exists)
    return g_strdup ("");
  return g_strdup_printf ("%jx %jx %jx.%lx %jx.%lx", (uintmax_t) info.st_ino,
                          (uintmax_t) info.st_size, (uintmax_t) info.st_mtim.tv_sec,
                          info.st_mtim.tv_nsec, (uintmax_t) info.st_ctim.tv_sec,
                          info.st_ctim.tv_nsec);
}

AlgPackFile *
alg_pack_file_read (const char *path, AlgPackFile *known)
{
  guint mode;
  /* Taken first, so that a change during the read shows next time. */
  g_autofree char *stamp = alg_file_query_stamp (path, &mode);
  g_autoptr (GError) error = NULL;
  AlgPackFile *file;
  AlgLevel *level;

  if (mode != 0 && !S_ISREG (mode))
    return NULL;
  /* A failure of the system, unlike a fault in the text, may pass while the file stays the same. */
  if (known != NULL && g_strcmp0 (known->stamp, stamp) == 0 && g_str_equal (known->path, path) &&
      (known->error == NULL || known->error->domain == ALG_FORMAT_ERROR))
    return alg_pack_file_ref (known);

  level = alg_level_load (path, &error);
  file = alg_pack_file_new_summary (path, level, error);
  file->level = level;
  file->stamp = g_steal_pointer (&stamp);
  return file;
}
