/* Levels that are carved around a random program, to test the search where no enumeration gets to.
 * The rules and prices are written here a second time, and nothing of the simulator is used. */

#pragma once

#include "core/level.h"

typedef struct {
  gboolean won;
  gboolean trapped;
  AlgPoint end;
  guint64 cycles;
  guint64 route; /* A hash of the ground that it stands on, in the order of first visits. */
} TestOutcome;

typedef struct {
  AlgLevel *level;     /* With no solution, since that would join the front unsearched. */
  AlgProgram *program; /* It wins. */
  AlgPoint midway;     /* A cell that it lands on, other than the start and the cheese. */
} TestPlant;

/* A program of up to @max_blocks with the start. A @long_run is a `for` right in a `for`, which
 * stands on a hundred cells or more on its way to the cheese. */
TestPlant test_plant (GRand *rand, guint max_blocks, gboolean long_run);

/* In the text @skeleton, X stands for a leaf, N for a count, and ? for an `if` with one body. */
TestPlant test_plant_like (GRand *rand, const char *skeleton);

/* A long run in a spiral corridor, whose straights are too long for a single `for`. */
TestPlant test_plant_spiral (GRand *rand);

/* Whether each block runs before the win, and each conditional goes more than one way. */
gboolean test_plant_uses_all (const TestPlant *plant);

void test_plant_clear (TestPlant *plant);

/* Runs @program a cycle at a time, with a hole at @trap, which may be outside the map. */
TestOutcome test_play (const AlgBoard *board, AlgPoint trap, const AlgProgram *program);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TestPlant, test_plant_clear)
