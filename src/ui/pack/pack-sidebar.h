/* The levels of the open folder, with a filter, and the ways to arrange them. */

#pragma once

#include <gtk/gtk.h>

#include "session/workspace.h"

/* Emits "arrange" (AlgArrangement *, gboolean) for the window to take over and carry out, and to
 * open the level that it adds if the second is set. */
#define ALG_TYPE_PACK_SIDEBAR (alg_pack_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (AlgPackSidebar, alg_pack_sidebar, ALG, PACK_SIDEBAR, GtkBox)

/* For the folder that is open now. */
AlgPackSidebar *alg_pack_sidebar_new (AlgWorkspace *workspace);

AlgLivePack *alg_pack_sidebar_get_pack (AlgPackSidebar *self);

/* Marks the level in view. @path may be NULL. */
void alg_pack_sidebar_select (AlgPackSidebar *self, const char *path);
