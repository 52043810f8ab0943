/* A map as plain text, one character a cell, for the clipboard and the terminal. */

#pragma once

#include "core/map.h"

/* Indexed by AlgCell. */
#define ALG_CELL_SIGNS ".#~LO"

AlgMap *alg_map_parse (const char *text, GError **error);
char *alg_map_to_text (const AlgMap *map);
