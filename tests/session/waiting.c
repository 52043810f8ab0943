#include "waiting.h"

static void
keep_error (gpointer data, const GError *error)
{
  if (error != NULL)
    *(GError **) data = g_error_copy (error);
}

static gboolean
wait_for_error (GError **kept, GError **error)
{
  alg_disk_queue_drain ();
  if (*kept == NULL)
    return TRUE;
  g_propagate_error (error, *kept);
  return FALSE;
}

AlgDocument *
test_open_document (const char *path)
{
  g_autoptr (AlgFileState) state = alg_file_state_read (path, NULL);

  g_assert_no_error (state->error);
  return alg_document_new_from_file (state);
}

gboolean
test_save_document (AlgDocument *document, const char *path, GError **error)
{
  GError *kept = NULL;

  alg_document_save (document, &(AlgSaveTarget){ path, .overwrites = path != NULL }, keep_error,
                     &kept);
  return wait_for_error (&kept, error);
}

gboolean
test_reload_document (AlgDocument *document)
{
  GError *kept = NULL;

  alg_document_reload (document, keep_error, &kept);
  return wait_for_error (&kept, NULL);
}

void
test_check_disk (AlgDocument *document)
{
  alg_document_check_disk (document);
  alg_disk_queue_drain ();
}

static void
keep_drafts (gpointer data, GPtrArray *drafts)
{
  *(GPtrArray **) data = g_ptr_array_ref (drafts);
}

GPtrArray *
test_list_drafts (void)
{
  GPtrArray *drafts = NULL;

  alg_drafts_claim (keep_drafts, &drafts);
  test_wait_until (drafts != NULL);
  for (guint i = 0; i < drafts->len; i++)
    alg_drafts_release (((AlgDraft *) drafts->pdata[i])->id);
  alg_drafts_flush ();
  return drafts;
}

AlgDocument *
test_restore_draft (const AlgDraft *draft)
{
  g_autoptr (AlgFileState) state =
      draft->path != NULL ? alg_file_state_read (draft->path, NULL) : NULL;

  return alg_document_new_from_draft (draft, state);
}

static void
keep_document (gpointer data, AlgDocument *document, const GError *error)
{
  g_assert_no_error ((GError *) error);
  *(AlgDocument **) data = document;
}

void
test_workspace_settle (AlgWorkspace *workspace)
{
  alg_disk_queue_drain ();
  test_wait_until (alg_workspace_get_open_pack (workspace) == NULL ||
                   !alg_live_pack_is_outdated (alg_workspace_get_open_pack (workspace)));
}

AlgDocument *
test_workspace_open (AlgWorkspace *workspace, const char *path)
{
  AlgDocument *document = NULL;

  alg_workspace_open (workspace, path, keep_document, &document);
  test_workspace_settle (workspace);
  return document;
}

gboolean
test_workspace_save (AlgWorkspace *workspace, AlgDocument *document, const AlgSaveTarget *target,
                     GError **error)
{
  GError *kept = NULL;

  alg_workspace_save (workspace, document, target, keep_error, &kept);
  test_workspace_settle (workspace);
  return wait_for_error (&kept, error);
}

void
test_workspace_free (AlgWorkspace *workspace)
{
  const GPtrArray *documents = alg_workspace_get_documents (workspace);

  test_workspace_settle (workspace);
  while (documents->len > 0)
    alg_workspace_close_document (workspace, documents->pdata[0]);
  g_object_unref (workspace);
  alg_drafts_flush ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
test_wait_for_analysis (AlgLiveAnalysis *analysis)
{
  test_wait_until (!alg_live_analysis_get_assessment (analysis)->is_provisional);
}

AlgLiveAnalysis *
test_analyze (AlgWorkspace *workspace, AlgEditor *editor)
{
  AlgLiveAnalysis *analysis = alg_live_analysis_new (editor, workspace);

  alg_live_analysis_set_active (analysis, TRUE);
  test_wait_for_analysis (analysis);
  return analysis;
}
