/* Says which other program is on the map and how it fares, while one is. */

#pragma once

#include <gtk/gtk.h>

#include "session/editor.h"

#define ALG_TYPE_EXHIBIT_BAR (alg_exhibit_bar_get_type ())
G_DECLARE_FINAL_TYPE (AlgExhibitBar, alg_exhibit_bar, ALG, EXHIBIT_BAR, GtkBox)

GtkWidget *alg_exhibit_bar_new (AlgEditor *editor, AlgExhibitPlace place);
