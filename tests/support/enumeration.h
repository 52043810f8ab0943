/* Every small program, one by one and with no cleverness, to hold the searches against. */

#pragma once

#include "core/level.h"

#define TEST_BIT(action) ALG_ACTION_BIT (ALG_ACTION_##action)
#define TEST_ONE_TURN (TEST_BIT (MOVE_FORWARD) | TEST_BIT (TURN_LEFT))
#define TEST_LEAVES (TEST_ONE_TURN | TEST_BIT (TURN_RIGHT))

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

/* @locks has a letter for each block in reading order: l for pinned to its list, f for frozen, and
 * m for movable. */
AlgProgram *test_starter (const char *text, const char *locks);

/* Whether @program wins on @board, and a player of @level could build it from @palette. */
gboolean test_is_winner (const AlgLevel *level, const AlgBoard *board, AlgActionSet palette,
                         const AlgProgram *program);

/* One of the smaller @programs, with locks at random. */
AlgProgram *test_random_starter (GRand *rand, const GPtrArray *programs, guint max_size);

/* How many random cases to try: @usual, or a hundred times that with `-m thorough`. */
guint test_rounds (guint usual);
