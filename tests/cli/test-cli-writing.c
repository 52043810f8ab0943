/* What the commands write: to files, and to the terminal. */

#include <string.h>

#include "formats/share-link.h"
#include "support/shorthand.h"
#include "support/support.h"

/* Runs solve --write, and returns what it printed on both streams. A NULL @expected is no change.
 */
static char *
solve_and_write (const AlgLevel *level, const char *option, const char *expected)
{
  g_autofree char *before = test_level_to_text (level);
  g_autofree char *path = test_write_file ("Level1.json", before);
  g_autoptr (AlgLevel) stored = NULL;
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  test_run_tool (&out, &err, "solve", "--write", path, option, NULL);
  stored = alg_level_load (path, NULL);
  if (expected != NULL)
    test_assert_program (stored->solution, expected);
  else
    test_assert_file (path, before);
  return g_strconcat (out, err, NULL);
}

static void
test_nothing_worse (void)
{
  static const char *const options[] = { NULL, "--fewest", "--ignore-starter", "--max-blocks=3",
                                         "--timeout=1e-9" };
  g_autoptr (AlgLevel) level = test_level (">...C", "while {" M "}");

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++) {
    g_autofree char *said = solve_and_write (level, options[i], NULL);

    test_assert_contains (said, "Left as it is");
  }
}

static void
test_unbuildable_programs (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C", "while {" M "}");
  g_autofree char *hurried = NULL;
  g_autofree char *ignoring = NULL;

  level->palette = ALG_ACTION_BIT (ALG_ACTION_MOVE_FORWARD);
  hurried = solve_and_write (level, "--max-blocks=2", NULL);
  test_assert_contains (hurried, "Not written");
  g_free (solve_and_write (level, NULL, "move-forward move-forward move-forward move-forward"));

  level->palette = ALG_ALL_ACTIONS;
  alg_level_take_solution (level, test_program (L R "while {" M "}"));
  alg_level_take_starter (level, test_program (L R));
  level->starter->blocks[0]->movable = level->starter->blocks[1]->movable = FALSE;
  ignoring = solve_and_write (level, "--ignore-starter", NULL);
  test_assert_contains (ignoring, "could not build");
}

static void
test_says_what_changed (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C", M M M M);
  g_autofree char *text = test_level_to_text (level);
  g_autofree char *marked = g_strconcat ("\xef\xbb\xbf", g_strdelimit (text, "\n", ' '), NULL);
  g_autofree char *path = test_write_file ("Level1.json", marked);
  g_autofree char *json = NULL;
  g_autofree char *err = NULL;

  test_run_tool (&json, &err, "solve", "--write", "--json", path, NULL);
  g_assert_cmpstr (strchr (json, '\n'), ==, "\n");
  test_assert_contains (err, "move-forward move-forward → while { move-forward }\n");
  test_assert_contains (err, "Stored blocks: 5 → 3\n");
  test_assert_contains (err, "Stored cycles: 4 → 9\n");
  test_assert_contains (err, "Mended: The file starts with a byte-order mark");
  test_assert_contains (err, "all on one line");
}

static void
test_outputs_spare_levels (void)
{
  static const char *const calls[][3] = { { "report", "a/Level2.json", "a/Level2.json" },
                                          { "export", "b/x.png", "b/x.png" },
                                          { "export", "c/x.tmj", "c/x.tileset.png" } };
  g_autoptr (AlgLevel) level = test_level (">C", M);
  g_autofree char *text = test_level_to_text (level);
  g_autofree char *input = test_write_file ("Level1.json", text);

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++) {
    g_autofree char *output = test_path (calls[i][1]);
    g_autofree char *again = test_path (strchr (calls[i][1], '/') + 1);
    g_autofree char *victim = test_write_file (calls[i][2], text);
    g_autofree char *err = NULL;

    g_assert_cmpint (test_run_tool (NULL, &err, calls[i][0], "-o", output, input, NULL), ==, 2);
    test_assert_contains (err, "is a level");
    test_assert_file (victim, text);
    for (int time = 0; i > 0 && time < 2; time++)
      g_assert_cmpint (test_run_tool (NULL, NULL, calls[i][0], "-o", again, input, NULL), ==, 0);
  }
}

static void
test_imported_slugs (void)
{
  static const char *const cases[][2] = { { "Level30.json", "30" },
                                          { "other.json", "31" },
                                          { "Level31.json", "32" } };
  g_autoptr (AlgLevel) level = test_level (">C. ... ...", M);
  g_autofree char *link = alg_link_encode (level, NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = test_path (cases[i][0]);
    g_autoptr (AlgLevel) imported = NULL;

    g_assert_cmpint (test_run_tool (NULL, NULL, "import", "-o", path, "--", link, NULL), ==, 0);
    imported = alg_level_load (path, NULL);
    g_assert_cmpstr (imported->slug, ==, cases[i][1]);
  }
}

#define UNSEEN "\n\t\u200f\u2028\U000e0041"
#define SHOWN "<U+000A><U+0009><U+200F><U+2028><U+E0041>"

static void
test_invisible_characters (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", M);
  g_autofree char *old = test_save (level, "old.json");
  g_autofree char *new = NULL;
  g_autofree char *text = NULL;
  g_autofree char *json = NULL;
  g_autofree char *err = NULL;

  alg_level_set_title (level, UNSEEN, "ž" UNSEEN);
  new = test_save (level, UNSEEN ".json");
  test_run_tool (&text, NULL, "diff", old, new, NULL);
  test_assert_contains (text,
                        "/" SHOWN ".json: Changed\n  Title (" SHOWN "): none → “ž" SHOWN "”\n");
  test_run_tool (&json, NULL, "diff", "--json", old, new, NULL);
  test_assert_contains (json, "\"after\":\"ž\\n\\t\\u200f\\u2028\\udb40\\udc41\"");
  test_run_tool (NULL, &err, "link", new, NULL);
  test_assert_contains (err, "/" SHOWN ".json: error: ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/cli-writing/nothing-worse", test_nothing_worse);
  g_test_add_func ("/cli-writing/unbuildable-programs", test_unbuildable_programs);
  g_test_add_func ("/cli-writing/says-what-changed", test_says_what_changed);
  g_test_add_func ("/cli-writing/outputs-spare-levels", test_outputs_spare_levels);
  g_test_add_func ("/cli-writing/imported-slugs", test_imported_slugs);
  g_test_add_func ("/cli-writing/invisible-characters", test_invisible_characters);
  return g_test_run ();
}
