/* The simulated players of the level in an editor, for showing on the map: the earlier levels, the
 * habits and the single slips. They are run within the edit, as far as a few milliseconds allow. */

#pragma once

#include "render/crowd-art.h"
#include "session/editor.h"
#include "session/workspace.h"

/* Emits "changed" when it is wanted or not, or starts or stops playing; and "moved" with each
 * frame. Its players also change with the editor's level, and with the workspace's packs. */
#define ALG_TYPE_LIVE_CROWD (alg_live_crowd_get_type ())
G_DECLARE_FINAL_TYPE (AlgLiveCrowd, alg_live_crowd, ALG, LIVE_CROWD, GObject)

AlgLiveCrowd *alg_live_crowd_new (AlgEditor *editor, AlgWorkspace *workspace);

void alg_live_crowd_set_wanted (AlgLiveCrowd *self, gboolean wanted);

/* Both are NULL unless it is wanted, and in Try. They last until the players change. */
const AlgCrowd *alg_live_crowd_get_crowd (AlgLiveCrowd *self);
const AlgTraffic *alg_live_crowd_get_traffic (AlgLiveCrowd *self);

/* All at once, each a step at the same time. */
gboolean alg_live_crowd_is_playing (AlgLiveCrowd *self);
void alg_live_crowd_set_playing (AlgLiveCrowd *self, gboolean playing);
void alg_live_crowd_advance (AlgLiveCrowd *self, double milliseconds);

typedef struct {
  AlgPlaybackFrame frame;
  guint count; /* Of the players that take this very step. */
} AlgFlock;

/* AlgFlock, of those that are still under way. @smooth is as for a playback. */
GArray *alg_live_crowd_list_flocks (AlgLiveCrowd *self, gboolean smooth);
