/* Whatever needs a witness search is a *task*. All tasks go up a size together, so that a hard one
 * does not keep the easy ones from being done in time.
 *
 * A program dies on a trap and wins on its safe map exactly if, on the safe map, it lands on that
 * cell and wins: until then the two runs are the same. For suggestions on ground the safe map is
 * the level itself, so one task serves all of those cells. */

#include "review/review.h"

#include "core/profile.h"
#include "core/starter.h"
#include "review/snapshot.h"
#include "review/witness-search.h"

#define FIRST_ROUND_BLOCKS 5U
#define REPORT_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

/* A task about one cell has the cell's index for its key. */
#define KEY_OF_GROUND (-1)
#define KEY_OF_CONCEPT(action) (-1 - (int) (action))
#define KEY_OF_PAR(action) (KEY_OF_CONCEPT (action) - ALG_N_ACTIONS)

/* With neither a trap nor a concept, it looks for suggestions. */
typedef struct {
  int key;
  AlgWitnessSearch search;
  AlgTrap *trap;
  AlgConcept *taught;
} Task;

typedef struct {
  const AlgLevel *level;
  const AlgCrowd *crowd;
  guint max_blocks;
  AlgRunningLimits limits;
  AlgReviewFunc progress;
  gpointer data;

  AlgReview *known;
  GArray *verdicts,
      *extras; /* Task. The extras are suggestions, and what avoiding a block costs. */
  gboolean has_news;
  gint64 reported;
} Reviewer;

static void
report_news (Reviewer *reviewer)
{
  if (reviewer->progress != NULL && reviewer->has_news) {
    g_autoptr (AlgReview) review = alg_review_copy (reviewer->known, ALG_STOP_NOT_YET);

    reviewer->progress (review, reviewer->data);
  }
  reviewer->has_news = FALSE;
  reviewer->reported = g_get_monotonic_time ();
}

static gboolean
lands_on (const AlgPath *path, AlgPoint cell)
{
  return (alg_path_get (path, cell) & (ALG_PATH_STOPS | ALG_PATH_TURNS)) != 0;
}

/* Finds out whether the witness, on the safe map, wins only because the ground under @trap stops
 * it. */
static AlgStop
test_on_ice (const Reviewer *reviewer, AlgTrap *trap)
{
  g_auto (AlgBoard) icy = alg_board_with_cell (&reviewer->level->board, trap->cell, ALG_CELL_ICE);
  g_autoptr (AlgRun) sliding = alg_limits_run (&reviewer->limits, &icy, trap->witness);
  AlgStop stop = alg_limits_check (&reviewer->limits);

  trap->stops_slide = alg_run_get_result (sliding)->outcome != ALG_OUTCOME_WON;
  return stop != ALG_STOP_NOT_YET ? stop : alg_result_get_stop (alg_run_get_result (sliding));
}

/* @run is on the safe map. It is taken for all the cells that it lands on or, at a limit, for none,
 * so that a later review finds the same witness again. */
static AlgStop
take_cell_witness (Reviewer *reviewer, Task *task, AlgRun *run)
{
  g_autoptr (AlgPath) path = alg_limits_trace (&reviewer->limits, run);
  g_autoptr (GArray) caught = alg_traps_new ();
  GArray *via = task->search.via;

  if (path == NULL)
    return alg_limits_check (&reviewer->limits);
  for (guint i = 0; i < via->len; i++) {
    AlgTrap trap = { g_array_index (via, AlgPoint, i), ALG_TRAP_MEANINGFUL,
                     alg_run_get_program (run) };
    AlgStop stop = ALG_STOP_FINISHED;

    if (!lands_on (path, trap.cell))
      continue;
    if (alg_path_slides_onto (path, trap.cell))
      stop = test_on_ice (reviewer, &trap);
    if (stop != ALG_STOP_FINISHED)
      return stop;
    alg_program_ref (trap.witness);
    g_array_append_val (caught, trap);
  }
  g_assert (caught->len > 0);

  for (guint i = via->len; i-- > 0;)
    if (lands_on (path, g_array_index (via, AlgPoint, i)))
      g_array_remove_index_fast (via, i);
  if (task->trap != NULL) {
    *task->trap = g_array_index (caught, AlgTrap, 0);
    alg_program_ref (task->trap->witness);
  } else {
    alg_traps_append (reviewer->known->suggestions, caught);
  }
  return ALG_STOP_FINISHED;
}

static void
take_concept_witness (const Reviewer *reviewer, AlgConcept *taught, const AlgRun *run)
{
  const AlgResult *result = alg_run_get_result (run);
  guint64 par = reviewer->known->solution.cycles;

  taught->verdict = ALG_CONCEPT_AVOIDABLE;
  if (taught->witness == NULL)
    taught->witness = alg_program_ref (alg_run_get_program (run));
  alg_winner_set (&taught->cheapest,
                  &(AlgWinner){ alg_run_get_program (run), result->blocks, result->cycles });
  taught->extra_cycles = MAX (result->cycles, par) - par;
  if (taught->extra_cycles == 0)
    taught->for_par = ALG_CONCEPT_AVOIDABLE;
}

