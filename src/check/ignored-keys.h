/* The game ignores a key that it does not know, so "Direction" silently leaves the mouse facing
 * right. Only optional keys matter here: a missing required one is an error already. */

#pragma once

#include "check/finding.h"

/* Warns of each key that differs from one of the game's only in case or in punctuation. */
void alg_ignored_keys_add_findings (const AlgLevel *level, GPtrArray *findings);
