#include "session/live-analysis.h"

#include "diff/revision.h"
#include "session/cell-marks.h"

#define STROKE_REST_MS 80

/* A hold on the proof of one level. */
typedef struct {
  AlgProof *proof;
  gulong handler;
  gboolean is_wanted;
} Hold;

struct _AlgLiveAnalysis {
  GObject parent_instance;

  AlgEditor *editor;
  AlgWorkspace *workspace;
  AlgLiveCrowd *crowd;
  Hold own; /* Empty while a stroke is on the move. */
  gboolean active, suggesting, shows_unreachable;
  guint rest_source;

  AlgLevel *base;
  char *base_name;
  Hold of_base;

  /* Worked out when first asked for after a change. */
  AlgCrowd *earlier;
  gboolean earlier_suggests;
  AlgAssessment *assessment;
  AlgDiff *diff;
  guint8 *marks;
};

G_DEFINE_FINAL_TYPE (AlgLiveAnalysis, alg_live_analysis, G_TYPE_OBJECT)

static guint changed_signal;

static void
redraw (AlgLiveAnalysis *self)
{
  g_clear_pointer (&self->marks, g_free);
  g_signal_emit (self, changed_signal, 0);
}

static void
reassess (AlgLiveAnalysis *self)
{
  g_clear_pointer (&self->assessment, alg_assessment_unref);
  g_clear_pointer (&self->diff, alg_diff_free);
  redraw (self);
}

/* For a change of the level or of its folder; not for the news of a search. */
static void
reassess_all (AlgLiveAnalysis *self)
{
  g_clear_pointer (&self->earlier, alg_crowd_unref);
  reassess (self);
}

static void
hold_set_wanted (Hold *hold, gboolean wanted)
{
  if (hold->proof == NULL || hold->is_wanted == wanted)
    return;
  hold->is_wanted = wanted;
  if (wanted)
    alg_proof_want (hold->proof, ALG_PRIORITY_IN_VIEW);
  else
    alg_proof_unwant (hold->proof, ALG_PRIORITY_IN_VIEW);
}

static void
let_go (Hold *hold)
{
  if (hold->proof == NULL)
    return;
  g_clear_signal_handler (&hold->handler, hold->proof);
  hold_set_wanted (hold, FALSE);
  g_clear_object (&hold->proof);
}

static void
take_hold (AlgLiveAnalysis *self, Hold *hold, AlgLevel *level)
{
  hold->proof = alg_scheduler_find_proof (alg_workspace_get_scheduler (self->workspace), level);
  if (hold == &self->own)
    alg_proof_set_suggests (hold->proof, self->suggesting);
  hold->handler = g_signal_connect_swapped (hold->proof, "changed", G_CALLBACK (reassess), self);
  hold_set_wanted (hold, self->active);
}

static void
on_stroke_rested (gpointer data)
{
  AlgLiveAnalysis *self = data;

  self->rest_source = 0;
  take_hold (self, &self->own, alg_editor_get_level (self->editor));
  reassess (self);
}

static void
on_editor_changed (AlgLiveAnalysis *self, AlgEditorChanges changes)
{
  if (changes & ALG_CHANGED_PUZZLE)
    let_go (&self->own);

  /* While a stroke is on the move, an answer would be out of date before it could be read. */
  if (self->own.proof == NULL && changes & ALG_CHANGED_DOCUMENT) {
    g_clear_handle_id (&self->rest_source, g_source_remove);
    if (alg_live_analysis_is_mid_gesture (self))
      self->rest_source = g_timeout_add_once (STROKE_REST_MS, on_stroke_rested, self);
    else
      take_hold (self, &self->own, alg_editor_get_level (self->editor));
  }

  if (changes & ALG_CHANGED_DOCUMENT)
    reassess_all (self);
  else if (changes & ALG_CHANGED_RESULTS)
    reassess (self);
  else
    redraw (self);
}

static void
alg_live_analysis_finalize (GObject *object)
{
  AlgLiveAnalysis *self = ALG_LIVE_ANALYSIS (object);

  g_clear_handle_id (&self->rest_source, g_source_remove);
  let_go (&self->own);
  let_go (&self->of_base);
  g_clear_pointer (&self->assessment, alg_assessment_unref);
  g_clear_pointer (&self->diff, alg_diff_free);
  g_clear_pointer (&self->earlier, alg_crowd_unref);
  g_object_unref (self->crowd);
  g_free (self->marks);
  g_clear_pointer (&self->base, alg_level_unref);
  g_free (self->base_name);
  g_object_unref (self->editor);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (alg_live_analysis_parent_class)->finalize (object);
}

