#include "check/assessment.h"
#include "formats/program-text.h"
#include "review/witness-search.h"
#include "solver/solver.h"
#include "support/enumeration.h"
#include "support/puzzles.h"
#include "support/shorthand.h"
#include "support/support.h"

static AlgReview *
review_level (const AlgLevel *level)
{
  return alg_review (level, &(AlgReviewOptions){}, NULL, NULL, NULL);
}

static const AlgTrap *
only_trap (const AlgReview *review)
{
  g_assert_cmpuint (review->traps->len, ==, 1);
  return &g_array_index (review->traps, AlgTrap, 0);
}

static void
assert_rules (const AlgLevel *level, const AlgReview *review, const char *expected)
{
  const AlgFacts facts = { .level = (AlgLevel *) level, .evidence.review = (AlgReview *) review };
  g_autoptr (AlgAssessment) assessment = alg_assess (&facts, &(AlgGatherOptions){});
  const GPtrArray *findings = assessment->findings;
  g_autoptr (GString) rules = g_string_new ("");

  for (guint i = 0; i < findings->len; i++)
    g_string_append_printf (rules, "%s%s", i > 0 ? " " : "",
                            alg_rule_names[((AlgFinding *) findings->pdata[i])->rule]);
  g_assert_cmpstr (rules->str, ==, expected);
}

static void
test_verdicts (void)
{
  static const struct {
    const char *map, *solution;
    const char *quick, *searched; /* The rules of the findings. */
  } cases[] = {
    { ">LC", M M, "outcome on-solution-path", "outcome on-solution-path" },
    { ">CL", M, "unreachable", "unreachable" },
    { "L>C", M, "dead-end", "dead-end" },
    { ">C L.", M, "", "untempting" },
    { ">. LC", M R M, "", "untempting" },
    { ">L .C", R M L M, "", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AlgLevel) level = test_level (cases[i].map, cases[i].solution);
    g_autoptr (AlgReview) review = review_level (level);

    assert_rules (level, NULL, cases[i].quick);
    assert_rules (level, review, cases[i].searched);
  }
}

static void
test_slide (void)
{
  g_autoptr (AlgLevel) stopped = test_level (">~L. ..C#", R M L M M);
  g_autoptr (AlgLevel) walled = test_level (">~L# ..C#", R M L M M);
  g_autoptr (AlgReview) by_ground = review_level (stopped);
  g_autoptr (AlgReview) by_wall = review_level (walled);
  g_autofree char *description = alg_trap_describe (only_trap (by_ground));

  test_assert_program (only_trap (by_ground)->witness, "while { move-forward turn-right }");
  g_assert_true (only_trap (by_ground)->stops_slide);
  test_assert_contains (description, "stops its slide");
  g_assert_false (only_trap (by_wall)->stops_slide);
}

static void
assert_pocket (const AlgLevel *level, guint cells)
{
  g_autoptr (AlgReview) review = review_level (level);
  g_autoptr (GArray) pocket = alg_trap_find_pocket (only_trap (review), level);

  g_assert_cmpint (only_trap (review)->verdict, ==, ALG_TRAP_DEAD_END);
  g_assert_cmpuint (pocket->len, ==, cells);
}

static void
test_pockets (void)
{
  g_autoptr (AlgLevel) side_room = test_level (">.C #.# .L.", M M);
  g_autoptr (AlgLevel) no_turns = test_level ("v.C L#. ...", "");

  assert_pocket (side_room, 4);
  no_turns->palette = TEST_BIT (MOVE_FORWARD);
  assert_pocket (no_turns, 2);
}

