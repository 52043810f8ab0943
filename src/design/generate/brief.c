#include "design/generate/brief.h"

#include <glib/gi18n.h>

#include "core/buildable.h"
#include "design/machine.h"

#define BIT(action) ALG_ACTION_BIT (ALG_ACTION_##action)

AlgBrief
alg_brief_from_level (AlgLevel *level)
{
  const AlgMap *map = level->board.map;
  AlgBrief brief = { alg_program_clone (level->solution), .palette = level->palette,
                     .width = map->width, .height = map->height, .model = alg_level_ref (level) };

  for (AlgPoint at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++) {
      brief.has_ice |= alg_map_get (map, at) == ALG_CELL_ICE;
      brief.has_trap |= alg_cell_is_trap (alg_map_get (map, at));
    }
  return brief;
}

AlgBrief
alg_brief_copy (const AlgBrief *brief)
{
  if (brief->program != NULL)
    alg_program_ref (brief->program);
  if (brief->model != NULL)
    alg_level_ref (brief->model);
  if (brief->earlier != NULL)
    g_ptr_array_ref (brief->earlier);
  if (brief->later != NULL)
    g_ptr_array_ref (brief->later);
  return *brief;
}

void
alg_brief_clear (AlgBrief *brief)
{
  g_clear_pointer (&brief->program, alg_program_unref);
  g_clear_pointer (&brief->model, alg_level_unref);
  g_clear_pointer (&brief->earlier, g_ptr_array_unref);
  g_clear_pointer (&brief->later, g_ptr_array_unref);
}

AlgActionSet
alg_brief_get_least_palette (const AlgBrief *brief)
{
  return ALG_LEAVES | (brief->program != NULL ? brief->program->actions : brief->taught);
}

const AlgLevel *
alg_brief_find_look_alike (const AlgBrief *brief)
{
  if (brief->earlier != NULL && brief->earlier->len > 0)
    return brief->earlier->pdata[0];
  return brief->later != NULL && brief->later->len > 0 ? brief->later->pdata[0] : brief->model;
}

static char *
find_program_fault (const AlgBrief *brief)
{
  g_autoptr (AlgProgram) starter =
      brief->model != NULL ? alg_program_ref (brief->model->starter) : alg_program_new_empty ();
  g_autoptr (AlgMachine) machine = alg_machine_new (brief->program);
  g_auto (AlgObstacle) obstacle = {};

  if (!(brief->program->actions & BIT (MOVE_FORWARD)))
    return g_strdup (_ ("The program never moves"));
  if (alg_program_check_buildable (brief->program, brief->palette, starter, &obstacle) ==
      ALG_BUILDABLE_NO)
    return g_strdup_printf (_ ("A player could not build the solution. %s"), obstacle.reason);
  if (machine == NULL)
    return g_strdup (_ ("The program has too many blocks or passes to make levels for"));
  return NULL;
}

char *
alg_brief_find_fault (const AlgBrief *brief)
{
  AlgActionSet missing = (brief->taught | BIT (MOVE_FORWARD)) & ~brief->palette;

  if (MIN (brief->width, brief->height) < ALG_MIN_BRIEF_SIDE ||
      MAX (brief->width, brief->height) > ALG_MAX_SIDE)
    return g_strdup_printf (_ ("Each side of the map must be from %d to %d cells"),
                            ALG_MIN_BRIEF_SIDE, ALG_MAX_SIDE);
  if (brief->program != NULL)
    return find_program_fault (brief);
  if (brief->blocks < ALG_MIN_BRIEF_BLOCKS || brief->blocks > ALG_MAX_BRIEF_BLOCKS)
    return g_strdup_printf (_ ("The blocks must number from %d to %d, with the start"),
                            ALG_MIN_BRIEF_BLOCKS, ALG_MAX_BRIEF_BLOCKS);
  if (missing != 0)
    return g_strdup_printf (_ ("The palette has no “%s” block"),
                            alg_action_label (__builtin_ctz (missing)));
  return NULL;
}

static char *
describe_stand_in (AlgAction stand_in, AlgAction taught)
{
  return g_strdup_printf (_ ("“%1$s” does the work of “%2$s”; take it off the palette"),
                          alg_action_label (stand_in), alg_action_label (taught));
}

static gboolean
allows_kept_hazards (const AlgBrief *brief)
{
  AlgRect kept = brief->kept;
  guint n_traps = 0;

  for (AlgPoint at = { 0, kept.y }; at.y < kept.y + kept.height; at.y++)
    for (at.x = kept.x; at.x < kept.x + kept.width; at.x++) {
      AlgCell cell = alg_map_get (brief->model->board.map, at);

      if (cell == ALG_CELL_ICE && !brief->has_ice)
        return FALSE;
      n_traps += alg_cell_is_trap (cell);
    }
  return n_traps <= (brief->has_trap ? 1 : 0);
}

char *
alg_brief_find_obstacle (const AlgBrief *brief)
{
  AlgActionSet needed = alg_brief_get_needed (brief);

  if (needed & BIT (WHILE) && brief->palette & BIT (FOR))
    return describe_stand_in (ALG_ACTION_FOR, ALG_ACTION_WHILE);
  if (needed & BIT (IF) && brief->palette & BIT (SWITCH))
    return describe_stand_in (ALG_ACTION_SWITCH, ALG_ACTION_IF);
  if (needed & (BIT (IF) | BIT (SWITCH)) && !(brief->palette & (BIT (FOR) | BIT (WHILE))))
    return g_strdup (_ ("Outside a loop a condition is asked only once, and so is never needed; "
                        "put “while” or “for” on the palette"));
  if (!allows_kept_hazards (brief))
    return g_strdup (
        _ ("The kept cells have ice or traps that were not asked for; keep fewer cells"));
  return NULL;
}
