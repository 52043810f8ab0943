#include "formats/json-writer.h"

#include <string.h>

#define LINE_COLUMNS 100
#define TAB_COLUMNS 2

AlgJsonWriter *
alg_json_writer_new (AlgJsonStyle style)
{
  AlgJsonWriter *writer = g_new0 (AlgJsonWriter, 1);

  writer->text = g_string_new (NULL);
  writer->style = style;
  return writer;
}

void
alg_json_writer_free (AlgJsonWriter *writer)
{
  g_string_free (writer->text, TRUE);
  g_free (writer);
}

void
alg_json_append_escape (GString *text, gunichar character, gboolean upper_case)
{
  glong length;
  g_autofree gunichar2 *units = g_ucs4_to_utf16 (&character, 1, NULL, &length, NULL);

  for (glong i = 0; i < length; i++)
    g_string_append_printf (text, upper_case ? "\\u%04X" : "\\u%04x", units[i]);
}

static void
append_quoted (GString *text, const char *value)
{
  static const char special[] = "\"\\\b\f\n\r\t", escapes[] = "\"\\bfnrt";
  g_autofree char *valid = g_utf8_validate (value, -1, NULL) ? NULL : g_utf8_make_valid (value, -1);

  g_string_append_c (text, '"');
  for (const char *p = valid != NULL ? valid : value; *p != '\0'; p++) {
    if ((guchar) *p >= ' ' && *p != '"' && *p != '\\')
      g_string_append_c (text, *p);
    else if (strchr (special, *p) != NULL)
      g_string_append_printf (text, "\\%c", escapes[strchr (special, *p) - special]);
    else
      alg_json_append_escape (text, (guchar) *p, FALSE);
  }
  g_string_append_c (text, '"');
}

char *
alg_json_quote (const char *value)
{
  GString *text = g_string_new (NULL);

  append_quoted (text, value);
  return g_string_free (text, FALSE);
}

static void
break_line (AlgJsonWriter *writer)
{
  if (writer->style == ALG_JSON_ONE_LINE)
    return;
  g_string_append_c (writer->text, '\n');
  for (guint i = 0; i < writer->depth; i++)
    g_string_append_c (writer->text, '\t');
}

static void
begin_value (AlgJsonWriter *writer, const char *key)
{
  if (writer->has_sibling)
    g_string_append_c (writer->text, ',');
  if (writer->depth > 0)
    break_line (writer);
  if (key != NULL) {
    append_quoted (writer->text, key);
    g_string_append (writer->text, writer->style == ALG_JSON_ONE_LINE ? ":" : ": ");
  }
  writer->has_sibling = TRUE;
}

static void
begin_container (AlgJsonWriter *writer, const char *key, char opener)
{
  begin_value (writer, key);
  g_string_append_c (writer->text, opener);
  writer->depth++;
  writer->has_sibling = FALSE;
}

static void
end_container (AlgJsonWriter *writer, char closer)
{
  writer->depth--;
  if (writer->has_sibling)
    break_line (writer);
  g_string_append_c (writer->text, closer);
  writer->has_sibling = TRUE;
}

void
alg_json_begin_object (AlgJsonWriter *writer, const char *key)
{
  begin_container (writer, key, '{');
}

void
alg_json_end_object (AlgJsonWriter *writer)
{
  end_container (writer, '}');
}

void
alg_json_begin_list (AlgJsonWriter *writer, const char *key)
{
  begin_container (writer, key, '[');
}

void
alg_json_end_list (AlgJsonWriter *writer)
{
  end_container (writer, ']');
}

void
alg_json_write_raw (AlgJsonWriter *writer, const char *key, const char *json)
{
  begin_value (writer, key);
  g_string_append (writer->text, json);
}

void
alg_json_write_string (AlgJsonWriter *writer, const char *key, const char *value)
{
  begin_value (writer, key);
  if (value != NULL)
    append_quoted (writer->text, value);
  else
    g_string_append (writer->text, "null");
}

void
alg_json_write_int (AlgJsonWriter *writer, const char *key, gint64 value)
{
  begin_value (writer, key);
  g_string_append_printf (writer->text, "%" G_GINT64_FORMAT, value);
}

void
alg_json_write_count (AlgJsonWriter *writer, const char *key, guint64 value)
{
  begin_value (writer, key);
  g_string_append_printf (writer->text, "%" G_GUINT64_FORMAT, value);
}

