/* Arranging the open folder: each change is one undo step, and tabs follow their files. */

#include <glib/gstdio.h>

#include "waiting.h"

#define N_ROUNDS 120

typedef struct {
  AlgWorkspace *workspace;
  char *folder;
  gboolean consents;
  AlgArrangedState state;
} Fixture;

/* Levels 1 to 4, titled A to D. */
static void
set_up (Fixture *fixture, gconstpointer data)
{
  test_excuse_user_dirs (fixture, data);
  for (int i = 0; i < 4; i++) {
    g_autoptr (AlgLevel) level = test_level (">C ..", "move-forward");
    g_autofree char *name = g_strdup_printf ("pack/Level%d.json", i + 1);

    alg_level_set_slug (level, (char[]){ (char) ('1' + i), '\0' });
    alg_level_set_title (level, "en", (char[]){ (char) ('A' + i), '\0' });
    g_free (test_save (level, name));
  }
  *fixture = (Fixture){ alg_workspace_new (), test_path ("pack"), TRUE };
  test_workspace_open (fixture->workspace, fixture->folder);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  test_workspace_free (fixture->workspace);
  g_free (fixture->folder);
}

static void
on_arranged (gpointer data, const AlgArranged *arranged)
{
  Fixture *fixture = data;

  fixture->state = arranged->state;
  if (arranged->state == ALG_ARRANGED_AWAITS_CONSENT && fixture->consents)
    alg_workspace_consent (fixture->workspace, arranged->edit, arranged->label, on_arranged,
                           fixture);
}

static AlgPackFile *
get_file (Fixture *fixture, guint position)
{
  return alg_live_pack_get_level (alg_workspace_get_open_pack (fixture->workspace), position)->file;
}

static AlgArrangement *
begin (Fixture *fixture, AlgArrangementKind kind)
{
  return alg_arrangement_new (
      kind, alg_live_pack_get_folder (alg_workspace_get_open_pack (fixture->workspace)), "Step");
}

static AlgArrangedState
arrange (Fixture *fixture, AlgArrangement *arrangement)
{
  alg_workspace_arrange (fixture->workspace, arrangement, on_arranged, fixture);
  test_workspace_settle (fixture->workspace);
  return fixture->state;
}

static AlgArrangedState
move (Fixture *fixture, guint from, guint beside, gboolean after)
{
  AlgArrangement *arrangement = begin (fixture, ALG_ARRANGE_PLACE);

  alg_arrangement_add_file (arrangement, get_file (fixture, from), NULL);
  alg_arrangement_set_neighbour (arrangement, get_file (fixture, beside), after);
  return arrange (fixture, arrangement);
}

static AlgArrangedState
trash (Fixture *fixture, guint position)
{
  AlgArrangement *arrangement = begin (fixture, ALG_ARRANGE_REMOVE);

  alg_arrangement_add_file (arrangement, get_file (fixture, position), NULL);
  return arrange (fixture, arrangement);
}

static AlgArrangement *
begin_retitling (Fixture *fixture, guint position, const char *locale, const char *title)
{
  AlgArrangement *arrangement = begin (fixture, ALG_ARRANGE_REWRITE);
  AlgMend *mend = alg_mend_new (NULL);

  alg_mend_add (mend, &(AlgEdit){ ALG_EDIT_SET_TITLE, title, locale });
  alg_arrangement_add_file (arrangement, get_file (fixture, position), mend);
  return arrangement;
}

static AlgArrangedState
step (Fixture *fixture, gboolean back)
{
  (back ? alg_workspace_undo : alg_workspace_redo) (fixture->workspace, on_arranged, fixture);
  test_workspace_settle (fixture->workspace);
  return fixture->state;
}

/* The titles of Level1.json, Level2.json and so on, with a dash for a gap. */
static char *
read_order (const Fixture *fixture)
{
  GString *order = g_string_new (NULL);
  gsize length = 0;

  for (int slug = 1; slug < N_ROUNDS; slug++) {
    g_autofree char *path = g_strdup_printf ("%s/Level%d.json", fixture->folder, slug);
    g_autoptr (AlgLevel) level = alg_level_load (path, NULL);

    g_string_append (order, level != NULL ? alg_level_find_title (level, "en") : "-");
    if (level != NULL) {
      g_assert_cmpint (g_ascii_strtoll (level->slug, NULL, 10), ==, slug);
      length = order->len;
    }
  }
  return g_string_free (g_string_truncate (order, length), FALSE);
}

