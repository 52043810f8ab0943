/* The session's calls that end later, as calls that wait. */

#pragma once

#include "session/arranging.h"
#include "session/live-analysis.h"
#include "support/support.h"

AlgDocument *test_open_document (const char *path);

/* A NULL @path is the document's own file. Any other is overwritten. */
gboolean test_save_document (AlgDocument *document, const char *path, GError **error);
gboolean test_reload_document (AlgDocument *document);
void test_check_disk (AlgDocument *document);

/* The drafts that another studio would be offered. They are left for the next call. */
GPtrArray *test_list_drafts (void);
AlgDocument *test_restore_draft (const AlgDraft *draft);

/* Borrowed; NULL for a folder, which has been read by then. */
AlgDocument *test_workspace_open (AlgWorkspace *workspace, const char *path);
gboolean test_workspace_save (AlgWorkspace *workspace, AlgDocument *document,
                              const AlgSaveTarget *target, GError **error);

/* Until the disk queue is empty and the open folder has been read. */
void test_workspace_settle (AlgWorkspace *workspace);

/* Gives up all edits, and lets the work that is under way end. */
void test_workspace_free (AlgWorkspace *workspace);

/* One that is in view, once nothing more is to come. */
AlgLiveAnalysis *test_analyze (AlgWorkspace *workspace, AlgEditor *editor);
void test_wait_for_analysis (AlgLiveAnalysis *analysis);

typedef AlgWorkspace TestWorkspace;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestWorkspace, test_workspace_free)
