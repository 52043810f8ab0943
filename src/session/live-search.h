/* A search that follows a level in the background. Each change of the puzzle drops what was found,
 * cancels the worker and queues one restart; nothing ever waits for it. */

#pragma once

#include "core/level.h"
#include "solver/search-limits.h"

typedef struct _AlgSearchJob AlgSearchJob;

/* Takes over a snapshot of work under way. Any thread may call it. */
void alg_search_job_report (AlgSearchJob *job, gpointer snapshot);

typedef struct {
  /* Returns the last snapshot. @options are those given to alg_live_search_set_options(). */
  gpointer (*run) (AlgSearchJob *job, const AlgLevel *level, AlgLimits limits, guint options,
                   GCancellable *cancellable);
  GDestroyNotify release_snapshot;
} AlgSearchKind;

/* Emits "changed" when a snapshot arrives and when the worker ends. */
#define ALG_TYPE_LIVE_SEARCH (alg_live_search_get_type ())
G_DECLARE_FINAL_TYPE (AlgLiveSearch, alg_live_search, ALG, LIVE_SEARCH, GObject)

AlgLiveSearch *alg_live_search_new (const AlgSearchKind *kind);

void alg_live_search_set_level (AlgLiveSearch *self, AlgLevel *level);
void alg_live_search_set_options (AlgLiveSearch *self, guint options);
guint alg_live_search_get_options (AlgLiveSearch *self);

/* An inactive search keeps what it has, and starts over when it is active again. */
void alg_live_search_set_active (AlgLiveSearch *self, gboolean active);

/* Searches again, for several times as long. */
void alg_live_search_deepen (AlgLiveSearch *self);
void alg_live_search_stop (AlgLiveSearch *self);

gboolean alg_live_search_is_running (AlgLiveSearch *self);
/* The latest one about the current puzzle, or NULL. */
gpointer alg_live_search_get_snapshot (AlgLiveSearch *self);
