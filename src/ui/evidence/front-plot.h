#pragma once

#include <gtk/gtk.h>

#include "solver/optimum.h"

/* Emits "picked" (AlgWinner *) when a point is clicked. */
#define ALG_TYPE_FRONT_PLOT (alg_front_plot_get_type ())
G_DECLARE_FINAL_TYPE (AlgFrontPlot, alg_front_plot, ALG, FRONT_PLOT, GtkDrawingArea)

/* @optimum may be NULL. */
void alg_front_plot_set_optimum (AlgFrontPlot *self, AlgOptimum *optimum);
