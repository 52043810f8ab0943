/* What changed between two versions of a level. alg_diff_new() neither runs nor searches, so it can
 * follow every edit; the caller adds runs and verdicts when it has them. */

#pragma once

#include "core/level.h"
#include "core/profile.h"
#include "diff/program-diff.h"

typedef enum {
  ALG_CHANGE_SIZE,
  ALG_CHANGE_CELLS,
  ALG_CHANGE_TRAP_MOVED,
  ALG_CHANGE_MOUSE,
  ALG_CHANGE_CHEESE,
  ALG_CHANGE_PALETTE,
  ALG_CHANGE_STARTER,
  ALG_CHANGE_SOLUTION,
  ALG_CHANGE_STORED_BLOCKS,
  ALG_CHANGE_STORED_CYCLES,
  ALG_CHANGE_TITLE,
  ALG_CHANGE_SLUG,
  ALG_CHANGE_ID,
  ALG_CHANGE_AUTHOR,
  ALG_CHANGE_LOOKS,
  ALG_CHANGE_OTHER_KEYS,
  ALG_CHANGE_FAULT,
  ALG_CHANGE_OUTCOME,
  ALG_CHANGE_BLOCKS,
  ALG_CHANGE_CYCLES,
  ALG_CHANGE_OPTIMUM,
  ALG_CHANGE_TRAP_VERDICT,
  ALG_CHANGE_CONCEPT,
} AlgChangeKind;

/* Indexed by value and ended by NULL. */
extern const char *const alg_change_kind_names[];

typedef struct {
  AlgChangeKind kind;
  char *message;        /* Translated. */
  char *before, *after; /* The two values in the file's words; NULL where there is none. */
  AlgPoint cell;        /* In the new map, or ALG_NO_CELL. */
  AlgPoint old_cell;    /* In the old map: where a figure or a trap came from, or ALG_NO_CELL. */
} AlgChange;

typedef struct {
  AlgLevel *before, *after;
  GPtrArray *changes; /* AlgChange. Empty if the two are the same level. */

  AlgPoint shift; /* Where the old map's corner lies in the new one; (0, 0) unless resized. */
  GArray *cells;  /* AlgPoint in the new map, row by row: of another kind now, or new. */
  AlgProgramDiff *solution, *starter;
} AlgDiff;

AlgDiff *alg_diff_new (AlgLevel *before, AlgLevel *after);
void alg_diff_free (AlgDiff *diff);

/* Adds how the outcome and the measured numbers moved, given the results of the two solutions. */
void alg_diff_add_results (AlgDiff *diff, const AlgResult *before, const AlgResult *after);

/* Returns the new change, for the caller to give it a place. */
AlgChange *alg_diff_add (AlgDiff *diff, AlgChangeKind kind, const char *before, const char *after,
                         const char *format, ...) G_GNUC_PRINTF (5, 6);

/* The first change of @kind, or NULL. */
AlgChange *alg_diff_find (const AlgDiff *diff, AlgChangeKind kind);

/* Where a cell of the new map was in the old one. That may be outside it. */
static inline AlgPoint
alg_diff_to_old_cell (const AlgDiff *diff, AlgPoint at)
{
  return (AlgPoint) { at.x - diff->shift.x, at.y - diff->shift.y };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgDiff, alg_diff_free)
