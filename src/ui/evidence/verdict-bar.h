/* Whether the solution wins, hits its numbers and is the best. It follows every edit. */

#pragma once

#include <gtk/gtk.h>

#include "session/live-analysis.h"

#define ALG_TYPE_VERDICT_BAR (alg_verdict_bar_get_type ())
G_DECLARE_FINAL_TYPE (AlgVerdictBar, alg_verdict_bar, ALG, VERDICT_BAR, GtkBox)

void alg_verdict_bar_bind (AlgVerdictBar *self, AlgEditor *editor, AlgLiveAnalysis *analysis);
