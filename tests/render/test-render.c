#include "render/picture.h"
#include "render/symbols.h"
#include "support/support.h"

#define PLAYGROUND "#~~.LL >~~.LO #..#OO ...#.C"

static guint32
pixel (cairo_surface_t *image, int x, int y)
{
  const guint8 *row =
      cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image);

  return ((const guint32 *) row)[x];
}

/* The largest difference in any channel between @part and what lies under it at (@x, @y). */
static int
compare (cairo_surface_t *whole, cairo_surface_t *part, int x, int y)
{
  int worst = 0;

  cairo_surface_flush (whole);
  cairo_surface_flush (part);
  for (int j = 0; j < cairo_image_surface_get_height (part); j++) {
    for (int i = 0; i < cairo_image_surface_get_width (part); i++) {
      guint32 a = pixel (whole, x + i, y + j), b = pixel (part, i, j);

      for (int shift = 0; shift < 32; shift += 8)
        worst = MAX (worst, ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)));
    }
  }
  return worst;
}

static cairo_surface_t *
new_image (int width, int height)
{
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
}

static void
assert_fills_its_square (const AlgTile *tile, int size)
{
  g_autoptr (cairo_surface_t) image = new_image (size + 2, size + 2);
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_translate (cr, 1, 1);
  alg_tile_draw (tile, cr, size);
  cairo_surface_flush (image);
  for (int y = 0; y < size + 2; y++)
    for (int x = 0; x < size + 2; x++)
      g_assert_cmphex (pixel (image, x, y) >> 24, ==,
                       MIN (x, y) > 0 && MAX (x, y) <= size ? 0xff : 0);
}

static void
test_tiles_fill_their_square (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int size = 1; size <= 256; size += size < 40 ? 1 : 9) {
    for (int cell = 0; cell < ALG_N_CELLS; cell++) {
      AlgTile tile = { cell,
                       size % ALG_N_TERRAINS,
                       size / 2 % ALG_N_TERRAINS,
                       g_rand_int (rand) & 0xff,
                       g_rand_int (rand) % ALG_N_TILE_VARIANTS,
                       size & 1,
                       TRUE };

      assert_fills_its_square (&tile, size);
    }
  }
}

static void
test_cells_and_terrains_differ (void)
{
  cairo_surface_t *images[ALG_N_TERRAINS][ALG_N_CELLS];

  for (int terrain = 0; terrain < ALG_N_TERRAINS; terrain++) {
    for (int cell = 0; cell < ALG_N_CELLS; cell++) {
      g_autoptr (cairo_t) cr = cairo_create (images[terrain][cell] = new_image (32, 32));

      alg_draw_cell (cr, cell, terrain, 32);
      for (int other = 0; other < cell; other++)
        g_assert_cmpint (compare (images[terrain][other], images[terrain][cell], 0, 0), >, 60);
      for (int other = 0; other < terrain && cell <= ALG_CELL_WALL; other++)
        g_assert_cmpint (compare (images[other][cell], images[terrain][cell], 0, 0), >, 15);
    }
  }
  for (int i = 0; i < ALG_N_TERRAINS * ALG_N_CELLS; i++)
    cairo_surface_destroy (images[i / ALG_N_CELLS][i % ALG_N_CELLS]);
}

/* Keys must tell apart all tiles that look different, or the cache hands out the wrong one. */
static void
test_cache_matches_drawing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int size = 3; size <= 33; size += 10) {
    g_autoptr (AlgTileCache) cache = alg_tile_cache_new (size);

    for (int round = 0; round < 8; round++) {
      g_autoptr (AlgLevel) level = test_random_level (rand, 10);
      g_autoptr (cairo_surface_t) drawn =
          new_image (level->board.map->width * size, level->board.map->height * size);
      g_autoptr (cairo_t) cr = cairo_create (drawn);
      g_autoptr (cairo_surface_t) copied = NULL;

      level->looks[round % ALG_N_CELLS] = round;
      copied = alg_picture_render (cache, level, NULL);
      alg_picture_draw (cr, level, NULL, size);
      g_assert_cmpint (compare (drawn, copied, 0, 0), <=, 24);
    }
  }
}

static cairo_surface_t *
render_area (const AlgLevel *level, AlgRect area, AlgPathStyle style, int size)
{
  g_autoptr (AlgTileCache) cache = alg_tile_cache_new (size);
  g_autoptr (AlgPath) path = alg_path_new_for_program (&level->board, level->solution, NULL);
  cairo_surface_t *image = alg_tile_cache_render (cache, level, area);
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_translate (cr, -area.x * size, -area.y * size);
  alg_draw_path (cr, path, area, style, size);
  return image;
}

