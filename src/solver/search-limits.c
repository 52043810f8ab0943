#include "solver/search-limits.h"

#include <glib/gi18n.h>

#define MAX_TIMEOUT 1e9

const char *const alg_stop_names[] = {
  "not-yet", "finished", "timeout", "cancelled", "memory", "too-large", NULL,
};

AlgRunningLimits
alg_limits_start (const AlgLimits *limits, GCancellable *cancellable)
{
  double timeout = limits->timeout > 0 ? MIN (limits->timeout, MAX_TIMEOUT) : MAX_TIMEOUT;
  guint threads = limits->threads > 0 ? limits->threads : g_get_num_processors ();

  return (AlgRunningLimits){
    .deadline = g_get_monotonic_time () + (gint64) (timeout * G_USEC_PER_SEC),
    .threads = MIN (threads, ALG_MAX_THREADS),
    .memory = limits->memory > 0 ? limits->memory : ALG_DEFAULT_MEMORY,
    .cancellable = cancellable,
  };
}

AlgLimits
alg_limits_get_rest (const AlgRunningLimits *limits)
{
  gint64 left = MAX (limits->deadline - g_get_monotonic_time (), 1);

  return (AlgLimits){ (double) left / G_USEC_PER_SEC, limits->threads, limits->memory };
}

AlgStop
alg_limits_check (const AlgRunningLimits *limits)
{
  if (g_cancellable_is_cancelled (limits->cancellable))
    return ALG_STOP_CANCELLED;
  return g_get_monotonic_time () >= limits->deadline ? ALG_STOP_TIMEOUT : ALG_STOP_NOT_YET;
}

static AlgRunLimits
limit_runs (const AlgRunningLimits *limits)
{
  return (AlgRunLimits){ limits->cancellable, limits->deadline, limits->memory };
}

AlgRun *
alg_limits_run (const AlgRunningLimits *limits, const AlgBoard *board, AlgProgram *program)
{
  AlgRunLimits run_limits = limit_runs (limits);

  return alg_run_new_limited (board, program, &run_limits);
}

AlgPath *
alg_limits_trace (const AlgRunningLimits *limits, AlgRun *run)
{
  AlgRunLimits run_limits = limit_runs (limits);

  return alg_path_new_limited (run, &run_limits);
}

AlgStop
alg_result_get_stop (const AlgResult *result)
{
  switch (result->cutoff) {
  case ALG_CUTOFF_TIME:
    return ALG_STOP_TIMEOUT;
  case ALG_CUTOFF_MEMORY:
    return ALG_STOP_MEMORY;
  case ALG_CUTOFF_CANCELLED:
    return ALG_STOP_CANCELLED;
  case ALG_CUTOFF_BUDGET:
    return ALG_STOP_TOO_LARGE;
  case ALG_CUTOFF_NONE:
    break;
  }
  return ALG_STOP_FINISHED;
}

const char *
alg_stop_describe (AlgStop stop)
{
  switch (stop) {
  case ALG_STOP_TIMEOUT:
    return _ ("The search ran out of time.");
  case ALG_STOP_CANCELLED:
    return _ ("The search was stopped.");
  case ALG_STOP_MEMORY:
    return _ ("The search reached its memory limit.");
  case ALG_STOP_TOO_LARGE:
    return _ ("The starter or the program is too large to search.");
  default:
    return NULL;
  }
}
