/* A brief, and a gallery that fills with levels for it. Closing only hides it, so that its cards
 * are still there the next time. */

#pragma once

#include "ui/window/window.h"

#define ALG_TYPE_GENERATE_WINDOW (alg_generate_window_get_type ())
G_DECLARE_FINAL_TYPE (AlgGenerateWindow, alg_generate_window, ALG, GENERATE_WINDOW, AdwWindow)

typedef enum {
  ALG_GENERATE_AS_BEFORE,
  ALG_GENERATE_LIKE,       /* The level in view, */
  ALG_GENERATE_VARIATIONS, /* keeping its selected cells. */
} AlgGenerateStart;

/* Destroy it before @parent. */
AlgGenerateWindow *alg_generate_window_new (AlgWindow *parent);

void alg_generate_window_present (AlgGenerateWindow *self, AlgGenerateStart start);
