#include "render/colors.h"

#include <math.h>

const AlgTerrainStyle *
alg_terrain_get_style (AlgTerrain terrain)
{
  /* Walls are always far darker than ground, so a map reads without its hues. */
  static const AlgTerrainStyle styles[ALG_N_TERRAINS] = {
    { 0xefe6d2, 0x66739b, 0xa3dcf2, 0xc2b18f, ALG_LITTER_PEBBLES, ALG_MASONRY_BRICKS },
    { 0xf6d794, 0xb5652f, 0xade3e6, 0xd9a552, ALG_LITTER_RIPPLES, ALG_MASONRY_BRICKS },
    { 0xbfdc8c, 0x357a4b, 0xaee5e4, 0x7fb05a, ALG_LITTER_GRASS, ALG_MASONRY_HEDGE },
    { 0xf3f6fa, 0x5b8791, 0x9fd8ee, 0xb4c8dc, ALG_LITTER_FLAKES, ALG_MASONRY_HEDGE },
    { 0xc9d8f4, 0x3d5fb3, 0x92e0f5, 0x93abdd, ALG_LITTER_FLAKES, ALG_MASONRY_BRICKS },
    { 0xe4d2f0, 0x7549a8, 0xb0dcfb, 0xd6a23a, ALG_LITTER_STARS, ALG_MASONRY_FACETS },
    { 0xb79c9c, 0x6b2837, 0xb4d3ea, 0x86646a, ALG_LITTER_PEBBLES, ALG_MASONRY_PLATES },
    { 0xd0d0cb, 0x686b70, 0xaad8e8, 0x9fa09b, ALG_LITTER_PEBBLES, ALG_MASONRY_PLATES },
    { 0xe2f3f3, 0x3a93b8, 0x9bdcf5, 0xa5d2d8, ALG_LITTER_RIPPLES, ALG_MASONRY_FACETS },
  };

  g_assert (terrain >= 0 && terrain < ALG_N_TERRAINS);

  return &styles[terrain];
}

AlgColor
alg_color_mix (AlgColor a, AlgColor b, double share)
{
  AlgColor mix = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mix |= (AlgColor) lround ((a >> shift & 0xff) * (1 - share) + (b >> shift & 0xff) * share)
           << shift;
  return mix;
}

AlgColor
alg_color_lighten (AlgColor color, double share)
{
  return alg_color_mix (color, ALG_WHITE, share);
}

AlgColor
alg_color_darken (AlgColor color, double share)
{
  return alg_color_mix (color, ALG_SHADOW, share);
}
