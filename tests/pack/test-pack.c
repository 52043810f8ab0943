#include <sys/stat.h>

#include "fixture.h"

#define ID_OF_A "00000000-0000-4000-8000-000000000097"

static void
assert_slug (char *slug, const char *expected)
{
  g_assert_cmpstr (slug, ==, expected);
  g_free (slug);
}

static const char *
get_name (const AlgPack *pack, guint i)
{
  return ((AlgPackFile *) pack->files->pdata[i])->name;
}

static void
test_files (void)
{
  g_autoptr (AlgPack) pack = NULL;
  g_autofree char *pipe = fixture_path ("pipe.json");

  fixture_create ("2a 10b 11c");
  fixture_delete ("Level11.json");
  fixture_write_level ("intro.json", 'd', "1");
  fixture_write ("Level20.json", "{");
  fixture_write ("package.json", "{ \"name\": \"game\" }");
  g_assert_cmpint (mkfifo (pipe, 0600), ==, 0);
  pack = fixture_read_pack ();

  g_assert_cmpuint (pack->files->len, ==, 4);
  g_assert_cmpstr (get_name (pack, 0), ==, "intro.json");
  g_assert_cmpstr (get_name (pack, 2), ==, "Level10.json");
  g_assert_nonnull (alg_pack_find (pack, "Level20.json")->error);
  g_assert_true (alg_pack_is_unlisted (pack, "intro.json"));
  g_assert_false (alg_pack_is_unlisted (pack, "Level2.json"));
  g_assert_cmpstrv (alg_pack_get_missing_names (pack), ((const char *[]){ "Level11.json", NULL }));

  assert_slug (alg_pack_next_slug (pack), "21");
  assert_slug (alg_pack_choose_slug (pack, "Level5.json"), "5");
  assert_slug (alg_pack_choose_slug (pack, "Level1.json"), "21");
  assert_slug (alg_pack_choose_slug (pack, "Level10.json"), "10");
}

static void
test_largest_slug (void)
{
  g_autoptr (AlgPack) pack = NULL;

  fixture_create ("1a");
  fixture_write_level ("last.json", 'b', "9999999999999999");
  pack = fixture_read_pack ();
  assert_slug (alg_pack_next_slug (pack), "2");
  assert_slug (alg_pack_choose_slug (pack, "last.json"), "2");
}

static void
test_twins (void)
{
  g_autoptr (AlgPack) pack = NULL;

  fixture_create ("1a 01b 2c");
  fixture_write_level ("copy.json", 'a', "1");
  pack = fixture_read_pack ();
  g_assert_cmpstr (alg_pack_find_twin_by_slug (pack, "1", "Level1.json")->name, ==, "copy.json");
  g_assert_cmpstr (alg_pack_find_twin_by_slug (pack, "002", NULL)->name, ==, "Level2.json");
  g_assert_null (alg_pack_find_twin_by_slug (pack, "2", "Level2.json"));
  g_assert_cmpstr (alg_pack_find_twin_by_id (pack, ID_OF_A, "copy.json")->name, ==, "Level1.json");
  g_assert_null (alg_pack_find_twin_by_id (pack, NULL, NULL));
}

static void
test_locales (void)
{
  g_autoptr (AlgPack) pack = NULL, part = NULL, whole = NULL;
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  fixture_create ("1a 2b 3c 4d");
  fixture_write ("package.json", "{ \"name\": \"game\" }");
  fixture_change ("Level1.json", "\"en\"", "\"de\": \"x\", \"sr\": \"x\", \"en\"");
  fixture_change ("Level2.json", "\"en\"", "\"de\": \"x\", \"sr\": \"x\", \"en\"");
  fixture_change ("Level3.json", "\"en\"", "\"sr\": \"x\", \"en\"");
  pack = fixture_read_pack ();
  g_assert_cmpstrv (pack->locales, ((const char *[]){ "en", "sr", "de", NULL }));
  g_assert_cmpstrv (pack->usual_locales, ((const char *[]){ "en", "sr", NULL }));

  g_ptr_array_add (files, pack->files->pdata[0]);
  part = alg_pack_new_from_files (fixture_folder (), files);
  g_assert_false (part->is_whole);
  g_assert_null (part->usual_locales[0]);
  g_assert_null (alg_pack_get_missing_names (part)[0]);
  whole = alg_pack_new_from_files (fixture_folder (), pack->files);
  g_assert_true (whole->is_whole);
  g_assert_cmpstrv (whole->usual_locales, pack->usual_locales);
}

static void
test_rescan (void)
{
  g_autoptr (AlgPack) first = NULL, second = NULL;

  fixture_create ("1a 2b");
  first = fixture_read_pack ();
  /* Of the same size, and perhaps within the same tick of the clock. */
  fixture_write_level ("Level2.json", 'x', "2");
  second = alg_pack_read (fixture_folder (), first, NULL, NULL);

  g_assert_true (first->files->pdata[0] == second->files->pdata[0]);
  g_assert_true (first->game_index == second->game_index);
  g_assert_cmpstr (alg_level_get_title (alg_pack_find (second, "Level2.json")->level, "en"), ==,
                   "x");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/pack/files", test_files);
  g_test_add_func ("/pack/largest-slug", test_largest_slug);
  g_test_add_func ("/pack/twins", test_twins);
  g_test_add_func ("/pack/locales", test_locales);
  g_test_add_func ("/pack/rescan", test_rescan);
  return g_test_run ();
}
