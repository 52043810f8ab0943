#include "render/picture.h"

#include <math.h>

#include "render/figures.h"

void
alg_draw_figures (cairo_t *cr, const AlgBoard *board, int cell_size)
{
  AlgPose mouse = board->mouse;

  if (alg_map_contains (board->map, board->target))
    alg_draw_cheese (cr, board->target.x, board->target.y, cell_size);
  if (alg_map_contains (board->map, alg_pose_cell (mouse)))
    alg_draw_mouse (cr, mouse.x, mouse.y, alg_direction_get_angle (mouse.direction), cell_size);
}

static void
draw_over_cells (cairo_t *cr, const AlgBoard *board, const AlgPath *path, int cell_size)
{
  if (path != NULL)
    alg_draw_path (cr, path, alg_map_get_rect (board->map), ALG_PATH_STYLE_SOLUTION, cell_size);
  alg_draw_figures (cr, board, cell_size);
  if (path != NULL)
    alg_draw_path_failure (cr, path, ALG_PATH_STYLE_SOLUTION, cell_size);
}

/* A vector surface writes a recording once, however often it is placed. */
static cairo_surface_t *
get_recording (GHashTable *recordings, const AlgTile *tile, int cell_size)
{
  gpointer key = GUINT_TO_POINTER (alg_tile_get_key (tile));
  cairo_surface_t *recording = g_hash_table_lookup (recordings, key);

  if (recording == NULL) {
    cairo_rectangle_t extents = { 0, 0, cell_size, cell_size };
    g_autoptr (cairo_t) cr = NULL;

    recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &extents);
    cr = cairo_create (recording);
    alg_tile_draw (tile, cr, cell_size);
    g_hash_table_insert (recordings, key, recording);
  }
  return recording;
}

void
alg_picture_draw (cairo_t *cr, const AlgLevel *level, const AlgPath *path, int cell_size)
{
  AlgRect area = alg_map_get_rect (level->board.map);
  g_autoptr (GHashTable) recordings =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  AlgTile tiles[ALG_MAX_SIDE];

  /* A viewer that scales the picture lets this through between the tiles, instead of its page. */
  cairo_rectangle (cr, 0, 0, area.width * cell_size, area.height * cell_size);
  alg_pen_fill (cr, alg_terrain_get_style (alg_level_get_terrain (level, ALG_CELL_WALL))->wall, 1);

  for (int y = 0; y < area.height; y++) {
    alg_tile_describe_row (level, area, y, cell_size, tiles);
    for (int x = 0; x < area.width; x++) {
      cairo_set_source_surface (cr, get_recording (recordings, &tiles[x], cell_size), x * cell_size,
                                y * cell_size);
      cairo_paint (cr);
    }
  }
  draw_over_cells (cr, &level->board, path, cell_size);
}

cairo_surface_t *
alg_picture_render (AlgTileCache *cache, const AlgLevel *level, const AlgPath *path)
{
  cairo_surface_t *image =
      alg_tile_cache_render (cache, level, alg_map_get_rect (level->board.map));
  g_autoptr (cairo_t) cr = cairo_create (image);

  draw_over_cells (cr, &level->board, path, alg_tile_cache_get_cell_size (cache));
  cairo_surface_flush (image);
  return image;
}

static cairo_surface_t *
shrink (cairo_surface_t *image, double scale)
{
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  cairo_surface_t *small = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, MAX (1, (int) (width * scale)), MAX (1, (int) (height * scale)));
  g_autoptr (cairo_t) cr = cairo_create (small);

  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_surface_flush (small);
  return small;
}

cairo_surface_t *
alg_picture_render_thumbnail (const AlgLevel *level, const AlgPath *path, int width, int height)
{
  const AlgMap *map = level->board.map;
  double fit = fmin ((double) width / map->width, (double) height / map->height);
  g_autoptr (AlgTileCache) cache = alg_tile_cache_new (MAX (1, (int) fit));
  g_autoptr (cairo_surface_t) image = alg_picture_render (cache, level, path);

  /* Whole pixels a cell keep it sharp, so only a map with more cells than pixels is scaled. */
  return fit >= 1 ? g_steal_pointer (&image) : shrink (image, fit);
}
