/* The commands check and run, and what all commands share. */

#include "support/support.h"

static void
test_check_folder (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", "move-forward");
  g_autofree char *first = test_save (level, "Level2.json");
  g_autofree char *clean = NULL;
  g_autofree char *out = NULL;

  g_free (test_write_file ("package.json", "{ \"name\": \"game\" }"));
  g_assert_cmpint (test_run_tool (&clean, NULL, "check", g_get_home_dir (), first, NULL), ==, 0);
  g_assert_cmpstr (clean, ==, "1 level passes\n");

  g_free (test_save (level, "Level10.json"));
  g_free (test_write_file ("Level11.json", "{}"));
  g_assert_cmpint (test_run_tool (&out, NULL, "check", g_get_home_dir (), NULL), ==, 1);
  test_assert_contains (
      out, "Level2.json: error: “Level10.json” has the same id (/id) [duplicate-id]\n");
  test_assert_contains (out, "Level10.json: error: “Level2.json” has the same slug");
  test_assert_contains (out, "Level11.json: error: /map: missing");
  test_assert_contains (out, "3 of 3 levels fail");
}

static void
test_check_fix (void)
{
  g_autoptr (AlgLevel) level = test_level (">.C", "while { move-forward }");
  g_autofree char *good = test_level_to_text (level);
  g_autofree char *stale =
      test_replace (good, "\"optimalIterations\": 5", "\"optimalIterations\": 6");
  g_autofree char *losing = test_replace (stale, "\"right\"", "\"left\"");
  g_autofree char *stale_path = test_write_file ("a/Level1.json", stale);
  g_autofree char *losing_path = test_write_file ("b/Level1.json", losing);
  g_autofree char *fixed = NULL;
  g_autofree char *untouched = NULL;

  g_assert_cmpint (test_run_tool (NULL, NULL, "check", stale_path, NULL), ==, 1);
  g_assert_cmpint (test_run_tool (NULL, NULL, "check", "--fix", stale_path, NULL), ==, 0);
  g_assert_cmpint (test_run_tool (NULL, NULL, "check", "--fix", losing_path, NULL), ==, 1);
  fixed = test_read_file (stale_path);
  untouched = test_read_file (losing_path);
  g_assert_cmpstr (fixed, ==, good);
  g_assert_cmpstr (untouched, ==, losing);
}

static void
test_run_trace (void)
{
  g_autoptr (AlgLevel) level = test_level (">~. ##C", "move-forward turn-right move-forward");
  g_autofree char *path = test_save (level, "Level1.json");
  g_autofree char *json = NULL;
  g_autofree char *picture = NULL;

  g_assert_cmpint (
      test_run_tool (&json, NULL, "run", "--json", "--trace", "--trace-limit", "1", path, NULL), ==,
      0);
  test_assert_contains (
      json, "\"outcome\":\"won\",\"blocks\":4,\"cycles\":3,\"staticCycles\":3,\"steps\":3");
  test_assert_contains (json, "\"trace\":[{\"block\":1,\"action\":\"move-forward\",\"trail\":[{"
                              "\"x\":1,\"y\":0},{\"x\":2,\"y\":0}],"
                              "\"state\":{\"x\":2,\"y\":0,\"direction\":\"right\"},\"cycles\":1}],"
                              "\"traceLimit\":1,\"traceTruncated\":true");

  g_assert_cmpint (test_run_tool (&picture, NULL, "run", "--program", "while { move-forward }",
                                  "--", path, NULL),
                   ==, 1);
  test_assert_contains (picture, " ▶ → ×\n # # C\n\nRuns into a wall from column 2, row 0\n");
}

static void
test_wrong_calls (void)
{
  g_autofree char *path = test_write_file ("\033[2J.json", "{");
  const char *const calls[][4] = {
    { NULL, NULL, NULL, "A command is needed" },
    { "fly", NULL, NULL, "“fly” is not a command" },
    { "check", NULL, NULL, "An input is missing" },
    { "check", "--nonsense", path, "--nonsense" },
    { "check", "--allow=nothing", path, "“nothing” is not a rule" },
    { "check", "missing.json", NULL, "missing.json: error: There is no such file" },
    { "run", path, path, "too many inputs" },
    { "run", path, NULL, "<U+001B>[2J.json: error: Line 1, column 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++) {
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;

    g_assert_cmpint (test_run_tool (&out, &err, calls[i][0], calls[i][1], calls[i][2], NULL), ==,
                     2);
    g_assert_cmpstr (out, ==, "");
    test_assert_contains (err, calls[i][3]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/cli/check/folder", test_check_folder);
  g_test_add_func ("/cli/check/fix", test_check_fix);
  g_test_add_func ("/cli/run/trace", test_run_trace);
  g_test_add_func ("/cli/wrong-calls", test_wrong_calls);
  return g_test_run ();
}
