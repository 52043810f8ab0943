/* The program in view, with its palette, its commands and its drags. */

#pragma once

#include "ui/program/program-tree.h"

#define ALG_TYPE_PROGRAM_PANEL (alg_program_panel_get_type ())
G_DECLARE_FINAL_TYPE (AlgProgramPanel, alg_program_panel, ALG, PROGRAM_PANEL, GtkBox)

void alg_program_panel_bind (AlgProgramPanel *self, AlgEditor *editor, AlgLiveAnalysis *analysis);

/* For a program that belongs to no level. */
void alg_program_panel_hide_modes (AlgProgramPanel *self);
