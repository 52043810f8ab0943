#pragma once

#include "check/finding.h"
#include "solver/optimum.h"

/* What @optimum says against @level's solution, with the better program as the mend. A search
 * that is still running is not called undecided. */
void alg_optimum_add_findings (const AlgOptimum *optimum, const AlgLevel *level,
                               GPtrArray *findings);

/* Makes @winner the solution of a level that is not shared yet, and stores its numbers. */
void alg_level_adopt (AlgLevel *level, const AlgWinner *winner);
