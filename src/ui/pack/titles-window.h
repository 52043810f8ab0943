/* All titles of the open folder in one table, a level in each row and a language in each column. */

#pragma once

#include <adwaita.h>

#include "session/workspace.h"

#define ALG_TYPE_TITLES_WINDOW (alg_titles_window_get_type ())
G_DECLARE_FINAL_TYPE (AlgTitlesWindow, alg_titles_window, ALG, TITLES_WINDOW, AdwWindow)

GtkWindow *alg_titles_window_new (GtkWindow *parent, AlgWorkspace *workspace);
