/* Children side by side, on as many lines as they need. A line's spare room goes to those that
 * expand, or else before the first. */

#pragma once

#include <gtk/gtk.h>

#define ALG_TYPE_WRAP_BOX (alg_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (AlgWrapBox, alg_wrap_box, ALG, WRAP_BOX, GtkWidget)
