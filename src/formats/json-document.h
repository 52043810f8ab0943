/* JSON, read as strictly as the game reads it, and with numbers as they were spelled. */

#pragma once

#include <json-glib/json-glib.h>

#define ALG_MAX_JSON_NESTING 1000

typedef struct {
  JsonNode *root;
  GPtrArray *spellings;
} AlgJsonDocument;

AlgJsonDocument *alg_json_document_parse (const char *text, gsize length, GError **error);

/* Gets a key as it is written, without its quotes. */
typedef gboolean (*AlgJsonKeyFunc) (const char *key, gsize length, gpointer data);

/* For levels. A tree takes 20 to 60 times the memory of its text. This builds none, and leaves the
 * root NULL, unless @is_wanted returns TRUE for a key of the outermost object. It is asked about
 * each. Bulk (json-bulk.h) is left out of the tree. */
AlgJsonDocument *alg_json_document_parse_if (const char *text, gsize length,
                                             AlgJsonKeyFunc is_wanted, gpointer data,
                                             GError **error);
void alg_json_document_free (AlgJsonDocument *document);

/* The text of a number that is not a plain integer, such as 0.1, 3.0 or 1e1, or of bulk; else NULL.
 */
const char *alg_json_document_get_spelling (const AlgJsonDocument *document, JsonNode *node);

gboolean alg_json_document_is_bulk (const AlgJsonDocument *document, JsonNode *node);

/* Whether @node, which may be NULL, is a whole number that fits @value. */
gboolean alg_json_document_get_whole (const AlgJsonDocument *document, JsonNode *node,
                                      gint64 *value);
gboolean alg_json_spelling_get_whole (const char *spelling, gint64 *value);

/* Extends a JSON Pointer by @key. */
void alg_json_pointer_append (GString *pointer, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgJsonDocument, alg_json_document_free)
