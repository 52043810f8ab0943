/* generate */

#include "support/shorthand.h"
#include "support/support.h"

#define PROGRAM "--program=while { move-forward if path-left { turn-left } }"

static guint
count_files (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while (dir != NULL && g_dir_read_name (dir) != NULL)
    count++;
  return count;
}

static void
test_adds_to_folder (void)
{
  g_autoptr (AlgLevel) level = test_level (">.C", "while {" M "}");
  g_autofree char *own = test_save (level, "Level1.json");
  g_autofree char *foreign = test_write_file ("Level3.json", "not a level");
  g_autofree char *folder = g_path_get_dirname (own);
  g_autofree char *before = test_read_file (own);
  g_autofree char *json = NULL;
  g_autofree char *added = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_cmpint (
      test_run_tool (&json, NULL, "generate", PROGRAM, "--count=3", "--json", "-o", folder, NULL),
      ==, 0);
  lines = g_strsplit (json, "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 3 + 1);
  test_assert_contains (lines[0], "\"blocks\":5,");
  g_assert_cmpuint (count_files (folder), ==, 5);
  test_assert_file (own, before);
  test_assert_file (foreign, "not a level");

  added = g_strdup (strstr (lines[2], folder));
  *strchr (added, '"') = '\0';
  g_assert_cmpint (test_run_tool (NULL, NULL, "check", "--strict", added, NULL), ==, 0);
}

static void
test_like (void)
{
  g_autofree char *first = test_path ("first");
  g_autofree char *model = g_build_filename (first, "Level1.json", NULL);
  g_autofree char *second = test_path ("new/second");
  g_autofree char *out = NULL;

  g_assert_cmpint (test_run_tool (NULL, NULL, "generate", PROGRAM, "--ice", "--trap", "--seed=1",
                                  "-o", first, NULL),
                   ==, 0);
  g_assert_cmpint (test_run_tool (&out, NULL, "generate", "--like", model, "--count=2", "--seed=2",
                                  "-o", second, NULL),
                   ==, 0);
  test_assert_contains (out, "    while { move-forward if path-left { turn-left } }\n");
  g_assert_cmpint (test_run_tool (NULL, NULL, "check", "--strict", second, NULL), ==, 0);
  g_assert_cmpuint (count_files (second), ==, 2);
}

static void
test_falls_short (void)
{
  g_autofree char *none = test_path ("none");
  g_autofree char *some = test_path ("some");
  g_autofree char *beaten = NULL;
  g_autofree char *used_up = NULL;

  g_assert_cmpint (test_run_tool (NULL, &beaten, "generate", "--program=while {" M M "}",
                                  "--seed=1", "-o", none, NULL),
                   ==, 1);
  test_assert_contains (beaten, "The rival that won most often: while { move-forward }");
  g_assert_false (g_file_test (none, G_FILE_TEST_EXISTS));

  g_assert_cmpint (test_run_tool (NULL, &used_up, "generate", "--program=while {" M "}",
                                  "--size=5x5", "--count=2", "--seed=1", "-o", some, NULL),
                   ==, 1);
  test_assert_contains (used_up, "Made 1 of 2 levels. Further levels would only repeat");
  g_assert_cmpuint (count_files (some), ==, 1);
}

static void
test_any_locale (void)
{
  g_autofree char *folder = test_path ("out");
  g_autofree char *locale = g_strdup (g_getenv ("LC_ALL"));
  g_autofree char *err = NULL;

  g_setenv ("LC_ALL", "C", TRUE);
  g_assert_cmpint (
      test_run_tool (NULL, NULL, "generate", PROGRAM, "--size=9×9", "--seed=1", "-o", folder, NULL),
      ==, 0);
  g_assert_cmpint (
      test_run_tool (NULL, &err, "generate", PROGRAM, "--size=9\xff", "-o", folder, NULL), ==, 2);
  test_assert_contains (err, "takes WxH");
  g_setenv ("LC_ALL", locale != NULL ? locale : "", TRUE);
}

static void
test_wrong_calls (void)
{
  static const char *const calls[][4] = {
    { "--ice", "--trap", "--json", "Give one of" },
    { PROGRAM, "--teach=if", "--blocks=5", "Give one of" },
    { "--teach=if", "--ice", "--json", "go together" },
    { "--teach=jump", "--blocks=5", "--json", "“jump” is not a block" },
    { "--teach=if", "--blocks=99", "--json", "from 3 to 16" },
    { "--teach=if", "--blocks=5", "--palette=move-forward,while", "no “if” block" },
    { "--program=while {", "--ice", "--json", "--program: " },
    { "--program=turn-left", "--ice", "--json", "never moves" },
    { PROGRAM, "--palette=move-forward,while", "--json", "could not build" },
    { PROGRAM, "--size=9", "--json", "takes WxH" },
    { PROGRAM, "--size=2x900", "--json", "from 3 to" },
    { PROGRAM, "--count=0", "--json", "--count must" },
    { PROGRAM, "--seed=-1", "--json", "--seed must" },
    { PROGRAM, "--chapter", "--json", "goes with --teach" },
    { PROGRAM, "--keep=0,0,2x2", "--json", "goes with --like" },
    { "--like=missing.json", "--ice", "--json", "missing.json" },
  };
  g_autofree char *folder = test_path ("out");

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++) {
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;

    g_assert_cmpint (test_run_tool (&out, &err, "generate", calls[i][0], calls[i][1], calls[i][2],
                                    "-o", folder, NULL),
                     ==, 2);
    g_assert_cmpstr (out, ==, "");
    test_assert_contains (err, calls[i][3]);
  }
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/generate/adds-to-folder", test_adds_to_folder);
  g_test_add_func ("/generate/like", test_like);
  g_test_add_func ("/generate/falls-short", test_falls_short);
  g_test_add_func ("/generate/any-locale", test_any_locale);
  g_test_add_func ("/generate/wrong-calls", test_wrong_calls);
  return g_test_run ();
}
