/* The open folder, and the levels that are made and saved in it. */

#include <glib/gstdio.h>

#include "waiting.h"

#define INDEX(imports, entries) imports "\nconst registry = {\n" entries "};\n"
#define IMPORT(slug) "import Level" slug " from './Level" slug ".json';\n"
#define ENTRY(slug) "\t'Level" slug ".json': { default: Level" slug " },\n"

static void
save_level (AlgLevel *level, const char *slug)
{
  g_autofree char *name = g_strdup_printf ("pack/Level%s.json", slug);

  alg_level_set_fresh_id (level);
  alg_level_set_slug (level, slug);
  g_free (test_save (level, name));
}

static const char *
open_folder (AlgWorkspace *workspace)
{
  g_autofree char *folder = test_path ("pack");

  test_workspace_open (workspace, folder);
  return alg_live_pack_get_folder (alg_workspace_get_open_pack (workspace));
}

/* A letter for the standing of each level, in order. */
static gboolean
pack_reads (AlgWorkspace *workspace, const char *expected)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  const AlgPackLevel *level;

  for (guint i = 0;
       (level = alg_live_pack_get_level (alg_workspace_get_open_pack (workspace), i)) != NULL; i++)
    g_string_append_c (letters, "?GNWE"[level->standing]);
  return g_str_equal (letters->str, expected);
}

static void
test_follows_the_folder (void)
{
  g_autoptr (AlgLevel) best = test_level (">C", "move-forward");
  g_autoptr (AlgLevel) beaten = test_level (">C", "move-forward turn-left");
  g_autoptr (TestWorkspace) workspace = alg_workspace_new ();
  g_autofree char *twin = NULL;
  const AlgPackLevel *listed;

  save_level (beaten, "9");
  save_level (best, "10");
  g_free (test_write_file ("pack/package.json", "{}"));
  g_free (test_write_file ("pack/Level3.json", "{"));
  open_folder (workspace);
  test_wait_until (pack_reads (workspace, "WGE"));
  listed = alg_live_pack_get_level (alg_workspace_get_open_pack (workspace), 1);

  twin = test_save (best, "pack/twin.json");
  test_wait_until (pack_reads (workspace, "WEEE"));
  g_assert_no_errno (g_remove (twin));
  test_wait_until (pack_reads (workspace, "WGE"));

  best->stored_cycles = 50;
  g_free (test_save (best, "pack/Level10.json"));
  test_wait_until (pack_reads (workspace, "WEE"));
  g_assert_true (alg_live_pack_get_level (alg_workspace_get_open_pack (workspace), 1) == listed);
  g_assert_true (listed->is_stale);
}

static void
test_new_level_fits_its_folder (void)
{
  g_autoptr (AlgLevel) model = test_level (">C", "move-forward");
  g_autoptr (TestWorkspace) workspace = alg_workspace_new ();
  g_autofree char *index = test_write_file ("pack/index.ts", INDEX (IMPORT ("7"), ENTRY ("7")));
  const AlgLevel *level;
  AlgDocument *first, *second;
  const char *folder;

  alg_level_set_title (model, "sr-Latn-RS", "Proba");
  model->looks[ALG_CELL_WALL] = ALG_TERRAIN_FROST;
  save_level (model, "7");
  folder = open_folder (workspace);

  first = alg_workspace_add_new (workspace, NULL, folder, FALSE);
  second = alg_workspace_add_new (workspace, NULL, folder, FALSE);
  level = alg_document_get_level (first);
  g_assert_cmpstr (level->slug, ==, "8");
  g_assert_cmpstr (alg_document_get_level (second)->slug, ==, "9");
  g_assert_cmpuint (level->titles->len, ==, 2);
  g_assert_cmpstr (alg_level_find_title (level, "sr-Latn-RS"), ==, "Novi nivo");
  g_assert_cmpint (level->looks[ALG_CELL_WALL], ==, ALG_TERRAIN_FROST);

  g_assert_true (
      test_workspace_save (workspace, first, &(AlgSaveTarget){ .folder = folder }, NULL));
  g_assert_true (g_str_has_suffix (alg_document_get_path (first), "/pack/Level8.json"));
  test_assert_file (index, INDEX (IMPORT ("7") IMPORT ("8"), ENTRY ("7") ENTRY ("8")));
  g_assert_cmpint (test_run_tool (NULL, NULL, "check", "--strict", folder, NULL), ==, 0);

  /* Another program takes the slug that the second was to have. */
  save_level (model, "9");
  test_wait_until (g_str_equal (alg_document_get_level (second)->slug, "10"));
  g_assert_false (alg_document_is_modified (second));
}

