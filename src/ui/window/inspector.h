/* The column beside the program. It has the panels of evidence and of the level's properties, and
 * in their place the previewed program or the mends while there are any, or the try's remarks in
 * Try. So none of them ever moves the map. */

#pragma once

#include <gtk/gtk.h>

#include "session/live-mending.h"

#define ALG_TYPE_INSPECTOR (alg_inspector_get_type ())
G_DECLARE_FINAL_TYPE (AlgInspector, alg_inspector, ALG, INSPECTOR, GtkBox)

/* It must not outlive its arguments. */
void alg_inspector_bind (AlgInspector *self, AlgEditor *editor, AlgLiveAnalysis *analysis,
                         AlgLiveMending *mending);

/* Leave whatever is shown for the panel @name, which is returned, or for the mends. */
GtkWidget *alg_inspector_show_panel (AlgInspector *self, const char *name);
void alg_inspector_show_mends (AlgInspector *self, AlgGoal goal);
