/* What follows a document live: the verdict, playback, and the searches. */

#include "core/count.h"
#include "edit/program-edit.h"
#include "render/mark-art.h"
#include "session/map-editor.h"
#include "session/new-level.h"
#include "waiting.h"

static AlgEditor *
open_editor (const char *map, const char *solution)
{
  g_autoptr (AlgLevel) level = test_level (map, solution);
  g_autofree char *path = test_save (level, "Level1.json");
  g_autoptr (AlgDocument) document = test_open_document (path);

  return alg_editor_new (document);
}

static void
close_editor (AlgEditor *editor)
{
  alg_document_close (alg_editor_get_document (editor));
  alg_drafts_flush ();
}

static const AlgResult *
get_result (AlgEditor *editor)
{
  return alg_live_run_get_result (alg_editor_get_solution_run (editor));
}

static void
test_verdict_follows_the_stroke (void)
{
  g_autoptr (AlgEditor) editor = open_editor (">..C ....", "while { move-forward }");
  g_autoptr (AlgMapEditor) tools = alg_map_editor_new (editor);
  g_autoptr (TestWorkspace) workspace = alg_workspace_new ();
  g_autoptr (AlgLiveAnalysis) analysis = alg_live_analysis_new (editor, workspace);

  alg_map_editor_set_cell (tools, ALG_CELL_ICE);
  alg_map_editor_press (tools, (AlgPoint){ 1, 1 }, FALSE);
  g_assert_null (alg_assessment_find_numbers_mend (alg_live_analysis_get_assessment (analysis)));
  alg_map_editor_move (tools, (AlgPoint){ 1, 0 });
  g_assert_cmpuint (get_result (editor)->cycles, ==, 5);
  alg_map_editor_release (tools, TRUE);

  g_assert_cmpuint (alg_editor_get_level (editor)->stored_cycles, ==, 7);
  alg_live_analysis_update_numbers (analysis);
  g_assert_cmpuint (alg_editor_get_level (editor)->stored_cycles, ==, 5);
  close_editor (editor);
}

static void
test_numbers_follow_until_saved (void)
{
  g_autoptr (AlgLevel) sample = alg_level_new_sample (NULL, NULL);
  g_autoptr (AlgDocument) document = alg_document_new (sample, NULL, "1", FALSE);
  g_autoptr (AlgEditor) editor = alg_editor_new (document);

  g_assert_cmpint (get_result (editor)->outcome, ==, ALG_OUTCOME_WON);
  g_assert_false (alg_document_is_modified (document));
  alg_editor_set_program (editor, test_program ("for 4 { move-forward }"), NULL);
  g_assert_cmpuint (alg_editor_get_level (editor)->stored_cycles, ==, 14);
  alg_editor_undo (editor);
  g_assert_false (alg_editor_get_undo_time (editor) > 0);
  close_editor (editor);
}

/* Nested loops have many passes to work out there, and never get to the cheese. */
static AlgEditor *
open_long_hall (void)
{
  g_autofree char *row = g_strnfill (200, '.'), *wall = g_strnfill (201, '#');
  g_autofree char *map = g_strdup_printf (">%s .%s %s C%s", row, row, wall, row);

  return open_editor (map, "move-forward");
}

/* In the long hall, its run needs a worker. */
static void
set_heavy_program (AlgEditor *editor)
{
  alg_editor_set_program (
      editor, test_nested_program (120, "if path-ahead { move-forward } else { turn-right }"),
      NULL);
}

static void
test_heavy_run_moves_to_a_worker (void)
{
  g_autoptr (AlgEditor) editor = open_long_hall ();

  alg_editor_set_program (
      editor, test_nested_program (90, TEST_WALL_FOLLOWER " turn-left " TEST_WALL_FOLLOWER), NULL);
  set_heavy_program (editor);
  g_assert_null (get_result (editor));
  test_wait_until (get_result (editor) != NULL);
  g_assert_cmpuint (get_result (editor)->blocks, ==, 124);
  g_assert_cmpuint (get_result (editor)->cycles, ==, ALG_COUNT_SATURATED);
  close_editor (editor);
}

