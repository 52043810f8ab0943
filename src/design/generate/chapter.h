/* A *chapter* is a sequence of levels on one lesson. From each level to the next the route gets
 * longer and the cycles more, blocks and turns never fall, and no level is won by an earlier one's
 * solution. */

#pragma once

#include "design/generate/generator.h"

#define ALG_MAX_CHAPTER_LEVELS 12

/* @lesson has no program. Its blocks are those of the first level, and its size is the last one's.
 */
AlgGeneration *alg_generate_chapter (const AlgBrief *lesson, const AlgGenerateOptions *options,
                                     GCancellable *cancellable);

/* @chapter, AlgLevel, with another level in place number @index. If none is found it stays as it
 * is, and there is an obstacle. The count of @options plays no part. */
AlgGeneration *alg_chapter_roll_again (const AlgBrief *lesson, const GPtrArray *chapter,
                                       guint index, const AlgGenerateOptions *options,
                                       GCancellable *cancellable);
