/* A program's top level is a path through states, and each of its blocks is an edge. The search
 * goes on from the best prefixes (prefix-table.c) layer by layer, and tries every next block
 * (grow.c).
 *
 * The work of a layer is cut into numbered tasks in a way that does not depend on the threads, nor
 * on the limit. Of two equally good programs, that of the earlier task is kept, so neither does the
 * answer. */

#include "solver/search/search.h"

#include <string.h>

#include "solver/search/prefix-table.h"

/* Short prefixes are few, so the work for each is cut up: after one choice for every SPARE_PER_CUT
 * blocks that it has to spare past the third. */
#define SHORT_PREFIX 3
#define SPARE_PER_CUT 2
#define MAX_CUT_DEPTH 3

/* Further threads are not worth it for a query that is done sooner, nor for such a layer. */
#define QUERY_TIME_ALONE G_TIME_SPAN_MILLISECOND
#define LAYER_TIME_ALONE (G_TIME_SPAN_MILLISECOND / 10)

#define NO_TASK G_MAXUINT

/* Trials may take so many times the work of the last query, if that was not next to none. */
#define TRIAL_WORK_FACTOR 2
#define LEAST_WORK_FOR_TRIALS 50
#define OUT_OF_WORK (-1) /* Ends a trial, as an AlgStop ends the search. */

typedef struct {
  const AlgPrefix *prefix;
  gssize sketch; /* Where it is in the search's sketches, or -1 for all that can follow. */
} Task;

typedef struct {
  AlgGrower grower; /* First, so that its callbacks can cast. */
  AlgSearch *search;
  const AlgPrefix *prefix;
  guint task;
} Worker;

struct _AlgSearch {
  const AlgBoard *board;
  const AlgGraph *graph;
  const AlgRunningLimits *limits;
  AlgBlockForms *forms;
  GPtrArray *workers;
  gboolean exhausted;

  const AlgQuery *query;
  gint64 began;
  AlgPrefixEnd start;
  gboolean is_ending; /* The layers are done, but for the `while`s that end a program. */
  GArray *tasks;
  GString *sketches; /* Of the tasks, end to end so that they are dropped at once. */
  guint first_task;  /* The number of the first in @tasks. */
  int next_task;     /* Atomic. */
  int stop;          /* Atomic. */

  GMutex lock; /* For the rest. */
  AlgPrefixTable *table;
  guint64 work, max_work; /* In polls. */
  gint64 best_cycles;
  guint best_task;
};

static void
stop_search (AlgSearch *search, int stop)
{
  g_atomic_int_compare_and_exchange (&search->stop, ALG_STOP_NOT_YET, stop);
}

/* The most cycles with which the worker's task can still improve on the best. Needs the lock. */
static gint64
get_limit (const Worker *worker)
{
  AlgSearch *search = worker->search;
  gboolean is_earlier = worker->task < search->best_task;

  if (g_atomic_int_get (&search->stop) != ALG_STOP_NOT_YET)
    return -1;
  if (search->query->any)
    return is_earlier ? (gint64) search->query->max_cycles : -1;
  return search->best_cycles - !is_earlier;
}

static void
poll_search (AlgWalk *walk)
{
  Worker *worker = (Worker *) walk;
  AlgSearch *search = worker->search;

  stop_search (search, alg_limits_check (search->limits));
  g_mutex_lock (&search->lock);
  if (++search->work > search->max_work)
    stop_search (search, OUT_OF_WORK);
  walk->limit = get_limit (worker);
  g_mutex_unlock (&search->lock);
}

/* All threads are taken to walk as deep as this one. */
static void
check_memory (const Worker *worker)
{
  AlgSearch *search = worker->search;

  if (alg_graph_get_size (search->graph) +
          search->workers->len * alg_walk_get_size (&worker->grower.walk) +
          alg_prefix_table_get_size (search->table) + search->sketches->len >
      search->limits->memory)
    stop_search (search, ALG_STOP_MEMORY);
}

