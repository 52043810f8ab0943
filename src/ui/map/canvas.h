/* The map: its view, what is drawn on it, and its pointer and keys. */

#pragma once

#include <gtk/gtk.h>

#include "session/live-mending.h"
#include "session/live-targets.h"
#include "session/map-editor.h"

#define ALG_MAP_IS_LOCKED N_ ("In Try the map stays as it is, as it does for a player")

/* Emits "pointed" when the cursor has moved, or the map under it has changed. */
#define ALG_TYPE_CANVAS (alg_canvas_get_type ())
G_DECLARE_FINAL_TYPE (AlgCanvas, alg_canvas, ALG, CANVAS, GtkWidget)

void alg_canvas_bind (AlgCanvas *self, AlgEditor *editor, AlgMapEditor *map_editor,
                      AlgLiveAnalysis *analysis, AlgLiveMending *mending, AlgLiveTargets *targets);

/* Around the pointer if that is on the canvas. Negative @steps zoom out. */
void alg_canvas_zoom (AlgCanvas *self, int steps);
void alg_canvas_fit (AlgCanvas *self);

/* The cell under the pointer or the cell cursor; it may be outside the map. */
AlgPoint alg_canvas_get_cursor (AlgCanvas *self);
/* Whether that cell is on the map, and being pointed at. */
gboolean alg_canvas_points_at_cell (AlgCanvas *self);
/* Whether that cell is in the left half of the view. */
gboolean alg_canvas_points_left (AlgCanvas *self);
