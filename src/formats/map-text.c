#include "formats/map-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/format-error.h"

#define SPACE " \t\r\n"

static gboolean
parse_row (const char *text, const char *row, int width, GByteArray *cells, GError **error)
{
  guint before = cells->len;

  if (width > ALG_MAX_SIDE || before / width == ALG_MAX_SIDE)
    return alg_format_error_set_at (error, ALG_FORMAT_ERROR_LIMIT, text, row,
                                    _ ("a side of the map has more cells than the limit of %d"),
                                    ALG_MAX_SIDE);

  for (const char *at = row; strchr (SPACE, *at) == NULL; at++) {
    const char *sign = strchr (ALG_CELL_SIGNS, g_ascii_toupper (*at));
    AlgCell cell;

    if (sign == NULL)
      return alg_format_error_set_at (error, ALG_FORMAT_ERROR_SYNTAX, text, at,
                                      _ ("a cell must be one of %s"), ". # ~ L O");
    cell = strlen (ALG_CELL_SIGNS) - strlen (sign);
    g_byte_array_append (cells, &cell, 1);
  }
  return cells->len == before + width ||
         alg_format_error_set_at (error, ALG_FORMAT_ERROR_SYNTAX, text, row,
                                  _ ("all rows must be equally long"));
}

AlgMap *
alg_map_parse (const char *text, GError **error)
{
  g_autoptr (GByteArray) cells = g_byte_array_new ();
  const char *row = text + strspn (text, SPACE);
  int width = (int) MIN (strcspn (row, SPACE), ALG_MAX_SIDE + 1);
  AlgMap *map;

  if (width == 0) {
    g_set_error_literal (error, ALG_FORMAT_ERROR, ALG_FORMAT_ERROR_SYNTAX,
                         _ ("The text has no cells"));
    return NULL;
  }
  for (; *row != '\0'; row += width, row += strspn (row, SPACE))
    if (!parse_row (text, row, width, cells, error))
      return NULL;

  map = alg_map_new (width, (int) cells->len / width, ALG_CELL_GROUND);
  for (int i = 0; i < (int) cells->len; i++)
    alg_map_set (map, (AlgPoint){ i % width, i / width }, (AlgCell) cells->data[i]);
  return map;
}

char *
alg_map_to_text (const AlgMap *map)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < map->height; y++) {
    for (int x = 0; x < map->width; x++)
      g_string_append_c (text, ALG_CELL_SIGNS[map->rows[y][x]]);
    g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}
