/* Nothing is ever lost: failed saves, outside changes, drafts and undo. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "session/document.h"
#include "support/support.h"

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
  fixture->document = alg_document_open (fixture->path, NULL);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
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

  g_assert_false (alg_document_save (fixture->document, &error));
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
  saved = alg_document_save (fixture->document, &error);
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
  g_assert_true (alg_document_save_as (fixture->document, elsewhere, NULL));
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
  linked = alg_document_open (link, NULL);
  change_outside (fixture, "Test", "Pull");
  test_wait_until (g_str_equal (get_title (fixture->document), "Pull") &&
                   g_str_equal (get_title (linked), "Pull"));
  g_assert_false (alg_document_is_modified (fixture->document));

  alg_document_travel (fixture->document, -1);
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

  g_assert_true (alg_document_reload (fixture->document, NULL));
  g_assert_cmpint (get_cell (fixture->document, 0), ==, ALG_CELL_GROUND);
  alg_document_travel (fixture->document, -1);
  g_assert_cmpint (get_cell (fixture->document, 0), ==, ALG_CELL_ICE);
}

static void
test_merge_conflict (Fixture *fixture, gconstpointer data)
{
  change_outside (fixture, "\t\"slug\"", "<<<<<<< HEAD\n");
  assert_save_fails (fixture, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_cmpint (alg_document_get_disk_state (fixture->document), ==, ALG_DISK_UNREADABLE);

  change_outside (fixture, "{", "{");
  alg_document_check_disk (fixture->document);
  g_assert_false (alg_document_is_modified (fixture->document));
}

static void
test_undo_steps (Fixture *fixture, gconstpointer data)
{
  AlgDocument *document = fixture->document;

  paint (document, 0, ALG_CELL_GROUND);
  type_title (document, "Tes");
  type_title (document, "Test");
  g_assert_false (alg_document_can_travel (document, -1));

  for (int x = 0; x < 3; x++)
    alg_document_preview (document, painted (document, x, ALG_CELL_WALL));
  alg_document_end_preview (document, TRUE);
  type_title (document, "A");
  type_title (document, "AB");
  paint (document, 3, ALG_CELL_ICE);

  alg_document_travel (document, -1);
  g_assert_cmpint (get_cell (document, 3), ==, ALG_CELL_GROUND);
  g_assert_cmpstr (get_title (document), ==, "AB");
  alg_document_travel (document, -1);
  g_assert_cmpstr (get_title (document), ==, "Test");
  g_assert_cmpint (get_cell (document, 0), ==, ALG_CELL_WALL);
  alg_document_travel (document, -1);
  g_assert_false (alg_document_can_travel (document, -1));
  g_assert_false (alg_document_is_modified (document));
}

static void
test_bytes_stay (Fixture *fixture, gconstpointer data)
{
  g_autofree char *odd = test_replace (fixture->original, "\n\t", "\r\n    ");
  g_autofree char *one_cell = test_replace (fixture->original, "\"ground\"]\n", "\"lava\"]\n");

  change_outside (fixture, "\n\t", "\r\n    ");
  alg_document_check_disk (fixture->document);
  paint (fixture->document, 3, ALG_CELL_LAVA);
  alg_document_travel (fixture->document, -1);
  g_assert_true (alg_document_save (fixture->document, NULL));
  test_assert_file (fixture->path, odd);

  paint (fixture->document, 3, ALG_CELL_LAVA);
  paint (fixture->document, 3, ALG_CELL_GROUND);
  g_assert_true (alg_document_save (fixture->document, NULL));
  test_assert_file (fixture->path, odd);

  paint (fixture->document, 3, ALG_CELL_LAVA);
  g_assert_true (alg_document_save (fixture->document, NULL));
  test_assert_file (fixture->path, one_cell);
}

static void
test_mending_the_form (Fixture *fixture, gconstpointer data)
{
  g_autoptr (AlgLevel) mended = NULL;

  change_outside (fixture, "{", "\xef\xbb\xbf{");
  alg_document_check_disk (fixture->document);
  mended = alg_level_copy (alg_document_get_level (fixture->document));
  alg_document_mend (fixture->document, mended);
  g_assert_true (alg_document_is_modified (fixture->document));
  g_assert_true (alg_document_save (fixture->document, NULL));
  test_assert_file (fixture->path, fixture->original);
}

static guint
count_drafts (void)
{
  g_autoptr (GPtrArray) drafts = NULL;

  alg_drafts_flush ();
  drafts = alg_drafts_list ();
  return drafts->len;
}

static void
test_draft_of_changed_file (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) drafts = NULL;

  type_title (fixture->document, " <b>& \\n ");
  test_wait_until (count_drafts () == 1);
  g_clear_object (&fixture->document);
  change_outside (fixture, "Test", "Pull");

  drafts = alg_drafts_list ();
  fixture->document = alg_document_restore (drafts->pdata[0]);
  g_assert_cmpstr (get_title (fixture->document), ==, " <b>& \\n ");
  assert_save_fails (fixture, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_cmpuint (count_drafts (), ==, 1);
  g_assert_true (alg_document_save_as (fixture->document, fixture->path, NULL));
  g_assert_cmpuint (count_drafts (), ==, 0);
}

static void
test_draft_keeps_a_chosen_slug (Fixture *fixture, gconstpointer data)
{
  AlgDocument *unnamed = alg_document_new (alg_document_get_level (fixture->document), NULL);
  AlgLevel *level = alg_level_copy (alg_document_get_level (unnamed));
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (AlgDocument) restored = NULL;
  g_autofree char *name = NULL;

  alg_level_set_slug (level, "42");
  alg_document_commit (unnamed, level, NULL);
  g_object_unref (unnamed);
  g_assert_cmpuint (count_drafts (), ==, 1);
  drafts = alg_drafts_list ();
  restored = alg_document_restore (drafts->pdata[0]);
  name = alg_document_propose_name (restored, alg_document_get_folder (fixture->document));
  g_assert_cmpstr (name, ==, "Level42.json");
}

/* Drafts that users have must open in every later version. */
static void
test_draft_version_1 (Fixture *fixture, gconstpointer data)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_state_dir (), "algorithy-studio", "drafts", NULL);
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
  drafts = alg_drafts_list ();
  restored = alg_document_restore (drafts->pdata[0]);
  g_assert_cmpstr (get_title (restored), ==, "Old");
  g_assert_cmpstr (alg_document_get_path (restored), ==, "/gone away/Level3.json");
  g_assert_true (alg_document_is_modified (restored));
  alg_document_close (restored);
  g_assert_cmpuint (count_drafts (), ==, 0);
}

static void
test_first_save (Fixture *fixture, gconstpointer data)
{
  const AlgLevel *original = alg_document_get_level (fixture->document);
  g_autoptr (AlgDocument) twin =
      alg_document_new (original, alg_document_get_folder (fixture->document));
  g_autofree char *name = alg_document_propose_name (twin, alg_document_get_folder (twin));
  g_autofree char *path = test_path ("other/Level40.json");

  g_assert_cmpstr (name, ==, "Level2.json");
  g_assert_cmpstr (alg_document_get_level (twin)->id, !=, original->id);
  g_assert_true (alg_document_save_as (twin, path, NULL));
  g_assert_cmpstr (alg_document_get_saved_level (twin)->slug, ==, "40");
  g_assert_false (alg_document_is_modified (twin));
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
    { "/document/first-save", test_first_save },
  };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].name, Fixture, NULL, set_up, tests[i].func, tear_down);
  return g_test_run ();
}
