/* A *brief* says what kind of levels to make. */

#pragma once

#include "edit/tools.h"

#define ALG_DEFAULT_BRIEF_SIDE 11
#define ALG_MIN_BRIEF_SIDE 3
#define ALG_MIN_BRIEF_BLOCKS 3
#define ALG_MAX_BRIEF_BLOCKS 16
#define ALG_MAX_BRIEF_COUNT 1000

typedef struct {
  /* Either the solution is given, or one of @blocks is found that has the @taught actions and needs
   * those of them that are containers. */
  AlgProgram *program;
  AlgActionSet taught;
  guint blocks;

  AlgActionSet palette;
  int width, height; /* The largest. */
  gboolean has_ice, has_trap;
  guint max_length; /* Of the route, to leave room for a chapter's later levels; or 0. */

  AlgLevel *model; /* Or NULL. Its starter is taken too. */
  AlgRect kept;    /* Cells of @model that stay, with the figures on them; or empty. */

  /* AlgLevel, or NULL: the levels of a chapter before and after the one to make. */
  GPtrArray *earlier, *later;
} AlgBrief;

/* With the solution, the palette, the size and the hazards of @level. */
AlgBrief alg_brief_from_level (AlgLevel *level);

AlgBrief alg_brief_copy (const AlgBrief *brief);
void alg_brief_clear (AlgBrief *brief);

/* The leaves, and what is taught or in the program. */
AlgActionSet alg_brief_get_least_palette (const AlgBrief *brief);

/* The level whose looks and kind of trap are taken: one of its chapter, or its model; or NULL. */
const AlgLevel *alg_brief_find_look_alike (const AlgBrief *brief);

/* The containers that have to be needed. */
static inline AlgActionSet
alg_brief_get_needed (const AlgBrief *brief)
{
  return brief->program == NULL ? brief->taught & ALG_CONTAINERS : 0;
}

/* A route has at least so many different cells. */
static inline guint
alg_brief_get_least_route (const AlgBrief *brief)
{
  return MAX (brief->width, brief->height);
}

/* Translated sentences without their last full stop, or NULL. The first is on a brief that
 * contradicts itself, and the second on one that the rules of the game keep from being met. */
char *alg_brief_find_fault (const AlgBrief *brief);
char *alg_brief_find_obstacle (const AlgBrief *brief);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AlgBrief, alg_brief_clear)
