#include "export/export.h"

#include <glib/gi18n.h>
#include <string.h>

#include "export/encode.h"
#include "export/tiled.h"
#include "formats/level-file.h"

#define USUAL_CELL_SIZE 48
#define USUAL_MAX_PNG_SIDE 4096
#define MAX_CELL_SIZE 2048
#define MAX_PNG_SIDE 16384

G_DEFINE_QUARK (alg - export - error - quark, alg_export_error)

/* 0, with an error, if the options ask for a size out of range. */
static int
choose_cell_size (const AlgExportOptions *options, int usual, int largest, GError **error)
{
  if (options->cell_size < 0 || options->cell_size > largest) {
    g_set_error (error, ALG_EXPORT_ERROR, ALG_EXPORT_ERROR_SIZE,
                 _ ("The cell size is %d, but for this map and format it must be 1 to %d"),
                 options->cell_size, largest);
    return 0;
  }
  return options->cell_size > 0 ? options->cell_size : usual;
}

/* Leaves @path alone unless the options ask for one. */
static gboolean
find_path (const AlgLevel *level, const AlgExportOptions *options, AlgPath **path, GError **error)
{
  if (options->show_path)
    *path = alg_path_new_for_program (&level->board, level->solution, options->cancellable);
  return !g_cancellable_set_error_if_cancelled (options->cancellable, error);
}

GBytes *
alg_export_png (const AlgLevel *level, const AlgExportOptions *options, GError **error)
{
  int side = MAX (level->board.map->width, level->board.map->height);
  int cell_size = choose_cell_size (options, MIN (USUAL_CELL_SIZE, USUAL_MAX_PNG_SIDE / side),
                                    MIN (MAX_CELL_SIZE, MAX_PNG_SIDE / side), error);
  g_autoptr (AlgTileCache) cache = NULL;
  g_autoptr (AlgPath) path = NULL;
  g_autoptr (cairo_surface_t) image = NULL;

  if (cell_size == 0 || !find_path (level, options, &path, error))
    return NULL;
  cache = alg_tile_cache_new (cell_size);
  image = alg_picture_render (cache, level, path);
  return alg_encode_png (image, error);
}

static GBytes *
export_svg (const AlgLevel *level, const AlgExportOptions *options, GError **error)
{
  int cell_size = choose_cell_size (options, USUAL_CELL_SIZE, MAX_CELL_SIZE, error);
  g_autoptr (AlgPath) path = NULL;

  if (cell_size == 0 || !find_path (level, options, &path, error))
    return NULL;
  return alg_encode_svg (level, path, cell_size, error);
}

static gboolean
has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}

char *
alg_export_get_companion (const char *path)
{
  if (!has_extension (path, ".tmj"))
    return NULL;
  return g_strdup_printf ("%.*s.tileset.png", (int) (strrchr (path, '.') - path), path);
}

/* Saves the tileset, and returns the map that refers to it. */
static GBytes *
export_tiled (const AlgLevel *level, const char *tileset_path, const AlgExportOptions *options,
              GError **error)
{
  int cell_size = choose_cell_size (options, USUAL_CELL_SIZE, MAX_CELL_SIZE, error);
  g_autofree char *name = g_path_get_basename (tileset_path);
  g_autoptr (cairo_surface_t) image = NULL;
  g_autoptr (GBytes) tileset = NULL;

  if (cell_size == 0)
    return NULL;
  if (!g_utf8_validate (name, -1, NULL)) {
    g_set_error_literal (error, ALG_EXPORT_ERROR, ALG_EXPORT_ERROR_FORMAT,
                         _ ("A Tiled map can only refer to its tileset by a name in UTF-8"));
    return NULL;
  }

  image = alg_tiled_render_tileset (level, cell_size);
  if ((tileset = alg_encode_png (image, error)) == NULL)
    return NULL;
  if (!alg_file_save_other (tileset_path, tileset, error)) {
    g_prefix_error (error, "%s: ", name);
    return NULL;
  }
  return alg_tiled_write_map (level, name, cell_size, error);
}

gboolean
alg_export (const AlgLevel *level, const char *path, const AlgExportOptions *options,
            GError **error)
{
  g_autofree char *tileset_path = alg_export_get_companion (path);
  g_autoptr (GBytes) bytes = NULL;

  if (!alg_file_check_not_level (path, error))
    return FALSE;
  if (has_extension (path, ".png"))
    bytes = alg_export_png (level, options, error);
  else if (has_extension (path, ".svg"))
    bytes = export_svg (level, options, error);
  else if (tileset_path != NULL)
    bytes = export_tiled (level, tileset_path, options, error);
  else
    g_set_error_literal (error, ALG_EXPORT_ERROR, ALG_EXPORT_ERROR_FORMAT,
                         _ ("The name must end in “.png”, “.svg” or “.tmj”"));
  return bytes != NULL && alg_file_save_other (path, bytes, error);
}
