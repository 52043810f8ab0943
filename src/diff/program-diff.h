/* Which blocks differ between two versions of a program. */

#pragma once

#include "core/program.h"

typedef enum {
  ALG_BLOCK_SAME,
  ALG_BLOCK_ADDED,
  ALG_BLOCK_REMOVED,
  ALG_BLOCK_CHANGED, /* Its count, conditions or locks, or the body that it is in. */
} AlgBlockChange;
#define ALG_N_BLOCK_CHANGES 4

/* Each version has its own table, since the two may share ids. */
typedef struct {
  GHashTable *before, *after;
  GHashTable *partners; /* From an id before to the id after. */
  guint counts[ALG_N_BLOCK_CHANGES];
} AlgProgramDiff;

/* Blocks are paired by what they are, never by id, so the programs may come from two files. */
AlgProgramDiff *alg_program_diff_new (const AlgProgram *before, const AlgProgram *after);
void alg_program_diff_free (AlgProgramDiff *diff);

/* Replaces each id in the set @ids that has a partner. */
void alg_program_diff_carry (const AlgProgramDiff *diff, GHashTable *ids);

/* @side is a diff's `before` or `after`. */
static inline AlgBlockChange
alg_program_diff_get (GHashTable *side, guint id)
{
  return (AlgBlockChange) GPOINTER_TO_UINT (g_hash_table_lookup (side, GUINT_TO_POINTER (id)));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgProgramDiff, alg_program_diff_free)
