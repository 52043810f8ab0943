#pragma once

#include <glib.h>

/* Calls @func on this thread and on others at once, @n_threads in all, and waits for them. */
void alg_parallel_run (guint n_threads, GThreadFunc func, gpointer data);

typedef gboolean (*AlgParallelFunc) (guint i, gpointer data, GError **error);

/* Calls @func for each number below @n, on up to @max_threads, and stops early if one fails. */
gboolean alg_parallel_for (guint n, guint max_threads, AlgParallelFunc func, gpointer data,
                           GError **error);
