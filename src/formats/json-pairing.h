/* Which item of a list or object in the old text became which in the new. Private to this folder.
 */

#pragma once

#include "formats/json-spans.h"

typedef struct {
  const AlgSpan *old; /* NULL for an item that was added. */
  const AlgSpan *new; /* NULL for a member that a later one overrides. */
} AlgPair;

/* The AlgPair to write, in order, for two lists or two objects. Old items keep their order, and the
 * removed ones are left out. */
GArray *alg_span_pair_items (const AlgSpan *old, const AlgSpan *new);
