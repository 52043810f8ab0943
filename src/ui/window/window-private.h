#pragma once

#include "ui/pack/pack-sidebar.h"
#include "ui/window/window.h"

struct _AlgWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *save_button, *undo_buttons, *undo_button, *redo_button, *sidebar_button;
  AdwFlap *flap;
  GtkOverlay *sidebar_place;
  GtkWidget *tab_bar;
  AdwToastOverlay *welcome;
  AdwTabView *tabs;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GMenu *recents_menu;
  AlgPackSidebar *sidebar; /* NULL without an open folder. */

  GtkWindow *generate_window; /* Once it has been asked for. */

  AlgWorkspace *workspace;
  GPtrArray *pages; /* One for each document. */
  char *shown_path;

  guint n_opening;
  GString *failures; /* Files that would not open, to be told in one message. */

  GCancellable *lifetime; /* Cancelled when the window goes. */
  guint start_timer;      /* While it waits for its first level. */
  gboolean keeps_session;
  gboolean is_quitting, has_quit;
};

/* window.c */
void alg_window_update_header (AlgWindow *self);
void alg_window_update_view (AlgWindow *self);
AdwToastOverlay *alg_window_get_toasts (AlgWindow *self);

/* window-tabs.c */
void alg_window_init_tabs (AlgWindow *self);
AlgPage *alg_window_find_page (AlgWindow *self, AlgDocument *document);
char *alg_document_get_tab_title (AlgDocument *document);

/* window-sidebar.c */
void alg_window_init_sidebar (AlgWindow *self);
/* If it lies over the level, for want of room. */
void alg_window_put_sidebar_away (AlgWindow *self);

/* window-keys.c */
void alg_window_init_keys (AlgWindow *self);

/* window-opening.c */
void alg_window_init_opening (AlgWindow *self);

typedef enum {
  ALG_OPEN_REMEMBERED = 1 << 0, /* Among the recent files. */
  ALG_OPEN_QUIETLY = 1 << 1,    /* It may well be gone, and nobody is told. */
  ALG_OPEN_TO_MEND = 1 << 2,
} AlgOpenFlags;

void alg_window_open_path (AlgWindow *self, const char *path, AlgOpenFlags flags);

/* window-session.c */
void alg_window_init_session (AlgWindow *self);
void alg_window_store_tabs (AlgWindow *self);
void alg_window_store_session (AlgWindow *self);
void alg_window_restore_session (AlgWindow *self);

/* window-start.c */
/* Shows a window that has been waiting for its first level. */
void alg_window_stop_waiting (AlgWindow *self);

/* window-arranging.c */
void alg_window_init_arranging (AlgWindow *self);

void alg_window_undo_arrangement (AlgWindow *self);
void alg_window_redo_arrangement (AlgWindow *self);

/* window-sharing.c */
void alg_window_init_sharing (AlgWindow *self);
