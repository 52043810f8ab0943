/* The panels beside the map that show what analysis has found. */

#pragma once

#include "session/live-analysis.h"
#include "ui/evidence/item-list.h"

/* The front of blocks against cycles, as a plot and as programs to watch or adopt. */
GtkWidget *alg_optimum_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis);
/* The findings, the traps and what the level teaches. */
GtkWidget *alg_review_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis);
/* How the level differs from the version that it is compared with. */
GtkWidget *alg_changes_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis);

/* The solver's verdict in one line, and how it sounds. */
char *alg_live_analysis_summarize (AlgLiveAnalysis *analysis, AlgTone *tone);