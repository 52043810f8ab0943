#pragma once

#include "ui/window/saving.h"

/* Saves with no question but those that cannot be helped. Stale numbers are updated. */
void alg_save_to_close (AlgWindow *window, AlgPage *page, AlgDecidedFunc func, gpointer data);
