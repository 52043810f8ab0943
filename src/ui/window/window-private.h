#pragma once

#include "ui/pack/pack-sidebar.h"
#include "ui/window/window.h"

struct _AlgWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *level_buttons, *sidebar_button;
  GtkPaned *columns;
  GtkWidget *tab_bar;
  AdwBin *welcome;
  AdwTabView *tabs;
  GMenu *recents_menu;

  AlgPackSidebar *sidebar; /* NULL until a folder is opened. */
  GString *failures;       /* Files that would not open, to be told in one message. */
  guint failures_source;
  char *shown_path;
  gboolean closing;
};

/* Takes over @document. */
void alg_window_add_document (AlgWindow *self, AlgDocument *document);
AlgPage *alg_window_get_nth_page (AlgWindow *self, int index);
void alg_window_show_pack (AlgWindow *self, const char *folder);
/* Where a new level would go, or NULL. */
char *alg_window_get_folder (AlgWindow *self);

void alg_window_init_opening (AlgWindow *self);
void alg_window_init_sharing (AlgWindow *self);