static void
test_try_leaves_the_file_alone (void)
{
  g_autoptr (AlgEditor) editor = open_editor (">OC ...", "turn-right");
  g_autoptr (AlgMapEditor) tools = alg_map_editor_new (editor);

  alg_editor_set_mode (editor, ALG_MODE_TRY);
  g_assert_true (alg_editor_set_program (editor, test_program ("while { move-forward }"), NULL));
  alg_map_editor_press (tools, (AlgPoint){ 1, 1 }, FALSE);
  g_assert_cmpint (alg_live_run_get_result (alg_editor_get_run (editor))->outcome, ==,
                   ALG_OUTCOME_TRAPPED);
  g_assert_cmpint (alg_live_run_get_safe_path (alg_editor_get_run (editor))->outcome, ==,
                   ALG_OUTCOME_WON);
  g_assert_false (alg_document_is_modified (alg_editor_get_document (editor)));
  alg_editor_undo (editor);
  test_assert_program (alg_editor_get_program (editor), "");
}

static void
test_try_survives_a_reload (void)
{
  g_autoptr (AlgEditor) editor = open_editor (">.C", "while { move-forward }");
  g_autoptr (AlgProgram) move = test_program ("move-forward");

  alg_editor_set_mode (editor, ALG_MODE_STARTER);
  alg_editor_set_program (editor, test_program ("move-forward"), NULL);
  g_assert_true (test_save_document (alg_editor_get_document (editor), NULL, NULL));
  alg_editor_set_mode (editor, ALG_MODE_TRY);
  for (int i = 0; i < 2; i++) {
    g_assert_true (alg_editor_set_program (
        editor, alg_program_insert (alg_editor_get_program (editor), (AlgSlot){}, move), NULL));
    g_assert_true (test_reload_document (alg_editor_get_document (editor)));
    alg_program_unref (move);
    move = test_program ("turn-left");
  }
  test_assert_program (alg_editor_get_program (editor), "turn-left move-forward move-forward");
  close_editor (editor);
}

static void
test_selection_loses_no_cells (void)
{
  g_autoptr (AlgEditor) editor = open_editor (">~C LO#", "move-forward");
  g_autoptr (AlgMapEditor) tools = alg_map_editor_new (editor);

  alg_map_editor_select (tools, (AlgRect){ 0, 1, 3, 1 });
  alg_map_editor_transform (tools, ALG_TRANSFORM_ROTATE_RIGHT);
  g_assert_false (alg_editor_get_undo_time (editor) > 0);

  alg_map_editor_shift_selection (tools, ALG_DIRECTION_UP);
  g_assert_cmpint (alg_map_editor_get_selection (tools).width, ==, 3);
  alg_editor_undo (editor);
  g_assert_cmpint (alg_map_editor_get_selection (tools).y, ==, 1);
  alg_editor_redo (editor);
  g_assert_cmpint (alg_map_editor_get_selection (tools).y, ==, 0);
  alg_editor_undo (editor);

  alg_map_editor_select (tools, (AlgRect){ 0, 0, 3, 2 });
  alg_map_editor_transform (tools, ALG_TRANSFORM_ROTATE_RIGHT);
  g_assert_cmpint (alg_editor_get_level (editor)->board.map->height, ==, 3);
  g_assert_true (alg_editor_solution_wins (editor));
  close_editor (editor);
}

static void
count_call (guint *calls)
{
  (*calls)++;
}

static void
test_playback_holds (void)
{
  static const struct {
    const char *map;
    double hold;
  } cases[] = { { ">C.", 650 }, { ">OC", 850 }, { ">#C", 250 }, { ">.C", 250 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AlgEditor) editor = open_editor (cases[i].map, "move-forward");
    AlgPlayback *playback = alg_editor_get_playback (editor);
    guint announced = 0;

    g_signal_connect_swapped (playback, "finished", G_CALLBACK (count_call), &announced);
    alg_playback_play (playback);
    alg_playback_advance (playback, 320);
    alg_playback_advance (playback, cases[i].hold - 1);
    g_assert_cmpuint (announced, ==, 0);
    alg_playback_advance (playback, 1);
    g_assert_cmpuint (announced, ==, 1);
  }
}