static void
alg_live_analysis_class_init (AlgLiveAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_live_analysis_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_LIVE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
alg_live_analysis_init (AlgLiveAnalysis *self)
{
}

AlgLiveAnalysis *
alg_live_analysis_new (AlgEditor *editor, AlgWorkspace *workspace)
{
  AlgLiveAnalysis *self = g_object_new (ALG_TYPE_LIVE_ANALYSIS, NULL);

  self->editor = g_object_ref (editor);
  self->workspace = g_object_ref (workspace);
  /* First, so that it has let go of the old level when anyone hears of a new one. */
  self->crowd = alg_live_crowd_new (editor, workspace);
  g_signal_connect_object (self->crowd, "changed", G_CALLBACK (redraw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "packs-changed", G_CALLBACK (reassess_all), self,
                           G_CONNECT_SWAPPED);
  on_editor_changed (self, ALG_CHANGED_DOCUMENT);
  return self;
}

void
alg_live_analysis_set_active (AlgLiveAnalysis *self, gboolean active)
{
  self->active = active;
  hold_set_wanted (&self->own, active);
  hold_set_wanted (&self->of_base, active);
  if (active)
    reassess (self);
}

gboolean
alg_live_analysis_is_mid_gesture (AlgLiveAnalysis *self)
{
  return alg_document_is_previewing (alg_editor_get_document (self->editor));
}

gboolean
alg_live_analysis_awaits_folder (AlgLiveAnalysis *self)
{
  return alg_workspace_is_reading (
      self->workspace, alg_document_get_folder (alg_editor_get_document (self->editor)));
}

AlgAssessment *
alg_live_analysis_get_assessment (AlgLiveAnalysis *self)
{
  AlgDocument *document = alg_editor_get_document (self->editor);
  const AlgResult *result = alg_live_run_get_result (alg_editor_get_solution_run (self->editor));
  AlgFacts facts = { alg_document_get_path (document), alg_editor_get_level (self->editor),
                     .is_urgent = TRUE };

  if (self->assessment != NULL)
    return self->assessment;

  facts.pack = alg_workspace_get_pack (self->workspace, alg_document_get_folder (document));
  if (self->own.proof != NULL)
    facts.evidence = *alg_proof_get_evidence (self->own.proof);
  /* The editor's run has no time limit, and knows this level's own blocks. */
  facts.evidence.is_measured = result != NULL;
  facts.evidence.result = result != NULL ? *result : (AlgResult){ ALG_OUTCOME_UNFINISHED };
  facts.is_provisional = result == NULL || facts.evidence.optimum == NULL ||
                         alg_live_analysis_is_searching (self) ||
                         alg_live_analysis_awaits_folder (self);
  if (facts.evidence.has_suggestions != self->earlier_suggests)
    g_clear_pointer (&self->earlier, alg_crowd_unref);
  self->earlier_suggests = facts.evidence.has_suggestions;
  if (self->earlier == NULL)
    self->earlier = alg_facts_run_earlier (&facts, ALG_CROWD_FRAME_BUDGET, &(AlgLimits){});
  facts.earlier = self->earlier;
  return self->assessment = alg_assessment_new (&facts);
}

AlgOptimum *
alg_live_analysis_get_optimum (AlgLiveAnalysis *self)
{
  return alg_live_analysis_get_assessment (self)->evidence.optimum;
}

static AlgReview *
get_review (AlgLiveAnalysis *self)
{
  return alg_live_analysis_get_assessment (self)->review;
}

gboolean
alg_live_analysis_is_searching (AlgLiveAnalysis *self)
{
  return self->own.proof == NULL || alg_proof_is_running (self->own.proof);
}

gboolean
alg_live_analysis_can_deepen (AlgLiveAnalysis *self)
{
  return self->own.proof != NULL && alg_proof_can_deepen (self->own.proof);
}

void
alg_live_analysis_deepen (AlgLiveAnalysis *self)
{
  if (self->own.proof != NULL)
    alg_proof_deepen (self->own.proof);
}

void
alg_live_analysis_stop (AlgLiveAnalysis *self)
{
  if (self->own.proof != NULL)
    alg_proof_stop (self->own.proof);
}

AlgLiveCrowd *
alg_live_analysis_get_crowd (AlgLiveAnalysis *self)
{
  return self->crowd;
}

void
alg_live_analysis_mend (AlgLiveAnalysis *self, const AlgMend *mend)
{
  AlgLevel *mended = alg_mend_apply (mend, alg_editor_get_level (self->editor));

  /* In Try, nothing reaches the document. */
  if (alg_editor_get_mode (self->editor) == ALG_MODE_TRY)
    alg_editor_set_mode (self->editor, ALG_MODE_SOLUTION);
  alg_document_commit_mended (alg_editor_get_document (self->editor), mended);
}

void
alg_live_analysis_update_numbers (AlgLiveAnalysis *self)
{
  const AlgMend *mend = alg_assessment_find_numbers_mend (alg_live_analysis_get_assessment (self));

  if (mend != NULL)
    alg_live_analysis_mend (self, mend);
}

void
alg_live_analysis_set_shows_unreachable (AlgLiveAnalysis *self, gboolean shown)
{
  self->shows_unreachable = shown;
  redraw (self);
}

gboolean
alg_live_analysis_is_suggesting (AlgLiveAnalysis *self)
{
  return self->suggesting;
}

void
alg_live_analysis_set_suggesting (AlgLiveAnalysis *self, gboolean suggesting)
{
  self->suggesting = suggesting;
  if (self->own.proof != NULL)
    alg_proof_set_suggests (self->own.proof, suggesting);
  redraw (self);
}

const GArray *
alg_live_analysis_get_suggestions (AlgLiveAnalysis *self)
{
  const AlgReview *review = get_review (self);

  return review != NULL && alg_live_analysis_is_suggesting (self) &&
                 alg_editor_solution_wins (self->editor)
             ? review->suggestions
             : NULL;
}

gboolean
alg_live_analysis_take_suggestion (AlgLiveAnalysis *self, AlgPoint cell)
{
  const GArray *suggestions = alg_live_analysis_get_suggestions (self);
  g_autoptr (AlgMend) mend = alg_mend_new (NULL);
  AlgEdit trap = { ALG_EDIT_SET_CELL, .at = cell, .cell = ALG_CELL_HOLE };
  gboolean suggested = FALSE;
  const GArray *traps;

  for (guint i = 0; suggestions != NULL && i < suggestions->len; i++)
    suggested |= alg_point_equal (g_array_index (suggestions, AlgTrap, i).cell, cell);
  if (!suggested || alg_editor_get_mode (self->editor) == ALG_MODE_TRY)
    return FALSE;

  traps = get_review (self)->traps;
  if (traps->len == 1) {
    AlgPoint old = g_array_index (traps, AlgTrap, 0).cell;

    trap.cell = alg_map_get (alg_editor_get_level (self->editor)->board.map, old);
    alg_mend_add (mend, &(AlgEdit){ ALG_EDIT_SET_CELL, .at = old, .cell = ALG_CELL_GROUND });
  }
  alg_mend_add (mend, &trap);
  alg_live_analysis_set_suggesting (self, FALSE);
  alg_live_analysis_mend (self, mend);
  return TRUE;
}

void
alg_live_analysis_compare (AlgLiveAnalysis *self, AlgLevel *base, const char *base_name)
{
  let_go (&self->of_base);
  g_clear_pointer (&self->base, alg_level_unref);
  g_free (self->base_name);
  self->base_name = g_strdup (base_name);
  if (base != NULL) {
    self->base = alg_level_ref (base);
    take_hold (self, &self->of_base, base);
  }
  reassess (self);
}

const char *
alg_live_analysis_get_base_name (AlgLiveAnalysis *self)
{
  return self->base_name;
}

const AlgDiff *
alg_live_analysis_get_diff (AlgLiveAnalysis *self)
{
  AlgEvidence before;

  if (self->diff != NULL || self->base == NULL)
    return self->diff;

  /* A verdict that is still being looked for has not moved yet. */
  before = *alg_proof_get_evidence (self->of_base.proof);
  if (alg_proof_is_running (self->of_base.proof) || alg_live_analysis_is_searching (self))
    before =
        (AlgEvidence){ before.is_measured && alg_result_is_known (&before.result), before.result };
  self->diff = alg_diff_new (self->base, alg_editor_get_level (self->editor));
  alg_diff_add_evidence (self->diff, &before, &alg_live_analysis_get_assessment (self)->evidence);
  return self->diff;
}

AlgBlockChange
alg_live_analysis_get_block_change (AlgLiveAnalysis *self, guint block)
{
  const AlgDiff *diff = alg_live_analysis_get_diff (self);
  AlgMode mode = alg_editor_get_mode (self->editor);

  if (diff == NULL || mode == ALG_MODE_TRY)
    return ALG_BLOCK_SAME;
  return alg_program_diff_get (
      mode == ALG_MODE_STARTER ? diff->starter->after : diff->solution->after, block);
}

const guint8 *
alg_live_analysis_get_marks (AlgLiveAnalysis *self)
{
  AlgMarkSources sources = {};

  if (self->marks != NULL)
    return self->marks;

  /* A player sees none of this. */
  if (alg_editor_get_mode (self->editor) != ALG_MODE_TRY)
    sources = (AlgMarkSources){ self->shows_unreachable, get_review (self),
                                alg_editor_get_focus (self->editor).cell,
                                alg_live_analysis_get_suggestions (self),
                                alg_live_analysis_get_diff (self) };
  return self->marks = alg_level_mark_cells (alg_editor_get_level (self->editor), &sources);
}
