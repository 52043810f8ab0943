/* json-glib accepts much that the game refuses, and changes some values as it reads them. So one
 * pass over the text comes first, and holds it to the grammar. If there is bulk, or numbers other
 * than plain integers, a second swaps each for "N.5", where N is its index in a list of spellings.
 * Every double in the parsed tree is then such an index, and no number is ever rounded. */

#include "formats/json-document.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/format-error.h"
#include "formats/json-bulk.h"

#define MAX_PLAIN_DIGITS 18

typedef struct {
  const char *text, *at, *end;
  GError **error;
  gboolean seeks_bulk;

  /* The first pass. */
  AlgJsonKeyFunc is_wanted;
  gpointer data;
  gboolean wanted, needs_swaps;

  /* The second. */
  GPtrArray *spellings;
  GString *swapped; /* The text before @copied. */
  const char *copied;
} Scanner;

static gboolean scan_value (Scanner *scanner, guint depth);

static inline char
peek (const Scanner *scanner)
{
  return (char) (scanner->at < scanner->end ? *scanner->at : '\0');
}

static inline gboolean
accept (Scanner *scanner, char character)
{
  if (peek (scanner) != character)
    return FALSE;
  scanner->at++;
  return TRUE;
}

static inline void
skip_space (Scanner *scanner)
{
  for (char c = peek (scanner); c == ' ' || c == '\t' || c == '\n' || c == '\r'; c = peek (scanner))
    scanner->at++;
}

static gboolean
refuse (Scanner *scanner, AlgFormatError code, const char *cause)
{
  return alg_format_error_set_at (scanner->error, code, scanner->text, scanner->at, "%s", cause);
}

static gboolean
expected (Scanner *scanner, const char *wanted)
{
  const char *at = scanner->at, *stop = at;
  g_autofree char *found = NULL;

  if (at == scanner->end)
    return alg_format_error_set_at (scanner->error, ALG_FORMAT_ERROR_SYNTAX, scanner->text, at,
                                    _ ("the text ends, but JSON needs %s here"), wanted);
  if (*at == '/')
    return refuse (scanner, ALG_FORMAT_ERROR_SYNTAX, _ ("JSON has no comments"));
  if (scanner->end - at >= 7 && strncmp (at, "<<<<<<<", 7) == 0)
    return refuse (scanner, ALG_FORMAT_ERROR_SYNTAX, _ ("a merge conflict has not been resolved"));

  do
    stop = g_utf8_next_char (stop);
  while (stop < scanner->end && g_ascii_isalnum (*at) && g_ascii_isalnum (*stop));
  found = alg_format_excerpt (at, stop - at);
  return alg_format_error_set_at (scanner->error, ALG_FORMAT_ERROR_SYNTAX, scanner->text, at,
                                  _ ("found “%s”, but JSON needs %s here"), found, wanted);
}

static gboolean
scan_code_unit (Scanner *scanner, guint *unit)
{
  *unit = 0;
  for (int i = 0; i < 4; i++, scanner->at++) {
    if (!g_ascii_isxdigit (peek (scanner)))
      return expected (scanner, _ ("a hexadecimal digit"));
    *unit = *unit << 4 | g_ascii_xdigit_value (peek (scanner));
  }
  return TRUE;
}

static gboolean
scan_escape (Scanner *scanner)
{
  const char *start = scanner->at++;
  guint unit, low = 0;

  if (peek (scanner) != '\0' && strchr ("\"\\/bfnrt", peek (scanner)) != NULL) {
    scanner->at++;
    return TRUE;
  }
  if (!accept (scanner, 'u'))
    return expected (scanner, _ ("one of \" \\ / b f n r t u after a backslash"));
  if (!scan_code_unit (scanner, &unit))
    return FALSE;
  if (unit >> 10 == 0x36 && accept (scanner, '\\') && accept (scanner, 'u') &&
      !scan_code_unit (scanner, &low))
    return FALSE;

  if (unit != 0 && (unit >> 11 != 0x1b || low >> 10 == 0x37))
    return TRUE;
  scanner->at = start;
  return refuse (scanner, ALG_FORMAT_ERROR_INVALID,
                 _ ("a null character or half of a surrogate pair cannot be kept exactly"));
}

static gboolean
scan_string (Scanner *scanner)
{
  for (scanner->at++; !accept (scanner, '"');) {
    if ((guchar) peek (scanner) < ' ')
      return expected (scanner, _ ("a closing quote or an escape"));
    if (peek (scanner) != '\\')
      scanner->at++;
    else if (!scan_escape (scanner))
      return FALSE;
  }
  return TRUE;
}

