/* Winning programs that need no search. */

#pragma once

#include "solver/search/graph.h"

/* The fewest leaves that win on @graph, which can be won. */
AlgProgram *alg_route_find (const AlgGraph *graph);

/* @route with its repeats folded into the loops that @palette has. It is short, but need not be
 * the shortest such form. */
AlgProgram *alg_route_fold (AlgProgram *route, AlgActionSet palette, GCancellable *cancellable);
