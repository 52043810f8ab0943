/* Join both ends to a root outside the map. A way is then a cycle through the root, so the cells on
 * ways are those of the root's biconnected component, which one depth-first search finds. Every
 * other cell hangs off just one of them, its *hinge*. A further cell makes a new way exactly if two
 * of its neighbours have different hinges. */

#include "review/dead-ends.h"

#define NO_CELL (-1)

typedef struct {
  int order; /* Of discovery, from 1. The root has 0, and so has a cell that is cut off. */
  int low;   /* The lowest order that the cell's subtree has an edge to. */
  int parent, hinge;
  AlgDirection next; /* The neighbour to look at next. */
} Cell;

struct _AlgWays {
  const AlgBoard *board;
  Cell *cells;
  gboolean joined; /* Whether there is any way. */
};

static gboolean
is_end (const AlgBoard *board, AlgPoint at)
{
  return alg_point_equal (at, alg_pose_cell (board->mouse)) || alg_point_equal (at, board->target);
}

static int
find_cell (const AlgBoard *board, AlgPoint at)
{
  AlgCell cell = alg_map_get (board->map, at);

  if (cell == ALG_CELL_GROUND || cell == ALG_CELL_ICE ||
      (is_end (board, at) && alg_map_contains (board->map, at)))
    return (int) alg_map_index (board->map, at);
  return NO_CELL;
}

static AlgPoint
locate (const AlgBoard *board, int cell)
{
  return (AlgPoint){ cell % board->map->width, cell / board->map->width };
}

static void
discover (AlgWays *ways, GArray *found, int cell, int parent)
{
  int order = (int) found->len + 1;

  g_array_append_val (found, cell);
  ways->cells[cell] =
      (Cell){ order, is_end (ways->board, locate (ways->board, cell)) ? 0 : order, parent };
}

/* Without recursion, since a corridor can be as long as the map has cells. */
static void
search_from (AlgWays *ways, GArray *found, int cell)
{
  if (cell == NO_CELL || ways->cells[cell].order != 0)
    return;

  discover (ways, found, cell, NO_CELL);
  while (cell != NO_CELL) {
    Cell *here = &ways->cells[cell];
    int neighbour;

    if (here->next == ALG_N_DIRECTIONS) {
      cell = here->parent;
      if (cell != NO_CELL)
        ways->cells[cell].low = MIN (ways->cells[cell].low, here->low);
      continue;
    }
    neighbour = find_cell (ways->board, alg_point_step (locate (ways->board, cell), here->next++));
    if (neighbour != NO_CELL && ways->cells[neighbour].order != 0) {
      here->low = MIN (here->low, ways->cells[neighbour].order);
    } else if (neighbour != NO_CELL) {
      discover (ways, found, neighbour, cell);
      cell = neighbour;
    }
  }
}

AlgWays *
alg_ways_new (const AlgBoard *board)
{
  AlgWays *ways = g_new0 (AlgWays, 1);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (int));
  int target = find_cell (board, board->target);

  ways->board = board;
  ways->cells = g_new0 (Cell, alg_map_count_cells (board->map));
  search_from (ways, found, find_cell (board, alg_pose_cell (board->mouse)));
  ways->joined = target != NO_CELL && ways->cells[target].order != 0;
  search_from (ways, found, target);

  for (guint i = 0; i < found->len; i++) {
    int index = g_array_index (found, int, i);
    Cell *cell = &ways->cells[index];
    const Cell *parent = cell->parent != NO_CELL ? &ways->cells[cell->parent] : NULL;

    if (parent == NULL || (parent->hinge == cell->parent && cell->low < parent->order))
      cell->hinge = index;
    else
      cell->hinge = parent->hinge;
  }
  return ways;
}

void
alg_ways_free (AlgWays *ways)
{
  g_free (ways->cells);
  g_free (ways);
}

static int
find_hinge (const AlgWays *ways, AlgPoint at)
{
  int cell = find_cell (ways->board, at);

  return cell != NO_CELL && ways->cells[cell].order != 0 ? ways->cells[cell].hinge : NO_CELL;
}

gboolean
alg_ways_lead_through (const AlgWays *ways, AlgPoint cell)
{
  int own = find_cell (ways->board, cell), first = NO_CELL;

  if (own != NO_CELL)
    return ways->joined && find_hinge (ways, cell) == own;

  for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++) {
    int hinge = find_hinge (ways, alg_point_step (cell, side));

    if (first == NO_CELL)
      first = hinge;
    else if (hinge != NO_CELL && hinge != first)
      return TRUE;
  }
  return FALSE;
}

GArray *
alg_ways_find_pocket (const AlgWays *ways, AlgPoint cell)
{
  const AlgMap *map = ways->board->map;
  GArray *pocket = g_array_new (FALSE, FALSE, sizeof (AlgPoint));
  g_autofree guint8 *seen = g_new0 (guint8, alg_map_count_cells (map));

  g_array_append_val (pocket, cell);
  seen[alg_map_index (map, cell)] = TRUE;
  for (guint i = 0; i < pocket->len; i++)
    for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++) {
      AlgPoint at = alg_point_step (g_array_index (pocket, AlgPoint, i), side);
      int neighbour = find_cell (ways->board, at);

      if (neighbour != NO_CELL && !seen[neighbour] && find_hinge (ways, at) != neighbour) {
        seen[neighbour] = TRUE;
        g_array_append_val (pocket, at);
      }
    }
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
  return pocket;
}
