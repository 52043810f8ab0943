/* From cairo's surfaces to the bytes of a file. */

#pragma once

#include "render/picture.h"

GBytes *alg_encode_png (cairo_surface_t *image, GError **error);

GBytes *alg_encode_svg (const AlgLevel *level, const AlgPath *path, int cell_size, GError **error);
