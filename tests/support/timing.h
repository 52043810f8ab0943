/* What benchmarks measure with. */

#pragma once

#include <gio/gio.h>

/* The median time of one call, in microseconds. */
double bench_median (void (*func) (gpointer data), gpointer data, guint rounds);

double bench_get_milliseconds (gint64 since);

/* That of $ALG_BENCH_SEED, or 0. */
guint32 bench_get_seed (void);

/* An array of milliseconds, and a line with their median and the worst. */
GArray *bench_times_new (void);
void bench_times_print (const char *name, GArray *times);

/* The time that @percent of @times stay within. */
double bench_times_get (GArray *times, guint percent);

typedef struct {
  gint64 start;
  double first_card; /* In milliseconds. */
} BenchWatch;

void bench_watch_cards (BenchWatch *watch, guint n_cards);

/* Cancels @func after @delay milliseconds. If it was still at work, adds the time that it took to
 * stop to @times. */
typedef void (*BenchCancellableFunc) (gpointer data, GCancellable *cancellable);
void bench_time_cancel (GArray *times, BenchCancellableFunc func, gpointer data, guint delay);