static void
test_first_save_overwrites_nothing (void)
{
  g_autoptr (AlgLevel) model = test_level (">C", "move-forward");
  g_autoptr (TestWorkspace) workspace = alg_workspace_new ();
  g_autoptr (GError) error = NULL;
  AlgDocument *automatic, *chosen;
  const char *folder;
  AlgLevel *level;

  save_level (model, "1");
  folder = open_folder (workspace);
  automatic = alg_workspace_add_new (workspace, NULL, folder, FALSE);
  chosen = alg_workspace_add_new (workspace, NULL, folder, FALSE);

  /* The save comes before any monitor has spoken. */
  save_level (model, "2");
  g_assert_true (
      test_workspace_save (workspace, automatic, &(AlgSaveTarget){ .folder = folder }, NULL));
  g_assert_true (g_str_has_suffix (alg_document_get_path (automatic), "/Level3.json"));
  g_assert_cmpstr (alg_document_get_saved_level (automatic)->slug, ==, "3");

  level = alg_level_copy (alg_document_get_level (chosen));
  alg_level_set_slug (level, "1");
  alg_document_commit (chosen, level, NULL);
  g_assert_false (
      test_workspace_save (workspace, chosen, &(AlgSaveTarget){ .folder = folder }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);

  g_clear_error (&error);
  g_assert_false (test_workspace_save (
      workspace, chosen, &(AlgSaveTarget){ alg_document_get_path (automatic), .overwrites = TRUE },
      &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
}

static void
test_twin_of_a_lone_file (void)
{
  g_autoptr (AlgLevel) model = test_level (">C", "move-forward");
  g_autofree char *path = test_path ("pack/Level2.json");
  g_autoptr (TestWorkspace) workspace = alg_workspace_new ();
  g_autoptr (AlgEditor) editor = NULL;
  g_autoptr (AlgLiveAnalysis) analysis = NULL;
  const AlgFinding *finding;
  g_autoptr (AlgLevel) first = test_level (">.C", "move-forward move-forward");
  AlgLevel *typed;

  save_level (first, "1");
  save_level (model, "2");
  editor = alg_editor_new (test_workspace_open (workspace, path));
  analysis = test_analyze (workspace, editor);
  g_assert_cmpint (alg_assessment_get_standing (alg_live_analysis_get_assessment (analysis)), ==,
                   ALG_STANDING_GOOD);

  typed = alg_level_copy (alg_editor_get_level (editor));
  alg_level_set_slug (typed, "1");
  alg_document_commit (alg_editor_get_document (editor), typed, NULL);
  finding = alg_assessment_find_refusal (alg_live_analysis_get_assessment (analysis));
  g_assert_cmpint (finding->rule, ==, ALG_RULE_DUPLICATE_SLUG);

  alg_live_analysis_mend (analysis, finding->mends[0]);
  g_assert_cmpstr (alg_editor_get_level (editor)->slug, ==, "2");
}

static void
test_duplicate_is_unsaved_work (void)
{
  g_autoptr (AlgLevel) model = test_level (">C", "move-forward");
  g_autoptr (TestWorkspace) workspace = alg_workspace_new ();

  g_assert_true (alg_document_is_modified (alg_workspace_add_new (workspace, model, NULL, TRUE)));
  g_assert_false (alg_document_is_modified (alg_workspace_add_new (workspace, NULL, NULL, FALSE)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/workspace/follows-the-folder", test_follows_the_folder);
  g_test_add_func ("/workspace/new-level-fits-its-folder", test_new_level_fits_its_folder);
  g_test_add_func ("/workspace/first-save-overwrites-nothing", test_first_save_overwrites_nothing);
  g_test_add_func ("/workspace/twin-of-a-lone-file", test_twin_of_a_lone_file);
  g_test_add_func ("/workspace/duplicate-is-unsaved-work", test_duplicate_is_unsaved_work);
  return g_test_run ();
}
