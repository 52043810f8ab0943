/* The column beside the program. It has the panels of evidence and of the level's properties, and
 * in their place the previewed program while there is one, or the try's remarks in Try. So neither
 * ever moves the map. */

#pragma once

#include <gtk/gtk.h>

#include "session/live-analysis.h"

#define ALG_TYPE_INSPECTOR (alg_inspector_get_type ())
G_DECLARE_FINAL_TYPE (AlgInspector, alg_inspector, ALG, INSPECTOR, GtkBox)

/* It must not outlive @editor and @analysis. */
void alg_inspector_bind (AlgInspector *self, AlgEditor *editor, AlgLiveAnalysis *analysis);

/* Leaves Try and the preview for the panel @name, and returns that. */
GtkWidget *alg_inspector_show_panel (AlgInspector *self, const char *name);
