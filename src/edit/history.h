/* Undo is a list of levels. */

#pragma once

#include "core/level.h"

typedef struct {
  GPtrArray *levels;
  guint position;
  char *merge_key;
} AlgHistory;

AlgHistory *alg_history_new (AlgLevel *first);
void alg_history_free (AlgHistory *history);

AlgLevel *alg_history_get (const AlgHistory *history);

/* Adds a step, unless @level changes nothing. Steps in a row with one @merge_key, such as the
 * keys typed into one field, become one. */
void alg_history_push (AlgHistory *history, AlgLevel *level, const char *merge_key);
/* For a change in the file's form alone, which equal levels do not show. */
void alg_history_push_always (AlgHistory *history, AlgLevel *level);
void alg_history_stop_merging (AlgHistory *history);

/* Replaces the current level without a step. */
void alg_history_amend (AlgHistory *history, AlgLevel *level);

/* @steps is -1 to undo and 1 to redo. */
gboolean alg_history_can_travel (const AlgHistory *history, int steps);
void alg_history_travel (AlgHistory *history, int steps);

/* Whether going from @old to @new is an edit at all. */
gboolean alg_level_is_changed (const AlgLevel *old, const AlgLevel *new);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgHistory, alg_history_free)
