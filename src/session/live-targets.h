/* Where the cheese of the level in an editor could go, searched while somebody wants to know. */

#pragma once

#include "session/editor.h"
#include "solver/targets.h"

/* Emits "changed" when its targets are other ones. */
#define ALG_TYPE_LIVE_TARGETS (alg_live_targets_get_type ())
G_DECLARE_FINAL_TYPE (AlgLiveTargets, alg_live_targets, ALG, LIVE_TARGETS, GObject)

AlgLiveTargets *alg_live_targets_new (AlgEditor *editor);

void alg_live_targets_set_wanted (AlgLiveTargets *self, gboolean wanted);

/* NULL unless they are wanted, and some size has been searched. */
const AlgTargets *alg_live_targets_get (AlgLiveTargets *self);
