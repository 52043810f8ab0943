/* The pieces that a page's pictures are laid from. Pieces that look the same are stored once, as a
 * class of the style sheet, so a picture costs a few bytes a cell once its terrain has been seen.
 */

#pragma once

#include "render/pen.h"

typedef struct _AlgMosaic AlgMosaic;

/* The number of a piece that is wholly transparent. It has no class. */
#define ALG_MOSAIC_BLANK 0

AlgMosaic *alg_mosaic_new (void);
void alg_mosaic_free (AlgMosaic *mosaic);

/* Cuts a square of an even @size out of a flushed ARGB32 @image, in which it is the one at @column
 * and @row. Returns its number N: an element of the class “pN” shows it. */
guint alg_mosaic_cut (AlgMosaic *mosaic, cairo_surface_t *image, int column, int row, int size);

/* The rules for all the pieces so far. */
const char *alg_mosaic_get_style (const AlgMosaic *mosaic);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgMosaic, alg_mosaic_free)
