/* Searches in the background: shared by puzzle, the tab in view first, and never forgotten. */

#include "waiting.h"

/* No search of it ends in time. */
static AlgLevel *
make_hard_level (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  AlgLevel *level = test_maze_level (rand, 15);

  /* Without conditions, its winding way cannot be had in a few blocks. */
  level->palette &= ~(ALG_ACTION_BIT (ALG_ACTION_IF) | ALG_ACTION_BIT (ALG_ACTION_SWITCH));
  alg_level_take_solution (level, alg_program_new_empty ());
  return level;
}

static guint
get_proven_blocks (AlgProof *proof)
{
  const AlgOptimum *optimum = alg_proof_get_evidence (proof)->optimum;

  return optimum != NULL ? optimum->proven_blocks : 0;
}

static void
expect_no_less (guint *proven, AlgProof *proof)
{
  g_assert_cmpuint (get_proven_blocks (proof), >=, *proven);
  *proven = get_proven_blocks (proof);
}

static void
test_stop_forgets_nothing (void)
{
  g_autoptr (AlgScheduler) scheduler = alg_scheduler_new ();
  g_autoptr (AlgLevel) level = make_hard_level ();
  g_autoptr (AlgProof) proof = alg_scheduler_find_proof (scheduler, level);
  guint proven = 0;

  g_signal_connect_swapped (proof, "changed", G_CALLBACK (expect_no_less), &proven);
  alg_proof_want (proof, ALG_PRIORITY_IN_VIEW);
  test_wait_until (proven >= 6);

  for (int i = 0; i < 3; i++) {
    alg_proof_stop (proof);
    test_wait_until (!alg_proof_is_running (proof));
    g_assert_true (alg_proof_can_deepen (proof));
    alg_proof_deepen (proof);
    g_assert_true (alg_proof_is_running (proof));
    g_main_context_iteration (NULL, TRUE);
  }
  g_assert_cmpuint (get_proven_blocks (proof), >=, 6);
}

static void
test_in_view_comes_first (void)
{
  g_autoptr (AlgScheduler) scheduler = alg_scheduler_new ();
  g_autoptr (AlgLevel) hard = make_hard_level ();
  g_autoptr (AlgLevel) easy = test_level (">...C", "while { move-forward }");
  g_autoptr (AlgProof) in_view = alg_scheduler_find_proof (scheduler, hard);
  g_autoptr (AlgProof) behind = alg_scheduler_find_proof (scheduler, easy);

  alg_proof_want (in_view, ALG_PRIORITY_IN_VIEW);
  alg_proof_want (behind, ALG_PRIORITY_BACKGROUND);
  test_wait_until (get_proven_blocks (in_view) >= 6);
  g_assert_null (alg_proof_get_evidence (behind)->optimum);

  alg_proof_unwant (in_view, ALG_PRIORITY_IN_VIEW);
  test_wait_until (!alg_proof_is_running (behind));
  g_assert_cmpint (alg_proof_get_evidence (behind)->optimum->verdict, ==, ALG_VERDICT_OPTIMAL);
  g_assert_cmpuint (get_proven_blocks (in_view), >=, 6);
}

static void
test_open_level_is_proven_once (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C", "while { move-forward }");
  g_autofree char *path = test_save (level, "pack/Level1.json");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (TestWorkspace) workspace = alg_workspace_new ();
  AlgScheduler *scheduler = alg_workspace_get_scheduler (workspace);
  g_autoptr (AlgEditor) editor = alg_editor_new (test_workspace_open (workspace, path));
  g_autoptr (AlgLiveAnalysis) analysis = test_analyze (workspace, editor);
  AlgLivePack *pack;

  test_workspace_open (workspace, folder);
  pack = alg_workspace_get_open_pack (workspace);
  test_wait_until (alg_live_pack_get_level (pack, 0)->standing != ALG_STANDING_PENDING);
  g_assert_cmpuint (alg_scheduler_count_starts (scheduler), ==, 1);

  /* Neither does the saved edit cost a second search, nor its undo any. */
  alg_editor_set_program (editor, test_program ("for 4 { move-forward }"), NULL);
  alg_live_analysis_update_numbers (analysis);
  test_wait_for_analysis (analysis);
  g_assert_true (
      test_workspace_save (workspace, alg_editor_get_document (editor), &(AlgSaveTarget){}, NULL));
  test_wait_until (alg_live_pack_get_level (pack, 0)->standing == ALG_STANDING_WARNING);
  alg_editor_undo (editor);
  alg_editor_undo (editor);
  g_assert_true (alg_assessment_is_optimal (alg_live_analysis_get_assessment (analysis)));
  g_assert_cmpuint (alg_scheduler_count_starts (scheduler), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/scheduler/stop-forgets-nothing", test_stop_forgets_nothing);
  g_test_add_func ("/scheduler/in-view-comes-first", test_in_view_comes_first);
  g_test_add_func ("/scheduler/open-level-is-proven-once", test_open_level_is_proven_once);
  return g_test_run ();
}
