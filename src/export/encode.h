/* From cairo's surfaces to the bytes of a file. */

#pragma once

#include "render/picture.h"

GBytes *alg_encode_png (cairo_surface_t *image, GError **error);

/* A PNG for a web page. If cairo fails, the URI has no data. */
char *alg_encode_data_uri (cairo_surface_t *image);

GBytes *alg_encode_svg (const AlgLevel *level, const AlgPath *path, int cell_size, GError **error);
