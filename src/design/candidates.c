#include "design/candidates.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"

#define MAX_WAITING 20000

/* Beside ALG_EDIT_WEIGHT. */
#define OUTER_WALL_WEIGHT 6
#define TRAP_WEIGHT 4 /* For one that comes or goes. */
#define LAST_TRAP_WEIGHT 40
#define CELL_MOVED_WEIGHT 2
#define NEW_ROUTE_WEIGHT 60 /* For one that has no cell in common with the old. */
#define DRASTIC_ROUTE_WEIGHT 15
#define MAX_PLAYERS_CREDIT 8

struct _AlgCandidates {
  AlgGrid *grid; /* As the level is. */
  guint8 *on_route;
  guint route_size;
  AlgBlockSet required;
  gboolean is_too_long;

  GMutex lock;
  GHashTable *all;
  GPtrArray *waiting;
};

static guint
hash_change (gconstpointer data)
{
  const AlgMapChange *change = data;
  guint64 hash = (guint64) change->mouse << 32 | change->cheese;

  for (int i = 0; i < change->n_cells; i++)
    hash =
        alg_hash_mix (hash) + (guint64) change->cells[i].spot * ALG_N_CELLS + change->cells[i].cell;
  return (guint) alg_hash_mix (hash);
}

static gboolean
equal_changes (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (AlgMapChange)) == 0;
}

/* A byte for each spot. @size gets how many are set. */
static guint8 *
mark_route (const AlgGrid *grid, const AlgGridRun *run, guint *size)
{
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (int));
  guint8 *marks = g_malloc0 (grid->n_spots);

  alg_grid_list_route (grid, run, route);
  *size = 0;
  for (guint i = 0; i < route->len; i++) {
    *size += !marks[g_array_index (route, int, i)];
    marks[g_array_index (route, int, i)] = TRUE;
  }
  return marks;
}

AlgCandidates *
alg_candidates_new (const AlgLevel *level, const AlgMachine *solution)
{
  AlgCandidates *candidates = g_new0 (AlgCandidates, 1);
  g_autofree AlgGridRun *run = g_new (AlgGridRun, 1);

  candidates->grid = alg_grid_new (&level->board);
  alg_grid_run (candidates->grid, solution, G_MAXUINT, FALSE, run);
  candidates->on_route = mark_route (candidates->grid, run, &candidates->route_size);
  candidates->required = run->blocks;
  candidates->is_too_long = run->outcome == ALG_OUTCOME_UNFINISHED;
  candidates->all = g_hash_table_new_full (hash_change, equal_changes, g_free, NULL);
  candidates->waiting = g_ptr_array_new ();
  g_mutex_init (&candidates->lock);
  return candidates;
}

void
alg_candidates_free (AlgCandidates *candidates)
{
  alg_grid_free (candidates->grid);
  g_free (candidates->on_route);
  g_hash_table_unref (candidates->all);
  g_ptr_array_unref (candidates->waiting);
  g_mutex_clear (&candidates->lock);
  g_free (candidates);
}

gboolean
alg_candidates_get_required (const AlgCandidates *candidates, AlgBlockSet *required)
{
  *required = candidates->required;
  return !candidates->is_too_long;
}

static guint
measure_distance (const AlgGrid *grid, int spot, int other)
{
  AlgPoint a = alg_grid_get_point (grid, spot), b = alg_grid_get_point (grid, other);

  return abs (a.x - b.x) + abs (a.y - b.y);
}

static guint
weigh_route (const AlgCandidates *candidates, const AlgGrid *grid, const AlgGridRun *run)
{
  guint size, n_differing = 0;
  g_autofree guint8 *on_route = mark_route (grid, run, &size);

  for (int spot = 0; spot < grid->n_spots; spot++)
    n_differing += on_route[spot] != candidates->on_route[spot];
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
  return NEW_ROUTE_WEIGHT * n_differing / (size + candidates->route_size);
}

static gboolean
breaks_outer_wall (const AlgGrid *old, int spot)
{
  AlgPoint at = alg_grid_get_point (old, spot);

  return old->cells[spot] == ALG_CELL_WALL &&
         (at.x == 0 || at.y == 0 || at.x == old->width - 1 || at.y == old->height - 1);
}

static guint
weigh_edits (const AlgGrid *old, const AlgMapChange *change)
{
  guint weight = 0;

  for (int i = 0; i < change->n_cells; i++) {
    int spot = change->cells[i].spot;

    weight += ALG_EDIT_WEIGHT + (breaks_outer_wall (old, spot) ? OUTER_WALL_WEIGHT : 0) +
              (alg_cell_is_trap (old->cells[spot]) || alg_cell_is_trap (change->cells[i].cell)
                   ? TRAP_WEIGHT
                   : 0);
  }
  if (change->mouse != old->mouse)
    weight += ALG_EDIT_WEIGHT +
              CELL_MOVED_WEIGHT * measure_distance (old, alg_stance_get_spot (old->mouse),
                                                    alg_stance_get_spot (change->mouse));
  if (change->cheese != old->cheese)
    weight +=
        ALG_EDIT_WEIGHT + CELL_MOVED_WEIGHT * measure_distance (old, old->cheese, change->cheese);
  return weight;
}

