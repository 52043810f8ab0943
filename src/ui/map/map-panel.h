/* The canvas with its tools, its cells and the commands on the map. */

#pragma once

#include "ui/map/canvas.h"

#define ALG_TYPE_MAP_PANEL (alg_map_panel_get_type ())
G_DECLARE_FINAL_TYPE (AlgMapPanel, alg_map_panel, ALG, MAP_PANEL, GtkBox)

void alg_map_panel_bind (AlgMapPanel *self, AlgEditor *editor, AlgLiveAnalysis *analysis,
                         AlgLiveMending *mending);

AlgRect alg_map_panel_get_selection (AlgMapPanel *self);
