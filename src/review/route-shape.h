/* Plain measures of the way that a run takes. */

#pragma once

#include "core/run.h"
#include "solver/search-limits.h"

/* All zeros is not known. */
typedef struct {
  gboolean is_known;
  guint64 length; /* Cells entered, by slides too, and each as often as it is. */
  guint64 turns;
  guint forks; /* Cells where the mouse stands with more than one way on, besides the way back. */
} AlgRouteShape;

AlgRouteShape alg_run_measure_route (AlgRun *run, const AlgRunningLimits *limits);
