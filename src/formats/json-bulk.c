#include "formats/json-bulk.h"

#include <string.h>

#include "core/vocabulary.h"

static gboolean
is_one_of (const char *key, gsize length, const char *const *names)
{
  for (; *names != NULL; names++)
    if (strlen (*names) == length && memcmp (key, *names, length) == 0)
      return TRUE;
  return FALSE;
}

/* A key with an escape may spell any of them. */
gboolean
alg_json_may_be_bulk (const char *key, gsize length, char first)
{
  static const char *const containers[] = {
    "title",          "map",   "player",          "target",   "allowedActions",
    "defaultActions", "looks", "optimalSolution", "children", "elseChildren",
    "branches",       NULL,
  };

  return (first == '[' || first == '{') && memchr (key, '\\', length) == NULL &&
         !is_one_of (key, length, containers) && !is_one_of (key, length, alg_cell_names);
}

char *
alg_json_take_bulk (const char **at)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *next = *at;
  gboolean in_string = FALSE;
  int depth = 0;

  do {
    char character = *next++;

    if (!in_string && g_ascii_isspace (character))
      continue;
    g_string_append_c (text, character);
    if (character == '\\')
      g_string_append_c (text, *next++);
    else if (character == '"')
      in_string = !in_string;
    else if (!in_string)
      depth += (character == '[' || character == '{') - (character == ']' || character == '}');
  } while (depth > 0);

  if (text->len < ALG_MIN_BULK_BYTES)
    return NULL;
  *at = next;
  return g_string_free (g_steal_pointer (&text), FALSE);
}
