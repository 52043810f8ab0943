/* Whether a player can put a program together in a level. */

#pragma once

#include "core/run.h"

typedef enum {
  ALG_BUILDABLE_YES,
  ALG_BUILDABLE_NO,
  ALG_BUILDABLE_UNKNOWN, /* The starter is too intricate to match in a few milliseconds. */
} AlgBuildable;

typedef struct {
  char *reason; /* A translated sentence, without its full stop. */
  guint block;  /* The id of a block of the program, or of the starter block that it lacks. */
  gboolean in_starter;
} AlgObstacle;

/* Judges the blocks alone, and not the cycles of a run. @palette is the level's, which also decides
 * what binds. With NO, fills in @obstacle if given. */
AlgBuildable alg_program_check_buildable (const AlgProgram *program, AlgActionSet palette,
                                          const AlgProgram *starter, AlgObstacle *obstacle);

/* Whether @run wins, within the cycles that the game allows, with a buildable program. UNKNOWN also
 * stands for a run that was cut short. */
AlgBuildable alg_run_check_winner (const AlgRun *run, AlgActionSet palette,
                                   const AlgProgram *starter);

void alg_obstacle_clear (AlgObstacle *obstacle);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AlgObstacle, alg_obstacle_clear)
