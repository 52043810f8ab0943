/* What the preview, the kept rival and the lists say about a program that is not the solution. */

#pragma once

#include "session/editor.h"
#include "ui/widgets/widgets.h"

/* Whether it wins, and a player could build it. */
gboolean alg_overlay_counts (const AlgOverlay *overlay, const AlgLevel *level);
char *alg_overlay_describe_outcome (const AlgOverlay *overlay, const AlgLevel *level);

/* A sentence on where the costs of @run differ from the solution's, or NULL. */
char *alg_editor_contrast_run (AlgEditor *editor, AlgLiveRun *run);

/* Makes @area draw a stretch of path in @style, so that a program can be found on the map. */
void alg_show_path_sample (GtkDrawingArea *area, AlgPathStyle style);
