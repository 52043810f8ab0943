/* Thousands of edits, undos, redos, saves and reloads, held against a plain list of file texts. */

#include "edit/program-edit.h"
#include "edit/program-rows.h"
#include "session/map-editor.h"
#include "waiting.h"

#define ROUNDS 6000

typedef struct {
  GRand *rand;
  AlgEditor *editor;
  AlgMapEditor *tools;
  AlgDocument *document;
  char *path;

  GPtrArray *texts;
  guint position;
} Session;

static int
pick (Session *session, int count)
{
  return g_rand_int_range (session->rand, 0, count);
}

static AlgLevel *
get_level (Session *session)
{
  return alg_editor_get_level (session->editor);
}

static AlgPoint
pick_cell (Session *session)
{
  const AlgMap *map = get_level (session)->board.map;
  int x = pick (session, map->width + 2) - 1;

  return (AlgPoint){ x, pick (session, map->height + 2) - 1 };
}

static void
make_stroke (Session *session)
{
  alg_map_editor_set_cell (session->tools, (AlgCell) pick (session, ALG_N_CELLS));
  alg_map_editor_set_tool (session->tools, (AlgTool) pick (session, ALG_TOOL_SELECT + 1));
  for (int strokes = alg_map_editor_get_tool (session->tools) == ALG_TOOL_SELECT ? 2 : 1;
       strokes > 0; strokes--) {
    alg_map_editor_press (session->tools, pick_cell (session),
                          strokes == 1 && pick (session, 8) == 0);
    for (int moves = pick (session, 4); moves > 0; moves--)
      alg_map_editor_move (session->tools, pick_cell (session));
    alg_map_editor_release (session->tools, pick (session, 8) > 0);
  }
}

static void
reshape (Session *session)
{
  const AlgLevel *level = get_level (session);
  int width = pick (session, 12) + 1, height = pick (session, 12) + 1, choice = pick (session, 6);

  if (choice == 0)
    alg_map_editor_transform (session->tools, (AlgTransform) pick (session, 4));
  else if (choice == 1)
    alg_map_editor_commit_reshaped (session->tools, alg_level_crop (level));
  else if (choice == 2)
    alg_map_editor_commit_reshaped (session->tools, alg_level_add_border (level));
  else if (choice == 3)
    alg_map_editor_commit_reshaped (
        session->tools,
        alg_level_reframe (level,
                           alg_level_get_anchored_frame (level, width, height, (AlgPoint){ 1, 2 }),
                           ALG_CELL_ICE));
  else if (choice == 4)
    g_assert_true (alg_map_editor_paste (session->tools, "#~.\nLO.", pick_cell (session), NULL));
  else
    alg_map_editor_shift_selection (session->tools, (AlgDirection) pick (session, 4));
}

static AlgProgram *
edit_program (Session *session, const AlgProgram *program)
{
  g_autoptr (GHashTable) folded = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) rows = alg_program_list_rows (program, folded);
  g_autoptr (AlgProgram) added = test_random_program (session->rand, 3, 99);
  g_autoptr (AlgBlock) container =
      alg_block_new_from_palette ((AlgAction) (ALG_ACTION_FOR + pick (session, 4)));
  AlgRowKey key = alg_rows_get (rows, pick (session, (int) rows->len))->key;
  AlgSlot slot = alg_rows_get (rows, pick (session, (int) rows->len))->after;

  switch (program->size > 25 ? 0 : pick (session, 10)) {
  case 0:
    return alg_program_remove (program, key.block);
  case 1:
    return alg_program_move (program, key.block, slot);
  case 2:
    return alg_program_nudge (program, key.block, (AlgNudge) pick (session, 4));
  case 3:
    return alg_program_wrap (program, key.block, container);
  case 4:
    return alg_program_unwrap (program, key.block);
  case 5:
    return alg_program_add_branch (program, key.block, &key.body);
  case 6:
    return alg_program_remove_branch (program, key.block, key.body);
  case 7:
    return alg_program_set_condition (program, key.block, key.body,
                                      (AlgCondition) pick (session, 4));
  default:
    return alg_program_insert (program, slot, added);
  }
}

