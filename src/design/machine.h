/* A small program as a table, for running it on millions of maps. Its *state* is how far it has
 * got, with the passes of the loops around that place. From a state, the pattern of open sides
 * decides the next leaf.
 *
 * A machine only rules maps out. Whatever it lets through goes to the simulator and the solver. */

#pragma once

#include "core/program.h"
#include "solver/search/graph.h"

#define ALG_MACHINE_MAX_BLOCKS 64
#define ALG_MACHINE_MAX_STATES 2048

/* In the place of a leaf: the program ends, or loops for ever without one. */
#define ALG_NO_LEAF ALG_ACTION_START

/* A bit for each block of a program, in reading order. */
typedef guint64 AlgBlockSet;

/* A *way* is a body that a conditional takes, its taking none, or a loop's going round again. This
 * has a bit for each of a program's first 64. */
typedef guint64 AlgWaySet;

/* All that happens up to the next leaf, and that leaf. */
typedef struct {
  AlgBlockSet blocks;
  guint32 cycles : 21;
  guint32 asked : 3; /* A bit for each condition that was tested. */
  guint32 leaf : 8;
  guint16 next; /* The first transition of the next state. */
  guint16 loop; /* Not 0 if a pass of a `while` begins, and then the same for the same `while`. */
} AlgTransition;

/* What is still charged if the mouse has won in a state. */
typedef struct {
  guint32 cycles : 29;
  guint32 asked : 3;
} AlgEnding;

/* The tables have an entry for each pattern of each state. The start is the first state. */
typedef struct {
  guint n_states;
  AlgTransition *transitions;
  AlgEnding *endings;
  AlgWaySet *ways; /* That each transition takes. */

  AlgBlockSet all_blocks;
  AlgWaySet all_ways;
} AlgMachine;

/* NULL if @program has more blocks or states than the limits above. */
AlgMachine *alg_machine_new (const AlgProgram *program);
void alg_machine_free (AlgMachine *machine);

/* @sides has a bit for each direction in which the neighbouring cell can be entered. */
static inline guint
alg_sides_get_pattern (guint sides, guint facing)
{
  guint ahead_first = (sides * 0x11) >> facing;

  return (ahead_first & 1) << ALG_CONDITION_PATH_AHEAD |
         (ahead_first >> 1 & 1) << ALG_CONDITION_PATH_RIGHT |
         (ahead_first >> 3 & 1) << ALG_CONDITION_PATH_LEFT;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgMachine, alg_machine_free)