static gboolean
scan_digits (Scanner *scanner)
{
  if (!g_ascii_isdigit (peek (scanner)))
    return expected (scanner, _ ("a digit"));
  while (g_ascii_isdigit (peek (scanner)))
    scanner->at++;
  return TRUE;
}

/* Takes over @spelling, of the value from @start to here. */
static void
swap (Scanner *scanner, const char *start, char *spelling)
{
  g_string_append_len (scanner->swapped, scanner->copied, start - scanner->copied);
  g_string_append_printf (scanner->swapped, "%u.5", scanner->spellings->len);
  g_ptr_array_add (scanner->spellings, spelling);
  scanner->copied = scanner->at;
}

static gboolean
scan_number (Scanner *scanner)
{
  const char *start = scanner->at, *integer_end;
  gboolean negative = accept (scanner, '-');
  gboolean zero = accept (scanner, '0');

  if (zero && g_ascii_isdigit (peek (scanner)))
    return refuse (scanner, ALG_FORMAT_ERROR_SYNTAX, _ ("a JSON number has no leading zero"));
  if (!zero && !scan_digits (scanner))
    return FALSE;
  integer_end = scanner->at;
  if (accept (scanner, '.') && !scan_digits (scanner))
    return FALSE;
  if (accept (scanner, 'e') || accept (scanner, 'E')) {
    scanner->at += peek (scanner) == '+' || peek (scanner) == '-';
    if (!scan_digits (scanner))
      return FALSE;
  }

  if (scanner->at == integer_end && scanner->at - start <= MAX_PLAIN_DIGITS && !(negative && zero))
    return TRUE;
  scanner->needs_swaps = TRUE;
  if (scanner->swapped != NULL)
    swap (scanner, start, g_strndup (start, scanner->at - start));
  return TRUE;
}

/* If it is no bulk, then neither is anything in it. */
static gboolean
scan_possible_bulk (Scanner *scanner, guint depth)
{
  const char *start = scanner->at;
  char *bulk = scanner->swapped != NULL ? alg_json_take_bulk (&scanner->at) : NULL;
  gboolean is_valid;

  if (bulk != NULL) {
    swap (scanner, start, bulk);
    return TRUE;
  }
  scanner->seeks_bulk = FALSE;
  is_valid = scan_value (scanner, depth);
  scanner->seeks_bulk = TRUE;
  scanner->needs_swaps |= (gsize) (scanner->at - start) >= ALG_MIN_BULK_BYTES;
  return is_valid;
}

static gboolean
scan_member (Scanner *scanner, guint depth)
{
  const char *key = scanner->at + 1;
  gsize length;

  if (peek (scanner) != '"')
    return expected (scanner, _ ("a key in double quotes"));
  if (!scan_string (scanner))
    return FALSE;
  length = scanner->at - key - 1;
  if (depth == 1 && scanner->is_wanted != NULL)
    scanner->wanted |= scanner->is_wanted (key, length, scanner->data);
  skip_space (scanner);
  if (!accept (scanner, ':'))
    return expected (scanner, _ ("a colon"));
  skip_space (scanner);
  if (scanner->seeks_bulk && alg_json_may_be_bulk (key, length, peek (scanner)))
    return scan_possible_bulk (scanner, depth);
  return scan_value (scanner, depth);
}

static gboolean
scan_container (Scanner *scanner, char closer, guint depth)
{
  if (depth == ALG_MAX_JSON_NESTING)
    return alg_format_error_set_at (scanner->error, ALG_FORMAT_ERROR_LIMIT, scanner->text,
                                    scanner->at, _ ("JSON is nested deeper than the limit of %d"),
                                    ALG_MAX_JSON_NESTING);

  scanner->at++;
  skip_space (scanner);
  if (accept (scanner, closer))
    return TRUE;

  do {
    skip_space (scanner);
    if (peek (scanner) == closer)
      return refuse (scanner, ALG_FORMAT_ERROR_SYNTAX,
                     _ ("JSON allows no comma before a closing bracket"));
    if (!(closer == '}' ? scan_member (scanner, depth + 1) : scan_value (scanner, depth + 1)))
      return FALSE;
    skip_space (scanner);
  } while (accept (scanner, ','));
  return accept (scanner, closer) ||
         expected (scanner, closer == '}' ? _ ("a comma or }") : _ ("a comma or ]"));
}

static gboolean
scan_value (Scanner *scanner, guint depth)
{
  static const char *const words[] = { "true", "false", "null" };
  char first;

  skip_space (scanner);
  first = peek (scanner);
  if (first == '"')
    return scan_string (scanner);
  if (first == '{' || first == '[')
    return scan_container (scanner, first == '{' ? '}' : ']', depth);
  if (first == '-' || g_ascii_isdigit (first))
    return scan_number (scanner);

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    gssize length = (gssize) strlen (words[i]);

    if (scanner->end - scanner->at >= length && memcmp (scanner->at, words[i], length) == 0) {
      scanner->at += length;
      return TRUE;
    }
  }
  return expected (scanner, _ ("a value"));
}

