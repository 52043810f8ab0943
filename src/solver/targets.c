/* A run does not depend on the cheese until it gets there. So one search looks for a program that
 * reaches any of the cells that are still open, and that program settles all those on its way. Only
 * the last search of each size has to go through all programs. */

#include "solver/targets.h"

#include <glib/gi18n.h>

#include "core/count.h"
#include "solver/search/search.h"

typedef struct {
  const AlgLevel *level;
  const AlgRunningLimits *limits;
  AlgBoard board; /* Without the cheese. */
  AlgTargets *targets;
  guint8 *open; /* By cell. */
  AlgRun *found;
} Finder;

static gsize
get_size (const AlgMap *map)
{
  return sizeof (AlgTargets) + alg_map_count_cells (map) * sizeof (AlgProgram *);
}

static AlgTargets *
copy_targets (AlgTargets *targets)
{
  AlgTargets *copy = g_atomic_rc_box_dup (get_size (targets->map), targets);

  alg_map_ref (copy->map);
  for (gsize i = 0; i < alg_map_count_cells (copy->map); i++)
    if (copy->programs[i] != NULL)
      alg_program_ref (copy->programs[i]);
  return copy;
}

AlgTargets *
alg_targets_ref (AlgTargets *targets)
{
  return g_atomic_rc_box_acquire (targets);
}

static void
clear_targets (gpointer data)
{
  AlgTargets *targets = data;

  for (gsize i = 0; i < alg_map_count_cells (targets->map); i++)
    g_clear_pointer (&targets->programs[i], alg_program_unref);
  alg_map_unref (targets->map);
}

void
alg_targets_unref (AlgTargets *targets)
{
  g_atomic_rc_box_release_full (targets, clear_targets);
}

gboolean
alg_targets_include (const AlgTargets *targets, AlgPoint cell)
{
  AlgCell kind = alg_map_get (targets->map, cell);

  return (kind == ALG_CELL_GROUND || kind == ALG_CELL_ICE) &&
         !alg_point_equal (cell, targets->mouse);
}

AlgProgram *
alg_targets_get_program (const AlgTargets *targets, AlgPoint cell)
{
  return alg_map_contains (targets->map, cell)
             ? targets->programs[alg_map_index (targets->map, cell)]
             : NULL;
}

char *
alg_targets_describe (const AlgTargets *targets, AlgPoint cell)
{
  const AlgProgram *program = alg_targets_get_program (targets, cell);
  guint n = program != NULL ? alg_program_count_blocks (program) : targets->proven_blocks;

  if (program != NULL)
    return g_strdup_printf (
        ngettext ("The cheese here takes %u block", "The cheese here takes %u blocks", n), n);
  return g_strdup_printf (
      ngettext ("No program of %u block gets here", "No program of up to %u blocks gets here", n),
      n);
}

/* After the win a program costs no more than its static cycles, so only a huge one is run again. */
static gboolean
is_within_game_limit (const Finder *finder, AlgRun *run, AlgPoint cell)
{
  AlgProgram *program = alg_run_get_program (run);
  AlgBoard board = { finder->board.map, finder->board.mouse, cell };
  g_autoptr (AlgRun) won = NULL;

  if (alg_count_add (alg_run_get_result (run)->cycles, alg_program_static_cycles (program)) <=
      ALG_MAX_STORED_CYCLES)
    return TRUE;
  won = alg_limits_run (finder->limits, &board, program);
  return alg_run_get_result (won)->outcome == ALG_OUTCOME_WON &&
         alg_run_get_result (won)->cycles <= ALG_MAX_STORED_CYCLES;
}

/* The open cells, as AlgPoint, on which @run would win. */
static GArray *
list_reached (const Finder *finder, AlgRun *run)
{
  const AlgMap *map = finder->board.map;
  g_autoptr (AlgPath) path = alg_limits_trace (finder->limits, run);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (AlgPoint));

  for (AlgPoint at = { 0, 0 }; path != NULL && at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      if (finder->open[alg_map_index (map, at)] && alg_path_get (path, at) != 0 &&
          is_within_game_limit (finder, run, at))
        g_array_append_val (cells, at);
  return cells;
}

