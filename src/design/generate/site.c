/* A map looks like noise where cells of a kind touch only by a corner, and a corridor stops being
 * one where it is two cells wide. So neither is allowed. */

#include "design/generate/site.h"

#include <string.h>

typedef struct {
  int spot;
  AlgCell cell;
  guint8 marks;
} Change;

AlgSite *
alg_site_new (int width, int height)
{
  g_auto (AlgBoard) board = { alg_map_new (width, height, ALG_CELL_WALL), .target = { -1, -1 } };
  AlgGrid *grid = alg_grid_new (&board);
  AlgSite site = { grid, g_malloc0 (grid->n_spots), g_rand_new_with_seed (0),
                   .changes = g_array_new (FALSE, FALSE, sizeof (Change)) };

  return g_memdup2 (&site, sizeof site);
}

void
alg_site_free (AlgSite *site)
{
  alg_grid_free (site->grid);
  g_free (site->marks);
  g_rand_free (site->rand);
  g_array_unref (site->changes);
  g_free (site);
}

void
alg_site_clear (AlgSite *site, AlgLandscape landscape, AlgRect box)
{
  AlgGrid *grid = site->grid;

  memset (grid->cells, ALG_CELL_WALL, grid->n_spots);
  memset (grid->sides, 0, grid->n_spots);
  memset (site->marks, ALG_SITE_SETTLED, grid->n_spots);
  for (int y = box.y; y < box.y + box.height; y++)
    memset (&site->marks[alg_grid_get_spot (grid, (AlgPoint){ box.x, y })], 0, box.width);
  grid->cheese = ALG_NOWHERE;
  g_array_set_size (site->changes, 0);
  site->landscape = landscape;
  site->box = box;
  site->n_rocks = site->max_rocks = 0;
}

void
alg_site_set (AlgSite *site, int spot, AlgCell cell, guint marks)
{
  g_array_append_vals (site->changes, &(Change){ spot, site->grid->cells[spot], site->marks[spot] },
                       1);
  site->n_rocks += (marks & ALG_SITE_ROCK) != 0;
  site->marks[spot] |= marks;
  alg_grid_set (site->grid, spot, cell);
}

void
alg_site_rewind (AlgSite *site, guint n_changes)
{
  for (guint i = site->changes->len; i-- > n_changes;) {
    const Change *change = &g_array_index (site->changes, Change, i);

    site->n_rocks -= (site->marks[change->spot] & ~change->marks & ALG_SITE_ROCK) != 0;
    site->marks[change->spot] = change->marks;
    alg_grid_set (site->grid, change->spot, change->cell);
  }
  g_array_set_size (site->changes, n_changes);
}

/* How many of its two coordinates, counted from the box, are odd. */
static int
count_odd_coordinates (const AlgSite *site, int spot)
{
  AlgPoint at = alg_grid_get_point (site->grid, spot);

  return ((at.x - site->box.x) & 1) + ((at.y - site->box.y) & 1);
}

gboolean
alg_site_is_crossing (const AlgSite *site, int spot)
{
  return site->landscape != ALG_LANDSCAPE_MAZE || count_odd_coordinates (site, spot) == 0;
}

gboolean
alg_site_can_open (const AlgSite *site, int spot, gboolean joins)
{
  const AlgGrid *grid = site->grid;
  guint sides = grid->sides[spot];

  if (!alg_site_has_corridors (site))
    return TRUE;
  if ((!joins && (sides & (sides - 1)) != 0) ||
      (site->landscape == ALG_LANDSCAPE_MAZE && count_odd_coordinates (site, spot) == 2))
    return FALSE;
  for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++) {
    AlgDirection next = alg_direction_turn (side, 1);

    if (grid->cells[spot + grid->offsets[side] + grid->offsets[next]] != ALG_CELL_WALL &&
        (sides >> side & 1) == (sides >> next & 1))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_wall (const AlgSite *site, int spot)
{
  return site->marks[spot] & ALG_SITE_DECIDED && site->grid->cells[spot] == ALG_CELL_WALL;
}

gboolean
alg_site_can_close (const AlgSite *site, int spot, gboolean leans)
{
  const int *offsets = site->grid->offsets;
  int n_walls = 0;

  if (alg_site_has_corridors (site))
    return TRUE;
  for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++) {
    int beside = spot + offsets[side], next = spot + offsets[alg_direction_turn (side, 1)];
    int corner = beside + next - spot;

    if ((site->marks[beside] | site->marks[corner]) & ALG_SITE_ROCK ||
        (is_wall (site, corner) && !is_wall (site, beside) && !is_wall (site, next)))
      return FALSE;
    n_walls += is_wall (site, beside);
  }
  return n_walls <= (leans ? 1 : 0) && site->n_rocks < site->max_rocks;
}

void
alg_site_open (AlgSite *site, int spot)
{
  alg_site_set (site, spot, alg_site_get_floor (site, spot), ALG_SITE_DECIDED);
}

void
alg_site_close (AlgSite *site, int spot)
{
  alg_site_set (site, spot, ALG_CELL_WALL,
                ALG_SITE_SETTLED | (alg_site_has_corridors (site) ? 0 : ALG_SITE_ROCK));
}

int
alg_site_draw_spot (AlgSite *site)
{
  AlgRect box = site->box;
  int index = alg_site_draw (site, 0, box.width * box.height - 1);

  return alg_grid_get_spot (site->grid,
                            (AlgPoint){ box.x + index % box.width, box.y + index / box.width });
}

AlgRect
alg_site_find_extent (const AlgSite *site)
{
  AlgPoint least = { G_MAXINT, G_MAXINT }, most = { 0, 0 };

  for (int y = 0; y < site->grid->height; y++)
    for (int x = 0; x < site->grid->width; x++)
      if (site->grid->cells[alg_grid_get_spot (site->grid, (AlgPoint){ x, y })] != ALG_CELL_WALL) {
        least = (AlgPoint){ MIN (least.x, x), MIN (least.y, y) };
        most = (AlgPoint){ MAX (most.x, x), MAX (most.y, y) };
      }
  return (AlgRect){ least.x, least.y, most.x - least.x + 1, most.y - least.y + 1 };
}
