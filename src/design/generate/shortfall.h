/* Why a brief has fewer levels than were wanted. */

#pragma once

#include "design/generate/blueprint.h"

typedef struct {
  gboolean has_ideas;
  AlgSetback setback;   /* The furthest that has stopped an attempt. */
  AlgProgram *rival;    /* That has won most often, or NULL. */
  gboolean is_shadowed; /* It wins on every map. */

  gboolean repeats;     /* New levels had the routes of those that there are. */
  gboolean lacks_proof; /* A limit was met in the middle of one. */
} AlgShortfall;

/* Translated sentences without the last full stop: what stood in the way, and what to relax. Sets
 * @names_rival if they speak of the shortfall's. */
char *alg_shortfall_explain (const AlgShortfall *shortfall, const AlgBrief *brief,
                             gboolean *names_rival);
