/* Turns presses and moves on cells, by pointer or by keyboard, into edits of the map. */

#pragma once

#include "edit/selection.h"
#include "session/editor.h"

/* Emits "changed" when the tool, the cell kind or the selection has changed. */
#define ALG_TYPE_MAP_EDITOR (alg_map_editor_get_type ())
G_DECLARE_FINAL_TYPE (AlgMapEditor, alg_map_editor, ALG, MAP_EDITOR, GObject)

AlgMapEditor *alg_map_editor_new (AlgEditor *editor);

AlgTool alg_map_editor_get_tool (AlgMapEditor *self);
void alg_map_editor_set_tool (AlgMapEditor *self, AlgTool tool);
AlgCell alg_map_editor_get_cell (AlgMapEditor *self);
/* Also goes back to the last tool that paints. */
void alg_map_editor_set_cell (AlgMapEditor *self, AlgCell cell);

/* With @erase, the gesture paints ground. */
void alg_map_editor_press (AlgMapEditor *self, AlgPoint at, gboolean erase);
void alg_map_editor_move (AlgMapEditor *self, AlgPoint at);
void alg_map_editor_release (AlgMapEditor *self, gboolean keep);
gboolean alg_map_editor_is_pressed (AlgMapEditor *self);

/* What a click at @at would make, or NULL. */
AlgLevel *alg_map_editor_foresee (AlgMapEditor *self, AlgPoint at);

/* Empty when nothing is selected. */
AlgRect alg_map_editor_get_selection (AlgMapEditor *self);
void alg_map_editor_select (AlgMapEditor *self, AlgRect rect);
void alg_map_editor_shift_selection (AlgMapEditor *self, AlgDirection direction);
void alg_map_editor_erase_selection (AlgMapEditor *self);
char *alg_map_editor_copy (AlgMapEditor *self);
gboolean alg_map_editor_paste (AlgMapEditor *self, const char *text, AlgPoint corner,
                               GError **error);

/* Of the selection; of the whole level if that is at most one cell, or all of them. */
void alg_map_editor_transform (AlgMapEditor *self, AlgTransform transform);
/* Takes over a level whose cells may have moved, and drops the selection. */
void alg_map_editor_commit_reshaped (AlgMapEditor *self, AlgLevel *level);
