/* The assessment of the level in an editor, kept current as it is edited, as the searches go on and
 * as its folder changes; and how it differs from another version. */

#pragma once

#include "diff/diff.h"
#include "session/editor.h"
#include "session/live-crowd.h"
#include "session/workspace.h"

/* Emits "changed" after each change of the editor, and whenever the assessment may be another. */
#define ALG_TYPE_LIVE_ANALYSIS (alg_live_analysis_get_type ())
G_DECLARE_FINAL_TYPE (AlgLiveAnalysis, alg_live_analysis, ALG, LIVE_ANALYSIS, GObject)

AlgLiveAnalysis *alg_live_analysis_new (AlgEditor *editor, AlgWorkspace *workspace);

/* Nothing is searched for a level that is out of sight. */
void alg_live_analysis_set_active (AlgLiveAnalysis *self, gboolean active);
gboolean alg_live_analysis_is_mid_gesture (AlgLiveAnalysis *self);

/* Never NULL. It lasts until the next "changed"; add a reference to keep it. */
AlgAssessment *alg_live_analysis_get_assessment (AlgLiveAnalysis *self);

/* Part of that. NULL until there is something to say about the puzzle. */
AlgOptimum *alg_live_analysis_get_optimum (AlgLiveAnalysis *self);
/* Whether the rules of the level's folder cannot be judged yet. */
gboolean alg_live_analysis_awaits_folder (AlgLiveAnalysis *self);

gboolean alg_live_analysis_is_searching (AlgLiveAnalysis *self);
gboolean alg_live_analysis_can_deepen (AlgLiveAnalysis *self);
void alg_live_analysis_deepen (AlgLiveAnalysis *self);
void alg_live_analysis_stop (AlgLiveAnalysis *self);

AlgLiveCrowd *alg_live_analysis_get_crowd (AlgLiveAnalysis *self);

/* Applies a mend of the level as one undo step. */
void alg_live_analysis_mend (AlgLiveAnalysis *self, const AlgMend *mend);

/* Does nothing unless the stored numbers are stale. */
void alg_live_analysis_update_numbers (AlgLiveAnalysis *self);

void alg_live_analysis_set_shows_unreachable (AlgLiveAnalysis *self, gboolean shown);

gboolean alg_live_analysis_is_suggesting (AlgLiveAnalysis *self);
void alg_live_analysis_set_suggesting (AlgLiveAnalysis *self, gboolean suggesting);
/* AlgTrap; NULL unless they are asked for and the solution wins. */
const GArray *alg_live_analysis_get_suggestions (AlgLiveAnalysis *self);
/* Puts a trap on @cell if one is suggested there; the level's only trap moves there instead. */
gboolean alg_live_analysis_take_suggestion (AlgLiveAnalysis *self, AlgPoint cell);

/* A NULL @base ends the comparison. */
void alg_live_analysis_compare (AlgLiveAnalysis *self, AlgLevel *base, const char *base_name);
const char *alg_live_analysis_get_base_name (AlgLiveAnalysis *self);
const AlgDiff *alg_live_analysis_get_diff (AlgLiveAnalysis *self);
AlgBlockChange alg_live_analysis_get_block_change (AlgLiveAnalysis *self, guint block);

/* AlgMarks for each cell, row by row. */
const guint8 *alg_live_analysis_get_marks (AlgLiveAnalysis *self);
