/* The whole board: cells, a path if there is one, the cheese and the mouse. */

#pragma once

#include "render/path-art.h"
#include "render/tile-cache.h"

/* As shapes, for a vector surface. @path may be NULL here and below. */
void alg_picture_draw (cairo_t *cr, const AlgLevel *level, const AlgPath *path, int cell_size);

/* The same as a new ARGB32 image, far faster. See alg_tile_cache_render() for errors. */
cairo_surface_t *alg_picture_render (AlgTileCache *cache, const AlgLevel *level,
                                     const AlgPath *path);

/* A new ARGB32 image in the map's proportions, at most @width by @height pixels. */
cairo_surface_t *alg_picture_render_thumbnail (const AlgLevel *level, const AlgPath *path,
                                               int width, int height);

/* Those of the cheese and the mouse that are on the map. */
void alg_draw_figures (cairo_t *cr, const AlgBoard *board, int cell_size);
