/* The search for the smallest buildable program that wins on a variant of a level: without one
 * action, or by way of certain cells. It can be put aside after any size and taken up again. */

#pragma once

#include "core/level.h"
#include "solver/search-limits.h"

/* How far a search has got. */
typedef struct {
  guint proven; /* No further witness has up to this many blocks. */
  gboolean has_guessed;
} AlgWitnessProgress;

typedef struct {
  AlgActionSet palette; /* For the witness. What binds is still decided by the level's. */

  /* AlgPoint, of which the witness has to land on one; or NULL. All are ground, or else none is:
   * then each is ground for a witness that lands on no other, and they are at most
   * alg_witness_search_count_shares(). */
  GArray *via;

  /* The witness must also win on the map as it is. Winners are only sifted for that, so this search
   * may miss one, and proves nothing. */
  gboolean wins_unchanged;

  /* With @wants_cheapest, a searched witness is the cheapest of its size, and that size is done. */
  guint64 max_cycles;
  gboolean wants_cheapest;

  AlgWitnessProgress progress;
} AlgWitnessSearch;

/* Searches up to @blocks. The solution's size is the most that a witness may have. With FINISHED,
 * @found is set to the witness's run, unless the progress has now reached @blocks or beyond. */
AlgStop alg_witness_search_advance (AlgWitnessSearch *wanted, const AlgLevel *level, guint blocks,
                                    const AlgRunningLimits *limits, AlgRun **found);

/* How many traps of @level can share a search. */
guint alg_witness_search_count_shares (const AlgLevel *level);
