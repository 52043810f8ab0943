/* A position in a run, and its advance in time. It has no clock of its own, so a stopped playback
 * leaves no timer behind that could report an old run. */

#pragma once

#include "core/debugger.h"
#include "diff/program-diff.h"

typedef struct {
  double x, y;
  double quarters; /* The facing, clockwise from up. */
} AlgPlaybackFrame;

/* @time is from 0 to 1. */
AlgPlaybackFrame alg_step_get_frame (const AlgStep *step, double time);

/* Emits "changed" whenever the frame or the state changes, "finished" to announce the outcome, and
 * "breakpoints-changed". */
#define ALG_TYPE_PLAYBACK (alg_playback_get_type ())
G_DECLARE_FINAL_TYPE (AlgPlayback, alg_playback, ALG, PLAYBACK, GObject)

AlgPlayback *alg_playback_new (void);

/* Stops, unless @run is of the same program on the same board. @run may be NULL. */
void alg_playback_set_run (AlgPlayback *self, AlgRun *run);
AlgRun *alg_playback_get_run (AlgPlayback *self);

void alg_playback_play (AlgPlayback *self);
void alg_playback_replay (AlgPlayback *self);
void alg_playback_pause (AlgPlayback *self);
void alg_playback_stop (AlgPlayback *self);
/* Pauses after @position steps. */
void alg_playback_seek (AlgPlayback *self, guint64 position);
double alg_playback_get_speed (AlgPlayback *self);
void alg_playback_set_speed (AlgPlayback *self, double speed);
void alg_playback_advance (AlgPlayback *self, double milliseconds);

/* Playing pauses after the first step that follows an entry of a block with a breakpoint. */
void alg_playback_toggle_breakpoint (AlgPlayback *self, guint block);
gboolean alg_playback_has_breakpoint (AlgPlayback *self, guint block);
void alg_playback_carry_breakpoints (AlgPlayback *self, const AlgProgramDiff *diff);
/* Seeks to where a breakpoint on @block would pause next, or else first. */
AlgAhead alg_playback_run_to (AlgPlayback *self, guint block);

gboolean alg_playback_is_playing (AlgPlayback *self);
/* Steps begun, and steps in all. */
guint64 alg_playback_get_position (AlgPlayback *self);
guint64 alg_playback_get_length (AlgPlayback *self);

/* The step under way or just done; NULL at the start. */
const AlgStep *alg_playback_get_step (AlgPlayback *self);
/* The pass or the choice of @container, if it has a part in that step; else NULL. */
const AlgEntry *alg_playback_get_entry (AlgPlayback *self, guint container);
/* Only while there is such a step. Without @smooth, the mouse jumps to the end of each. */
AlgPlaybackFrame alg_playback_get_frame (AlgPlayback *self, gboolean smooth);
