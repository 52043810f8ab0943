/* The states that the mouse can be in, and what each leaf does to them. A search sees nothing else
 * of a level, so the same search finds a trap's witness on a graph that remembers the trap. */

#pragma once

#include <gio/gio.h>

#include "core/board.h"
#include "core/program.h"

#define ALG_N_LEAVES 3
#define ALG_N_PATTERNS 8

/* The states below this are the win, one for each facing. Leaves do nothing there. */
#define ALG_N_WON_STATES ALG_N_DIRECTIONS
/* The run has failed, or can no longer win. */
#define ALG_LOST (-1)

typedef struct {
  gint32 after[ALG_N_LEAVES];
  guint32 distance : 24; /* The fewest leaves to the win. */
  guint32 pattern : 8;   /* A bit for each condition that holds, `default` aside. */
} AlgState;

typedef struct {
  AlgActionSet palette;
  int start, n_states;
  AlgState *states;
  guint32 *least_moves; /* By state: to the win, with any number of turns. */
  int longest_run_in;   /* The most moves that lead to the win without a turn. */
  gboolean has_many_targets;
  gboolean turns_cancel;    /* Whether turning away and back changes nothing. */
  gboolean has_short_turns; /* And with both turns, two at most do what any number of them do. */
} AlgGraph;

/* @via, if given, has a byte for each cell: the mouse then wins only after a leaf has left it on a
 * cell whose byte is set, and loses if one leaves it on a cell with another set byte. Returns NULL
 * when cancelled. */
AlgGraph *alg_graph_new (const AlgBoard *board, AlgActionSet palette, const guint8 *via,
                         GCancellable *cancellable);
/* The mouse wins on entering any cell whose byte in @targets is set, and @board has no target on
 * its map. The cycles after such a win mean nothing. */
AlgGraph *alg_graph_new_for_targets (const AlgBoard *board, AlgActionSet palette,
                                     const guint8 *targets, GCancellable *cancellable);
void alg_graph_free (AlgGraph *graph);

gsize alg_graph_get_size (const AlgGraph *graph);

/* For each AlgPose of @poses, whether any sequence of leaves wins from there. NULL when
 * cancelled. */
gboolean *alg_board_find_winnable (const AlgBoard *board, AlgActionSet palette, const GArray *poses,
                                   GCancellable *cancellable);

static inline gboolean
alg_state_is_won (int state)
{
  return (guint) state < ALG_N_WON_STATES;
}

static inline int
alg_graph_after (const AlgGraph *graph, int state, AlgAction leaf)
{
  return graph->states[state].after[leaf - ALG_ACTION_MOVE_FORWARD];
}

static inline gboolean
alg_graph_allows (const AlgGraph *graph, AlgAction action)
{
  return (graph->palette & ALG_ACTION_BIT (action)) != 0;
}

static inline gboolean
alg_pattern_holds (guint pattern, AlgCondition condition)
{
  return condition == ALG_CONDITION_DEFAULT || (pattern >> condition & 1) != 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgGraph, alg_graph_free)
