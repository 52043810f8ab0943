/* The mends that the designer has asked for in a tab, kept current as the level is edited, and the
 * one that the map shows in the level's place. */

#pragma once

#include "design/mending.h"
#include "edit/tools.h"
#include "session/live-analysis.h"

/* Emits "changed" when any of the below is another. */
#define ALG_TYPE_LIVE_MENDING (alg_live_mending_get_type ())
G_DECLARE_FINAL_TYPE (AlgLiveMending, alg_live_mending, ALG, LIVE_MENDING, GObject)

AlgLiveMending *alg_live_mending_new (AlgEditor *editor, AlgLiveAnalysis *analysis,
                                      AlgWorkspace *workspace);

void alg_live_mending_open (AlgLiveMending *self, AlgGoal goal);
void alg_live_mending_close (AlgLiveMending *self);

/* Nothing is searched for a level that is out of sight. */
void alg_live_mending_set_active (AlgLiveMending *self, gboolean active);

/* NULL while it is closed. It lasts until the next "changed". */
AlgMending *alg_live_mending_get (AlgLiveMending *self);

/* As in AlgMendOptions. */
guint alg_live_mending_get_kept (AlgLiveMending *self);
void alg_live_mending_set_kept (AlgLiveMending *self, guint kept);

/* The map's selection, which may be empty, and whether edits are confined to one that is not. */
void alg_live_mending_set_selection (AlgLiveMending *self, AlgRect selection);
gboolean alg_live_mending_has_selection (AlgLiveMending *self);
gboolean alg_live_mending_is_confined (AlgLiveMending *self);
void alg_live_mending_set_confined (AlgLiveMending *self, gboolean confined);

/* Whether more time or more edits might find something. */
gboolean alg_live_mending_can_deepen (AlgLiveMending *self);
void alg_live_mending_deepen (AlgLiveMending *self);
void alg_live_mending_stop (AlgLiveMending *self);

/* What the map shows of a mend. */
typedef struct {
  AlgProvenMend *proven;
  guint8 *marks;         /* AlgMarks for each cell. */
  AlgPath *path;         /* Of the solution. */
  AlgPath *stopped_path; /* Or NULL. */
} AlgMendPreview;

/* NULL unless a mend is selected. Any work on the level ends that. */
const AlgMendPreview *alg_live_mending_get_preview (AlgLiveMending *self);
void alg_live_mending_select (AlgLiveMending *self, AlgProvenMend *proven);

/* Applies the selected mend as one undo step, and closes. */
void alg_live_mending_apply (AlgLiveMending *self);
