/* What a winning run pays for, and how that differs from another. */

#pragma once

#include "core/run.h"

typedef enum {
  ALG_COST_BLOCKS,
  /* These five add up to the cycles. */
  ALG_COST_MOVES,
  ALG_COST_TURNS,
  ALG_COST_TESTS,
  ALG_COST_LOOPS,
  ALG_COST_AFTER_WIN,
} AlgCostKind;
#define ALG_N_COST_KINDS 6

/* All zeros is not known. */
typedef struct {
  guint64 amounts[ALG_N_COST_KINDS];
  guint64 route; /* A hash of the moves, in no order. */
} AlgCosts;

/* Not known if @run does not win, has counts that are saturated, or meets one of @limits. */
AlgCosts alg_costs_measure (AlgRun *run, const AlgRunLimits *limits);

static inline gboolean
alg_costs_are_known (const AlgCosts *costs)
{
  return costs->amounts[ALG_COST_BLOCKS] > 0;
}

/* A translated sentence, without its full stop, on where @other differs from @solution. NULL unless
 * both are known. */
char *alg_costs_contrast (const AlgCosts *other, const AlgCosts *solution);
