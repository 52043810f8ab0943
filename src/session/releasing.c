#include "session/releasing.h"

#include <gio/gio.h>

typedef struct {
  gpointer data;
  GDestroyNotify release;
} Garbage;

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Garbage *garbage = data;

  garbage->release (garbage->data);
  g_task_return_boolean (task, TRUE);
}

void
alg_release_in_thread (gpointer data, GDestroyNotify release)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_set_task_data (task, g_memdup2 (&(Garbage){ data, release }, sizeof (Garbage)), g_free);
  g_task_run_in_thread (task, work);
}
