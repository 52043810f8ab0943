/* What analysis says about the level in an editor, kept current in the background: the optimum,
 * the traps, and how it differs from another version. */

#pragma once

#include "check/assessment.h"
#include "diff/diff.h"
#include "session/editor.h"
#include "session/live-search.h"

/* Emits "changed" after each change of the editor, and whenever a search has news. */
#define ALG_TYPE_INSIGHT (alg_insight_get_type ())
G_DECLARE_FINAL_TYPE (AlgInsight, alg_insight, ALG, INSIGHT, GObject)

AlgInsight *alg_insight_new (AlgEditor *editor);

/* Nothing is searched for a level that is out of sight. */
void alg_insight_set_active (AlgInsight *self, gboolean active);

gboolean alg_insight_is_mid_gesture (AlgInsight *self);

AlgLiveSearch *alg_insight_get_solver (AlgInsight *self);
AlgLiveSearch *alg_insight_get_reviewer (AlgInsight *self);

/* Each is NULL until there is something to say about the current puzzle. */
AlgOptimum *alg_insight_get_optimum (AlgInsight *self);
AlgReview *alg_insight_get_review (AlgInsight *self);
GPtrArray *alg_insight_get_findings (AlgInsight *self);

void alg_insight_set_shows_unreachable (AlgInsight *self, gboolean shown);

gboolean alg_insight_is_suggesting (AlgInsight *self);
void alg_insight_set_suggesting (AlgInsight *self, gboolean suggesting);
/* AlgTrap; NULL unless they are asked for and the solution wins. */
const GArray *alg_insight_get_suggestions (AlgInsight *self);
/* Puts a trap on @cell if one is suggested there; the level's only trap moves there instead. */
gboolean alg_insight_take_suggestion (AlgInsight *self, AlgPoint cell);

/* A NULL @base ends the comparison. */
void alg_insight_compare (AlgInsight *self, AlgLevel *base, const char *base_name);
const char *alg_insight_get_base_name (AlgInsight *self);
const AlgDiff *alg_insight_get_diff (AlgInsight *self);
AlgBlockChange alg_insight_get_block_change (AlgInsight *self, guint block);

/* AlgMarks for each cell, row by row. */
const guint8 *alg_insight_get_marks (AlgInsight *self);
