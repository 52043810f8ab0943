#include "core/buildable.h"

#include <glib/gi18n.h>

#include "core/level.h"
#include "core/starter-match.h"
#include "core/starter.h"

static char *
explain (const AlgBlock *block, gboolean in_starter, AlgActionSet palette)
{
  const char *name = alg_action_label (block->action);

  if (in_starter && !block->movable)
    return g_strdup_printf (_ ("The starter’s pinned “%s” block is not in its place as it is"),
                            name);
  if (in_starter)
    return g_strdup_printf (_ ("The starter’s “%s” block is missing"), name);
  if (!(palette & ALG_ACTION_BIT (block->action)))
    return g_strdup_printf (_ ("The palette has no “%s” block"), name);
  if (!alg_block_is_allowed (block, palette))
    return g_strdup (_ ("A repeat count is not between 1 and 99"));
  if (alg_action_is_loop (block->action))
    return g_strdup_printf (_ ("A “%s” block is empty"), name);
  if (block->n_bodies == 0)
    return g_strdup (_ ("A switch has no branch"));
  return g_strdup (_ ("A switch has a condition twice, or a branch after its default"));
}

static AlgBuildable
refuse (const AlgBlock *block, gboolean in_starter, AlgActionSet palette, AlgObstacle *obstacle)
{
  if (obstacle != NULL)
    *obstacle = (AlgObstacle){ explain (block, in_starter, palette), block->id, in_starter };
  return ALG_BUILDABLE_NO;
}

/* The first in reading order, or NULL. */
static const AlgBlock *
find_forbidden (const AlgProgram *list, AlgActionSet palette)
{
  const AlgBlock *found = NULL;

  for (guint i = 0; found == NULL && i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];

    if (!alg_block_is_allowed (block, palette))
      return block;
    for (guint b = 0; found == NULL && b < block->n_bodies; b++)
      found = find_forbidden (block->bodies[b].program, palette);
  }
  return found;
}

AlgBuildable
alg_program_check_buildable (const AlgProgram *program, AlgActionSet palette,
                             const AlgProgram *starter, AlgObstacle *obstacle)
{
  const AlgBlock *forbidden = find_forbidden (program, palette);
  AlgKeeping keeping = alg_palette_can_drop_blocks (palette) ? ALG_KEEP_PINNED : ALG_KEEP_ALL;
  AlgBuildable buildable;
  AlgMismatch mismatch;

  if (forbidden != NULL)
    return refuse (forbidden, FALSE, palette, obstacle);

  buildable = alg_starter_match (starter, program, keeping, NULL, &mismatch);
  if (buildable != ALG_BUILDABLE_NO)
    return buildable;
  return refuse (alg_program_find (mismatch.in_starter ? starter : program, mismatch.id, NULL),
                 mismatch.in_starter, palette, obstacle);
}

AlgBuildable
alg_run_check_winner (const AlgRun *run, AlgActionSet palette, const AlgProgram *starter)
{
  const AlgResult *result = alg_run_get_result (run);

  if (result->outcome == ALG_OUTCOME_UNFINISHED)
    return ALG_BUILDABLE_UNKNOWN;
  if (result->outcome != ALG_OUTCOME_WON || result->cycles > ALG_MAX_STORED_CYCLES)
    return ALG_BUILDABLE_NO;
  return alg_program_check_buildable (alg_run_get_program (run), palette, starter, NULL);
}

void
alg_obstacle_clear (AlgObstacle *obstacle)
{
  g_clear_pointer (&obstacle->reason, g_free);
}
