/* The panels beside the program that show what analysis has found. */

#pragma once

#include "session/live-analysis.h"
#include "ui/evidence/item-list.h"

/* The front of blocks against cycles, as a plot and as programs to watch. */
GtkWidget *alg_optimum_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis);
/* The findings, the traps and what the level teaches. */
GtkWidget *alg_review_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis);
/* How the level differs from the version that it is compared with. */
GtkWidget *alg_changes_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis);
/* What a player is told in Try. */
GtkWidget *alg_try_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis);

/* These two must not outlive their arguments. The first needs a previewed program, and shows it as
 * blocks, with why it wins or loses. */
GtkWidget *alg_preview_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis);
GtkWidget *alg_kept_bar_new (AlgEditor *editor);

/* The solver's verdict in one line, and how it sounds. */
char *alg_live_analysis_summarize (AlgLiveAnalysis *analysis, AlgTone *tone);
/* The same for the try. It is pending until that has been played, and good only if it counts. */
char *alg_editor_summarize_try (AlgEditor *editor, AlgTone *tone);
