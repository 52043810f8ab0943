/* A level being edited: its history, its file and its draft. */

#pragma once

#include "pack/pack.h"
#include "session/drafts.h"
#include "session/file-state.h"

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

/* A document without a file, for @folder, which may be NULL. Its level gets a fresh id, and @slug
 * until the designer chooses one. Without @is_precious, closing it unedited loses nothing. */
AlgDocument *alg_document_new (const AlgLevel *level, const char *folder, const char *slug,
                               gboolean is_precious);

/* @state has a level. */
AlgDocument *alg_document_new_from_file (const AlgFileState *state);

/* @state is that of the draft's file, or NULL if it has none. */
AlgDocument *alg_document_new_from_draft (const AlgDraft *draft, const AlgFileState *state);

/* The designer is done with it, so its draft goes. Merely dropping it keeps the draft. */
void alg_document_close (AlgDocument *self);
gboolean alg_document_is_closed (AlgDocument *self);

AlgLevel *alg_document_get_level (AlgDocument *self);

/* The level in the file, or NULL. */
AlgLevel *alg_document_get_saved_level (AlgDocument *self);

/* Both are NULL without a file. */
const char *alg_document_get_path (AlgDocument *self);
const char *alg_document_get_real_path (AlgDocument *self);

/* The file's folder, or the one that a new level was made for, or NULL. */
const char *alg_document_get_folder (AlgDocument *self);

gboolean alg_document_is_modified (AlgDocument *self);
AlgDiskState alg_document_get_disk_state (AlgDocument *self);

/* Why the last draft could not be written, or NULL. */
const char *alg_document_get_draft_error (AlgDocument *self);

/* Writes a draft that is waiting for its turn. */
void alg_document_flush_draft (AlgDocument *self);

/* Whether the level has no file yet, and the designer has not chosen its slug. */
gboolean alg_document_has_automatic_slug (AlgDocument *self);
void alg_document_set_automatic_slug (AlgDocument *self, const char *slug);

/* Editing */

/* Takes over @level as one undo step; see alg_history_push(). */
void alg_document_commit (AlgDocument *self, AlgLevel *level, const char *merge_key);

/* The same for a mended level, in which nothing but the file's form may have changed. */
void alg_document_commit_mended (AlgDocument *self, AlgLevel *level);

/* Takes over @level in place of the current one, without a step. */
void alg_document_amend (AlgDocument *self, AlgLevel *level);

/* Takes over @level and shows it while a gesture lasts. The whole gesture becomes one step. */
void alg_document_preview (AlgDocument *self, AlgLevel *level);
void alg_document_end_preview (AlgDocument *self, gboolean keep);
gboolean alg_document_is_previewing (AlgDocument *self);

/* As for a history. */
gint64 alg_document_get_undo_time (AlgDocument *self);
gint64 alg_document_get_redo_time (AlgDocument *self);
void alg_document_undo (AlgDocument *self);
void alg_document_redo (AlgDocument *self);

/* The file. This work goes through the disk queue. */

/* With neither a path nor a folder, it is the document's own file. */
typedef struct {
  const char *path;
  const char *folder; /* A level without a file goes there as Level<slug>.json. */
  gboolean overwrites;

  AlgPack *known_pack;     /* Of the target's folder, to spare reading all of it; or NULL. */
  AlgPack *open_pack;      /* Which a path from a portal may turn out to be in; or NULL. */
  char *const *busy_paths; /* The real paths that other documents have; or NULL. */
} AlgSaveTarget;

/* Without `overwrites`, it fails with G_IO_ERROR_WRONG_ETAG if its own file has changed outside,
 * and with G_IO_ERROR_EXISTS for any other file that is there.
 *
 * A first save settles a slug that the designer did not choose. A save beside a file that stays
 * makes another level, with an id and a slug of its own. Undo takes back neither. */
void alg_document_save (AlgDocument *self, const AlgSaveTarget *target, AlgDoneFunc func,
                        gpointer data);

/* Looks at the file, and reloads it if it has changed and the document has not. */
void alg_document_check_disk (AlgDocument *self);

/* Takes the file's level as a step that can be undone. */
void alg_document_reload (AlgDocument *self, AlgDoneFunc func, gpointer data);

/* The studio itself has turned the file from @before into @after, perhaps under another name. The
 * document keeps its edits, and every step of its history takes on the new slug, titles, numbers or
 * puzzle. Without @before, the document takes @after as its file. */
void alg_document_follow_file (AlgDocument *self, const AlgFileState *before,
                               const AlgFileState *after);

/* The studio itself has removed the file, whose name may soon be another level's. */
void alg_document_lose_file (AlgDocument *self);
