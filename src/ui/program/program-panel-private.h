#pragma once

#include "ui/program/program-panel.h"
#include "ui/widgets/status.h"

struct _AlgProgramPanel {
  GtkBox parent_instance;

  AlgProgramTree *tree;
  GtkScrolledWindow *scroller;
  GtkWidget *palette, *starter_footer, *hint;
  AlgStatus *starter_status;
  GtkMenuButton *menu_button;
  GMenuModel *block_menu;

  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
  GSimpleActionGroup *actions;
  GtkWidget *palette_buttons[ALG_N_ACTIONS];

  /* A drag from the palette or within the tree. */
  GtkEventController *drag;
  AlgBlock *dragged;
  gboolean dragged_is_new;
  GdkPaintable *drag_picture; /* Set once the pointer has really moved. */
  graphene_point_t drag_point;
  guint drag_tick;
};

void alg_program_panel_init_actions (AlgProgramPanel *self);
void alg_program_panel_update_actions (AlgProgramPanel *self);
void alg_program_panel_init_drag (AlgProgramPanel *self);
void alg_program_panel_draw_drag (AlgProgramPanel *self, GtkSnapshot *snapshot);

/* Takes over @program, and puts the cursor on @key if the edit is allowed. */
void alg_program_panel_apply (AlgProgramPanel *self, AlgProgram *program, AlgRowKey key);
void alg_program_panel_popup (AlgProgramPanel *self, GMenuModel *menu);