static AlgStop
take_witness (Reviewer *reviewer, Task *task, AlgRun *run)
{
  if (task->taught == NULL)
    return take_cell_witness (reviewer, task, run);
  take_concept_witness (reviewer, task->taught, run);
  return ALG_STOP_FINISHED;
}

static gboolean
is_open (const Task *task)
{
  const AlgConcept *taught = task->taught;

  if (taught == NULL)
    return task->search.via->len > 0;
  if (task->search.wants_cheapest)
    return taught->verdict == ALG_CONCEPT_AVOIDABLE && taught->for_par == ALG_CONCEPT_UNDECIDED;
  return taught->verdict == ALG_CONCEPT_UNDECIDED;
}

static void
take_proof (Task *task)
{
  if (task->trap != NULL)
    task->trap->verdict = ALG_TRAP_UNTEMPTING;
  if (task->taught != NULL)
    *(task->search.wants_cheapest ? &task->taught->for_par : &task->taught->verdict) =
        ALG_CONCEPT_NEEDED;
}

/* After a search, which may have been cut short. @found is its witness, or NULL. */
static AlgStop
take_progress (Reviewer *reviewer, Task *task, AlgStop stop, AlgRun *found)
{
  const AlgWitnessProgress *progress = &task->search.progress;

  g_hash_table_insert (reviewer->known->progress, GINT_TO_POINTER (task->key),
                       g_memdup2 (progress, sizeof *progress));
  if (found != NULL)
    stop = take_witness (reviewer, task, found);
  if (stop != ALG_STOP_FINISHED)
    return stop;

  if (progress->proven >= reviewer->max_blocks && is_open (task))
    take_proof (task);
  reviewer->has_news |= found != NULL || progress->proven >= reviewer->max_blocks;
  return ALG_STOP_FINISHED;
}

static AlgStop
advance (Reviewer *reviewer, AlgWitnessSearch *search, guint blocks, AlgRun **found)
{
  AlgStop stop = alg_limits_check (&reviewer->limits);

  if (stop != ALG_STOP_NOT_YET)
    return stop;
  return alg_witness_search_advance (search, reviewer->level, blocks, &reviewer->limits, found);
}

static AlgStop
pursue (Reviewer *reviewer, Task *task, guint blocks)
{
  while (is_open (task) && task->search.progress.proven < blocks) {
    g_autoptr (AlgRun) found = NULL;
    AlgStop stop;

    if (task->search.wants_cheapest)
      task->search.max_cycles = task->taught->cheapest.cycles - 1;
    stop = advance (reviewer, &task->search, blocks, &found);
    stop = take_progress (reviewer, task, stop, found);
    if (stop != ALG_STOP_FINISHED)
      return stop;
    if (blocks > FIRST_ROUND_BLOCKS + 1 ||
        g_get_monotonic_time () > reviewer->reported + REPORT_INTERVAL)
      report_news (reviewer);
  }
  return ALG_STOP_FINISHED;
}

/* The first traps that need the search of @blocks next. Up to the size at which each tries its own
 * route, searches are too quick to share. */
static GPtrArray *
list_sharers (const Reviewer *reviewer, guint blocks)
{
  guint n_shares = alg_witness_search_count_shares (reviewer->level);
  GPtrArray *sharers = g_ptr_array_new ();

  for (guint i = 0; i < reviewer->verdicts->len && sharers->len < n_shares; i++) {
    Task *task = &g_array_index (reviewer->verdicts, Task, i);

    if (task->trap != NULL && is_open (task) && task->search.progress.tried_route &&
        task->search.progress.proven == blocks - 1)
      g_ptr_array_add (sharers, task);
  }
  return sharers;
}

/* Finds a witness for one of @sharers, or proves @blocks for all. */
static AlgStop
pursue_together (Reviewer *reviewer, GPtrArray *sharers, guint blocks)
{
  AlgWitnessSearch shared = ((Task *) sharers->pdata[0])->search;
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (AlgPoint));
  g_autoptr (AlgRun) found = NULL;
  g_autoptr (AlgPath) path = NULL;
  AlgStop stop;

  for (guint i = 0; i < sharers->len; i++)
    g_array_append_val (cells, ((Task *) sharers->pdata[i])->trap->cell);
  shared.via = cells;
  stop = advance (reviewer, &shared, blocks, &found);
  if (found != NULL && (path = alg_limits_trace (&reviewer->limits, found)) == NULL)
    return alg_limits_check (&reviewer->limits);

  for (guint i = 0; i < sharers->len && stop == ALG_STOP_FINISHED; i++) {
    Task *task = sharers->pdata[i];

    task->search.progress = shared.progress;
    stop = take_progress (reviewer, task, stop,
                          path != NULL && lands_on (path, task->trap->cell) ? found : NULL);
  }
  report_news (reviewer);
  return stop;
}

