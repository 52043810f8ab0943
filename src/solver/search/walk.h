/* Runs a sketch on a graph, up to the first thing that the sketch leaves undecided, and on from
 * there once that is decided. */

#pragma once

#include "solver/search/sketch.h"

/* The passes of a loop since it was entered. A walk only ever adds to them, so it can be taken up
 * again in any pass. @pass_of needs no clearing: an entry counts only if @passes agrees with it. */
typedef struct _AlgTrail AlgTrail;
struct _AlgTrail {
  AlgNode *loop;
  AlgTrail *outer;  /* Of the loop around it, or NULL; */
  guint outer_pass; /* and the pass that that one is in. */
  guint index;
  guint16 *pass_of; /* By state. */
  struct {
    int state;
    gint64 cycles;
  } passes[]; /* Where each began. */
};

/* A point of a run. */
typedef struct {
  AlgLink *link;
  int state;
  guint pass; /* From 0, of the innermost loop. */
  AlgTrail *trail;
  gint64 cycles;
} AlgMilestone;

typedef enum {
  ALG_WALK_THROUGH,
  ALG_WALK_LOST, /* For every program that the sketch stands for. */

  /* The *choices*. They say nothing about a program until they are made. */
  ALG_WALK_HOLE,    /* What is at this hole? */
  ALG_WALK_HIDDEN,  /* Does the pattern reveal something at this link? */
  ALG_WALK_PATTERN, /* Which body does this conditional run here? */
  ALG_WALK_COUNT,   /* Which of its counts has the `for` of the walk's exits? */
} AlgWalkOutcome;

/* Where a `for` can end. Counts below @distinct each end in a state of their own. From there on,
 * those that differ by a multiple of @period end alike. With no period they fail, unless @open. */
typedef struct {
  AlgTrail *trail;
  guint distinct, period;
  gint64 period_cycles;
  gboolean open;
} AlgExits;

typedef struct _AlgWalk AlgWalk;
struct _AlgWalk {
  const AlgGraph *graph;
  AlgSketch *sketch;
  gint64 limit;      /* A run that cannot win within these cycles is lost. */
  gboolean cheapest; /* During alg_walk_cheapest(). */

  /* Where it has stopped. All the sketch's programs get there, but for a choice of count: then
   * those do whose count is open. */
  AlgMilestone at;
  AlgExits exits;

  AlgTrail **trails;
  guint n_trails;
  guint n_kept; /* The first so many are not used again. Keep those that a choice is made in. */

  int until_poll;
  void (*poll) (AlgWalk *walk); /* Called many times a millisecond. It may lower @limit. */
};

void alg_walk_clear (AlgWalk *walk);

gsize alg_walk_get_size (const AlgWalk *walk);

[[nodiscard]] AlgWalkOutcome alg_walk_on (AlgWalk *walk, const AlgMilestone *from);

/* Walks the cheapest program that the sketch stands for, which can lack only what happens on a
 * pattern. */
[[nodiscard]] AlgWalkOutcome alg_walk_cheapest (AlgWalk *walk, const AlgMilestone *from);

/* The least that the run costs if it has spent @cycles on getting to @state. */
static inline gint64
alg_walk_bound (const AlgWalk *walk, gint64 cycles, int state)
{
  return cycles + alg_price_leaves (walk->graph->states[state].distance);
}

/* The point after the loop, for a count that neither fails nor is open. */
static inline AlgMilestone
alg_exits_take (const AlgExits *exits, guint count)
{
  const AlgTrail *trail = exits->trail;
  /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): without a period, all counts are distinct. */
  guint n_periods = count < exits->distinct ? 0 : (count - exits->distinct) / exits->period;
  guint pass = count - n_periods * exits->period;

  return (AlgMilestone) { &trail->loop->links[ALG_NEXT], trail->passes[pass].state,
                          trail->outer_pass, trail->outer,
                          trail->passes[pass].cycles + n_periods * exits->period_cycles };
}
