/* Edits of a program. Each returns a new program that shares the rest, or NULL if it cannot apply.
 */

#pragma once

#include "core/program.h"

typedef enum {
  ALG_NUDGE_UP,
  ALG_NUDGE_DOWN,
  ALG_NUDGE_IN,
  ALG_NUDGE_OUT,
} AlgNudge;

/* A block as the palette gives it. */
AlgBlock *alg_block_new_from_palette (AlgAction action);

/* The list that @slot is in, or NULL. */
const AlgProgram *alg_program_get_list (const AlgProgram *program, AlgSlot slot);

AlgProgram *alg_program_insert (const AlgProgram *program, AlgSlot slot, const AlgProgram *blocks);
AlgProgram *alg_program_remove (const AlgProgram *program, guint id);
/* Puts @block in the place of the one with its id. */
AlgProgram *alg_program_replace (const AlgProgram *program, AlgBlock *block);
/* @slot is a place in @program as it is before the move. */
AlgProgram *alg_program_move (const AlgProgram *program, guint id, AlgSlot slot);
AlgProgram *alg_program_nudge (const AlgProgram *program, guint id, AlgNudge nudge);
/* Puts the block in the first body of a copy of @container. */
AlgProgram *alg_program_wrap (const AlgProgram *program, guint id, const AlgBlock *container);
AlgProgram *alg_program_unwrap (const AlgProgram *program, guint id);

/* With left and right exchanged throughout, and the same ids. */
AlgAction alg_action_mirror (AlgAction action);
AlgBlock *alg_block_mirror (const AlgBlock *block);
AlgProgram *alg_program_mirror (const AlgProgram *program);

/* Adds a branch with a condition that the switch lacks, before any default. @body gets its place.
 */
AlgProgram *alg_program_add_branch (const AlgProgram *program, guint id, guint *body);
/* A switch keeps its last branch. */
AlgProgram *alg_program_remove_branch (const AlgProgram *program, guint id, guint body);
AlgProgram *alg_program_swap_branches (const AlgProgram *program, guint id, guint body,
                                       guint other_body);
/* If another branch has @condition, the two trade conditions. */
AlgProgram *alg_program_set_condition (const AlgProgram *program, guint id, guint body,
                                       AlgCondition condition);
