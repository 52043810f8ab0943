/* Reading and writing happen on a worker, one job at a time and in the order of asking. A job
 * starts only when the one before it has finished on the main thread, so a save that waits behind
 * a move goes to the file's new name. */

#pragma once

#include <glib.h>

typedef struct {
  void (*prepare) (gpointer data); /* On the main thread, when its turn comes. May be NULL. */
  void (*work) (gpointer data);    /* On the worker. It touches nothing that may change. */
  void (*finish) (gpointer data);  /* On the main thread. It frees @data. */
} AlgDiskJob;

/* How a job reports its end. Called exactly once, and never from within the call that asked. */
typedef void (*AlgDoneFunc) (gpointer data, const GError *error);

void alg_disk_queue_add (const AlgDiskJob *job, gpointer data);

/* Calls @func on the main thread, once no job is left before or behind it. */
void alg_disk_queue_call_when_idle (GSourceOnceFunc func, gpointer data);

/* Runs the main loop until no job is left. */
void alg_disk_queue_drain (void);