static void
report_winner (AlgSearch *search, const AlgPrefix *prefix, gint64 cycles)
{
  g_autoptr (AlgProgram) program = alg_prefix_build (prefix, search->forms);
  g_autoptr (AlgRun) run = alg_limits_run (search->limits, search->board, program);
  const AlgResult *result = alg_run_get_result (run);

  if (result->outcome == ALG_OUTCOME_UNFINISHED) {
    stop_search (search, alg_result_get_stop (result));
    return;
  }
  g_assert (search->graph->has_many_targets ||
            (result->outcome == ALG_OUTCOME_WON && result->cycles == (guint64) cycles));
  if (search->query->found (run, search->query->data)) {
    search->best_cycles = cycles;
    search->best_task = prefix->task;
  }
}

/* The leaves that it still owes go after the win. */
static void
offer_winner (AlgSearch *search, const AlgPrefix *prefix, gint64 limit)
{
  gint64 cycles = prefix->end.cycles + alg_price_leaves (alg_prefix_end_count_owed (&prefix->end));

  if (cycles <= limit)
    report_winner (search, prefix, cycles);
}

static void
arrive (AlgGrower *grower, const AlgPrefixEnd *to)
{
  Worker *worker = (Worker *) grower;
  AlgSearch *search = worker->search;
  AlgPrefix prefix = { *to, worker->prefix, &grower->sketch, worker->task };

  g_mutex_lock (&search->lock);
  if (!alg_prefix_end_is_final (to)) {
    alg_prefix_table_offer (search->table, &prefix);
    check_memory (worker);
  } else {
    offer_winner (search, &prefix, get_limit (worker));
  }
  grower->walk.limit = get_limit (worker);
  g_mutex_unlock (&search->lock);
}

static void
defer (AlgGrower *grower)
{
  Worker *worker = (Worker *) grower;
  AlgSearch *search = worker->search;
  Task task = { worker->prefix, (gssize) search->sketches->len };

  g_array_append_val (search->tasks, task);
  g_string_append_len (search->sketches, (const char *) &grower->sketch,
                       (gssize) alg_sketch_get_size (&grower->sketch));
  check_memory (worker);
}

static void
worker_free (gpointer data)
{
  Worker *worker = data;

  alg_walk_clear (&worker->grower.walk);
  g_free (worker);
}

static Worker *
get_worker (AlgSearch *search, guint index)
{
  while (search->workers->len <= index) {
    Worker *worker = g_new0 (Worker, 1);

    worker->search = search;
    worker->grower.walk.graph = search->graph;
    worker->grower.walk.poll = poll_search;
    worker->grower.forms = search->forms;
    worker->grower.arrive = arrive;
    g_ptr_array_add (search->workers, worker);
  }
  return search->workers->pdata[index];
}

/* Nearly all the work is in the `while`s that end a program. They lead to no prefix, so they can
 * wait until the cheaper blocks have lowered the limit. */
static gboolean
puts_off_whiles (const AlgSearch *search)
{
  return !search->query->any && alg_graph_allows (search->graph, ALG_ACTION_WHILE);
}

static gboolean
puts_off_while_after (const AlgSearch *search, const AlgPrefix *prefix)
{
  return puts_off_whiles (search) && prefix->end.given == ALG_OUTLINE_NONE;
}

static AlgActionSet
choose_roots (const AlgSearch *search, const AlgPrefix *prefix)
{
  if (search->is_ending)
    return ALG_ACTION_BIT (ALG_ACTION_WHILE);
  return ALG_ALL_ACTIONS &
         ~(puts_off_while_after (search, prefix) ? ALG_ACTION_BIT (ALG_ACTION_WHILE) : 0);
}

/* Returns FALSE if neither this task nor any later one is needed. */
static gboolean
run_task (Worker *worker, const Task *task, guint number)
{
  worker->prefix = task->prefix;
  worker->task = number;
  worker->grower.roots = choose_roots (worker->search, task->prefix);
  poll_search (&worker->grower.walk);
  if (worker->grower.walk.limit < 0)
    return FALSE;
  alg_grower_run (&worker->grower, &task->prefix->end,
                  task->sketch >= 0 ? (gpointer) (worker->search->sketches->str + task->sketch)
                                    : NULL);
  return TRUE;
}

static gboolean
run_next_task (Worker *worker)
{
  AlgSearch *search = worker->search;
  guint index = g_atomic_int_add (&search->next_task, 1);

  return index < search->tasks->len &&
         run_task (worker, &g_array_index (search->tasks, Task, index), search->first_task + index);
}

