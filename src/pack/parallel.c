#include "pack/parallel.h"

#define MIN_CALLS_PER_THREAD 8

typedef struct {
  AlgParallelFunc func;
  gpointer data;
  guint n;
  int next;
  GError *error;
} Loop;

static gpointer
work (gpointer data)
{
  Loop *loop = data;
  GError *error = NULL;

  while (g_atomic_pointer_get (&loop->error) == NULL) {
    guint i = g_atomic_int_add (&loop->next, 1);

    if (i >= loop->n)
      break;
    if (!loop->func (i, loop->data, &error) &&
        !g_atomic_pointer_compare_and_exchange (&loop->error, NULL, error))
      g_error_free (error);
  }
  return NULL;
}

void
alg_parallel_run (guint n_threads, GThreadFunc func, gpointer data)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  for (guint i = 1; i < n_threads; i++)
    g_ptr_array_add (threads, g_thread_new ("worker", func, data));
  func (data);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}

gboolean
alg_parallel_for (guint n, guint max_threads, AlgParallelFunc func, gpointer data, GError **error)
{
  Loop loop = { func, data, n };

  alg_parallel_run (MIN (max_threads, n / MIN_CALLS_PER_THREAD), work, &loop);
  if (loop.error == NULL)
    return TRUE;
  g_propagate_error (error, loop.error);
  return FALSE;
}
