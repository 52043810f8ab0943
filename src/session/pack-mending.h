/* The levels of the open folder that need a mend, each with its best one. They are searched one
 * after another, and the list follows the folder. */

#pragma once

#include "design/mending.h"
#include "session/arranging.h"

typedef struct {
  AlgPackFile *file;
  AlgAssessment *assessment;
  const AlgFinding *finding; /* What is wrong. */
  AlgGoal goal;
  AlgMending *mending; /* NULL until its search has ended. */
  gboolean has_edits;  /* In a tab, so that the file is not what the designer sees. */
} AlgAilingLevel;

/* Emits "changed" when the list may be another. */
#define ALG_TYPE_PACK_MENDING (alg_pack_mending_get_type ())
G_DECLARE_FINAL_TYPE (AlgPackMending, alg_pack_mending, ALG, PACK_MENDING, GObject)

/* Lists and searches the first @max_levels. */
AlgPackMending *alg_pack_mending_new (AlgWorkspace *workspace, guint max_levels);

/* Whether a mere note is reason enough. */
void alg_pack_mending_set_takes_notes (AlgPackMending *self, gboolean takes_notes);

/* A new array of AlgAilingLevel. @total gets how many there are, listed or not, and @n_pending how
 * many of the folder's levels have not been judged yet. */
GArray *alg_pack_mending_list (AlgPackMending *self, guint *total, guint *n_pending);

/* The mend to apply to its file, or NULL. */
AlgProvenMend *alg_ailing_level_get_best (const AlgAilingLevel *ailing);