static void
test_playback_frames_and_edits (void)
{
  g_autoptr (AlgEditor) editor = open_editor ("C~~^", "turn-left move-forward");
  AlgPlayback *playback = alg_editor_get_playback (editor);

  alg_playback_play (playback);
  alg_playback_advance (playback, 160);
  g_assert_cmpfloat_with_epsilon (alg_playback_get_frame (playback, TRUE).quarters, -0.5, 1e-9);
  alg_playback_advance (playback, 160 + 270);
  g_assert_cmpfloat_with_epsilon (alg_playback_get_frame (playback, TRUE).x, 1.5, 1e-9);
  g_assert_cmpfloat_with_epsilon (alg_playback_get_frame (playback, FALSE).x, 0, 1e-9);

  alg_editor_focus_block (editor, alg_editor_get_program (editor)->blocks[0]->id);
  g_assert_true (alg_playback_is_playing (playback));
  alg_editor_set_program (editor, test_nested_program (5, "turn-right"), NULL);
  g_assert_false (alg_playback_is_playing (playback));
  g_assert_null (alg_playback_get_step (playback));

  alg_playback_seek (playback, 1000000001);
  g_assert_cmpint (alg_playback_get_step (playback)->to.direction, ==, ALG_DIRECTION_RIGHT);
  close_editor (editor);
}

static gboolean
is_settled (AlgLiveAnalysis *analysis)
{
  return !alg_live_analysis_is_searching (analysis);
}

static void
test_proof_follows_the_puzzle (void)
{
  g_autoptr (AlgEditor) editor = open_editor (">...C", "for 4 { move-forward }");
  g_autoptr (TestWorkspace) workspace = alg_workspace_new ();
  g_autoptr (AlgLiveAnalysis) analysis = alg_live_analysis_new (editor, workspace);
  AlgLevel *renamed = alg_level_copy (alg_editor_get_level (editor));

  alg_live_analysis_set_active (analysis, TRUE);
  test_wait_until (is_settled (analysis));
  g_assert_cmpint (alg_live_analysis_get_optimum (analysis)->verdict, ==, ALG_VERDICT_BEATEN);

  alg_level_set_title (renamed, "en", "Other");
  alg_document_commit (alg_editor_get_document (editor), renamed, NULL);
  g_assert_true (is_settled (analysis));

  /* The first of these starts a search whose answer must never show. */
  alg_editor_set_program (editor, test_program ("for 5 { move-forward }"), NULL);
  alg_editor_set_program (editor, test_program ("while { move-forward }"), NULL);
  g_assert_null (alg_live_analysis_get_optimum (analysis));
  test_wait_until (alg_live_analysis_get_optimum (analysis) != NULL);
  g_assert_cmpuint (alg_live_analysis_get_optimum (analysis)->authored.cycles, ==, 9);
  test_wait_until (is_settled (analysis));
  g_assert_cmpint (alg_live_analysis_get_optimum (analysis)->verdict, ==, ALG_VERDICT_OPTIMAL);
  close_editor (editor);
}

static void
test_marks (void)
{
  g_autoptr (AlgEditor) editor = open_editor (">.C#. #O###", "while { move-forward }");
  g_autoptr (TestWorkspace) workspace = alg_workspace_new ();
  g_autoptr (AlgLiveAnalysis) analysis = alg_live_analysis_new (editor, workspace);
  g_autoptr (AlgLevel) base = test_level (">~C#. #O###", "while { move-forward }");

  alg_live_analysis_set_active (analysis, TRUE);
  alg_live_analysis_set_shows_unreachable (analysis, TRUE);
  alg_live_analysis_compare (analysis, base, "base");
  test_wait_until (is_settled (analysis));
  g_assert_cmpmem (alg_live_analysis_get_marks (analysis), 10,
                   ((guint8[]){ 0, ALG_MARK_CHANGED, 0, 0, ALG_MARK_UNREACHABLE, 0,
                                ALG_MARK_POCKET | ALG_MARK_WARNING, 0, 0, 0 }),
                   10);
}

