#include "session/disk-queue.h"

#include <gio/gio.h>

typedef struct {
  const AlgDiskJob *job;
  gpointer data;
} Entry;

/* Its head is under way. */
static GQueue entries;

static void start_head (void);
static void call_waiters (gpointer unused);

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Entry *entry = data;

  entry->job->work (entry->data);
  g_task_return_boolean (task, TRUE);
}

static void
on_worked (GObject *source, GAsyncResult *result, gpointer data)
{
  const Entry *entry = data;

  entry->job->finish (entry->data);
  g_free (g_queue_pop_head (&entries));
  if (entries.length > 0)
    start_head ();
  else
    call_waiters (NULL);
}

static void
start_head (void)
{
  Entry *entry = g_queue_peek_head (&entries);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_worked, entry);

  if (entry->job->prepare != NULL)
    entry->job->prepare (entry->data);
  g_task_set_task_data (task, entry, NULL);
  g_task_run_in_thread (task, work);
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
