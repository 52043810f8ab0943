/* Join both ends to a root outside the map. A passage is then a cycle through the root, so the
 * cells on passages are those of the root's biconnected component, which one depth-first search
 * finds. Every other cell hangs off just one of them, its *hinge*. A further cell makes a new
 * passage exactly if two of its neighbours have different hinges. */

#include "review/dead-ends.h"

#define NO_CELL (-1)

typedef struct {
  int order; /* Of discovery, from 1. The root has 0, and so has a cell that is cut off. */
  int low;   /* The lowest order that the cell's subtree has an edge to. */
  int parent, hinge;
  AlgDirection next; /* The neighbour to look at next. */
} Cell;

struct _AlgDeadEnds {
  const AlgBoard *board;
  Cell *cells;
  gboolean joined; /* Whether there is any passage. */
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
discover (AlgDeadEnds *dead_ends, GArray *found, int cell, int parent)
{
  int order = (int) found->len + 1;

  g_array_append_val (found, cell);
  dead_ends->cells[cell] =
      (Cell){ order, is_end (dead_ends->board, locate (dead_ends->board, cell)) ? 0 : order,
              parent };
}

/* Without recursion, since a corridor can be as long as the map has cells. */
static void
search_from (AlgDeadEnds *dead_ends, GArray *found, int cell)
{
  if (cell == NO_CELL || dead_ends->cells[cell].order != 0)
    return;

  discover (dead_ends, found, cell, NO_CELL);
  while (cell != NO_CELL) {
    Cell *here = &dead_ends->cells[cell];
    int neighbour;

    if (here->next == ALG_N_DIRECTIONS) {
      cell = here->parent;
      if (cell != NO_CELL)
        dead_ends->cells[cell].low = MIN (dead_ends->cells[cell].low, here->low);
      continue;
    }
    neighbour = find_cell (dead_ends->board,
                           alg_point_step (locate (dead_ends->board, cell), here->next++));
    if (neighbour != NO_CELL && dead_ends->cells[neighbour].order != 0) {
      here->low = MIN (here->low, dead_ends->cells[neighbour].order);
    } else if (neighbour != NO_CELL) {
      discover (dead_ends, found, neighbour, cell);
      cell = neighbour;
    }
  }
}

AlgDeadEnds *
alg_dead_ends_new (const AlgBoard *board)
{
  AlgDeadEnds *dead_ends = g_new0 (AlgDeadEnds, 1);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (int));
  int target = find_cell (board, board->target);

  dead_ends->board = board;
  dead_ends->cells = g_new0 (Cell, alg_map_count_cells (board->map));
  search_from (dead_ends, found, find_cell (board, alg_pose_cell (board->mouse)));
  dead_ends->joined = target != NO_CELL && dead_ends->cells[target].order != 0;
  search_from (dead_ends, found, target);

  for (guint i = 0; i < found->len; i++) {
    int index = g_array_index (found, int, i);
    Cell *cell = &dead_ends->cells[index];
    const Cell *parent = cell->parent != NO_CELL ? &dead_ends->cells[cell->parent] : NULL;

    if (parent == NULL || (parent->hinge == cell->parent && cell->low < parent->order))
      cell->hinge = index;
    else
      cell->hinge = parent->hinge;
  }
  return dead_ends;
}

void
alg_dead_ends_free (AlgDeadEnds *dead_ends)
{
  g_free (dead_ends->cells);
  g_free (dead_ends);
}

static int
find_hinge (const AlgDeadEnds *dead_ends, AlgPoint at)
{
  int cell = find_cell (dead_ends->board, at);

  return cell != NO_CELL && dead_ends->cells[cell].order != 0 ? dead_ends->cells[cell].hinge
                                                              : NO_CELL;
}

gboolean
alg_dead_ends_contain (const AlgDeadEnds *dead_ends, AlgPoint cell)
{
  int own = find_cell (dead_ends->board, cell), first = NO_CELL;

  if (own != NO_CELL)
    return !dead_ends->joined || find_hinge (dead_ends, cell) != own;

  for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++) {
    int hinge = find_hinge (dead_ends, alg_point_step (cell, side));

    if (first == NO_CELL)
      first = hinge;
    else if (hinge != NO_CELL && hinge != first)
      return FALSE;
  }
  return TRUE;
}

GArray *
alg_dead_ends_find_pocket (const AlgDeadEnds *dead_ends, AlgPoint cell)
{
  const AlgMap *map = dead_ends->board->map;
  GArray *pocket = g_array_new (FALSE, FALSE, sizeof (AlgPoint));
  g_autofree guint8 *seen = g_new0 (guint8, alg_map_count_cells (map));

  g_array_append_val (pocket, cell);
  seen[alg_map_index (map, cell)] = TRUE;
  for (guint i = 0; i < pocket->len; i++)
    for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++) {
      AlgPoint at = alg_point_step (g_array_index (pocket, AlgPoint, i), side);
      int neighbour = find_cell (dead_ends->board, at);

      if (neighbour != NO_CELL && !seen[neighbour] && find_hinge (dead_ends, at) != neighbour) {
        seen[neighbour] = TRUE;
        g_array_append_val (pocket, at);
      }
    }
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
  return pocket;
}
