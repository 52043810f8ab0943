/* The simulated players against their definitions. Each is replayed a cycle at a time. */

#include "check/evidence.h"
#include "support/enumeration.h"
#include "support/puzzles.h"
#include "support/shorthand.h"
#include "support/support.h"

#define N_EARLIER 6

static AlgCrowd *
muster (const AlgLevel *level, AlgCrowdOptions options)
{
  const AlgRunningLimits limits = alg_limits_start (&(AlgLimits){}, NULL);

  if (options.budget == 0)
    options.budget = ALG_CROWD_BUDGET;
  return alg_crowd_new (level, &options, &limits);
}

static AlgCrowd *
list_group (const AlgLevel *level, AlgPlayerGroup group)
{
  return muster (level, (AlgCrowdOptions){ group, group, .keeps_runs = TRUE });
}

static guint
count_program (const AlgCrowd *crowd, const char *text)
{
  g_autoptr (AlgProgram) program = test_program (text);
  guint count = 0;

  for (guint i = 0; i < crowd->players->len; i++)
    count += alg_program_equal (((AlgPlayer *) crowd->players->pdata[i])->program, program);
  return count;
}

static void
test_habits (void)
{
  g_autoptr (AlgLevel) level = test_level (">.C", M M);
  g_autoptr (AlgCrowd) all = list_group (level, ALG_GROUP_HABITS);
  g_autoptr (AlgCrowd) stand_ins = NULL;
  g_autoptr (AlgCrowd) one_sided = NULL;
  g_autoptr (AlgCrowd) pinned = NULL;

  g_assert_cmpuint (all->players->len, ==, 9);
  g_assert_cmpuint (count_program (all, "while { " TEST_WALL_FOLLOWER " }"), ==, 1);

  level->palette = TEST_LEAVES | TEST_BIT (FOR) | TEST_BIT (SWITCH);
  stand_ins = list_group (level, ALG_GROUP_HABITS);
  g_assert_cmpuint (stand_ins->players->len, ==, 9);
  g_assert_cmpuint (
      count_program (stand_ins, "for 99 { switch { path-ahead {" M "} default {" L "} } }"), ==, 1);

  level->palette = TEST_ONE_TURN | TEST_BIT (WHILE) | TEST_BIT (IF);
  one_sided = list_group (level, ALG_GROUP_HABITS);
  g_assert_cmpuint (one_sided->players->len, ==, 3);

  alg_level_take_starter (level, test_starter ("while {" M "}", "ll"));
  pinned = list_group (level, ALG_GROUP_HABITS);
  g_assert_cmpuint (pinned->players->len, ==, 2);
  g_assert_cmpuint (count_program (pinned, "while {" M "if path-left {" L "} }"), ==, 1);
}

/* With no turn on the palette, the only leaf to add is a move. */
static void
test_all_slips_of_a_loop (void)
{
  static const char *const slips[] = {
    "for 3 {" M M "}",   "for 1 {" M M "}",   "for 2 {" M "}",
    M "for 2 {" M M "}", "for 2 {" M M M "}", "for 2 {" M M "}" M,
  };
  g_autoptr (AlgLevel) level = test_level (">...C", "for 2 {" M M "}");
  g_autoptr (AlgCrowd) crowd = NULL;

  level->palette = TEST_BIT (MOVE_FORWARD) | TEST_BIT (FOR);
  crowd = list_group (level, ALG_GROUP_SINGLE_SLIPS);
  g_assert_cmpuint (crowd->players->len, ==, G_N_ELEMENTS (slips));
  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    g_assert_cmpuint (count_program (crowd, slips[i]), ==, 1);
}

static void
test_kinds_of_slips (void)
{
  static const struct {
    const char *solution, *program;
    guint count;
  } cases[] = {
    { L M, R M, 1 },
    { L M, M L, 1 },
    { L M, L M, 0 },
    { L M, M R, 0 },
    { L M R, R M L, 1 },
    { L "for 2 {" L M L "}", L "for 2 {" R M R "}", 1 },
    { "for 99 {" M "}", "for 98 {" M "}", 1 },
    { "if path-left {" L "} else {" M "}", "if path-ahead {" L "} else {" M "}", 1 },
    { "if path-left {" L "} else {" M "}", "if path-left {" M "} else {" L "}", 1 },
    { "if path-left {" L "} else {" M "}", "if path-right {" R "} else {" M "}", 1 },
    { "switch { path-left {" L "} path-ahead {" M "} }",
      "switch { path-ahead {" M "} path-left {" L "} }", 1 },
    { "switch { path-left {" L "} path-ahead {" M "} }", "switch { path-ahead {" M "} }", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AlgLevel) level = test_level (">.C", cases[i].solution);
    g_autoptr (AlgCrowd) crowd = list_group (level, ALG_GROUP_SINGLE_SLIPS);

    g_test_message ("%s", cases[i].program);
    g_assert_cmpuint (count_program (crowd, cases[i].program), ==, cases[i].count);
  }
}