static gpointer
work (gpointer worker)
{
  while (run_next_task (worker))
    continue;
  return NULL;
}

static void
plan_tasks (AlgSearch *search, GPtrArray *layer)
{
  Worker *planner = get_worker (search, 0);

  search->first_task += search->tasks->len + 1;
  g_array_set_size (search->tasks, 0);
  g_string_truncate (search->sketches, 0);
  planner->grower.defer = defer;
  for (guint i = 0; i < layer->len; i++) {
    Task task = { layer->pdata[i], -1 };
    int spare = task.prefix->end.spare - alg_prefix_end_count_owed (&task.prefix->end);

    if (search->is_ending && !puts_off_while_after (search, task.prefix))
      continue;
    planner->grower.fuel = MIN ((spare - 3) / SPARE_PER_CUT, MAX_CUT_DEPTH);
    if (planner->grower.fuel > 0 && search->start.spare - task.prefix->end.spare <= SHORT_PREFIX)
      run_task (planner, &task, search->first_task - 1);
    else
      g_array_append_val (search->tasks, task);
  }
  planner->grower.defer = NULL;
}

static void
join_thread (gpointer thread)
{
  g_thread_join (thread);
}

static void
run_layer (AlgSearch *search, GPtrArray *layer)
{
  gint64 alone_until =
      MAX (g_get_monotonic_time () + LAYER_TIME_ALONE, search->began + QUERY_TIME_ALONE);
  guint n_threads = search->limits->threads;
  g_autoptr (GPtrArray) threads = g_ptr_array_new_with_free_func (join_thread);

  plan_tasks (search, layer);
  search->next_task = 0;
  while (g_get_monotonic_time () < alone_until)
    if (!run_next_task (get_worker (search, 0)))
      return;

  get_worker (search, n_threads - 1);
  for (guint i = 1; i < n_threads; i++) {
    GThread *thread = g_thread_try_new ("search", work, get_worker (search, i), NULL);

    if (thread != NULL)
      g_ptr_array_add (threads, thread);
  }
  work (get_worker (search, 0));
}

static AlgPrefixEnd
get_start (const AlgSearch *search, guint blocks)
{
  const AlgBlockForms *forms = search->forms;
  AlgPrefixEnd start = {
    .state = search->graph->start,
    .spare = (int) (blocks - 1 - forms->n_pinned),
    .given = alg_outline_first (forms->starter, ALG_OUTLINE_NONE, 0),
  };

  memcpy (start.owed, forms->owed, sizeof start.owed);
  return start;
}

static gboolean
goes_on (const AlgSearch *search)
{
  return search->stop == ALG_STOP_NOT_YET && !(search->query->any && search->best_task != NO_TASK);
}

/* The `while`s that were put off go from the smallest to the largest. */
static void
run_layers (AlgSearch *search, gint64 max_cycles)
{
  g_autoptr (AlgPrefixTable) table = alg_prefix_table_new (search->forms, &search->start);
  g_autoptr (GPtrArray) layers =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  search->best_cycles = max_cycles;
  search->best_task = NO_TASK;
  search->first_task = 0;
  search->table = table;
  search->is_ending = FALSE;
  for (GPtrArray *layer;
       goes_on (search) && (layer = alg_prefix_table_take_layer (table)) != NULL;) {
    g_ptr_array_add (layers, layer);
    run_layer (search, layer);
  }
  search->is_ending = TRUE;
  for (guint i = layers->len; i-- > 0 && goes_on (search) && puts_off_whiles (search);)
    run_layer (search, layers->pdata[i]);
  search->table = NULL;
}

static gint64
raise_limit (gint64 limit)
{
  return limit + limit / 4 + 1;
}

/* The work falls steeply with the limit, and the best winner is often far below the query's. So
 * *trials* with rising limits come first. Returns the limit that is left to search, or -1. */
