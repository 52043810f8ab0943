/* A tile is all that decides how one cell looks. It follows from the cell's position, its eight
 * neighbours and the level's looks, so an edit changes at most the 3×3 tiles around it. */

#pragma once

#include "core/level.h"
#include "render/pen.h"

#define ALG_TILE_SIDE(direction) (1U << (direction))
#define ALG_TILE_CORNER(direction) (0x10U << (direction)) /* Clockwise of that side. */
#define ALG_N_TILE_VARIANTS 4

/* Below this many pixels a cell, tiles are flat and lose their ornaments. */
#define ALG_TILE_DETAIL_SIZE 8

typedef struct {
  AlgCell cell;
  guint8 terrain; /* AlgTerrain of the cell… */
  guint8 floor;   /* …and of the ground that shows around it. */
  guint8 joins;   /* Sides and corners where the same kind of cell goes on. */
  guint8 variant;
  bool is_odd;    /* On the chequerboard. */
  bool is_shaded; /* By a wall above. */
} AlgTile;

/* Describes the cells of @area, which lies in the map, in row @y. Tiles that look the same at
 * @cell_size come out equal. */
void alg_tile_describe_row (const AlgLevel *level, AlgRect area, int y, int cell_size,
                            AlgTile *tiles);

/* Fills the square from (0, 0) to (@cell_size, @cell_size) opaquely, and nothing else. */
void alg_tile_draw (const AlgTile *tile, cairo_t *cr, int cell_size);

/* A tile with no neighbours, for a button or a legend. */
void alg_draw_cell (cairo_t *cr, AlgCell cell, AlgTerrain terrain, int cell_size);

/* Equal only for equal tiles, and never 0. */
static inline guint32
alg_tile_get_key (const AlgTile *tile)
{
  return 1U << 24 | tile->cell << 21 | tile->terrain << 17 | tile->floor << 13 | tile->joins << 5 |
         tile->variant << 2 | tile->is_odd << 1 | tile->is_shaded;
}