static void
assert_order (const Fixture *fixture, const char *expected)
{
  g_autofree char *order = read_order (fixture);

  g_assert_cmpstr (order, ==, expected);
}

static void
set_author (AlgDocument *document, const char *author)
{
  AlgLevel *level = alg_level_copy (alg_document_get_level (document));

  alg_level_set_author (level, author);
  alg_document_commit (document, level, NULL);
}

static void
assert_place (AlgDocument *document, const char *slug)
{
  g_autofree char *name = g_path_get_basename (alg_document_get_path (document));
  g_autofree char *expected = g_strdup_printf ("Level%s.json", slug);

  g_assert_cmpstr (name, ==, expected);
  g_assert_cmpstr (alg_document_get_level (document)->slug, ==, slug);
  g_assert_cmpint (alg_document_get_disk_state (document), ==, ALG_DISK_SAME);
}

static void
test_new_slugs_need_consent (Fixture *fixture, gconstpointer data)
{
  fixture->consents = FALSE;
  g_assert_cmpint (move (fixture, 3, 0, FALSE), ==, ALG_ARRANGED_AWAITS_CONSENT);
  g_assert_cmpint (move (fixture, 1, 0, TRUE), ==, ALG_ARRANGED_NEEDLESS);
  assert_order (fixture, "ABCD");
  g_assert_cmpint (alg_workspace_get_undo_time (fixture->workspace, NULL), ==, 0);
}

static void
test_tabs_follow_their_files (Fixture *fixture, gconstpointer data)
{
  AlgDocument *moved = test_workspace_open (fixture->workspace, get_file (fixture, 3)->path);
  AlgDocument *shifted = test_workspace_open (fixture->workspace, get_file (fixture, 0)->path);
  g_autoptr (AlgLevel) saved = NULL;

  set_author (moved, "Edited");
  g_assert_cmpint (move (fixture, 3, 0, FALSE), ==, ALG_ARRANGED_DONE);
  assert_order (fixture, "DABC");
  assert_place (moved, "1");
  assert_place (shifted, "2");
  g_assert_false (alg_document_is_modified (shifted));
  g_assert_cmpint (alg_document_get_undo_time (shifted), ==, 0);

  alg_document_undo (moved);
  assert_place (moved, "1");
  g_assert_false (alg_document_is_modified (moved));
  alg_document_redo (moved);
  g_assert_true (test_workspace_save (fixture->workspace, moved, &(AlgSaveTarget){}, NULL));

  g_assert_cmpint (step (fixture, TRUE), ==, ALG_ARRANGED_DONE);
  assert_order (fixture, "ABCD");
  assert_place (moved, "4");
  saved = alg_level_load (alg_document_get_path (moved), NULL);
  g_assert_cmpstr (saved->author, ==, "Edited");
}

static void
expect_success (gpointer data, const GError *error)
{
  g_assert_no_error ((GError *) error);
}

static void
test_save_behind_a_move (Fixture *fixture, gconstpointer data)
{
  AlgDocument *document = test_workspace_open (fixture->workspace, get_file (fixture, 0)->path);

  move (fixture, 0, 3, TRUE);
  set_author (document, "Edited");
  alg_workspace_undo (fixture->workspace, on_arranged, fixture);
  alg_workspace_save (fixture->workspace, document, &(AlgSaveTarget){}, expect_success, NULL);
  test_workspace_settle (fixture->workspace);

  assert_order (fixture, "ABCD");
  test_wait_until (g_strcmp0 (get_file (fixture, 0)->level->author, "Edited") == 0);
}

