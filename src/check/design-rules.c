#include "check/design-rules.h"

#include <glib/gi18n.h>

#include "core/buildable.h"
#include "core/count.h"

/* The game counts cycles one by one, twice for each run, and its page waits for that. */
#define MAX_QUICK_CYCLES 5000000

/* Players would never match the level's numbers. */
static void
check_buildable (const AlgLevel *level, GPtrArray *findings)
{
  g_auto (AlgObstacle) obstacle = {};

  /* The gate has said enough about such programs. */
  for (guint i = 0; i < findings->len; i++) {
    AlgRule rule = ((AlgFinding *) findings->pdata[i])->rule;

    if (rule == ALG_RULE_PALETTE || rule == ALG_RULE_BLOCK)
      return;
  }
  if (level->solution->length > 0 &&
      alg_program_check_buildable (level->solution, level->palette, level->starter, &obstacle) ==
          ALG_BUILDABLE_NO)
    alg_findings_add (findings, ALG_RULE_UNBUILDABLE, ALG_SEVERITY_WARNING, "/optimalSolution",
                      _ ("A player could not build the solution. %s"), obstacle.reason)
        ->block = obstacle.block;
}

static void
check_trap_count (const AlgMap *map, GPtrArray *findings)
{
  AlgPoint second = ALG_NO_CELL;
  guint count = 0;

  for (AlgPoint at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      if (alg_cell_is_trap (alg_map_get (map, at)) && ++count == 2)
        second = at;
  if (count > 1)
    alg_findings_add (findings, ALG_RULE_TRAP_COUNT, ALG_SEVERITY_WARNING, "/map",
                      ngettext ("The level has %u trap, and should have one at most",
                                "The level has %u traps, and should have one at most", count),
                      count)
        ->cell = second;
}

/* Takes over @message. */
static void
add_misplaced (GPtrArray *findings, const char *pointer, AlgPoint at, char *message)
{
  AlgFinding *finding =
      alg_findings_add (findings, ALG_RULE_MISPLACED, ALG_SEVERITY_WARNING, pointer, "%s", message);

  finding->cell = at;
  alg_finding_offer (finding, _ ("Make It Ground"),
                     &(AlgEdit){ ALG_EDIT_SET_CELL, .at = at, .cell = ALG_CELL_GROUND });
  g_free (message);
}

static void
check_places (const AlgBoard *board, GPtrArray *findings)
{
  AlgPoint mouse = alg_pose_cell (board->mouse), cheese = board->target;
  AlgCell under_mouse = alg_map_get (board->map, mouse);

  if (alg_map_contains (board->map, mouse) && under_mouse == ALG_CELL_WALL)
    add_misplaced (
        findings, "/player", mouse,
        g_strdup_printf (_ ("The mouse starts in a wall, at column %d, row %d"), mouse.x, mouse.y));
  if (alg_cell_is_trap (under_mouse))
    add_misplaced (
        findings, "/player", mouse,
        g_strdup_printf (_ ("The mouse starts on a trap, at column %d, row %d"), mouse.x, mouse.y));
  if (alg_map_contains (board->map, cheese) && alg_map_get (board->map, cheese) == ALG_CELL_WALL)
    add_misplaced (
        findings, "/target", cheese,
        g_strdup_printf (_ ("The cheese is in a wall, at column %d, row %d"), cheese.x, cheese.y));
}

static void
check_speed (const AlgResult *result, GPtrArray *findings)
{
  g_autofree char *cycles = NULL;
  g_autofree char *limit = NULL;

  /* Past the game's own limit, the gate has an error. */
  if (result->outcome != ALG_OUTCOME_WON || result->cycles <= MAX_QUICK_CYCLES ||
      result->cycles > ALG_MAX_STORED_CYCLES)
    return;
  cycles = alg_count_format_cycles (result->cycles);
  limit = alg_count_format (MAX_QUICK_CYCLES);
  alg_findings_add (findings, ALG_RULE_SLOW, ALG_SEVERITY_WARNING, "/optimalSolution",
                    /* Translators: the first is such as “6,000,000 cycles”, the second a number. */
                    _ ("The solution takes %s, and more than %s freeze the game for seconds"),
                    cycles, limit);
}

void
alg_design_rules_check (const AlgLevel *level, const AlgResult *result, GPtrArray *findings)
{
  check_places (&level->board, findings);
  check_buildable (level, findings);
  check_trap_count (level->board.map, findings);
  if (result != NULL)
    check_speed (result, findings);
}
