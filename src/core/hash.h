#pragma once

#include <glib.h>

/* Spreads each bit over all, for hashes that are trusted without a comparison. */
static inline guint64
alg_hash_mix (guint64 value)
{
  for (int round = 0; round < 2; round++)
    value = (value ^ value >> 31) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return value ^ value >> 31;
}
