#include "core/passes.h"

#define FIRST_BITS 4

/* There are twice as many slots as entries. */
static gsize
get_capacity (const AlgPasses *passes)
{
  return (gsize) 1 << (passes->bits - 1);
}

AlgPasses *
alg_passes_new (void)
{
  AlgPasses *passes = g_new0 (AlgPasses, 1);

  passes->bits = FIRST_BITS;
  passes->entries = g_new0 (AlgPassEntry, get_capacity (passes));
  passes->slots = g_new0 (guint32, 2 * get_capacity (passes));
  return passes;
}

void
alg_passes_free (AlgPasses *passes)
{
  g_free (passes->entries);
  g_free (passes->slots);
  g_free (passes);
}

static void
grow (AlgPasses *passes, gsize *memory)
{
  *memory += get_capacity (passes) * (sizeof (AlgPassEntry) + 2 * sizeof (guint32));
  passes->bits++;
  passes->entries = g_renew (AlgPassEntry, passes->entries, get_capacity (passes));
  g_free (passes->slots);
  passes->slots = g_new0 (guint32, 2 * get_capacity (passes));
  for (guint i = 1; i <= passes->length; i++)
    *alg_passes_find_slot (passes, passes->entries[i].from) = i;
}

void
alg_passes_add (AlgPasses *passes, AlgPose from, const AlgProgress *pass, gsize *memory)
{
  AlgPassEntry before = passes->entries[passes->length];
  guint64 steps = before.steps + pass->steps, cycles = before.cycles + pass->cycles;
  guint state = alg_pose_pack (from);

  if (passes->length + 1 == get_capacity (passes))
    grow (passes, memory);
  passes->entries[++passes->length] = (AlgPassEntry){
    steps,
    cycles,
    state,
    alg_pose_pack (pass->pose),
    pass->outcome,
    before.steps_carry + (steps < before.steps),
    before.cycles_carry + (cycles < before.cycles),
    before.gaps + (state != before.to),
  };
  *alg_passes_find_slot (passes, state) = passes->length;
}

guint
alg_passes_count_in_a_row (const AlgPasses *passes, guint first, guint most)
{
  const AlgPassEntry *entries = &passes->entries[first];
  guint n = 1;

  most = MIN (MIN (most, ALG_PASSES_AT_ONCE), passes->length + 1 - first);
  if (entries[most - 1].gaps == entries[0].gaps)
    return most;
  while (entries[n].gaps == entries[0].gaps)
    n++;
  return n;
}
