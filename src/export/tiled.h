/* A level as a map for the Tiled editor, and for the engines that read its JSON. */

#pragma once

#include "render/picture.h"

/* The five cells in the level's looks, over the mouse in its four facings and the cheese. */
cairo_surface_t *alg_tiled_render_tileset (const AlgLevel *level, int cell_size);

/* @tileset_name is that of the picture, in the map's folder. */
GBytes *alg_tiled_write_map (const AlgLevel *level, const char *tileset_name, int cell_size,
                             GError **error);