static void
test_cursor_lets_a_heavy_run_finish (void)
{
  g_autoptr (AlgEditor) editor = open_long_hall ();
  AlgLiveRun *live = alg_editor_get_solution_run (editor);
  const AlgRun *run;

  set_heavy_program (editor);
  g_assert_null (get_result (editor));
  for (int i = 0; get_result (editor) == NULL; i++) {
    alg_editor_focus_cell (editor, (AlgPoint){ i % 2, 0 });
    g_main_context_iteration (NULL, FALSE);
  }

  run = alg_live_run_get_profile (live)->run;
  alg_editor_focus_cell (editor, (AlgPoint){ 5, 0 });
  test_wait_until (alg_live_run_get_profile (live)->focus.cell.x == 5);
  g_assert_true (alg_live_run_get_profile (live)->run == run);
  close_editor (editor);
}

static void
test_path_stays_while_painting_is_measured (void)
{
  g_autoptr (AlgEditor) editor = open_long_hall ();
  g_autoptr (AlgMapEditor) tools = alg_map_editor_new (editor);
  AlgLiveRun *live = alg_editor_get_solution_run (editor);
  const AlgProfile *before;

  set_heavy_program (editor);
  g_assert_null (alg_live_run_get_shown_profile (live));
  test_wait_until (get_result (editor) != NULL);
  before = alg_live_run_get_profile (live);

  alg_map_editor_set_cell (tools, ALG_CELL_ICE);
  for (int x = 3; x < 5; x++) {
    alg_map_editor_press (tools, (AlgPoint){ x, 3 }, FALSE);
    alg_map_editor_release (tools, TRUE);
    g_assert_null (get_result (editor));
    g_assert_true (alg_live_run_get_shown_profile (live) == before);
  }
  test_wait_until (get_result (editor) != NULL);
  g_assert_true (alg_live_run_get_shown_profile (live) == alg_live_run_get_profile (live));
  close_editor (editor);
}

static void
collect_changes (guint *all, guint changes)
{
  *all |= changes;
}

static void
test_changes_are_told_apart (void)
{
  g_autoptr (AlgEditor) editor = open_editor (">.C", "while { move-forward }");
  g_autoptr (TestWorkspace) workspace = alg_workspace_new ();
  g_autoptr (AlgLiveAnalysis) analysis = test_analyze (workspace, editor);
  g_autoptr (AlgAssessment) assessment =
      alg_assessment_ref (alg_live_analysis_get_assessment (analysis));
  g_autoptr (AlgRun) run =
      alg_run_ref (alg_live_run_get_profile (alg_editor_get_run (editor))->run);
  AlgLevel *renamed = alg_level_copy (alg_editor_get_level (editor));
  guint changes = 0;

  g_signal_connect_swapped (editor, "changed", G_CALLBACK (collect_changes), &changes);
  alg_editor_focus_cell (editor, (AlgPoint){ 1, 0 });
  g_assert_cmphex (changes, ==, ALG_CHANGED_FOCUS);
  g_assert_true (alg_live_analysis_get_assessment (analysis) == assessment);

  changes = 0;
  alg_level_set_title (renamed, "en", "Other");
  alg_document_commit (alg_editor_get_document (editor), renamed, NULL);
  g_assert_cmphex (changes, ==, ALG_CHANGED_DOCUMENT);
  g_assert_true (alg_live_run_get_profile (alg_editor_get_run (editor))->run == run);

  alg_editor_set_program (editor, test_program ("move-forward"), NULL);
  g_assert_cmphex (changes, ==, ALG_CHANGED_DOCUMENT | ALG_CHANGED_PUZZLE);
  close_editor (editor);
}

