#include "session/live-search.h"

#include <sys/resource.h>

#define FIRST_TIMEOUT 4.0
#define DEEPER_FACTOR 8
#define WORKER_NICENESS 10

/* What one thread works on. */
struct _AlgSearchJob {
  const AlgSearchKind *kind;
  AlgLevel *level;
  AlgLimits limits;
  guint options;
  GCancellable *cancellable;
  GThread *thread;

  GSource *wakeup;
  GMutex lock; /* For the two below. */
  gpointer unread;
  gboolean done;
};

struct _AlgLiveSearch {
  GObject parent_instance;

  const AlgSearchKind *kind;
  AlgLevel *level;
  guint options;
  double timeout;
  gpointer snapshot;
  AlgSearchJob *job;
  gboolean active, due;
};

G_DEFINE_FINAL_TYPE (AlgLiveSearch, alg_live_search, G_TYPE_OBJECT)

static guint changed_signal;

static void start_if_due (AlgLiveSearch *self);

static void
post (AlgSearchJob *job, gpointer snapshot, gboolean done)
{
  g_mutex_lock (&job->lock);

  g_clear_pointer (&job->unread, job->kind->release_snapshot);
  job->unread = snapshot;
  job->done = done;
  g_source_set_ready_time (job->wakeup, 0);
  g_mutex_unlock (&job->lock);
}

void
alg_search_job_report (AlgSearchJob *job, gpointer snapshot)
{
  post (job, snapshot, FALSE);
}

static gpointer
work (gpointer data)
{
  AlgSearchJob *job = data;

  /* On Linux this holds for the thread and those that it starts, so painting comes first. */
  setpriority (PRIO_PROCESS, 0, WORKER_NICENESS);
  post (job, job->kind->run (job, job->level, job->limits, job->options, job->cancellable), TRUE);
  return NULL;
}

static void
job_free (AlgSearchJob *job)
{
  g_cancellable_cancel (job->cancellable);
  g_thread_join (job->thread);
  g_source_destroy (job->wakeup);
  g_source_unref (job->wakeup);
  g_clear_pointer (&job->unread, job->kind->release_snapshot);
  g_object_unref (job->cancellable);
  alg_level_unref (job->level);
  g_mutex_clear (&job->lock);
  g_free (job);
}

static void
take_snapshot (AlgLiveSearch *self, gpointer snapshot)
{
  g_clear_pointer (&self->snapshot, self->kind->release_snapshot);
  self->snapshot = snapshot;
}

static gboolean
on_wakeup (gpointer data)
{
  AlgLiveSearch *self = data;
  AlgSearchJob *job = self->job;
  gboolean done;

  g_mutex_lock (&job->lock);
  g_source_set_ready_time (job->wakeup, -1);
  if (job->unread != NULL && !self->due)
    take_snapshot (self, g_steal_pointer (&job->unread));
  done = job->done;
  g_mutex_unlock (&job->lock);

  if (done) {
    g_clear_pointer (&self->job, job_free);
    start_if_due (self);
  }
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static gboolean
dispatch_wakeup (GSource *source, GSourceFunc callback, gpointer data)
{
  return callback (data);
}

static void
start_if_due (AlgLiveSearch *self)
{
  static GSourceFuncs wakeup_funcs = { .dispatch = dispatch_wakeup };
  AlgSearchJob *job;

  if (!self->due || !self->active || self->job != NULL)
    return;

  self->due = FALSE;
  job = self->job = g_new0 (AlgSearchJob, 1);
  job->kind = self->kind;
  job->level = alg_level_ref (self->level);
  job->limits.timeout = self->timeout;
  job->options = self->options;
  job->cancellable = g_cancellable_new ();
  job->wakeup = g_source_new (&wakeup_funcs, sizeof (GSource));
  g_mutex_init (&job->lock);
  g_source_set_priority (job->wakeup, G_PRIORITY_DEFAULT_IDLE);
  g_source_set_callback (job->wakeup, on_wakeup, self, NULL);
  g_source_attach (job->wakeup, NULL);
  job->thread = g_thread_new ("search", work, job);
}

static void
restart (AlgLiveSearch *self)
{
  self->due = self->level != NULL;
  if (self->job != NULL)
    g_cancellable_cancel (self->job->cancellable);
  start_if_due (self);
}

void
alg_live_search_set_level (AlgLiveSearch *self, AlgLevel *level)
{
  if (self->level != NULL && alg_level_same_puzzle (self->level, level))
    return;
  g_clear_pointer (&self->level, alg_level_unref);
  self->level = alg_level_ref (level);
  self->timeout = FIRST_TIMEOUT;
  take_snapshot (self, NULL);
  restart (self);
}

void
alg_live_search_set_options (AlgLiveSearch *self, guint options)
{
  if (self->options != options) {
    self->options = options;
    restart (self);
    g_signal_emit (self, changed_signal, 0);
  }
}

guint
alg_live_search_get_options (AlgLiveSearch *self)
{
  return self->options;
}

void
alg_live_search_set_active (AlgLiveSearch *self, gboolean active)
{
  self->active = active;
  if (!active && self->job != NULL)
    restart (self);
  start_if_due (self);
}

void
alg_live_search_deepen (AlgLiveSearch *self)
{
  self->timeout *= DEEPER_FACTOR;
  restart (self);
  g_signal_emit (self, changed_signal, 0);
}

void
alg_live_search_stop (AlgLiveSearch *self)
{
  if (self->job != NULL)
    g_cancellable_cancel (self->job->cancellable);
}

gboolean
alg_live_search_is_running (AlgLiveSearch *self)
{
  return self->job != NULL || self->due;
}

gpointer
alg_live_search_get_snapshot (AlgLiveSearch *self)
{
  return self->snapshot;
}

static void
alg_live_search_finalize (GObject *object)
{
  AlgLiveSearch *self = ALG_LIVE_SEARCH (object);

  g_clear_pointer (&self->job, job_free);
  g_clear_pointer (&self->level, alg_level_unref);
  take_snapshot (self, NULL);

  G_OBJECT_CLASS (alg_live_search_parent_class)->finalize (object);
}

static void
alg_live_search_class_init (AlgLiveSearchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_live_search_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_LIVE_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
alg_live_search_init (AlgLiveSearch *self)
{
}

AlgLiveSearch *
alg_live_search_new (const AlgSearchKind *kind)
{
  AlgLiveSearch *self = g_object_new (ALG_TYPE_LIVE_SEARCH, NULL);

  self->kind = kind;
  return self;
}
