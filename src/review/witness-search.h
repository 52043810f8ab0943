/* A hunt looks for the smallest buildable program that wins on a variant of a level: without one
 * action, or by way of certain cells. It can be put aside after any size and taken up again. */

#pragma once

#include "core/level.h"
#include "solver/search-limits.h"

typedef struct {
  AlgActionSet palette;
  AlgPoint ground; /* A cell that is turned into ground, or one outside the map. */
  GArray *via;     /* AlgPoint, of which the program has to land on one; or NULL. */
  guint proven;    /* No such program has up to this many blocks. */
  gboolean guessed;
} AlgHunt;

/* Searches up to @blocks. The solution's size is the most that a program may have. With FINISHED,
 * @found is set to the winner's run, unless @hunt is now proven up to @blocks or beyond. */
AlgStop alg_hunt_advance (AlgHunt *hunt, const AlgLevel *level, guint blocks,
                          const AlgRunningLimits *allowance, AlgRun **found);
