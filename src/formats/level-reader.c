#include <glib/gi18n.h>
#include <string.h>

#include "formats/level-signs.h"
#include "formats/reader.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static gboolean
read_text (AlgReader *reader, JsonObject *object, const char *key, char **text)
{
  JsonNode *node = NULL;

  if (!alg_reader_get_node (reader, object, key, ALG_OPTIONAL, G_TYPE_STRING, &node))
    return FALSE;
  if (node != NULL && text != NULL)
    *text = json_node_dup_string (node);
  return TRUE;
}

static gboolean
read_slug (AlgReader *reader, JsonObject *root)
{
  gint64 number;

  if (!alg_json_document_get_whole (reader->document, json_object_get_member (root, "slug"),
                                    &number))
    return read_text (reader, root, "slug", &reader->level->slug);
  reader->level->slug = g_strdup_printf ("%" G_GINT64_FORMAT, number);
  alg_reader_fault (reader, "slug", _ ("The slug is a number, but must be a string of digits"));
  return TRUE;
}

static gboolean
read_titles (AlgReader *reader, JsonObject *root)
{
  g_autoptr (GList) locales = NULL;
  JsonNode *node = NULL;
  gsize mark;

  if (!alg_reader_get_node (reader, root, "title", ALG_OPTIONAL, JSON_TYPE_OBJECT, &node))
    return FALSE;
  if (node != NULL)
    locales = json_object_get_members (json_node_get_object (node));

  mark = alg_reader_enter (reader, "title");
  for (GList *l = locales; l != NULL; l = l->next) {
    AlgTitle title = {};

    if (!read_text (reader, json_node_get_object (node), l->data, &title.text))
      return FALSE;
    title.locale = g_strdup (l->data);
    g_array_append_val (reader->level->titles, title);
  }
  return alg_reader_leave (reader, mark);
}

/* The length of the list at @node, which is a side of the map, or 0 after an error. */
static int
read_side (AlgReader *reader, JsonNode *node)
{
  guint length;

  if (!alg_reader_expect (reader, node, JSON_TYPE_ARRAY))
    return 0;
  length = json_array_get_length (json_node_get_array (node));
  if (length == 0)
    return alg_reader_refuse (reader, node, _ ("a list that is not empty"));
  if (length > ALG_MAX_SIDE)
    return alg_reader_fail (reader, ALG_FORMAT_ERROR_LIMIT,
                            _ ("A side of the map has %u cells, more than the limit of %d"), length,
                            ALG_MAX_SIDE);
  return (int) length;
}

static gboolean
read_row (AlgReader *reader, JsonNode *row, int y, int height)
{
  gsize mark = alg_reader_enter_index (reader, y);
  int width = read_side (reader, row);
  AlgMap *map;

  if (width == 0)
    return FALSE;
  if (y == 0)
    alg_level_take_map (reader->level, alg_map_new (width, height, ALG_CELL_GROUND));
  map = reader->level->board.map;
  if (width != map->width)
    return alg_reader_fail (
        reader, ALG_FORMAT_ERROR_INVALID,
        _ ("this row has a length of %d, but the first has %d; all rows must be equally long"),
        width, map->width);

  for (int x = 0; x < width; x++) {
    JsonNode *node = json_array_get_element (json_node_get_array (row), x);
    int cell = alg_reader_find_name (node, alg_cell_names, ALG_N_CELLS);

    if (cell < 0) {
      alg_reader_enter_index (reader, x);
      return alg_reader_refuse_name (reader, node, alg_cell_names, ALG_N_CELLS);
    }
    alg_map_set (map, (AlgPoint){ x, y }, (AlgCell) cell);
  }
  return alg_reader_leave (reader, mark);
}

static void
check_side (AlgReader *reader, JsonObject *root, const char *key, int side)
{
  g_autofree char *message = NULL;
  gint64 stated;

  if (alg_json_document_get_whole (reader->document, json_object_get_member (root, key), &stated) &&
      stated == side)
    return;
  message = g_strdup_printf (_ ("“%s” must be %d, as in the map"), key, side);
  alg_reader_fault (reader, key, message);
}

static gboolean
read_map (AlgReader *reader, JsonObject *root)
{
  JsonNode *rows = json_object_get_member (root, "map");
  gsize mark = alg_reader_enter (reader, "map");
  int height = read_side (reader, rows);

  if (height == 0)
    return FALSE;
  for (int y = 0; y < height; y++)
    if (!read_row (reader, json_array_get_element (json_node_get_array (rows), y), y, height))
      return FALSE;
  alg_reader_leave (reader, mark);

  check_side (reader, root, "width", reader->level->board.map->width);
  check_side (reader, root, "height", height);
  return TRUE;
}

