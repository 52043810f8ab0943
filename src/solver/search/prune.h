/* Programs that need not be tried. Each rule names another program that a player can build, which
 * behaves the same with no more blocks and no more cycles, and which is tried instead. */

#pragma once

#include "solver/search/sketch.h"

/* A hole, and what is around it. */
typedef struct {
  guint8 *link;
  guint parent, previous; /* Nodes, or ALG_NO_NODE. */
  int given;              /* Where the frame of its list goes on. */
  int state;              /* In which the run first gets there. */
} AlgHole;

/* The actions that are worth a new block at @hole, which the run gets to before the win. */
AlgActionSet alg_prune_choose_actions (const AlgSketch *sketch, const AlgGraph *graph,
                                       const AlgBlockForms *forms, const AlgHole *hole);

/* Whether @node is a loop that is not worth having, now that its body can get no further block. */
gboolean alg_prune_is_idle_loop (const AlgSketch *sketch, const AlgGraph *graph,
                                 const AlgNode *node);
