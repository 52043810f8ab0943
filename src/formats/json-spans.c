#include "formats/json-spans.h"

#include <string.h>

#include "core/hash.h"
#include "formats/json-bulk.h"
#include "formats/json-writer.h"

typedef struct {
  const char *at, *line;
  GStringChunk *strings;
  GString *token;
  GArray *open_items; /* AlgSpan, of all the containers that @at is in. */
  gboolean seeks_bulk;
} Parser;

static void parse_value (Parser *parser, AlgSpan *span);

/* The text is valid, so its commas and colons tell nothing. */
static void
skip_gap (Parser *parser)
{
  for (; g_ascii_isspace (*parser->at) || *parser->at == ',' || *parser->at == ':'; parser->at++)
    if (alg_is_line_break (*parser->at))
      parser->line = parser->at + 1;
}

static const char *
intern_unescaped (Parser *parser)
{
  g_autoptr (AlgJsonDocument) document =
      alg_json_document_parse (parser->token->str, parser->token->len, NULL);
  g_autofree char *plain = alg_json_node_to_text (document, document->root);

  return g_string_chunk_insert_const (parser->strings, plain);
}

static const char *
parse_scalar (Parser *parser)
{
  const char *start = parser->at;
  gboolean has_escapes = FALSE;

  if (*start == '"') {
    for (parser->at++; *parser->at != '"'; parser->at++) {
      has_escapes |= *parser->at == '\\';
      parser->at += *parser->at == '\\';
    }
    parser->at++;
  } else {
    while (g_ascii_isalnum (*parser->at) || strchr ("+-.", *parser->at) != NULL)
      parser->at++;
  }

  g_string_append_len (g_string_truncate (parser->token, 0), start, parser->at - start);
  return has_escapes ? intern_unescaped (parser)
                     : g_string_chunk_insert_const (parser->strings, parser->token->str);
}

static void
sum_up_object (AlgSpan *object)
{
  g_autoptr (GHashTable) later_keys = g_hash_table_new (NULL, NULL);

  for (guint i = object->n_items; i-- > 0;) {
    AlgSpan *member = &object->items[i];

    member->is_overridden = !g_hash_table_add (later_keys, (gpointer) member->key);
    if (!member->is_overridden) {
      object->hash += alg_hash_mix (member->hash ^ GPOINTER_TO_SIZE (member->key));
      object->size += member->size;
    }
  }
}

static void
sum_up_list (AlgSpan *list)
{
  for (guint i = 0; i < list->n_items; i++) {
    list->hash = alg_hash_mix (list->hash ^ list->items[i].hash);
    list->size += list->items[i].size;
  }
}

static void
parse_items (Parser *parser, AlgSpan *span)
{
  guint first = parser->open_items->len;

  parser->at++;
  for (skip_gap (parser); *parser->at != '}' && *parser->at != ']'; skip_gap (parser)) {
    AlgSpan item = {};

    if (alg_span_is_object (span)) {
      item.key_start = parser->at;
      item.key = parse_scalar (parser);
      item.key_end = parser->at;
    }
    parse_value (parser, &item);
    g_array_append_val (parser->open_items, item);
  }
  parser->at++;

  span->n_items = parser->open_items->len - first;
  if (span->n_items > 0)
    span->items = g_memdup2 (&g_array_index (parser->open_items, AlgSpan, first),
                             span->n_items * sizeof (AlgSpan));
  g_array_set_size (parser->open_items, first);
}

/* Returns NULL if the value is none. Then neither is anything in it. */
static const char *
parse_bulk (Parser *parser, const AlgSpan *span)
{
  g_autofree char *bulk = NULL;

  if (!parser->seeks_bulk || span->key == NULL ||
      !alg_json_may_be_bulk (span->key_start + 1, span->key_end - span->key_start - 2,
                             *span->start))
    return NULL;
  parser->seeks_bulk = FALSE;
  if ((bulk = alg_json_take_bulk (&parser->at)) == NULL)
    return NULL;
  for (const char *at = span->start; at < parser->at; at++)
    if (alg_is_line_break (*at))
      parser->line = at + 1;
  return g_string_chunk_insert_const (parser->strings, bulk);
}

static void
parse_value (Parser *parser, AlgSpan *span)
{
  gboolean seeks_bulk = parser->seeks_bulk;

  skip_gap (parser);
  span->start = parser->at;
  span->line = parser->line;
  span->size = 1;
  span->hash = (guchar) *span->start;
  span->scalar = parse_bulk (parser, span);

  if (alg_span_is_object (span)) {
    parse_items (parser, span);
    sum_up_object (span);
  } else if (alg_span_is_list (span)) {
    parse_items (parser, span);
    sum_up_list (span);
  } else {
    span->scalar = span->scalar != NULL ? span->scalar : parse_scalar (parser);
    span->hash = alg_hash_mix (GPOINTER_TO_SIZE (span->scalar));
  }
  span->end = parser->at;
  span->has_breaks = parser->line != span->line;
  parser->seeks_bulk = seeks_bulk;
}

AlgSpan *
alg_span_parse (const char *text, GStringChunk *strings)
{
  g_autoptr (GString) token = g_string_new (NULL);
  g_autoptr (GArray) open_items = g_array_new (FALSE, FALSE, sizeof (AlgSpan));
  AlgSpan *root = g_new0 (AlgSpan, 1);

  parse_value (&(Parser){ text, text, strings, token, open_items, TRUE }, root);
  return root;
}

static void
free_items (AlgSpan *span)
{
  for (guint i = 0; i < span->n_items; i++)
    free_items (&span->items[i]);
  g_free (span->items);
}

void
alg_span_free (AlgSpan *root)
{
  free_items (root);
  g_free (root);
}
