/* What the game charges for blocks, in cycles. What a container holds is charged besides. */

#pragma once

#include "core/vocabulary.h"

enum {
  ALG_PRICE_ENTRY = 1,        /* Any block. For a leaf or a conditional that is all. */
  ALG_PRICE_PASS_START = 1,   /* Either loop. */
  ALG_PRICE_FOR_PASS_END = 1, /* Not charged when the run fails in the pass, */
  ALG_PRICE_FOR_EXIT = 1,     /* and neither is this. */
};

/* What a block costs once, however many passes it takes. */
static inline guint
alg_price_once (AlgAction action)
{
  return ALG_PRICE_ENTRY + (action == ALG_ACTION_FOR ? ALG_PRICE_FOR_EXIT : 0);
}

static inline guint
alg_price_pass (AlgAction loop)
{
  return ALG_PRICE_PASS_START + (loop == ALG_ACTION_FOR ? ALG_PRICE_FOR_PASS_END : 0);
}

/* Of all the passes of a `for`. */
static inline guint64
alg_price_passes (guint count)
{
  return (guint64) count * alg_price_pass (ALG_ACTION_FOR);
}

/* The least that so many leaves cost. */
static inline guint
alg_price_leaves (guint count)
{
  return count * ALG_PRICE_ENTRY;
}
