/* The program in view as nested blocks, with a cursor on one row. It goes in a scrolled window, and
 * has widgets only for the rows in view, so its cost does not grow with the program. */

#pragma once

#include "ui/program/block-row.h"

/* Emits "cursor-moved", also when an edit has changed the row under the cursor. */
#define ALG_TYPE_PROGRAM_TREE (alg_program_tree_get_type ())
G_DECLARE_FINAL_TYPE (AlgProgramTree, alg_program_tree, ALG, PROGRAM_TREE, GtkWidget)

/* With @of_preview it shows the previewed program, of which there must be one, and only to look at.
 */
void alg_program_tree_bind (AlgProgramTree *self, AlgEditor *editor, AlgLiveAnalysis *analysis,
                            gboolean of_preview);

/* NULL when no row is selected. Valid until the next change. */
const AlgRow *alg_program_tree_get_cursor (AlgProgramTree *self);
/* Unfolds and scrolls as needed. */
void alg_program_tree_set_cursor (AlgProgramTree *self, AlgRowKey key);
/* Where a new block goes: after the cursor, or at the end. */
AlgSlot alg_program_tree_get_insertion_slot (AlgProgramTree *self);

void alg_program_tree_set_folded (AlgProgramTree *self, guint block, gboolean folded);

/* The widget of the cursor's row, or NULL. */
AlgBlockRow *alg_program_tree_get_cursor_widget (AlgProgramTree *self);

/* The slot that a drop at height @y means. */
AlgSlot alg_program_tree_get_slot_at (AlgProgramTree *self, double y);
/* Draws the marker for a drop at @y; a negative one hides it. */
void alg_program_tree_mark_drop (AlgProgramTree *self, double y, gboolean allowed);
