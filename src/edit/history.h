/* Undo is a list of levels. */

#pragma once

#include "core/level.h"

typedef struct _AlgHistory AlgHistory;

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

/* Replaces every level, for a change that undo must not take back. @func returns a reference. */
typedef AlgLevel *(*AlgAmendFunc) (AlgLevel *level, gconstpointer data);
void alg_history_amend_all (AlgHistory *history, AlgAmendFunc func, gconstpointer data);

/* When the step to undo was made, and when the one to redo was undone; 0 if there is none. Where
 * there are several histories, Undo and Redo go to the one with the later time. */
gint64 alg_history_get_undo_time (const AlgHistory *history);
gint64 alg_history_get_redo_time (const AlgHistory *history);

void alg_history_undo (AlgHistory *history);
void alg_history_redo (AlgHistory *history);

#define ALG_HISTORY_EARLIEST 1

/* A time for a step of any history: later than all before it, and than the earliest. */
gint64 alg_history_tick (void);

/* Whether going from @old to @new is an edit at all. */
gboolean alg_level_is_changed (const AlgLevel *old, const AlgLevel *new);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgHistory, alg_history_free)
