#include "check/gate.h"
#include "core/score.h"
#include "support/support.h"

/* The first error of @level, or NULL. @findings keeps it alive. */
static const AlgFinding *
find_error (const AlgLevel *level, GPtrArray *findings)
{
  AlgResult result = alg_run_measure (&level->board, level->solution);
  guint first = findings->len;

  alg_gate_check (level, &result, findings);
  for (guint i = first; i < findings->len; i++)
    if (((AlgFinding *) findings->pdata[i])->severity == ALG_SEVERITY_ERROR)
      return findings->pdata[i];
  return NULL;
}

static void
test_faults_and_mends (void)
{
  static const struct {
    const char *old, *replacement, *pointer;
    gboolean has_mend;
  } cases[] = {
    { "{", "\xef\xbb\xbf{", "", TRUE },
    { "\"id\"", "\"no-id\"", "/id", TRUE },
    { "5B0C1D5E-", "5B0C1D5E", "/id", TRUE },
    { "\"007\"", "7", "/slug", TRUE },
    { "\"007\"", "\"+7\"", "/slug", FALSE },
    { "\"en\": \"Corner\\t🧀\"", "\"a/b\": \"\\u00a0\\ufeff\"", "/title/a~1b", FALSE },
    { "3.0", "4", "/width", TRUE },
    { "\"x\": 0", "\"x\": -1", "/player", TRUE },
    { "\"x\": 2", "\"x\": 3", "/target", TRUE },
    { "\"start\"", "\"if\"", "/allowedActions", TRUE },
    { "\"if\", ", "", "/optimalSolution/1", TRUE },
    { ", \"while\"", "", "/optimalSolution/2", TRUE },
    { "2.0", "100", "/optimalSolution/0", FALSE },
    { "\"note\"", "\"condition\"", "/optimalSolution/0/condition", TRUE },
    { "\"children\": [],", "", "/optimalSolution/2/branches/0/children", TRUE },
    { "\"ice\", ", "\"hole\", ", "/optimalSolution", FALSE },
    { "\"optimalActionCount\": 6", "\"optimalActionCount\": \"6\"", "/optimalActionCount", TRUE },
    { "1.2e1", "13", "/optimalIterations", TRUE },
  };
  g_autofree char *original =
      test_read_file (g_test_get_filename (G_TEST_DIST, "data", "unusual.json", NULL));
  g_autoptr (AlgLevel) clean = test_level_from_text (original, NULL);
  g_autoptr (GPtrArray) findings = alg_findings_new ();

  g_assert_null (find_error (clean, findings));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = test_replace (original, cases[i].old, cases[i].replacement);
    g_autoptr (AlgLevel) level = test_level_from_text (text, NULL);
    const AlgFinding *error = find_error (level, findings);

    g_assert_nonnull (error);
    g_assert_cmpstr (error->pointer, ==, cases[i].pointer);
    g_assert_cmpint (error->mends[0] != NULL, ==, cases[i].has_mend);
    if (error->mends[0] != NULL) {
      g_autoptr (AlgLevel) mended = alg_mend_apply (error->mends[0], level);
      g_autofree char *saved = test_level_to_text (mended);
      g_autoptr (AlgLevel) reopened = test_level_from_text (saved, NULL);

      g_assert_null (find_error (reopened, findings));
    }
  }
}

static void
test_numbers_out_of_range (void)
{
  g_autoptr (AlgLevel) level = test_level (
      ">C", "move-forward for 99 { for 99 { for 99 { for 99 { for 99 { turn-left } } } } }");
  g_autoptr (GPtrArray) findings = alg_findings_new ();

  test_assert_contains (find_error (level, findings)->message, "the game allows 3000000000");
}

static void
test_descriptions (void)
{
  static const char *const cases[][3] = {
    { ">.#C", "move-forward while { move-forward }", "Runs into a wall from column 1, row 0" },
    { ">~OC", "move-forward", "Trapped at column 2, row 0" },
    { ">.C", "while { turn-left }", "Infinite loop: keeps coming back to column 0, row 0" },
    { ">.C", "move-forward", "Ends at column 1, row 0, short of the cheese" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AlgLevel) level = test_level (cases[i][0], cases[i][1]);
    AlgResult result = alg_run_measure (&level->board, level->solution);
    g_autofree char *description = alg_result_describe (&result, level->solution);

    g_assert_cmpstr (description, ==, cases[i][2]);
  }
}

static void
test_repetition_hint (void)
{
  static const struct {
    const char *tried;
    gboolean hinted;
  } cases[] = {
    { "for 5 { move-forward }", TRUE },
    { "for 2 { for 2 { move-forward } }", TRUE },
    { "for 4 { move-forward } turn-left", FALSE },
    { "for 4 { move-forward }", FALSE },
    { "for 9 { turn-left }", FALSE },
  };
  g_autoptr (AlgLevel) level = test_level (">...C", "for 4 { move-forward }");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AlgProgram) tried = test_program (cases[i].tried);
    AlgResult result = alg_run_measure (&level->board, tried);

    g_assert_cmpint (alg_level_hints_repetition (level, tried, &result), ==, cases[i].hinted);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gate/faults-and-mends", test_faults_and_mends);
  g_test_add_func ("/gate/numbers-out-of-range", test_numbers_out_of_range);
  g_test_add_func ("/gate/descriptions", test_descriptions);
  g_test_add_func ("/gate/repetition-hint", test_repetition_hint);
  return g_test_run ();
}
