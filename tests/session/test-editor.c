/* What follows a document live: the verdict, playback, the searches and the pack. */

#include <glib/gstdio.h>

#include "core/count.h"
#include "edit/program-edit.h"
#include "render/mark-art.h"
#include "session/live-analysis.h"
#include "session/live-pack.h"
#include "session/map-editor.h"
#include "support/support.h"

static AlgEditor *
open_editor (const char *map, const char *solution)
{
  g_autoptr (AlgLevel) level = test_level (map, solution);
  g_autofree char *path = test_save (level, "Level1.json");
  g_autoptr (AlgDocument) document = alg_document_open (path, NULL);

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

  alg_map_editor_set_cell (tools, ALG_CELL_ICE);
  alg_map_editor_press (tools, (AlgPoint){ 1, 1 }, FALSE);
  g_assert_false (alg_editor_is_stale (editor));
  alg_map_editor_move (tools, (AlgPoint){ 1, 0 });
  g_assert_cmpuint (get_result (editor)->cycles, ==, 5);
  alg_map_editor_release (tools, TRUE);

  g_assert_cmpuint (alg_editor_get_level (editor)->stored_cycles, ==, 7);
  alg_editor_update_numbers (editor);
  g_assert_cmpuint (alg_editor_get_level (editor)->stored_cycles, ==, 5);
  close_editor (editor);
}

static void
test_numbers_follow_until_saved (void)
{
  g_autoptr (AlgLevel) sample = alg_level_new_sample ();
  g_autoptr (AlgDocument) document = alg_document_new (sample, NULL);
  g_autoptr (AlgEditor) editor = alg_editor_new (document);

  g_assert_cmpint (get_result (editor)->outcome, ==, ALG_OUTCOME_WON);
  g_assert_false (alg_document_is_modified (document));
  alg_editor_set_program (editor, test_program ("for 4 { move-forward }"), NULL);
  g_assert_cmpuint (alg_editor_get_level (editor)->stored_cycles, ==, 14);
  alg_editor_travel (editor, -1);
  g_assert_false (alg_editor_can_travel (editor, -1));
  close_editor (editor);
}

static void
test_heavy_run_moves_to_a_worker (void)
{
  g_autoptr (AlgEditor) editor =
      open_editor (">......... .......... .......... ########## C.........", "move-forward");

  alg_editor_set_program (
      editor, test_nested_program (90, TEST_WALL_FOLLOWER " turn-left " TEST_WALL_FOLLOWER), NULL);
  alg_editor_set_program (
      editor, test_nested_program (120, "if path-ahead { move-forward } else { turn-right }"),
      NULL);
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
  alg_editor_travel (editor, -1);
  test_assert_program (alg_editor_get_program (editor), "");
}

static void
test_try_survives_a_reload (void)
{
  g_autoptr (AlgEditor) editor = open_editor (">.C", "while { move-forward }");
  g_autoptr (AlgProgram) move = test_program ("move-forward");

  alg_editor_set_mode (editor, ALG_MODE_STARTER);
  alg_editor_set_program (editor, test_program ("move-forward"), NULL);
  g_assert_true (alg_document_save (alg_editor_get_document (editor), NULL));
  alg_editor_set_mode (editor, ALG_MODE_TRY);
  for (int i = 0; i < 2; i++) {
    g_assert_true (alg_editor_set_program (
        editor, alg_program_insert (alg_editor_get_program (editor), (AlgSlot){ 0 }, move), NULL));
    g_assert_true (alg_document_reload (alg_editor_get_document (editor), NULL));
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
  g_assert_false (alg_editor_can_travel (editor, -1));

  alg_map_editor_shift_selection (tools, ALG_DIRECTION_UP);
  g_assert_cmpint (alg_map_editor_get_selection (tools).width, ==, 3);
  alg_editor_travel (editor, -1);
  g_assert_cmpint (alg_map_editor_get_selection (tools).width, ==, 0);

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
  return !alg_live_search_is_running (alg_live_analysis_get_solver (analysis)) &&
         !alg_live_search_is_running (alg_live_analysis_get_reviewer (analysis));
}

static void
test_proof_follows_the_puzzle (void)
{
  g_autoptr (AlgEditor) editor = open_editor (">...C", "for 4 { move-forward }");
  g_autoptr (AlgLiveAnalysis) analysis = alg_live_analysis_new (editor);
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
  g_autoptr (AlgLiveAnalysis) analysis = alg_live_analysis_new (editor);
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

/* A letter for the status of each level, in order. */
static gboolean
pack_reads (AlgLivePack *pack, const char *expected)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (alg_live_pack_get_levels (pack)); i++) {
    g_autoptr (AlgPackLevel) level = g_list_model_get_item (alg_live_pack_get_levels (pack), i);

    g_string_append_c (letters, "?GNWE"[alg_pack_level_get_status (level)]);
  }
  return g_str_equal (letters->str, expected);
}

static void
test_pack (void)
{
  g_autoptr (AlgLevel) best = test_level (">C", "move-forward");
  g_autoptr (AlgLevel) beaten = test_level (">C", "move-forward turn-left");
  g_autoptr (AlgLivePack) pack = NULL;
  g_autoptr (AlgPackLevel) stale = NULL;
  g_autofree char *twin = NULL;

  alg_level_set_slug (best, "10");
  alg_level_set_slug (beaten, "9");
  g_free (test_save (best, "a.json"));
  g_free (test_save (beaten, "b.json"));
  g_free (test_write_file ("package.json", "{}"));
  g_free (test_write_file ("Level3.json", "{"));
  pack = alg_live_pack_new (g_get_home_dir ());
  test_wait_until (pack_reads (pack, "WGE"));

  twin = test_save (best, "c.json");
  test_wait_until (pack_reads (pack, "WEEE"));
  g_assert_no_errno (g_remove (twin));
  best->stored_cycles = 50;
  g_free (test_save (best, "a.json"));
  test_wait_until (pack_reads (pack, "WEE"));

  stale = g_list_model_get_item (alg_live_pack_get_levels (pack), 1);
  g_assert_true (alg_pack_level_is_stale (stale));
  g_assert_true (alg_pack_level_update_numbers (stale, NULL));
  g_assert_false (alg_pack_level_update_numbers (stale, NULL));
  test_wait_until (pack_reads (pack, "WGE"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/editor/verdict-follows-the-stroke", test_verdict_follows_the_stroke);
  g_test_add_func ("/editor/numbers-follow-until-saved", test_numbers_follow_until_saved);
  g_test_add_func ("/editor/heavy-run-moves-to-a-worker", test_heavy_run_moves_to_a_worker);
  g_test_add_func ("/editor/try-leaves-the-file-alone", test_try_leaves_the_file_alone);
  g_test_add_func ("/editor/try-survives-a-reload", test_try_survives_a_reload);
  g_test_add_func ("/editor/selection-loses-no-cells", test_selection_loses_no_cells);
  g_test_add_func ("/editor/playback-holds", test_playback_holds);
  g_test_add_func ("/editor/playback-frames-and-edits", test_playback_frames_and_edits);
  g_test_add_func ("/editor/proof-follows-the-puzzle", test_proof_follows_the_puzzle);
  g_test_add_func ("/editor/marks", test_marks);
  g_test_add_func ("/editor/pack", test_pack);
  return g_test_run ();
}
