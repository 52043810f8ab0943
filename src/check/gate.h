/* What the game's own tests ask of one level. Its errors are exactly what they would refuse. */

#pragma once

#include "check/finding.h"

/* @result is that of the level's solution, or NULL while it is being measured. */
void alg_gate_check (const AlgLevel *level, const AlgResult *result, GPtrArray *findings);
