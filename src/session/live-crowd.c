#include "session/live-crowd.h"

#include "check/assessment.h"

#define STEP_MS 260.0

/* A step that several players take at the same time. */
typedef struct {
  AlgStep step;
  guint count;
} SharedStep;

struct _AlgLiveCrowd {
  GObject parent_instance;

  AlgEditor *editor;
  AlgWorkspace *workspace;
  gboolean is_wanted;
  char *slug; /* Of the level, which decides what is earlier. */

  /* Worked out when first asked for after a change. */
  AlgCrowd *crowd;
  AlgTraffic *traffic;

  GArray *steps; /* SharedStep; empty unless it is playing. */
  guint64 step_index;
  double progress;
};

G_DEFINE_FINAL_TYPE (AlgLiveCrowd, alg_live_crowd, G_TYPE_OBJECT)

static guint changed_signal, moved_signal;

static void
forget (AlgLiveCrowd *self)
{
  g_array_set_size (self->steps, 0);
  g_clear_pointer (&self->crowd, alg_crowd_unref);
  g_clear_pointer (&self->traffic, alg_traffic_free);
}

static void
on_editor_changed (AlgLiveCrowd *self, AlgEditorChanges changes)
{
  if (changes & ALG_CHANGED_VIEW)
    g_array_set_size (self->steps, 0);
  if (self->crowd != NULL &&
      (changes & ALG_CHANGED_PUZZLE ||
       g_strcmp0 (self->slug, alg_editor_get_level (self->editor)->slug) != 0))
    forget (self);
}

void
alg_live_crowd_set_wanted (AlgLiveCrowd *self, gboolean wanted)
{
  self->is_wanted = wanted;
  forget (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
run_players (AlgLiveCrowd *self)
{
  AlgDocument *document = alg_editor_get_document (self->editor);
  const AlgFacts facts = { alg_document_get_path (document), alg_editor_get_level (self->editor),
                           .pack = alg_workspace_get_pack (self->workspace,
                                                           alg_document_get_folder (document)) };
  g_autoptr (GArray) earlier = alg_facts_list_earlier (&facts);
  AlgRunningLimits limits = alg_limits_start (&(AlgLimits){}, NULL);

  g_free (self->slug);
  self->slug = g_strdup (facts.level->slug);
  self->crowd =
      alg_crowd_new (facts.level,
                     &(AlgCrowdOptions){ ALG_GROUP_EARLIER, ALG_GROUP_SINGLE_SLIPS, earlier,
                                         .keeps_runs = TRUE, .budget = ALG_CROWD_FRAME_BUDGET },
                     &limits);
}

const AlgCrowd *
alg_live_crowd_get_crowd (AlgLiveCrowd *self)
{
  if (!self->is_wanted || alg_editor_get_mode (self->editor) == ALG_MODE_TRY)
    return NULL;
  if (self->crowd == NULL)
    run_players (self);
  return self->crowd;
}

const AlgTraffic *
alg_live_crowd_get_traffic (AlgLiveCrowd *self)
{
  const AlgCrowd *crowd = alg_live_crowd_get_crowd (self);

  if (crowd == NULL)
    return NULL;
  if (self->traffic == NULL)
    self->traffic = alg_traffic_new (alg_editor_get_level (self->editor)->board.map, crowd->runs);
  return self->traffic;
}

/* Playing */

static void
add_step (GArray *steps, const AlgStep *step)
{
  for (guint i = 0; i < steps->len; i++) {
    SharedStep *shared = &g_array_index (steps, SharedStep, i);

    if (alg_pose_equal (shared->step.from, step->from) &&
        alg_pose_equal (shared->step.to, step->to)) {
      shared->count++;
      return;
    }
  }
  g_array_append_vals (steps, &(SharedStep){ *step, 1 }, 1);
}

static void
begin_step (AlgLiveCrowd *self, guint64 index)
{
  const AlgCrowd *crowd = alg_live_crowd_get_crowd (self);
  AlgStep step;

  self->step_index = index;
  g_array_set_size (self->steps, 0);
  for (guint i = 0; crowd != NULL && i < crowd->runs->len; i++)
    if (alg_run_get_step (crowd->runs->pdata[i], index, &step))
      add_step (self->steps, &step);
}

gboolean
alg_live_crowd_is_playing (AlgLiveCrowd *self)
{
  return self->steps->len > 0;
}

void
alg_live_crowd_set_playing (AlgLiveCrowd *self, gboolean playing)
{
  if (playing == alg_live_crowd_is_playing (self))
    return;
  self->progress = 0;
  if (playing)
    begin_step (self, 0);
  else
    g_array_set_size (self->steps, 0);
  g_signal_emit (self, changed_signal, 0);
}

void
alg_live_crowd_advance (AlgLiveCrowd *self, double milliseconds)
{
  if (!alg_live_crowd_is_playing (self))
    return;
  self->progress += milliseconds / STEP_MS;
  if (self->progress >= 1) {
    guint64 done = (guint64) self->progress;

    self->progress -= (double) done;
    begin_step (self, self->step_index + done);
  }
  g_signal_emit (self, alg_live_crowd_is_playing (self) ? moved_signal : changed_signal, 0);
}

GArray *
alg_live_crowd_list_flocks (AlgLiveCrowd *self, gboolean smooth)
{
  GArray *flocks = g_array_new (FALSE, FALSE, sizeof (AlgFlock));

  for (guint i = 0; i < self->steps->len; i++) {
    const SharedStep *shared = &g_array_index (self->steps, SharedStep, i);

    g_array_append_vals (
        flocks,
        &(AlgFlock){ alg_step_get_frame (&shared->step, smooth ? self->progress : 1),
                     shared->count },
        1);
  }
  return flocks;
}

static void
alg_live_crowd_finalize (GObject *object)
{
  AlgLiveCrowd *self = ALG_LIVE_CROWD (object);

  forget (self);
  g_array_unref (self->steps);
  g_free (self->slug);
  g_object_unref (self->editor);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (alg_live_crowd_parent_class)->finalize (object);
}

static void
alg_live_crowd_class_init (AlgLiveCrowdClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_live_crowd_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_LIVE_CROWD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", ALG_TYPE_LIVE_CROWD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
alg_live_crowd_init (AlgLiveCrowd *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (SharedStep));
}

AlgLiveCrowd *
alg_live_crowd_new (AlgEditor *editor, AlgWorkspace *workspace)
{
  AlgLiveCrowd *self = g_object_new (ALG_TYPE_LIVE_CROWD, NULL);

  self->editor = g_object_ref (editor);
  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "packs-changed", G_CALLBACK (forget), self,
                           G_CONNECT_SWAPPED);
  return self;
}
