/* Settles what needs no search, and plans the tasks for the rest.
 *
 * A program dies on a trap and wins on its safe map exactly if, on the safe map, it lands on that
 * cell and wins: until then the two runs are the same. For suggestions on ground the safe map is
 * the level itself, so one task serves all of those cells. */

#include "review/review.h"

#include "core/starter.h"
#include "review/reviewer.h"
#include "review/snapshot.h"

/* A task about one cell has the cell's index for its key. */
#define KEY_OF_GROUND (-1)
#define KEY_OF_CONCEPT(action) (-1 - (int) (action))

static void
clear_task (gpointer data)
{
  g_clear_pointer (&((AlgReviewTask *) data)->search.via, g_array_unref);
}

static GArray *
tasks_new (void)
{
  GArray *tasks = g_array_new (FALSE, FALSE, sizeof (AlgReviewTask));

  g_array_set_clear_func (tasks, clear_task);
  return tasks;
}

/* The result is valid until the next task is added. */
static AlgReviewTask *
add_task (const AlgReviewer *reviewer, GArray *tasks, int key)
{
  AlgReviewTask task = { key, { reviewer->level->palette, .max_cycles = ALG_MAX_STORED_CYCLES } };

  g_array_append_val (tasks, task);
  return &g_array_index (tasks, AlgReviewTask, tasks->len - 1);
}

static AlgReviewTask *
add_cell_task (const AlgReviewer *reviewer, GArray *tasks, int key, AlgPoint cell)
{
  AlgReviewTask *task = add_task (reviewer, tasks, key);

  task->search.via = g_array_new (FALSE, FALSE, sizeof (AlgPoint));
  g_array_append_val (task->search.via, cell);
  return task;
}

static gboolean
has_player_for (const AlgReviewer *reviewer, AlgPoint cell)
{
  const AlgCatch *caught = alg_crowd_find_catch (reviewer->crowd, reviewer->level->board.map, cell);

  return caught != NULL && caught->witness != NULL;
}

/* A concept's two tasks share a key: the search for the cheapest goes on where the first ended. */
static AlgReviewTask *
add_concept_task (const AlgReviewer *reviewer, GArray *tasks, AlgConcept *taught)
{
  AlgReviewTask *task = add_task (reviewer, tasks, KEY_OF_CONCEPT (taught->action));

  task->taught = taught;
  task->search.palette &= ~ALG_ACTION_BIT (taught->action);
  return task;
}

static void
plan_verdicts (AlgReviewer *reviewer)
{
  const AlgReview *known = reviewer->known;

  for (guint i = 0; i < known->traps->len; i++) {
    AlgTrap *trap = &g_array_index (known->traps, AlgTrap, i);
    int key = (int) alg_map_index (reviewer->level->board.map, trap->cell);

    if (trap->verdict == ALG_TRAP_UNDECIDED && !has_player_for (reviewer, trap->cell))
      add_cell_task (reviewer, reviewer->verdicts, key, trap->cell)->trap = trap;
  }

  for (guint i = 0; i < known->concepts->len && known->solution_counts == ALG_BUILDABLE_YES; i++) {
    AlgConcept *taught = &g_array_index (known->concepts, AlgConcept, i);

    add_concept_task (reviewer, reviewer->verdicts, taught);
    add_concept_task (reviewer, reviewer->extras, taught)->search.wants_cheapest = TRUE;
  }
}

/* A witness shows that the mouse can go on from its cell, so nothing else need rule a spot out. */
static void
add_suggestion_tasks (AlgReviewer *reviewer, const AlgPath *path)
{
  const AlgMap *map = reviewer->level->board.map;
  g_autoptr (GArray) spots = alg_level_list_trap_spots (reviewer->level, path);
  g_autoptr (GHashTable) done = alg_traps_index_cells (reviewer->known->suggestions, map);
  GArray *ground = NULL;

  for (guint i = 0; i < spots->len; i++) {
    AlgPoint at = g_array_index (spots, AlgPoint, i);
    gsize index = alg_map_index (map, at);

    if (g_hash_table_contains (done, GSIZE_TO_POINTER (index)) || has_player_for (reviewer, at))
      continue;
    if (alg_map_get (map, at) == ALG_CELL_ICE)
      add_cell_task (reviewer, reviewer->extras, (int) index, at)->search.wins_unchanged = TRUE;
    else if (ground == NULL)
      ground = add_cell_task (reviewer, reviewer->extras, KEY_OF_GROUND, at)->search.via;
    else
      g_array_append_val (ground, at);
  }
}