static gboolean
has_trap (const AlgGrid *grid)
{
  return memchr (grid->cells, ALG_CELL_LAVA, grid->n_spots) != NULL ||
         memchr (grid->cells, ALG_CELL_HOLE, grid->n_spots) != NULL;
}

gboolean
alg_candidates_add (const AlgMapChange *change, const AlgGrid *grid, const AlgGridRun *run,
                    gpointer data)
{
  AlgCandidates *candidates = data;
  guint route_weight = weigh_route (candidates, grid, run);
  gboolean loses_trap = has_trap (candidates->grid) && !has_trap (grid);
  [[maybe_unused]] g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&candidates->lock);
  AlgCandidate *candidate = g_hash_table_lookup (candidates->all, change);

  if (candidate == NULL) {
    candidate = g_new (AlgCandidate, 1);
    *candidate = (AlgCandidate){ *change,
                                 weigh_edits (candidates->grid, change) + route_weight +
                                     (loses_trap ? LAST_TRAP_WEIGHT : 0),
                                 loses_trap || route_weight >= DRASTIC_ROUTE_WEIGHT };
    for (int i = 0; i < change->n_cells; i++)
      candidate->is_drastic |= breaks_outer_wall (candidates->grid, change->cells[i].spot);
    g_hash_table_add (candidates->all, candidate);
    g_ptr_array_add (candidates->waiting, candidate);
  }
  /* Of two traps, the one that catches more is the better. */
  candidate->n_players++;
  if (candidate->n_players > 1 && candidate->n_players <= MAX_PLAYERS_CREDIT)
    candidate->weight--;
  return candidates->waiting->len < MAX_WAITING;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const AlgCandidate *first = *(AlgCandidate **) a, *second = *(AlgCandidate **) b;

  if (first->weight != second->weight)
    return (int) first->weight - (int) second->weight;
  return memcmp (&first->change, &second->change, sizeof (AlgMapChange));
}

GPtrArray *
alg_candidates_take_ranked (AlgCandidates *candidates)
{
  GPtrArray *ranked = candidates->waiting;

  candidates->waiting = g_ptr_array_new ();
  g_ptr_array_sort (ranked, compare_candidates);
  return ranked;
}

void
alg_candidates_forget (AlgCandidates *candidates)
{
  g_ptr_array_set_size (candidates->waiting, 0);
  g_hash_table_remove_all (candidates->all);
}

void
alg_candidates_add_edits (const AlgCandidates *candidates, const AlgMapChange *change,
                          AlgMend *mend)
{
  const AlgGrid *grid = candidates->grid;

  for (int i = 0; i < change->n_cells; i++)
    alg_mend_add (mend, &(AlgEdit){ ALG_EDIT_SET_CELL,
                                    .at = alg_grid_get_point (grid, change->cells[i].spot),
                                    .cell = change->cells[i].cell });
  if (alg_stance_get_spot (change->mouse) != alg_stance_get_spot (grid->mouse))
    alg_mend_add (
        mend, &(AlgEdit){ ALG_EDIT_MOVE_MOUSE,
                          .at = alg_grid_get_point (grid, alg_stance_get_spot (change->mouse)) });
  if (alg_stance_get_facing (change->mouse) != alg_stance_get_facing (grid->mouse))
    alg_mend_add (mend, &(AlgEdit){ ALG_EDIT_TURN_MOUSE,
                                    .direction = alg_stance_get_facing (change->mouse) });
  if (change->cheese != grid->cheese)
    alg_mend_add (
        mend, &(AlgEdit){ ALG_EDIT_MOVE_CHEESE, .at = alg_grid_get_point (grid, change->cheese) });
}

/* How many edits of @a have one of @b on the same cell or the next. */
static int
count_near_edits (const AlgGrid *grid, const AlgMapChange *a, const AlgMapChange *b)
{
  int n_near = (a->mouse != grid->mouse && b->mouse != grid->mouse) +
               (a->cheese != grid->cheese && b->cheese != grid->cheese);

  for (int i = 0; i < a->n_cells; i++) {
    gboolean is_near = FALSE;

    for (int j = 0; j < b->n_cells; j++)
      is_near |= measure_distance (grid, a->cells[i].spot, b->cells[j].spot) <= 1;
    n_near += is_near;
  }
  return n_near;
}

gboolean
alg_candidates_are_twins (const AlgCandidates *candidates, const AlgMapChange *a,
                          const AlgMapChange *b)
{
  const AlgGrid *grid = candidates->grid;
  int n_edits = a->n_cells + (a->mouse != grid->mouse) + (a->cheese != grid->cheese);

  return 2 * count_near_edits (grid, a, b) > n_edits;
}
