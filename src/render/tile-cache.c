#include "render/tile-cache.h"

#include <string.h>

#define MAX_CACHED_BYTES ((gsize) 64 << 20)

struct _AlgTileCache {
  int cell_size;
  GHashTable *pixels; /* From a tile's key to its rows, unpadded. */
};

AlgTileCache *
alg_tile_cache_new (int cell_size)
{
  AlgTileCache *cache = g_new (AlgTileCache, 1);

  g_assert (cell_size > 0);

  cache->cell_size = cell_size;
  cache->pixels = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return cache;
}

void
alg_tile_cache_free (AlgTileCache *cache)
{
  g_hash_table_unref (cache->pixels);
  g_free (cache);
}

int
alg_tile_cache_get_cell_size (const AlgTileCache *cache)
{
  return cache->cell_size;
}

static void
rasterize (const AlgTile *tile, int size, guint8 *pixels)
{
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, size, size, size * 4);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  alg_tile_draw (tile, cr, size);
  cairo_surface_flush (surface);
}

/* Valid until the next call. */
static const guint8 *
get_pixels (AlgTileCache *cache, const AlgTile *tile)
{
  gpointer key = GUINT_TO_POINTER (alg_tile_get_key (tile));
  guint8 *pixels = g_hash_table_lookup (cache->pixels, key);
  gsize bytes = (gsize) cache->cell_size * cache->cell_size * 4;

  if (pixels == NULL) {
    if (g_hash_table_size (cache->pixels) * bytes > MAX_CACHED_BYTES)
      g_hash_table_remove_all (cache->pixels);
    pixels = g_malloc0 (bytes);
    rasterize (tile, cache->cell_size, pixels);
    g_hash_table_insert (cache->pixels, key, pixels);
  }
  return pixels;
}

cairo_surface_t *
alg_tile_cache_render (AlgTileCache *cache, const AlgLevel *level, AlgRect area)
{
  int size = cache->cell_size;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width * size, area.height * size);
  guint8 *data = cairo_image_surface_get_data (image);
  gsize stride = cairo_image_surface_get_stride (image);
  gsize tile_stride = (gsize) size * 4;
  AlgTile tiles[ALG_MAX_SIDE];

  g_assert (area.x >= 0 && area.x + area.width <= level->board.map->width);
  g_assert (area.y >= 0 && area.y + area.height <= level->board.map->height);

  if (data == NULL)
    return image;

  for (int y = 0; y < area.height; y++) {
    alg_tile_describe_row (level, area, area.y + y, size, tiles);
    for (int x = 0; x < area.width; x++) {
      const guint8 *from = get_pixels (cache, &tiles[x]);
      guint8 *to = data + stride * y * size + tile_stride * x;

      for (int row = 0; row < size; row++)
        memcpy (to + row * stride, from + row * tile_stride, tile_stride);
    }
  }
  cairo_surface_mark_dirty (image);
  return image;
}
