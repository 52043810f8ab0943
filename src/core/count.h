/* Counts of cycles and steps, which saturate and never wrap. */

#pragma once

#include <glib.h>
#include <stdckdint.h>

#define ALG_COUNT_SATURATED G_MAXUINT64

static inline guint64
alg_count_add (guint64 a, guint64 b)
{
  guint64 sum;

  return ckd_add (&sum, a, b) ? ALG_COUNT_SATURATED : sum;
}

static inline guint64
alg_count_multiply (guint64 a, guint64 b)
{
  guint64 product;

  return ckd_mul (&product, a, b) ? ALG_COUNT_SATURATED : product;
}

/* Translated, for people: "1,024", "7 blocks", "more than … cycles". */
char *alg_count_format (guint64 count);
char *alg_count_format_blocks (guint64 count);
char *alg_count_format_cycles (guint64 count);
char *alg_count_format_maps_tried (guint64 count);

/* A number for ngettext() that takes the same plural form as @count. */
gulong alg_count_plural (guint64 count);
