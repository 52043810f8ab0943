/* Which blocks of a program stand for which blocks of the starter. */

#pragma once

#include "core/buildable.h"

typedef enum {
  ALG_KEEP_ALL,       /* Every starter block has to be there. */
  ALG_KEEP_PINNED,    /* Those that are pinned all the way up. */
  ALG_KEEP_WHAT_FITS, /* The same, but the hints are looked for too. */
} AlgKeeping;

/* A starter block that has no place, or a block of the program that no player can make. */
typedef struct {
  guint id;
  gboolean in_starter;
} AlgMismatch;

/* Whether a player can get from @starter to @program, leaving the palette aside. With YES, the ids
 * of the blocks that were not found are added to @dropped. With NO, @mismatch is filled in. Both
 * may be NULL. */
AlgBuildable alg_starter_match (const AlgProgram *starter, const AlgProgram *program,
                                AlgKeeping keeping, GArray *dropped, AlgMismatch *mismatch);