/* Most programs fail before they come to any trap, and one search rules those out for all. */
static AlgStop
pursue_traps (Reviewer *reviewer, guint blocks)
{
  AlgStop stop = ALG_STOP_FINISHED;

  while (stop == ALG_STOP_FINISHED && blocks <= reviewer->max_blocks) {
    g_autoptr (GPtrArray) sharers = list_sharers (reviewer, blocks);

    if (sharers->len < 2)
      break;
    stop = pursue_together (reviewer, sharers, blocks);
  }
  return stop;
}

static AlgStop
pursue_all (Reviewer *reviewer, GArray *tasks, guint blocks)
{
  AlgStop stop = ALG_STOP_FINISHED;

  for (guint i = 0; i < tasks->len && stop == ALG_STOP_FINISHED; i++)
    stop = pursue (reviewer, &g_array_index (tasks, Task, i), MIN (blocks, reviewer->max_blocks));
  return stop;
}

/* Verdicts keep a size ahead of the extras, of which there are many more. */
static AlgStop
pursue_sizes (Reviewer *reviewer)
{
  guint blocks = MIN (FIRST_ROUND_BLOCKS, reviewer->max_blocks);
  AlgStop stop = pursue_all (reviewer, reviewer->verdicts, blocks);

  for (; blocks <= reviewer->max_blocks && stop == ALG_STOP_FINISHED; blocks++) {
    stop = pursue_traps (reviewer, blocks + 1);
    if (stop == ALG_STOP_FINISHED)
      stop = pursue_all (reviewer, reviewer->verdicts, blocks + 1);
    if (stop == ALG_STOP_FINISHED)
      stop = pursue_all (reviewer, reviewer->extras, blocks);
  }
  return stop;
}

static void
clear_task (gpointer data)
{
  g_clear_pointer (&((Task *) data)->search.via, g_array_unref);
}

static GArray *
tasks_new (void)
{
  GArray *tasks = g_array_new (FALSE, FALSE, sizeof (Task));

  g_array_set_clear_func (tasks, clear_task);
  return tasks;
}

/* The result is valid until the next task is added. */
static Task *
add_task (const Reviewer *reviewer, GArray *tasks, int key)
{
  const AlgWitnessProgress *earlier =
      g_hash_table_lookup (reviewer->known->progress, GINT_TO_POINTER (key));
  Task task = { key, { reviewer->level->palette, .max_cycles = ALG_MAX_STORED_CYCLES } };

  if (earlier != NULL)
    task.search.progress = *earlier;
  g_array_append_val (tasks, task);
  return &g_array_index (tasks, Task, tasks->len - 1);
}

static Task *
add_cell_task (const Reviewer *reviewer, GArray *tasks, int key, AlgPoint cell)
{
  Task *task = add_task (reviewer, tasks, key);

  task->search.via = g_array_new (FALSE, FALSE, sizeof (AlgPoint));
  g_array_append_val (task->search.via, cell);
  return task;
}

static gboolean
has_player_for (const Reviewer *reviewer, AlgPoint cell)
{
  const AlgCatch *caught = alg_crowd_find_catch (reviewer->crowd, reviewer->level->board.map, cell);

  return caught != NULL && caught->witness != NULL;
}

static Task *
add_concept_task (const Reviewer *reviewer, GArray *tasks, int key, AlgConcept *taught)
{
  Task *task = add_task (reviewer, tasks, key);

  task->taught = taught;
  task->search.palette &= ~ALG_ACTION_BIT (taught->action);
  return task;
}

static void
plan_verdicts (Reviewer *reviewer)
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

    add_concept_task (reviewer, reviewer->verdicts, KEY_OF_CONCEPT (taught->action), taught);
    add_concept_task (reviewer, reviewer->extras, KEY_OF_PAR (taught->action), taught)
        ->search.wants_cheapest = TRUE;
  }
}

/* A witness shows that the mouse can go on from its cell, so nothing else need rule a spot out. */
static void
add_suggestion_tasks (Reviewer *reviewer, const AlgPath *path)
{
  const AlgMap *map = reviewer->level->board.map;
  const GArray *found = reviewer->known->suggestions;
  g_autoptr (GArray) spots = alg_level_list_trap_spots (reviewer->level, path);
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  GArray *ground = NULL;

  for (guint i = 0; i < found->len; i++)
    g_hash_table_add (
        done, GSIZE_TO_POINTER (alg_map_index (map, g_array_index (found, AlgTrap, i).cell)));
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
plan_suggestions (Reviewer *reviewer, AlgRun *solution)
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
  Reviewer reviewer = { level,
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

  report_news (&reviewer);
  plan_verdicts (&reviewer);
  if (options->suggest)
    stop = plan_suggestions (&reviewer, solution);
  if (stop == ALG_STOP_FINISHED)
    stop = pursue_sizes (&reviewer);
  if (stop == ALG_STOP_FINISHED && known->solution_counts == ALG_BUILDABLE_UNKNOWN)
    stop = ALG_STOP_TOO_LARGE;
  return alg_review_copy (known, stop);
}
