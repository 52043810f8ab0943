/* A lower bound on the rest of a run that counts what its containers charge. A sketch's shape
 * forces a *toll* on each step: in `while { move-forward if … }` no move costs less than 3 cycles,
 * whatever is still to be decided. */

#pragma once

#include "solver/search/walk.h"

/* Whether no program wins within @limit that agrees with @sketch and has up to @reserve blocks more
 * after it. @sketch is a new loop, with no starter block to follow, and @milestone is in one of its
 * passes. Ask alg_toll_may_exceed() first. */
gboolean alg_toll_exceeds (const AlgSketch *sketch, const AlgGraph *graph,
                           const AlgMilestone *milestone, int reserve, gint64 limit);

/* Hardly any sketch has a higher one, so with more than this to spare for each move, asking is a
 * waste. The tariffs count on that limit to stay in range. */
#define ALG_MAX_TOLL 4

static inline gboolean
alg_toll_may_exceed (const AlgGraph *graph, const AlgMilestone *milestone, gint64 limit)
{
  return limit - milestone->cycles - alg_price_leaves (graph->states[milestone->state].distance) <
         (gint64) ALG_MAX_TOLL * graph->least_moves[milestone->state];
}
