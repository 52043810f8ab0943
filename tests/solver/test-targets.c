/* Where the cheese could go, against every small program on every cell. */

#include "solver/targets.h"
#include "support/enumeration.h"
#include "support/puzzles.h"
#include "support/support.h"

#define MAX_BLOCKS 5

static AlgTargets *
find_targets (const AlgLevel *level, guint max_blocks, const AlgLimits *limits)
{
  AlgRunningLimits running = alg_limits_start (limits, NULL);

  return alg_find_targets (level, max_blocks, &running, NULL, NULL);
}

/* Returns whether some program wins there. */
static gboolean
check_cell (const AlgLevel *level, const GPtrArray *programs, const AlgTargets *targets,
            AlgPoint at)
{
  const AlgBoard board = { level->board.map, level->board.mouse, at };
  const AlgProgram *found = alg_targets_get_program (targets, at);

  if (found != NULL)
    g_assert_true (test_is_winner (level, &board, level->palette, found));
  for (guint i = 0; i < programs->len; i++) {
    const AlgProgram *program = programs->pdata[i];

    if (found != NULL && program->size >= found->size)
      break;
    g_assert_false (test_is_winner (level, &board, level->palette, program));
  }
  return found != NULL;
}

static void
test_exact (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GPtrArray) programs =
      test_enumerate (&(TestSpace){ ALG_ALL_ACTIONS & ~TEST_BIT (SWITCH), MAX_BLOCKS, 5 });
  guint n_cells[2] = {};

  for (guint round = 0; round < test_rounds (30); round++) {
    g_autoptr (AlgLevel) level = test_random_level (rand, 6);
    g_autoptr (AlgTargets) targets = NULL;

    level->palette = TEST_ONE_TURN | (g_rand_int (rand) & ALG_ALL_ACTIONS);
    if (round % 3 == 0)
      alg_level_take_starter (level, test_random_starter (rand, programs, 2));
    targets = find_targets (level, MAX_BLOCKS, &(AlgLimits){});
    g_assert_cmpint (targets->stop, ==, ALG_STOP_FINISHED);
    g_assert_cmpuint (targets->proven_blocks, ==, MAX_BLOCKS);
    for (AlgPoint at = { 0, 0 }; at.y < level->board.map->height; at.y++)
      for (at.x = 0; at.x < level->board.map->width; at.x++)
        if (alg_targets_include (targets, at))
          n_cells[check_cell (level, programs, targets, at)]++;
        else
          g_assert_null (alg_targets_get_program (targets, at));
  }
  g_assert_cmpuint (MIN (n_cells[FALSE], n_cells[TRUE]), >, 25);
}

/* The cheese stops a slide, though the mouse never stands there without it. */
static void
test_on_ice (void)
{
  g_autoptr (AlgLevel) level = test_level (">~~L#C", "");
  g_autoptr (AlgTargets) targets = find_targets (level, 7, &(AlgLimits){});

  test_assert_program (alg_targets_get_program (targets, (AlgPoint){ 2, 0 }), "move-forward");
  g_assert_null (alg_targets_get_program (targets, (AlgPoint){ 3, 0 }));
  g_assert_null (alg_targets_get_program (targets, (AlgPoint){ 5, 0 }));
}

static void
test_timeout (void)
{
  g_autoptr (AlgLevel) level = test_puzzle_level (0, 64);
  g_autoptr (AlgTargets) targets = find_targets (level, 20, &(AlgLimits){ 0.05 });

  g_assert_cmpint (targets->stop, ==, ALG_STOP_TIMEOUT);
  g_assert_cmpuint (targets->proven_blocks, <, 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/targets/exact", test_exact);
  g_test_add_func ("/targets/on-ice", test_on_ice);
  g_test_add_func ("/targets/timeout", test_timeout);
  return g_test_run ();
}
