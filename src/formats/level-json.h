/* A level as the game's JSON. */

#pragma once

#include "core/level.h"
#include "formats/format-error.h"
#include "formats/json-writer.h"

#define ALG_MAX_FILE_BYTES ((gsize) 16 << 20)

/* Forgiving: it opens all that can be shown without guessing, and the gate judges the rest. */
AlgLevel *alg_level_read (GBytes *bytes, GError **error);

/* The bytes that @level was read from, with only those lines changed that its edits changed. A new
 * level, or one that was all on one line, gets the game's layout. */
GBytes *alg_level_write (const AlgLevel *level);

/* @level as the value of @key. */
void alg_json_write_level (AlgJsonWriter *writer, const char *key, const AlgLevel *level);

/* @program in the shape of optimalSolution; null for NULL. */
void alg_json_write_program (AlgJsonWriter *writer, const char *key, const AlgProgram *program);
