/* The conversation around a save: stale numbers, a name, a conflict, a failure. */

#pragma once

#include "ui/window/page.h"

/* Called exactly once. */
typedef void (*AlgDecidedFunc) (AlgPage *page, gboolean done);

/* With @choose, or for a level without a file, it asks where. */
void alg_save (AlgPage *page, gboolean choose);

/* Reports whether the level was saved or given up, so that the page may close. */
void alg_ask_before_closing (AlgPage *page, AlgDecidedFunc func);
