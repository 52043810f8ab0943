#include "render/tile.h"

/* Scatters ornaments with no visible period. */
static guint
pick_variant (AlgPoint at)
{
  guint32 hash = (guint32) at.x * 0x9e3779b1U ^ (guint32) at.y * 0x85ebca6bU;

  hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
  return (hash >> 20) % ALG_N_TILE_VARIANTS;
}

/* A corner counts only between two joined sides, which leaves 47 shapes. */
static guint
find_joins (const AlgMap *map, AlgPoint at, AlgCell cell)
{
  guint joins = 0;

  for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++)
    if (alg_map_get (map, alg_point_step (at, side)) == cell)
      joins |= ALG_TILE_SIDE (side);

  for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++) {
    AlgDirection next = alg_direction_turn (side, 1);

    if ((joins & ALG_TILE_SIDE (side)) && (joins & ALG_TILE_SIDE (next)) &&
        alg_map_get (map, alg_point_step (alg_point_step (at, side), next)) == cell)
      joins |= ALG_TILE_CORNER (side);
  }
  return joins;
}

static void
add_detail (AlgTile *tile, const AlgMap *map, AlgPoint at)
{
  tile->variant = pick_variant (at);
  if (tile->cell != ALG_CELL_GROUND)
    tile->joins = find_joins (map, at, tile->cell);
  if (tile->cell != ALG_CELL_WALL && at.y > 0)
    tile->is_shaded = map->rows[at.y - 1][at.x] == ALG_CELL_WALL;
}

void
alg_tile_describe_row (const AlgLevel *level, AlgRect area, int y, int cell_size, AlgTile *tiles)
{
  const AlgMap *map = level->board.map;
  AlgTerrain terrains[ALG_N_CELLS];

  for (AlgCell cell = 0; cell < ALG_N_CELLS; cell++)
    terrains[cell] = alg_level_get_terrain (level, cell);

  for (int i = 0; i < area.width; i++) {
    AlgPoint at = { area.x + i, y };
    AlgCell cell = map->rows[y][at.x];

    tiles[i] = (AlgTile){ .cell = cell,
                          .terrain = terrains[cell],
                          .floor = terrains[ALG_CELL_GROUND],
                          .is_odd = (at.x + y) & 1 };
    if (cell_size >= ALG_TILE_DETAIL_SIZE)
      add_detail (&tiles[i], map, at);
  }
}

void
alg_draw_cell (cairo_t *cr, AlgCell cell, AlgTerrain terrain, int cell_size)
{
  AlgTile tile = { .cell = cell, .terrain = terrain, .floor = terrain };

  alg_tile_draw (&tile, cr, cell_size);
}
