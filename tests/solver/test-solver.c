#include "check/optimum-findings.h"
#include "review/reach.h"
#include "solver/solver.h"
#include "support/enumeration.h"
#include "support/puzzles.h"
#include "support/shorthand.h"
#include "support/support.h"

static AlgOptimum *
solve (const AlgLevel *level, AlgSolveOptions options)
{
  return alg_solve (level, &options, NULL, NULL, NULL);
}

static void
assert_front (const AlgOptimum *optimum, const char *expected)
{
  g_autoptr (GString) front = g_string_new ("");

  for (guint i = 0; i < optimum->front->len; i++)
    g_string_append_printf (front, "%s%u/%" G_GUINT64_FORMAT, i > 0 ? " " : "",
                            alg_optimum_get_point (optimum, i)->blocks,
                            alg_optimum_get_point (optimum, i)->cycles);
  g_assert_cmpstr (front->str, ==, expected);
}

static void
test_verdicts (void)
{
  static const struct {
    const char *map, *solution;
    guint max_blocks;
    AlgVerdict verdict;
    const char *front, *summary;
  } cases[] = {
    { ">...C", "while {" M "}", 0, ALG_VERDICT_OPTIMAL, "3/9",
      "Optimal: no fewer than 3 blocks, and no fewer than 9 cycles at that size" },
    { ">...C", "while {" M "}", 99, ALG_VERDICT_OPTIMAL, "3/9 4/7 5/4" },
    { ">...C", "for 4 {" M "}", 0, ALG_VERDICT_BEATEN, "3/9", "Beaten: 3 blocks, 9 cycles" },
    { ">...C", M M M M, 0, ALG_VERDICT_SHORTER_EXISTS, "3/9 4/7 5/4", "A shorter program exists" },
    { ">...C", M M M M, 3, ALG_VERDICT_UNDECIDED, "3/9" },
    { ">...C", M M M M, 2, ALG_VERDICT_UNDECIDED, "", "No better program up to 2 blocks" },
    { ">...C", "for 4 {" M "}" L, 3, ALG_VERDICT_BEATEN, "3/9" },
    { ">...C", M, 0, ALG_VERDICT_UNSOLVED, "3/9", "The search found a win: 3 blocks, 9 cycles" },
    { ">.L.C", M, 0, ALG_VERDICT_UNWINNABLE, "", "Cannot be won" },
    { ">~~~C", "", 0, ALG_VERDICT_UNSOLVED, "2/1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AlgLevel) level = test_level (cases[i].map, cases[i].solution);
    g_autoptr (AlgOptimum) optimum =
        solve (level, (AlgSolveOptions){ .max_blocks = cases[i].max_blocks });
    g_autofree char *summary = alg_optimum_summarize (optimum);

    g_assert_true (optimum->complete);
    g_assert_cmpint (optimum->verdict, ==, cases[i].verdict);
    assert_front (optimum, cases[i].front);
    if (cases[i].summary != NULL)
      g_assert_cmpstr (summary, ==, cases[i].summary);
  }
}

/* Both conditionals of the winner have run nothing, by different ways, when one first turns:
 * `while { switch { path-right { if path-ahead { } else { turn-left } } path-left { … } } … }`. */
static void
test_nested_conditionals (void)
{
  g_autoptr (AlgLevel) level = test_level ("...... .C#... .L.... .#L..L #>..#. ##...#", "");
  g_autoptr (AlgOptimum) optimum = NULL;

  level->palette &= ~TEST_BIT (FOR);
  optimum = solve (level, (AlgSolveOptions){ .max_blocks = 8 });
  assert_front (optimum, "7/37 8/27");
}

static void
test_starters (void)
{
  static const struct {
    const char *map, *starter, *locks;
    guint max_blocks;
    const char *front;
  } cases[] = {
    /* Hints change nothing. */
    { ">C", "for 9 { }", "f", 5, "2/1" },
    { ">C", L "while {" L "}", "mml", 6, "2/1" },
    { ">C", R, "l", 5, "4/3" },
    { ">.. ..C", M, "l", 5, "5/4" },
    { ">..C", "for 5 { }", "l", 4, "3/17" },
    { ">..C", "for 5 {" L "}", "lm", 4, "3/17" },
    /* A hint before a pinned block makes room there, or is itself all the room that there is. */
    { "vC", R M, "ml", 4, "3/2" },
    { "vC", L M M, "mll", 5, "4/3" },
    { "vC", "if path-ahead { }" M M, "mll", 5, "5/4" },
    { "vC", "if path-ahead {" L "}" M M, "mlll", 6, "5/4" },
    { "vC", "if path-ahead {" L "}" M M, "flll", 6, "6/4" },
    { "vC", "switch { path-ahead {" L "} path-right {" R "} }" M M, "mllll", 7, "6/4" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AlgLevel) level = test_level (cases[i].map, "");
    g_autoptr (AlgOptimum) optimum = NULL;

    alg_level_take_starter (level, test_starter (cases[i].starter, cases[i].locks));
    optimum = solve (level, (AlgSolveOptions){ .max_blocks = cases[i].max_blocks });
    assert_front (optimum, cases[i].front);
  }
}

/* Only the outer `while` keeps the turn from running 98 more times. */
static void
test_while_as_guard (void)
{
  g_autoptr (AlgLevel) level = test_level ("v......C", "");
  g_autoptr (AlgOptimum) optimum = NULL;

  level->palette = TEST_LEAVES | TEST_BIT (FOR) | TEST_BIT (WHILE);
  alg_level_take_starter (level, test_starter ("for 99 { }" M R M, "llll"));
  optimum = solve (level, (AlgSolveOptions){ .max_blocks = 9 });
  assert_front (optimum, "8/415 9/319");
}

static void
test_fatal_starter (void)
{
  g_autoptr (AlgLevel) level = test_level ("^C", R M);
  g_autoptr (AlgOptimum) with = NULL;
  g_autoptr (AlgOptimum) without = NULL;

  alg_level_take_starter (level, test_starter (M, "l"));
  with = solve (level, (AlgSolveOptions){});
  without = solve (level, (AlgSolveOptions){ .ignore_starter = TRUE });
  g_assert_cmpint (with->verdict, ==, ALG_VERDICT_UNWINNABLE);
  g_assert_null (with->authored.program);
  g_assert_cmpint (without->verdict, ==, ALG_VERDICT_OPTIMAL);
}

static AlgOptimum *
solve_with_starter (const char *map, AlgActionSet palette, const char *block, char lock,
                    guint times)
{
  g_autoptr (AlgLevel) level = test_level (map, "");
  g_autoptr (GString) text = g_string_new ("");
  g_autofree char *locks = g_strnfill (times, lock);

  for (guint i = 0; i < times; i++)
    g_string_append (text, block);
  level->palette = palette;
  alg_level_take_starter (level, test_starter (text->str, locks));
  return solve (level, (AlgSolveOptions){});
}

static void
test_large_starters (void)
{
  g_autoptr (AlgOptimum) hints = solve_with_starter (">...C", ALG_ALL_ACTIONS, L, 'm', 10000);
  g_autoptr (AlgOptimum) pinned = solve_with_starter (">...C", ALG_ALL_ACTIONS, L, 'l', 9000);
  g_autoptr (AlgOptimum) binding = solve_with_starter ("v...C", TEST_LEAVES, R, 'm', 200);

  assert_front (hints, "3/9");
  assert_front (pinned, "9003/9009");
  assert_front (binding, "205/204");
  g_assert_true (hints->complete && pinned->complete && binding->complete);
}

/* The game would refuse the level, so nothing can be built in it. */
static void
test_starter_off_palette (void)
{
  g_autoptr (AlgOptimum) optimum = solve_with_starter (">C", TEST_LEAVES, "while { }", 'l', 1);

  g_assert_cmpint (optimum->verdict, ==, ALG_VERDICT_UNWINNABLE);
}

static AlgLevel *
corridor_level (int length, AlgActionSet palette)
{
  AlgLevel *level = alg_level_new (alg_map_new (length + 1, 1, ALG_CELL_GROUND));

  level->board.mouse = (AlgPose){ 0, 0, ALG_DIRECTION_RIGHT };
  level->board.target = (AlgPoint){ length, 0 };
  level->palette = palette;
  return level;
}

/* Up to 99 cells take one loop, and more take the cheapest of all pairs of counts. */
static void
test_high_counts (void)
{
  for (guint length = ALG_MAX_REPEAT; length < ALG_MAX_SIDE; length++) {
    g_autoptr (AlgLevel) level =
        corridor_level ((int) length, TEST_BIT (MOVE_FORWARD) | TEST_BIT (FOR));
    g_autoptr (AlgOptimum) optimum = solve (level, (AlgSolveOptions){});
    guint fewest = length <= ALG_MAX_REPEAT ? 2 + 3 * length : G_MAXUINT;

    for (guint outer = 1; outer <= ALG_MAX_REPEAT; outer++)
      for (guint inner = 1; inner <= ALG_MAX_REPEAT; inner++) {
        if (outer * inner >= length)
          fewest = MIN (fewest, 2 + outer * (4 + 3 * inner));
        /* Two moves in one loop are as many blocks. */
        if (length > ALG_MAX_REPEAT && inner == 1 && outer * 2 >= length)
          fewest = MIN (fewest, 2 + outer * 4);
      }
    g_assert_cmpuint (optimum->rival.blocks, ==, length <= ALG_MAX_REPEAT ? 3 : 4);
    g_assert_cmpuint (optimum->rival.cycles, ==, fewest);
  }
}

static void
test_any_threads (void)
{
  guint points = 0;

  for (guint seed = 0; seed < test_rounds (12); seed++) {
    g_autoptr (AlgLevel) level = test_puzzle_level (seed, 7);
    AlgSolveOptions options = { .max_blocks = 7, .fewest_only = seed % 3 == 0 };
    g_autoptr (AlgOptimum) alone = NULL;
    g_autoptr (AlgOptimum) shared = NULL;

    if (seed % 2 == 0)
      level->palette = TEST_LEAVES | TEST_BIT (FOR) | TEST_BIT (IF);
    options.limits.threads = 1;
    alone = solve (level, options);
    options.limits.threads = 5;
    shared = solve (level, options);

    g_assert_cmpuint (alone->front->len, ==, shared->front->len);
    for (guint i = 0; i < alone->front->len; i++, points++)
      g_assert_true (alg_program_equal (alg_optimum_get_point (alone, i)->program,
                                        alg_optimum_get_point (shared, i)->program));
  }
  g_assert_cmpuint (points, >=, 8);
}

static void
cancel_after_proof (AlgOptimum *optimum, gpointer cancellable)
{
  g_assert_cmpint (optimum->stop, ==, ALG_STOP_NOT_YET);
  g_assert_nonnull (optimum->route.program);
  if (optimum->proven_blocks >= 4)
    g_cancellable_cancel (cancellable);
}

static void
test_limits (void)
{
  g_autoptr (AlgLevel) level = test_puzzle_level (1, 64);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (AlgOptimum) cancelled = NULL;
  g_autoptr (AlgOptimum) timed_out = NULL;
  g_autoptr (AlgOptimum) cramped = NULL;
  g_autoptr (GPtrArray) findings = alg_findings_new ();
  AlgSolveOptions options = { .max_blocks = 50 };

  cancelled = alg_solve (level, &options, cancel_after_proof, cancellable, cancellable);
  g_assert_cmpint (cancelled->stop, ==, ALG_STOP_CANCELLED);
  g_assert_cmpuint (cancelled->proven_blocks, ==, 4);

  alg_level_take_solution (level, alg_program_ref (cancelled->route.program));
  cramped = solve (level, (AlgSolveOptions){ .limits.memory = 1024 });
  g_assert_cmpint (cramped->stop, ==, ALG_STOP_MEMORY);
  timed_out = solve (level, (AlgSolveOptions){ .limits.timeout = 1e-9 });
  g_assert_cmpint (timed_out->stop, ==, ALG_STOP_TIMEOUT);
  g_assert_false (timed_out->complete);
  g_assert_cmpint (timed_out->verdict, ==, ALG_VERDICT_UNDECIDED);
  g_assert_cmpuint (timed_out->fewest_blocks, ==, 0);

  alg_optimum_add_findings (&(AlgEvidence){ .optimum = timed_out }, level, findings);
  g_assert_cmpint (((AlgFinding *) findings->pdata[findings->len - 1])->rule, ==,
                   ALG_RULE_UNDECIDED);
}

static void
test_largest_map (void)
{
  g_autoptr (AlgLevel) level = corridor_level (1, ALG_ALL_ACTIONS);
  g_autoptr (AlgOptimum) optimum = NULL;

  /* One corridor that winds through all the rows. */
  alg_level_take_map (level, alg_map_new (ALG_MAX_SIDE, ALG_MAX_SIDE, ALG_CELL_GROUND));
  for (int y = 1; y < ALG_MAX_SIDE; y += 2)
    for (int x = y % 4 == 3; x < ALG_MAX_SIDE - (y % 4 == 1); x++)
      alg_map_set (level->board.map, (AlgPoint){ x, y }, ALG_CELL_WALL);
  level->board.target = (AlgPoint){ 0, ALG_MAX_SIDE - 2 };

  optimum = solve (level, (AlgSolveOptions){ .max_blocks = 3 });
  g_assert_cmpuint (optimum->route.cycles, ==, 128 * 255 + 127 * 4);
  g_assert_cmpuint (optimum->folded.blocks, <, 50);
  g_assert_true (test_is_winner (level, &level->board, level->palette, optimum->folded.program));
}

static void
test_mend (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C", "for 4 {" M "}");
  g_autoptr (AlgOptimum) optimum = solve (level, (AlgSolveOptions){});
  g_autoptr (GPtrArray) findings = alg_findings_new ();
  const AlgFinding *finding;

  alg_optimum_add_findings (&(AlgEvidence){ .optimum = optimum }, level, findings);
  g_assert_cmpuint (findings->len, ==, 1);
  finding = findings->pdata[0];
  g_assert_cmpint (finding->rule, ==, ALG_RULE_BEATEN);
  test_assert_program (alg_mend_find (finding->mends[0], ALG_EDIT_SET_SOLUTION)->program,
                       "while { move-forward }");
  g_assert_cmpuint (alg_mend_find (finding->mends[0], ALG_EDIT_STORE_NUMBERS)->cycles, ==, 9);
}

static void
test_reachable (void)
{
  g_autoptr (AlgLevel) level = test_level (">~~L. #.#C.", "");
  g_autofree guint8 *reach = alg_board_find_reachable (&level->board, level->palette);
  char cells[11] = "";

  for (int i = 0; i < 10; i++)
    cells[i] = reach[i] != 0 ? 'x' : '-';
  g_assert_cmpstr (cells, ==, "xxxx------");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/verdicts", test_verdicts);
  g_test_add_func ("/solver/starters", test_starters);
  g_test_add_func ("/solver/while-as-guard", test_while_as_guard);
  g_test_add_func ("/solver/fatal-starter", test_fatal_starter);
  g_test_add_func ("/solver/large-starters", test_large_starters);
  g_test_add_func ("/solver/starter-off-palette", test_starter_off_palette);
  g_test_add_func ("/solver/high-counts", test_high_counts);
  g_test_add_func ("/solver/any-threads", test_any_threads);
  g_test_add_func ("/solver/limits", test_limits);
  g_test_add_func ("/solver/largest-map", test_largest_map);
  g_test_add_func ("/solver/mend", test_mend);
  g_test_add_func ("/solver/reachable", test_reachable);
  g_test_add_func ("/solver/nested-conditionals", test_nested_conditionals);
  return g_test_run ();
}
