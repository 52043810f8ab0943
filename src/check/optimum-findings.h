#pragma once

#include "check/finding.h"
#include "solver/optimum.h"

/* What @optimum says against @level's solution, with its mends. A search
 * that is still running is not called undecided. */
void alg_optimum_add_findings (const AlgOptimum *optimum, const AlgLevel *level,
                               GPtrArray *findings);

/* Makes @winner the solution, and stores its numbers. */
AlgMend *alg_mend_new_adoption (const AlgWinner *winner);

/* A sentence on a program that does without the blocks @dropped of @starter, which are some. */
char *alg_describe_dropped_blocks (const AlgProgram *starter, const GArray *dropped);
