#include "session/job.h"

#include <sys/resource.h>

#define NICENESS 10

struct _AlgJob {
  const AlgJobKind *kind;
  gpointer input;
  GCancellable *cancellable;

  GMutex lock; /* For the rest. */
  gpointer owner, news;
  gboolean has_ended;
};

static void
clear_job (gpointer data)
{
  AlgJob *job = data;

  g_clear_pointer (&job->news, job->kind->free_news);
  g_object_unref (job->cancellable);
  g_mutex_clear (&job->lock);
}

static void
job_unref (gpointer job)
{
  g_atomic_rc_box_release_full (job, clear_job);
}

static gboolean
deliver (gpointer data)
{
  AlgJob *job = data;
  gboolean is_last;
  gpointer news;

  g_mutex_lock (&job->lock);
  news = g_steal_pointer (&job->news);
  is_last = job->has_ended;
  g_mutex_unlock (&job->lock);

  if (job->owner != NULL)
    job->kind->take (job->owner, news, is_last);
  job->kind->free_news (news);
  return G_SOURCE_REMOVE;
}

static void
post (AlgJob *job, gpointer news, gboolean is_last)
{
  [[maybe_unused]] g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&job->lock);

  if (job->news != NULL)
    job->kind->free_news (job->news);
  else if (job->owner != NULL)
    g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, deliver, g_atomic_rc_box_acquire (job), job_unref);
  job->news = news;
  job->has_ended = is_last;
}

void
alg_job_post (AlgJob *job, gpointer news)
{
  post (job, news, FALSE);
}

static gpointer
work (gpointer data)
{
  AlgJob *job = data;
  gpointer news;

  /* On Linux this holds for the thread and those that it starts, so painting comes first. A thread
   * of a pool would pass it on to other work. */
  setpriority (PRIO_PROCESS, 0, NICENESS);
  news = job->kind->run (job, job->input);
  g_clear_pointer (&job->input, job->kind->free_input);
  post (job, news, TRUE);
  job_unref (job);
  return NULL;
}

AlgJob *
alg_job_start (const AlgJobKind *kind, gpointer input, gpointer owner)
{
  AlgJob *job = g_atomic_rc_box_new0 (AlgJob);

  *job = (AlgJob){ kind, input, g_cancellable_new (), .owner = owner };
  g_mutex_init (&job->lock);
  g_thread_unref (g_thread_new ("job", work, g_atomic_rc_box_acquire (job)));
  return job;
}

void
alg_job_drop (AlgJob *job)
{
  g_mutex_lock (&job->lock);
  job->owner = NULL;
  g_mutex_unlock (&job->lock);
  g_cancellable_cancel (job->cancellable);
  job_unref (job);
}

GCancellable *
alg_job_get_cancellable (AlgJob *job)
{
  return job->cancellable;
}
