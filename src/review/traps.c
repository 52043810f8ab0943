#include "review/traps.h"

#include <glib/gi18n.h>

#include "review/dead-ends.h"
#include "review/reach.h"
#include "solver/search/graph.h"

#define TURNS (ALG_ACTION_BIT (ALG_ACTION_TURN_LEFT) | ALG_ACTION_BIT (ALG_ACTION_TURN_RIGHT))

const char *const alg_trap_verdict_names[] = {
  "undecided", "meaningful", "untempting", "dead-end", "unreachable", "on-solution-path", NULL,
};

static void
clear_trap (gpointer data)
{
  AlgTrap *trap = data;

  g_clear_pointer (&trap->witness, alg_program_unref);
  g_clear_pointer (&trap->player, alg_player_unref);
  g_clear_pointer (&trap->catches, g_ptr_array_unref);
}

GArray *
alg_traps_new (void)
{
  GArray *traps = g_array_new (FALSE, TRUE, sizeof (AlgTrap));

  g_array_set_clear_func (traps, clear_trap);
  return traps;
}

void
alg_traps_append (GArray *traps, const GArray *others)
{
  for (guint i = 0; i < others->len; i++) {
    const AlgTrap *trap = &g_array_index (others, AlgTrap, i);

    g_array_append_vals (traps, trap, 1);
    if (trap->witness != NULL)
      alg_program_ref (trap->witness);
    if (trap->player != NULL)
      alg_player_ref (trap->player);
    if (trap->catches != NULL)
      g_ptr_array_ref (trap->catches);
  }
}

GHashTable *
alg_traps_index_cells (const GArray *traps, const AlgMap *map)
{
  GHashTable *indexes = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < traps->len; i++) {
    AlgPoint cell = g_array_index (traps, AlgTrap, i).cell;

    g_hash_table_add (indexes, GSIZE_TO_POINTER (alg_map_index (map, cell)));
  }
  return indexes;
}

/* A trap stops a slide as ground does, so the safe map differs only in that the mouse can go on
 * from the trap. It can win from there if it can after its last visit: by a move in any facing that
 * it can take there, and then on the map as it is. So one graph serves all the traps. */
static void
find_traps_with_no_way_on (const AlgLevel *level, const guint8 *reach, GArray *traps,
                           GCancellable *cancellable)
{
  g_autoptr (GArray) poses = g_array_new (FALSE, FALSE, sizeof (AlgPose));
  g_autoptr (GPtrArray) owners = g_ptr_array_new ();
  g_autofree gboolean *winnable = NULL;

  for (guint i = 0; i < traps->len; i++) {
    AlgTrap *trap = &g_array_index (traps, AlgTrap, i);
    guint landings = reach[alg_map_index (level->board.map, trap->cell)];

    if (trap->verdict != ALG_TRAP_UNDECIDED)
      continue;
    trap->verdict = ALG_TRAP_DEAD_END;
    for (AlgDirection facing = 0; facing < ALG_N_DIRECTIONS; facing++)
      if (level->palette & TURNS || landings & ALG_REACH_LANDED (facing)) {
        g_array_append_vals (poses, &(AlgPose){ trap->cell.x, trap->cell.y, facing }, 1);
        g_ptr_array_add (owners, trap);
      }
  }
  if (poses->len == 0)
    return;

  winnable = alg_board_find_winnable (&level->board, level->palette, poses, cancellable);
  for (guint i = 0; i < owners->len; i++)
    if (winnable == NULL || winnable[i])
      ((AlgTrap *) owners->pdata[i])->verdict = ALG_TRAP_UNDECIDED;
}

static void
judge_traps (const AlgLevel *level, const AlgResult *result, GArray *traps,
             GCancellable *cancellable)
{
  g_autofree guint8 *reach = alg_board_find_reachable (&level->board, level->palette);
  g_autoptr (AlgDeadEnds) dead_ends = NULL;
  /* Otherwise any trap that can be reached may yet be the one that the solution dies on. */
  gboolean measured = result->outcome != ALG_OUTCOME_UNFINISHED;

  if (g_cancellable_is_cancelled (cancellable))
    return;
  for (guint i = 0; i < traps->len; i++) {
    AlgTrap *trap = &g_array_index (traps, AlgTrap, i);

    if (result->outcome == ALG_OUTCOME_TRAPPED &&
        alg_point_equal (alg_pose_cell (result->end), trap->cell)) {
      trap->verdict = ALG_TRAP_ON_SOLUTION_PATH;
    } else if (!(reach[alg_map_index (level->board.map, trap->cell)] & ALG_REACH_ANY_LANDING)) {
      trap->verdict = ALG_TRAP_UNREACHABLE;
    } else if (measured) {
      if (dead_ends == NULL)
        dead_ends = alg_dead_ends_new (&level->board);
      if (alg_dead_ends_contain (dead_ends, trap->cell))
        trap->verdict = ALG_TRAP_DEAD_END;
    }
  }
  if (measured)
    find_traps_with_no_way_on (level, reach, traps, cancellable);
}

