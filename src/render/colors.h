/* The colours and motifs of the nine terrains. */

#pragma once

#include <cairo.h>

#include "core/vocabulary.h"

typedef guint32 AlgColor; /* 0xRRGGBB */

#define ALG_BLACK 0x000000U
#define ALG_WHITE 0xffffffU
/* Shadows lean to violet; towards plain black they look muddy. */
#define ALG_SHADOW 0x140c24U

/* What lies about on the ground. */
typedef enum {
  ALG_LITTER_PEBBLES,
  ALG_LITTER_RIPPLES,
  ALG_LITTER_GRASS,
  ALG_LITTER_FLAKES,
  ALG_LITTER_STARS,
} AlgLitter;

/* What walls are built of. */
typedef enum {
  ALG_MASONRY_BRICKS,
  ALG_MASONRY_HEDGE,
  ALG_MASONRY_FACETS,
  ALG_MASONRY_PLATES,
} AlgMasonry;

typedef struct {
  AlgColor ground, wall, ice;
  AlgColor accent; /* Of the litter. */
  AlgLitter litter;
  AlgMasonry masonry;
} AlgTerrainStyle;

const AlgTerrainStyle *alg_terrain_get_style (AlgTerrain terrain);

/* From @a at 0 to @b at 1. */
AlgColor alg_color_mix (AlgColor a, AlgColor b, double share);
AlgColor alg_color_lighten (AlgColor color, double share);
AlgColor alg_color_darken (AlgColor color, double share);
