/* Nothing is ever lost: failed saves, outside changes, drafts and undo. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "waiting.h"

typedef struct {
  char *path, *original;
  AlgDocument *document;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (AlgLevel) level = test_level (">..C ....", "while { move-forward }");

  test_excuse_user_dirs (fixture, data);
  fixture->path = test_save (level, "мој ниво/Level 1.json");
  fixture->original = test_read_file (fixture->path);
  fixture->document = test_open_document (fixture->path);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  alg_disk_queue_drain ();
  g_clear_object (&fixture->document);
  alg_drafts_flush ();
  g_free (fixture->path);
  g_free (fixture->original);
}

static AlgLevel *
painted (AlgDocument *document, int x, AlgCell cell)
{
  AlgLevel *level = alg_level_copy (alg_document_get_level (document));

  alg_level_take_map (level, alg_map_copy (level->board.map));
  alg_map_set (level->board.map, (AlgPoint){ x, 1 }, cell);
  return level;
}

static void
paint (AlgDocument *document, int x, AlgCell cell)
{
  alg_document_commit (document, painted (document, x, cell), NULL);
}

static void
type_title (AlgDocument *document, const char *title)
{
  AlgLevel *level = alg_level_copy (alg_document_get_level (document));

  alg_level_set_title (level, "en", title);
  alg_document_commit (document, level, "title");
}

static const char *
get_title (AlgDocument *document)
{
  return alg_level_get_title (alg_document_get_level (document), "en");
}

static AlgCell
get_cell (AlgDocument *document, int x)
{
  return alg_map_get (alg_document_get_level (document)->board.map, (AlgPoint){ x, 1 });
}

static void
change_outside (const Fixture *fixture, const char *old, const char *replacement)
{
  g_autofree char *text = test_replace (fixture->original, old, replacement);

  g_assert_true (g_file_set_contents (fixture->path, text, -1, NULL));
}

static void
assert_save_fails (Fixture *fixture, GQuark domain, int code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (test_save_document (fixture->document, NULL, &error));
  g_assert_error (error, domain, code);
  g_assert_true (alg_document_is_modified (fixture->document));
}

static void
test_full_disk (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  struct rlimit limit;
  gboolean saved;

  paint (fixture->document, 0, ALG_CELL_ICE);
  (void) signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, limit.rlim_max });
  saved = test_save_document (fixture->document, NULL, &error);
  setrlimit (RLIMIT_FSIZE, &limit);

  g_assert_false (saved);
  g_assert_nonnull (error);
  g_assert_true (alg_document_is_modified (fixture->document));
  test_assert_file (fixture->path, fixture->original);
}

static void
test_read_only (Fixture *fixture, gconstpointer data)
{
  g_autofree char *elsewhere = test_path ("copy.json");

  paint (fixture->document, 0, ALG_CELL_ICE);
  g_assert_no_errno (g_chmod (fixture->path, 0444));
  assert_save_fails (fixture, G_FILE_ERROR, G_FILE_ERROR_ACCES);
  g_assert_true (test_save_document (fixture->document, elsewhere, NULL));
  g_assert_false (alg_document_is_modified (fixture->document));
  test_assert_file (fixture->path, fixture->original);
}

static void
test_deleted_folder (Fixture *fixture, gconstpointer data)
{
  g_assert_no_errno (g_remove (fixture->path));
  g_assert_no_errno (g_rmdir (alg_document_get_folder (fixture->document)));
  assert_save_fails (fixture, G_FILE_ERROR, G_FILE_ERROR_NOENT);
  g_assert_cmpint (alg_document_get_disk_state (fixture->document), ==, ALG_DISK_GONE);
}

static void
test_reloads_when_unmodified (Fixture *fixture, gconstpointer data)
{
  g_autofree char *link = test_path ("link.json");
  g_autoptr (AlgDocument) linked = NULL;

  g_assert_no_errno (symlink (fixture->path, link));
  linked = test_open_document (link);
  change_outside (fixture, "Test", "Pull");
  test_wait_until (g_str_equal (get_title (fixture->document), "Pull") &&
                   g_str_equal (get_title (linked), "Pull"));
  g_assert_false (alg_document_is_modified (fixture->document));

  alg_document_undo (fixture->document);
  g_assert_cmpstr (get_title (fixture->document), ==, "Test");
  g_assert_true (alg_document_is_modified (fixture->document));
}

static void
test_never_overwrites_unasked (Fixture *fixture, gconstpointer data)
{
  g_autofree char *theirs = test_replace (fixture->original, "Test", "Pull");

  /* The save comes before any monitor has spoken. */
  paint (fixture->document, 0, ALG_CELL_ICE);
  change_outside (fixture, "Test", "Pull");
  assert_save_fails (fixture, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  test_assert_file (fixture->path, theirs);

  g_assert_true (test_reload_document (fixture->document));
  g_assert_cmpint (get_cell (fixture->document, 0), ==, ALG_CELL_GROUND);
  alg_document_undo (fixture->document);
  g_assert_cmpint (get_cell (fixture->document, 0), ==, ALG_CELL_ICE);
}

