/* A level in other programs' formats. The window and the command line both come here. */

#pragma once

#include <gio/gio.h>

#include "core/level.h"

#define ALG_EXPORT_ERROR (alg_export_error_quark ())

typedef enum {
  ALG_EXPORT_ERROR_FORMAT,
  ALG_EXPORT_ERROR_SIZE,
  ALG_EXPORT_ERROR_DRAWING,
} AlgExportError;

typedef struct {
  int cell_size;      /* In pixels. 0 is 48, or less where a PNG would pass 4096 pixels a side. */
  gboolean show_path; /* Of the solution, in a picture. */
  GCancellable *cancellable; /* Or NULL. It ends the run that finds the path. */
} AlgExportOptions;

GQuark alg_export_error_quark (void);

/* Writes a PNG, an SVG or a Tiled map, by the extension of @path. Each file is replaced atomically.
 * A large map takes a second or more, so the window should call this from a worker. */
gboolean alg_export (const AlgLevel *level, const char *path, const AlgExportOptions *options,
                     GError **error);

/* The second file that an export to @path writes, which is a Tiled map's tileset; or NULL. */
char *alg_export_get_companion (const char *path);

GBytes *alg_export_png (const AlgLevel *level, const AlgExportOptions *options, GError **error);