static gboolean
read_piece (AlgReader *reader, JsonObject *root, AlgObject which, int *x, int *y)
{
  static const char *const interpreted[] = { "direction", "x", "y", NULL };
  gboolean is_player = which == ALG_OBJECT_PLAYER;
  const char *key = is_player ? "player" : "target";
  AlgLevel *level = reader->level;
  int direction = level->board.mouse.direction;
  JsonObject *object;
  JsonNode *node;
  gsize mark;

  if (!alg_reader_get_node (reader, root, key, ALG_REQUIRED, JSON_TYPE_OBJECT, &node))
    return FALSE;
  object = json_node_get_object (node);
  mark = alg_reader_enter (reader, key);
  if (!alg_reader_get_int (reader, object, "x", ALG_REQUIRED, 0, level->board.map->width - 1, x) ||
      !alg_reader_get_int (reader, object, "y", ALG_REQUIRED, 0, level->board.map->height - 1, y) ||
      !read_text (reader, object, "color", NULL) ||
      (is_player && !alg_reader_get_name (reader, object, "direction", ALG_OPTIONAL,
                                          alg_direction_names, ALG_N_DIRECTIONS, &direction)))
    return FALSE;

  level->board.mouse.direction = (AlgDirection) direction;
  level->members[which] =
      alg_reader_keep_members (reader, object, is_player ? interpreted : interpreted + 1);
  return alg_reader_leave (reader, mark);
}

static gboolean
read_palette (AlgReader *reader, JsonObject *root)
{
  AlgLevel *level = reader->level;
  JsonNode *node = NULL;
  guint listed = 0;

  if (!alg_reader_get_node (reader, root, "allowedActions", ALG_OPTIONAL, JSON_TYPE_ARRAY, &node))
    return FALSE;

  level->palette = 0;
  for (guint i = 0; node != NULL && i < json_array_get_length (json_node_get_array (node)); i++) {
    JsonNode *item = json_array_get_element (json_node_get_array (node), i);
    int action = alg_reader_find_name (item, alg_action_names, ALG_N_ACTIONS);

    if (action < 0) {
      alg_reader_enter (reader, "allowedActions");
      alg_reader_enter_index (reader, i);
      return alg_reader_refuse_name (reader, item, alg_action_names + 1, ALG_N_ACTIONS - 1);
    }
    if (!(level->palette & ALG_ACTION_BIT (action)))
      level->palette_order[listed++] = action;
    else if (i == listed)
      alg_reader_fault (reader, "allowedActions", _ ("An allowed action is listed twice"));
    level->palette |= ALG_ACTION_BIT (action);
  }

  for (int i = 0; i < ALG_N_ACTIONS; i++)
    if (!(level->palette & ALG_ACTION_BIT (alg_actions_in_order[i])))
      level->palette_order[listed++] = alg_actions_in_order[i];
  return TRUE;
}

static gboolean
read_look (AlgReader *reader, const char *key, JsonNode *node)
{
  static const char *const interpreted[] = { "terrain", NULL };
  gsize mark = alg_reader_enter (reader, key);
  int cell = alg_names_find (alg_cell_names, key);
  int terrain = ALG_TERRAIN_UNSET;

  if (cell < 0) {
    g_autoptr (JsonNode) found = json_node_init_string (json_node_alloc (), key);

    return alg_reader_refuse_name (reader, found, alg_cell_names, ALG_N_CELLS);
  }
  if (!alg_reader_expect (reader, node, JSON_TYPE_OBJECT) ||
      !alg_reader_get_name (reader, json_node_get_object (node), "terrain", ALG_OPTIONAL,
                            alg_terrain_names, ALG_N_TERRAINS, &terrain))
    return FALSE;

  reader->level->looks[cell] = (AlgTerrain) terrain;
  reader->level->members[ALG_OBJECT_LOOK + cell] =
      alg_reader_keep_members (reader, json_node_get_object (node), interpreted);
  return alg_reader_leave (reader, mark);
}

static gboolean
read_looks (AlgReader *reader, JsonObject *root)
{
  JsonNode *node = NULL;
  AlgMembers *members;
  gsize mark;

  if (!alg_reader_get_node (reader, root, "looks", ALG_OPTIONAL, JSON_TYPE_OBJECT, &node))
    return FALSE;
  if (node == NULL)
    return TRUE;

  members = reader->level->members[ALG_OBJECT_LOOKS] =
      alg_reader_keep_members (reader, json_node_get_object (node), alg_cell_names);
  mark = alg_reader_enter (reader, "looks");
  for (guint i = 0; i < members->length; i++)
    if (!read_look (reader, members->items[i].key,
                    json_object_get_member (json_node_get_object (node), members->items[i].key)))
      return FALSE;
  return alg_reader_leave (reader, mark);
}

static gboolean
read_programs (AlgReader *reader, JsonObject *root)
{
  AlgProgram *program = alg_reader_get_program (reader, root, "defaultActions", TRUE);

  if (program == NULL)
    return FALSE;
  alg_level_take_starter (reader->level, program);
  if ((program = alg_reader_get_program (reader, root, "optimalSolution", FALSE)) == NULL)
    return FALSE;
  alg_level_take_solution (reader->level, program);
  return TRUE;
}

static guint64
read_stored (AlgReader *reader, JsonObject *root, const char *key)
{
  gint64 number;

  if (!alg_json_document_get_whole (reader->document, json_object_get_member (root, key), &number))
    return 0;
  return MAX (number, 0);
}

