/* An edit matters only where some run looks. Every map that is no mend has a *reason*: the solution
 * loses, a rival wins, or the trap misses its player. That stays so until one of the cells changes
 * which those runs have asked about or entered. So the search tries only those, in the order in
 * which the run met them, and then looks for the next reason.
 *
 * Once an edit has been tried, it is barred for the rest of its reason. No map is then met twice,
 * and whatever is tried for a later step leaves the run the same up to that step.
 *
 * A trap in a dead end is a reason too, which lasts until a cell beside its pocket is opened.
 *
 * A cheese that is to move is first taken off the map. Putting it down is then a free edit of any
 * cell that the solution enters. */

#include "design/map-search.h"

#include <string.h>

#include "pack/parallel.h"
#include "review/dead-ends.h"

/* Sets of edits of one cell: what it may become, and getting the cheese. */
#define GROUND (1U << ALG_CELL_GROUND)
#define WALL (1U << ALG_CELL_WALL)
#define ICE (1U << ALG_CELL_ICE)
#define TRAPS (1U << ALG_CELL_LAVA | 1U << ALG_CELL_HOLE)
#define FLOOR (GROUND | ICE)
#define ANY_CELL (FLOOR | WALL | TRAPS)
#define CHEESE (1U << ALG_N_CELLS)

#define STEPS_PER_POLL 100000

typedef struct {
  const AlgMapSearch *search;
  const AlgRunningLimits *limits;
  GThread *caller;
  int next_ticket, n_tried, stop; /* Atomic. */
} Shared;

typedef struct {
  int spot;
  guint edits;
} Bar;

typedef struct {
  AlgGridRun solution, other;
} Runs;

typedef enum {
  RUNNER_SOLUTION,
  RUNNER_RIVAL,
  RUNNER_PLAYER,
} Runner;

typedef struct {
  Shared *shared;
  const AlgMapSearch *search;
  AlgGrid *grid;
  guint8 *allowed; /* By spot. */
  GArray *old_traps;
  int n_traps, max_traps;
  gboolean has_new_trap;
  AlgGridRival *rivals; /* Whichever prevailed last comes first. */
  AlgMachine *player;

  AlgMapChange change;
  guint depth;
  Runs *runs; /* By depth. */
  Bar *bars;  /* To be lifted when their reason is done with. */
  guint n_bars;

  /* The threads meet the same tasks in the same order, and each takes those of its tickets. */
  gboolean shares_first_edits;
  int n_tasks_met, ticket;
  int until_poll, n_tried;
  gboolean is_stopped;
} Worker;

static void examine (Worker *worker);

static void
stop_search (Worker *worker, AlgStop stop)
{
  g_atomic_int_compare_and_exchange (&worker->shared->stop, ALG_STOP_NOT_YET, stop);
  worker->is_stopped = g_atomic_int_get (&worker->shared->stop) != ALG_STOP_NOT_YET;
}

static void
poll_search (Worker *worker)
{
  Shared *shared = worker->shared;

  g_atomic_int_add (&shared->n_tried, worker->n_tried);
  worker->n_tried = 0;
  worker->until_poll = STEPS_PER_POLL;
  stop_search (worker, alg_limits_check (shared->limits));
  if (g_thread_self () == shared->caller)
    worker->search->progress (g_atomic_int_and (&shared->n_tried, 0), worker->search->data);
}

static gboolean
takes_task (Worker *worker)
{
  if (worker->ticket < worker->n_tasks_met)
    worker->ticket = g_atomic_int_add (&worker->shared->next_ticket, 1);
  return worker->n_tasks_met++ == worker->ticket && !worker->is_stopped;
}

static inline guint
count_cells_left (const Worker *worker)
{
  return worker->search->n_cells - worker->change.n_cells;
}

static void
go_deeper (Worker *worker)
{
  if (worker->depth == 0 && worker->shares_first_edits ? !takes_task (worker) : worker->is_stopped)
    return;
  worker->depth++;
  examine (worker);
  worker->depth--;
}

