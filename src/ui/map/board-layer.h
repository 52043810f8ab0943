/* The part of the canvas that holds still: tiles, marks and paths. It is drawn in square chunks at
 * the size in use, and a chunk is drawn again only when something in it has changed. */

#pragma once

#include <gtk/gtk.h>

#include "core/level.h"
#include "render/path-art.h"

#define ALG_SCENE_MAX_PATHS 7

/* Everything here is borrowed. */
typedef struct {
  const AlgLevel *level;
  const guint8 *marks; /* AlgMarks for each cell, row by row; or NULL. */
  const AlgMap *ghost; /* Where it differs from the level's map, it shows through; or NULL. */
  guint n_paths;
  struct {
    const AlgPath *path;
    AlgPathStyle style;
  } paths[ALG_SCENE_MAX_PATHS];
} AlgScene;

typedef struct _AlgBoardLayer AlgBoardLayer;

AlgBoardLayer *alg_board_layer_new (void);
void alg_board_layer_free (AlgBoardLayer *layer);

/* Draws the cells of @visible, with the map's corner at the origin. */
void alg_board_layer_snapshot (AlgBoardLayer *layer, GtkSnapshot *snapshot, const AlgScene *scene,
                               AlgRect visible, int cell_size, GtkWidget *widget);
