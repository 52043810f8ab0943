/* Each level of the open folder that needs a mend, with its best one, to go through and apply. */

#pragma once

#include <gtk/gtk.h>

#include "session/workspace.h"

/* @parent carries out what it asks for. Close it with the folder. */
GtkWindow *alg_pack_mend_window_new (GtkWindow *parent, AlgWorkspace *workspace);