static void
test_merge_conflict (Fixture *fixture, gconstpointer data)
{
  change_outside (fixture, "\t\"slug\"", "<<<<<<< HEAD\n");
  assert_save_fails (fixture, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_cmpint (alg_document_get_disk_state (fixture->document), ==, ALG_DISK_UNREADABLE);

  change_outside (fixture, "{", "{");
  test_check_disk (fixture->document);
  g_assert_false (alg_document_is_modified (fixture->document));
}

static void
test_undo_steps (Fixture *fixture, gconstpointer data)
{
  AlgDocument *document = fixture->document;

  paint (document, 0, ALG_CELL_GROUND);
  type_title (document, "Tes");
  type_title (document, "Test");
  g_assert_false (alg_document_get_undo_time (document) > 0);

  for (int x = 0; x < 3; x++)
    alg_document_preview (document, painted (document, x, ALG_CELL_WALL));
  alg_document_end_preview (document, TRUE);
  type_title (document, "A");
  type_title (document, "AB");
  paint (document, 3, ALG_CELL_ICE);

  alg_document_undo (document);
  g_assert_cmpint (get_cell (document, 3), ==, ALG_CELL_GROUND);
  g_assert_cmpstr (get_title (document), ==, "AB");
  alg_document_undo (document);
  g_assert_cmpstr (get_title (document), ==, "Test");
  g_assert_cmpint (get_cell (document, 0), ==, ALG_CELL_WALL);
  alg_document_undo (document);
  g_assert_false (alg_document_get_undo_time (document) > 0);
  g_assert_false (alg_document_is_modified (document));
}

static void
test_bytes_stay (Fixture *fixture, gconstpointer data)
{
  g_autofree char *odd = test_replace (fixture->original, "\n\t", "\r\n    ");
  g_autofree char *one_cell = test_replace (odd, "\"ground\"]\n", "\"lava\"]\n");

  change_outside (fixture, "\n\t", "\r\n    ");
  test_check_disk (fixture->document);
  paint (fixture->document, 3, ALG_CELL_LAVA);
  alg_document_undo (fixture->document);
  g_assert_true (test_save_document (fixture->document, NULL, NULL));
  test_assert_file (fixture->path, odd);

  paint (fixture->document, 3, ALG_CELL_LAVA);
  paint (fixture->document, 3, ALG_CELL_GROUND);
  g_assert_true (test_save_document (fixture->document, NULL, NULL));
  test_assert_file (fixture->path, odd);

  paint (fixture->document, 3, ALG_CELL_LAVA);
  g_assert_true (test_save_document (fixture->document, NULL, NULL));
  test_assert_file (fixture->path, one_cell);
}

static void
test_mending_the_form (Fixture *fixture, gconstpointer data)
{

  change_outside (fixture, "{", "\xef\xbb\xbf{");
  test_check_disk (fixture->document);
  alg_document_commit_mended (fixture->document,
                              alg_level_copy (alg_document_get_level (fixture->document)));
  g_assert_true (alg_document_is_modified (fixture->document));
  g_assert_true (test_save_document (fixture->document, NULL, NULL));
  test_assert_file (fixture->path, fixture->original);
}

static char *
get_drafts_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "algorithy-studio", "drafts", NULL);
}

static guint
count_drafts (void)
{
  g_autofree char *folder = get_drafts_folder ();
  g_autoptr (GDir) dir = NULL;
  guint count = 0;

  alg_drafts_flush ();
  dir = g_dir_open (folder, 0, NULL);
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    count += g_str_has_suffix (name, ".draft");
  return count;
}

