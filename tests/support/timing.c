#include "support/timing.h"

#include <stdio.h>
#include <time.h>

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
bench_median (void (*func) (gpointer data), gpointer data, guint rounds)
{
  g_autofree double *times = g_new (double, rounds);

  for (guint i = 0; i < rounds; i++) {
    struct timespec start, end;

    clock_gettime (CLOCK_MONOTONIC, &start);
    func (data);
    clock_gettime (CLOCK_MONOTONIC, &end);
    times[i] =
        (double) (end.tv_sec - start.tv_sec) * 1e6 + (double) (end.tv_nsec - start.tv_nsec) / 1e3;
  }
  qsort (times, rounds, sizeof *times, compare_doubles);
  return times[rounds / 2];
}

double
bench_get_milliseconds (gint64 since)
{
  return (double) (g_get_monotonic_time () - since) / 1000;
}

guint32
bench_get_seed (void)
{
  const char *text = g_getenv ("ALG_BENCH_SEED");

  return text != NULL ? (guint32) g_ascii_strtoull (text, NULL, 10) : 0;
}

GArray *
bench_times_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

double
bench_times_get (GArray *times, guint percent)
{
  g_array_sort (times, compare_doubles);
  return g_array_index (times, double, MIN (times->len * percent / 100, times->len - 1));
}

void
bench_times_print (const char *name, GArray *times)
{
  if (times->len > 0)
    printf ("%s: median %.1f ms, 90%% within %.1f ms, worst %.1f ms, of %u\n", name,
            bench_times_get (times, 50), bench_times_get (times, 90), bench_times_get (times, 100),
            times->len);
}

void
bench_watch_cards (BenchWatch *watch, guint n_cards)
{
  if (watch->first_card == 0 && n_cards > 0)
    watch->first_card = bench_get_milliseconds (watch->start);
}

typedef struct {
  BenchCancellableFunc func;
  gpointer data;
  GCancellable *cancellable;
  gint64 end;
} Job;

static gpointer
run_job (gpointer data)
{
  Job *job = data;

  job->func (job->data, job->cancellable);
  job->end = g_get_monotonic_time ();
  return NULL;
}

void
bench_time_cancel (GArray *times, BenchCancellableFunc func, gpointer data, guint delay)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Job job = { func, data, cancellable };
  GThread *thread = g_thread_new ("job", run_job, &job);
  gint64 cancelled;

  g_usleep (delay * G_TIME_SPAN_MILLISECOND);
  cancelled = g_get_monotonic_time ();
  g_cancellable_cancel (cancellable);
  g_thread_join (thread);
  if (job.end > cancelled)
    g_array_append_vals (times, &(double){ (double) (job.end - cancelled) / 1000 }, 1);
}
