/* A program as a player builds it. It starts as the starter and keeps its blocks' ids and locks. */

#pragma once

#include "core/level.h"

/* Why a player could not turn @before into @after in one edit, translated; or NULL. */
const char *alg_attempt_find_obstacle (const AlgProgram *starter, AlgActionSet palette,
                                       const AlgProgram *before, const AlgProgram *after);
