/* The levels that have been made for a brief so far: an immutable, reference-counted snapshot. */

#pragma once

#include "check/assessment.h"

typedef struct {
  AlgStop stop;      /* NOT_YET in all snapshots but the last. */
  GPtrArray *levels; /* AlgLevel, each proven. They have a title, and a slug that means nothing. */
  guint64 n_tried;

  /* In the last snapshot, if there are fewer levels than were wanted: translated sentences, without
   * the last full stop, on what stood in the way and what to relax; and the rival that they name.
   */
  char *obstacle;
  AlgProgram *rival;
} AlgGeneration;

AlgGeneration *alg_generation_new (void);
/* Of one that has not ended. */
AlgGeneration *alg_generation_copy (const AlgGeneration *generation);
AlgGeneration *alg_generation_ref (AlgGeneration *generation);
void alg_generation_unref (AlgGeneration *generation);

GPtrArray *alg_levels_new (void);

/* Translated. */
char *alg_generation_describe_progress (const AlgGeneration *generation, guint wanted);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgGeneration, alg_generation_unref)