static void
try_cell (Worker *worker, int spot, AlgCell cell)
{
  AlgMapChange *change = &worker->change;
  AlgCell old = worker->grid->cells[spot];
  int more_traps = alg_cell_is_trap (cell) - alg_cell_is_trap (old);
  guint allowed = worker->allowed[spot];

  change->cells[change->n_cells].spot = spot;
  change->cells[change->n_cells++].cell = cell;
  worker->allowed[spot] &= CHEESE;
  worker->n_traps += more_traps;
  worker->has_new_trap ^= more_traps > 0;
  alg_grid_set (worker->grid, spot, cell);

  go_deeper (worker);

  alg_grid_set (worker->grid, spot, old);
  worker->has_new_trap ^= more_traps > 0;
  worker->n_traps -= more_traps;
  worker->allowed[spot] = allowed;
  change->n_cells--;
}

static inline void
bar (Worker *worker, int spot, guint edits)
{
  edits &= worker->allowed[spot];
  if (edits != 0) {
    worker->allowed[spot] &= ~edits;
    worker->bars[worker->n_bars++] = (Bar){ spot, edits };
  }
}

/* The last edit has to leave the right number of traps. */
static guint
get_affordable_cells (const Worker *worker)
{
  guint left = count_cells_left (worker);

  if (left == 0)
    return 0;
  if (left == 1 && worker->player != NULL && worker->n_traps == 0)
    return TRAPS;
  if (worker->has_new_trap || (left == 1 && worker->n_traps >= worker->max_traps))
    return FLOOR | WALL;
  return ANY_CELL;
}

static inline void
try_cells (Worker *worker, int spot, guint cells)
{
  if ((worker->allowed[spot] & cells) == 0)
    return;
  for (guint left = worker->allowed[spot] & cells & get_affordable_cells (worker); left != 0;
       left &= left - 1)
    try_cell (worker, spot, __builtin_ctz (left));
  bar (worker, spot, cells);
}

static void
try_cheese (Worker *worker, int spot)
{
  if (worker->grid->cheese != ALG_NOWHERE || !(worker->allowed[spot] & CHEESE))
    return;
  worker->grid->cheese = spot;
  go_deeper (worker);
  worker->grid->cheese = ALG_NOWHERE;
  bar (worker, spot, CHEESE);
}

/* All that was seen of the cell is whether it is a wall. */
static inline void
try_other_answer (Worker *worker, int spot)
{
  try_cells (worker, spot, worker->grid->cells[spot] == ALG_CELL_WALL ? FLOOR | TRAPS : WALL);
}

static inline void
try_other_answers (Worker *worker, guint stance, guint asked)
{
  for (; asked != 0; asked &= asked - 1) {
    AlgPose pose = { .direction = alg_stance_get_facing (stance) };

    try_other_answer (
        worker, alg_stance_get_spot (stance) +
                    worker->grid->offsets[alg_condition_direction (__builtin_ctz (asked), pose)]);
  }
}

static void
try_entered_cell (Worker *worker, int spot, gboolean slides, Runner runner, const AlgGridRun *run)
{
  guint cells = ANY_CELL;

  /* The solution is sure to come here, and would fail. */
  if (runner == RUNNER_SOLUTION)
    bar (worker, spot, slides ? TRAPS : TRAPS | WALL);
  /* The player runs as on the safe map, where a trap on ground changes nothing. */
  if (runner == RUNNER_PLAYER && run->outcome != ALG_OUTCOME_WON &&
      worker->grid->cells[spot] == ALG_CELL_GROUND)
    cells &= ~TRAPS;
  try_cells (worker, spot, cells);
  try_cheese (worker, spot);
}