static void
assert_replays (const AlgLevel *level, const AlgPlayer *player)
{
  guint64 cycles;
  AlgPose end;

  g_assert_cmpint (test_interpret (&level->board, player->program, &end, &cycles), ==,
                   player->result.outcome);
  /* The interpreter gives up on a circle at another moment than the game. */
  if (player->result.outcome != ALG_OUTCOME_INFINITE_LOOP)
    g_assert_true (alg_point_equal (alg_pose_cell (end), alg_pose_cell (player->result.end)));
  g_assert_cmphex (player->program->actions & ~level->palette, ==, 0);
  if (player->result.outcome == ALG_OUTCOME_WON)
    g_assert_cmpuint (cycles, ==, player->result.cycles);
}

static gboolean
is_caught (const AlgLevel *level, const AlgProgram *program, AlgPoint cell)
{
  g_auto (AlgBoard) board = alg_board_with_cell (&level->board, cell, ALG_CELL_LAVA);
  g_auto (AlgBoard) safe = alg_board_with_cell (&level->board, cell, ALG_CELL_GROUND);
  guint64 cycles;
  AlgPose end;

  return test_interpret (&board, program, &end, &cycles) == ALG_OUTCOME_TRAPPED &&
         alg_point_equal (alg_pose_cell (end), cell) &&
         test_is_winner (level, &safe, level->palette, program);
}

typedef struct {
  guint by_kind[ALG_PLAYER_SLIP + 1], double_slips, traps, suggestions;
} Tally;

/* @everyone has the players with at most one slip. */
static void
check_catches (const AlgLevel *level, const AlgTrap *trap, const AlgCrowd *everyone, Tally *tally)
{
  guint expected = 0;

  if (trap->verdict != ALG_TRAP_MEANINGFUL && trap->verdict != ALG_TRAP_UNTEMPTING) {
    g_assert_null (trap->catches);
    return;
  }
  for (guint i = 0; i < everyone->players->len; i++)
    expected += is_caught (level, ((AlgPlayer *) everyone->players->pdata[i])->program, trap->cell);
  g_assert_cmpuint (trap->n_caught, ==, expected);
  g_assert_cmpint (trap->catches != NULL, ==, expected + trap->n_double_slips > 0);
  if (trap->catches != NULL)
    g_assert_cmpint (trap->verdict, ==, ALG_TRAP_MEANINGFUL);
  if (trap->witness != NULL)
    g_assert_true (is_caught (level, trap->witness, trap->cell));

  for (guint i = 0; trap->catches != NULL && i < trap->catches->len; i++) {
    const AlgPlayer *player = trap->catches->pdata[i];

    assert_replays (level, player);
    g_assert_true (is_caught (level, player->program, trap->cell));
    tally->by_kind[player->kind]++;
    tally->double_slips += player->n_slips == 2;
  }
}

static void
check_level (const AlgLevel *level, const GArray *others, Tally *tally)
{
  g_auto (AlgEvidence) evidence = {};
  g_autoptr (AlgCrowd) everyone = muster (
      level, (AlgCrowdOptions){ .last = ALG_GROUP_SINGLE_SLIPS, others, .keeps_runs = TRUE });
  g_autoptr (AlgCrowd) earlier =
      muster (level, (AlgCrowdOptions){ .earlier = others, .suggests = TRUE });
  g_autoptr (AlgReview) review = NULL;
  const AlgGatherOptions options = { { .threads = 1 }, ALG_DEPTH_REVIEW, .suggests = TRUE };

  alg_evidence_gather (&evidence, level, &options);
  review = alg_evidence_join_review (&evidence, level, earlier);
  for (guint i = 0; i < everyone->players->len; i++)
    assert_replays (level, everyone->players->pdata[i]);
  for (guint i = 0; i < review->traps->len; i++, tally->traps++)
    check_catches (level, &g_array_index (review->traps, AlgTrap, i), everyone, tally);
  for (guint i = 0; i < review->suggestions->len; i++, tally->suggestions++) {
    const AlgTrap *trap = &g_array_index (review->suggestions, AlgTrap, i);

    check_catches (level, trap, everyone, tally);
    g_assert_true (test_is_winner (level, &level->board, level->palette, trap->witness));
    if (i > 0)
      g_assert_cmpuint (trap[-1].n_caught, >=, trap->n_caught);
  }
}

