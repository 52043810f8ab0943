/* One row of the program tree. The tree reuses a few of these for whichever rows are in view. */

#pragma once

#include "edit/program-rows.h"
#include "session/live-analysis.h"
#include "ui/widgets/widgets.h"

#define ALG_TYPE_BLOCK_ROW (alg_block_row_get_type ())
G_DECLARE_FINAL_TYPE (AlgBlockRow, alg_block_row, ALG, BLOCK_ROW, GtkBox)

/* It must not outlive @editor and @analysis. With @of_preview, it shows a block of the previewed
 * program, which cannot be edited. */
AlgBlockRow *alg_block_row_new (AlgEditor *editor, AlgLiveAnalysis *analysis, gboolean of_preview);

void alg_block_row_show (AlgBlockRow *self, const AlgRow *row, gboolean selected);
GtkWidget *alg_block_row_get_shape (AlgBlockRow *self);
/* Puts the keyboard in the count, if the row has one that can be changed. */
gboolean alg_block_row_edit_count (AlgBlockRow *self);

/* Goes back to the count from before the keyboard came into it. */
void alg_block_row_revert_count (AlgBlockRow *self);

/* The row in words, and the same with its number for a screen reader. */
char *alg_row_spell_out (const AlgRow *row);
char *alg_row_describe (const AlgRow *row);
/* The condition that the row shows, or -1. */
int alg_row_get_condition (const AlgRow *row);
char *alg_action_get_icon_name (AlgAction action);

/* A toggle in the colour of @action, with its icon and named after it. */
GtkWidget *alg_action_toggle_new (AlgAction action, const char *label);
GdkRGBA alg_action_get_color (AlgAction action, GtkWidget *widget);
