/* What one pass of a loop does depends only on the state in which it starts. So each loop remembers
 * its passes by that state, and no pass is worked out twice.
 *
 * The win needs no flag: the mouse is frozen exactly when it is on the target.
 *
 * One walker holds the rules, and serves four purposes that differ in how they take a
 * pass. Measuring works out and remembers it. Replaying skips it unless it holds a wanted step.
 * Following also skips it if it has been walked before. Surveying only notes how often it is taken;
 * each remembered pass is then walked once with that weight, outer loops first, so that the weights
 * of inner loops are complete in their turn. */

#include "core/run.h"

#include "core/passes.h"
#include "core/prices.h"

/* Both in blocks and passes. */
#define LIMIT_CHECK_INTERVAL 4096
#define WORK_PAST_DEADLINE 500000

struct _AlgRun {
  AlgBoard board;
  AlgProgram *program;
  AlgResult result;
  GHashTable *loops; /* AlgBlock → AlgPasses */
  gsize memory;
  guint64 work;
};

typedef struct Walker Walker;
struct Walker {
  AlgRun *run;
  /* Takes one pass or more, up to @most, and returns how many. */
  guint (*take_passes) (Walker *walker, const AlgBlock *block, AlgPasses *loop, guint most,
                        AlgProgress *progress);
  guint64 work, checked_at;
  AlgRunLimits limits;
  AlgCutoff cutoff;
  guint last_block;
  gboolean capped;

  gpointer data;
  AlgStepFunc on_step;
  AlgStep step; /* The next one to report. */
  AlgEntryFunc on_entry;
  GHashTable *followed_loops, *followed_passes;
  AlgVisitFunc on_visit;
  guint64 weight;
};

static void walk_list (Walker *walker, const AlgProgram *list, AlgProgress *progress);

static AlgPasses *
get_loop (AlgRun *run, const AlgBlock *block)
{
  AlgPasses *loop = g_hash_table_lookup (run->loops, block);

  if (loop == NULL) {
    loop = alg_passes_new ();
    g_hash_table_insert (run->loops, (gpointer) block, loop);
  }
  return loop;
}

static inline void
charge (AlgProgress *progress, guint64 cycles)
{
  progress->cycles = alg_count_add (progress->cycles, cycles);
}

static inline void
skip (AlgProgress *progress, AlgProgress taken)
{
  progress->pose = taken.pose;
  progress->outcome = taken.outcome;
  progress->steps = alg_count_add (progress->steps, taken.steps);
  charge (progress, taken.cycles);
}

/* Remembered passes in a row. They have several laps if they end where they begin. */
typedef struct {
  guint length, laps;
} Stretch;

static inline Stretch
skip_stretch (const AlgPasses *loop, guint first, guint most, AlgProgress *progress)
{
  Stretch stretch = { most > 1 ? alg_passes_count_in_a_row (loop, first, most) : 1, 1 };
  AlgProgress taken = alg_passes_sum (loop, first, stretch.length);

  if (taken.outcome == ALG_OUTCOME_NOT_REACHED && alg_pose_equal (taken.pose, progress->pose)) {
    stretch.laps = most / stretch.length;
    taken.steps = alg_count_multiply (taken.steps, stretch.laps);
    taken.cycles = alg_count_multiply (taken.cycles, stretch.laps);
  }
  skip (progress, taken);
  return stretch;
}

static AlgCutoff
check_limits (const Walker *walker)
{
  const AlgRunLimits *limits = &walker->limits;

  if (g_cancellable_is_cancelled (limits->cancellable))
    return ALG_CUTOFF_CANCELLED;
  if (walker->run->memory > limits->memory)
    return ALG_CUTOFF_MEMORY;
  if (limits->budget != 0 && walker->work > limits->budget)
    return ALG_CUTOFF_BUDGET;
  if (limits->deadline != 0 && walker->work > WORK_PAST_DEADLINE &&
      g_get_monotonic_time () >= limits->deadline)
    return ALG_CUTOFF_TIME;
  return ALG_CUTOFF_NONE;
}

static inline gboolean
goes_on (Walker *walker, AlgProgress *progress)
{
  if (progress->outcome != ALG_OUTCOME_NOT_REACHED)
    return FALSE;
  if (++walker->work - walker->checked_at < LIMIT_CHECK_INTERVAL)
    return TRUE;

  walker->checked_at = walker->work;
  walker->cutoff = check_limits (walker);
  if (walker->cutoff != ALG_CUTOFF_NONE) {
    progress->outcome = ALG_OUTCOME_UNFINISHED;
    return FALSE;
  }
  return TRUE;
}