static void
change_file (AlgEditor *editor, const char *map, const char *starter)
{
  g_autoptr (AlgLevel) level = test_level (map, "while { move-forward }");

  alg_level_take_starter (level, test_program (starter));
  g_free (test_save (level, "Level1.json"));
  test_check_disk (alg_editor_get_document (editor));
}

static void
test_reload_is_undone_in_try (void)
{
  g_autoptr (AlgEditor) editor = open_editor (">.C", "while { move-forward }");

  alg_editor_set_program (editor, test_program ("move-forward move-forward"), NULL);
  g_assert_true (test_save_document (alg_editor_get_document (editor), NULL, NULL));
  alg_editor_set_mode (editor, ALG_MODE_TRY);
  alg_editor_set_program (editor, test_program ("turn-left"), NULL);
  change_file (editor, ">..C", "");
  g_assert_cmpint (alg_editor_get_level (editor)->board.map->width, ==, 4);

  alg_editor_undo (editor);
  g_assert_cmpint (alg_editor_get_level (editor)->board.map->width, ==, 3);
  test_assert_program (alg_editor_get_program (editor), "turn-left");

  /* What was edited before Try came into view is out of its reach. */
  alg_editor_undo (editor);
  test_assert_program (alg_editor_get_program (editor), "");
  g_assert_cmpint (alg_editor_get_undo_time (editor), ==, 0);

  alg_editor_redo (editor);
  alg_editor_redo (editor);
  test_assert_program (alg_editor_get_program (editor), "turn-left");
  g_assert_cmpint (alg_editor_get_level (editor)->board.map->width, ==, 4);
  close_editor (editor);
}

static void
test_try_outlives_another_starter (void)
{
  g_autoptr (AlgEditor) editor = open_editor (">.C", "while { move-forward }");

  alg_editor_set_mode (editor, ALG_MODE_TRY);
  g_assert_false (alg_editor_has_try (editor));
  alg_editor_set_program (editor, test_program ("while { move-forward }"), NULL);
  g_assert_false (alg_editor_has_try (editor));
  alg_editor_set_program (editor, test_program ("turn-left turn-left"), NULL);
  g_assert_true (alg_editor_has_try (editor));

  change_file (editor, ">.C", "turn-right");
  test_assert_program (alg_editor_get_program (editor), "turn-right");
  alg_editor_undo (editor);
  test_assert_program (alg_editor_get_program (editor), "turn-left turn-left");
  close_editor (editor);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/editor/verdict-follows-the-stroke", test_verdict_follows_the_stroke);
  g_test_add_func ("/editor/numbers-follow-until-saved", test_numbers_follow_until_saved);
  g_test_add_func ("/editor/path-stays-while-painting-is-measured",
                   test_path_stays_while_painting_is_measured);
  g_test_add_func ("/editor/heavy-run-moves-to-a-worker", test_heavy_run_moves_to_a_worker);
  g_test_add_func ("/editor/try-leaves-the-file-alone", test_try_leaves_the_file_alone);
  g_test_add_func ("/editor/try-survives-a-reload", test_try_survives_a_reload);
  g_test_add_func ("/editor/selection-loses-no-cells", test_selection_loses_no_cells);
  g_test_add_func ("/editor/playback-holds", test_playback_holds);
  g_test_add_func ("/editor/playback-frames-and-edits", test_playback_frames_and_edits);
  g_test_add_func ("/editor/proof-follows-the-puzzle", test_proof_follows_the_puzzle);
  g_test_add_func ("/editor/marks", test_marks);
  g_test_add_func ("/editor/cursor-lets-a-heavy-run-finish", test_cursor_lets_a_heavy_run_finish);
  g_test_add_func ("/editor/changes-are-told-apart", test_changes_are_told_apart);
  g_test_add_func ("/editor/reload-is-undone-in-try", test_reload_is_undone_in_try);
  g_test_add_func ("/editor/try-outlives-another-starter", test_try_outlives_another_starter);
  return g_test_run ();
}
