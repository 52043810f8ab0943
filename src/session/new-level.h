#pragma once

#include "pack/pack.h"

/* A small level that already wins. It has a title in each language of @pack, and the looks of
 * @neighbour. Either may be NULL. */
AlgLevel *alg_level_new_sample (const AlgPack *pack, const AlgLevel *neighbour);
