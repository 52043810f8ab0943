/* Whatever needs a witness search is a *task*. All tasks go up a size together, so that a hard one
 * does not keep the easy ones from being done in time.
 *
 * A program dies on a trap and wins on its safe map exactly if, on the safe map, it lands on that
 * cell and wins: until then the two runs are the same. For suggestions on ground the safe map is
 * the level itself, so one task serves all of those cells. */

#include "review/review.h"

#include <glib/gi18n.h>

#include "core/profile.h"
#include "core/starter.h"
#include "review/dead-ends.h"
#include "review/reach.h"
#include "review/witness-search.h"

#define FIRST_ROUND_BLOCKS 5U
#define REPORT_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

const char *const alg_concept_verdict_names[] = { "undecided", "needed", "avoidable", NULL };

/* A task about one cell has the cell's index for its key. */
#define KEY_OF_GROUND (-1)
#define KEY_OF_CONCEPT(action) (-1 - (int) (action))

/* With neither a trap nor a concept, it looks for suggestions. */
typedef struct {
  int key;
  AlgWitnessSearch search;
  AlgTrap *trap;
  AlgConcept *taught;
} Task;

typedef struct {
  const AlgLevel *level;
  guint max_blocks;
  AlgRunningLimits limits;
  AlgReviewFunc progress;
  gpointer data;

  AlgReview *known;
  GArray *verdicts, *suggestions; /* Task */
  gboolean has_news;
  gint64 reported;
} Reviewer;

static void
clear_concept (gpointer data)
{
  g_clear_pointer (&((AlgConcept *) data)->witness, alg_program_unref);
}

static AlgReview *
review_new (void)
{
  AlgReview *review = g_atomic_rc_box_new0 (AlgReview);

  review->traps = alg_traps_new ();
  review->progress = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  review->suggestions = alg_traps_new ();
  review->concepts = g_array_new (FALSE, TRUE, sizeof (AlgConcept));
  g_array_set_clear_func (review->concepts, clear_concept);
  return review;
}

AlgReview *
alg_review_ref (AlgReview *review)
{
  return g_atomic_rc_box_acquire (review);
}

static void
clear_review (gpointer data)
{
  AlgReview *review = data;

  g_array_unref (review->traps);
  g_array_unref (review->concepts);
  g_array_unref (review->suggestions);
  g_hash_table_unref (review->progress);
}

void
alg_review_unref (AlgReview *review)
{
  g_atomic_rc_box_release_full (review, clear_review);
}

static void
copy_traps (GArray *to, const GArray *from)
{
  g_array_append_vals (to, from->data, from->len);
  for (guint i = to->len - from->len; i < to->len; i++)
    if (g_array_index (to, AlgTrap, i).witness != NULL)
      alg_program_ref (g_array_index (to, AlgTrap, i).witness);
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  AlgPoint first = ((const AlgTrap *) a)->cell, second = ((const AlgTrap *) b)->cell;

  return first.y != second.y ? first.y - second.y : first.x - second.x;
}

static void
note_progress (gpointer key, gpointer progress, gpointer review)
{
  g_hash_table_insert (((AlgReview *) review)->progress, key,
                       g_memdup2 (progress, sizeof (AlgWitnessProgress)));
}

static AlgReview *
take_snapshot (const AlgReview *known, AlgStop stop)
{
  AlgReview *review = review_new ();

  review->stop = stop;
  review->solution = known->solution;
  review->solution_counts = known->solution_counts;
  g_hash_table_foreach (known->progress, note_progress, review);
  copy_traps (review->traps, known->traps);
  copy_traps (review->suggestions, known->suggestions);
  g_array_sort (review->suggestions, compare_cells);
  g_array_append_vals (review->concepts, known->concepts->data, known->concepts->len);
  for (guint i = 0; i < review->concepts->len; i++)
    if (g_array_index (review->concepts, AlgConcept, i).witness != NULL)
      alg_program_ref (g_array_index (review->concepts, AlgConcept, i).witness);
  return review;
}

