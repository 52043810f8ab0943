#include "session/live-mending.h"

#include "session/cell-marks.h"
#include "session/mend-job.h"

#define DEEPER_FACTOR 6

struct _AlgLiveMending {
  GObject parent_instance;

  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
  AlgWorkspace *workspace;

  AlgMendOptions options;
  AlgRect selection;
  gboolean is_confined, is_active;

  AlgMending *mending;
  AlgJob *job;
  gboolean is_due; /* A job is to start as soon as the level is in sight and at rest. */
  AlgMendPreview preview;
};

G_DEFINE_FINAL_TYPE (AlgLiveMending, alg_live_mending, G_TYPE_OBJECT)

static guint changed_signal;

static void
clear_preview (AlgMendPreview *preview)
{
  g_clear_pointer (&preview->proven, alg_proven_mend_unref);
  g_clear_pointer (&preview->marks, g_free);
  g_clear_pointer (&preview->path, alg_path_free);
  g_clear_pointer (&preview->stopped_path, alg_path_free);
}

static void
forget (AlgLiveMending *self)
{
  g_clear_pointer (&self->job, alg_job_drop);
  g_clear_pointer (&self->mending, alg_mending_unref);
  clear_preview (&self->preview);
  self->is_due = FALSE;
}

static void
take_mending (gpointer owner, gpointer mending, gboolean is_last)
{
  AlgLiveMending *self = owner;

  alg_mending_unref (self->mending);
  self->mending = alg_mending_ref (mending);
  if (is_last)
    g_clear_pointer (&self->job, alg_job_drop);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_if_due (AlgLiveMending *self)
{
  static const AlgJobKind kind = ALG_MEND_JOB_KIND (take_mending);
  const AlgBoard *board = &alg_editor_get_level (self->editor)->board;
  const char *folder = alg_document_get_folder (alg_editor_get_document (self->editor));

  if (!self->is_due || !self->is_active || alg_live_analysis_is_mid_gesture (self->analysis))
    return;
  if (!alg_map_contains (board->map, alg_pose_cell (board->mouse))) {
    alg_live_mending_close (self);
    return;
  }
  self->is_due = FALSE;
  self->options.area = self->is_confined ? self->selection : (AlgRect){};
  self->job = alg_job_start (
      &kind,
      alg_mend_request_new (alg_live_analysis_get_assessment (self->analysis),
                            alg_workspace_get_pack (self->workspace, folder), &self->options),
      self);
}

static void
restart (AlgLiveMending *self)
{
  if (self->mending != NULL) {
    forget (self);
    self->mending = alg_mending_new (self->options.goal);
    self->is_due = TRUE;
    start_if_due (self);
  }
  g_signal_emit (self, changed_signal, 0);
}

void
alg_live_mending_open (AlgLiveMending *self, AlgGoal goal)
{
  self->options = (AlgMendOptions){
    { ALG_DEFAULT_TIMEOUT }, goal, self->options.kept, .max_edits = ALG_DEFAULT_MEND_EDITS
  };
  if (goal == ALG_GOAL_TRAP)
    self->options.kept &= ~ALG_MEND_BIT (ALG_MEND_MAP);
  if (self->mending == NULL)
    self->mending = alg_mending_new (goal);
  restart (self);
}

void
alg_live_mending_close (AlgLiveMending *self)
{
  forget (self);
  g_signal_emit (self, changed_signal, 0);
}

void
alg_live_mending_set_active (AlgLiveMending *self, gboolean active)
{
  self->is_active = active;
  if (!active && self->job != NULL)
    restart (self);
  start_if_due (self);
}

AlgMending *
alg_live_mending_get (AlgLiveMending *self)
{
  return self->mending;
}

guint
alg_live_mending_get_kept (AlgLiveMending *self)
{
  return self->options.kept;
}

void
alg_live_mending_set_kept (AlgLiveMending *self, guint kept)
{
  self->options.kept = kept;
  restart (self);
}

void
alg_live_mending_set_selection (AlgLiveMending *self, AlgRect selection)
{
  if (memcmp (&selection, &self->selection, sizeof selection) == 0)
    return;
  self->selection = selection;
  if (self->is_confined)
    alg_live_mending_set_confined (self, selection.width > 0);
  else if (self->mending != NULL)
    g_signal_emit (self, changed_signal, 0);
}

gboolean
alg_live_mending_has_selection (AlgLiveMending *self)
{
  return self->selection.width > 0;
}

gboolean
alg_live_mending_is_confined (AlgLiveMending *self)
{
  return self->is_confined;
}

void
alg_live_mending_set_confined (AlgLiveMending *self, gboolean confined)
{
  self->is_confined = confined;
  restart (self);
}

gboolean
alg_live_mending_can_deepen (AlgLiveMending *self)
{
  const AlgMending *mending = self->mending;
  AlgLack lack = mending->kinds[ALG_MEND_MAP].lack;

  if (mending->stop != ALG_STOP_FINISHED)
    return mending->stop == ALG_STOP_TIMEOUT || mending->stop == ALG_STOP_CANCELLED;
  return self->options.max_edits < ALG_MAX_MEND_EDITS &&
         alg_mending_find (mending, ALG_MEND_MAP) == NULL &&
         (lack == ALG_LACK_RIVALS || lack == ALG_LACK_SPOILT);
}

void
alg_live_mending_deepen (AlgLiveMending *self)
{
  if (self->mending->stop == ALG_STOP_FINISHED)
    self->options.max_edits = ALG_MAX_MEND_EDITS;
  self->options.limits.timeout *= DEEPER_FACTOR;
  restart (self);
}

void
alg_live_mending_stop (AlgLiveMending *self)
{
  if (self->job != NULL)
    g_cancellable_cancel (alg_job_get_cancellable (self->job));
}

const AlgMendPreview *
alg_live_mending_get_preview (AlgLiveMending *self)
{
  return self->preview.proven != NULL ? &self->preview : NULL;
}

void
alg_live_mending_select (AlgLiveMending *self, AlgProvenMend *proven)
{
  if (proven == self->preview.proven)
    return;
  if (proven != NULL)
    alg_playback_stop (alg_editor_get_playback (self->editor));
  clear_preview (&self->preview);
  if (proven != NULL) {
    AlgLevel *mended = proven->after->level;
    g_autoptr (AlgDiff) diff = alg_diff_new (alg_editor_get_level (self->editor), mended);

    self->preview = (AlgMendPreview){
      alg_proven_mend_ref (proven),
      alg_level_mark_cells (mended,
                            &(AlgMarkSources){ .review = proven->after->review, .diff = diff }),
      alg_path_new_briefly (&mended->board, mended->solution),
      proven->stopped != NULL ? alg_path_new_briefly (&mended->board, proven->stopped) : NULL,
    };
  }
  g_signal_emit (self, changed_signal, 0);
}

void
alg_live_mending_apply (AlgLiveMending *self)
{
  g_autoptr (AlgProvenMend) proven = g_steal_pointer (&self->preview.proven);

  if (proven == NULL)
    return;
  alg_live_mending_close (self);
  alg_live_analysis_mend (self->analysis, proven->mend);
}

static void
on_editor_changed (AlgLiveMending *self, AlgEditorChanges changes)
{
  if (self->mending == NULL)
    return;
  if (changes & ALG_CHANGED_PUZZLE)
    restart (self);
  else if (changes & (ALG_CHANGED_VIEW | ALG_CHANGED_FOCUS))
    alg_live_mending_select (self, NULL);
  start_if_due (self);
}

static void
on_playback_changed (AlgLiveMending *self, AlgPlayback *playback)
{
  if (alg_playback_is_playing (playback) || alg_playback_get_step (playback) != NULL)
    alg_live_mending_select (self, NULL);
}

static void
alg_live_mending_finalize (GObject *object)
{
  AlgLiveMending *self = ALG_LIVE_MENDING (object);

  forget (self);
  g_object_unref (self->editor);
  g_object_unref (self->analysis);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (alg_live_mending_parent_class)->finalize (object);
}

static void
alg_live_mending_class_init (AlgLiveMendingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_live_mending_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_LIVE_MENDING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
alg_live_mending_init (AlgLiveMending *self)
{
}

AlgLiveMending *
alg_live_mending_new (AlgEditor *editor, AlgLiveAnalysis *analysis, AlgWorkspace *workspace)
{
  AlgLiveMending *self = g_object_new (ALG_TYPE_LIVE_MENDING, NULL);

  self->editor = g_object_ref (editor);
  self->analysis = g_object_ref (analysis);
  self->workspace = g_object_ref (workspace);
  /* After the analysis, whose assessment is then that of the new level. */
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (alg_editor_get_playback (editor), "changed",
                           G_CALLBACK (on_playback_changed), self, G_CONNECT_SWAPPED);
  return self;
}
