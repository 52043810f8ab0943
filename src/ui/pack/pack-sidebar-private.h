#pragma once

#include "session/arranging.h"
#include "ui/pack/pack-row.h"
#include "ui/pack/pack-sidebar.h"
#include "ui/widgets/status.h"

struct _AlgPackSidebar {
  GtkBox parent_instance;

  GtkLabel *name, *summary;
  GtkEditable *search;
  GtkListView *list;
  GtkWidget *filter_button, *index_banner, *relist_button, *done_button;
  AlgStatus *index_status;
  GMenuModel *row_menu;

  AlgWorkspace *workspace;
  AlgLivePack *pack;
  GSimpleActionGroup *actions;
  GtkFilterListModel *filtered;
  GtkSelectionModel *selection;
  int wanted_status;
  char *path_to_select; /* Until the list has it. */
  guint update_source;
  GtkWindow *titles_window, *mend_window;

  /* The folder as the game's test last knew it. */
  gboolean knows_tested;
  guint tested_count;
  guint64 tested_last_slug;

  /* pack-drag.c */
  AlgPackRow *marked_row;
  double drag_y;
  guint scroll_callback;
};

/* The selected levels (AlgPackLevel), in order. */
GPtrArray *alg_pack_sidebar_list_selected (AlgPackSidebar *self);

/* One by its name, and several by their number. */
char *alg_pack_levels_describe (const GPtrArray *levels);

/* The row at a height in the list, or NULL. */
AlgPackRow *alg_pack_sidebar_pick_row (AlgPackSidebar *self, double y);
/* Selects the row's level alone, unless it is among the selected ones. */
void alg_pack_sidebar_include_row (AlgPackSidebar *self, AlgPackRow *row);

/* pack-actions.c */
void alg_pack_sidebar_init_actions (AlgPackSidebar *self);
void alg_pack_sidebar_update_actions (AlgPackSidebar *self);

/* With no @neighbour, they go after the last level. */
void alg_pack_sidebar_move_selected (AlgPackSidebar *self, AlgPackLevel *neighbour, gboolean after);
void alg_pack_sidebar_copy_in (AlgPackSidebar *self, const char *const *paths,
                               AlgPackLevel *neighbour, gboolean after);

/* pack-drag.c */
void alg_pack_sidebar_init_dragging (AlgPackSidebar *self);
