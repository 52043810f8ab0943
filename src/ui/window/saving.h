/* The conversation around a save: stale numbers, a place, a conflict, a failure. */

#pragma once

#include "ui/window/window.h"

/* With @choose it asks where. So it does for a level without a file, unless that was made in the
 * open folder. */
void alg_save (AlgWindow *window, AlgPage *page, gboolean choose);

/* Called exactly once, and at once if there is nothing to ask. */
typedef void (*AlgDecidedFunc) (gpointer data, gboolean may_close);

/* Asks one question about all the work in @pages (AlgPage), and reports whether it was saved or
 * given up. */
void alg_ask_before_closing (AlgWindow *window, const GPtrArray *pages, AlgDecidedFunc func,
                             gpointer data);
