/* Finds the changes of a map that no known rival survives. */

#pragma once

#include "design/grid.h"
#include "edit/tools.h"
#include "solver/search-limits.h"

#define ALG_MAX_MEND_EDITS 8

/* In the spots and stances of the board's grid. Unused parts are zero, so that it can be compared
 * as bytes. */
typedef struct {
  int mouse, cheese;
  int n_cells;
  struct {
    int spot, cell;
  } cells[ALG_MAX_MEND_EDITS]; /* By rising spot. */
} AlgMapChange;

/* Called on any thread of the search, at the same time too. @grid has the change, and @run is the
 * solution's on it. Returns whether to go on. */
typedef gboolean (*AlgSurvivorFunc) (const AlgMapChange *change, const AlgGrid *grid,
                                     const AlgGridRun *run, gpointer data);

typedef struct {
  const AlgBoard *board;
  const AlgMachine *solution;
  AlgBlockSet required;       /* Blocks of the solution that have to run. */
  const GArray *rivals;       /* AlgGridRival */
  gboolean refuses_dead_ends; /* Every trap has to lie on a passage. */

  /* AlgProgram, or NULL. With them the map must have one trap, and that must catch one of them. */
  const GPtrArray *players;

  /* Exactly these edits are made, all within @area. */
  guint n_cells;
  gboolean moves_mouse, moves_cheese;
  AlgRect area;

  /* A smaller change may get past all rivals, and still be no mend. With this, it is changed
   * further in every way; without, it is taken for a mend that needs no more. */
  gboolean extends_survivors;

  AlgSurvivorFunc survivor;
  /* Called now and then on the caller's thread, with the maps tried since the last call. */
  void (*progress) (guint64 n_tried, gpointer data);
  gpointer data;
} AlgMapSearch;

/* Reports each change once, or once for each player. It misses none on which the solution wins and
 * no rival does, unless a part of it would do by itself. */
AlgStop alg_map_search_run (const AlgMapSearch *search, const AlgRunningLimits *limits);
