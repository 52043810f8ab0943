/* The run of one program, kept current. Most runs are measured within the call that changes them;
 * a heavy one moves to a worker, and there is no result until that is done. A new focus only
 * surveys the run again. */

#pragma once

#include "core/costs.h"
#include "core/profile.h"

/* Emits "finished" when a worker's result has arrived. */
#define ALG_TYPE_LIVE_RUN (alg_live_run_get_type ())
G_DECLARE_FINAL_TYPE (AlgLiveRun, alg_live_run, ALG, LIVE_RUN, GObject)

AlgLiveRun *alg_live_run_new (void);

/* A NULL @program clears it. Returns whether that is another run than before. */
gboolean alg_live_run_update (AlgLiveRun *self, const AlgBoard *board, AlgProgram *program,
                              AlgFocus focus);

AlgProgram *alg_live_run_get_program (AlgLiveRun *self);

/* These are NULL while the worker measures. The profile's focus may be a moment behind. */
const AlgProfile *alg_live_run_get_profile (AlgLiveRun *self);
const AlgResult *alg_live_run_get_result (AlgLiveRun *self);

/* Only for drawing. While the worker measures a painted map, this is still the profile of the map
 * before, so that the path and the counts do not blink with each cell. */
const AlgProfile *alg_live_run_get_shown_profile (AlgLiveRun *self);

/* Not known for a run that needs a worker. */
AlgCosts alg_live_run_measure_costs (AlgLiveRun *self);
/* For a trapped run, the path with that one trap turned into ground; else NULL. */
AlgPath *alg_live_run_get_safe_path (AlgLiveRun *self);
