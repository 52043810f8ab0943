/* A board laid out for machines: one array with a rim of wall, that is changed in place. */

#pragma once

#include "core/board.h"
#include "core/run.h"
#include "design/machine.h"

/* A run on a grid ends as UNFINISHED after so many, which is before the pass cap can matter. */
#define ALG_GRID_MAX_STEPS (ALG_WHILE_PASS_CAP - 1)

#define ALG_NOWHERE 0 /* A corner of the rim, which no run gets to. */

/* A *spot* is the index of a cell, and a *stance* is 4 × a spot + a facing. */
typedef struct {
  int width, height;
  int n_spots;
  int offsets[ALG_N_DIRECTIONS]; /* From a spot to its neighbours. */
  AlgCell *cells;
  guint8 *sides;     /* As for alg_sides_get_pattern(). */
  int mouse, cheese; /* A stance, and a spot. */

  /* For each stance, the run and the `while` whose pass last began there. */
  guint32 *visits, run;
} AlgGrid;

typedef struct {
  guint32 stance;
  guint32 transition;
} AlgGridStep;

typedef struct {
  AlgOutcome outcome; /* NOT_REACHED also stands for a loop without end. */
  guint cycles;
  AlgBlockSet blocks; /* That ran before the win. */
  gboolean met_trap;
  guint n_steps;
  /* One more follows: the last stance, with the ending of a run that won. */
  AlgGridStep steps[ALG_GRID_MAX_STEPS + 1];
} AlgGridRun;

typedef struct {
  AlgMachine *machine;
  gboolean cycles_matter; /* It is a rival only with fewer cycles than the solution. */
} AlgGridRival;

/* The mouse of @board is on the map. */
AlgGrid *alg_grid_new (const AlgBoard *board);
void alg_grid_free (AlgGrid *grid);

/* The result owns its map. */
AlgBoard alg_grid_to_board (const AlgGrid *grid);

/* Gives up as NOT_REACHED past @max_cycles. With @is_safe, traps are taken for ground. */
void alg_grid_run (AlgGrid *grid, const AlgMachine *machine, guint max_cycles, gboolean is_safe,
                   AlgGridRun *run);

/* Whether @rival does better than a solution that wins in @cycles; and the index of the first of
 * @rivals that does, or else their number. @run gets the rival's. */
gboolean alg_grid_race (AlgGrid *grid, const AlgGridRival *rival, guint cycles, AlgGridRun *run);
guint alg_grid_find_rival (AlgGrid *grid, const GArray *rivals, guint cycles, AlgGridRun *run);

/* Appends the spots that @run enters, as int, in order and after the mouse's own. */
void alg_grid_list_route (const AlgGrid *grid, const AlgGridRun *run, GArray *route);

static inline int
alg_grid_get_spot (const AlgGrid *grid, AlgPoint at)
{
  return (at.y + 1) * (grid->width + 2) + at.x + 1;
}

static inline AlgPoint
alg_grid_get_point (const AlgGrid *grid, int spot)
{
  return (AlgPoint) { spot % (grid->width + 2) - 1, spot / (grid->width + 2) - 1 };
}

static inline int
alg_stance_new (int spot, guint facing)
{
  return spot * ALG_N_DIRECTIONS + (int) facing;
}

static inline int
alg_stance_get_spot (guint stance)
{
  return (int) (stance / ALG_N_DIRECTIONS);
}

static inline AlgDirection
alg_stance_get_facing (guint stance)
{
  return (AlgDirection) (stance % ALG_N_DIRECTIONS);
}

/* @spot is not on the rim. */
static inline void
alg_grid_set (AlgGrid *grid, int spot, AlgCell cell)
{
  if ((grid->cells[spot] == ALG_CELL_WALL) != (cell == ALG_CELL_WALL))
    for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++)
      grid->sides[spot - grid->offsets[side]] ^= 1U << side;
  grid->cells[spot] = cell;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgGrid, alg_grid_free)
