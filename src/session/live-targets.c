#include "session/live-targets.h"

#include "session/job.h"

#define TIMEOUT 4.0
#define LEAST_BLOCKS 8

struct _AlgLiveTargets {
  GObject parent_instance;

  AlgEditor *editor;
  AlgLevel *level; /* That the search is about; NULL while none is wanted. */
  AlgJob *job;
  AlgTargets *targets;
};

G_DEFINE_FINAL_TYPE (AlgLiveTargets, alg_live_targets, G_TYPE_OBJECT)

static guint changed_signal;

static void
post_progress (AlgTargets *targets, gpointer job)
{
  alg_job_post (job, alg_targets_ref (targets));
}

/* A little past the solution's size, for a designer who looks for a harder place. */
static gpointer
search (AlgJob *job, gpointer input)
{
  const AlgLevel *level = input;
  AlgRunningLimits limits = alg_limits_start (&(AlgLimits){ TIMEOUT, .memory = ALG_JOB_MEMORY },
                                              alg_job_get_cancellable (job));

  return alg_find_targets (level,
                           MAX (alg_program_count_blocks (level->solution) + 1, LEAST_BLOCKS),
                           &limits, post_progress, job);
}

static void
take_targets (gpointer owner, gpointer targets, gboolean is_last)
{
  AlgLiveTargets *self = owner;

  g_clear_pointer (&self->targets, alg_targets_unref);
  self->targets = alg_targets_ref (targets);
  g_signal_emit (self, changed_signal, 0);
}

static void
forget (AlgLiveTargets *self)
{
  g_clear_pointer (&self->job, alg_job_drop);
  g_clear_pointer (&self->targets, alg_targets_unref);
  g_clear_pointer (&self->level, alg_level_unref);
}

static void
restart (AlgLiveTargets *self, AlgLevel *level)
{
  static const AlgJobKind kind = { search, take_targets, (GDestroyNotify) alg_level_unref,
                                   (GDestroyNotify) alg_targets_unref };

  forget (self);
  if (level != NULL) {
    self->level = alg_level_ref (level);
    self->job = alg_job_start (&kind, alg_level_ref (level), self);
  }
  g_signal_emit (self, changed_signal, 0);
}

/* Moving the cheese changes nothing, so the numbers stay while it is dragged. */
static void
on_editor_changed (AlgLiveTargets *self)
{
  AlgLevel *level = alg_editor_get_level (self->editor);
  const AlgLevel *old = self->level;

  if (old != NULL &&
      !(alg_map_equal (old->board.map, level->board.map) &&
        alg_pose_equal (old->board.mouse, level->board.mouse) && old->palette == level->palette &&
        alg_program_equal (old->starter, level->starter)))
    restart (self, level);
}

void
alg_live_targets_set_wanted (AlgLiveTargets *self, gboolean wanted)
{
  if (wanted != (self->level != NULL))
    restart (self, wanted ? alg_editor_get_level (self->editor) : NULL);
}

const AlgTargets *
alg_live_targets_get (AlgLiveTargets *self)
{
  return self->targets;
}

static void
alg_live_targets_finalize (GObject *object)
{
  forget (ALG_LIVE_TARGETS (object));
  g_object_unref (ALG_LIVE_TARGETS (object)->editor);
  G_OBJECT_CLASS (alg_live_targets_parent_class)->finalize (object);
}

static void
alg_live_targets_class_init (AlgLiveTargetsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_live_targets_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_LIVE_TARGETS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
alg_live_targets_init (AlgLiveTargets *self)
{
}

AlgLiveTargets *
alg_live_targets_new (AlgEditor *editor)
{
  AlgLiveTargets *self = g_object_new (ALG_TYPE_LIVE_TARGETS, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
