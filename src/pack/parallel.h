#pragma once

#include <glib.h>

typedef gboolean (*AlgParallelFunc) (guint i, gpointer data, GError **error);

/* Calls @func for each number below @n, on up to @max_threads, and stops early if one fails. */
gboolean alg_parallel_for (guint n, guint max_threads, AlgParallelFunc func, gpointer data,
                           GError **error);
