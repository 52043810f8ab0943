#include "core/map.h"

#include <string.h>

static AlgMap *
allocate (int width, int height)
{
  AlgMap *map = g_atomic_rc_box_alloc0 (sizeof (AlgMap) + height * sizeof (AlgCell *));

  map->width = width;
  map->height = height;
  return map;
}

AlgMap *
alg_map_new (int width, int height, AlgCell fill)
{
  AlgMap *map;
  AlgCell *row;

  g_assert (width >= 1 && width <= ALG_MAX_SIDE && height >= 1 && height <= ALG_MAX_SIDE);

  map = allocate (width, height);
  row = memset (g_atomic_rc_box_alloc (width), (int) fill, width);
  for (int y = 0; y < height; y++)
    map->rows[y] = g_atomic_rc_box_acquire (row);
  g_atomic_rc_box_release (row);
  return map;
}

AlgMap *
alg_map_copy (const AlgMap *map)
{
  AlgMap *copy = allocate (map->width, map->height);

  for (int y = 0; y < map->height; y++)
    copy->rows[y] = g_atomic_rc_box_acquire (map->rows[y]);
  return copy;
}

AlgMap *
alg_map_ref (AlgMap *map)
{
  return g_atomic_rc_box_acquire (map);
}

static void
clear_map (gpointer data)
{
  AlgMap *map = data;

  for (int y = 0; y < map->height; y++)
    g_atomic_rc_box_release (map->rows[y]);
}

void
alg_map_unref (AlgMap *map)
{
  g_atomic_rc_box_release_full (map, clear_map);
}

void
alg_map_set (AlgMap *map, AlgPoint at, AlgCell cell)
{
  guint32 bit = 1U << (at.y & 31);

  if (!alg_map_contains (map, at) || alg_map_get (map, at) == cell)
    return;

  if (!(map->own_rows[at.y / 32] & bit)) {
    AlgCell *shared = map->rows[at.y];

    map->rows[at.y] = g_atomic_rc_box_dup (map->width, shared);
    map->own_rows[at.y / 32] |= bit;
    g_atomic_rc_box_release (shared);
  }
  map->rows[at.y][at.x] = cell;
}

gboolean
alg_map_equal (const AlgMap *a, const AlgMap *b)
{
  if (a->width != b->width || a->height != b->height)
    return FALSE;
  for (int y = 0; y < a->height; y++)
    if (a->rows[y] != b->rows[y] && memcmp (a->rows[y], b->rows[y], a->width) != 0)
      return FALSE;
  return TRUE;
}
