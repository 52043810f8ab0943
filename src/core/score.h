/* A run's result in a designer's words, and against a level's stored numbers. */

#pragma once

#include "core/level.h"
#include "core/run.h"

/* "Blocked at column 4, row 2, by block 3", where blocks are numbered in reading order. */
char *alg_result_describe (const AlgResult *result, const AlgProgram *program);

/* Whether the game accepts the numbers of @result. */
gboolean alg_result_is_storable (const AlgResult *result);

/* Stores the numbers of @result in a level that is not shared yet. */
void alg_level_store_numbers (AlgLevel *level, const AlgResult *result);

/* Whether to suggest tighter repeat counts to a player who ran @tried with @result. */
gboolean alg_level_hints_repetition (const AlgLevel *level, const AlgProgram *tried,
                                     const AlgResult *result);
