#include "session/playback.h"

#include <math.h>
#include <stdlib.h>

#define STEP_MS 320.0
#define SLIDE_MS_PER_CELL 110.0
#define HOLD_WIN_MS 650.0
#define HOLD_TRAP_MS 850.0
#define HOLD_FAILURE_MS 250.0
#define BUMP_CELLS 0.25

struct _AlgPlayback {
  GObject parent_instance;

  AlgRun *run;
  guint64 position;
  AlgStep step;
  double progress; /* Through @step, from 0 to 1. */
  double held_ms;
  double speed;
  gboolean playing;

  GHashTable *breakpoints; /* Ids of blocks. */
  guint64 pause_position;  /* Or 0. */
  GHashTable *entries;     /* Of @step, once they are asked for. */
};

G_DEFINE_FINAL_TYPE (AlgPlayback, alg_playback, G_TYPE_OBJECT)

static guint changed_signal, finished_signal, breakpoints_changed_signal;

static void
go_to (AlgPlayback *self, guint64 position, double progress)
{
  self->position = MIN (position, alg_playback_get_length (self));
  self->progress = progress;
  self->held_ms = 0;
  g_clear_pointer (&self->entries, g_hash_table_unref);
  if (self->position > 0)
    alg_run_get_step (self->run, self->position - 1, &self->step);
}

static void
set_playing (AlgPlayback *self, gboolean playing)
{
  self->playing = playing;
  g_signal_emit (self, changed_signal, 0);
}

void
alg_playback_seek (AlgPlayback *self, guint64 position)
{
  go_to (self, position, 1);
  set_playing (self, FALSE);
}

void
alg_playback_stop (AlgPlayback *self)
{
  alg_playback_seek (self, 0);
}

void
alg_playback_pause (AlgPlayback *self)
{
  alg_playback_seek (self, self->position);
}

static void
plan_pause (AlgPlayback *self)
{
  self->pause_position = 0;
  if (self->run != NULL)
    alg_run_find_stop (self->run, self->position, self->breakpoints, &self->pause_position);
}

void
alg_playback_play (AlgPlayback *self)
{
  if (self->run == NULL || self->playing)
    return;
  if (self->position == alg_playback_get_length (self))
    go_to (self, 0, 1);
  plan_pause (self);
  set_playing (self, TRUE);
}

void
alg_playback_replay (AlgPlayback *self)
{
  alg_playback_stop (self);
  alg_playback_play (self);
}

void
alg_playback_toggle_breakpoint (AlgPlayback *self, guint block)
{
  if (!g_hash_table_remove (self->breakpoints, GUINT_TO_POINTER (block)))
    g_hash_table_add (self->breakpoints, GUINT_TO_POINTER (block));
  if (self->playing)
    plan_pause (self);
  g_signal_emit (self, breakpoints_changed_signal, 0);
}

gboolean
alg_playback_has_breakpoint (AlgPlayback *self, guint block)
{
  return g_hash_table_contains (self->breakpoints, GUINT_TO_POINTER (block));
}

void
alg_playback_carry_breakpoints (AlgPlayback *self, const AlgProgramDiff *diff)
{
  alg_program_diff_carry (diff, self->breakpoints);
}

AlgAhead
alg_playback_run_to (AlgPlayback *self, guint block)
{
  g_autoptr (GHashTable) blocks = g_hash_table_new (NULL, NULL);
  AlgAhead ahead;
  guint64 stop;

  if (self->run == NULL)
    return ALG_AHEAD_NONE;
  g_hash_table_add (blocks, GUINT_TO_POINTER (block));
  ahead = alg_run_find_stop (self->run, self->position, blocks, &stop);
  if (ahead == ALG_AHEAD_NONE)
    ahead = alg_run_find_stop (self->run, 0, blocks, &stop);
  if (ahead == ALG_AHEAD_FOUND)
    alg_playback_seek (self, stop);
  return ahead;
}

void
alg_playback_set_run (AlgPlayback *self, AlgRun *run)
{
  g_autoptr (AlgRun) old = self->run;

  if (run != NULL && !alg_result_is_known (alg_run_get_result (run)))
    run = NULL;
  self->run = run != NULL ? alg_run_ref (run) : NULL;
  if (run != old &&
      (run == NULL || old == NULL || alg_run_get_program (run) != alg_run_get_program (old) ||
       !alg_board_equal (alg_run_get_board (run), alg_run_get_board (old))))
    alg_playback_stop (self);
}

