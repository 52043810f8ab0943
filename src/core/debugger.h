/* Where a run stands in its program at some step, and where it next meets a block. */

#pragma once

#include "core/run.h"

/* The containers that have a part in step @index: those around its block, and the conditionals that
 * have chosen since the step before. A table from the id of each to its latest AlgEntry. */
GHashTable *alg_run_trace_containers (AlgRun *run, guint64 index);

typedef enum {
  ALG_AHEAD_FOUND,
  ALG_AHEAD_NONE,
  ALG_AHEAD_TOO_FAR, /* To find out within a few frames. */
} AlgAhead;

/* Looks past the first @steps for an entry of any of @blocks, a set of ids. @stop gets the number
 * of steps up to and including the first one after that entry. */
AlgAhead alg_run_find_stop (AlgRun *run, guint64 steps, GHashTable *blocks, guint64 *stop);
