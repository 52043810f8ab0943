/* The mends of a level as cards, with what may be changed, and why a kind has none. */

#pragma once

#include <gtk/gtk.h>

#include "session/live-mending.h"

/* It must not outlive its arguments. */
GtkWidget *alg_mend_panel_new (AlgEditor *editor, AlgLiveMending *live);
