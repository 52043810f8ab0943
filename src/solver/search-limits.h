/* What a search may spend, and why it stopped. */

#pragma once

#include "core/path.h"

#define ALG_DEFAULT_TIMEOUT 10.0
#define ALG_MAX_THREADS 256U
#define ALG_DEFAULT_MEMORY ((gsize) 1 << 30)

/* All zeros is a search on every core, with no time limit. */
typedef struct {
  double timeout; /* In seconds, or 0 for none. */
  guint threads;  /* Or 0 for one a core. */
  gsize memory;   /* In bytes, or 0 for ALG_DEFAULT_MEMORY. */
} AlgLimits;

typedef enum {
  ALG_STOP_NOT_YET,
  ALG_STOP_FINISHED,
  ALG_STOP_TIMEOUT,
  ALG_STOP_CANCELLED,
  ALG_STOP_MEMORY,
  ALG_STOP_TOO_LARGE, /* The starter, or one block with all that it holds. */
} AlgStop;

/* Limits whose clock is running, to be shared by all the searches of one call. */
typedef struct {
  gint64 deadline;
  guint threads;
  gsize memory;
  GCancellable *cancellable;
} AlgRunningLimits;

AlgRunningLimits alg_limits_start (const AlgLimits *limits, GCancellable *cancellable);

/* For a search that is part of this one: the same limits, with the time that is left. */
AlgLimits alg_limits_get_rest (const AlgRunningLimits *limits);

/* TIMEOUT, CANCELLED or NOT_YET. */
AlgStop alg_limits_check (const AlgRunningLimits *limits);

/* A run of the simulator, which ends as UNFINISHED if it meets one of @limits. */
AlgRun *alg_limits_run (const AlgRunningLimits *limits, const AlgBoard *board, AlgProgram *program);

/* The path of @run, or NULL if alg_limits_check() has a reason to stop. */
AlgPath *alg_limits_trace (const AlgRunningLimits *limits, AlgRun *run);

/* The limit that ended a run, or FINISHED if none did. */
AlgStop alg_result_get_stop (const AlgResult *result);

/* For JSON, indexed by value. */
extern const char *const alg_stop_names[];

/* A translated sentence on why a search stopped short, or NULL if it did not. */
const char *alg_stop_describe (AlgStop stop);