GArray *
alg_traps_survey (const AlgLevel *level, const AlgResult *result, GCancellable *cancellable)
{
  const AlgMap *map = level->board.map;
  GArray *traps = alg_traps_new ();

  for (AlgPoint at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      if (alg_cell_is_trap (alg_map_get (map, at)))
        g_array_append_vals (traps, &(AlgTrap){ at }, 1);
  if (traps->len > 0)
    judge_traps (level, result, traps, cancellable);
  return traps;
}

GArray *
alg_level_list_trap_spots (const AlgLevel *level, const AlgPath *path)
{
  const AlgBoard *board = &level->board;
  g_autofree guint8 *reach = alg_board_find_reachable (board, level->palette);
  g_autoptr (AlgDeadEnds) dead_ends = alg_dead_ends_new (board);
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (AlgPoint));

  for (AlgPoint at = { 0, 0 }; at.y < board->map->height; at.y++)
    for (at.x = 0; at.x < board->map->width; at.x++)
      if (!alg_cell_is_trap (alg_map_get (board->map, at)) &&
          reach[alg_map_index (board->map, at)] != 0 && alg_path_get (path, at) == 0 &&
          !alg_dead_ends_contain (dead_ends, at) && !alg_point_equal (at, board->target) &&
          !alg_point_equal (at, alg_pose_cell (board->mouse)))
        g_array_append_val (spots, at);
  return spots;
}

/* Where a passage leads through the trap but the mouse cannot follow it, the pocket is all that the
 * mouse can still get to. With a turn its facing does not matter, and with none it has only one. */
static GArray *
find_cells_beyond (const AlgLevel *level, AlgPoint trap)
{
  g_auto (AlgBoard) safe = alg_board_with_cell (&level->board, trap, ALG_CELL_GROUND);
  const AlgMap *map = safe.map;
  GArray *pocket = g_array_new (FALSE, FALSE, sizeof (AlgPoint));
  g_autofree guint8 *reach = NULL;

  safe.mouse.x = trap.x;
  safe.mouse.y = trap.y;
  reach = alg_board_find_reachable (&safe, level->palette);
  for (AlgPoint at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      if (reach[alg_map_index (map, at)] != 0)
        g_array_append_val (pocket, at);
  return pocket;
}

GArray *
alg_trap_find_pocket (const AlgTrap *trap, const AlgLevel *level)
{
  g_autoptr (AlgDeadEnds) dead_ends = alg_dead_ends_new (&level->board);

  if (!alg_dead_ends_contain (dead_ends, trap->cell))
    return find_cells_beyond (level, trap->cell);
  return alg_dead_ends_find_pocket (dead_ends, trap->cell);
}

const char *
alg_trap_verdict_label (AlgTrapVerdict verdict)
{
  static const char *const labels[] = {
    [ALG_TRAP_UNDECIDED] = NC_ ("trap", "Undecided"),
    [ALG_TRAP_MEANINGFUL] = NC_ ("trap", "Meaningful"),
    [ALG_TRAP_UNTEMPTING] = NC_ ("trap", "Untempting"),
    [ALG_TRAP_DEAD_END] = NC_ ("trap", "Dead end"),
    [ALG_TRAP_UNREACHABLE] = NC_ ("trap", "Unreachable"),
    [ALG_TRAP_ON_SOLUTION_PATH] = NC_ ("trap", "On the solution’s path"),
  };

  return g_dpgettext2 (NULL, "trap", labels[verdict]);
}

static char *
describe_meaningful (const AlgTrap *trap)
{
  guint blocks = alg_program_count_blocks (trap->witness);
  g_autofree char *deed = trap->player != NULL ? alg_player_describe (trap->player) : NULL;

  if (deed != NULL)
    return g_strdup_printf (trap->stops_slide
                                ? _ ("A trap at column %d, row %d catches a player who %s, and who "
                                     "would win only because ground there stops the slide")
                                : _ ("A trap at column %d, row %d catches a player who %s"),
                            trap->cell.x, trap->cell.y, deed);
  if (trap->stops_slide)
    return g_strdup_printf (
        ngettext ("A trap at column %d, row %d catches a program of %u block, which would win only "
                  "because ground there stops its slide",
                  "A trap at column %d, row %d catches a program of %u blocks, which would win "
                  "only because ground there stops its slide",
                  blocks),
        trap->cell.x, trap->cell.y, blocks);
  return g_strdup_printf (
      ngettext (
          "A trap at column %d, row %d catches a program of %u block that would otherwise win",
          "A trap at column %d, row %d catches a program of %u blocks that would otherwise "
          "win",
          blocks),
      trap->cell.x, trap->cell.y, blocks);
}

char *
alg_trap_describe (const AlgTrap *trap)
{
  int x = trap->cell.x, y = trap->cell.y;

  switch (trap->verdict) {
  case ALG_TRAP_MEANINGFUL:
    return describe_meaningful (trap);
  case ALG_TRAP_UNTEMPTING:
    return g_strdup_printf (_ ("The trap at column %d, row %d tempts nobody: no simulated player, "
                               "and no program as short as the solution, would win by way of it"),
                            x, y);
  case ALG_TRAP_DEAD_END:
    return g_strdup_printf (_ ("The trap at column %d, row %d is in a dead end: no route to the "
                               "cheese leads through it"),
                            x, y);
  case ALG_TRAP_UNREACHABLE:
    return g_strdup_printf (_ ("The mouse can never land on the trap at column %d, row %d"), x, y);
  case ALG_TRAP_ON_SOLUTION_PATH:
    return g_strdup_printf (_ ("The solution dies on the trap at column %d, row %d"), x, y);
  default:
    return g_strdup_printf (
        _ ("It is not known whether the trap at column %d, row %d catches anyone"), x, y);
  }
}

char *
alg_trap_describe_others (const AlgTrap *trap)
{
  gboolean is_double = trap->player != NULL && trap->player->n_slips > 1;
  guint others = (is_double ? trap->n_double_slips : trap->n_caught) - (trap->player != NULL);

  if (others == 0)
    return NULL;
  if (is_double)
    return g_strdup_printf (ngettext ("It also catches %u other simulated player with two slips",
                                      "It also catches %u other simulated players with two slips",
                                      others),
                            others);
  return g_strdup_printf (ngettext ("It also catches %u other simulated player",
                                    "It also catches %u other simulated players", others),
                          others);
}
