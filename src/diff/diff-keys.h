/* How two files differ outside the level that they hold. Private to this folder. */

#pragma once

#include "diff/diff.h"

/* What the studio carries without reading it, such as colours and unknown keys. */
void alg_diff_add_other_keys (AlgDiff *diff);

/* The faults of form that only one of the two has. */
void alg_diff_add_faults (AlgDiff *diff);
