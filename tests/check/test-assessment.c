/* The findings that go beyond the game's gate, and their mends. */

#include "check/assessment.h"
#include "support/shorthand.h"
#include "support/support.h"

static AlgAssessment *
assess (AlgLevel *level)
{
  return alg_assess (&(AlgFacts){ .level = level },
                     &(AlgGatherOptions){ .depth = ALG_DEPTH_OPTIMUM });
}

static AlgAssessment *
assess_mended (const AlgAssessment *assessment, const AlgMend *mend)
{
  g_autoptr (AlgLevel) mended = alg_mend_apply (mend, assessment->level);

  return assess (mended);
}

static void
test_shorter_is_a_warning (void)
{
  g_autoptr (AlgLevel) level = test_level (">..C", M M M);
  g_autoptr (AlgAssessment) assessment = assess (level);
  const AlgFinding *finding = alg_assessment_find (assessment, ALG_RULE_SHORTER_EXISTS);
  g_autoptr (AlgAssessment) mended = assess_mended (assessment, finding->mends[0]);

  g_assert_cmpint (alg_assessment_get_standing (assessment), ==, ALG_STANDING_WARNING);
  g_assert_null (alg_assessment_find_refusal (mended));
  g_assert_true (alg_assessment_is_optimal (mended));
}

static void
test_slow (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", M);
  static const struct {
    guint64 cycles;
    gboolean is_slow;
  } cases[] = {
    { 5000000, FALSE }, { 5000001, TRUE }, { 3000000000, TRUE }, { 3000000001, FALSE }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const AlgEvidence evidence = { TRUE,
                                   { ALG_OUTCOME_WON, .blocks = 2, .cycles = cases[i].cycles } };
    g_autoptr (AlgAssessment) assessment =
        alg_assessment_new (&(AlgFacts){ .level = level, .evidence = evidence });

    g_assert_cmpint (alg_assessment_find (assessment, ALG_RULE_SLOW) != NULL, ==, cases[i].is_slow);
  }
}

static void
test_misplaced (void)
{
  static const struct {
    AlgPoint at;
    AlgCell cell;
  } cases[] = { { { 0, 0 }, ALG_CELL_WALL },
                { { 0, 0 }, ALG_CELL_LAVA },
                { { 1, 0 }, ALG_CELL_WALL } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AlgLevel) level = test_level (">C", M);
    g_autoptr (AlgAssessment) assessment = NULL;
    g_autoptr (AlgAssessment) mended = NULL;

    alg_level_take_map (level, alg_board_with_cell (&level->board, cases[i].at, cases[i].cell).map);
    assessment = assess (level);
    g_assert_cmpint (alg_assessment_get_standing (assessment), >=, ALG_STANDING_WARNING);
    mended =
        assess_mended (assessment, alg_assessment_find (assessment, ALG_RULE_MISPLACED)->mends[0]);
    g_assert_cmpint (alg_assessment_get_standing (mended), ==, ALG_STANDING_GOOD);
  }
}

static void
test_dropped_starter_block (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C", L R "while {" M "}");
  g_autoptr (AlgAssessment) assessment = NULL;
  g_autoptr (AlgAssessment) pinned = NULL;
  const AlgFinding *finding;

  alg_level_take_starter (level, test_program (L R));
  assessment = assess (level);
  finding = alg_assessment_find (assessment, ALG_RULE_BEATEN);
  test_assert_contains (finding->message, "It drops 2 of the starter’s blocks");
  pinned = assess_mended (assessment, finding->mends[0]);
  g_assert_true (pinned->level->solution == level->solution);
  g_assert_true (alg_assessment_is_optimal (pinned));
}

static void
test_no_pin_that_rules_out_the_solution (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C", "while {" M "}" L);
  g_autoptr (AlgAssessment) assessment = NULL;
  const AlgFinding *finding;

  alg_level_take_starter (level, test_program (L));
  assessment = assess (level);
  finding = alg_assessment_find (assessment, ALG_RULE_BEATEN);
  test_assert_contains (finding->message, "It drops the starter’s “turn left” block");
  g_assert_nonnull (alg_mend_find (finding->mends[0], ALG_EDIT_SET_SOLUTION));
  g_assert_null (finding->mends[1]);
}

static void
test_nothing_is_good_before_it_is_known (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", M);
  g_autoptr (AlgAssessment) assessment =
      alg_assessment_new (&(AlgFacts){ .level = level, .is_provisional = TRUE });

  g_assert_cmpint (alg_assessment_get_standing (assessment), ==, ALG_STANDING_PENDING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/assessment/shorter-is-a-warning", test_shorter_is_a_warning);
  g_test_add_func ("/assessment/slow", test_slow);
  g_test_add_func ("/assessment/misplaced", test_misplaced);
  g_test_add_func ("/assessment/dropped-starter-block", test_dropped_starter_block);
  g_test_add_func ("/assessment/no-pin-that-rules-out-the-solution",
                   test_no_pin_that_rules_out_the_solution);
  g_test_add_func ("/assessment/nothing-is-good-before-it-is-known",
                   test_nothing_is_good_before_it_is_known);
  return g_test_run ();
}
