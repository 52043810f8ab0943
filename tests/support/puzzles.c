#include "support/puzzles.h"

#include "support/support.h"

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
