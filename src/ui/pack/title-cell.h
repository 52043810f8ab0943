/* One title of one level of the pack. What is typed goes to the file when the cell is left. */

#pragma once

#include <adwaita.h>

#include "session/workspace.h"

/* Emits "step" (int) when a key asks for the cell that many rows further down. */
#define ALG_TYPE_TITLE_CELL (alg_title_cell_get_type ())
G_DECLARE_FINAL_TYPE (AlgTitleCell, alg_title_cell, ALG, TITLE_CELL, AdwBin)

GtkWidget *alg_title_cell_new (AlgWorkspace *workspace, const char *locale);

/* @level may be NULL. */
void alg_title_cell_set_level (AlgTitleCell *self, AlgPackLevel *level);

const char *alg_title_cell_get_locale (AlgTitleCell *self);

/* A NULL @level stands for any. */
gboolean alg_title_cell_shows (AlgTitleCell *self, AlgPackLevel *level, const char *locale);