static void
test_live_draft_is_not_offered (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) while_open = NULL;
  g_autoptr (GPtrArray) afterwards = NULL;

  type_title (fixture->document, "Mine");
  alg_document_flush_draft (fixture->document);
  while_open = test_list_drafts ();
  g_assert_cmpuint (count_drafts (), ==, 1);
  g_assert_cmpuint (while_open->len, ==, 0);

  g_clear_object (&fixture->document);
  afterwards = test_list_drafts ();
  g_assert_cmpuint (afterwards->len, ==, 1);
}

static void
test_failed_draft_is_told (Fixture *fixture, gconstpointer data)
{
  g_autofree char *folder = get_drafts_folder ();
  g_autofree char *parent = g_path_get_dirname (folder);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_assert_true (g_file_set_contents (folder, "in the way", -1, NULL));
  type_title (fixture->document, "A");
  test_wait_until (alg_document_get_draft_error (fixture->document) != NULL);

  g_assert_no_errno (g_remove (folder));
  type_title (fixture->document, "AB");
  test_wait_until (alg_document_get_draft_error (fixture->document) == NULL);
  g_assert_cmpuint (count_drafts (), ==, 1);
}

static void
test_draft_of_changed_file (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) drafts = NULL;

  type_title (fixture->document, " <b>& \\n ");
  test_wait_until (count_drafts () == 1);
  /* The answer to that write still holds the document. */
  test_wait_until (G_OBJECT (fixture->document)->ref_count == 1);
  g_clear_object (&fixture->document);
  change_outside (fixture, "Test", "Pull");

  drafts = test_list_drafts ();
  fixture->document = test_restore_draft (drafts->pdata[0]);
  g_assert_cmpstr (get_title (fixture->document), ==, " <b>& \\n ");
  assert_save_fails (fixture, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_cmpuint (count_drafts (), ==, 1);
  g_assert_true (test_save_document (fixture->document, fixture->path, NULL));
  g_assert_cmpuint (count_drafts (), ==, 0);
}

static void
test_draft_keeps_a_chosen_slug (Fixture *fixture, gconstpointer data)
{
  AlgDocument *unnamed =
      alg_document_new (alg_document_get_level (fixture->document), "/pack", "1", FALSE);
  AlgLevel *level = alg_level_copy (alg_document_get_level (unnamed));
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (AlgDocument) restored = NULL;

  alg_level_set_slug (level, "42");
  alg_document_commit (unnamed, level, NULL);
  g_object_unref (unnamed);
  g_assert_cmpuint (count_drafts (), ==, 1);
  drafts = test_list_drafts ();
  restored = test_restore_draft (drafts->pdata[0]);
  g_assert_cmpstr (alg_document_get_level (restored)->slug, ==, "42");
  g_assert_false (alg_document_has_automatic_slug (restored));
  g_assert_cmpstr (alg_document_get_folder (restored), ==, "/pack");
}

/* Drafts that users have must open in every later version. */
static void
test_draft_version_1 (Fixture *fixture, gconstpointer data)
{
  g_autofree char *folder = get_drafts_folder ();
  g_autofree char *path = g_build_filename (folder, "old.draft", NULL);
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (AlgDocument) restored = NULL;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (
      g_file_set_contents (path,
                           "[Draft]\nVersion=1\nFile=file:///gone%20away/Level3.json\nChecksum=00\n"
                           "Level={\\n\"title\":{\"en\":\"Old\"},\"map\":[[\"ice\"]],\"player\":{"
                           "\"x\":0,\"y\":0},\"target\":{\"x\":0,\"y\":0}}\n",
                           -1, NULL));
  drafts = test_list_drafts ();
  restored = test_restore_draft (drafts->pdata[0]);
  g_assert_cmpstr (get_title (restored), ==, "Old");
  g_assert_cmpstr (alg_document_get_path (restored), ==, "/gone away/Level3.json");
  g_assert_true (alg_document_is_modified (restored));
  alg_document_close (restored);
  g_assert_cmpuint (count_drafts (), ==, 0);
}

