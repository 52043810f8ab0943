#pragma once

#include "ui/window/page.h"

#define ALG_TYPE_WINDOW (alg_window_get_type ())
G_DECLARE_FINAL_TYPE (AlgWindow, alg_window, ALG, WINDOW, AdwApplicationWindow)

AlgWindow *alg_window_new (GtkApplication *application);

/* A level or a folder. These tell the designer when they fail. */
gboolean alg_window_open_file (AlgWindow *self, GFile *file);
void alg_window_open_link (AlgWindow *self, const char *link);
void alg_window_compare_with (AlgWindow *self, GFile *file);

/* Offers whatever unsaved work an earlier start left behind. */
void alg_window_offer_drafts (AlgWindow *self);

/* The tab that has the file at @path, or NULL. */
AlgPage *alg_window_find_page (AlgWindow *self, const char *path);
/* The tab in view, or NULL. */
AlgPage *alg_window_get_page (AlgWindow *self);
