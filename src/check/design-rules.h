/* What the game accepts, but a player would suffer from. None of it needs a search. */

#pragma once

#include "check/finding.h"

/* @result is that of the level's solution, or NULL while it is being measured. */
void alg_design_rules_check (const AlgLevel *level, const AlgResult *result, GPtrArray *findings);
