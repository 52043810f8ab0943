/* Where each value lies in a JSON text, which json-glib does not tell. Private to this folder. */

#pragma once

#include <glib.h>

typedef struct _AlgSpan AlgSpan;

struct _AlgSpan {
  const char *start, *end;
  const char *key_start, *key_end; /* With the quotes; NULL unless it is a member of an object. */
  const char *line;                /* The start of the line that @start is on. */

  /* JSON without needless escapes, interned, so that equal texts are equal pointers. Bulk
   * (json-bulk.h) counts as a scalar. */
  const char *key, *scalar;

  guint64 hash; /* The same for equal values, whatever their layout and key order. */
  AlgSpan *items;
  guint n_items;
  guint size; /* This value and those within it. */
  gboolean has_breaks;
  gboolean is_overridden; /* By a later member with the same key. */
};

/* @text must be valid JSON, and its root a list or an object. The spans point into it, and can be
 * compared with all that share @strings. */
AlgSpan *alg_span_parse (const char *text, GStringChunk *strings);
void alg_span_free (AlgSpan *root);

static inline gboolean
alg_span_is_object (const AlgSpan *span)
{
  return span->scalar == NULL && *span->start == '{';
}

static inline gboolean
alg_span_is_list (const AlgSpan *span)
{
  return span->scalar == NULL && *span->start == '[';
}

static inline gboolean
alg_span_has_key (const AlgSpan *span, const char *quoted_key)
{
  return g_strcmp0 (span->key, quoted_key) == 0;
}

static inline gboolean
alg_is_line_break (char character)
{
  return character == '\n' || character == '\r';
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgSpan, alg_span_free)
