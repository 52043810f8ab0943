/* From an edit to its verdict: copy the level, paint a cell, run the solution, apply the gate. */

#include <locale.h>

#include "check/gate.h"
#include "core/count.h"
#include "support/support.h"

static void
edit_and_judge (gpointer data)
{
  g_autoptr (AlgLevel) level = alg_level_copy (data);
  g_autoptr (GPtrArray) findings = alg_findings_new ();
  AlgResult result;

  alg_level_take_map (level, alg_map_copy (level->board.map));
  alg_map_set (level->board.map, (AlgPoint){ 1, level->board.map->height - 1 }, ALG_CELL_ICE);
  result = alg_run_measure (&level->board, level->solution);
  alg_gate_check (level, &result, findings);
}

static void
report (const char *name, int side, AlgProgram *program, gboolean winnable, guint rounds)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (side);
  g_autoptr (AlgLevel) level = test_maze_level (rand, side);
  g_autofree char *cycles = NULL;

  alg_level_take_solution (level, program);
  if (!winnable)
    level->board.target = (AlgPoint){ 1, 1 };
  cycles = alg_count_format_cycles (alg_run_measure (&level->board, program).cycles);
  g_print ("%3d×%-3d  %-28s %12.1f µs   %s\n", side, side, name,
           bench_median (edit_and_judge, level, rounds), cycles);
}

int
main (void)
{
  const char *follower = "while { " TEST_WALL_FOLLOWER " }";
  const char *bomb = "for 6 { for 99 { for 99 { for 99 { for 99 { " TEST_WALL_FOLLOWER " } } } } }";

  (void) setlocale (LC_ALL, "");
  report ("wall follower", 16, test_program (follower), TRUE, 2001);
  report ("five nested loops", 16, test_program (bomb), FALSE, 101);
  report ("90 nested loops", 16, test_nested_program (90, TEST_WALL_FOLLOWER), FALSE, 11);
  report ("wall follower", 256, test_program (follower), TRUE, 101);
  report ("five nested loops", 256, test_program (bomb), FALSE, 3);
  report ("90 nested loops", 256, test_nested_program (90, TEST_WALL_FOLLOWER), FALSE, 1);
  return 0;
}
