/* Freeing thousands of levels takes many frames, so the main thread leaves it to a worker. */

#pragma once

#include <glib.h>

void alg_release_in_thread (gpointer data, GDestroyNotify release);
