/* Programs and blocks are immutable and reference-counted, so threads and undo steps share them.
 * Change a block only between making or copying it and putting it in a program. */

#pragma once

#include "core/members.h"

#define ALG_MAX_REPEAT 99
#define ALG_MAX_BLOCKS 10000
#define ALG_MAX_NESTING 128

typedef struct _AlgBlock AlgBlock;

/* A list of blocks: a whole program, or a body. */
typedef struct {
  guint size;           /* Blocks at any depth, without the start. */
  guint depth;          /* 0 when empty, 1 for leaves alone. */
  AlgActionSet actions; /* Used at any depth. */
  guint length;
  AlgBlock *blocks[];
} AlgProgram;

typedef struct {
  AlgCondition condition;
  AlgProgram *program;
  AlgMembers *members; /* Of a switch's branch. */
} AlgBody;

/* A leaf has no body, a loop one, an `if` two and a `switch` one for each branch. A loop's body and
 * an `else` have the condition DEFAULT, so every container runs the first body that holds. */
struct _AlgBlock {
  guint id; /* Never 0 and never saved. It survives edits, and is fresh in a clone. */
  AlgAction action;
  guint count;
  gboolean movable, modifiable; /* A starter's locks: FALSE is pinned, and frozen. */
  guint n_bodies;
  AlgBody *bodies;
  AlgMembers *members;
};

/* A place in a program: before block @index, in body @body of block @parent (0 for the top). */
typedef struct {
  guint parent, body, index;
} AlgSlot;

/* With no locks, a count of 1 and empty bodies. An `if` asks path-ahead; a `switch` has no branch.
 */
AlgBlock *alg_block_new (AlgAction action);
/* With no bodies yet, for a caller that adds those which @action has. */
AlgBlock *alg_block_new_bare (AlgAction action, guint count);
AlgBlock *alg_block_copy (const AlgBlock *block);
AlgBlock *alg_block_ref (AlgBlock *block);
void alg_block_unref (AlgBlock *block);

/* These two take over @program. */
void alg_block_set_body (AlgBlock *block, guint body, AlgProgram *program);
void alg_block_add_branch (AlgBlock *block, AlgCondition condition, AlgProgram *program);
void alg_block_remove_branch (AlgBlock *block, guint body);

/* Whether a player may change its count, its condition and its branches. */
static inline gboolean
alg_block_is_editable (const AlgBlock *block)
{
  return block->movable && block->modifiable;
}

/* Adds a reference to each block. */
AlgProgram *alg_program_new (AlgBlock *const *blocks, guint length);
AlgProgram *alg_program_new_empty (void);
AlgProgram *alg_program_ref (AlgProgram *program);
void alg_program_unref (AlgProgram *program);

/* An array that owns its blocks, and the program made of it, which frees the array. */
GPtrArray *alg_block_array_new (void);
AlgProgram *alg_program_new_take (GPtrArray *blocks);

/* The same behaviour with fresh ids, no locks and nothing carried from a file. */
AlgProgram *alg_program_clone (const AlgProgram *program);

/* A block's *form* is its action, its count and its conditions, whatever it holds. */
gboolean alg_block_same_form (const AlgBlock *a, const AlgBlock *b);
gboolean alg_block_same_form_and_locks (const AlgBlock *a, const AlgBlock *b);

/* Compares forms and locks at every depth; not ids. */
gboolean alg_program_equal (const AlgProgram *a, const AlgProgram *b);

/* Equal, and with the same ids. */
gboolean alg_program_identical (const AlgProgram *a, const AlgProgram *b);

/* The block with @id, or NULL. @slot may be NULL. */
AlgBlock *alg_program_find (const AlgProgram *program, guint id, AlgSlot *slot);

/* Every block, borrowed, in reading order. */
GPtrArray *alg_program_flatten (const AlgProgram *program);

guint64 alg_program_static_cycles (const AlgProgram *program);

/* Blocks as the game counts them, with the start. */
static inline guint
alg_program_count_blocks (const AlgProgram *program)
{
  return program->size + 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgBlock, alg_block_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgProgram, alg_program_unref)
