/* mend, and solve --all-targets. */

#include "support/puzzles.h"
#include "support/shorthand.h"
#include "support/support.h"

static char *
save_beaten (void)
{
  g_autoptr (AlgLevel) level = test_beaten_level ();

  return test_save (level, "Level1.json");
}

static void
test_lists (void)
{
  g_autofree char *path = save_beaten ();
  g_autofree char *before = test_read_file (path);
  g_autofree char *text = NULL;
  g_autofree char *json = NULL;

  g_assert_cmpint (test_run_tool (&text, NULL, "mend", path, NULL), ==, 0);
  test_assert_contains (text, " 4. Take “if” off the palette\n");
  g_assert_cmpint (
      test_run_tool (&json, NULL, "mend", "--json", "--keep=map", "--keep=starter", path, NULL), ==,
      0);
  test_assert_contains (json, "\"complete\":true");
  test_assert_contains (json, "\"mends\":[{\"kind\":\"palette\",\"edits\":1,\"message\":\"Take");
  test_assert_contains (json, "\"level\":{\"id\":");
  g_assert_null (strstr (json, "\"kind\":\"map\""));
  test_assert_file (path, before);
}

static void
test_picks (void)
{
  g_autofree char *path = save_beaten ();
  g_autofree char *copy = test_path ("copy.json");
  g_autofree char *before = test_read_file (path);
  g_autofree char *text = NULL;

  g_assert_cmpint (test_run_tool (NULL, NULL, "mend", "--pick=99", "--write", path, NULL), ==, 2);
  g_assert_cmpint (test_run_tool (NULL, NULL, "mend", "--pick=6", "-o", copy, path, NULL), ==, 0);
  g_assert_cmpint (test_run_tool (NULL, NULL, "mend", "--pick=1", "-o", copy, path, NULL), ==, 2);
  g_assert_cmpint (test_run_tool (NULL, NULL, "check", "--strict", copy, NULL), ==, 0);
  test_assert_file (path, before);

  g_assert_cmpint (test_run_tool (NULL, NULL, "mend", "--pick=1", "--write", path, NULL), ==, 0);
  g_assert_cmpint (test_run_tool (NULL, NULL, "check", "--strict", path, NULL), ==, 0);
  g_assert_cmpint (test_run_tool (&text, NULL, "mend", "--pick=1", "--write", path, NULL), ==, 0);
  test_assert_contains (text, "The solution is optimal");
}

static void
test_nothing_helps (void)
{
  g_autoptr (AlgLevel) level = test_level (">.C", M M);
  g_autofree char *path = test_save (level, "Level1.json");
  g_autofree char *json = NULL;

  g_assert_cmpint (test_run_tool (&json, NULL, "mend", "--json", "--goal=trap", path, NULL), ==, 1);
  test_assert_contains (json, "\"mends\":[],\"none\":[{\"kind\":\"map\",\"upToEdits\":5");
}

static void
test_wrong_calls (void)
{
  static const char *const calls[][2] = {
    { "--goal=best", "--json" }, { "--keep=solution", "--json" }, { "--pick=1", "--json" },
    { "--write", "--json" },     { "--pick=0", "--write" },       { "--max-edits=9", "--json" },
  };
  g_autofree char *path = save_beaten ();
  g_autofree char *before = test_read_file (path);

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++) {
    g_autofree char *out = NULL;

    g_assert_cmpint (test_run_tool (&out, NULL, "mend", calls[i][0], calls[i][1], path, NULL), ==,
                     2);
    g_assert_cmpstr (out, ==, "");
  }
  test_assert_file (path, before);
}

static void
test_targets (void)
{
  g_autoptr (AlgLevel) level = test_level (">.#. #C#L", M R M);
  g_autofree char *path = test_save (level, "Level1.json");
  g_autofree char *text = NULL;
  g_autofree char *json = NULL;

  g_assert_cmpint (test_run_tool (&text, NULL, "solve", "--all-targets", path, NULL), ==, 0);
  test_assert_contains (text, "  @  2  #  +\n  #  4  #  L\n");
  g_assert_cmpint (
      test_run_tool (&json, NULL, "solve", "--all-targets", "--json", "--max-blocks=3", path, NULL),
      ==, 0);
  test_assert_contains (
      json, "{\"x\":1,\"y\":0,\"fewestBlocks\":2,\"program\":[{\"action\":\"move-forward\"}]}");
  test_assert_contains (json, "{\"x\":1,\"y\":1,\"fewestBlocks\":null");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/cli-mend/lists", test_lists);
  g_test_add_func ("/cli-mend/picks", test_picks);
  g_test_add_func ("/cli-mend/nothing-helps", test_nothing_helps);
  g_test_add_func ("/cli-mend/wrong-calls", test_wrong_calls);
  g_test_add_func ("/cli-mend/targets", test_targets);
  return g_test_run ();
}
