/* What floats over the map: the program for the cell that the cheese would go to, and a word that a
 * mend is shown in the level's place. */

#pragma once

#include "ui/map/canvas.h"

/* They must not outlive the other arguments. */
void alg_map_captions_add (GtkOverlay *overlay, AlgCanvas *canvas, AlgLiveMending *mending,
                           AlgLiveTargets *targets);
