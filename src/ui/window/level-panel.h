/* The level's properties. Each key typed goes into the document at once. */

#pragma once

#include <gtk/gtk.h>

#include "session/live-analysis.h"

#define ALG_TYPE_LEVEL_PANEL (alg_level_panel_get_type ())
G_DECLARE_FINAL_TYPE (AlgLevelPanel, alg_level_panel, ALG, LEVEL_PANEL, GtkBox)

GtkWidget *alg_level_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis);

/* Puts the keyboard in the field for a finding's @pointer: the id, the slug or a title. */
void alg_level_panel_focus_field (AlgLevelPanel *self, const char *pointer);
