/* The panels beside the map that show what analysis has found. */

#pragma once

#include "session/live-analysis.h"
#include "ui/evidence/item-list.h"

/* The front of blocks against cycles, as a plot and as programs to watch or adopt. */
GtkWidget *alg_optimum_panel_new (AlgEditor *editor, AlgInsight *insight);
/* The findings, the traps and what the level teaches. */
GtkWidget *alg_review_panel_new (AlgEditor *editor, AlgInsight *insight);
/* How the level differs from the version that it is compared with. */
GtkWidget *alg_changes_panel_new (AlgEditor *editor, AlgInsight *insight);

/* The solver's verdict in one line, and how it sounds. */
char *alg_insight_summarize (AlgInsight *insight, AlgTone *tone);
/* Whether the solver has stopped short, so that more time might decide more. */
gboolean alg_insight_can_search_deeper (AlgInsight *insight);
