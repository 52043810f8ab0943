/* A limit on the cycles must hide no winner that is within it. Without a limit the toll plays no
 * part, so that search is the oracle. */

#include "solver/search/search.h"
#include "support/enumeration.h"
#include "support/puzzles.h"
#include "support/support.h"

#define MAX_LIMIT 72
#define MAX_STRAIGHT 12

/* The search leaves out `for 2 { x }` once it knows the count, which a limit can tell it sooner. */
static gboolean
has_loop_to_unroll (AlgProgram *program)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (program);

  for (guint i = 0; i < blocks->len; i++) {
    const AlgBlock *block = blocks->pdata[i];

    if (block->action == ALG_ACTION_FOR && block->count == 2 && block->bodies[0].program->size == 1)
      return TRUE;
  }
  return FALSE;
}

static gboolean
count_and_go_on (AlgRun *run, gpointer counts)
{
  if (!has_loop_to_unroll (alg_run_get_program (run)))
    ((guint *) counts)[MIN (alg_run_get_result (run)->cycles, MAX_LIMIT + 1)]++;
  return FALSE;
}

/* Returns how many winners the limits have let through. */
static guint
compare_winners (const AlgLevel *level, guint blocks, GRand *rand)
{
  AlgRunningLimits limits = alg_limits_start (&(AlgLimits){ .threads = 1 }, NULL);
  g_autoptr (AlgGraph) graph = alg_graph_new (&level->board, level->palette, NULL, NULL);
  g_autoptr (AlgSearch) search = NULL;
  guint all[MAX_LIMIT + 2] = {}, n_found = 0;

  if (graph->start == ALG_LOST)
    return 0;
  search = alg_search_new (level, &level->board, graph, &limits);
  alg_search_run (search, &(AlgQuery){ blocks, ALG_MAX_STORED_CYCLES, TRUE, count_and_go_on, all });

  for (guint limit = 1; limit <= MAX_LIMIT; limit++) {
    guint within[MAX_LIMIT + 2] = {};

    if (all[limit] == 0 || (n_found > 0 && g_rand_int_range (rand, 0, 8) != 0))
      continue;
    alg_search_run (search, &(AlgQuery){ blocks, limit, TRUE, count_and_go_on, within });
    g_assert_cmpmem (within, (limit + 1) * sizeof (guint), all, (limit + 1) * sizeof (guint));
    n_found += within[limit];
  }
  return n_found;
}

/* A corridor with up to three bends. Its long straights are what loops make cheap. */
static AlgLevel *
create_corridor (GRand *rand)
{
  AlgLevel *level =
      alg_level_new (alg_map_new (4 * MAX_STRAIGHT + 1, 4 * MAX_STRAIGHT + 1, ALG_CELL_WALL));
  AlgPoint at = { 2 * MAX_STRAIGHT, 2 * MAX_STRAIGHT };
  AlgDirection heading = ALG_DIRECTION_RIGHT;

  level->palette = ALG_ALL_ACTIONS;
  level->board.mouse = (AlgPose){ at.x, at.y, heading };
  alg_map_set (level->board.map, at, ALG_CELL_GROUND);
  for (int n_straights = g_rand_int_range (rand, 1, 5); n_straights > 0; n_straights--) {
    for (int length = g_rand_int_range (rand, 1, MAX_STRAIGHT + 1); length > 0; length--)
      alg_map_set (level->board.map, at = alg_point_step (at, heading), ALG_CELL_GROUND);
    heading = alg_direction_turn (heading, g_rand_boolean (rand) ? 1 : -1);
  }
  level->board.target = at;
  return level;
}

static void
test_hides_no_winner (void)
{
  static const AlgActionSet left_out[] = {
    0,
    0,
    TEST_BIT (WHILE),
    TEST_BIT (FOR),
    TEST_BIT (IF) | TEST_BIT (SWITCH),
    TEST_BIT (TURN_RIGHT) | TEST_BIT (SWITCH),
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_found = 0;

  for (guint seed = 0; seed < test_rounds (60); seed++) {
    g_autoptr (AlgLevel) level = seed % 2
                                     ? create_corridor (rand)
                                     : test_puzzle_level (seed, g_rand_int_range (rand, 7, 18));

    level->palette &= ~left_out[g_rand_int_range (rand, 0, G_N_ELEMENTS (left_out))];
    n_found += compare_winners (level, seed % 5 == 0 ? 8 : 7, rand);
  }
  g_assert_cmpuint (n_found, >, 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/toll/hides-no-winner", test_hides_no_winner);
  return g_test_run ();
}