static gint64
run_trials (AlgSearch *search, guint64 max_work)
{
  gint64 max_cycles = (gint64) search->query->max_cycles;
  gint64 least = alg_price_leaves (search->graph->states[search->start.state].distance);

  search->max_work = max_work;
  search->best_task = NO_TASK;
  for (gint64 limit = raise_limit (raise_limit (least));
       raise_limit (limit) < max_cycles && search->stop == ALG_STOP_NOT_YET &&
       search->best_task == NO_TASK;
       limit = raise_limit (limit))
    run_layers (search, limit);
  search->max_work = G_MAXUINT64;

  if (search->stop == OUT_OF_WORK)
    search->stop = ALG_STOP_NOT_YET;
  else if (search->best_task != NO_TASK)
    return -1;
  return search->best_task != NO_TASK ? search->best_cycles : max_cycles;
}

static void
run_query (AlgSearch *search)
{
  guint64 earlier_work = search->work;
  gint64 limit = (gint64) search->query->max_cycles;

  search->work = 0;
  if (!search->query->any && earlier_work >= LEAST_WORK_FOR_TRIALS)
    limit = run_trials (search, earlier_work * TRIAL_WORK_FACTOR);
  if (limit >= 0)
    run_layers (search, limit);
}

AlgStop
alg_search_run (AlgSearch *search, const AlgQuery *query)
{
  gboolean had_room = FALSE;

  search->exhausted = !search->forms->allowed;
  if (search->exhausted)
    return ALG_STOP_FINISHED;
  if (search->forms->all->len >= ALG_MAX_FORMS)
    return ALG_STOP_TOO_LARGE;

  search->start = get_start (search, query->blocks);
  search->query = query;
  search->began = g_get_monotonic_time ();
  search->stop = ALG_STOP_NOT_YET;
  if (alg_prefix_end_is_final (&search->start))
    offer_winner (search, &(AlgPrefix){ search->start }, (gint64) query->max_cycles);
  else
    run_query (search);

  for (guint i = 0; i < search->workers->len; i++) {
    AlgGrower *grower = &get_worker (search, i)->grower;

    had_room |= grower->had_room;
    if (grower->overflowed)
      stop_search (search, ALG_STOP_TOO_LARGE);
    grower->had_room = grower->overflowed = FALSE;
  }
  stop_search (search, ALG_STOP_FINISHED);
  /* With fewer blocks to spare, a prefix can be dropped before it gets to its next place. */
  search->exhausted =
      search->stop == ALG_STOP_FINISHED && query->blocks > search->forms->n_usable + 2 && !had_room;
  return search->stop;
}

gboolean
alg_search_is_exhausted (const AlgSearch *search)
{
  return search->exhausted;
}

guint
alg_search_get_least_blocks (const AlgSearch *search)
{
  const AlgGraph *graph = search->graph;
  guint least = search->forms->n_binding + 1;

  /* Without loops, no leaf runs twice. */
  if (!alg_graph_allows (graph, ALG_ACTION_FOR) && !alg_graph_allows (graph, ALG_ACTION_WHILE))
    least = MAX (least, graph->states[graph->start].distance + 1U);
  return least;
}

/* Every leaf of the shortest route has to run, and so has every new block that is any use. */
guint64
alg_search_get_least_cycles (const AlgSearch *search, guint blocks)
{
  const AlgGraph *graph = search->graph;
  guint n_new = blocks - MIN (blocks, search->forms->n_usable + 1);

  return MAX (alg_price_leaves (graph->states[graph->start].distance), n_new * ALG_PRICE_ENTRY);
}

AlgSearch *
alg_search_new (const AlgLevel *level, const AlgBoard *board, const AlgGraph *graph,
                const AlgRunningLimits *limits)
{
  AlgSearch *search = g_new0 (AlgSearch, 1);

  search->board = board;
  search->graph = graph;
  search->limits = limits;
  search->forms = alg_block_forms_new (level, graph->palette);
  search->workers = g_ptr_array_new_with_free_func (worker_free);
  search->tasks = g_array_new (FALSE, FALSE, sizeof (Task));
  search->sketches = g_string_new (NULL);
  search->max_work = G_MAXUINT64;
  g_mutex_init (&search->lock);
  return search;
}

void
alg_search_free (AlgSearch *search)
{
  alg_block_forms_free (search->forms);
  g_ptr_array_unref (search->workers);
  g_array_unref (search->tasks);
  g_string_free (search->sketches, TRUE);
  g_mutex_clear (&search->lock);
  g_free (search);
}