static gboolean
scan_text (Scanner *scanner)
{
  if (!g_utf8_validate_len (scanner->text, scanner->end - scanner->text, &scanner->at))
    return refuse (
        scanner, ALG_FORMAT_ERROR_SYNTAX,
        _ ("the text is in another encoding, such as UTF-16 or Windows-1252; save it as UTF-8"));

  scanner->at = scanner->text;
  if (!scan_value (scanner, 0))
    return FALSE;
  skip_space (scanner);
  return scanner->at == scanner->end || expected (scanner, _ ("the end of the text"));
}

static GString *
swap_values (const Scanner *scanned, GPtrArray *spellings)
{
  Scanner scanner = { scanned->text,
                      scanned->text,
                      scanned->end,
                      NULL,
                      scanned->seeks_bulk,
                      .spellings = spellings,
                      .swapped = g_string_new (NULL),
                      .copied = scanned->text };

  scan_value (&scanner, 0);
  return g_string_append_len (scanner.swapped, scanner.copied, scanner.end - scanner.copied);
}

static JsonNode *
build_tree (const Scanner *scanned, GPtrArray *spellings)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GString) swapped = NULL;
  const char *text = scanned->text;
  gsize length = scanned->end - text;

  if (scanned->needs_swaps) {
    swapped = swap_values (scanned, spellings);
    text = swapped->str;
    length = swapped->len;
  }
  if (!json_parser_load_from_data (parser, text, (gssize) length, scanned->error))
    return NULL;
  return json_parser_steal_root (parser);
}

AlgJsonDocument *
alg_json_document_parse_if (const char *text, gsize length, AlgJsonKeyFunc is_wanted, gpointer data,
                            GError **error)
{
  Scanner scanner = { text,      text, text + length,    error, is_wanted != NULL,
                      is_wanted, data, is_wanted == NULL };
  g_autoptr (GPtrArray) spellings = g_ptr_array_new_with_free_func (g_free);
  AlgJsonDocument *document;
  JsonNode *root = NULL;

  if (!scan_text (&scanner) ||
      (scanner.wanted && (root = build_tree (&scanner, spellings)) == NULL))
    return NULL;
  document = g_new (AlgJsonDocument, 1);
  *document = (AlgJsonDocument){ root, g_steal_pointer (&spellings) };
  return document;
}

AlgJsonDocument *
alg_json_document_parse (const char *text, gsize length, GError **error)
{
  return alg_json_document_parse_if (text, length, NULL, NULL, error);
}

void
alg_json_document_free (AlgJsonDocument *document)
{
  g_clear_pointer (&document->root, json_node_unref);
  g_ptr_array_unref (document->spellings);
  g_free (document);
}

const char *
alg_json_document_get_spelling (const AlgJsonDocument *document, JsonNode *node)
{
  if (json_node_get_value_type (node) != G_TYPE_DOUBLE)
    return NULL;
  return document->spellings->pdata[(guint) json_node_get_double (node)];
}

gboolean
alg_json_document_is_bulk (const AlgJsonDocument *document, JsonNode *node)
{
  const char *spelling = alg_json_document_get_spelling (document, node);

  return spelling != NULL && (spelling[0] == '[' || spelling[0] == '{');
}

gboolean
alg_json_spelling_get_whole (const char *spelling, gint64 *value)
{
  char *end;
  double number;

  if (g_ascii_string_to_signed (spelling, 10, G_MININT64, G_MAXINT64, value, NULL))
    return TRUE;

  /* As the game reads it, as far as a double is exact. */
  number = g_ascii_strtod (spelling, &end);
  if (end == spelling || number != floor (number) || fabs (number) > 0x1p53)
    return FALSE;
  *value = (gint64) number;
  return TRUE;
}

gboolean
alg_json_document_get_whole (const AlgJsonDocument *document, JsonNode *node, gint64 *value)
{
  GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_INVALID;

  if (type == G_TYPE_DOUBLE)
    return alg_json_spelling_get_whole (alg_json_document_get_spelling (document, node), value);
  if (type == G_TYPE_INT64)
    *value = json_node_get_int (node);
  return type == G_TYPE_INT64;
}

void
alg_json_pointer_append (GString *pointer, const char *key)
{
  g_string_append_c (pointer, '/');
  for (; *key != '\0'; key++) {
    if (*key == '~' || *key == '/')
      g_string_append (pointer, *key == '~' ? "~0" : "~1");
    else
      g_string_append_c (pointer, *key);
  }
}
