/* The commands that search: solve, review and check --strict. */

#include "support/shorthand.h"
#include "support/support.h"

static char *
save_level (const char *map, const char *solution)
{
  g_autoptr (AlgLevel) level = test_level (map, solution);
  g_autofree char *name = g_strconcat (level->id, ".json", NULL);

  return test_save (level, name);
}

static void
assert_solution (const char *path, const char *expected)
{
  g_autoptr (AlgLevel) level = alg_level_load (path, NULL);

  test_assert_program (level->solution, expected);
  g_assert_cmpint (test_run_tool (NULL, NULL, "check", path, NULL), ==, 0);
}

static void
test_solve (void)
{
  g_autofree char *path = save_level (">...C", "for 4 {" M "}");
  g_autofree char *text = NULL;
  g_autofree char *json = NULL;
  g_autofree char *limited = NULL;

  g_assert_cmpint (test_run_tool (&text, NULL, "solve", path, NULL), ==, 1);
  test_assert_contains (text, "Beaten: 3 blocks, 9 cycles");
  test_assert_contains (text, "while { move-forward }");

  g_assert_cmpint (test_run_tool (&json, NULL, "solve", "--json", path, NULL), ==, 1);
  test_assert_contains (json, "\"verdict\":\"beaten\",\"complete\":true");
  test_assert_contains (json, "\"provenBlocks\":3,\"fewestBlocks\":3,\"front\":[{\"blocks\":3");

  g_assert_cmpint (test_run_tool (&limited, NULL, "solve", "--json", "--max-blocks=2", path, NULL),
                   ==, 0);
  test_assert_contains (limited, "\"fewestBlocks\":null,\"front\":[]");
}

static void
test_write (void)
{
  g_autofree char *path = save_level (">...C", "");

  g_assert_cmpint (test_run_tool (NULL, NULL, "solve", "--write", path, NULL), ==, 0);
  assert_solution (path, "while { move-forward }");
  g_assert_cmpint (test_run_tool (NULL, NULL, "solve", "--write", "--max-blocks=4", path, NULL), ==,
                   0);
  assert_solution (path, "while { move-forward move-forward }");
}

static void
test_write_refused (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C", "");
  g_autofree char *path = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_autofree char *err = NULL;

  alg_level_set_title (level, "en", " ");
  path = test_save (level, "Level1.json");
  before = test_read_file (path);
  g_assert_cmpint (test_run_tool (NULL, &err, "solve", "--write", path, NULL), ==, 2);
  test_assert_contains (err, "Not written");
  after = test_read_file (path);
  g_assert_cmpstr (after, ==, before);
}

static void
test_wrong_options (void)
{
  static const char *const options[] = { "--max-blocks=0", "--timeout=-1", "--timeout=nan",
                                         "--timeout=soon", "--threads=0",  "--memory=x" };
  g_autofree char *path = save_level (">C", M);

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    g_assert_cmpint (test_run_tool (NULL, NULL, "solve", options[i], path, NULL), ==, 2);
  g_assert_cmpint (test_run_tool (NULL, NULL, "solve", "--timeout=inf", "--threads=3", path, NULL),
                   ==, 0);
}

static void
test_review (void)
{
  g_autofree char *meaningful = save_level (">L .C", R M L M);
  g_autofree char *safe = save_level (">. .C", R M L M);
  g_autofree char *dead_end = save_level ("L>C", M);
  g_autofree char *text = NULL;
  g_autofree char *json = NULL;

  g_assert_cmpint (test_run_tool (&text, NULL, "review", meaningful, NULL), ==, 0);
  test_assert_contains (text,
                        "catches a player who turns left at every wall\n    while { if path-ahead");

  g_assert_cmpint (test_run_tool (&json, NULL, "review", "--json", "--suggest", safe, NULL), ==, 0);
  test_assert_contains (
      json, "\"traps\":[],\"concepts\":[],\"ice\":null,\"suggestions\":[{\"x\":1,\"y\":0,");

  g_assert_cmpint (test_run_tool (NULL, NULL, "review", dead_end, NULL), ==, 1);
}

static void
test_strict (void)
{
  g_autofree char *path = save_level ("L>...C", "for 4 {" M "}");
  g_autofree char *optimal = save_level (">...C", "while {" M "}");
  g_autofree char *plain = NULL;
  g_autofree char *strict = NULL;
  g_autofree char *hurried = NULL;

  g_assert_cmpint (test_run_tool (&plain, NULL, "check", path, NULL), ==, 0);
  test_assert_contains (plain, "[dead-end]");
  g_assert_cmpint (test_run_tool (&strict, NULL, "check", "--strict", path, NULL), ==, 1);
  test_assert_contains (strict, "[beaten]");
  g_assert_cmpint (test_run_tool (NULL, NULL, "check", "--strict", "--allow=beaten",
                                  "--allow=dead-end", path, NULL),
                   ==, 0);

  g_assert_cmpint (
      test_run_tool (&hurried, NULL, "check", "--strict", "--timeout=1e-9", optimal, NULL), ==, 1);
  test_assert_contains (hurried, "[undecided]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/cli-search/solve", test_solve);
  g_test_add_func ("/cli-search/write", test_write);
  g_test_add_func ("/cli-search/write-refused", test_write_refused);
  g_test_add_func ("/cli-search/wrong-options", test_wrong_options);
  g_test_add_func ("/cli-search/review", test_review);
  g_test_add_func ("/cli-search/strict", test_strict);
  return g_test_run ();
}
