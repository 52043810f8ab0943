/* Pixels of the tiles at one cell size. Each distinct tile is drawn once and then copied.
 * Use a cache from one thread at a time; it serves any number of levels. */

#pragma once

#include "render/tile.h"

typedef struct _AlgTileCache AlgTileCache;

AlgTileCache *alg_tile_cache_new (int cell_size);
void alg_tile_cache_free (AlgTileCache *cache);
int alg_tile_cache_get_cell_size (const AlgTileCache *cache);

/* A new, opaque ARGB32 image of the cells of @area, which lies in the map. If the image is too
 * large for cairo, the surface is in an error state. */
cairo_surface_t *alg_tile_cache_render (AlgTileCache *cache, const AlgLevel *level, AlgRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgTileCache, alg_tile_cache_free)
