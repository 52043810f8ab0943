#include "session/live-analysis.h"

#include "diff/diff-verdicts.h"
#include "render/mark-art.h"
#include "review/reach.h"
#include "solver/solver.h"

#define SEARCH_MEMORY ((gsize) 512 << 20)
#define STROKE_REST_MS 80

/* The searches about one level. */
typedef struct {
  AlgLiveSearch *solver, *reviewer;
} Searches;

struct _AlgLiveAnalysis {
  GObject parent_instance;

  AlgEditor *editor;
  Searches own;
  gboolean active, shows_unreachable;
  guint rest_source;

  AlgLevel *base;
  char *base_name;
  AlgLiveRun *base_run;
  Searches of_base;

  /* Worked out when first asked for after a change. */
  GPtrArray *findings;
  AlgDiff *diff;
  guint8 *marks;
};

G_DEFINE_FINAL_TYPE (AlgLiveAnalysis, alg_live_analysis, G_TYPE_OBJECT)

static guint changed_signal;

static void
report_optimum (AlgOptimum *optimum, gpointer job)
{
  alg_search_job_report (job, alg_optimum_ref (optimum));
}

static gpointer
run_solver (AlgSearchJob *job, const AlgLevel *level, AlgLimits limits, guint options,
            GCancellable *cancellable)
{
  limits.memory = SEARCH_MEMORY;
  return alg_solve (level, &(AlgSolveOptions){ limits }, report_optimum, job, cancellable);
}

static void
report_review (AlgReview *review, gpointer job)
{
  alg_search_job_report (job, alg_review_ref (review));
}

static gpointer
run_reviewer (AlgSearchJob *job, const AlgLevel *level, AlgLimits limits, guint suggest,
              GCancellable *cancellable)
{
  limits.memory = SEARCH_MEMORY;
  return alg_review (level, &(AlgReviewOptions){ limits, suggest != 0 }, report_review, job,
                     cancellable);
}

static void
forget (AlgLiveAnalysis *self)
{
  g_clear_pointer (&self->findings, g_ptr_array_unref);
  g_clear_pointer (&self->diff, alg_diff_free);
  g_clear_pointer (&self->marks, g_free);
}

