#include "support/puzzles.h"

#include "core/score.h"
#include "solver/solver.h"
#include "support/support.h"

#define PATIENCE_SECONDS 1

static AlgPoint
pick_cell (GRand *rand, int side)
{
  int index = g_rand_int_range (rand, 0, side * side);

  return (AlgPoint){ index % side, index / side };
}

static void
scatter (AlgMap *map, GRand *rand, AlgCell cell, int percent)
{
  for (int i = 0; i < map->width * map->height * percent / 100; i++)
    alg_map_set (map, pick_cell (rand, map->width), cell);
}

AlgLevel *
test_puzzle_level (guint seed, int side)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  AlgLevel *level = test_maze_level (rand, side);
  AlgBoard *board = &level->board;
  AlgPoint start = pick_cell (rand, side);

  if (seed % 3 == 0) {
    scatter (board->map, rand, ALG_CELL_GROUND, 12);
    scatter (board->map, rand, ALG_CELL_ICE, 10);
  } else {
    alg_level_take_map (level,
                        alg_map_new (side, side, seed % 3 == 1 ? ALG_CELL_GROUND : ALG_CELL_ICE));
    scatter (board->map, rand, ALG_CELL_GROUND, 10);
    scatter (board->map, rand, ALG_CELL_WALL, 24);
  }
  scatter (board->map, rand, ALG_CELL_LAVA, seed % 3 == 1 ? 12 : 3);

  board->mouse = (AlgPose){ start.x, start.y, g_rand_int_range (rand, 0, ALG_N_DIRECTIONS) };
  board->target = pick_cell (rand, side);
  alg_map_set (board->map, start, ALG_CELL_GROUND);
  alg_map_set (board->map, board->target, ALG_CELL_GROUND);
  return level;
}

static AlgLevel *
with_solution (const AlgLevel *level, const AlgProgram *solution)
{
  AlgLevel *changed = alg_level_copy (level);
  AlgResult result;

  alg_level_take_solution (changed, alg_program_clone (solution));
  result = alg_run_measure (&changed->board, changed->solution);
  alg_level_store_numbers (changed, &result);
  return changed;
}

/* With walls for traps, since a level is to have one at most. */
static AlgLevel *
create_map (guint seed, int side)
{
  AlgLevel *level = test_puzzle_level (seed, side);
  AlgMap *map = level->board.map;

  for (AlgPoint at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      if (alg_cell_is_trap (alg_map_get (map, at)))
        alg_map_set (map, at, ALG_CELL_WALL);
  return level;
}

AlgLevel *
test_solved_level (guint seed, int side, gboolean is_optimal)
{
  g_autoptr (AlgLevel) level = create_map (seed, side);
  guint blocks = 6 + seed / 6 % 3;
  g_autoptr (AlgOptimum) optimum =
      alg_solve (level, &(AlgSolveOptions){ { PATIENCE_SECONDS }, blocks }, NULL, NULL, NULL);
  const AlgWinner *last =
      optimum->front->len > 0 ? alg_optimum_get_point (optimum, optimum->front->len - 1) : NULL;

  if (!optimum->complete || last == NULL || last->blocks != blocks ||
      is_optimal != (optimum->front->len == 1))
    return NULL;
  return with_solution (level, last->program);
}

AlgLevel *
test_beaten_level (void)
{
  AlgLevel *level =
      test_level ("######### ##..##### ##...#### #.#...<.# #......## ##.....## #...#..## "
                  "#C..##### #########",
                  "while { move-forward turn-left move-forward turn-right }");

  level->palette &= ~ALG_ACTION_BIT (ALG_ACTION_SWITCH);
  return level;
}
