/* The passes of one loop that a run has worked out, by the state in which each begins. They lie in
 * the order in which they were taken, with running totals, so that many in a row are summed at
 * once. They are numbered from 1. Private to this folder. */

#pragma once

#include "core/count.h"
#include "core/run.h"

/* The counters of an entry wrap, and only their differences over this many passes are used. */
#define ALG_PASSES_AT_ONCE 127

/* Where a walk has got to, and what that took. */
typedef struct {
  AlgPose pose;
  AlgOutcome outcome; /* NOT_REACHED while the walk goes on, after the win too. */
  guint64 steps, cycles;
} AlgProgress;

typedef struct {
  guint64 steps, cycles; /* With all earlier passes. */
  guint64 from : 18, to : 18, outcome : 7;
  guint64 steps_carry : 7, cycles_carry : 7;
  guint64 gaps : 7; /* How many passes so far did not begin where the one before ended. */
} AlgPassEntry;

typedef struct {
  AlgPassEntry *entries;
  guint32 *slots; /* An open-addressed index, several times faster than a GHashTable. */
  guint length, bits;
  guint64 *weights; /* Beside @entries, during a survey. */
} AlgPasses;

AlgPasses *alg_passes_new (void);
void alg_passes_free (AlgPasses *passes);

/* @pass is what one pass takes from @from. Adds to @memory what the table grows by. */
void alg_passes_add (AlgPasses *passes, AlgPose from, const AlgProgress *pass, gsize *memory);

/* How many passes from @first on follow each other, up to @most and ALG_PASSES_AT_ONCE. */
guint alg_passes_count_in_a_row (const AlgPasses *passes, guint first, guint most);

static inline guint
alg_pose_pack (AlgPose pose)
{
  return (guint) pose.y << 10 | (guint) pose.x << 2 | pose.direction;
}

static inline AlgPose
alg_pose_unpack (int state)
{
  return (AlgPose) { state >> 2 & 0xff, state >> 10, (AlgDirection) (state & 3) };
}

/* The slot with the pass from @state, or the free one where it belongs. */
static inline guint32 *
alg_passes_find_slot (const AlgPasses *passes, guint state)
{
  gsize slot = state * 0x9e3779b1U >> (32 - passes->bits);

  while (passes->slots[slot] != 0 && passes->entries[passes->slots[slot]].from != state)
    slot = (slot + 1) & (((gsize) 1 << passes->bits) - 1);
  return &passes->slots[slot];
}

/* Returns 0 if there is none. */
static inline guint
alg_passes_find (const AlgPasses *passes, AlgPose from)
{
  return *alg_passes_find_slot (passes, alg_pose_pack (from));
}

static inline guint64
alg_passes_subtract (guint64 total, guint64 earlier, int carries)
{
  return ((carries - (total < earlier)) & ALG_PASSES_AT_ONCE) != 0 ? ALG_COUNT_SATURATED
                                                                   : total - earlier;
}

/* What @n passes in a row take. */
static inline AlgProgress
alg_passes_sum (const AlgPasses *passes, guint first, guint n)
{
  const AlgPassEntry *before = &passes->entries[first - 1], *last = before + n;

  return (AlgProgress) {
    alg_pose_unpack (last->to),
    (AlgOutcome) last->outcome,
    alg_passes_subtract (last->steps, before->steps, last->steps_carry - before->steps_carry),
    alg_passes_subtract (last->cycles, before->cycles, last->cycles_carry - before->cycles_carry),
  };
}