static void
test_undo_keeps_the_saved_slug (Fixture *fixture, gconstpointer data)
{
  const AlgLevel *original = alg_document_get_level (fixture->document);
  g_autoptr (AlgDocument) twin = alg_document_new (original, NULL, "1", FALSE);
  g_autofree char *path = test_path ("other/Level40.json");

  g_assert_cmpstr (alg_document_get_level (twin)->id, !=, original->id);
  paint (twin, 0, ALG_CELL_ICE);
  paint (twin, 1, ALG_CELL_ICE);
  g_assert_true (test_save_document (twin, path, NULL));
  g_assert_cmpstr (alg_document_get_saved_level (twin)->slug, ==, "40");
  g_assert_false (alg_document_is_modified (twin));

  alg_document_undo (twin);
  g_assert_cmpint (get_cell (twin, 1), ==, ALG_CELL_GROUND);
  g_assert_cmpstr (alg_document_get_level (twin)->slug, ==, "40");
  alg_document_redo (twin);
  g_assert_false (alg_document_is_modified (twin));
}

static void
test_save_as_makes_another_level (Fixture *fixture, gconstpointer data)
{
  static const struct {
    const char *name, *slug;
  } cases[] = { { "мој ниво/Level30.json", "30" },
                { "мој ниво/copy.json", "31" },
                { "elsewhere/copy.json", "31" } };

  paint (fixture->document, 0, ALG_CELL_ICE);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *old_id = g_strdup (alg_document_get_level (fixture->document)->id);
    g_autofree char *path = test_path (cases[i].name);
    g_autoptr (AlgLevel) saved = NULL;

    g_assert_true (test_save_document (fixture->document, path, NULL));
    saved = alg_level_load (path, NULL);
    g_assert_cmpstr (saved->slug, ==, cases[i].slug);
    g_assert_cmpstr (saved->id, !=, old_id);

    alg_document_undo (fixture->document);
    g_assert_cmpstr (alg_document_get_level (fixture->document)->id, ==, saved->id);
    g_assert_cmpstr (alg_document_get_level (fixture->document)->slug, ==, saved->slug);
    alg_document_redo (fixture->document);
  }
  test_assert_file (fixture->path, fixture->original);
}

static void
test_save_as_rescues_the_same_level (Fixture *fixture, gconstpointer data)
{
  g_autofree char *id = g_strdup (alg_document_get_level (fixture->document)->id);
  g_autofree char *path = test_path ("мој ниво/rescued.json");

  g_assert_no_errno (g_remove (fixture->path));
  g_assert_true (test_save_document (fixture->document, path, NULL));
  g_assert_cmpstr (alg_document_get_saved_level (fixture->document)->id, ==, id);
  test_assert_file (path, fixture->original);
}

static void
expect_success (gpointer data, const GError *error)
{
  g_assert_no_error ((GError *) error);
}

static void
test_edit_during_a_save (Fixture *fixture, gconstpointer data)
{
  paint (fixture->document, 0, ALG_CELL_ICE);
  alg_document_save (fixture->document, &(AlgSaveTarget){}, expect_success, NULL);
  paint (fixture->document, 1, ALG_CELL_ICE);
  alg_disk_queue_drain ();

  g_assert_true (alg_document_is_modified (fixture->document));
  alg_document_undo (fixture->document);
  g_assert_false (alg_document_is_modified (fixture->document));
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    void (*func) (Fixture *fixture, gconstpointer data);
  } tests[] = {
    { "/document/full-disk", test_full_disk },
    { "/document/read-only", test_read_only },
    { "/document/deleted-folder", test_deleted_folder },
    { "/document/reloads-when-unmodified", test_reloads_when_unmodified },
    { "/document/never-overwrites-unasked", test_never_overwrites_unasked },
    { "/document/merge-conflict", test_merge_conflict },
    { "/document/undo-steps", test_undo_steps },
    { "/document/bytes-stay", test_bytes_stay },
    { "/document/mending-the-form", test_mending_the_form },
    { "/document/draft-of-changed-file", test_draft_of_changed_file },
    { "/document/draft-keeps-a-chosen-slug", test_draft_keeps_a_chosen_slug },
    { "/document/draft-version-1", test_draft_version_1 },
    { "/document/live-draft-is-not-offered", test_live_draft_is_not_offered },
    { "/document/failed-draft-is-told", test_failed_draft_is_told },
    { "/document/undo-keeps-the-saved-slug", test_undo_keeps_the_saved_slug },
    { "/document/save-as-makes-another-level", test_save_as_makes_another_level },
    { "/document/save-as-rescues-the-same-level", test_save_as_rescues_the_same_level },
    { "/document/edit-during-a-save", test_edit_during_a_save },
  };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].name, Fixture, NULL, set_up, tests[i].func, tear_down);
  return g_test_run ();
}
