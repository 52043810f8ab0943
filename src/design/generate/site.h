/* A *site* is a map under construction. A cell is *undecided* until something depends on it, and
 * what it may become is up to the site's landscape. Any change can be taken back. */

#pragma once

#include "design/grid.h"
#include "edit/tools.h"

typedef enum {
  ALG_LANDSCAPE_MAZE,  /* Corridors between pillars, on every other row and column. */
  ALG_LANDSCAPE_TRAIL, /* Corridors that go where they like. */
  ALG_LANDSCAPE_ROOMS, /* Open floor, with doors and a few rocks. */
  ALG_LANDSCAPE_RINK,  /* Open ice, with a few rocks. */
} AlgLandscape;
#define ALG_N_LANDSCAPES 4

typedef enum {
  ALG_SITE_DECIDED = 1 << 0,  /* Whether it is a wall. Until then it is one in the grid. */
  ALG_SITE_FLOORED = 1 << 1,  /* And whether it is ground or ice. */
  ALG_SITE_FROZEN = 1 << 2,   /* Its floor will be ice. */
  ALG_SITE_ROCK = 1 << 3,     /* A wall that stands in open floor. */
  ALG_SITE_ON_ROUTE = 1 << 4, /* Of the solution. */
  ALG_SITE_ON_DETOUR = 1 << 5,
  ALG_SITE_KEPT = 1 << 6,
} AlgSiteMarks;
#define ALG_SITE_SETTLED (ALG_SITE_DECIDED | ALG_SITE_FLOORED)

typedef struct {
  AlgGrid *grid;
  guint8 *marks; /* By spot. */
  GRand *rand;

  AlgLandscape landscape;
  AlgRect box; /* All around it is wall. */
  gboolean has_ice;
  int n_rocks, max_rocks;

  GArray *changes;
} AlgSite;

AlgSite *alg_site_new (int width, int height);
void alg_site_free (AlgSite *site);

/* Starts afresh, with all of @box undecided and no cheese. */
void alg_site_clear (AlgSite *site, AlgLandscape landscape, AlgRect box);

/* Makes @spot a @cell, and adds @marks. */
void alg_site_set (AlgSite *site, int spot, AlgCell cell, guint marks);

/* Takes back all changes but the first @n_changes. */
void alg_site_rewind (AlgSite *site, guint n_changes);

/* For an undecided @spot. With @joins, a corridor may run into another there; with @leans, a rock
 * may touch a wall. */
gboolean alg_site_can_open (const AlgSite *site, int spot, gboolean joins);
gboolean alg_site_can_close (const AlgSite *site, int spot, gboolean leans);
void alg_site_open (AlgSite *site, int spot);
void alg_site_close (AlgSite *site, int spot);

/* In a maze, whether corridors can meet on @spot. Elsewhere they can on any. */
gboolean alg_site_is_crossing (const AlgSite *site, int spot);

/* Around all that is open. */
AlgRect alg_site_find_extent (const AlgSite *site);

/* Anywhere in the box. */
int alg_site_draw_spot (AlgSite *site);

static inline gboolean
alg_landscape_has_corridors (AlgLandscape landscape)
{
  return landscape <= ALG_LANDSCAPE_TRAIL;
}

static inline gboolean
alg_site_has_corridors (const AlgSite *site)
{
  return alg_landscape_has_corridors (site->landscape);
}

static inline AlgCell
alg_site_get_floor (const AlgSite *site, int spot)
{
  return site->marks[spot] & ALG_SITE_FROZEN ? ALG_CELL_ICE : ALG_CELL_GROUND;
}

static inline gboolean
alg_site_chance (AlgSite *site, int percent)
{
  return g_rand_int (site->rand) < G_MAXUINT32 / 100 * (guint) percent;
}

/* From @first to @last, both included. */
static inline int
alg_site_draw (AlgSite *site, int first, int last)
{
  return first < last ? g_rand_int_range (site->rand, first, last + 1) : first;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgSite, alg_site_free)