static void
test_lakes (void)
{
  g_autoptr (AlgLevel) level = test_level (">C#### LLLLLL LLLLLL", M);
  g_autoptr (AlgReview) review = review_level (level);

  assert_rules (level, review, "trap-count idle-traps");

  alg_level_take_map (level, alg_map_new (ALG_MAX_SIDE, ALG_MAX_SIDE, ALG_CELL_GROUND));
  for (AlgPoint at = { 0, 2 }; at.y < ALG_MAX_SIDE; at.y++)
    for (at.x = at.y % 2; at.x < ALG_MAX_SIDE; at.x += 2)
      alg_map_set (level->board.map, at, ALG_CELL_HOLE);
  assert_rules (level, NULL,
                "trap-count dead-end dead-end dead-end dead-end dead-end dead-end dead-end "
                "dead-end dead-end dead-end idle-traps");
}

static void
test_concepts (void)
{
  g_autoptr (AlgLevel) level = test_level (">....C", "for 5 {" M "}");
  g_autoptr (AlgReview) avoidable = review_level (level);
  g_autoptr (AlgReview) given = NULL;
  g_autoptr (AlgReview) hinted = NULL;

  test_assert_program (g_array_index (avoidable->concepts, AlgConcept, 0).witness,
                       "while { move-forward }");
  assert_rules (level, avoidable, "avoidable");

  alg_level_take_starter (level, test_starter ("for 2 { }", "m"));
  hinted = review_level (level);
  g_assert_cmpint (g_array_index (hinted->concepts, AlgConcept, 0).verdict, ==,
                   ALG_CONCEPT_AVOIDABLE);

  alg_level_take_starter (level, test_starter ("for 5 { }", "l"));
  given = review_level (level);
  g_assert_cmpint (g_array_index (given->concepts, AlgConcept, 0).verdict, ==, ALG_CONCEPT_NEEDED);
}

/* The loop that is taken off the palette is still there to drop the hints in. */
static void
test_concept_with_hints (void)
{
  g_autoptr (AlgLevel) level = test_level (">.C", "while {" M "}");
  g_autoptr (AlgReview) review = NULL;

  level->palette = TEST_LEAVES | TEST_BIT (WHILE);
  alg_level_take_starter (level, test_starter (L L, "mm"));
  review = review_level (level);
  test_assert_program (g_array_index (review->concepts, AlgConcept, 0).witness,
                       "move-forward move-forward");
}

static void
test_nothing_taught (void)
{
  g_autoptr (AlgLevel) walled = test_level (">.#C", "while {" M "}");
  g_autoptr (AlgLevel) fatal = test_level ("v..C", L "while {" M "}");
  g_autoptr (AlgReview) losing = review_level (walled);
  g_autoptr (AlgReview) unbuildable = NULL;

  alg_level_take_starter (fatal, test_starter (M, "l"));
  unbuildable = review_level (fatal);
  g_assert_cmpuint (losing->concepts->len, ==, 0);
  g_assert_cmpuint (unbuildable->concepts->len, ==, 0);
}

/* No search gets as far as this solution, but the route by way of the trap is no longer. */
static void
test_long_solution (void)
{
  g_autoptr (AlgLevel) level = test_level (">.#..... #..#.#.. ##.L.#.# ##.#...C ##...###", "");
  g_autoptr (AlgReview) review = NULL;

  level->palette = TEST_LEAVES | TEST_BIT (FOR);
  alg_level_take_solution (level, test_program (M R M L M R M M M L M M L M R M M M));
  review = review_level (level);
  g_assert_cmpint (only_trap (review)->verdict, ==, ALG_TRAP_MEANINGFUL);
  g_assert_cmpuint (only_trap (review)->witness->size, <=, level->solution->size);
}

static AlgRun *
search_alone (const AlgLevel *level, AlgPoint trap)
{
  const AlgRunningLimits limits = alg_limits_start (&(AlgLimits){ .threads = 1 }, NULL);
  g_autoptr (GArray) via = g_array_new (FALSE, FALSE, sizeof (AlgPoint));
  AlgWitnessSearch search = { level->palette, via, .max_cycles = ALG_MAX_STORED_CYCLES };
  AlgRun *found = NULL;

  g_array_append_val (via, trap);
  alg_witness_search_advance (&search, level, level->solution->size + 1, &limits, &found);
  return found;
}