static void
edit (Session *session)
{
  int choice = pick (session, 10);

  if (choice < 4) {
    make_stroke (session);
  } else if (choice < 5) {
    reshape (session);
  } else if (choice < 9) {
    alg_editor_set_mode (session->editor, (AlgMode) pick (session, 3));
    alg_editor_set_program (session->editor,
                            edit_program (session, alg_editor_get_program (session->editor)), NULL);
    alg_editor_set_mode (session->editor, ALG_MODE_SOLUTION);
  } else {
    AlgLevel *level = alg_level_copy (get_level (session));

    alg_level_set_author (level, pick (session, 2) == 0 ? "<b>&" : NULL);
    level->palette ^= ALG_ACTION_BIT (pick (session, ALG_N_ACTIONS));
    alg_document_commit (session->document, level, NULL);
  }
}

/* An edit is one step exactly when the document has a new level. */
static void
record (Session *session, const AlgLevel *before)
{
  if (get_level (session) != before) {
    g_ptr_array_set_size (session->texts, (int) ++session->position);
    g_ptr_array_add (session->texts, test_level_to_text (get_level (session)));
  }
}

static void
undo_or_redo (Session *session, int steps)
{
  gboolean possible =
      (steps < 0 ? alg_editor_get_undo_time : alg_editor_get_redo_time) (session->editor) > 0;

  g_assert_cmpint (possible, ==, session->position + steps < session->texts->len);
  if (possible)
    session->position += steps;
  (steps < 0 ? alg_editor_undo : alg_editor_redo) (session->editor);
}

static void
save (Session *session)
{
  g_autoptr (AlgLevel) reopened = NULL;

  g_assert_true (test_save_document (session->document, NULL, NULL));
  g_assert_false (alg_document_is_modified (session->document));
  reopened = alg_level_load (session->path, NULL);
  g_assert_true (alg_level_equal (reopened, get_level (session)));
}

static void
check_state (Session *session)
{
  const AlgLevel *level = get_level (session);
  g_autofree char *text = test_level_to_text (level);
  const AlgResult *live = alg_live_run_get_result (alg_editor_get_solution_run (session->editor));
  AlgResult fresh = alg_run_measure (&level->board, level->solution);

  g_assert_cmpstr (text, ==, session->texts->pdata[session->position]);
  test_assert_contains (text, "[0.1, 1.50, 1e21");
  g_assert_true (alg_map_contains (level->board.map, alg_pose_cell (level->board.mouse)));
  g_assert_true (alg_map_contains (level->board.map, level->board.target));
  g_assert_true (live == NULL || (live->outcome == fresh.outcome && live->cycles == fresh.cycles));
}

static void
test_random_editing (void)
{
  g_autofree char *original =
      test_read_file (g_test_get_filename (G_TEST_DIST, "data", "unusual.json", NULL));
  g_autofree char *path = test_write_file ("Level7.json", original);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2027);
  g_autoptr (AlgDocument) document = test_open_document (path);
  g_autoptr (AlgEditor) editor = alg_editor_new (document);
  g_autoptr (AlgMapEditor) tools = alg_map_editor_new (editor);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  Session session = { rand, editor, tools, document, path, texts };

  g_ptr_array_add (texts, g_strdup (original));
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr (AlgLevel) before = alg_level_ref (get_level (&session));
    int choice = pick (&session, 100);

    if (choice < 70) {
      edit (&session);
      record (&session, before);
    } else if (choice < 96) {
      undo_or_redo (&session, choice < 86 ? -1 : 1);
    } else if (choice < 98) {
      save (&session);
    } else {
      g_assert_true (test_reload_document (document));
      record (&session, before);
    }
    g_main_context_iteration (NULL, FALSE);
    check_state (&session);
  }

  g_assert_cmpuint (session.position, >, ROUNDS / 10);
  while (session.position > 0)
    undo_or_redo (&session, -1);
  save (&session);
  test_assert_file (path, original);
  alg_document_close (document);
  alg_drafts_flush ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/random-editing", test_random_editing);
  return g_test_run ();
}
