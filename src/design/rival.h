/* A *rival* keeps a level from being optimal, or a block from being needed. */

#pragma once

#include "check/evidence.h"

/* It does so wherever it wins, and a player can build it. */
typedef struct {
  AlgProgram *program;
  gboolean cycles_matter; /* Only with fewer cycles than the solution. */
} AlgRival;

/* @program, borrowed, against a solution of @size blocks whose @needed containers are to be so. */
AlgRival alg_rival_from_program (AlgProgram *program, guint size, AlgActionSet needed);

typedef struct {
  gboolean wants_optimum;
  AlgActionSet needed; /* Containers. */
  const AlgRunningLimits *limits;
} AlgRivalSearch;

/* Looks for any one rival of the solution of @level, the cheap ways first. Sets @rival if there is
 * one, and the optimum of @evidence if it got as far as that. */
AlgStop alg_rival_search_run (const AlgRivalSearch *search, const AlgLevel *level,
                              AlgProgram **rival, AlgEvidence *evidence);