static void
emit_changed (AlgLiveAnalysis *self)
{
  forget (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
searches_init (Searches *searches, AlgLiveAnalysis *self)
{
  static const AlgSearchKind solver = { run_solver, (GDestroyNotify) alg_optimum_unref };
  static const AlgSearchKind reviewer = { run_reviewer, (GDestroyNotify) alg_review_unref };

  *searches = (Searches){ alg_live_search_new (&solver), alg_live_search_new (&reviewer) };
  g_signal_connect_swapped (searches->solver, "changed", G_CALLBACK (emit_changed), self);
  g_signal_connect_swapped (searches->reviewer, "changed", G_CALLBACK (emit_changed), self);
}

static void
searches_follow (const Searches *searches, AlgLevel *level, gboolean active)
{
  AlgLiveSearch *both[] = { searches->solver, searches->reviewer };

  for (gsize i = 0; i < G_N_ELEMENTS (both); i++) {
    /* In this order, no search starts only to be cancelled. */
    if (!active)
      alg_live_search_set_active (both[i], FALSE);
    if (level != NULL)
      alg_live_search_set_level (both[i], level);
    alg_live_search_set_active (both[i], active && level != NULL);
  }
}

static void
follow_levels (AlgLiveAnalysis *self)
{
  searches_follow (&self->own, alg_editor_get_level (self->editor),
                   self->active && self->rest_source == 0);
  searches_follow (&self->of_base, self->base, self->active);
}

static void
on_stroke_rested (gpointer data)
{
  AlgLiveAnalysis *self = data;

  self->rest_source = 0;
  follow_levels (self);
}

/* While a stroke is on the move, an answer would be out of date before it could be read. */
static void
refresh (AlgLiveAnalysis *self)
{
  g_clear_handle_id (&self->rest_source, g_source_remove);
  if (alg_live_analysis_is_mid_gesture (self))
    self->rest_source = g_timeout_add_once (STROKE_REST_MS, on_stroke_rested, self);
  follow_levels (self);
  emit_changed (self);
}

static void
alg_live_analysis_finalize (GObject *object)
{
  AlgLiveAnalysis *self = ALG_LIVE_ANALYSIS (object);

  g_clear_handle_id (&self->rest_source, g_source_remove);
  forget (self);
  g_object_unref (self->own.solver);
  g_object_unref (self->own.reviewer);
  g_object_unref (self->of_base.solver);
  g_object_unref (self->of_base.reviewer);
  g_object_unref (self->base_run);
  g_clear_pointer (&self->base, alg_level_unref);
  g_free (self->base_name);
  g_object_unref (self->editor);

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
  searches_init (&self->own, self);
  searches_init (&self->of_base, self);
  self->base_run = alg_live_run_new ();
  g_signal_connect_swapped (self->base_run, "finished", G_CALLBACK (emit_changed), self);
}

AlgLiveAnalysis *
alg_live_analysis_new (AlgEditor *editor)
{
  AlgLiveAnalysis *self = g_object_new (ALG_TYPE_LIVE_ANALYSIS, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}

void
alg_live_analysis_set_active (AlgLiveAnalysis *self, gboolean active)
{
  self->active = active;
  follow_levels (self);
}

gboolean
alg_live_analysis_is_mid_gesture (AlgLiveAnalysis *self)
{
  return alg_document_is_previewing (alg_editor_get_document (self->editor));
}

AlgLiveSearch *
alg_live_analysis_get_solver (AlgLiveAnalysis *self)
{
  return self->own.solver;
}

AlgLiveSearch *
alg_live_analysis_get_reviewer (AlgLiveAnalysis *self)
{
  return self->own.reviewer;
}

AlgOptimum *
alg_live_analysis_get_optimum (AlgLiveAnalysis *self)
{
  return alg_live_search_get_snapshot (self->own.solver);
}

AlgReview *
alg_live_analysis_get_review (AlgLiveAnalysis *self)
{
  return alg_live_search_get_snapshot (self->own.reviewer);
}

GPtrArray *
alg_live_analysis_get_findings (AlgLiveAnalysis *self)
{
  const AlgResult *result = alg_live_run_get_result (alg_editor_get_solution_run (self->editor));
  const AlgReview *review = alg_live_analysis_get_review (self);

  if (self->findings == NULL && result != NULL) {
    /* Even the quick verdicts on traps take too long for a stroke on a large map. */
    g_autoptr (GArray) nothing = alg_traps_new ();
    const AlgReview not_yet = { ALG_STOP_NOT_YET, nothing, nothing, nothing };

    self->findings = alg_findings_new ();
    alg_audit_add_findings (alg_editor_get_level (self->editor), result,
                            alg_live_analysis_get_optimum (self),
                            review != NULL ? review : &not_yet, self->findings);
  }
  return self->findings;
}

void
alg_live_analysis_set_shows_unreachable (AlgLiveAnalysis *self, gboolean shown)
{
  self->shows_unreachable = shown;
  emit_changed (self);
}

gboolean
alg_live_analysis_is_suggesting (AlgLiveAnalysis *self)
{
  return alg_live_search_get_options (self->own.reviewer) != 0;
}

void
alg_live_analysis_set_suggesting (AlgLiveAnalysis *self, gboolean suggesting)
{
  alg_live_search_set_options (self->own.reviewer, suggesting);
}

const GArray *
alg_live_analysis_get_suggestions (AlgLiveAnalysis *self)
{
  const AlgReview *review = alg_live_analysis_get_review (self);

  return review != NULL && alg_live_analysis_is_suggesting (self) &&
                 alg_editor_solution_wins (self->editor)
             ? review->suggestions
             : NULL;
}

gboolean
alg_live_analysis_take_suggestion (AlgLiveAnalysis *self, AlgPoint cell)
{
  const AlgReview *review = alg_live_analysis_get_review (self);
  AlgCell kind = ALG_CELL_HOLE;
  gboolean suggested = FALSE;
  AlgLevel *level;

  if (alg_live_analysis_get_suggestions (self) == NULL ||
      alg_editor_get_mode (self->editor) == ALG_MODE_TRY)
    return FALSE;
  for (guint i = 0; i < review->suggestions->len; i++)
    suggested |= alg_point_equal (g_array_index (review->suggestions, AlgTrap, i).cell, cell);
  if (!suggested)
    return FALSE;

  level = alg_level_copy (alg_editor_get_level (self->editor));
  alg_level_take_map (level, alg_map_copy (level->board.map));
  if (review->traps->len == 1) {
    AlgPoint old = g_array_index (review->traps, AlgTrap, 0).cell;

    kind = alg_map_get (level->board.map, old);
    alg_map_set (level->board.map, old, ALG_CELL_GROUND);
  }
  alg_map_set (level->board.map, cell, kind);
  alg_live_analysis_set_suggesting (self, FALSE);
  alg_document_commit (alg_editor_get_document (self->editor), level, NULL);
  return TRUE;
}

void
alg_live_analysis_compare (AlgLiveAnalysis *self, AlgLevel *base, const char *base_name)
{
  g_clear_pointer (&self->base, alg_level_unref);
  g_free (self->base_name);
  self->base_name = g_strdup (base_name);
  if (base != NULL) {
    self->base = alg_level_ref (base);
    alg_live_run_update (self->base_run, &base->board, base->solution,
                         (AlgFocus){ 0, ALG_NO_CELL });
  }
  refresh (self);
}

const char *
alg_live_analysis_get_base_name (AlgLiveAnalysis *self)
{
  return self->base_name;
}

/* A verdict that is still being looked for has not moved yet. */
static gboolean
both_ended (AlgLiveSearch *a, AlgLiveSearch *b)
{
  return !alg_live_search_is_running (a) && !alg_live_search_is_running (b) &&
         alg_live_search_get_snapshot (a) != NULL && alg_live_search_get_snapshot (b) != NULL;
}

const AlgDiff *
alg_live_analysis_get_diff (AlgLiveAnalysis *self)
{
  const AlgResult *before = alg_live_run_get_result (self->base_run);
  const AlgResult *after = alg_live_run_get_result (alg_editor_get_solution_run (self->editor));

  if (self->diff != NULL || self->base == NULL)
    return self->diff;

  self->diff = alg_diff_new (self->base, alg_editor_get_level (self->editor));
  if (before != NULL && after != NULL)
    alg_diff_add_results (self->diff, before, after);
  if (both_ended (self->of_base.solver, self->own.solver))
    alg_diff_add_optima (self->diff, alg_live_search_get_snapshot (self->of_base.solver),
                         alg_live_analysis_get_optimum (self));
  if (both_ended (self->of_base.reviewer, self->own.reviewer))
    alg_diff_add_reviews (self->diff, alg_live_search_get_snapshot (self->of_base.reviewer),
                          alg_live_analysis_get_review (self));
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

static void
mark (guint8 *marks, const AlgMap *map, AlgPoint at, AlgMarks added)
{
  if (alg_map_contains (map, at))
    marks[alg_map_index (map, at)] |= added;
}

static void
mark_all (guint8 *marks, const AlgMap *map, const GArray *cells, AlgMarks added)
{
  for (guint i = 0; i < cells->len; i++)
    mark (marks, map, g_array_index (cells, AlgPoint, i), added);
}

static void
mark_unreachable (guint8 *marks, const AlgLevel *level)
{
  const AlgMap *map = level->board.map;
  g_autofree guint8 *reachable = alg_board_find_reachable (&level->board, level->palette);

  for (AlgPoint at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      if (reachable[alg_map_index (map, at)] == 0 && alg_map_get (map, at) != ALG_CELL_WALL)
        mark (marks, map, at, ALG_MARK_UNREACHABLE);
}

/* The pocket is that of the dead end in focus, or else of the first. */
static void
mark_traps (guint8 *marks, const AlgLevel *level, const AlgReview *review, AlgPoint focus)
{
  static const AlgMarks badges[] = {
    [ALG_TRAP_UNDECIDED] = ALG_MARK_UNDECIDED, [ALG_TRAP_MEANINGFUL] = ALG_MARK_GOOD,
    [ALG_TRAP_UNTEMPTING] = ALG_MARK_WARNING,  [ALG_TRAP_DEAD_END] = ALG_MARK_WARNING,
    [ALG_TRAP_UNREACHABLE] = ALG_MARK_WARNING, [ALG_TRAP_ON_SOLUTION_PATH] = ALG_MARK_ERROR,
  };
  const AlgTrap *dead_end = NULL;

  for (guint i = 0; i < review->traps->len; i++) {
    const AlgTrap *trap = &g_array_index (review->traps, AlgTrap, i);

    mark (marks, level->board.map, trap->cell, badges[trap->verdict]);
    if (trap->verdict == ALG_TRAP_DEAD_END &&
        (dead_end == NULL || alg_point_equal (trap->cell, focus)))
      dead_end = trap;
  }
  if (dead_end != NULL) {
    g_autoptr (GArray) pocket = alg_trap_find_pocket (dead_end, level);

    mark_all (marks, level->board.map, pocket, ALG_MARK_POCKET);
  }
}

const guint8 *
alg_live_analysis_get_marks (AlgLiveAnalysis *self)
{
  const AlgLevel *level = alg_editor_get_level (self->editor);
  const AlgMap *map = level->board.map;
  const AlgReview *review = alg_live_analysis_get_review (self);
  const GArray *suggestions = alg_live_analysis_get_suggestions (self);

  if (self->marks != NULL)
    return self->marks;

  self->marks = g_malloc0_n (map->width, map->height);
  /* A player sees none of this. */
  if (alg_editor_get_mode (self->editor) == ALG_MODE_TRY)
    return self->marks;

  if (self->shows_unreachable)
    mark_unreachable (self->marks, level);
  if (review != NULL)
    mark_traps (self->marks, level, review, alg_editor_get_focus (self->editor).cell);
  for (guint i = 0; suggestions != NULL && i < suggestions->len; i++)
    mark (self->marks, map, g_array_index (suggestions, AlgTrap, i).cell, ALG_MARK_SUGGESTED);
  if (alg_live_analysis_get_diff (self) != NULL) {
    mark_all (self->marks, map, self->diff->cells, ALG_MARK_CHANGED);
    for (guint i = 0; i < self->diff->changes->len; i++) {
      const AlgChange *change = self->diff->changes->pdata[i];

      if (change->kind == ALG_CHANGE_MOUSE || change->kind == ALG_CHANGE_CHEESE)
        mark (self->marks, map, change->cell, ALG_MARK_CHANGED);
    }
  }
  return self->marks;
}
