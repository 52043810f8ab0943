/* Says which other program is on the map and how it fares, while one is. */

#pragma once

#include <gtk/gtk.h>

#include "session/editor.h"

#define ALG_TYPE_OVERLAY_BAR (alg_overlay_bar_get_type ())
G_DECLARE_FINAL_TYPE (AlgOverlayBar, alg_overlay_bar, ALG, OVERLAY_BAR, GtkBox)

GtkWidget *alg_overlay_bar_new (AlgEditor *editor, AlgOverlayPlace place);
