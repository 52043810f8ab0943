#include <string.h>

#include "fixture.h"

static char *
write_outside (void)
{
  g_autofree char *text = fixture_level_text ('x', "7");

  return test_write_file ("new.json", text);
}

static void
test_output (void)
{
  g_autofree char *outside = write_outside (), *inside = fixture_path ("../pack/Level1.json");
  g_autofree char *original = test_read_file (outside), *before = NULL;
  g_autofree char *dry = NULL, *json = NULL, *notes = NULL, *appended = NULL;

  fixture_create ("1a 2b");
  before = fixture_snapshot ();
  g_assert_cmpint (
      test_run_tool (&dry, NULL, "place", "--dry-run", "--at=2", fixture_folder (), outside, NULL),
      ==, 0);
  test_assert_contains (dry, "Add “x” at slug 2, as Level2.json\n"
                             "Move “b” from slug 2 to 3, renaming Level2.json to Level3.json\n");
  test_assert_contains (dry, "players’ progress");
  fixture_assert_snapshot (before);

  g_assert_cmpint (test_run_tool (&json, &notes, "place", "--json", "--at=2", fixture_folder (),
                                  inside, outside, NULL),
                   ==, 0);
  test_assert_contains (json, "\"oldName\":\"Level1.json\"");
  test_assert_contains (notes, "players’ progress");
  fixture_assert_levels ("1b 2a 3x");

  g_assert_cmpint (test_run_tool (&appended, NULL, "place", fixture_folder (), outside, NULL), ==,
                   0);
  g_assert_null (strstr (appended, "progress"));
  test_assert_contains (appended, "bun validate");
  test_assert_file (outside, original);
}

static void
test_layout_is_kept (void)
{
  g_autofree char *plain = fixture_level_text ('x', "7");
  g_autofree char *copy = fixture_path ("Level1.json"), *moved = fixture_path ("Level3.json");
  g_autofree char *outside = NULL;
  g_autoptr (GString) text = g_string_new (plain);

  g_string_replace (text, "\n", "\r\n", 0);
  g_string_replace (text, "\t", "    ", 0);
  outside = test_write_file ("new.json", text->str);

  g_assert_cmpint (test_run_tool (NULL, NULL, "place", fixture_folder (), outside, NULL), ==, 0);
  g_string_replace (text, "\"7\"", "\"1\"", 1);
  test_assert_file (copy, text->str);
  g_assert_cmpint (test_run_tool (NULL, NULL, "place", "--at=3", fixture_folder (), copy, NULL), ==,
                   0);
  g_string_replace (text, "\"1\"", "\"3\"", 1);
  test_assert_file (moved, text->str);
}

static void
test_index_of_another_shape (void)
{
  g_autofree char *outside = write_outside (), *index = fixture_path ("index.ts"), *out = NULL;

  fixture_create ("1a");
  fixture_write ("index.ts", "export default [];\n");
  g_assert_cmpint (test_run_tool (&out, NULL, "place", fixture_folder (), outside, NULL), ==, 0);
  test_assert_contains (out, "left alone");
  test_assert_file (index, "export default [];\n");
}

static void
test_bad_input (void)
{
  g_autofree char *good = write_outside (), *bad = test_write_file ("bad.json", "{");
  g_autofree char *missing = test_path ("missing"), *before = NULL;
  const char *folder = fixture_folder ();
  const char *const calls[][4] = {
    { folder },        { folder, good, bad }, { folder, missing }, { folder, good, good },
    { missing, good }, { good, good },        { folder, folder },  { "--at=x", folder, good },
  };

  fixture_create ("1a");
  before = fixture_snapshot ();
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++) {
    g_autofree char *out = NULL, *err = NULL;

    g_assert_cmpint (
        test_run_tool (&out, &err, "place", calls[i][0], calls[i][1], calls[i][2], NULL), ==, 2);
    g_assert_cmpstr (out, ==, "");
    test_assert_contains (err, "error");
    fixture_assert_snapshot (before);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/place/output", test_output);
  g_test_add_func ("/place/layout", test_layout_is_kept);
  g_test_add_func ("/place/other-index", test_index_of_another_shape);
  g_test_add_func ("/place/bad-input", test_bad_input);
  return g_test_run ();
}
