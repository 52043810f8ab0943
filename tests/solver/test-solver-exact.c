/* The solver against a plain enumeration, on small random levels. */

#include "core/buildable.h"
#include "formats/program-text.h"
#include "solver/solver.h"
#include "support/enumeration.h"
#include "support/puzzles.h"
#include "support/support.h"

#define NO_WINNER G_MAXUINT64
#define MAX_BLOCKS 10

static void
fail_on (const AlgLevel *level, const char *what, const AlgProgram *program)
{
  g_error ("%s: %s\n%s", what, alg_program_to_text (program, ALG_TEXT_ONE_LINE),
           test_level_to_text (level));
}

/* Every point of the front is real, and no program at all beats it. The two together make it exact
 * but for counts that the enumeration leaves out. Returns whether the level can be won. */
static gboolean
check_front (const AlgLevel *level, const TestSpace *space, const GPtrArray *programs)
{
  AlgSolveOptions options = { .limits.threads = 1, .max_blocks = space->max_blocks };
  g_autoptr (AlgOptimum) optimum = alg_solve (level, &options, NULL, NULL, NULL);
  g_autoptr (AlgOptimum) fewest = NULL;
  guint64 best[MAX_BLOCKS + 1], cycles;
  AlgPose end;

  g_assert_true (optimum->complete);
  for (guint blocks = 0; blocks <= MAX_BLOCKS; blocks++)
    best[blocks] = NO_WINNER;
  for (guint i = 0; i < optimum->front->len; i++) {
    const AlgWinner *point = alg_optimum_get_point (optimum, i);

    if (test_interpret (&level->board, point->program, &end, &cycles) != ALG_OUTCOME_WON ||
        cycles != point->cycles ||
        !test_is_winner (level, &level->board, level->palette, point->program))
      fail_on (level, "A false point", point->program);
    g_assert_cmpuint (point->blocks, ==, alg_program_count_blocks (point->program));
    g_assert_cmpuint (point->blocks, <=, space->max_blocks);
    g_assert_cmpuint (cycles, <, best[point->blocks]);
    for (guint blocks = point->blocks; blocks <= MAX_BLOCKS; blocks++)
      best[blocks] = cycles;
  }

  for (guint i = 0; i < programs->len; i++) {
    const AlgProgram *program = programs->pdata[i];

    if (test_interpret (&level->board, program, &end, &cycles) == ALG_OUTCOME_WON &&
        cycles < best[alg_program_count_blocks (program)] &&
        test_is_winner (level, &level->board, level->palette, program))
      fail_on (level, "A missed program", program);
  }

  options.fewest_only = TRUE;
  fewest = alg_solve (level, &options, NULL, NULL, NULL);
  g_assert_cmpuint (fewest->fewest_blocks, ==, optimum->fewest_blocks);
  return optimum->front->len > 0;
}

/* Most random levels are trivial or hopeless, so few of those are let through. */
static AlgLevel *
pick_level (GRand *rand, const TestSpace *space, const GPtrArray *programs)
{
  AlgSolveOptions options = { .limits.threads = 1, .max_blocks = space->max_blocks };
  guint least_route = g_rand_int_range (rand, space->odd ? 1 : 3, space->odd ? 4 : 7);

  for (;;) {
    g_autoptr (AlgLevel) level = test_random_level (rand, space->odd ? 4 : 6);
    g_autoptr (AlgOptimum) optimum = NULL;

    level->palette = space->palette;
    if (space->odd)
      alg_level_take_starter (level,
                              test_random_starter (rand, programs, MIN (space->max_blocks - 1, 4)));
    optimum = alg_solve (level, &options, NULL, NULL, NULL);
    if (g_rand_int_range (rand, 0, 200) == 0 ||
        (optimum->route.cycles >= least_route &&
         (optimum->front->len > 0 || g_rand_int_range (rand, 0, 6) == 0)))
      return g_steal_pointer (&level);
  }
}

/* Returns how many of the levels can be won. */
static guint
check_space (const TestSpace *space, const GPtrArray *programs, guint rounds)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (space->palette * 2 + space->odd);
  guint winnable = 0;

  for (guint round = 0; round < rounds; round++) {
    g_autoptr (AlgLevel) level = pick_level (rand, space, programs);

    winnable += check_front (level, space, programs);
  }
  return winnable;
}

/* As deep as some tens of thousands of programs go. */
static void
test_deep (gconstpointer data)
{
  g_autoptr (GPtrArray) programs = test_enumerate (data);

  g_assert_cmpuint (check_space (data, programs, test_rounds (16)), >=, 4);
}

static void
test_every_palette (gconstpointer with_starter)
{
  TestSpace space = { ALG_ALL_ACTIONS, 4, 3, GPOINTER_TO_INT (with_starter) };
  g_autoptr (GPtrArray) all = test_enumerate (&space);
  guint winnable = 0;

  for (space.palette = 2; space.palette <= ALG_ALL_ACTIONS; space.palette += 2) {
    g_autoptr (GPtrArray) programs = g_ptr_array_new ();

    for (guint i = 0; i < all->len; i++)
      if ((((AlgProgram *) all->pdata[i])->actions & ~space.palette) == 0)
        g_ptr_array_add (programs, all->pdata[i]);
    winnable += check_space (&space, programs, test_rounds (1));
  }
  g_assert_cmpuint (winnable, >=, 20);
}

