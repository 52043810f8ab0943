#pragma once

#include "core/vocabulary.h"

#define ALG_MAX_SIDE 256
#define ALG_NO_CELL ((AlgPoint) { -1, -1 })

/* A grid of cells. A copy shares each row with its original until that row is set, so a long
 * undo history of a large map stays small. Set cells only before the map is shared. */
typedef struct {
  int width, height;
  guint32 own_rows[ALG_MAX_SIDE / 32];
  AlgCell *rows[];
} AlgMap;

AlgMap *alg_map_new (int width, int height, AlgCell fill);
AlgMap *alg_map_copy (const AlgMap *map);
AlgMap *alg_map_ref (AlgMap *map);
void alg_map_unref (AlgMap *map);

/* Does nothing outside the map. */
void alg_map_set (AlgMap *map, AlgPoint at, AlgCell cell);
gboolean alg_map_equal (const AlgMap *a, const AlgMap *b);

static inline gboolean
alg_map_contains (const AlgMap *map, AlgPoint at)
{
  return (guint) at.x < (guint) map->width && (guint) at.y < (guint) map->height;
}

/* The cell of @map nearest to @at. */
static inline AlgPoint
alg_map_clamp (const AlgMap *map, AlgPoint at)
{
  return (AlgPoint) { CLAMP (at.x, 0, map->width - 1), CLAMP (at.y, 0, map->height - 1) };
}

static inline AlgRect
alg_map_get_rect (const AlgMap *map)
{
  return (AlgRect) { 0, 0, map->width, map->height };
}

static inline gsize
alg_map_count_cells (const AlgMap *map)
{
  return (gsize) map->width * map->height;
}

/* For tables with an entry for each cell, row by row. */
static inline gsize
alg_map_index (const AlgMap *map, AlgPoint at)
{
  return (gsize) at.y * map->width + at.x;
}

/* Outside the map there is wall. */
static inline AlgCell
alg_map_get (const AlgMap *map, AlgPoint at)
{
  return alg_map_contains (map, at) ? map->rows[at.y][at.x] : ALG_CELL_WALL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgMap, alg_map_unref)
