/* Runs a sketch on a graph, up to the first thing that the sketch leaves undecided. */

#pragma once

#include "solver/search/sketch.h"

#define ALG_WALK_POLL_INTERVAL 2048

typedef enum {
  ALG_WALK_THROUGH,
  ALG_WALK_LOST,      /* For every program that the sketch stands for. */
  ALG_WALK_UNDECIDED, /* It says nothing until the walk's choice is made. */
} AlgWalkOutcome;

typedef struct {
  AlgWalkOutcome outcome;
  int state; /* Only if it got through. */
} AlgWalkResult;

typedef enum {
  ALG_CHOICE_BLOCK,   /* What is at this hole? */
  ALG_CHOICE_PATTERN, /* Which body does this conditional run here? */
  ALG_CHOICE_COUNT,   /* Which of its counts has this `for`? */
} AlgChoiceKind;

/* What has to be decided before a walk can go on. */
typedef struct {
  AlgChoiceKind kind;
  AlgNode *node;
  int state;
  guint8 *hole; /* One of the links of @node. */

  /* Counts below @distinct each end in a state of their own. From there up to @known, those that
   * differ by a multiple of @period end alike. Higher ones fail, unless @open. */
  guint distinct, period, known;
  gboolean open;
} AlgChoice;

/* The states in which the passes of one loop began. @pass_of needs no clearing: an entry counts
 * only if @states agrees with it. */
typedef struct {
  guint16 *pass_of;
  int *states;
  gint64 *cycles; /* Beside @states, for a `for`. */
} AlgTrail;

typedef struct _AlgWalk AlgWalk;
struct _AlgWalk {
  const AlgGraph *graph;
  AlgSketch *sketch;
  gint64 cycles;
  gint64 limit;      /* A run that cannot win within these cycles is lost. */
  gboolean cheapest; /* During alg_walk_cheapest(). */
  AlgChoice choice;

  int until_poll;
  void (*poll) (AlgWalk *walk); /* Called many times a millisecond. It may lower @limit. */
  AlgTrail trails[ALG_SKETCH_MAX_NODES + 1];
};

void alg_walk_clear (AlgWalk *walk);

/* These add to @cycles. They walk the whole sketch, one pass of @loop, and the cheapest program
 * that the sketch stands for, which can lack only a conditional's body for a pattern. */
AlgWalkResult alg_walk_root (AlgWalk *walk, int state) G_GNUC_WARN_UNUSED_RESULT;
AlgWalkResult alg_walk_pass (AlgWalk *walk, AlgNode *loop, int state) G_GNUC_WARN_UNUSED_RESULT;
AlgWalkResult alg_walk_cheapest (AlgWalk *walk, int state) G_GNUC_WARN_UNUSED_RESULT;

/* The least that the run costs if it has spent @cycles on getting to @state. */
static inline gint64
alg_walk_bound (const AlgWalk *walk, gint64 cycles, int state)
{
  return cycles + alg_price_leaves (walk->graph->states[state].distance);
}

void alg_trail_init (AlgTrail *trail, const AlgGraph *graph);
gsize alg_trail_get_size (const AlgGraph *graph);

/* Trail 0 is the caller's. */
static inline AlgTrail *
alg_walk_get_trail (AlgWalk *walk, guint index)
{
  if (G_UNLIKELY (walk->trails[index].states == NULL))
    alg_trail_init (&walk->trails[index], walk->graph);
  return &walk->trails[index];
}

/* Counts one pass or one choice towards the next poll. */
static inline void
alg_walk_tick (AlgWalk *walk)
{
  if (G_UNLIKELY (--walk->until_poll < 0)) {
    walk->until_poll = ALG_WALK_POLL_INTERVAL;
    walk->poll (walk);
  }
}

/* Notes that @pass begins in @state. Returns the first pass that did. */
static inline guint
alg_trail_visit (AlgTrail *trail, guint pass, int state)
{
  guint earlier = trail->pass_of[state];

  if (earlier < pass && trail->states[earlier] == state)
    return earlier;
  trail->pass_of[state] = pass;
  trail->states[pass] = state;
  return pass;
}
