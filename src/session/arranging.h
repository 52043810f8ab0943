/* Changes that span several files of a folder, each one step to undo. Open documents follow their
 * files, with their edits. */

#pragma once

#include "check/mend.h"
#include "pack/pack-edit.h"
#include "session/workspace.h"

typedef enum {
  ALG_ARRANGE_PLACE,
  ALG_ARRANGE_REMOVE,
  ALG_ARRANGE_REWRITE,
  ALG_ARRANGE_RELIST,
} AlgArrangementKind;

/* What the designer asks for. It names files as they were listed, and is planned against the folder
 * as it is when its turn comes. */
typedef struct _AlgArrangement AlgArrangement;

/* @label names the step, as in “Move Level”. */
AlgArrangement *alg_arrangement_new (AlgArrangementKind kind, const char *folder,
                                     const char *label);
void alg_arrangement_free (AlgArrangement *arrangement);

/* A file to move, to remove or, with @mend, to rewrite. It takes over @mend. */
void alg_arrangement_add_file (AlgArrangement *arrangement, AlgPackFile *file, AlgMend *mend);

/* A level to add, with a fresh id; and a file to copy in. */
void alg_arrangement_add_level (AlgArrangement *arrangement, const AlgLevel *level);
void alg_arrangement_add_path (AlgArrangement *arrangement, const char *path);

/* Where they are placed. Without either, that is after the last level. */
void alg_arrangement_set_neighbour (AlgArrangement *arrangement, AlgPackFile *neighbour,
                                    gboolean after);
void alg_arrangement_set_slug (AlgArrangement *arrangement, const char *slug);

typedef enum {
  ALG_ARRANGED_FAILED,
  ALG_ARRANGED_NEEDLESS, /* The levels are in that place already. */
  ALG_ARRANGED_AWAITS_CONSENT,
  ALG_ARRANGED_DONE,
} AlgArrangedState;

typedef struct {
  AlgArrangedState state;
  const char *label;
  AlgPackEdit *edit; /* NULL if it could not be planned. */
  const GError *error;
} AlgArranged;

typedef void (*AlgArrangedFunc) (gpointer data, const AlgArranged *arranged);

/* Takes over @arrangement. One that changes existing slugs is only planned, and awaits consent. */
void alg_workspace_arrange (AlgWorkspace *self, AlgArrangement *arrangement, AlgArrangedFunc func,
                            gpointer data);
void alg_workspace_consent (AlgWorkspace *self, AlgPackEdit *edit, const char *label,
                            AlgArrangedFunc func, gpointer data);

gboolean alg_workspace_is_arranging (AlgWorkspace *self);

/* As for a history. @label, which may be NULL, gets the step's name. */
gint64 alg_workspace_get_undo_time (AlgWorkspace *self, const char **label);
gint64 alg_workspace_get_redo_time (AlgWorkspace *self, const char **label);
void alg_workspace_undo (AlgWorkspace *self, AlgArrangedFunc func, gpointer data);
void alg_workspace_redo (AlgWorkspace *self, AlgArrangedFunc func, gpointer data);