/* Whether the walk goes on. */
static inline gboolean
enter (Walker *walker, const AlgBlock *block, guint number, AlgProgress *progress)
{
  if (G_LIKELY (walker->on_entry == NULL) ||
      walker->on_entry (&(AlgEntry){ block, number, progress->steps }, walker->data))
    return TRUE;
  progress->outcome = ALG_OUTCOME_UNFINISHED;
  return FALSE;
}

static void
report_step (Walker *walker, const AlgBlock *block, AlgPose from, AlgProgress *progress)
{
  AlgStep *step = &walker->step;

  if (progress->steps > step->index) {
    step->block = block;
    step->from = from;
    step->to = progress->pose;
    step->cycles = progress->cycles;
    if (!walker->on_step (step, walker->data))
      progress->outcome = ALG_OUTCOME_UNFINISHED;
    step->index++;
  }
  step->asked_by = NULL;
}

static void
walk_leaf (Walker *walker, const AlgBlock *block, AlgProgress *progress)
{
  const AlgBoard *board = &walker->run->board;
  AlgPose from = progress->pose;
  AlgOutcome outcome;

  if (alg_board_is_target (board, from) || !enter (walker, block, 0, progress))
    return;

  outcome = alg_board_step (board, &progress->pose, block->action);
  progress->steps = alg_count_add (progress->steps, 1);
  if (outcome != ALG_OUTCOME_NOT_REACHED)
    walker->last_block = block->id;
  if (outcome != ALG_OUTCOME_WON)
    progress->outcome = outcome;
  if (walker->on_step != NULL)
    report_step (walker, block, from, progress);
}

static void
walk_choice (Walker *walker, const AlgBlock *block, AlgProgress *progress)
{
  for (guint i = 0; i < block->n_bodies; i++) {
    const AlgBody *body = &block->bodies[i];
    gboolean holds = alg_board_holds (&walker->run->board, progress->pose, body->condition);

    if (body->condition != ALG_CONDITION_DEFAULT) {
      walker->step.asked_by = block;
      walker->step.condition = body->condition;
      walker->step.answer = holds;
    }
    if (holds) {
      if (enter (walker, block, i, progress))
        walk_list (walker, body->program, progress);
      return;
    }
    /* A switch may have thousands of branches. */
    walker->work++;
  }
  enter (walker, block, block->n_bodies, progress);
}

static void
walk_for (Walker *walker, const AlgBlock *block, AlgProgress *progress)
{
  AlgPasses *loop = get_loop (walker->run, block);

  for (guint i = 0;
       i < block->count && goes_on (walker, progress) && enter (walker, block, i, progress);) {
    guint taken;

    charge (progress, ALG_PRICE_PASS_START);
    taken = walker->take_passes (walker, block, loop, block->count - i, progress);
    charge (progress, alg_price_passes (taken - 1));
    if (progress->outcome == ALG_OUTCOME_NOT_REACHED)
      charge (progress, ALG_PRICE_FOR_PASS_END);
    i += taken;
  }
  if (progress->outcome == ALG_OUTCOME_NOT_REACHED)
    charge (progress, ALG_PRICE_FOR_EXIT);
}

/* Only the win ends a `while`, so it takes passes at most once in a run, and its remembered ones
 * are those of that time in order. The first state to come back tells when a tally of them is full.
 */
static void
walk_while (Walker *walker, const AlgBlock *block, AlgProgress *progress)
{
  const AlgBoard *board = &walker->run->board;
  AlgPasses *loop = get_loop (walker->run, block);
  guint full_at = G_MAXUINT;

  for (guint passes = 0; !alg_board_is_target (board, progress->pose) && goes_on (walker, progress);
       passes++) {
    guint earlier = passes == loop->length ? alg_passes_find (loop, progress->pose) : 0;

    if (earlier != 0)
      full_at = passes + (ALG_WHILE_VISIT_LIMIT - 2) * (passes + 1 - earlier);
    if (passes == full_at || passes == ALG_WHILE_PASS_CAP) {
      progress->outcome = ALG_OUTCOME_INFINITE_LOOP;
      walker->last_block = block->id;
      walker->capped = passes != full_at;
      return;
    }
    if (!enter (walker, block, passes, progress))
      return;
    charge (progress, ALG_PRICE_PASS_START);
    walker->take_passes (walker, block, loop, 1, progress);
  }
}

static void
walk_block (Walker *walker, const AlgBlock *block, AlgProgress *progress)
{
  charge (progress, ALG_PRICE_ENTRY);
  if (alg_action_is_leaf (block->action))
    walk_leaf (walker, block, progress);
  else if (block->action == ALG_ACTION_FOR)
    walk_for (walker, block, progress);
  else if (block->action == ALG_ACTION_WHILE)
    walk_while (walker, block, progress);
  else
    walk_choice (walker, block, progress);
}

