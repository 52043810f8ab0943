/* Writes JSON in the game's layout or on one line. json-glib's generator has neither that layout
 * nor unsigned 64-bit numbers. In every call, @key is NULL for an item of a list or for the root.
 */

#pragma once

#include "formats/json-document.h"

typedef enum {
  ALG_JSON_ONE_LINE,
  ALG_JSON_GAME_LAYOUT,
} AlgJsonStyle;

typedef struct {
  GString *text;
  AlgJsonStyle style;
  guint depth;
  gboolean has_sibling;
} AlgJsonWriter;

AlgJsonWriter *alg_json_writer_new (AlgJsonStyle style);
void alg_json_writer_free (AlgJsonWriter *writer);

void alg_json_begin_object (AlgJsonWriter *writer, const char *key);
void alg_json_end_object (AlgJsonWriter *writer);
void alg_json_begin_list (AlgJsonWriter *writer, const char *key);
void alg_json_end_list (AlgJsonWriter *writer);

/* NULL gives null. Bytes that are not UTF-8, as in a file name, are replaced. */
void alg_json_write_string (AlgJsonWriter *writer, const char *key, const char *value);
void alg_json_write_int (AlgJsonWriter *writer, const char *key, gint64 value);
void alg_json_write_count (AlgJsonWriter *writer, const char *key, guint64 value);
void alg_json_write_boolean (AlgJsonWriter *writer, const char *key, gboolean value);
void alg_json_write_raw (AlgJsonWriter *writer, const char *key, const char *json);

/* A list of @items, or with @keys an object, on one line if it fits. Items are JSON already. */
void alg_json_write_flat (AlgJsonWriter *writer, const char *key, const GPtrArray *keys,
                          const GPtrArray *items);
void alg_json_write_node (AlgJsonWriter *writer, const char *key, const AlgJsonDocument *document,
                          JsonNode *node);

/* @character as \uXXXX, or as two of them. */
void alg_json_append_escape (GString *text, gunichar character, gboolean upper_case);
char *alg_json_quote (const char *value);
char *alg_json_node_to_text (const AlgJsonDocument *document, JsonNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgJsonWriter, alg_json_writer_free)