static gboolean
read_root (AlgReader *reader, JsonObject *root)
{
  /* The stored numbers and the author are kept as text too, in case they are of no use here. */
  static const char *const interpreted[] = {
    "id",     "title",          "slug",           "width", "height",          "map", "player",
    "target", "allowedActions", "defaultActions", "looks", "optimalSolution", NULL,
  };
  AlgLevel *level = reader->level;
  AlgBoard *board = &level->board;
  JsonNode *author = json_object_get_member (root, "author");

  if (!read_map (reader, root) || !read_text (reader, root, "id", &level->id) ||
      !read_titles (reader, root) || !read_slug (reader, root) ||
      !read_piece (reader, root, ALG_OBJECT_PLAYER, &board->mouse.x, &board->mouse.y) ||
      !read_piece (reader, root, ALG_OBJECT_TARGET, &board->target.x, &board->target.y) ||
      !read_palette (reader, root) || !read_looks (reader, root) || !read_programs (reader, root))
    return FALSE;

  if (author != NULL && json_node_get_value_type (author) == G_TYPE_STRING)
    level->author = json_node_dup_string (author);
  level->stored_blocks = read_stored (reader, root, "optimalActionCount");
  level->stored_cycles = read_stored (reader, root, "optimalIterations");
  level->members[ALG_OBJECT_ROOT] = alg_reader_keep_members (reader, root, interpreted);
  return TRUE;
}

static gboolean
note_sign (const char *key, gsize length, gpointer data)
{
  AlgSigns *signs = data;

  *signs |= alg_signs_of_key (key, length);
  return alg_signs_suggest_level (*signs);
}

/* For valid JSON that is not worth a tree: it has at most one of the keys that a level needs. */
static void
refuse_foreign (AlgReader *reader, const char *text, AlgSigns signs)
{
  gboolean has_map = (signs & alg_signs_of_key ("map", strlen ("map"))) != 0;

  while (g_ascii_isspace (*text))
    text++;
  if (*text == '{') {
    alg_reader_enter (reader, has_map ? "player" : "map");
    alg_reader_expect (reader, NULL, has_map ? JSON_TYPE_OBJECT : JSON_TYPE_ARRAY);
  } else {
    alg_reader_fail (reader, ALG_FORMAT_ERROR_INVALID, _ ("A level must be an object, in { }"));
  }
}

/* Whether text that is not JSON shows no sign of having been meant as a level. */
static gboolean
is_foreign_text (const char *text, gsize length)
{
  return length > 0 && g_utf8_validate_len (text, length, NULL) &&
         !alg_signs_suggest_level (alg_signs_in_text (text, length));
}

/* @text is a JSON object. Empty lines around it do not count. */
static gboolean
has_several_lines (const char *text, gsize length)
{
  for (; *text != '{'; text++)
    length--;
  while (text[length - 1] != '}')
    length--;
  return memchr (text, '\n', length) != NULL || memchr (text, '\r', length) != NULL;
}

AlgLevel *
alg_level_read (GBytes *bytes, GError **error)
{
  g_autoptr (AlgLevel) level = alg_level_new (alg_map_new (1, 1, ALG_CELL_GROUND));
  g_autoptr (GString) pointer = g_string_new (NULL);
  g_autoptr (AlgJsonDocument) document = NULL;
  AlgSigns signs = 0;
  GError *cause = NULL;
  AlgReader reader = { NULL, level, pointer, &cause };
  gsize length = g_bytes_get_size (bytes);
  const char *text = length > 0 ? g_bytes_get_data (bytes, NULL) : "";

  if (length > ALG_MAX_FILE_BYTES) {
    alg_format_error_set_too_large (error, ALG_FORMAT_ERROR_LIMIT);
    return NULL;
  }
  if (length >= strlen (BYTE_ORDER_MARK) &&
      memcmp (text, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0) {
    alg_level_add_fault (level, "",
                         _ ("The file starts with a byte-order mark, which the game cannot read"));
    text += strlen (BYTE_ORDER_MARK);
    length -= strlen (BYTE_ORDER_MARK);
  }

  reader.document = document = alg_json_document_parse_if (text, length, note_sign, &signs, &cause);
  if (document == NULL) {
    if (cause->domain == ALG_FORMAT_ERROR && cause->code != ALG_FORMAT_ERROR_LIMIT &&
        is_foreign_text (text, length))
      cause->code = ALG_FORMAT_ERROR_FOREIGN;
  } else if (document->root == NULL) {
    refuse_foreign (&reader, text, signs);
    cause->code = ALG_FORMAT_ERROR_FOREIGN;
  } else {
    read_root (&reader, json_node_get_object (document->root));
  }
  if (cause != NULL) {
    g_propagate_error (error, cause);
    return NULL;
  }

  level->source = g_bytes_ref (bytes);
  if (has_several_lines (text, length))
    level->layout = g_bytes_new_from_bytes (bytes, g_bytes_get_size (bytes) - length, length);
  return g_steal_pointer (&level);
}
