#include "check/design-rules.h"
#include "core/buildable.h"
#include "core/starter.h"
#include "support/enumeration.h"
#include "support/shorthand.h"
#include "support/support.h"

typedef struct {
  const char *starter, *locks, *program;
  const char *reason; /* A part of it, or NULL if the program is buildable. */
} Example;

static void
check_examples (const Example *examples, gsize count)
{
  for (gsize i = 0; i < count; i++) {
    g_autoptr (AlgProgram) starter = test_starter (examples[i].starter, examples[i].locks);
    g_autoptr (AlgProgram) program = test_program (examples[i].program);
    g_auto (AlgObstacle) obstacle = {};
    AlgBuildable got = alg_program_check_buildable (program, ALG_ALL_ACTIONS, starter, &obstacle);

    g_test_message ("%s from %s", examples[i].program, examples[i].starter);
    g_assert_cmpint (got, ==, examples[i].reason == NULL ? ALG_BUILDABLE_YES : ALG_BUILDABLE_NO);
    if (examples[i].reason != NULL) {
      test_assert_contains (obstacle.reason, examples[i].reason);
      g_assert_nonnull (
          alg_program_find (obstacle.in_starter ? starter : program, obstacle.block, NULL));
    }
  }
}

static void
test_own_blocks (void)
{
  static const Example examples[] = {
    { "", "", "" },
    { "", "", "if path-left { } switch { default { } }" },
    { "", "", M "while { }", "empty" },
    { "", "", "switch { }", "no branch" },
    { "", "", "switch { path-left { } path-left { } }", "twice" },
    { "", "", "switch { default { } path-left { } }", "after its default" },
  };
  g_autoptr (AlgProgram) none = alg_program_new_empty ();
  g_autoptr (AlgProgram) program = test_program (M R);
  g_auto (AlgObstacle) obstacle = {};

  check_examples (examples, G_N_ELEMENTS (examples));
  g_assert_cmpint (alg_program_check_buildable (program, TEST_ONE_TURN, none, &obstacle), ==,
                   ALG_BUILDABLE_NO);
  g_assert_cmpuint (obstacle.block, ==, program->blocks[1]->id);
}

static void
test_pinned (void)
{
  static const Example examples[] = {
    { M L, "ll", M L R },
    { M L, "ll", M R L, "pinned" },
    { M L, "ll", L M, "pinned" },
    { M, "l", "while {" M "}", "pinned" },
    { "for 3 { }", "l", "for 3 { }" },
    { "for 3 { }", "l", "for 4 {" M "}", "pinned" },
    { "while {" M "}", "ll", "while {" M L "}" },
    { "while {" M "}", "ll", "while {" L M "}", "pinned" },
    { "switch { default { } path-left { } }", "l", "switch { path-left { } default { } }" },
    /* The second place is free, and what is put there moves up when the first block leaves. */
    { L M, "ml", L R M },
    { L M, "ml", R M L },
    /* Nothing can be put before a pinned block in one of the first two places. */
    { L M M, "mll", L M R M },
    { L M M, "mll", M M L },
    { L M M, "mll", R M M L, "pinned" },
  };

  check_examples (examples, G_N_ELEMENTS (examples));
}

static void
test_hints (void)
{
  static const Example examples[] = {
    { M M, "mm", L },
    { "while {" M "}", "ml", L },
    { "while {" M "}", "lm", L, "pinned" },
    { "while {" M "}", "lm", "while {" L "}" },
    /* Only the starter's loops may be empty, and only its switches irregular. */
    { "while {" M "}", "mm", M "while { }" },
    { "while {" M "}", "mm", M "while { } while { }", "empty" },
    { "while {" M "}", "ml", M "while { }", "empty" },
    { "while { for 2 { } }", "ml", "while { for 2 { } }" },
    { "while { for 2 { } }", "ml", "for 2 { }", "empty" },
    { "for 2 { } for 3 { }", "mf", "for 3 { } for 9 { }" },
    { "for 2 { } for 3 { }", "mf", "for 2 { } for 9 { }", "empty" },
    { "switch { path-left { } path-left { } }", "m", "switch { path-left { } path-left { } }" },
    /* A hint in a closed place can be filled, within its own locks. */
    { "for 2 { }" M M, "mll", "for 7 {" L "}" M M },
    { "for 2 { }" M M, "fll", "for 7 {" L "}" M M, "pinned" },
    { "while {" L "}" M M, "mlll", "while {" R "}" M M, "pinned" },
  };

  check_examples (examples, G_N_ELEMENTS (examples));
}

static void
test_no_container (void)
{
  g_autoptr (AlgProgram) starter = test_starter (L L, "mm");
  g_autoptr (AlgProgram) both = test_program (L M L);
  g_autoptr (AlgProgram) one = test_program (L M);
  g_auto (AlgObstacle) obstacle = {};

  g_assert_cmpint (alg_program_check_buildable (both, TEST_LEAVES, starter, NULL), ==,
                   ALG_BUILDABLE_YES);
  g_assert_cmpint (alg_program_check_buildable (one, TEST_LEAVES, starter, &obstacle), ==,
                   ALG_BUILDABLE_NO);
  test_assert_contains (obstacle.reason, "missing");
}