static gboolean
take_found (AlgRun *run, gpointer data)
{
  Finder *finder = data;
  g_autoptr (GArray) cells = list_reached (finder, run);

  if (cells->len == 0)
    return FALSE;
  g_clear_pointer (&finder->found, alg_run_unref);
  finder->found = alg_run_ref (run);
  return TRUE;
}

static void
settle (Finder *finder, AlgRun *run)
{
  g_autoptr (GArray) cells = list_reached (finder, run);

  for (guint i = 0; i < cells->len; i++) {
    gsize index = alg_map_index (finder->board.map, g_array_index (cells, AlgPoint, i));

    finder->open[index] = FALSE;
    finder->targets->programs[index] = alg_program_ref (alg_run_get_program (run));
  }
}

/* Settles some cells, or proves the size, or else all sizes up to @max_blocks. */
static AlgStop
search_once (Finder *finder, guint max_blocks)
{
  AlgTargets *targets = finder->targets;
  g_autoptr (AlgGraph) graph = alg_graph_new_for_targets (
      &finder->board, finder->level->palette, finder->open, finder->limits->cancellable);
  AlgQuery query = { targets->proven_blocks + 1, ALG_MAX_STORED_CYCLES, TRUE, take_found, finder };
  g_autoptr (AlgSearch) search = NULL;
  g_autoptr (AlgRun) found = NULL;
  AlgStop stop;

  if (graph == NULL)
    return ALG_STOP_CANCELLED;
  if (graph->start == ALG_LOST) {
    targets->proven_blocks = max_blocks;
    return ALG_STOP_NOT_YET;
  }
  search = alg_search_new (finder->level, &finder->board, graph, finder->limits);
  if (query.blocks < alg_search_get_least_blocks (search)) {
    targets->proven_blocks = MIN (alg_search_get_least_blocks (search) - 1, max_blocks);
    return ALG_STOP_NOT_YET;
  }

  stop = alg_search_run (search, &query);
  found = g_steal_pointer (&finder->found);
  if (stop != ALG_STOP_FINISHED)
    return stop;
  if (found != NULL)
    settle (finder, found);
  /* A winner may have been turned down only because a limit was reached. */
  stop = alg_limits_check (finder->limits);
  if (found == NULL && stop == ALG_STOP_NOT_YET)
    targets->proven_blocks = alg_search_is_exhausted (search) ? max_blocks : query.blocks;
  return stop;
}

AlgTargets *
alg_find_targets (const AlgLevel *level, guint max_blocks, const AlgRunningLimits *limits,
                  AlgTargetsFunc progress, gpointer data)
{
  AlgMap *map = level->board.map;
  AlgTargets *targets = g_atomic_rc_box_alloc0 (get_size (map));
  g_autofree guint8 *open = g_malloc0 (alg_map_count_cells (map));
  Finder finder = { level, limits, { map, level->board.mouse, ALG_NO_CELL }, targets, open };

  targets->map = alg_map_ref (map);
  targets->mouse = alg_pose_cell (level->board.mouse);
  for (AlgPoint at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      open[alg_map_index (map, at)] = alg_targets_include (targets, at);

  while (targets->stop == ALG_STOP_NOT_YET && targets->proven_blocks < max_blocks) {
    guint proven = targets->proven_blocks;

    targets->stop = search_once (&finder, max_blocks);
    if (progress != NULL && targets->proven_blocks > proven &&
        targets->proven_blocks < max_blocks) {
      g_autoptr (AlgTargets) snapshot = copy_targets (targets);

      progress (snapshot, data);
    }
  }
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
  if (targets->stop == ALG_STOP_NOT_YET)
    targets->stop = ALG_STOP_FINISHED;
  return targets;
}