AlgRun *
alg_playback_get_run (AlgPlayback *self)
{
  return self->run;
}

void
alg_playback_set_speed (AlgPlayback *self, double speed)
{
  self->speed = speed;
}

static double
get_step_duration (const AlgPlayback *self)
{
  int cells = abs (self->step.to.x - self->step.from.x) + abs (self->step.to.y - self->step.from.y);

  return (STEP_MS + SLIDE_MS_PER_CELL * MAX (cells - 1, 0)) / self->speed;
}

static double
get_hold (const AlgPlayback *self)
{
  AlgOutcome outcome = alg_run_get_result (self->run)->outcome;

  if (outcome == ALG_OUTCOME_WON)
    return HOLD_WIN_MS;
  return outcome == ALG_OUTCOME_TRAPPED ? HOLD_TRAP_MS : HOLD_FAILURE_MS;
}

void
alg_playback_advance (AlgPlayback *self, double milliseconds)
{
  if (!self->playing)
    return;

  while (milliseconds > 0 &&
         (self->progress < 1 || self->position < alg_playback_get_length (self))) {
    double left;

    if (self->progress >= 1)
      go_to (self, self->position + 1, 0);
    left = (1 - self->progress) * get_step_duration (self);
    self->progress =
        milliseconds >= left ? 1 : self->progress + milliseconds / get_step_duration (self);
    milliseconds -= left;
    if (self->progress >= 1 && self->position == self->pause_position) {
      set_playing (self, FALSE);
      return;
    }
  }

  self->held_ms += MAX (milliseconds, 0);
  set_playing (self, self->held_ms < get_hold (self));
  if (!self->playing)
    g_signal_emit (self, finished_signal, 0);
}

gboolean
alg_playback_is_playing (AlgPlayback *self)
{
  return self->playing;
}

guint64
alg_playback_get_position (AlgPlayback *self)
{
  return self->position;
}

guint64
alg_playback_get_length (AlgPlayback *self)
{
  return self->run != NULL ? alg_run_get_result (self->run)->steps : 0;
}

const AlgStep *
alg_playback_get_step (AlgPlayback *self)
{
  return self->position > 0 ? &self->step : NULL;
}

const AlgEntry *
alg_playback_get_entry (AlgPlayback *self, guint container)
{
  if (self->position == 0)
    return NULL;
  if (self->entries == NULL)
    self->entries = alg_run_trace_containers (self->run, self->position - 1);
  return g_hash_table_lookup (self->entries, GUINT_TO_POINTER (container));
}

AlgPlaybackFrame
alg_playback_get_frame (AlgPlayback *self, gboolean smooth)
{
  return alg_step_get_frame (&self->step, smooth ? self->progress : 1);
}

double
alg_playback_get_speed (AlgPlayback *self)
{
  return self->speed;
}

AlgPlaybackFrame
alg_step_get_frame (const AlgStep *step, double time)
{
  double part = time * time * (3 - 2 * time);
  AlgPoint to = alg_pose_cell (step->to);
  int turn = (step->block->action == ALG_ACTION_TURN_RIGHT) -
             (step->block->action == ALG_ACTION_TURN_LEFT);

  /* A blocked mouse bumps into the wall and comes back. */
  if (alg_pose_equal (step->from, step->to)) {
    to = alg_point_step (to, step->from.direction);
    part = BUMP_CELLS * (1 - fabs (2 * time - 1));
  }
  return (AlgPlaybackFrame){
    step->from.x + (to.x - step->from.x) * part,
    step->from.y + (to.y - step->from.y) * part,
    step->from.direction + turn * part,
  };
}

static void
alg_playback_finalize (GObject *object)
{
  AlgPlayback *self = ALG_PLAYBACK (object);

  g_clear_pointer (&self->run, alg_run_unref);
  g_clear_pointer (&self->entries, g_hash_table_unref);
  g_hash_table_unref (self->breakpoints);

  G_OBJECT_CLASS (alg_playback_parent_class)->finalize (object);
}

static void
alg_playback_class_init (AlgPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_playback_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  breakpoints_changed_signal =
      g_signal_new ("breakpoints-changed", ALG_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 0);
  finished_signal = g_signal_new ("finished", ALG_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
alg_playback_init (AlgPlayback *self)
{
  self->breakpoints = g_hash_table_new (NULL, NULL);
  self->speed = 1;
  self->progress = 1;
}

AlgPlayback *
alg_playback_new (void)
{
  return g_object_new (ALG_TYPE_PLAYBACK, NULL);
}
