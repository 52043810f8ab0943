/* The owner of what is open: the folder, the documents, the packs that they lie in, and the
 * scheduler that searches for all of them. None of its calls touches a file on the main thread.
 * arranging.h has the changes that span several files. */

#pragma once

#include "session/document.h"
#include "session/live-pack.h"

/* Signals: "document-added" and "document-removed" (AlgDocument); "folder-changed" when another
 * folder is open, or none; "packs-changed" when any pack is another, or has gone out of date;
 * "steps-changed" when there is another arrangement to undo or redo, or one is under way. */
#define ALG_TYPE_WORKSPACE (alg_workspace_get_type ())
G_DECLARE_FINAL_TYPE (AlgWorkspace, alg_workspace, ALG, WORKSPACE, GObject)

AlgWorkspace *alg_workspace_new (void);

AlgScheduler *alg_workspace_get_scheduler (AlgWorkspace *self);

/* The open folder, or NULL. */
AlgLivePack *alg_workspace_get_open_pack (AlgWorkspace *self);
void alg_workspace_close_folder (AlgWorkspace *self);

/* Whether @folder, which may be NULL, is the open one. */
gboolean alg_workspace_is_open_folder (AlgWorkspace *self, const char *folder);

/* The pack of the open folder or of a document's. NULL for any other @folder, and while it is being
 * read. */
AlgPack *alg_workspace_get_pack (AlgWorkspace *self, const char *folder);
gboolean alg_workspace_is_reading (AlgWorkspace *self, const char *folder);

/* AlgDocument, borrowed. */
const GPtrArray *alg_workspace_get_documents (AlgWorkspace *self);
/* The one that has a pack's @file open, or NULL. */
AlgDocument *alg_workspace_find_document (AlgWorkspace *self, const AlgPackFile *file);

/* Gets the level's document, which may have been open already; NULL for a folder or an error. */
typedef void (*AlgOpenedFunc) (gpointer data, AlgDocument *document, const GError *error);

/* A level or a folder. */
void alg_workspace_open (AlgWorkspace *self, const char *path, AlgOpenedFunc func, gpointer data);

/* A new document for @folder, which may be NULL, with a copy of @level or else a sample. See
 * alg_document_new() for @is_precious. Returns it borrowed. */
AlgDocument *alg_workspace_add_new (AlgWorkspace *self, const AlgLevel *level, const char *folder,
                                    gboolean is_precious);

/* A document on the same file that has no edits makes way for it. */
void alg_workspace_restore_draft (AlgWorkspace *self, const AlgDraft *draft);

/* Gives up its edits, and its draft. */
void alg_workspace_close_document (AlgWorkspace *self, AlgDocument *document);

/* As alg_document_save(), for a target with only a place and `overwrites`. */
void alg_workspace_save (AlgWorkspace *self, AlgDocument *document, const AlgSaveTarget *target,
                         AlgDoneFunc func, gpointer data);

/* Looks at every file. For when a file monitor may have missed something. */
void alg_workspace_check_disk (AlgWorkspace *self);

/* Writes the drafts that are waiting for their turn, and waits for that. */
void alg_workspace_flush_drafts (AlgWorkspace *self);
