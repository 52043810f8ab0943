#include "formats/reader.h"

#include <glib/gi18n.h>

gsize
alg_reader_enter (AlgReader *reader, const char *key)
{
  gsize mark = reader->pointer->len;

  alg_json_pointer_append (reader->pointer, key);
  return mark;
}

gsize
alg_reader_enter_index (AlgReader *reader, guint index)
{
  gsize mark = reader->pointer->len;

  g_string_append_printf (reader->pointer, "/%u", index);
  return mark;
}

gboolean
alg_reader_leave (AlgReader *reader, gsize mark)
{
  g_string_truncate (reader->pointer, mark);
  return TRUE;
}

gboolean
alg_reader_fail (AlgReader *reader, AlgFormatError code, const char *format, ...)
{
  GError *error;
  va_list arguments;

  va_start (arguments, format);
  error = g_error_new_valist (ALG_FORMAT_ERROR, (int) code, format, arguments);
  va_end (arguments);
  alg_format_error_set_pointer (error, reader->pointer->str);
  if (reader->pointer->len > 0 && code != ALG_FORMAT_ERROR_LIMIT)
    g_prefix_error (&error, "%s: ", reader->pointer->str);
  g_propagate_error (reader->error, error);
  return FALSE;
}

gboolean
alg_reader_refuse (AlgReader *reader, JsonNode *found, const char *allowed)
{
  g_autofree char *text = NULL;
  g_autofree char *excerpt = NULL;

  if (found == NULL)
    return alg_reader_fail (reader, ALG_FORMAT_ERROR_INVALID, _ ("missing; it must be %s"),
                            allowed);

  text = alg_json_node_to_text (reader->document, found);
  excerpt = alg_format_excerpt (text, -1);
  return alg_reader_fail (reader, ALG_FORMAT_ERROR_INVALID, _ ("found %s; it must be %s"), excerpt,
                          allowed);
}

gboolean
alg_reader_refuse_name (AlgReader *reader, JsonNode *found, const char *const *names, int count)
{
  g_autoptr (GString) list = g_string_new (names[0]);
  g_autofree char *allowed = NULL;

  for (int i = 1; i < count; i++)
    g_string_append_printf (list, ", %s", names[i]);
  allowed = g_strdup_printf (_ ("one of %s"), list->str);
  return alg_reader_refuse (reader, found, allowed);
}

void
alg_reader_fault (AlgReader *reader, const char *key, const char *message)
{
  gsize mark = alg_reader_enter (reader, key);

  alg_level_add_fault (reader->level, reader->pointer->str, message);
  alg_reader_leave (reader, mark);
}

gboolean
alg_reader_expect (AlgReader *reader, JsonNode *node, GType type)
{
  if (node != NULL && json_node_get_value_type (node) == type)
    return TRUE;
  if (type == JSON_TYPE_OBJECT)
    return alg_reader_refuse (reader, node, _ ("an object"));
  if (type == JSON_TYPE_ARRAY)
    return alg_reader_refuse (reader, node, _ ("a list"));
  return alg_reader_refuse (reader, node,
                            type == G_TYPE_STRING ? _ ("a string") : _ ("true or false"));
}

int
alg_reader_find_name (JsonNode *node, const char *const *names, int count)
{
  int index;

  if (node == NULL || json_node_get_value_type (node) != G_TYPE_STRING)
    return -1;
  index = alg_names_find (names, json_node_get_string (node));
  return index < count ? index : -1;
}

gboolean
alg_reader_get_node (AlgReader *reader, JsonObject *object, const char *key, AlgNeed need,
                     GType type, JsonNode **value)
{
  JsonNode *node = json_object_get_member (object, key);
  gsize mark;

  if (node == NULL && need == ALG_OPTIONAL)
    return TRUE;
  mark = alg_reader_enter (reader, key);
  *value = node;
  return alg_reader_expect (reader, node, type) && alg_reader_leave (reader, mark);
}

gboolean
alg_reader_get_name (AlgReader *reader, JsonObject *object, const char *key, AlgNeed need,
                     const char *const *names, int count, int *value)
{
  JsonNode *node = json_object_get_member (object, key);

  if (node == NULL && need == ALG_OPTIONAL)
    return TRUE;
  *value = alg_reader_find_name (node, names, count);
  if (*value >= 0)
    return TRUE;
  alg_reader_enter (reader, key);
  return alg_reader_refuse_name (reader, node, names, count);
}

gboolean
alg_reader_get_int (AlgReader *reader, JsonObject *object, const char *key, AlgNeed need, int min,
                    int max, int *value)
{
  JsonNode *node = json_object_get_member (object, key);
  g_autofree char *allowed = NULL;
  gint64 number;

  if (node == NULL && need == ALG_OPTIONAL)
    return TRUE;
  /* A number somewhat out of range can still be shown, and mended in the window. */
  if (alg_json_document_get_whole (reader->document, node, &number) &&
      number >= -ALG_READER_MAX_INT && number <= ALG_READER_MAX_INT) {
    *value = (int) number;
    return TRUE;
  }
  allowed = g_strdup_printf (_ ("a whole number from %d to %d"), min, max);
  alg_reader_enter (reader, key);
  return alg_reader_refuse (reader, node, allowed);
}

AlgMembers *
alg_reader_keep_members (AlgReader *reader, JsonObject *object, const char *const *interpreted)
{
  g_autoptr (GList) keys = json_object_get_members (object);
  AlgMembers *members = alg_members_new (json_object_get_size (object));
  AlgMember *member = members->items;

  for (GList *l = keys; l != NULL; l = l->next, member++) {
    JsonNode *node = json_object_get_member (object, l->data);

    member->key = g_strdup (l->data);
    if (g_strv_contains (interpreted, member->key)) {
      member->text = g_strdup (alg_json_document_get_spelling (reader->document, node));
      member->is_spelling = member->text != NULL;
    } else {
      member->text = alg_json_node_to_text (reader->document, node);
    }
  }
  return members;
}
