/* Tries every block that can come next at a program's top level, with all that it can hold. */

#pragma once

#include "solver/search/walk.h"

/* Where the top level has got to. */
typedef struct {
  int state;
  gint64 cycles;
  int spare; /* New blocks that may still be added. */
  AlgDebt debt;
} AlgStand;

typedef struct _AlgGrower AlgGrower;
struct _AlgGrower {
  AlgWalk walk; /* First, so that its poll can cast. */
  const AlgKit *kit;
  AlgSketch sketch;
  AlgStand from;

  /* The sketch ends its run at @to. */
  void (*arrive) (AlgGrower *grower, const AlgStand *to);
  /* If set, it is given the sketch after @fuel choices, to be resumed later or elsewhere. */
  void (*defer) (AlgGrower *grower);
  int fuel;

  gboolean had_choice; /* There was a place for a new block. */
  gboolean overflowed; /* A sketch would have outgrown ALG_SKETCH_MAX_NODES. */

  /* The latest pass of the outermost loop, from which a walk starts again after each choice. */
  struct {
    int state;
    guint pass;
    gint64 cycles;
  } checkpoint;
  int reserve; /* Blocks of @from that are kept for later. */
};

/* Set @walk's graph, limit and poll, @kit and @arrive first. @sketch is a deferred one, or NULL. */
void alg_grower_run (AlgGrower *grower, const AlgStand *from, const AlgSketch *sketch);

/* Whether a program that ends at @stand has won, and has kept the whole starter. */
static inline gboolean
alg_stand_is_final (const AlgStand *stand)
{
  return alg_state_is_won (stand->state) && stand->debt.given == ALG_OUTLINE_NONE &&
         (stand->debt.pieces == 0 || stand->debt.has_room);
}