/* From 8 blocks on, traps share a search. */
static void
test_shared_search (void)
{
  guint n_late = 0, n_untempting = 0;

  for (guint round = 0; round < test_rounds (16); round++) {
    g_autoptr (AlgLevel) level = test_puzzle_level (3 * round + 1, 8);
    g_autoptr (AlgReview) review = NULL;

    alg_level_take_solution (level, test_program (L L L L L L L));
    review = review_level (level);
    for (guint i = 0; i < review->traps->len; i++) {
      const AlgTrap *trap = &g_array_index (review->traps, AlgTrap, i);
      g_auto (AlgBoard) safe = alg_board_with_cell (&level->board, trap->cell, ALG_CELL_GROUND);
      g_autoptr (AlgRun) alone = NULL;
      g_autoptr (AlgRun) caught = NULL;
      g_autoptr (AlgRun) won = NULL;

      if (trap->verdict != ALG_TRAP_MEANINGFUL && trap->verdict != ALG_TRAP_UNTEMPTING)
        continue;
      alone = search_alone (level, trap->cell);
      g_assert_cmpint (trap->verdict, ==,
                       alone != NULL ? ALG_TRAP_MEANINGFUL : ALG_TRAP_UNTEMPTING);
      n_untempting += alone == NULL;
      if (alone == NULL)
        continue;
      caught = alg_run_new (&level->board, trap->witness);
      won = alg_run_new (&safe, trap->witness);
      g_assert_true (
          alg_point_equal (alg_pose_cell (alg_run_get_result (caught)->end), trap->cell));
      g_assert_cmpint (alg_run_get_result (won)->outcome, ==, ALG_OUTCOME_WON);
      g_assert_cmpuint (trap->witness->size, ==, alg_run_get_program (alone)->size);
      n_late += trap->witness->size == level->solution->size;
    }
  }
  g_assert_cmpuint (MIN (n_late, n_untempting), >, 1);
}