static void
report_news (Reviewer *reviewer)
{
  if (reviewer->progress != NULL && reviewer->has_news) {
    g_autoptr (AlgReview) review = take_snapshot (reviewer->known, ALG_STOP_NOT_YET);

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

static gboolean
slides_onto (const AlgPath *path, AlgPoint cell)
{
  for (AlgDirection facing = 0; facing < ALG_N_DIRECTIONS; facing++)
    if (alg_path_get (path, alg_point_step (cell, alg_direction_turn (facing, 2))) &
        ALG_PATH_SLIDES (facing))
      return TRUE;
  return FALSE;
}

/* Finds out whether @run, on the safe map, wins only because the ground under @trap stops it. */
static AlgStop
test_on_ice (const Reviewer *reviewer, AlgRun *run, AlgTrap *trap)
{
  g_auto (AlgBoard) icy = alg_board_with_cell (alg_run_get_board (run), trap->cell, ALG_CELL_ICE);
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
    if (slides_onto (path, trap.cell))
      stop = test_on_ice (reviewer, run, &trap);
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
    copy_traps (reviewer->known->suggestions, caught);
  }
  return ALG_STOP_FINISHED;
}

static AlgStop
take_witness (Reviewer *reviewer, Task *task, AlgRun *run)
{
  if (task->taught == NULL)
    return take_cell_witness (reviewer, task, run);
  task->taught->verdict = ALG_CONCEPT_AVOIDABLE;
  task->taught->witness = alg_program_ref (alg_run_get_program (run));
  return ALG_STOP_FINISHED;
}

static void
take_proof (Task *task)
{
  if (task->trap != NULL)
    task->trap->verdict = ALG_TRAP_UNTEMPTING;
  if (task->taught != NULL)
    task->taught->verdict = ALG_CONCEPT_NEEDED;
}

static gboolean
lacks_witness (const Task *task)
{
  return task->taught != NULL ? task->taught->witness == NULL : task->search.via->len > 0;
}

static AlgStop
pursue (Reviewer *reviewer, Task *task, guint blocks)
{
  AlgWitnessProgress *progress = &task->search.progress;

  while (lacks_witness (task) && progress->proven < blocks) {
    g_autoptr (AlgRun) found = NULL;
    AlgStop stop = alg_limits_check (&reviewer->limits);

    if (stop == ALG_STOP_NOT_YET)
      stop = alg_witness_search_advance (&task->search, reviewer->level, blocks, &reviewer->limits,
                                         &found);
    note_progress (GINT_TO_POINTER (task->key), progress, reviewer->known);
    if (found != NULL)
      stop = take_witness (reviewer, task, found);
    if (stop != ALG_STOP_FINISHED)
      return stop;

    if (progress->proven >= reviewer->max_blocks)
      take_proof (task);
    reviewer->has_news |= found != NULL || progress->proven >= reviewer->max_blocks;
    if (blocks > FIRST_ROUND_BLOCKS + 1 ||
        g_get_monotonic_time () > reviewer->reported + REPORT_INTERVAL)
      report_news (reviewer);
  }
  return ALG_STOP_FINISHED;
}

static AlgStop
pursue_all (Reviewer *reviewer, GArray *tasks, guint blocks)
{
  AlgStop stop = ALG_STOP_FINISHED;

  for (guint i = 0; i < tasks->len && stop == ALG_STOP_FINISHED; i++)
    stop = pursue (reviewer, &g_array_index (tasks, Task, i), MIN (blocks, reviewer->max_blocks));
  return stop;
}

/* Verdicts keep a size ahead of suggestions, of which there are many more. */
static AlgStop
pursue_sizes (Reviewer *reviewer)
{
  guint blocks = MIN (FIRST_ROUND_BLOCKS, reviewer->max_blocks);
  AlgStop stop = pursue_all (reviewer, reviewer->verdicts, blocks);

  for (; blocks <= reviewer->max_blocks && stop == ALG_STOP_FINISHED; blocks++) {
    stop = pursue_all (reviewer, reviewer->verdicts, blocks + 1);
    if (stop == ALG_STOP_FINISHED)
      stop = pursue_all (reviewer, reviewer->suggestions, blocks);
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
  Task task = { key, { reviewer->level->palette, ALG_NO_CELL } };

  if (earlier != NULL)
    task.search.progress = *earlier;
  g_array_append_val (tasks, task);
  return &g_array_index (tasks, Task, tasks->len - 1);
}

static Task *
add_cell_task (const Reviewer *reviewer, GArray *tasks, int key, AlgPoint cell)
{
  Task *task = add_task (reviewer, tasks, key);

  task->search.ground = cell;
  task->search.via = g_array_new (FALSE, FALSE, sizeof (AlgPoint));
  g_array_append_val (task->search.via, cell);
  return task;
}

static void
plan_verdicts (Reviewer *reviewer)
{
  const AlgReview *known = reviewer->known;

  for (guint i = 0; i < known->traps->len; i++) {
    AlgTrap *trap = &g_array_index (known->traps, AlgTrap, i);
    int key = (int) alg_map_index (reviewer->level->board.map, trap->cell);

    if (trap->verdict == ALG_TRAP_UNDECIDED)
      add_cell_task (reviewer, reviewer->verdicts, key, trap->cell)->trap = trap;
  }

  for (guint i = 0; i < known->concepts->len && known->solution_counts == ALG_BUILDABLE_YES; i++) {
    AlgConcept *taught = &g_array_index (known->concepts, AlgConcept, i);
    Task *task;

    if (taught->verdict != ALG_CONCEPT_UNDECIDED)
      continue;
    task = add_task (reviewer, reviewer->verdicts, KEY_OF_CONCEPT (taught->action));
    task->taught = taught;
    task->search.palette &= ~ALG_ACTION_BIT (taught->action);
  }
}

/* A witness shows that its cell can be reached and that the mouse can go on from there. That leaves
 * the solution's @path, and the dead ends, to rule cells out. */
static void
add_suggestion_tasks (Reviewer *reviewer, const AlgPath *path)
{
  const AlgBoard *board = &reviewer->level->board;
  const GArray *found = reviewer->known->suggestions;
  g_autofree guint8 *open = alg_board_find_reachable (board, reviewer->level->palette);
  g_autoptr (AlgDeadEnds) dead_ends = alg_dead_ends_new (board);
  GArray *ground = NULL;

  for (guint i = 0; i < found->len; i++)
    open[alg_map_index (board->map, g_array_index (found, AlgTrap, i).cell)] = FALSE;
  for (AlgPoint at = { 0, 0 }; at.y < board->map->height; at.y++)
    for (at.x = 0; at.x < board->map->width; at.x++) {
      AlgCell cell = alg_map_get (board->map, at);
      int index = (int) alg_map_index (board->map, at);

      if (alg_cell_is_trap (cell) || !open[index] || alg_path_get (path, at) != 0 ||
          alg_dead_ends_contain (dead_ends, at) || alg_point_equal (at, board->target) ||
          alg_point_equal (at, alg_pose_cell (board->mouse)))
        continue;
      if (cell == ALG_CELL_ICE)
        add_cell_task (reviewer, reviewer->suggestions, index, at)->search.wins_unchanged = TRUE;
      else if (ground == NULL)
        ground = add_cell_task (reviewer, reviewer->suggestions, KEY_OF_GROUND, at)->search.via;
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

/* Adds the verdicts that need no search to those that are known. */
static void
survey_traps (AlgReview *known, const AlgLevel *level, GCancellable *cancellable)
{
  g_autoptr (GArray) surveyed = alg_traps_survey (level, &known->solution, cancellable);

  g_array_set_size (known->traps, surveyed->len);
  for (guint i = 0; i < surveyed->len; i++)
    if (g_array_index (known->traps, AlgTrap, i).verdict == ALG_TRAP_UNDECIDED)
      g_array_index (known->traps, AlgTrap, i) = g_array_index (surveyed, AlgTrap, i);
}

AlgReview *
alg_review (const AlgLevel *level, const AlgReviewOptions *options, AlgReviewFunc progress,
            gpointer data, GCancellable *cancellable)
{
  const AlgReview *earlier = options->earlier;
  g_autoptr (AlgReview) known =
      earlier != NULL ? take_snapshot (earlier, ALG_STOP_NOT_YET) : review_new ();
  g_autoptr (GArray) verdicts = tasks_new ();
  g_autoptr (GArray) suggestions = tasks_new ();
  Reviewer reviewer = { level,
                        alg_program_count_blocks (level->solution),
                        alg_limits_start (&options->limits, cancellable),
                        progress,
                        data,
                        known,
                        verdicts,
                        suggestions,
                        TRUE };
  g_autoptr (AlgRun) solution = NULL;
  AlgStop stop;

  if (earlier == NULL || earlier->solution.outcome == ALG_OUTCOME_UNFINISHED) {
    solution = alg_limits_run (&reviewer.limits, &level->board, level->solution);
    take_solution (known, level, solution);
  }
  survey_traps (known, level, cancellable);

  stop = g_cancellable_is_cancelled (cancellable) ? ALG_STOP_CANCELLED
                                                  : alg_result_get_stop (&known->solution);
  if (stop != ALG_STOP_FINISHED || known->solution.outcome == ALG_OUTCOME_OFF_MAP ||
      level->solution->length == 0)
    return take_snapshot (known, stop);

  report_news (&reviewer);
  plan_verdicts (&reviewer);
  if (options->suggest)
    stop = plan_suggestions (&reviewer, solution);
  if (stop == ALG_STOP_FINISHED)
    stop = pursue_sizes (&reviewer);
  if (stop == ALG_STOP_FINISHED && known->solution_counts == ALG_BUILDABLE_UNKNOWN)
    stop = ALG_STOP_TOO_LARGE;
  return take_snapshot (known, stop);
}

const char *
alg_concept_verdict_label (AlgConceptVerdict verdict)
{
  static const char *const labels[] = {
    [ALG_CONCEPT_UNDECIDED] = NC_ ("block", "Undecided"),
    [ALG_CONCEPT_NEEDED] = NC_ ("block", "Needed"),
    [ALG_CONCEPT_AVOIDABLE] = NC_ ("block", "Avoidable"),
  };

  return g_dpgettext2 (NULL, "block", labels[verdict]);
}

char *
alg_concept_describe (const AlgConcept *taught)
{
  const char *name = alg_action_label (taught->action);
  guint blocks;

  if (taught->verdict == ALG_CONCEPT_NEEDED)
    return g_strdup_printf (
        _ ("The “%s” block is needed: no program as short as the solution does without it"), name);
  if (taught->verdict == ALG_CONCEPT_UNDECIDED)
    return g_strdup_printf (_ ("It is not known whether the “%s” block is needed"), name);

  blocks = alg_program_count_blocks (taught->witness);
  return g_strdup_printf (
      ngettext ("The “%s” block can be avoided: a program of %u block wins without it",
                "The “%s” block can be avoided: a program of %u blocks wins without it", blocks),
      name, blocks);
}
