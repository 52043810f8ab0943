/* The usual ways through a maze. */

#pragma once

#include "core/program.h"

#define ALG_N_HABITS 9

/* For JSON; and translated, to follow “a player who”. */
const char *alg_habit_get_name (guint habit);
const char *alg_habit_describe (guint habit);

/* @program with a `for` of @count if @palette has no `while`, and a `switch` if it has no `if`. It
 * may still have blocks that @palette lacks. */
AlgProgram *alg_program_use_stand_ins (const AlgProgram *program, AlgActionSet palette,
                                       guint count);

/* With those stand-ins. It lasts for good. */
AlgProgram *alg_habit_get_program (guint habit, AlgActionSet palette);
