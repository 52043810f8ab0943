/* What the starter's locks mean to a player. */

#pragma once

#include "core/program.h"

/* The actions of the blocks that no player of a level with @palette can be rid of. */
AlgActionSet alg_starter_get_binding_actions (const AlgProgram *starter, AlgActionSet palette);

/* The ids (guint) of the starter blocks that a buildable @program does without. */
GArray *alg_starter_list_dropped (const AlgProgram *starter, const AlgProgram *program);

/* @starter with the blocks of @ids (guint) pinned, and all the blocks around them. */
AlgProgram *alg_starter_pin (const AlgProgram *starter, const GArray *ids);
