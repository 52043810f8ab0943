#include "design/generate/landscaping.h"

#define CELLS_FOR_A_ROCK 9
#define N_PLACES 12 /* That are tried for one obstruction. */
#define LONGEST_LINK 5
#define LEAST_ICY_STRETCH 3
#define LEAST_ROOM 2 /* Cells across. */

/* In percent. */
#define LOOP_CHANCE 12
#define ICY_BRANCH_CHANCE 30

static int
get_spot (const AlgSite *site, int x, int y)
{
  return alg_grid_get_spot (site->grid, (AlgPoint){ x, y });
}

static void
build_wall (AlgSite *site, int x, int y)
{
  alg_site_set (site, get_spot (site, x, y), ALG_CELL_WALL, ALG_SITE_SETTLED);
}

static void
freeze (AlgSite *site, AlgRect area)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      site->marks[get_spot (site, x, y)] |= ALG_SITE_FROZEN;
}

/* Opposite corners are cut alike. */
static void
shape_shore (AlgSite *site)
{
  AlgRect box = site->box;
  int most = MIN (box.width, box.height) / 3;
  int cuts[2] = { alg_site_draw (site, 0, most) };
  gboolean is_square = alg_site_chance (site, 30);

  cuts[1] = alg_site_chance (site, 50) ? cuts[0] : alg_site_draw (site, 0, most);
  for (int corner = 0; corner < 4; corner++) {
    int cut = cuts[corner == 1 || corner == 2];

    for (int y = 0; y < cut; y++)
      for (int x = 0; x < (is_square ? cut : cut - y); x++)
        build_wall (site, corner & 1 ? box.x + box.width - 1 - x : box.x + x,
                    corner & 2 ? box.y + box.height - 1 - y : box.y + y);
  }
}

/* Splits @room across its longer side by a wall with a door, and its parts again. */
static void
divide (AlgSite *site, AlgRect room, int depth)
{
  gboolean is_upright =
      room.width == room.height ? alg_site_chance (site, 50) : room.width > room.height;
  int across = is_upright ? room.width : room.height, along = is_upright ? room.height : room.width;
  AlgRect first = room, second = room;
  int at, door;

  if (depth == 0 || across < 2 * LEAST_ROOM + 2) {
    if (site->has_ice && alg_site_chance (site, 50))
      freeze (site, room);
    return;
  }
  at = alg_site_draw (site, LEAST_ROOM, across - LEAST_ROOM - 1);
  door = alg_site_draw (site, 0, along - 1);
  for (int i = 0; i < along; i++)
    if (i != door)
      build_wall (site, room.x + (is_upright ? at : i), room.y + (is_upright ? i : at));
  *(is_upright ? &first.width : &first.height) = at;
  *(is_upright ? &second.x : &second.y) += at + 1;
  *(is_upright ? &second.width : &second.height) = across - at - 1;
  divide (site, first, depth - 1);
  divide (site, second, depth - 1);
}

void
alg_site_lay_out (AlgSite *site)
{
  int area = site->box.width * site->box.height;

  if (site->landscape == ALG_LANDSCAPE_RINK) {
    freeze (site, site->box);
    shape_shore (site);
    site->max_rocks = area / CELLS_FOR_A_ROCK;
  } else if (site->landscape == ALG_LANDSCAPE_ROOMS) {
    divide (site, site->box, alg_site_draw (site, 1, 3));
    site->max_rocks = area / (2 * CELLS_FOR_A_ROCK);
  }
}

/* A straight stretch from @from, of at least two cells unless it goes on from a stub. Returns its
 * end, or NOWHERE with nothing changed. */
static int
dig_stretch (AlgSite *site, int from, AlgDirection direction, AlgRect extent, guint least)
{
  guint n_changes = site->changes->len, wanted = alg_site_draw (site, 2, 4), length = 0, kept = 0;
  gboolean joins = alg_site_chance (site, LOOP_CHANCE);
  int step = site->grid->offsets[direction];

  for (int spot = from + step; kept < wanted; spot += step) {
    if (site->marks[spot] & ALG_SITE_DECIDED ||
        !alg_rect_contains (extent, alg_grid_get_point (site->grid, spot)) ||
        !alg_site_can_open (site, spot, joins))
      break;
    alg_site_set (site, spot, ALG_CELL_GROUND, ALG_SITE_SETTLED);
    length++;
    if (site->grid->cells[spot + step] != ALG_CELL_WALL)
      return spot;
    if (length >= least && alg_site_is_crossing (site, spot))
      kept = length;
  }
  alg_site_rewind (site, n_changes + kept);
  if (site->has_ice && kept >= LEAST_ICY_STRETCH && alg_site_chance (site, ICY_BRANCH_CHANCE))
    for (guint i = 1; i <= kept; i++)
      alg_site_set (site, from + (int) i * step, ALG_CELL_ICE, 0);
  return kept > 0 ? from + (int) kept * step : ALG_NOWHERE;
}