/* Or else its next save would put the old map back, under the new numbers. */
static void
test_tab_follows_a_mend (Fixture *fixture, gconstpointer data)
{
  AlgDocument *document = test_workspace_open (fixture->workspace, get_file (fixture, 0)->path);
  AlgArrangement *arrangement = begin (fixture, ALG_ARRANGE_REWRITE);
  AlgMend *mend = alg_mend_new (NULL);
  const AlgPoint cell = { 0, 1 };

  alg_mend_add (mend, &(AlgEdit){ ALG_EDIT_SET_CELL, .at = cell, .cell = ALG_CELL_WALL });
  alg_arrangement_add_file (arrangement, get_file (fixture, 0), mend);
  g_assert_cmpint (arrange (fixture, arrangement), ==, ALG_ARRANGED_DONE);
  g_assert_cmpint (alg_map_get (alg_document_get_level (document)->board.map, cell), ==,
                   ALG_CELL_WALL);
  g_assert_false (alg_document_is_modified (document));

  alg_workspace_undo (fixture->workspace, on_arranged, fixture);
  test_workspace_settle (fixture->workspace);
  g_assert_cmpint (alg_map_get (alg_document_get_level (document)->board.map, cell), ==,
                   ALG_CELL_GROUND);
  g_assert_false (alg_document_is_modified (document));
}

static void
test_draft_follows_a_move (Fixture *fixture, gconstpointer data)
{
  AlgDocument *document = test_workspace_open (fixture->workspace, get_file (fixture, 0)->path);
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (AlgDocument) restored = NULL;

  set_author (document, "Edited");
  alg_workspace_flush_drafts (fixture->workspace);
  move (fixture, 0, 3, TRUE);

  g_object_unref (fixture->workspace);
  fixture->workspace = alg_workspace_new ();
  drafts = test_list_drafts ();
  g_assert_cmpuint (drafts->len, ==, 1);
  restored = test_restore_draft (drafts->pdata[0]);
  assert_place (restored, "4");
  alg_document_close (restored);
}

static void
test_trash_keeps_edits (Fixture *fixture, gconstpointer data)
{
  AlgDocument *edited = test_workspace_open (fixture->workspace, get_file (fixture, 1)->path);
  const GPtrArray *documents = alg_workspace_get_documents (fixture->workspace);

  test_workspace_open (fixture->workspace, get_file (fixture, 0)->path);
  set_author (edited, "Edited");
  g_assert_cmpint (trash (fixture, 0), ==, ALG_ARRANGED_DONE);
  g_assert_cmpint (trash (fixture, 0), ==, ALG_ARRANGED_DONE);
  assert_order (fixture, "--CD");
  g_assert_cmpuint (documents->len, ==, 1);
  g_assert_null (alg_document_get_path (edited));

  step (fixture, TRUE);
  assert_place (edited, "2");
  g_assert_cmpstr (alg_document_get_level (edited)->author, ==, "Edited");
  g_assert_true (alg_document_is_modified (edited));
}

static void
test_titles_in_quick_succession (Fixture *fixture, gconstpointer data)
{
  AlgDocument *document = test_workspace_open (fixture->workspace, get_file (fixture, 0)->path);

  set_author (document, "Edited");
  alg_workspace_arrange (fixture->workspace, begin_retitling (fixture, 0, "de", "Eins"),
                         on_arranged, fixture);
  g_assert_cmpint (arrange (fixture, begin_retitling (fixture, 0, "en", "X")), ==,
                   ALG_ARRANGED_DONE);
  assert_order (fixture, "XBCD");
  g_assert_cmpstr (alg_level_find_title (get_file (fixture, 0)->level, "de"), ==, "Eins");
  g_assert_null (get_file (fixture, 0)->level->author);

  assert_place (document, "1");
  g_assert_cmpstr (alg_level_find_title (alg_document_get_level (document), "de"), ==, "Eins");
  alg_document_undo (document);
  g_assert_false (alg_document_is_modified (document));
}

static void
test_failed_undo_changes_nothing (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_strdup (get_file (fixture, 0)->path);

  trash (fixture, 0);
  g_assert_true (g_file_set_contents (path, "{ \"name\": \"in the way\" }", -1, NULL));
  g_assert_cmpint (step (fixture, TRUE), ==, ALG_ARRANGED_FAILED);
  test_assert_file (path, "{ \"name\": \"in the way\" }");

  g_assert_no_errno (g_remove (path));
  g_assert_cmpint (step (fixture, TRUE), ==, ALG_ARRANGED_DONE);
  assert_order (fixture, "ABCD");
}