static void
try_what_it_saw (Worker *worker, const AlgGridRun *run, const AlgMachine *machine, Runner runner)
{
  const AlgGrid *grid = worker->grid;
  const AlgGridStep *last = &run->steps[run->n_steps];

  for (const AlgGridStep *step = run->steps; step < last; step++) {
    int from = alg_stance_get_spot (step->stance), to = alg_stance_get_spot (step[1].stance);
    int ahead = grid->offsets[alg_stance_get_facing (step->stance)];

    try_other_answers (worker, step->stance, machine->transitions[step->transition].asked);
    for (int spot = from; spot != to; spot += ahead)
      try_entered_cell (worker, spot + ahead, spot != from, runner, run);
    if (from != to ? grid->cells[to] == ALG_CELL_ICE && to != grid->cheese
                   : step + 1 == last && run->outcome == ALG_OUTCOME_BLOCKED)
      try_other_answer (worker, to + ahead);
  }
  if (run->outcome == ALG_OUTCOME_WON)
    try_other_answers (worker, last->stance, machine->endings[last->transition].asked);
  /* It has turned on a trap that it started on. */
  if (run->outcome == ALG_OUTCOME_TRAPPED)
    try_cells (worker, alg_stance_get_spot (last->stance), FLOOR);
}

/* With no reason to go by, any cell may matter that is open or lies beside one that is. */
static void
try_every_cell (Worker *worker)
{
  for (int spot = 0; spot < worker->grid->n_spots && !worker->is_stopped; spot++)
    if (worker->grid->sides[spot] != 0 || worker->grid->cells[spot] != ALG_CELL_WALL)
      try_cells (worker, spot, ANY_CELL);
}

/* Returns whether a trap is in a dead end. */
static gboolean
try_ways_out (Worker *worker)
{
  const AlgGrid *grid = worker->grid;
  g_auto (AlgBoard) board = alg_grid_to_board (grid);
  g_autoptr (AlgDeadEnds) dead_ends = alg_dead_ends_new (&board);
  g_autoptr (GArray) pocket = NULL;
  int trap = 0;

  worker->until_poll -= 16 * grid->n_spots;
  while (trap < grid->n_spots &&
         !(alg_cell_is_trap (grid->cells[trap]) &&
           alg_dead_ends_contain (dead_ends, alg_grid_get_point (grid, trap))))
    trap++;
  if (trap == grid->n_spots || count_cells_left (worker) == 0)
    return trap < grid->n_spots;

  try_cells (worker, trap, FLOOR | WALL);
  pocket = alg_dead_ends_find_pocket (dead_ends, alg_grid_get_point (grid, trap));
  for (guint i = 0; i < pocket->len * ALG_N_DIRECTIONS; i++) {
    int spot = alg_grid_get_spot (grid, g_array_index (pocket, AlgPoint, i / ALG_N_DIRECTIONS)) +
               grid->offsets[i % ALG_N_DIRECTIONS];

    if (!(1U << grid->cells[spot] & FLOOR))
      try_cells (worker, spot, FLOOR);
  }
  return TRUE;
}

static void
promote_rival (Worker *worker, guint index)
{
  AlgGridRival rival = worker->rivals[index];

  memmove (&worker->rivals[1], &worker->rivals[0], index * sizeof rival);
  worker->rivals[0] = rival;
}

/* One whose cycles do not matter is the better reason, since the solution's run is no part of it.
 */
static gboolean
find_rival (Worker *worker, Runs *runs, AlgGridRival *found)
{
  gboolean is_choosy = count_cells_left (worker) > 0;

  for (gboolean second = FALSE; second <= is_choosy; second++)
    for (guint i = 0; i < worker->search->rivals->len; i++) {
      gboolean prevails;

      *found = worker->rivals[i];
      if (is_choosy && found->cycles_matter != second)
        continue;
      prevails = alg_grid_race (worker->grid, found, runs->solution.cycles, &runs->other);
      worker->until_poll -= (int) runs->other.n_steps;
      if (prevails) {
        promote_rival (worker, i);
        return TRUE;
      }
    }
  return FALSE;
}