/* Some of the blocks of @program as hints, perhaps with its first one pinned. */
static AlgProgram *
pick_starter (GRand *rand, const AlgProgram *program)
{
  g_autoptr (GPtrArray) all = alg_program_flatten (program);
  GPtrArray *blocks = alg_block_array_new ();

  for (guint i = 0; i < all->len; i++)
    if (g_rand_int_range (rand, 0, 3) == 0) {
      AlgBlock *block = alg_block_copy (all->pdata[i]);

      for (guint b = 0; b < block->n_bodies; b++)
        alg_block_set_body (block, b, alg_program_new_empty ());
      block->movable = i > 0 || g_rand_boolean (rand);
      block->modifiable = g_rand_boolean (rand);
      g_ptr_array_add (blocks, block);
    }
  return alg_program_new_take (blocks);
}

static gboolean
keep_last_stop (const AlgStep *step, gpointer cell)
{
  *(AlgPoint *) cell = alg_pose_cell (step->to);
  return step->index < 400;
}

/* Past what can be enumerated: the cheese is put where a random program gets to, with any counts
 * and any switches, and the front must have something as good as that program. */
static void
test_sampled (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (guint checked = 0; checked < test_rounds (100);) {
    g_autoptr (AlgLevel) level = test_puzzle_level (g_rand_int (rand), 8);
    g_autoptr (AlgProgram) program = test_random_program (rand, 6, ALG_MAX_REPEAT);
    g_autoptr (AlgRun) run = alg_run_new (&level->board, program);
    AlgSolveOptions options = { .max_blocks = alg_program_count_blocks (program) };
    g_autoptr (AlgOptimum) optimum = NULL;
    AlgResult result;

    alg_run_replay (run, 0, keep_last_stop, &level->board.target);
    result = alg_run_measure (&level->board, program);
    level->palette = program->actions;
    if (checked % 2 == 0)
      alg_level_take_starter (level, pick_starter (rand, program));
    if (result.steps < 8 || result.cycles > ALG_MAX_STORED_CYCLES ||
        result.outcome != ALG_OUTCOME_WON ||
        alg_program_check_buildable (program, level->palette, level->starter, NULL) !=
            ALG_BUILDABLE_YES)
      continue;

    optimum = alg_solve (level, &options, NULL, NULL, NULL);
    if (optimum->front->len == 0 ||
        alg_optimum_get_point (optimum, optimum->front->len - 1)->cycles > result.cycles)
      fail_on (level, "A missed program", program);
    for (guint i = 0; i < optimum->front->len; i++)
      g_assert_true (test_is_winner (level, &level->board, level->palette,
                                     alg_optimum_get_point (optimum, i)->program));
    checked++;
  }
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    TestSpace space;
  } cases[] = {
    { "/solver-exact/leaves", { TEST_LEAVES, 9 } },
    { "/solver-exact/for", { TEST_LEAVES | TEST_BIT (FOR), 6, 6 } },
    { "/solver-exact/for-one-turn", { TEST_ONE_TURN | TEST_BIT (FOR), 7, 4 } },
    { "/solver-exact/high-counts", { TEST_ONE_TURN | TEST_BIT (FOR), 4, 20 } },
    { "/solver-exact/while", { TEST_LEAVES | TEST_BIT (WHILE), 8 } },
    { "/solver-exact/loops", { TEST_LEAVES | TEST_BIT (FOR) | TEST_BIT (WHILE), 6, 4 } },
    { "/solver-exact/while-if", { TEST_LEAVES | TEST_BIT (WHILE) | TEST_BIT (IF), 5 } },
    { "/solver-exact/for-if", { TEST_ONE_TURN | TEST_BIT (FOR) | TEST_BIT (IF), 5, 6 } },
    { "/solver-exact/starter/leaves", { TEST_LEAVES, 8, .odd = TRUE } },
    { "/solver-exact/starter/while", { TEST_LEAVES | TEST_BIT (WHILE), 7, .odd = TRUE } },
    { "/solver-exact/starter/loops",
      { TEST_ONE_TURN | TEST_BIT (FOR) | TEST_BIT (WHILE), 6, 2, TRUE } },
    { "/solver-exact/starter/if",
      { TEST_ONE_TURN | TEST_BIT (WHILE) | TEST_BIT (IF), 5, .odd = TRUE } },
    { "/solver-exact/starter/for-if",
      { TEST_ONE_TURN | TEST_BIT (FOR) | TEST_BIT (IF), 5, 2, TRUE } },
    { "/solver-exact/starter/switch",
      { TEST_ONE_TURN | TEST_BIT (WHILE) | TEST_BIT (SWITCH), 4, .odd = TRUE } },
  };
  static const TestSpace switches = { TEST_ONE_TURN | TEST_BIT (WHILE) | TEST_BIT (SWITCH), 5 };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].name, &cases[i].space, test_deep);
  g_test_add_data_func ("/solver-exact/every-palette", GINT_TO_POINTER (FALSE), test_every_palette);
  g_test_add_data_func ("/solver-exact/starter/every-palette", GINT_TO_POINTER (TRUE),
                        test_every_palette);
  if (g_test_slow ())
    g_test_add_data_func ("/solver-exact/while-switch", &switches, test_deep);
  g_test_add_func ("/solver-exact/sampled", test_sampled);
  return g_test_run ();
}