/* Prices the block from zero, since the total so far may have saturated. */
static void
survey_block (Walker *walker, const AlgBlock *block, AlgProgress *progress)
{
  AlgProgress own = { progress->pose };
  AlgVisit visit = { block, progress->pose, .times = walker->weight };

  walk_block (walker, block, &own);
  visit.to = progress->pose = own.pose;
  visit.cycles = own.cycles;
  progress->outcome = own.outcome;
  charge (progress, own.cycles);
  walker->on_visit (&visit, walker->data);
}

static void
walk_list (Walker *walker, const AlgProgram *list, AlgProgress *progress)
{
  for (guint i = 0; i < list->length && goes_on (walker, progress); i++) {
    if (walker->on_visit != NULL)
      survey_block (walker, list->blocks[i], progress);
    else
      walk_block (walker, list->blocks[i], progress);
  }
}

static guint
measure_passes (Walker *walker, const AlgBlock *block, AlgPasses *loop, guint most,
                AlgProgress *progress)
{
  guint first = alg_passes_find (loop, progress->pose);
  AlgProgress own = { progress->pose };

  if (first != 0) {
    Stretch stretch = skip_stretch (loop, first, most, progress);

    return stretch.length * stretch.laps;
  }
  walk_list (walker, block->bodies[0].program, &own);
  alg_passes_add (loop, progress->pose, &own, &walker->run->memory);
  skip (progress, own);
  return 1;
}

static guint
replay_pass (Walker *walker, const AlgBlock *block, AlgPasses *loop, guint most,
             AlgProgress *progress)
{
  AlgProgress pass = alg_passes_sum (loop, alg_passes_find (loop, progress->pose), 1);

  /* The pass with the step before is walked too, for the questions that it asks after that step. */
  if (pass.steps > 0 && alg_count_add (progress->steps, pass.steps) >= walker->step.index)
    walk_list (walker, block->bodies[0].program, progress);
  else
    skip (progress, pass);
  return 1;
}

static guint
follow_pass (Walker *walker, const AlgBlock *block, AlgPasses *loop, guint most,
             AlgProgress *progress)
{
  guint number = alg_passes_find (loop, progress->pose);
  AlgProgress pass = alg_passes_sum (loop, number, 1);
  guint64 first = walker->step.index;
  gboolean is_wanted = walker->followed_loops == NULL ||
                       g_hash_table_contains (walker->followed_loops, GUINT_TO_POINTER (block->id));

  if (is_wanted &&
      (progress->steps >= first ? g_hash_table_add (walker->followed_passes, &loop->entries[number])
                                : alg_count_add (progress->steps, pass.steps) >= first))
    walk_list (walker, block->bodies[0].program, progress);
  else
    skip (progress, pass);
  return 1;
}

static guint
survey_passes (Walker *walker, const AlgBlock *block, AlgPasses *loop, guint most,
               AlgProgress *progress)
{
  guint first = alg_passes_find (loop, progress->pose);
  Stretch stretch = skip_stretch (loop, first, most, progress);
  guint64 weight = alg_count_multiply (walker->weight, stretch.laps);

  if (loop->weights == NULL)
    loop->weights = g_new0 (guint64, loop->length + 1);
  for (guint i = first; i < first + stretch.length; i++)
    loop->weights[i] = alg_count_add (loop->weights[i], weight);
  return stretch.length * stretch.laps;
}

AlgRun *
alg_run_new_limited (const AlgBoard *board, AlgProgram *program, const AlgRunLimits *limits)
{
  AlgRun *run = g_atomic_rc_box_new0 (AlgRun);
  Walker walker = { run, measure_passes, .limits = *limits };
  AlgProgress progress = { board->mouse };

  if (limits->memory == 0)
    walker.limits.memory = ALG_RUN_MEMORY_LIMIT;
  run->board = *board;
  alg_map_ref (board->map);
  run->program = alg_program_ref (program);
  run->loops = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) alg_passes_free);

  if (alg_map_contains (board->map, alg_pose_cell (board->mouse)))
    walk_list (&walker, program, &progress);
  else
    progress.outcome = ALG_OUTCOME_OFF_MAP;
  if (progress.outcome == ALG_OUTCOME_NOT_REACHED && alg_board_is_target (board, progress.pose))
    progress.outcome = ALG_OUTCOME_WON;
  if (progress.outcome == ALG_OUTCOME_UNFINISHED) {
    progress = (AlgProgress){ board->mouse, ALG_OUTCOME_UNFINISHED };
    g_hash_table_remove_all (run->loops);
  }

  run->work = walker.work;
  run->result = (AlgResult){
    .outcome = progress.outcome,
    .end = progress.pose,
    .blocks = alg_program_count_blocks (program),
    .steps = progress.steps,
    .cycles = progress.cycles,
    .last_block = walker.last_block,
    .capped = walker.capped,
    .cutoff = walker.cutoff,
  };
  return run;
}

