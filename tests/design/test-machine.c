/* Machines and their shadows, against the plain interpreter. */

#include "design/grid.h"
#include "design/shadow.h"
#include "support/enumeration.h"
#include "support/shorthand.h"
#include "support/support.h"

static void
test_runs (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree AlgGridRun *run = g_new (AlgGridRun, 1);
  guint n_won = 0;

  for (guint round = 0; round < test_rounds (20000); round++) {
    g_autoptr (AlgLevel) level = test_random_level (rand, 5);
    g_autoptr (AlgProgram) program = test_random_program (rand, 9, 4);
    g_autoptr (AlgMachine) machine = alg_machine_new (program);
    g_autoptr (AlgGrid) grid = alg_grid_new (&level->board);
    AlgPose end;
    guint64 cycles;
    AlgOutcome outcome = test_interpret (&level->board, program, &end, &cycles);

    if (machine == NULL)
      continue;
    alg_grid_run (grid, machine, G_MAXUINT, FALSE, run);
    if (outcome == ALG_OUTCOME_INFINITE_LOOP) {
      g_assert_cmpint (run->outcome, ==, ALG_OUTCOME_NOT_REACHED);
      continue;
    }
    g_assert_cmpint (run->outcome, ==, outcome);
    g_assert_cmpint (run->steps[run->n_steps].stance, ==,
                     alg_stance_new (alg_grid_get_spot (grid, alg_pose_cell (end)), end.direction));
    if (outcome == ALG_OUTCOME_WON)
      g_assert_cmpuint (run->cycles, ==, cycles);
    n_won += outcome == ALG_OUTCOME_WON && run->n_steps > 0;
  }
  g_assert_cmpuint (n_won, >, 100);
}

static void
test_too_large (void)
{
  g_autoptr (AlgProgram) deep = test_nested_program (2, M);
  g_autoptr (AlgProgram) small = test_program ("for 99 { for 20 {" M "} }");
  g_autoptr (AlgMachine) machine = alg_machine_new (small);

  g_assert_null (alg_machine_new (deep));
  g_assert_cmpuint (machine->n_states, ==, 1 + 99 * 20);
}

static gboolean
shadows (const char *rival_text, const char *solution_text, gboolean cycles_matter)
{
  g_autoptr (AlgProgram) rival = test_program (rival_text);
  g_autoptr (AlgProgram) solution = test_program (solution_text);
  g_autoptr (AlgMachine) first = alg_machine_new (rival);
  g_autoptr (AlgMachine) second = alg_machine_new (solution);

  return alg_machine_shadows (first, second, ((AlgBlockSet) 1 << solution->size) - 1,
                              cycles_matter);
}

static void
test_known_shadows (void)
{
  g_assert_true (shadows ("while {" M "}", "for 4 {" M "}", TRUE));
  g_assert_true (shadows ("while {" M "}", L R "while {" M "}", FALSE));
  g_assert_true (shadows ("while { if path-left {" L "}" M "}",
                          "while { if path-left {" L M "} else {" M "} }", FALSE));
  /* A corridor of a hundred cells stops the first, and the second takes as many cycles. */
  g_assert_false (shadows ("for 99 {" M "}", "while {" M "}", FALSE));
  g_assert_false (shadows ("while { if path-left {" L "}" M "}",
                           "while { if path-left {" L M "} else {" M "} }", TRUE));
  g_assert_false (
      shadows ("while {" M "if path-left {" L "} }", "while {" M "if path-right {" R "} }", FALSE));
}

/* Wherever the solution wins, so does its shadow, and with fewer cycles if that was claimed. */
static guint
check_shadow (const GPtrArray *levels, const AlgProgram *rival, const AlgProgram *solution,
              gboolean cycles_matter)
{
  guint n_checked = 0;

  for (guint i = 0; i < levels->len; i++) {
    const AlgBoard *board = &((AlgLevel *) levels->pdata[i])->board;
    guint64 own, other;
    AlgPose end;

    if (test_interpret (board, solution, &end, &own) != ALG_OUTCOME_WON ||
        alg_board_is_target (board, board->mouse) ||
        alg_cell_is_trap (alg_map_get (board->map, alg_pose_cell (board->mouse))) ||
        alg_map_get (board->map, alg_pose_cell (board->mouse)) == ALG_CELL_WALL)
      continue;
    g_assert_cmpint (test_interpret (board, rival, &end, &other), ==, ALG_OUTCOME_WON);
    g_assert_true (!cycles_matter || other < own);
    n_checked++;
  }
  return n_checked;
}

static void
test_shadows_hold (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GPtrArray) programs =
      test_enumerate (&(TestSpace){ ALG_ALL_ACTIONS & ~TEST_BIT (SWITCH), 5, 3 });
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) alg_level_unref);
  guint n_checked[2] = {};

  for (guint i = 0; i < 1500; i++)
    g_ptr_array_add (levels, test_random_level (rand, 4));
  for (guint round = 0; round < test_rounds (20000); round++) {
    const AlgProgram *rival = programs->pdata[g_rand_int_range (rand, 0, (int) programs->len / 8)];
    const AlgProgram *solution = programs->pdata[g_rand_int_range (rand, 0, (int) programs->len)];
    g_autoptr (AlgMachine) first = alg_machine_new (rival);
    g_autoptr (AlgMachine) second = alg_machine_new (solution);
    gboolean cycles_matter = g_rand_boolean (rand);

    if (solution->actions & TEST_BIT (MOVE_FORWARD) &&
        alg_machine_shadows (first, second, 0, cycles_matter))
      n_checked[cycles_matter] += check_shadow (levels, rival, solution, cycles_matter);
  }
  g_assert_cmpuint (MIN (n_checked[FALSE], n_checked[TRUE]), >, 500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/machine/runs", test_runs);
  g_test_add_func ("/machine/too-large", test_too_large);
  g_test_add_func ("/machine/known-shadows", test_known_shadows);
  g_test_add_func ("/machine/shadows-hold", test_shadows_hold);
  return g_test_run ();
}
