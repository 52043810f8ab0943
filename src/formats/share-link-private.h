/* What the two directions of the link format share. */

#pragma once

#include "formats/share-link.h"

#define ALG_LINK_VERSION 1
#define ALG_LINK_SALT_BYTES 4
#define ALG_LINK_CHECKSUM_BYTES 2
#define ALG_LINK_CELL_BITS 3
#define ALG_LINK_MIN_SIDE 3
#define ALG_LINK_MAX_SIDE 16
#define ALG_LINK_PLAY_ROUTE "/shared/"
#define ALG_LINK_EDIT_ROUTE "/build/"

/* Appends the checksum to @bytes, and returns them as a payload. */
char *alg_link_seal (GByteArray *bytes);

/* 32-bit FNV-1a, folded in half. */
static inline guint16
alg_link_checksum (const guint8 *bytes, gsize length)
{
  guint32 hash = 0x811c9dc5U;

  for (gsize i = 0; i < length; i++)
    hash = (hash ^ bytes[i]) * 0x01000193U;
  return (guint16) (hash >> 16 ^ hash);
}

/* The game's text decoder drops one byte-order mark. */
static inline const char *
alg_link_skip_bom (const char *text)
{
  return g_str_has_prefix (text, "\ufeff") ? g_utf8_next_char (text) : text;
}
