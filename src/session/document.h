/* A level being edited: its history, its file and its draft. */

#pragma once

#include <gio/gio.h>

#include "session/drafts.h"

/* How the file compares with what was last read or written here. */
typedef enum {
  ALG_DISK_SAME,
  ALG_DISK_CHANGED,
  ALG_DISK_UNREADABLE, /* Changed into something that is not a level. */
  ALG_DISK_GONE,
} AlgDiskState;

/* Emits "changed" after the level, the file or any state below has changed. */
#define ALG_TYPE_DOCUMENT (alg_document_get_type ())
G_DECLARE_FINAL_TYPE (AlgDocument, alg_document, ALG, DOCUMENT, GObject)

/* A small level that already wins. */
AlgLevel *alg_level_new_sample (void);

/* A document without a file. Its level gets a fresh id, and the next free slug in @folder, which
 * may be NULL. */
AlgDocument *alg_document_new (const AlgLevel *level, const char *folder);
AlgDocument *alg_document_open (const char *path, GError **error);
AlgDocument *alg_document_restore (const AlgDraft *draft);

/* The designer is done with it, so its draft goes. Merely dropping it keeps the draft. */
void alg_document_close (AlgDocument *self);

AlgLevel *alg_document_get_level (AlgDocument *self);
/* The level in the file, or NULL. */
AlgLevel *alg_document_get_saved_level (AlgDocument *self);
const char *alg_document_get_path (AlgDocument *self);
/* The file's folder, or the one that a new level was made for, or NULL. */
const char *alg_document_get_folder (AlgDocument *self);
gboolean alg_document_is_modified (AlgDocument *self);
AlgDiskState alg_document_get_disk_state (AlgDocument *self);

/* Takes over @level as one undo step; see alg_history_push(). */
void alg_document_commit (AlgDocument *self, AlgLevel *level, const char *merge_key);
/* Commits a finding's mend, which may change nothing but the file's form. */
void alg_document_mend (AlgDocument *self, AlgLevel *mended);
/* Takes over @level in place of the current one, without a step. */
void alg_document_amend (AlgDocument *self, AlgLevel *level);

/* Takes over @level and shows it while a gesture lasts. The whole gesture becomes one step. */
void alg_document_preview (AlgDocument *self, AlgLevel *level);
void alg_document_end_preview (AlgDocument *self, gboolean keep);

gboolean alg_document_is_previewing (AlgDocument *self);

gboolean alg_document_can_travel (AlgDocument *self, int steps);
void alg_document_travel (AlgDocument *self, int steps);

/* Fails with G_IO_ERROR_WRONG_ETAG if the file has changed outside. */
gboolean alg_document_save (AlgDocument *self, GError **error);
/* Overwrites whatever is at @path. A first save also settles a slug that the designer did not set.
 */
gboolean alg_document_save_as (AlgDocument *self, const char *path, GError **error);
/* The file name to propose in @folder, which may be NULL. */
char *alg_document_propose_name (AlgDocument *self, const char *folder);

/* Looks at the file, and reloads it if it has changed and the document has not. */
void alg_document_check_disk (AlgDocument *self);
/* Takes the file's level as a step that can be undone. */
gboolean alg_document_reload (AlgDocument *self, GError **error);
