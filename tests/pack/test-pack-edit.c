#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "fixture.h"

static void
set_mode (const char *name, int mode)
{
  g_autofree char *path = fixture_path (name);

  g_assert_cmpint (g_chmod (path, mode), ==, 0);
}

static void
assert_bytes (GBytes *bytes, const char *text)
{
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text));
}

static void
test_move_changes_only_the_slug (void)
{
  g_autofree char *path = fixture_path ("Level5.json"), *before = NULL, *after = NULL;
  g_autoptr (AlgPackEdit) undo = NULL;
  const AlgFileChange *back;
  GStatBuf info;

  fixture_create ("1a");
  set_mode ("Level1.json", 0662);
  before = fixture_read ("Level1.json");
  after = test_replace (before, "\"slug\": \"1\"", "\"slug\": \"5\"");
  undo = fixture_place ("a", "5");

  test_assert_file (path, after);
  g_assert_cmpint (g_stat (path, &info), ==, 0);
  g_assert_cmpint (info.st_mode & 0777, ==, 0662);
  back = &g_array_index (undo->changes, AlgFileChange, 0);
  g_assert_cmpstr (back->old_name, ==, "Level5.json");
  assert_bytes (back->bytes_before, before);
  assert_bytes (back->bytes_after, after);
}

static void
test_moves_take_edits_along (void)
{
  AlgPackEdit *edit;

  fixture_create ("1a 2b");
  edit = fixture_plan_place ("a", "2", NULL);
  fixture_change ("Level2.json", "\"b\"", "\"bb\"");
  edit = fixture_apply (edit);
  fixture_change ("Level2.json", "\"a\"", "\"aa\"");
  edit = fixture_apply (edit);
  fixture_assert_levels ("1aa 2bb");

  fixture_write_level ("Level1.json", 'z', "1");
  fixture_assert_refused (edit, "“Level1.json” has changed");
  alg_pack_edit_unref (edit);
}

static void
test_undoing_an_add (void)
{
  g_autofree char *trashed =
      g_build_filename (g_get_user_data_dir (), "Trash/files/Level2.json", NULL);
  g_autofree char *edited = NULL;
  AlgPackEdit *edit;

  fixture_create ("1a");
  edit = fixture_place ("x", NULL);
  fixture_change ("Level2.json", "\"x\"", "\"edited\"");
  edited = fixture_read ("Level2.json");
  edit = fixture_apply (edit);
  fixture_assert_levels ("1a");
  test_assert_file (trashed, edited);
  alg_pack_edit_unref (fixture_apply (edit));
  fixture_assert_levels ("1a 2edited");
}

static void
test_removing (void)
{
  g_autofree char *before = NULL;
  g_autoptr (AlgPackEdit) undo = NULL;

  fixture_create ("1a 2b 3c");
  fixture_write ("Level3.json", "{ damaged");
  before = fixture_snapshot ();
  undo = fixture_apply (fixture_plan_remove ("Level1.json", "Level3.json"));
  fixture_assert_levels ("2b");

  fixture_write ("Level1.json", "mine");
  fixture_assert_refused (undo, "“Level1.json” is in the way");
  fixture_delete ("Level1.json");
  fixture_write_level ("new.json", 'n', "1");
  fixture_assert_refused (undo, "“new.json” is in the way");
  fixture_delete ("new.json");
  alg_pack_edit_unref (fixture_apply (g_steal_pointer (&undo)));
  fixture_assert_snapshot (before);
}

static void
test_no_trash (void)
{
  g_autofree char *trash = g_build_filename (g_get_user_data_dir (), "Trash", NULL);
  g_autoptr (AlgPackEdit) edit = NULL;

  fixture_create ("1a");
  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (trash, "", 0, NULL));
  edit = fixture_plan_remove ("Level1.json", NULL);
  fixture_assert_refused (edit, "trash");
}