static void
test_dropped (void)
{
  static const struct {
    const char *starter, *locks, *program;
    const char *dropped; /* An x for each such block of the starter. */
  } cases[] = {
    { M M, "mm", "while {" M "if path-left {" M "} }", "--" },
    { M M, "mm", "while {" M "}", "-x" },
    { "for 2 { } for 3 { }", "mf", "for 2 {" M "} for 9 {" M "}", "-x" },
    { "while {" M "}" M, "mlm", "while {" M "}", "--x" },
    { "while {" M "}", "ml", "while {" L "} while {" M "}", "--" },
    { "if path-left {" M "}", "ml", "if path-right {" M "}", "--" },
    { "if path-left {" M "}", "ml", "if path-left { } else {" M "}", "xx" },
    { "switch { path-left {" L "} }", "ml", "switch { path-ahead { } default {" L M "} }", "--" },
    { "while {" L "}", "lm", "while {" M "}", "-x" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AlgProgram) starter = test_starter (cases[i].starter, cases[i].locks);
    g_autoptr (AlgProgram) program = test_program (cases[i].program);
    g_autoptr (GPtrArray) blocks = alg_program_flatten (starter);
    g_autoptr (GArray) ids = alg_starter_list_dropped (starter, program);
    g_autofree char *marks = g_strnfill (blocks->len, '-');

    for (guint b = 0; b < blocks->len; b++)
      for (guint d = 0; d < ids->len; d++)
        if (g_array_index (ids, guint, d) == ((AlgBlock *) blocks->pdata[b])->id)
          marks[b] = 'x';
    g_assert_cmpstr (marks, ==, cases[i].dropped);
  }
}

static void
test_pin (void)
{
  g_autoptr (AlgProgram) starter = test_starter ("while {" L M "}" R, "mmfm");
  g_autoptr (AlgProgram) expected = test_starter ("while {" L M "}" R, "llfm");
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (AlgProgram) pinned = NULL;
  guint id = starter->blocks[0]->bodies[0].program->blocks[0]->id;

  g_array_append_val (ids, id);
  pinned = alg_starter_pin (starter, ids);
  g_assert_true (alg_program_equal (pinned, expected));
  g_assert_false (alg_program_find (pinned, id, NULL)->movable);
}

static AlgProgram *
repeat_starter (const char *text, const char *locks, guint times)
{
  g_autoptr (GString) all_text = g_string_new ("");
  g_autoptr (GString) all_locks = g_string_new ("");

  for (guint i = 0; i < times; i++) {
    g_string_append (all_text, text);
    g_string_append (all_locks, locks);
  }
  return test_starter (all_text->str, all_locks->str);
}

/* Thirty loops for twenty-nine places can be tried in 29! ways. */
static void
test_bounded (void)
{
  g_autoptr (AlgProgram) starter = repeat_starter ("while {" M "}", "ml", 30);
  g_autoptr (AlgProgram) fewer = repeat_starter ("while {" M "}", "mm", 29);
  g_autoptr (AlgProgram) largest = repeat_starter ("while {" M "}", "ml", ALG_MAX_BLOCKS / 2);
  g_autoptr (GArray) dropped = alg_starter_list_dropped (starter, fewer);

  g_assert_cmpuint (dropped->len, ==, 2);
  g_assert_cmpint (alg_program_check_buildable (fewer, ALG_ALL_ACTIONS, largest, NULL), ==,
                   ALG_BUILDABLE_YES);
}

static void
test_gate_warns (void)
{
  g_autoptr (AlgLevel) level = test_level (">.C", M M);
  g_autoptr (GPtrArray) findings = alg_findings_new ();
  AlgResult result = alg_run_measure (&level->board, level->solution);
  const AlgFinding *finding;

  alg_level_take_starter (level, test_starter (L, "l"));
  alg_design_rules_check (level, &result, findings);
  g_assert_cmpuint (findings->len, ==, 1);
  finding = findings->pdata[0];
  g_assert_cmpint (finding->rule, ==, ALG_RULE_UNBUILDABLE);
  g_assert_cmpint (finding->severity, ==, ALG_SEVERITY_WARNING);
  g_assert_cmpuint (finding->block, ==, level->starter->blocks[0]->id);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/buildable/own-blocks", test_own_blocks);
  g_test_add_func ("/buildable/pinned", test_pinned);
  g_test_add_func ("/buildable/hints", test_hints);
  g_test_add_func ("/buildable/dropped", test_dropped);
  g_test_add_func ("/buildable/pin", test_pin);
  g_test_add_func ("/buildable/no-container", test_no_container);
  g_test_add_func ("/buildable/bounded", test_bounded);
  g_test_add_func ("/buildable/gate-warns", test_gate_warns);
  return g_test_run ();
}