static void
test_chunks_fit_together (void)
{
  g_autoptr (AlgLevel) level =
      test_level (PLAYGROUND, "move-forward turn-left move-forward turn-left move-forward");

  for (int size = 5; size <= 45; size += 20) {
    for (AlgPathStyle style = 0; style <= ALG_PATH_STYLE_FAINT; style++) {
      g_autoptr (cairo_surface_t) whole =
          render_area (level, alg_map_get_rect (level->board.map), style, size);

      for (int i = 0; i < 12; i++) {
        AlgRect area = { i % 6, i / 6 * 2, 1, 2 };
        g_autoptr (cairo_surface_t) chunk = render_area (level, area, style, size);

        g_assert_cmpint (compare (whole, chunk, area.x * size, area.y * size), <=, 24);
      }
    }
  }
}

static void
test_slides_are_dotted (void)
{
  g_autoptr (AlgLevel) level = test_level (">.~~C", "move-forward move-forward move-forward");
  g_autoptr (cairo_surface_t) image =
      render_area (level, alg_map_get_rect (level->board.map), ALG_PATH_STYLE_SOLUTION, 64);
  guint32 ink = pixel (image, 48, 32);
  int walked = 0, slid = 0;

  for (int x = 0; x < 64; x++) {
    walked += pixel (image, 32 + x, 32) == ink;
    slid += pixel (image, 192 + x, 32) == ink;
  }
  g_assert_cmpint (walked, ==, 64);
  g_assert_cmpint (slid, >, 10);
  g_assert_cmpint (slid, <, 40);
}

static void
test_failures_differ (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", "");
  g_autoptr (AlgPath) path = alg_path_new_for_program (&level->board, level->solution, NULL);
  g_autoptr (GPtrArray) images =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  for (path->outcome = 0; path->outcome <= ALG_OUTCOME_INFINITE_LOOP; path->outcome++) {
    cairo_surface_t *image = new_image (48, 48);
    g_autoptr (cairo_t) cr = cairo_create (image);

    alg_draw_path_failure (cr, path, ALG_PATH_STYLE_SOLUTION, 48);
    for (guint i = 0; i < images->len; i++)
      g_assert_cmpint (compare (images->pdata[i], image, 0, 0), >, 128);
    g_ptr_array_add (images, image);
  }
}

static void
test_thumbnails_fit (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (AlgLevel) small = test_level (PLAYGROUND, "");
  g_autoptr (AlgLevel) large = test_maze_level (rand, 256);
  g_autoptr (cairo_surface_t) sharp = alg_picture_render_thumbnail (small, NULL, 64, 64);
  g_autoptr (cairo_surface_t) shrunk = alg_picture_render_thumbnail (large, NULL, 100, 64);

  g_assert_cmpint (cairo_image_surface_get_width (sharp), ==, 60);
  g_assert_cmpint (cairo_image_surface_get_height (sharp), ==, 40);
  g_assert_cmpint (cairo_image_surface_get_width (shrunk), ==, 64);
  g_assert_cmphex (pixel (shrunk, 63, 63) >> 24, ==, 0xff);
}

/* A badge and a failure's sign are small, and off the centre of their cells. */
static void
test_symbols_fill_their_square (void)
{
  g_autoptr (AlgLevel) level = test_level (">.OC", "move-forward move-forward");
  g_autoptr (AlgPath) path = alg_path_new_for_program (&level->board, level->solution, NULL);
  cairo_surface_t *symbols[] = { alg_symbol_new_mark (ALG_MARK_WARNING),
                                 alg_symbol_new_failure (path, ALG_PATH_STYLE_RIVAL),
                                 alg_symbol_new_cell (level, ALG_CELL_LAVA, 3) };
  int middle = ALG_SYMBOL_SIZE / 2;

  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++) {
    for (int edge = 3; edge < ALG_SYMBOL_SIZE; edge += ALG_SYMBOL_SIZE - 7) {
      g_assert_cmphex (pixel (symbols[i], edge, middle) >> 24, ==, 0xff);
      g_assert_cmphex (pixel (symbols[i], middle, edge) >> 24, ==, 0xff);
    }
    cairo_surface_destroy (symbols[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/tiles/fill-their-square", test_tiles_fill_their_square);
  g_test_add_func ("/render/tiles/differ", test_cells_and_terrains_differ);
  g_test_add_func ("/render/cache-matches-drawing", test_cache_matches_drawing);
  g_test_add_func ("/render/chunks-fit-together", test_chunks_fit_together);
  g_test_add_func ("/render/path/slides", test_slides_are_dotted);
  g_test_add_func ("/render/path/failures", test_failures_differ);
  g_test_add_func ("/render/thumbnails", test_thumbnails_fit);
  g_test_add_func ("/render/symbols", test_symbols_fill_their_square);
  return g_test_run ();
}