static void
test_rewriting (void)
{
  g_autoptr (AlgPack) pack = NULL;
  g_autoptr (AlgLevel) level = NULL;
  g_autoptr (AlgPackEdit) edit = NULL, undo = NULL;

  fixture_create ("1a");
  pack = fixture_read_pack ();
  level = alg_level_copy (alg_pack_find (pack, "Level1.json")->level);
  alg_level_set_title (level, "en", "new");
  edit = alg_pack_plan_rewrite (pack, &(AlgPlacement){ "Level1.json", level }, 1);
  g_assert_false (alg_pack_edit_changes_slugs (edit));
  undo = alg_pack_edit_apply (edit, NULL);
  fixture_assert_levels ("1new");
  fixture_assert_refused (edit, "has changed");

  fixture_change ("Level1.json", "\"new\"", "\"newer\"");
  fixture_assert_refused (undo, "has changed");
  fixture_change ("Level1.json", "\"newer\"", "\"new\"");
  alg_pack_edit_unref (fixture_apply (g_steal_pointer (&undo)));
  fixture_assert_levels ("1a");
}

static void
test_protected_files (void)
{
  g_autofree char *link = fixture_path ("Level2.json"), *in_the_way = fixture_path ("Level3.json");
  g_autofree char *text = fixture_level_text ('b', "2");
  g_autofree char *target = test_write_file ("outside.json", text);
  g_autoptr (AlgPackEdit) edit = NULL;

  fixture_create ("1a 2b");
  edit = fixture_plan_place ("x", "1", NULL);
  for (const char *const *name = (const char *[]){ "Level1.json", "index.ts", ".", NULL };
       *name != NULL; name++) {
    set_mode (*name, 0555);
    fixture_assert_refused (edit, "read-only");
    set_mode (*name, 0755);
  }

  g_assert_cmpint (g_mkdir (in_the_way, 0700), ==, 0);
  fixture_assert_refused (edit, "“Level3.json” is in the way");
  fixture_delete ("Level3.json");

  fixture_delete ("Level2.json");
  g_assert_cmpint (symlink (target, link), ==, 0);
  fixture_assert_refused (edit, "symbolic link");
}

static void
test_listing (void)
{
  g_autoptr (AlgPack) pack = NULL;
  AlgPackEdit *undo;

  fixture_create ("1a 3c 9z");
  fixture_delete ("Level9.json");
  fixture_write_level ("Level2.json", 'b', "2");
  alg_pack_edit_unref (fixture_place ("x", "1"));
  fixture_assert_index ("Level1 Level2 Level4 Level9");

  undo = fixture_apply (fixture_plan_remove ("Level3.json", NULL));
  alg_pack_edit_unref (fixture_apply (undo));
  fixture_assert_index ("Level1 Level2 Level4 Level9");

  fixture_write_level ("intro.json", 'i', "0");
  pack = fixture_read_pack ();
  g_assert_true (alg_pack_list_file (pack, "intro.json", "0", NULL));
  fixture_assert_index ("intro Level1 Level2 Level4 Level9");

  undo = fixture_apply (alg_pack_plan_relist (pack));
  fixture_assert_index ("intro Level1 Level2 Level3 Level4");
  alg_pack_edit_unref (fixture_apply (undo));
  fixture_assert_index ("intro Level1 Level2 Level4 Level9");

  undo = fixture_place ("i", NULL);
  fixture_change ("index.ts", "export", "// Added since\nexport");
  fixture_assert_index ("Level1 Level2 Level4 intro Level9");
  alg_pack_edit_unref (fixture_apply (undo));
  fixture_assert_index ("intro Level1 Level2 Level4 Level9");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/pack-edit/only-the-slug", test_move_changes_only_the_slug);
  g_test_add_func ("/pack-edit/edits-go-along", test_moves_take_edits_along);
  g_test_add_func ("/pack-edit/undo-add", test_undoing_an_add);
  g_test_add_func ("/pack-edit/remove", test_removing);
  g_test_add_func ("/pack-edit/no-trash", test_no_trash);
  g_test_add_func ("/pack-edit/rewrite", test_rewriting);
  g_test_add_func ("/pack-edit/protected", test_protected_files);
  g_test_add_func ("/pack-edit/listing", test_listing);
  return g_test_run ();
}
