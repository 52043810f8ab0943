/* All tasks go up a size together, so that a hard one does not keep the easy ones from being done
 * in time. */

#include "review/reviewer.h"

#include "review/snapshot.h"

#define FIRST_ROUND_BLOCKS 5U
#define REPORT_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

void
alg_reviewer_report_news (AlgReviewer *reviewer)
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
test_on_ice (const AlgReviewer *reviewer, AlgTrap *trap)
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
take_cell_witness (AlgReviewer *reviewer, AlgReviewTask *task, AlgRun *run)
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
take_concept_witness (const AlgReviewer *reviewer, AlgConcept *taught, const AlgRun *run)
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
take_witness (AlgReviewer *reviewer, AlgReviewTask *task, AlgRun *run)
{
  if (task->taught == NULL)
    return take_cell_witness (reviewer, task, run);
  take_concept_witness (reviewer, task->taught, run);
  return ALG_STOP_FINISHED;
}

static gboolean
is_open (const AlgReviewTask *task)
{
  const AlgConcept *taught = task->taught;

  if (taught == NULL)
    return task->search.via->len > 0;
  if (task->search.wants_cheapest)
    return taught->verdict == ALG_CONCEPT_AVOIDABLE && taught->for_par == ALG_CONCEPT_UNDECIDED;
  return taught->verdict == ALG_CONCEPT_UNDECIDED;
}

static void
take_proof (AlgReviewTask *task)
{
  if (task->trap != NULL)
    task->trap->verdict = ALG_TRAP_UNTEMPTING;
  if (task->taught != NULL)
    *(task->search.wants_cheapest ? &task->taught->for_par : &task->taught->verdict) =
        ALG_CONCEPT_NEEDED;
}

/* After a search, which may have been cut short. @found is its witness, or NULL. */
static AlgStop
take_progress (AlgReviewer *reviewer, AlgReviewTask *task, AlgStop stop, AlgRun *found)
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
advance (AlgReviewer *reviewer, AlgWitnessSearch *search, guint blocks, AlgRun **found)
{
  AlgStop stop = alg_limits_check (&reviewer->limits);

  if (stop != ALG_STOP_NOT_YET)
    return stop;
  return alg_witness_search_advance (search, reviewer->level, blocks, &reviewer->limits, found);
}

static AlgStop
pursue (AlgReviewer *reviewer, AlgReviewTask *task, guint blocks)
{
  const AlgWitnessProgress *progress =
      g_hash_table_lookup (reviewer->known->progress, GINT_TO_POINTER (task->key));

  if (progress != NULL)
    task->search.progress = *progress;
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
      alg_reviewer_report_news (reviewer);
  }
  return ALG_STOP_FINISHED;
}

/* The first traps that need the search of @blocks next. Up to the size at which each tries its own
 * route, searches are too quick to share. */
static GPtrArray *
list_sharers (const AlgReviewer *reviewer, guint blocks)
{
  guint n_shares = alg_witness_search_count_shares (reviewer->level);
  GPtrArray *sharers = g_ptr_array_new ();

  for (guint i = 0; i < reviewer->verdicts->len && sharers->len < n_shares; i++) {
    AlgReviewTask *task = &g_array_index (reviewer->verdicts, AlgReviewTask, i);

    if (task->trap != NULL && is_open (task) && task->search.progress.has_guessed &&
        task->search.progress.proven == blocks - 1)
      g_ptr_array_add (sharers, task);
  }
  return sharers;
}

/* Finds a witness for one of @sharers, or proves @blocks for all. */
static AlgStop
pursue_together (AlgReviewer *reviewer, GPtrArray *sharers, guint blocks)
{
  AlgWitnessSearch shared = ((AlgReviewTask *) sharers->pdata[0])->search;
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (AlgPoint));
  g_autoptr (AlgRun) found = NULL;
  g_autoptr (AlgPath) path = NULL;
  AlgStop stop;

  for (guint i = 0; i < sharers->len; i++)
    g_array_append_val (cells, ((AlgReviewTask *) sharers->pdata[i])->trap->cell);
  shared.via = cells;
  stop = advance (reviewer, &shared, blocks, &found);
  if (found != NULL && (path = alg_limits_trace (&reviewer->limits, found)) == NULL)
    return alg_limits_check (&reviewer->limits);

  for (guint i = 0; i < sharers->len && stop == ALG_STOP_FINISHED; i++) {
    AlgReviewTask *task = sharers->pdata[i];

    task->search.progress = shared.progress;
    stop = take_progress (reviewer, task, stop,
                          path != NULL && lands_on (path, task->trap->cell) ? found : NULL);
  }
  alg_reviewer_report_news (reviewer);
  return stop;
}

/* Most programs fail before they come to any trap, and one search rules those out for all. */
static AlgStop
pursue_shared_traps (AlgReviewer *reviewer, guint blocks)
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
pursue_each (AlgReviewer *reviewer, GArray *tasks, guint blocks)
{
  AlgStop stop = ALG_STOP_FINISHED;

  for (guint i = 0; i < tasks->len && stop == ALG_STOP_FINISHED; i++)
    stop = pursue (reviewer, &g_array_index (tasks, AlgReviewTask, i),
                   MIN (blocks, reviewer->max_blocks));
  return stop;
}

/* Verdicts keep a size ahead of the extras, of which there are many more. */
AlgStop
alg_reviewer_pursue_tasks (AlgReviewer *reviewer)
{
  guint blocks = MIN (FIRST_ROUND_BLOCKS, reviewer->max_blocks);
  AlgStop stop = pursue_each (reviewer, reviewer->verdicts, blocks);

  for (; blocks <= reviewer->max_blocks && stop == ALG_STOP_FINISHED; blocks++) {
    stop = pursue_shared_traps (reviewer, blocks + 1);
    if (stop == ALG_STOP_FINISHED)
      stop = pursue_each (reviewer, reviewer->verdicts, blocks + 1);
    if (stop == ALG_STOP_FINISHED)
      stop = pursue_each (reviewer, reviewer->extras, blocks);
  }
  return stop;
}