/* Whatever happens, each open document is on the file that holds its level, or on none. */
static void
assert_documents_are_home (Fixture *fixture)
{
  const GPtrArray *documents = alg_workspace_get_documents (fixture->workspace);

  for (guint i = 0; i < documents->len; i++) {
    AlgDocument *document = documents->pdata[i];
    const char *path = alg_document_get_path (document);
    g_autoptr (AlgLevel) there = path != NULL ? alg_level_load (path, NULL) : NULL;

    if (path == NULL) {
      g_assert_true (alg_document_is_modified (document));
      continue;
    }
    g_assert_cmpstr (there->id, ==, alg_document_get_level (document)->id);
    assert_place (document, there->slug);
  }
}

static void
change_at_random (Fixture *fixture, GRand *rand, guint count)
{
  guint one = g_rand_int_range (rand, 0, (int) count),
        other = g_rand_int_range (rand, 0, (int) count);
  AlgArrangement *arrangement;

  if (one != other && g_rand_int_range (rand, 0, 4) > 0) {
    move (fixture, one, other, g_rand_boolean (rand));
  } else if (count > 4) {
    trash (fixture, one);
  } else {
    arrangement = begin (fixture, ALG_ARRANGE_PLACE);
    alg_arrangement_add_level (arrangement, get_file (fixture, one)->level);
    alg_arrangement_set_neighbour (arrangement, get_file (fixture, other), g_rand_boolean (rand));
    arrange (fixture, arrangement);
  }
}

static void
use_a_tab_at_random (Fixture *fixture, GRand *rand, guint count)
{
  AlgDocument *document = test_workspace_open (
      fixture->workspace, get_file (fixture, g_rand_int_range (rand, 0, (int) count))->path);
  g_autofree char *author = g_strdup_printf ("%u", g_rand_int (rand));

  set_author (document, author);
  if (g_rand_boolean (rand))
    g_assert_true (test_workspace_save (fixture->workspace, document, &(AlgSaveTarget){}, NULL));
}

static void
test_random_steps (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);
  g_autoptr (GPtrArray) orders = g_ptr_array_new_with_free_func (g_free);
  guint position = 0;

  g_ptr_array_add (orders, read_order (fixture));
  for (int round = 0; round < N_ROUNDS; round++) {
    guint count =
        g_list_model_get_n_items (G_LIST_MODEL (alg_workspace_get_open_pack (fixture->workspace)));
    int choice = g_rand_int_range (rand, 0, 10);

    if (choice < 2) {
      use_a_tab_at_random (fixture, rand, count);
    } else if ((choice < 5 && position > 0) || (choice == 5 && position + 1 < orders->len)) {
      g_assert_cmpint (step (fixture, choice < 5), ==, ALG_ARRANGED_DONE);
      position = choice < 5 ? position - 1 : position + 1;
    } else {
      change_at_random (fixture, rand, count);
      g_assert_cmpint (fixture->state, !=, ALG_ARRANGED_FAILED);
      if (fixture->state == ALG_ARRANGED_DONE) {
        g_ptr_array_set_size (orders, (int) ++position);
        g_ptr_array_add (orders, read_order (fixture));
      }
    }
    assert_order (fixture, orders->pdata[position]);
    assert_documents_are_home (fixture);
  }
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    void (*func) (Fixture *fixture, gconstpointer data);
  } tests[] = {
    { "/arranging/new-slugs-need-consent", test_new_slugs_need_consent },
    { "/arranging/tabs-follow-their-files", test_tabs_follow_their_files },
    { "/arranging/save-behind-a-move", test_save_behind_a_move },
    { "/arranging/tab-follows-a-mend", test_tab_follows_a_mend },
    { "/arranging/draft-follows-a-move", test_draft_follows_a_move },
    { "/arranging/trash-keeps-edits", test_trash_keeps_edits },
    { "/arranging/titles-in-quick-succession", test_titles_in_quick_succession },
    { "/arranging/failed-undo-changes-nothing", test_failed_undo_changes_nothing },
    { "/arranging/random-steps", test_random_steps },
  };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].name, Fixture, NULL, set_up, tests[i].func, tear_down);
  return g_test_run ();
}