static void
test_replay (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);
  g_autoptr (GPtrArray) winners =
      g_ptr_array_new_with_free_func ((GDestroyNotify) alg_program_unref);
  Tally tally = {};

  while (winners->len < test_rounds (150)) {
    g_autoptr (AlgLevel) level = test_puzzle_level (g_rand_int (rand), 7);
    g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (AlgEarlierLevel));

    if (winners->len % 3 == 0)
      level->palette &= ~(TEST_BIT (WHILE) | TEST_BIT (IF));
    alg_level_take_solution (level, test_random_program (rand, 5, 4));
    if (!test_is_winner (level, &level->board, level->palette, level->solution))
      continue;
    for (guint i = winners->len; i > 0 && others->len < N_EARLIER; i--)
      g_array_append_val (others, ((AlgEarlierLevel){ "1", winners->pdata[i - 1] }));
    check_level (level, others, &tally);
    g_ptr_array_add (winners, alg_program_ref (level->solution));
  }

  g_test_message ("%u traps, %u suggestions", tally.traps, tally.suggestions);
  for (gsize kind = 0; kind < G_N_ELEMENTS (tally.by_kind); kind++)
    g_assert_cmpuint (tally.by_kind[kind], >, 0);
  g_assert_cmpuint (tally.double_slips, >, 0);
}

static void
test_budget (void)
{
  g_autoptr (AlgLevel) level = test_heavy_level ();
  g_autoptr (AlgCrowd) crowd =
      muster (level, (AlgCrowdOptions){ ALG_GROUP_SINGLE_SLIPS, ALG_GROUP_SINGLE_SLIPS,
                                        .budget = ALG_CROWD_FRAME_BUDGET });

  g_assert_cmpint (crowd->stop, ==, ALG_STOP_TOO_LARGE);
  test_assert_contains (alg_crowd_describe_left_out (crowd), "not all single slips");
}

/* Without the first turn the solution goes round the ring the other way. That run is traced once,
 * and not for each of its cells. */
static void
test_long_way_round (void)
{
  g_autoptr (AlgLevel) level =
      test_level ("^..C", "turn-right while { if path-ahead {" M "} else {" L "} }");
  const AlgRunningLimits limits = alg_limits_start (&(AlgLimits){}, NULL);
  g_autoptr (AlgCrowd) crowd = NULL;
  AlgResult result;

  alg_level_take_map (level, alg_map_new (200, 200, ALG_CELL_GROUND));
  for (AlgPoint at = { 1, 1 }; at.y < 199; at.y++)
    for (at.x = 1; at.x < 199; at.x++)
      alg_map_set (level->board.map, at, ALG_CELL_WALL);
  result = alg_run_measure (&level->board, level->solution);
  crowd = alg_crowd_new (level,
                         &(AlgCrowdOptions){ ALG_GROUP_HABITS, ALG_GROUP_SINGLE_SLIPS, NULL,
                                             &result, TRUE, .budget = 2000000 },
                         &limits);
  g_assert_cmpuint (g_hash_table_size (crowd->catches), ==, 4 * 199 - 4);
  g_assert_cmpint (crowd->stop, ==, ALG_STOP_FINISHED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/players/habits", test_habits);
  g_test_add_func ("/players/all-slips-of-a-loop", test_all_slips_of_a_loop);
  g_test_add_func ("/players/kinds-of-slips", test_kinds_of_slips);
  g_test_add_func ("/players/replay", test_replay);
  g_test_add_func ("/players/budget", test_budget);
  g_test_add_func ("/players/long-way-round", test_long_way_round);
  return g_test_run ();
}
