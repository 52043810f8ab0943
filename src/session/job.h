/* A search on a thread of its own, whose *news* are taken on the main thread. News that come faster
 * than they are taken replace one another. */

#pragma once

#include <gio/gio.h>

#define ALG_JOB_MEMORY ((gsize) 512 << 20)

typedef struct _AlgJob AlgJob;

typedef struct {
  /* On the job's thread. Returns the last news. */
  gpointer (*run) (AlgJob *job, gpointer input);
  /* On the main thread. @news is borrowed. */
  void (*take) (gpointer owner, gpointer news, gboolean is_last);
  GDestroyNotify free_input, free_news; /* On either thread. */
} AlgJobKind;

/* Takes over @input. @kind is static, and @owner lasts until the job is dropped. */
AlgJob *alg_job_start (const AlgJobKind *kind, gpointer input, gpointer owner);

/* Cancels it without waiting, and its owner hears no more. Every job is dropped, also after its
 * last news. */
void alg_job_drop (AlgJob *job);

/* Cancel this to have the last news soon. */
GCancellable *alg_job_get_cancellable (AlgJob *job);

/* For @run. Takes over @news. */
void alg_job_post (AlgJob *job, gpointer news);
