#include "session/disk-queue.h"

#include <sys/resource.h>

/* Below the window, which a move of many files would crowd out, and above the searches. */
#define WORKER_NICENESS 5

typedef struct {
  const AlgDiskJob *job;
  gpointer data;
} Entry;

/* Its head is under way. */
static GQueue entries;

static void start_head (void);
static void call_waiters (gpointer unused);

static gboolean
finish_head (gpointer data)
{
  const Entry *entry = g_queue_peek_head (&entries);

  entry->job->finish (entry->data);
  g_free (g_queue_pop_head (&entries));
  if (entries.length > 0)
    start_head ();
  else
    call_waiters (NULL);
  return G_SOURCE_REMOVE;
}

static gpointer
work (gpointer data)
{
  const Entry *entry = data;

  setpriority (PRIO_PROCESS, 0, WORKER_NICENESS);
  entry->job->work (entry->data);
  g_idle_add_full (G_PRIORITY_DEFAULT, finish_head, NULL, NULL);
  return NULL;
}

static void
start_head (void)
{
  Entry *entry = g_queue_peek_head (&entries);

  if (entry->job->prepare != NULL)
    entry->job->prepare (entry->data);
  /* Not from a shared pool, where other work would inherit its niceness. */
  g_thread_unref (g_thread_new ("disk", work, entry));
}

void
alg_disk_queue_add (const AlgDiskJob *job, gpointer data)
{
  g_queue_push_tail (&entries, g_memdup2 (&(Entry){ job, data }, sizeof (Entry)));
  if (entries.length == 1)
    start_head ();
}

typedef struct {
  GSourceOnceFunc func;
  gpointer data;
} Waiter;

static GQueue waiters;

static void
call_waiters (gpointer unused)
{
  while (entries.length == 0 && waiters.length > 0) {
    g_autofree Waiter *waiter = g_queue_pop_head (&waiters);

    waiter->func (waiter->data);
  }
}

void
alg_disk_queue_call_when_idle (GSourceOnceFunc func, gpointer data)
{
  g_queue_push_tail (&waiters, g_memdup2 (&(Waiter){ func, data }, sizeof (Waiter)));
  if (entries.length == 0)
    g_timeout_add_once (0, call_waiters, NULL);
}

void
alg_disk_queue_drain (void)
{
  while (entries.length > 0)
    g_main_context_iteration (NULL, TRUE);
}
