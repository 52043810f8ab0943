#include "solver/search-limits.h"

#include <glib/gi18n.h>

#define MAX_TIMEOUT 1e9

/* Less than the simulator gets through, so that a budget of work keeps to a time limit. */
#define RUN_WORK_PER_MICROSECOND 10
#define RUN_LEAST_WORK 1000000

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

AlgStop
alg_limits_check (const AlgRunningLimits *allowance)
{
  if (g_cancellable_is_cancelled (allowance->cancellable))
    return ALG_STOP_CANCELLED;
  return g_get_monotonic_time () >= allowance->deadline ? ALG_STOP_TIMEOUT : ALG_STOP_NOT_YET;
}

AlgRun *
alg_limits_run (const AlgRunningLimits *allowance, const AlgBoard *board, AlgProgram *program)
{
  gint64 time_left = MAX (allowance->deadline - g_get_monotonic_time (), 0);

  return alg_run_new_full (board, program, RUN_LEAST_WORK + time_left * RUN_WORK_PER_MICROSECOND,
                           allowance->cancellable);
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
