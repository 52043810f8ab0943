/* What the tests and benchmarks share that have the window in their own process. */

#pragma once

#include "ui/window/window-private.h"

double now_ms (void);
void run_for (guint milliseconds);

/* The first one that is mapped, or NULL. */
gpointer find_widget (GtkWidget *widget, GType type);

/* Runs the main loop for a while, and returns the longest time for which it did not come back. */
double find_longest_pause (double milliseconds);

/* An empty window, on the screen. */
AlgWindow *open_window (GApplication *application);

long get_peak_kilobytes (void);