/* Past the quick sizes, the solution itself may show that a block is avoidable. */
static void
test_stand_ins (void)
{
  g_autoptr (AlgLevel) level = test_level (">..#..... ##.#.###. ...#.#... .###.#.## .....#..C",
                                           "while { if path-ahead { " M
                                           " } else { if path-left { " L " } else { " R " } } }");
  const AlgRunningLimits limits = alg_limits_start (&(AlgLimits){ .threads = 1 }, NULL);
  g_autoptr (AlgRun) solution = alg_run_new (&level->board, level->solution);
  const struct {
    AlgAction lacking;
    const char *start;
    guint extra_cycles;
  } cases[] = {
    { ALG_ACTION_IF, "while { switch { path-ahead {", 0 },
    /* 28 moves and 10 turns. A `for` pays for the end of each pass, and for leaving. */
    { ALG_ACTION_WHILE, "for 38 { if path-ahead {", 39 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    AlgWitnessSearch search = { level->palette & ~ALG_ACTION_BIT (cases[i].lacking),
                                .max_cycles = ALG_MAX_STORED_CYCLES, .progress.proven = 6 };
    g_autoptr (AlgRun) found = NULL;
    g_autofree char *text = NULL;

    alg_witness_search_advance (&search, level, 7, &limits, &found);
    text = alg_program_to_text (alg_run_get_program (found), ALG_TEXT_ONE_LINE);
    test_assert_contains (text, cases[i].start);
    g_assert_cmpuint (alg_run_get_result (found)->cycles, ==,
                      alg_run_get_result (solution)->cycles + cases[i].extra_cycles);
  }
}

/* The fewest cycles within @blocks, or 0 if nothing wins. */
static guint64
solve_cheapest (const AlgLevel *level, AlgActionSet palette, guint blocks, AlgProgram **program)
{
  g_autoptr (AlgLevel) bare = alg_level_copy (level);
  g_autoptr (AlgOptimum) optimum = NULL;
  const AlgWinner *cheapest;

  bare->palette = palette;
  alg_level_take_solution (bare, alg_program_new_empty ());
  optimum = alg_solve (bare, &(AlgSolveOptions){ .max_blocks = blocks }, NULL, NULL, NULL);
  if (optimum->front->len == 0)
    return 0;
  cheapest = alg_optimum_get_point (optimum, optimum->front->len - 1);
  if (program != NULL)
    *program = alg_program_ref (cheapest->program);
  return cheapest->cycles;
}

/* From 7 blocks on a review guesses, which is past what enumeration reaches. */
static void
test_late_concepts (void)
{
  guint n_needed = 0, n_needed_for_par = 0, n_free = 0;

  for (guint seed = 0, checked = 0; checked < test_rounds (16); seed++) {
    g_autoptr (AlgLevel) level = test_puzzle_level (seed, 9);
    g_autoptr (AlgReview) review = NULL;
    AlgProgram *solution = NULL;
    guint64 par = solve_cheapest (level, level->palette, 8, &solution);

    if (solution == NULL)
      continue;
    alg_level_take_solution (level, solution);
    if (solution->size < 6)
      continue;
    checked++;
    review = review_level (level);
    for (guint i = 0; i < review->concepts->len; i++) {
      const AlgConcept *taught = &g_array_index (review->concepts, AlgConcept, i);
      guint64 cycles = solve_cheapest (level, level->palette & ~ALG_ACTION_BIT (taught->action),
                                       solution->size + 1, NULL);

      g_assert_cmpint (taught->verdict, ==,
                       cycles == 0 ? ALG_CONCEPT_NEEDED : ALG_CONCEPT_AVOIDABLE);
      n_needed += cycles == 0;
      if (cycles == 0)
        continue;
      g_assert_false (taught->cheapest.program->actions & ALG_ACTION_BIT (taught->action));
      g_assert_cmpuint (taught->extra_cycles, ==, cycles - par);
      g_assert_cmpint (taught->for_par, ==,
                       cycles > par ? ALG_CONCEPT_NEEDED : ALG_CONCEPT_AVOIDABLE);
      n_needed_for_par += cycles > par;
      n_free += cycles == par;
    }
  }
  g_test_message ("%u needed, %u for par, %u free", n_needed, n_needed_for_par, n_free);
  g_assert_cmpuint (MIN (n_needed, MIN (n_needed_for_par, n_free)), >, 0);
}

static void
cancel_at_once (AlgReview *review, gpointer cancellable)
{
  g_assert_cmpint (review->stop, ==, ALG_STOP_NOT_YET);
  g_assert_cmpint (g_array_index (review->traps, AlgTrap, 0).verdict, ==, ALG_TRAP_UNREACHABLE);
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (AlgLevel) level = test_level (">.#O LC##", M R M);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (AlgReview) review = NULL;

  review = alg_review (level, &(AlgReviewOptions){}, cancel_at_once, cancellable, cancellable);
  g_assert_cmpint (review->stop, ==, ALG_STOP_CANCELLED);
  assert_rules (level, review, "trap-count unreachable undecided");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/verdicts", test_verdicts);
  g_test_add_func ("/review/slide", test_slide);
  g_test_add_func ("/review/pockets", test_pockets);
  g_test_add_func ("/review/lakes", test_lakes);
  g_test_add_func ("/review/concepts", test_concepts);
  g_test_add_func ("/review/concept-with-hints", test_concept_with_hints);
  g_test_add_func ("/review/nothing-taught", test_nothing_taught);
  g_test_add_func ("/review/long-solution", test_long_solution);
  g_test_add_func ("/review/shared-search", test_shared_search);
  g_test_add_func ("/review/stand-ins", test_stand_ins);
  g_test_add_func ("/review/late-concepts", test_late_concepts);
  g_test_add_func ("/review/cancel", test_cancel);
  return g_test_run ();
}