void
alg_json_write_boolean (AlgJsonWriter *writer, const char *key, gboolean value)
{
  alg_json_write_raw (writer, key, value ? "true" : "false");
}

static gboolean
write_flat_line (AlgJsonWriter *writer, const char *key, const GPtrArray *keys,
                 const GPtrArray *items)
{
  g_autoptr (GString) line = g_string_new (keys != NULL ? "{ " : "[");
  g_autofree char *quoted_key = key != NULL ? alg_json_quote (key) : NULL;
  glong columns = (glong) writer->depth * TAB_COLUMNS + (glong) strlen (",");

  for (guint i = 0; i < items->len; i++) {
    g_string_append (line, i > 0 ? ", " : "");
    if (keys != NULL) {
      append_quoted (line, keys->pdata[i]);
      g_string_append (line, ": ");
    }
    g_string_append (line, items->pdata[i]);
  }
  g_string_append (line, keys != NULL ? " }" : "]");

  if (key != NULL)
    columns += g_utf8_strlen (quoted_key, -1) + (glong) strlen (": ");
  if (columns + g_utf8_strlen (line->str, -1) > LINE_COLUMNS)
    return FALSE;
  alg_json_write_raw (writer, key, line->str);
  return TRUE;
}

void
alg_json_write_flat (AlgJsonWriter *writer, const char *key, const GPtrArray *keys,
                     const GPtrArray *items)
{
  if (writer->style == ALG_JSON_GAME_LAYOUT && items->len > 0 &&
      write_flat_line (writer, key, keys, items))
    return;

  begin_container (writer, key, keys != NULL ? '{' : '[');
  for (guint i = 0; i < items->len; i++)
    alg_json_write_raw (writer, keys != NULL ? keys->pdata[i] : NULL, items->pdata[i]);
  end_container (writer, keys != NULL ? '}' : ']');
}

static char *
scalar_to_text (const AlgJsonDocument *document, JsonNode *node)
{
  switch (json_node_get_value_type (node)) {
  case G_TYPE_STRING:
    return alg_json_quote (json_node_get_string (node));
  case G_TYPE_INT64:
    return g_strdup_printf ("%" G_GINT64_FORMAT, json_node_get_int (node));
  case G_TYPE_DOUBLE:
    return g_strdup (alg_json_document_get_spelling (document, node));
  case G_TYPE_BOOLEAN:
    return g_strdup (json_node_get_boolean (node) ? "true" : "false");
  default:
    return JSON_NODE_HOLDS_NULL (node) ? g_strdup ("null") : NULL;
  }
}

static void
write_list (AlgJsonWriter *writer, const char *key, const AlgJsonDocument *document,
            JsonArray *list)
{
  g_autoptr (GPtrArray) scalars = g_ptr_array_new_with_free_func (g_free);
  guint length = json_array_get_length (list);
  char *scalar;

  while (scalars->len < length &&
         (scalar = scalar_to_text (document, json_array_get_element (list, scalars->len))) != NULL)
    g_ptr_array_add (scalars, scalar);
  if (scalars->len == length) {
    alg_json_write_flat (writer, key, NULL, scalars);
    return;
  }

  alg_json_begin_list (writer, key);
  for (guint i = 0; i < length; i++)
    alg_json_write_node (writer, NULL, document, json_array_get_element (list, i));
  alg_json_end_list (writer);
}

void
alg_json_write_node (AlgJsonWriter *writer, const char *key, const AlgJsonDocument *document,
                     JsonNode *node)
{
  g_autofree char *scalar = scalar_to_text (document, node);

  if (scalar != NULL) {
    alg_json_write_raw (writer, key, scalar);
  } else if (JSON_NODE_HOLDS_ARRAY (node)) {
    write_list (writer, key, document, json_node_get_array (node));
  } else {
    JsonObject *object = json_node_get_object (node);
    g_autoptr (GList) keys = json_object_get_members (object);

    alg_json_begin_object (writer, key);
    for (GList *l = keys; l != NULL; l = l->next)
      alg_json_write_node (writer, l->data, document, json_object_get_member (object, l->data));
    alg_json_end_object (writer);
  }
}

char *
alg_json_node_to_text (const AlgJsonDocument *document, JsonNode *node)
{
  AlgJsonWriter writer = { g_string_new (NULL), ALG_JSON_ONE_LINE };

  alg_json_write_node (&writer, NULL, document, node);
  return g_string_free (writer.text, FALSE);
}
