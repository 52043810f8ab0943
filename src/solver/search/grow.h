/* Tries every block that can come next at a program's top level, with all that it can hold. */

#pragma once

#include "solver/search/toll.h"
#include "solver/search/walk.h"

/* Where the top level has got to. */
typedef struct {
  int state;
  gint64 cycles;
  int spare;                  /* Blocks that may still be added, pinned ones aside. */
  int given;                  /* Where the frame of the top level goes on. */
  guint16 owed[ALG_N_LEAVES]; /* Movable leaves that bind, and are not placed yet. */
} AlgPrefixEnd;

typedef struct _AlgGrower AlgGrower;
struct _AlgGrower {
  AlgWalk walk; /* First, so that its poll can cast. */
  const AlgBlockForms *forms;
  AlgSketch sketch;
  AlgPrefixEnd from;
  AlgActionSet roots; /* The new blocks to try at the top level. */

  /* The sketch ends its run at @to. */
  void (*arrive) (AlgGrower *grower, const AlgPrefixEnd *to);
  /* If set, it is given the sketch after @fuel choices, to be resumed later or elsewhere. */
  void (*defer) (AlgGrower *grower);
  int fuel;

  gboolean had_room;   /* There was a place for a new block. */
  gboolean overflowed; /* A sketch would have outgrown ALG_SKETCH_MAX_NODES. */

  gboolean pays_toll;
  int reserve; /* Blocks of @from that are kept for later. */
};

/* Set @walk's graph, limit and poll, @forms and @arrive first. @sketch is a deferred one, or NULL.
 */
void alg_grower_run (AlgGrower *grower, const AlgPrefixEnd *from, const AlgSketch *sketch);

static inline int
alg_prefix_end_count_owed (const AlgPrefixEnd *end)
{
  return end->owed[0] + end->owed[1] + end->owed[2];
}

/* Whether a program that ends at @end has won, and lacks nothing but the leaves that it owes. */
static inline gboolean
alg_prefix_end_is_final (const AlgPrefixEnd *end)
{
  return alg_state_is_won (end->state) && end->given == ALG_OUTLINE_NONE;
}
