/* Runs a sketch on a graph, up to the first thing that the sketch leaves undecided. */

#pragma once

#include "solver/search/sketch.h"

/* In place of a state: the walk has a question. */
#define ALG_ASKED (-2)

#define ALG_WALK_POLL_INTERVAL 2048

typedef enum {
  ALG_QUESTION_BLOCK,   /* What is at this hole? */
  ALG_QUESTION_PATTERN, /* Which body does this conditional run here? */
  ALG_QUESTION_COUNT,   /* Which of its counts has this `for`? */
} AlgQuestionKind;

typedef struct {
  AlgQuestionKind kind;
  AlgNode *node;
  int state;
  guint8 *hole; /* One of the links of @node. */

  /* Counts below @distinct each end in a state of their own. From there up to @known, those that
   * differ by a multiple of @period end alike. Higher ones fail, unless @open. */
  guint distinct, period, known;
  gboolean open;
} AlgQuestion;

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
  gboolean cheapest; /* Take the lowest count of each `for`, and never ask for one. */
  AlgQuestion question;

  int until_poll;
  void (*poll) (AlgWalk *walk); /* Called many times a millisecond. It may lower @limit. */
  AlgTrail trails[ALG_SKETCH_MAX_NODES + 1];
};

void alg_walk_clear (AlgWalk *walk);

/* These add to @cycles, and return the state after, ALG_LOST or ALG_ASKED. */
int alg_walk_root (AlgWalk *walk, int state);
int alg_walk_pass (AlgWalk *walk, AlgNode *loop, int state);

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
