/* On each cell, the fewest blocks that would win with the cheese there. */

#pragma once

#include <gtk/gtk.h>

#include "render/pen.h"
#include "solver/targets.h"

/* With the map's corner at the origin. NULL if there is nothing to show in @area. */
GskRenderNode *alg_target_counts_draw (GtkWidget *widget, const AlgTargets *targets, AlgRect area,
                                       int cell_size);
