/* Makes proven levels for a brief. */

#pragma once

#include "design/generate/brief.h"
#include "design/generate/generation.h"

/* Called on the caller's thread. Add a reference to keep @generation. */
typedef void (*AlgGenerationFunc) (AlgGeneration *generation, gpointer data);

typedef struct {
  AlgLimits limits; /* The time is for each level. */
  guint count;
  guint32 seed;
  const AlgPack *pack; /* Whose titles are not to be used again, or NULL. */

  AlgGenerationFunc progress; /* May be NULL. */
  gpointer data;
} AlgGenerateOptions;

/* Blocks until it has the levels, has given up, or meets a limit. The maps, and their order, depend
 * only on @brief and the seed: a larger count adds to them. @brief has no fault. */
AlgGeneration *alg_generate (const AlgBrief *brief, const AlgGenerateOptions *options,
                             GCancellable *cancellable);
