/* What check, review and report say of a folder, and within their limits. */

#include "support/shorthand.h"
#include "support/support.h"

/* Takes over @level. */
#define INDEX_OF_LEVEL_2                                                                           \
  "import Level2 from './Level2.json';\n\nconst registry = {\n"                                    \
  "\t'Level2.json': { default: Level2 },\n};\n"

static void
save_as (AlgLevel *level, const char *slug, const char *name)
{
  g_autofree char *path = g_strconcat ("pack/", name, NULL);

  alg_level_set_slug (level, slug);
  g_free (test_save (level, path));
  alg_level_unref (level);
}

static void
assert_tool (int status, const char *expected, const char *command, const char *option,
             const char *name)
{
  g_autofree char *path = test_path (name);
  g_autofree char *out = NULL;

  g_assert_cmpint (test_run_tool (&out, NULL, command, option, path, NULL), ==, status);
  test_assert_contains (out, expected);
}

static char *
write_report (const char *option)
{
  g_autofree char *folder = test_path ("pack");
  g_autofree char *page = test_path ("page.html");

  g_assert_cmpint (test_run_tool (NULL, NULL, "report", "-o", page, option, folder, NULL), ==, 0);
  return test_read_file (page);
}

static void
test_twins (void)
{
  save_as (test_level (">C", M), "1", "Level1.json");
  assert_tool (0, "", "review", "--", "pack");
  save_as (test_level (">C", M), "1", "other.json");
  assert_tool (1, "“other.json” has the same slug", "review", "--", "pack");
  assert_tool (1, "“Level1.json” has the same slug", "check", "--", "pack");
  assert_tool (0, "1 level passes", "check", "--", "pack/other.json");
}

static void
test_shorter_fails_strict (void)
{
  g_autofree char *folder = test_path ("pack");

  save_as (test_level (">..C", M M M), "1", "Level1.json");
  assert_tool (1, "warning: A shorter program wins", "check", "--strict", "pack");
  g_assert_cmpint (
      test_run_tool (NULL, NULL, "check", "--strict", "--allow=shorter-exists", folder, NULL), ==,
      0);
}

static void
test_unlisted (void)
{
  g_autofree char *page = NULL;

  save_as (test_level (">C", M), "1", "Level1.json");
  g_free (test_write_file ("pack/index.ts", INDEX_OF_LEVEL_2));
  assert_tool (0, "Level1.json: warning: The game will not load the level", "check", "--", "pack");
  assert_tool (1, "index.ts: warning: index.ts lists “Level2.json”", "check", "--strict", "pack");
  assert_tool (1, "index.ts\",\"findings\":[{\"rule\":\"unlisted\"", "review", "--json", "pack");
  assert_tool (0, "", "review", "--allow=unlisted", "pack");
  page = write_report ("--");
  test_assert_contains (page, "index.ts lists “Level2.json”");
}

static void
assert_relisting (int status, const char *expected, const char *argument)
{
  g_autofree char *folder = test_path ("pack");
  g_autofree char *out = NULL, *err = NULL;

  g_assert_cmpint (test_run_tool (&out, &err, "place", "--relist", folder, argument, NULL), ==,
                   status);
  test_assert_contains (status == 0 ? out : err, expected);
}

static void
test_relisting (void)
{
  save_as (test_level (">C", M), "1", "Level1.json");
  assert_relisting (2, "The folder has no index.ts", NULL);
  g_free (test_write_file ("pack/index.ts", "export * from './Level1.json';\n"));
  assert_relisting (2, "index.ts", NULL);

  g_free (test_write_file ("pack/index.ts", INDEX_OF_LEVEL_2));
  assert_relisting (2, "takes only a folder", "--at=3");
  assert_relisting (0, "Add “Level1.json” to index.ts\nRemove “Level2.json” from index.ts\n",
                    "--dry-run");
  assert_tool (1, "The game will not load the level", "check", "--strict", "pack");
  assert_relisting (0, "Add “Level1.json”", NULL);
  assert_tool (0, "1 level passes", "check", "--strict", "pack");
  assert_relisting (0, "index.ts is up to date", NULL);
}

static void
test_missing_title (void)
{
  static const char *const slugs[] = { "1", "2", "3" };

  for (gsize i = 0; i < G_N_ELEMENTS (slugs); i++) {
    AlgLevel *level = test_level (">C", M);
    g_autofree char *name = g_strdup_printf ("Level%s.json", slugs[i]);

    alg_level_set_title (level, "de", i > 0 ? "Probe" : NULL);
    save_as (level, slugs[i], name);

    /* Half of the levels are not most of them. */
    assert_tool (i == 2, i == 2 ? "a title in German, but this one has none (/title/de)" : "",
                 "check", "--strict", "pack");
  }
}

static void
test_report_knows_what_the_game_accepts (void)
{
  AlgLevel *level = test_level ("O>C", M);
  GPtrArray *starter = alg_block_array_new ();
  g_autofree char *page = NULL;

  /* The pinned blocks lead into the hole, but the game only runs the solution. */
  for (int i = 0; i < 3; i++) {
    AlgBlock *block = alg_block_new (i < 2 ? ALG_ACTION_TURN_LEFT : ALG_ACTION_MOVE_FORWARD);

    block->movable = FALSE;
    g_ptr_array_add (starter, block);
  }
  alg_level_take_starter (level, alg_program_new_take (starter));
  save_as (level, "1", "Level1.json");
  assert_tool (0, "1 level passes", "check", "--", "pack");
  page = write_report ("--");
  test_assert_contains (page, "unwinnable");
  test_assert_contains (page, "The game accepts 1 of 1 level.");
}

static void
test_limits_cover_the_solution (void)
{
  static const char *const limits[] = { "--timeout=0.001", "--memory=1" };

  save_as (test_heavy_level (), "1", "Level1.json");
  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++) {
    g_autofree char *page = write_report (limits[i]);

    assert_tool (1, "It is not known whether the solution wins", "check", limits[i], "pack");
    assert_tool (1, "It is not known whether the solution wins", "review", limits[i], "pack");
    test_assert_contains (page, "The game accepts 0 of 1 level.");
  }
}

static void
test_fix_says_what_it_changed (void)
{
  AlgLevel *level = test_level (">C", M);

  level->stored_cycles = 50;
  save_as (level, "1", "Level1.json");
  assert_tool (0, "50 → 1", "check", "--fix", "pack");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/cli-folder/twins", test_twins);
  g_test_add_func ("/cli-folder/shorter-fails-strict", test_shorter_fails_strict);
  g_test_add_func ("/cli-folder/unlisted", test_unlisted);
  g_test_add_func ("/cli-folder/relisting", test_relisting);
  g_test_add_func ("/cli-folder/missing-title", test_missing_title);
  g_test_add_func ("/cli-folder/report-knows-what-the-game-accepts",
                   test_report_knows_what_the_game_accepts);
  g_test_add_func ("/cli-folder/limits-cover-the-solution", test_limits_cover_the_solution);
  g_test_add_func ("/cli-folder/fix-says-what-it-changed", test_fix_says_what_it_changed);
  return g_test_run ();
}