static int
compare_spots (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static void
report_survivor (Worker *worker, const AlgGridRun *run)
{
  const AlgMapSearch *search = worker->search;
  AlgMapChange change = { worker->grid->mouse, worker->grid->cheese, worker->change.n_cells };

  memcpy (change.cells, worker->change.cells, change.n_cells * sizeof change.cells[0]);
  qsort (change.cells, change.n_cells, sizeof change.cells[0], compare_spots);
  if (!search->survivor (&change, worker->grid, run, search->data))
    stop_search (worker, ALG_STOP_MEMORY);
  /* Whoever takes it may look at the whole map. */
  worker->until_poll -= 16 * worker->grid->n_spots;
}

static gboolean
solution_counts (Worker *worker, AlgGridRun *run)
{
  alg_grid_run (worker->grid, worker->search->solution, G_MAXUINT, FALSE, run);
  worker->until_poll -= (int) run->n_steps;
  return run->outcome == ALG_OUTCOME_WON && (worker->search->required & ~run->blocks) == 0;
}

static gboolean
catches_player (Worker *worker, AlgGridRun *run)
{
  alg_grid_run (worker->grid, worker->player, G_MAXUINT, TRUE, run);
  worker->until_poll -= (int) run->n_steps;
  return run->outcome == ALG_OUTCOME_WON && run->met_trap;
}

static void
try_against_reason (Worker *worker)
{
  const AlgMapSearch *search = worker->search;
  Runs *runs = &worker->runs[worker->depth];
  int start = alg_stance_get_spot (worker->grid->mouse), left = (int) count_cells_left (worker);
  AlgGridRival rival;

  if (worker->n_traps > worker->max_traps) {
    for (guint i = 0; i < worker->old_traps->len && worker->n_traps - left <= worker->max_traps;
         i++)
      try_cells (worker, g_array_index (worker->old_traps, int, i), FLOOR | WALL);
  } else if (search->moves_mouse && !(1U << worker->grid->cells[start] & FLOOR)) {
    try_cells (worker, start, FLOOR);
  } else if (worker->player != NULL && left == 0 && !catches_player (worker, &runs->other)) {
    return;
  } else if (!solution_counts (worker, &runs->solution)) {
    if (left > 0 || worker->grid->cheese == ALG_NOWHERE)
      try_what_it_saw (worker, &runs->solution, search->solution, RUNNER_SOLUTION);
  } else if (worker->player != NULL && left > 0 && !catches_player (worker, &runs->other)) {
    try_what_it_saw (worker, &runs->other, worker->player, RUNNER_PLAYER);
  } else if (find_rival (worker, runs, &rival)) {
    if (left > 0 && rival.cycles_matter)
      try_what_it_saw (worker, &runs->solution, search->solution, RUNNER_SOLUTION);
    if (left > 0)
      try_what_it_saw (worker, &runs->other, rival.machine, RUNNER_RIVAL);
  } else if (!search->refuses_dead_ends || worker->n_traps == 0 || !try_ways_out (worker)) {
    if (left == 0)
      report_survivor (worker, &runs->solution);
    else if (search->extends_survivors)
      try_every_cell (worker);
  }
}

static void
lift_bars (Worker *worker, guint n_kept)
{
  while (worker->n_bars > n_kept) {
    const Bar *lifted = &worker->bars[--worker->n_bars];

    worker->allowed[lifted->spot] |= lifted->edits;
  }
}

static void
examine (Worker *worker)
{
  guint n_bars = worker->n_bars;

  worker->n_tried++;
  if (--worker->until_poll < 0)
    poll_search (worker);
  try_against_reason (worker);
  lift_bars (worker, n_bars);
}

static void
search_from (Worker *worker, int mouse)
{
  worker->grid->mouse = mouse;
  bar (worker, alg_stance_get_spot (mouse), WALL | TRAPS | CHEESE);
  examine (worker);
  lift_bars (worker, 0);
}

static void
search_for_each_mouse (Worker *worker)
{
  const AlgGrid *grid = worker->grid;
  const int own = grid->mouse;

  for (int mouse = 0; mouse < alg_stance_new (grid->n_spots, 0); mouse++) {
    int spot = alg_stance_get_spot (mouse);

    if (mouse != own && spot != grid->cheese &&
        alg_rect_contains (worker->search->area, alg_grid_get_point (grid, spot)) &&
        takes_task (worker))
      search_from (worker, mouse);
  }
}

static void
search_for_each_player (Worker *worker)
{
  const GPtrArray *players = worker->search->players;

  for (guint i = 0; i < players->len; i++) {
    g_autoptr (AlgMachine) machine =
        takes_task (worker) ? alg_machine_new (players->pdata[i]) : NULL;

    if (machine == NULL)
      continue;
    worker->until_poll -= (int) machine->n_states * 128;
    worker->player = machine;
    search_from (worker, worker->grid->mouse);
    worker->player = NULL;
  }
}

/* Ice only if there is some, and one kind of trap, since they all behave alike. */
static void
allow_edits (Worker *worker)
{
  AlgGrid *grid = worker->grid;
  guint cells = GROUND | WALL, trap = 1U << ALG_CELL_HOLE;

  for (int spot = 0; spot < grid->n_spots; spot++) {
    cells |= 1U << grid->cells[spot] & ICE;
    if (alg_cell_is_trap (grid->cells[spot])) {
      g_array_append_val (worker->old_traps, spot);
      trap = 1U << grid->cells[spot];
    }
  }
  for (int spot = 0; spot < grid->n_spots; spot++)
    if (alg_rect_contains (worker->search->area, alg_grid_get_point (grid, spot)))
      worker->allowed[spot] = alg_cell_is_trap (grid->cells[spot])
                                  ? cells | CHEESE
                                  : (cells | trap | CHEESE) & ~(1U << grid->cells[spot]);
  worker->allowed[grid->cheese] &= ~CHEESE;
  worker->n_traps = (int) worker->old_traps->len;
  worker->max_traps = worker->search->players != NULL ? 1 : MAX (worker->n_traps, 1);
}

static gpointer
work (gpointer data)
{
  Shared *shared = data;
  const AlgMapSearch *search = shared->search;
  g_autoptr (AlgGrid) grid = alg_grid_new (search->board);
  g_autoptr (GArray) old_traps = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) rivals = g_array_copy ((GArray *) search->rivals);
  g_autofree guint8 *allowed = g_malloc0 (grid->n_spots);
  g_autofree Runs *runs = g_new (Runs, search->n_cells + 2);
  g_autofree Bar *bars = g_malloc_n (grid->n_spots, (ALG_N_CELLS + 1) * sizeof (Bar));
  Worker worker = { shared,       search,       grid,
                    allowed,      old_traps,    .rivals = (gpointer) rivals->data,
                    .runs = runs, .bars = bars, .ticket = -1 };

  allow_edits (&worker);
  if (search->moves_cheese)
    grid->cheese = ALG_NOWHERE;
  else if (grid->cheese == ALG_NOWHERE)
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
    return NULL;

  worker.shares_first_edits = !search->moves_mouse && search->players == NULL;
  if (search->players != NULL)
    search_for_each_player (&worker);
  else if (search->moves_mouse)
    search_for_each_mouse (&worker);
  else
    search_from (&worker, grid->mouse);
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
  g_atomic_int_add (&shared->n_tried, worker.n_tried);
  return NULL;
}

AlgStop
alg_map_search_run (const AlgMapSearch *search, const AlgRunningLimits *limits)
{
  Shared shared = { search, limits, g_thread_self () };
  guint effort =
      search->n_cells + search->moves_cheese + 2 * search->moves_mouse + (search->players != NULL);

  /* Less than this is over before a thread has started. */
  alg_parallel_run (effort >= 3 ? limits->threads : 1, work, &shared);
  search->progress (shared.n_tried, search->data);
  return shared.stop == ALG_STOP_NOT_YET ? ALG_STOP_FINISHED : shared.stop;
}