/* @solution is NULL if an earlier review has measured it. */
static AlgStop
plan_suggestions (AlgReviewer *reviewer, AlgRun *solution)
{
  const AlgLevel *level = reviewer->level;
  g_autoptr (AlgRun) run = solution != NULL
                               ? alg_run_ref (solution)
                               : alg_limits_run (&reviewer->limits, &level->board, level->solution);
  g_autoptr (AlgPath) path = alg_limits_trace (&reviewer->limits, run);

  if (path == NULL)
    return alg_limits_check (&reviewer->limits);
  if (path->outcome != ALG_OUTCOME_UNFINISHED)
    add_suggestion_tasks (reviewer, path);
  return alg_result_get_stop (alg_run_get_result (run));
}

static void
take_solution (AlgReview *known, const AlgLevel *level, const AlgRun *run)
{
  g_autoptr (AlgProgram) binding = alg_starter_keep_binding (level->starter, level->palette);

  known->solution = *alg_run_get_result (run);
  known->solution_counts = alg_run_check_winner (run, level->palette, level->starter);
  g_array_set_size (known->concepts, 0);
  if (known->solution_counts == ALG_BUILDABLE_NO)
    return;

  for (AlgAction action = ALG_ACTION_FOR; action < ALG_N_ACTIONS; action++) {
    AlgConcept taught = { action };

    if (known->solution_counts == ALG_BUILDABLE_YES && binding->actions & ALG_ACTION_BIT (action))
      taught.verdict = ALG_CONCEPT_NEEDED;
    if (level->solution->actions & ALG_ACTION_BIT (action))
      g_array_append_val (known->concepts, taught);
  }
}

static void
measure_solution (AlgReview *known, AlgRun *run, const AlgRunningLimits *limits)
{
  if (alg_run_get_result (run)->outcome != ALG_OUTCOME_WON)
    return;
  known->ice = alg_run_judge_ice (run, limits);
  known->route = alg_run_measure_route (run, limits);
}

/* Adds the verdicts that need no search to those that are known. */
static void
survey_traps (AlgReview *known, const AlgLevel *level, GCancellable *cancellable)
{
  g_autoptr (GArray) surveyed = alg_traps_survey (level, &known->solution, cancellable);

  g_array_set_size (known->traps, surveyed->len);
  for (guint i = 0; i < surveyed->len; i++)
    if (g_array_index (known->traps, AlgTrap, i).verdict == ALG_TRAP_UNDECIDED)
      g_array_index (known->traps, AlgTrap, i) = g_array_index (surveyed, AlgTrap, i);
  known->is_surveyed |=
      alg_result_is_known (&known->solution) && !g_cancellable_is_cancelled (cancellable);
}

AlgReview *
alg_review (const AlgLevel *level, const AlgReviewOptions *options, AlgReviewFunc progress,
            gpointer data, GCancellable *cancellable)
{
  const AlgReview *earlier = options->earlier;
  g_autoptr (AlgReview) known =
      earlier != NULL ? alg_review_copy (earlier, ALG_STOP_NOT_YET) : alg_review_new ();
  g_autoptr (GArray) verdicts = tasks_new ();
  g_autoptr (GArray) extras = tasks_new ();
  AlgReviewer reviewer = { level,
                           options->crowd,
                           alg_program_count_blocks (level->solution),
                           alg_limits_start (&options->limits, cancellable),
                           progress,
                           data,
                           known,
                           verdicts,
                           extras,
                           TRUE };
  g_autoptr (AlgRun) solution = NULL;
  AlgStop stop;

  if (earlier == NULL || earlier->solution.outcome == ALG_OUTCOME_UNFINISHED) {
    solution = alg_limits_run (&reviewer.limits, &level->board, level->solution);
    take_solution (known, level, solution);
  }
  survey_traps (known, level, cancellable);
  if (known->solution_counts == ALG_BUILDABLE_YES && !known->route.is_known) {
    if (solution == NULL)
      solution = alg_limits_run (&reviewer.limits, &level->board, level->solution);
    measure_solution (known, solution, &reviewer.limits);
  }

  stop = g_cancellable_is_cancelled (cancellable) ? ALG_STOP_CANCELLED
                                                  : alg_result_get_stop (&known->solution);
  if (stop != ALG_STOP_FINISHED || known->solution.outcome == ALG_OUTCOME_OFF_MAP ||
      level->solution->length == 0)
    return alg_review_copy (known, stop);

  alg_reviewer_report_news (&reviewer);
  plan_verdicts (&reviewer);
  if (options->suggest)
    stop = plan_suggestions (&reviewer, solution);
  if (stop == ALG_STOP_FINISHED)
    stop = alg_reviewer_pursue_tasks (&reviewer);
  if (stop == ALG_STOP_FINISHED && known->solution_counts == ALG_BUILDABLE_UNKNOWN)
    stop = ALG_STOP_TOO_LARGE;
  return alg_review_copy (known, stop);
}