static void
dig_branch (AlgSite *site, int from, AlgRect extent, guint least)
{
  int n_stretches = alg_site_draw (site, 1, 4);

  while (n_stretches-- > 0 && from != ALG_NOWHERE) {
    AlgDirection first = alg_site_draw (site, 0, ALG_N_DIRECTIONS - 1);
    int end = ALG_NOWHERE;

    for (int turn = 0; turn < ALG_N_DIRECTIONS && end == ALG_NOWHERE; turn++)
      end = dig_stretch (site, from, alg_direction_turn (first, turn), extent, least);
    from = end;
    least = 2;
  }
}

static gboolean
is_figure (const AlgSite *site, int spot)
{
  return spot == site->grid->cheese || spot == alg_stance_get_spot (site->grid->mouse);
}

/* A stub that a condition has opened leads on first, since that is where players go astray. */
static void
dig_branches (AlgSite *site)
{
  const AlgGrid *grid = site->grid;
  AlgRect extent = alg_site_find_extent (site);
  int area = extent.width * extent.height;
  int n_tries =
      site->landscape == ALG_LANDSCAPE_MAZE ? 2 * area : alg_site_draw (site, area / 8, area);

  for (int spot = 0; spot < grid->n_spots; spot++)
    if (grid->cells[spot] != ALG_CELL_WALL && !(site->marks[spot] & ALG_SITE_ON_ROUTE) &&
        __builtin_popcount (grid->sides[spot]) == 1)
      dig_branch (site, spot, site->box, 1);
  extent = alg_site_find_extent (site);
  while (n_tries-- > 0) {
    int spot = alg_site_draw_spot (site);

    if (grid->cells[spot] != ALG_CELL_WALL && !is_figure (site, spot) &&
        alg_site_is_crossing (site, spot))
      dig_branch (site, spot, extent, 2);
  }
}

/* One that leans on a wall looks like a flaw in it, so only the solution gets such rocks. */
static gboolean
add_free_rock (AlgSite *site, int spot)
{
  if (site->marks[spot] & ALG_SITE_DECIDED || !alg_site_can_close (site, spot, FALSE))
    return FALSE;
  alg_site_close (site, spot);
  return TRUE;
}

/* The floor stays undecided, so that an obstruction can still go there. */
static void
scatter_rocks (AlgSite *site)
{
  int wanted = alg_site_draw (site, site->max_rocks / 2, site->max_rocks * 3 / 4);

  for (int i = 0; i < 6 * wanted && site->n_rocks < wanted; i++)
    add_free_rock (site, alg_site_draw_spot (site));
  for (int spot = 0; spot < site->grid->n_spots; spot++)
    if (!(site->marks[spot] & ALG_SITE_DECIDED))
      alg_site_set (site, spot, alg_site_get_floor (site, spot), 0);
}

void
alg_site_furnish (AlgSite *site)
{
  if (alg_site_has_corridors (site))
    dig_branches (site);
  else
    scatter_rocks (site);
}

/* A new corridor from @from that runs into another, with one bend at most. It parts the walls on
 * its two sides, and a wall follower then goes round the one that it began on. */
static gboolean
dig_link (AlgSite *site, int from)
{
  const AlgGrid *grid = site->grid;
  AlgDirection direction = alg_site_draw (site, 0, ALG_N_DIRECTIONS - 1);
  int bend = alg_site_draw (site, 2, 2 * LONGEST_LINK);
  guint n_changes = site->changes->len;

  for (int length = 1, spot = from + grid->offsets[direction];
       length <= 2 * LONGEST_LINK && !(site->marks[spot] & ALG_SITE_DECIDED) &&
       alg_site_can_open (site, spot, TRUE);
       length++, spot += grid->offsets[direction]) {
    alg_site_set (site, spot, ALG_CELL_GROUND, ALG_SITE_SETTLED);
    if (__builtin_popcount (grid->sides[spot]) > 1)
      return TRUE;
    if (length >= bend && alg_site_is_crossing (site, spot)) {
      direction = alg_direction_turn (direction, alg_site_chance (site, 50) ? 1 : -1);
      bend = G_MAXINT;
    }
  }
  alg_site_rewind (site, n_changes);
  return FALSE;
}

gboolean
alg_site_obstruct (AlgSite *site, const GArray *route)
{
  for (int i = 0; i < N_PLACES * (alg_site_has_corridors (site) ? ALG_N_DIRECTIONS : 1); i++) {
    int spot = g_array_index (route, int, alg_site_draw (site, 0, (int) route->len - 1));

    if (alg_site_has_corridors (site) ? dig_link (site, spot) : add_free_rock (site, spot))
      return TRUE;
  }
  return FALSE;
}
