/* What solve --write stores. */

#pragma once

#include "cli/cli.h"
#include "solver/solver.h"

/* Stores the point of @optimum that @options ask for, unless the solution is as good, and tells
 * which it was. Reports why it returns FALSE. */
gboolean alg_cli_store_best (const char *path, const AlgLevel *level, const AlgOptimum *optimum,
                             const AlgSolveOptions *options, const AlgRunningLimits *limits,
                             gboolean json);
