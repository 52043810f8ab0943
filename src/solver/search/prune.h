/* Programs that need not be tried. Each rule names another program that a player can build, which
 * behaves the same with no more blocks and no more cycles, and which is tried instead.
 *
 * A sketch that breaks a rule may stand for programs that do not, since something hidden can come
 * between its blocks. Its *debt* is the fewest containers that it then hides. */

#pragma once

#include "solver/search/sketch.h"

/* Nothing hidden can help. No sketch has as many blocks to spare. */
#define ALG_BAD_DEBT G_MAXUINT16

/* Of the lists of @owner, without what their blocks hold. */
guint16 alg_prune_count_debt (const AlgSketch *sketch, const AlgGraph *graph, const AlgNode *owner);

/* A top-level loop without a move only turns the mouse. */
static inline gboolean
alg_prune_is_idle_root (const AlgSketch *sketch, const AlgGraph *graph)
{
  return sketch->n_moves == 0 && sketch->spare == 0 && graph->has_short_turns &&
         alg_node_is_new (&sketch->nodes[0]) && sketch->n_nodes > 1;
}