AlgRun *
alg_run_new_full (const AlgBoard *board, AlgProgram *program, guint64 budget,
                  GCancellable *cancellable)
{
  return alg_run_new_limited (board, program, &(AlgRunLimits){ cancellable, .budget = budget });
}

AlgRun *
alg_run_new (const AlgBoard *board, AlgProgram *program)
{
  return alg_run_new_full (board, program, ALG_RUN_NO_BUDGET, NULL);
}

AlgRun *
alg_run_ref (AlgRun *run)
{
  return g_atomic_rc_box_acquire (run);
}

static void
clear_run (gpointer data)
{
  AlgRun *run = data;

  alg_map_unref (run->board.map);
  alg_program_unref (run->program);
  g_hash_table_unref (run->loops);
}

void
alg_run_unref (AlgRun *run)
{
  g_atomic_rc_box_release_full (run, clear_run);
}

const AlgResult *
alg_run_get_result (const AlgRun *run)
{
  return &run->result;
}

const AlgBoard *
alg_run_get_board (const AlgRun *run)
{
  return &run->board;
}

AlgProgram *
alg_run_get_program (const AlgRun *run)
{
  return run->program;
}

guint64
alg_run_get_work (const AlgRun *run)
{
  return run->work;
}

AlgResult
alg_run_measure (const AlgBoard *board, AlgProgram *program)
{
  g_autoptr (AlgRun) run = alg_run_new (board, program);

  return run->result;
}

void
alg_run_replay (AlgRun *run, guint64 first, AlgStepFunc func, gpointer data)
{
  Walker walker = { run,          replay_pass,     .limits.memory = G_MAXSIZE,
                    .data = data, .on_step = func, .step.index = first };
  AlgProgress progress = { run->board.mouse };

  if (first < run->result.steps)
    walk_list (&walker, run->program, &progress);
}

static gboolean
keep_first_step (const AlgStep *step, gpointer data)
{
  *(AlgStep *) data = *step;
  return FALSE;
}

gboolean
alg_run_get_step (AlgRun *run, guint64 index, AlgStep *step)
{
  *step = (AlgStep){};
  alg_run_replay (run, index, keep_first_step, step);
  return step->block != NULL;
}

gboolean
alg_run_follow (AlgRun *run, guint64 steps, GHashTable *loops, guint64 budget, AlgEntryFunc func,
                gpointer data)
{
  g_autoptr (GHashTable) passes = g_hash_table_new (NULL, NULL);
  Walker walker = {
    .run = run,
    .take_passes = follow_pass,
    .limits = { .memory = G_MAXSIZE, .budget = budget },
    .data = data,
    .step.index = steps,
    .on_entry = func,
    .followed_loops = loops,
    .followed_passes = passes,
  };

  if (alg_result_is_known (&run->result))
    walk_list (&walker, run->program, &(AlgProgress){ run->board.mouse });
  return walker.cutoff == ALG_CUTOFF_NONE;
}

/* In reading order, since the passes of a loop add to the weights of the loops in it. */
static void
survey_loops (Walker *walker, const AlgProgram *list)
{
  for (guint i = 0; i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];
    AlgPasses *loop =
        alg_action_is_loop (block->action) ? g_hash_table_lookup (walker->run->loops, block) : NULL;

    for (guint number = 1; loop != NULL && loop->weights != NULL && number <= loop->length;
         number++) {
      walker->weight = loop->weights[number];
      if (walker->weight > 0 && walker->cutoff == ALG_CUTOFF_NONE)
        walk_list (walker, block->bodies[0].program,
                   &(AlgProgress){ alg_pose_unpack (loop->entries[number].from) });
    }
    if (loop != NULL)
      g_clear_pointer (&loop->weights, g_free);
    for (guint b = 0; b < block->n_bodies; b++)
      survey_loops (walker, block->bodies[b].program);
  }
}

AlgCutoff
alg_run_survey (AlgRun *run, AlgVisitFunc func, gpointer data, const AlgRunLimits *limits)
{
  Walker walker = { run,          survey_passes,    .limits = *limits,
                    .data = data, .on_visit = func, .weight = 1 };

  if (!alg_result_is_known (&run->result))
    return run->result.cutoff;

  walker.limits.memory = G_MAXSIZE; /* A survey remembers no further pass. */
  walk_list (&walker, run->program, &(AlgProgress){ run->board.mouse });
  survey_loops (&walker, run->program);
  return walker.cutoff;
}
