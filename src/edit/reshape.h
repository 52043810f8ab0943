/* Edits that change the shape of a whole level. */

#pragma once

#include "edit/tools.h"

typedef enum {
  ALG_TRANSFORM_FLIP_HORIZONTAL,
  ALG_TRANSFORM_FLIP_VERTICAL,
  ALG_TRANSFORM_ROTATE_RIGHT,
  ALG_TRANSFORM_ROTATE_LEFT,
} AlgTransform;

extern const char *const alg_transform_names[];

/* Replaces the map of @board. A piece outside the map stays outside. */
void alg_board_transform (AlgBoard *board, AlgTransform transform);

/* A flip also mirrors the programs and the palette, so the solution runs as it did. */
AlgLevel *alg_level_transform (const AlgLevel *level, AlgTransform transform);

/* Makes @frame, in the old map's cells, the whole map. New cells are @fill. A piece that would
 * fall outside moves to the nearest cell. */
AlgLevel *alg_level_reframe (const AlgLevel *level, AlgRect frame, AlgCell fill);
gboolean alg_level_frame_moves_piece (const AlgLevel *level, AlgRect frame);

/* The frame of a new size. Each part of @anchor is 0 for the start, 1 for the middle, 2 for the
 * end. */
AlgRect alg_level_get_anchored_frame (const AlgLevel *level, int width, int height,
                                      AlgPoint anchor);

/* Crops to the pieces and all that is not wall, and keeps one cell of the wall around them. */
AlgLevel *alg_level_crop (const AlgLevel *level);

/* Adds wall on each side that is not all wall yet, as far as the size limit allows. */
AlgLevel *alg_level_add_border (const AlgLevel *level);
