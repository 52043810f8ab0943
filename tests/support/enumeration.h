/* Every small program, one by one and with no cleverness, to hold the searches against. */

#pragma once

#include "core/level.h"

typedef struct {
  AlgActionSet palette;
  guint max_blocks; /* With the start. */
  guint max_count;  /* Of a `for`. */
  gboolean odd;     /* Also what only a starter allows: empty loops, and irregular switches. */
} TestSpace;

/* AlgProgram, by rising size. They share blocks, and so ids. */
GPtrArray *test_enumerate (const TestSpace *space);

/* Runs @program a cycle at a time. Returns the outcome, and sets @end and @cycles. */
AlgOutcome test_interpret (const AlgBoard *board, const AlgProgram *program, AlgPose *end,
                           guint64 *cycles);

/* Whether no count in @program is beyond @space. */
gboolean test_space_has_counts (const TestSpace *space, const AlgProgram *program);

/* One of the smaller @programs, with locks at random. */
AlgProgram *test_random_starter (GRand *rand, const GPtrArray *programs, guint max_size);

/* How many random cases to try: @usual, or a hundred times that with `-m thorough`. */
guint test_rounds (guint usual);
