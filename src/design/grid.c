#include "design/grid.h"

#include <string.h>

/* What one run adds to the grid's count, which leaves room for the number of a `while`. */
#define RUN_STRIDE (ALG_MACHINE_MAX_BLOCKS + 1)

AlgGrid *
alg_grid_new (const AlgBoard *board)
{
  const AlgMap *map = board->map;
  int stride = map->width + 2, n_spots = stride * (map->height + 2);
  AlgGrid *grid = g_new (AlgGrid, 1);

  *grid = (AlgGrid){
    map->width,
    map->height,
    n_spots,
    { -stride, 1, stride, -1 },
    memset (g_malloc (n_spots), ALG_CELL_WALL, n_spots),
    g_malloc0 (n_spots),
    .visits = g_malloc0_n (n_spots, ALG_N_DIRECTIONS * sizeof (guint32)),
  };
  for (AlgPoint at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      alg_grid_set (grid, alg_grid_get_spot (grid, at), alg_map_get (map, at));
  grid->mouse = alg_stance_new (alg_grid_get_spot (grid, alg_pose_cell (board->mouse)),
                                board->mouse.direction);
  grid->cheese =
      alg_map_contains (map, board->target) ? alg_grid_get_spot (grid, board->target) : ALG_NOWHERE;
  return grid;
}

void
alg_grid_free (AlgGrid *grid)
{
  g_free (grid->cells);
  g_free (grid->sides);
  g_free (grid->visits);
  g_free (grid);
}

AlgBoard
alg_grid_to_board (const AlgGrid *grid)
{
  AlgPoint mouse = alg_grid_get_point (grid, alg_stance_get_spot (grid->mouse));
  AlgBoard board = { alg_map_new (grid->width, grid->height, ALG_CELL_WALL),
                     { mouse.x, mouse.y, alg_stance_get_facing (grid->mouse) },
                     alg_grid_get_point (grid, grid->cheese) };

  for (AlgPoint at = { 0, 0 }; at.y < grid->height; at.y++)
    for (at.x = 0; at.x < grid->width; at.x++)
      alg_map_set (board.map, at, grid->cells[alg_grid_get_spot (grid, at)]);
  return board;
}

static guint32
begin_run (AlgGrid *grid)
{
  if (grid->run > G_MAXUINT32 - 2 * RUN_STRIDE) {
    memset (grid->visits, 0, (gsize) grid->n_spots * ALG_N_DIRECTIONS * sizeof (guint32));
    grid->run = 0;
  }
  return grid->run += RUN_STRIDE;
}

/* Only the win ends a `while`, so one whose pass begins twice in the same stance never ends. */
void
alg_grid_run (AlgGrid *grid, const AlgMachine *machine, guint max_cycles, gboolean is_safe,
              AlgGridRun *run)
{
  const AlgCell *cells = grid->cells;
  const guint8 *sides = grid->sides;
  const AlgTransition *transitions = machine->transitions;
  const guint32 stamp = begin_run (grid);
  const int cheese = grid->cheese;
  int spot = alg_stance_get_spot (grid->mouse);
  guint facing = alg_stance_get_facing (grid->mouse), state = 0, cycles = 0, n_steps = 0;
  AlgOutcome outcome = ALG_OUTCOME_NOT_REACHED;
  AlgBlockSet blocks = 0;

  run->met_trap = FALSE;
  for (;;) {
    guint index = state + alg_sides_get_pattern (sides[spot], facing);
    const AlgTransition *step = &transitions[index];
    int stance = alg_stance_new (spot, facing);

    run->steps[n_steps] = (AlgGridStep){ stance, index };
    if (spot == cheese) {
      cycles += machine->endings[index].cycles;
      outcome = cycles <= max_cycles ? ALG_OUTCOME_WON : ALG_OUTCOME_NOT_REACHED;
      break;
    }
    if (n_steps == ALG_GRID_MAX_STEPS) {
      outcome = ALG_OUTCOME_UNFINISHED;
      break;
    }

    n_steps++;
    state = step->next;
    cycles += step->cycles;
    blocks |= step->blocks;
    if (step->leaf == ALG_NO_LEAF || cycles > max_cycles)
      break;
    if (step->loop != 0) {
      if (grid->visits[stance] == stamp + step->loop)
        break;
      grid->visits[stance] = stamp + step->loop;
    }
    if (step->leaf != ALG_ACTION_MOVE_FORWARD) {
      facing = alg_direction_turn (facing, step->leaf == ALG_ACTION_TURN_RIGHT ? 1 : -1);
    } else if (sides[spot] >> facing & 1) {
      do
        spot += grid->offsets[facing];
      while (cells[spot] == ALG_CELL_ICE && spot != cheese && sides[spot] >> facing & 1);
    } else {
      outcome = ALG_OUTCOME_BLOCKED;
      break;
    }
    if (G_UNLIKELY (alg_cell_is_trap (cells[spot]))) {
      run->met_trap = TRUE;
      if (!is_safe) {
        outcome = ALG_OUTCOME_TRAPPED;
        break;
      }
    }
  }

  run->steps[n_steps].stance = alg_stance_new (spot, facing);
  run->outcome = outcome;
  run->cycles = cycles;
  run->blocks = blocks;
  run->n_steps = n_steps;
}

gboolean
alg_grid_race (AlgGrid *grid, const AlgGridRival *rival, guint cycles, AlgGridRun *run)
{
  alg_grid_run (grid, rival->machine, rival->cycles_matter ? cycles - 1 : G_MAXUINT, FALSE, run);
  return run->outcome == ALG_OUTCOME_WON;
}

guint
alg_grid_find_rival (AlgGrid *grid, const GArray *rivals, guint cycles, AlgGridRun *run)
{
  guint i = 0;

  while (i < rivals->len &&
         !alg_grid_race (grid, &g_array_index (rivals, AlgGridRival, i), cycles, run))
    i++;
  return i;
}

void
alg_grid_list_route (const AlgGrid *grid, const AlgGridRun *run, GArray *route)
{
  int spot = alg_stance_get_spot (run->steps[0].stance);

  g_array_append_val (route, spot);
  for (guint i = 1; i <= run->n_steps; i++)
    while (spot != alg_stance_get_spot (run->steps[i].stance)) {
      spot += grid->offsets[alg_stance_get_facing (run->steps[i].stance)];
      g_array_append_val (route, spot);
    }
}
