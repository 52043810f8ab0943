/* A level among those before it. */

#include "check/progression.h"
#include "support/enumeration.h"
#include "support/shorthand.h"
#include "support/support.h"

static void
save (guint slug, const char *map, const char *solution)
{
  g_autoptr (AlgLevel) level = test_level (map, solution);
  g_autofree char *text = g_strdup_printf ("%u", slug);
  g_autofree char *name = g_strdup_printf ("pack/Level%u.json", slug);

  level->palette = level->solution->actions;
  alg_level_set_fresh_id (level);
  alg_level_set_slug (level, text);
  g_free (test_save (level, name));
}

static AlgAssessment *
assess_saved (guint slug)
{
  g_autofree char *folder = test_path ("pack");
  g_autofree char *path = g_strdup_printf ("%s/Level%u.json", folder, slug);
  g_autoptr (AlgPack) pack = alg_pack_read (folder, NULL, NULL, NULL);
  g_autoptr (AlgLevel) level = alg_level_load (path, NULL);

  return alg_assess (&(AlgFacts){ path, level, .pack = pack },
                     &(AlgGatherOptions){ .depth = ALG_DEPTH_REVIEW });
}

static AlgAssessment *
assess_alone (const char *map, const char *solution, AlgActionSet palette)
{
  g_autoptr (AlgLevel) level = test_level (map, solution);

  level->palette = palette;
  return alg_assess (&(AlgFacts){ .level = level },
                     &(AlgGatherOptions){ .depth = ALG_DEPTH_REVIEW });
}

static gboolean
asks_nothing_new (guint slug)
{
  g_autoptr (AlgAssessment) assessment = assess_saved (slug);

  return alg_assessment_find (assessment, ALG_RULE_NOTHING_NEW) != NULL;
}

static void
test_nothing_new (void)
{
  save (2, ">...C", "while {" M "}");
  save (9, ">......C", "while {" M "}");
  save (10, ">C", M);

  g_assert_false (asks_nothing_new (2));
  g_assert_true (asks_nothing_new (9));
  g_assert_false (asks_nothing_new (10));
}

static void
test_thirty_levels_back (void)
{
  save (1, ">...C", "while {" M "}");
  for (guint slug = 2; slug <= 30; slug++)
    save (slug, "^C", R M);
  save (31, ">....C", "while {" M "}");
  g_assert_true (asks_nothing_new (31));

  save (31, "^C", R M);
  save (32, ">....C", "while {" M "}");
  g_assert_false (asks_nothing_new (32));
}

static void
test_measures (void)
{
  g_autoptr (AlgAssessment) assessment = NULL;
  g_auto (GStrv) lines = NULL;

  save (1, ">.C", M M);
  save (2, ">.~. #.#C", "for 2 {" M "}" R M);
  assessment = assess_saved (2);
  lines = alg_assessment_describe_progression (assessment);

  g_assert_cmpstr (lines[0], ==, "brings in: turn right, for, ice");
  g_assert_cmpstr (lines[1], ==, "blocks: 5");
  g_assert_cmpstr (lines[3], ==, "nesting: 1");
  g_assert_cmpstr (lines[4], ==, "length of the route: 4");
  g_assert_cmpstr (lines[5], ==, "turns: 1");
  g_assert_cmpstr (lines[6], ==, "forks: 1");
  g_assert_cmpstr (lines[7], ==, "habits that win: 0");
}

/* Of M M M M, the slips are three moves, which lose, and five, which win. */
static void
test_share_of_slips (void)
{
  g_autoptr (AlgAssessment) assessment = assess_alone (">...C", M M M M, TEST_BIT (MOVE_FORWARD));
  guint64 percentage = 0;

  g_assert_true (alg_assessment_measure (assessment, ALG_MEASURE_SLIPS, &percentage));
  g_assert_cmpuint (percentage, ==, 50);
}

static void
test_loser_has_no_measures (void)
{
  g_autoptr (AlgAssessment) assessment = assess_alone (">...C", M, ALG_ALL_ACTIONS);
  guint64 value;

  for (AlgMeasure measure = 0; measure < ALG_N_MEASURES; measure++)
    g_assert_false (alg_assessment_measure (assessment, measure, &value));
}

static void
test_ice (void)
{
  static const struct {
    const char *map, *solution;
    AlgIceVerdict verdict;
  } cases[] = {
    { ">.C", M M, ALG_ICE_UNKNOWN },
    { ">~C", M, ALG_ICE_DECIDES },
    { ">~C", "while {" M "}", ALG_ICE_CHANGES_CYCLES },
    { "~>C", M, ALG_ICE_IDLE },
    { ">~.C", M, ALG_ICE_UNKNOWN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AlgAssessment) assessment =
        assess_alone (cases[i].map, cases[i].solution, ALG_ALL_ACTIONS);

    g_assert_cmpint (assessment->review->ice.verdict, ==, cases[i].verdict);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/progression/nothing-new", test_nothing_new);
  g_test_add_func ("/progression/thirty-levels-back", test_thirty_levels_back);
  g_test_add_func ("/progression/measures", test_measures);
  g_test_add_func ("/progression/share-of-slips", test_share_of_slips);
  g_test_add_func ("/progression/loser-has-no-measures", test_loser_has_no_measures);
  g_test_add_func ("/progression/ice", test_ice);
  return g_test_run ();
}
