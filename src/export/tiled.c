/* Every export has the same ten tiles, so an engine can tell a cell's kind by its number alone.
 * Properties are taken from the level's own JSON, which carries unknown keys along. */

#include "export/tiled.h"

#include "formats/level-json.h"
#include "render/figures.h"

enum {
  TILE_MOUSE = ALG_N_CELLS, /* Add an AlgDirection. */
  TILE_CHEESE = TILE_MOUSE + ALG_N_DIRECTIONS,
  N_TILES = TILE_CHEESE + 1,
};

#define COLUMNS 5
#define ROWS (N_TILES / COLUMNS)
#define FIRST_GID 1

enum {
  LAYER_TERRAIN = 1,
  LAYER_FIGURES,
  NEXT_LAYER,
};

enum {
  OBJECT_MOUSE = 1,
  OBJECT_CHEESE,
  NEXT_OBJECT,
};

typedef struct {
  AlgJsonWriter *json;
  const AlgLevel *level;
  const AlgJsonDocument *document; /* Of the level's file. */
  int cell_size;
} Export;

cairo_surface_t *
alg_tiled_render_tileset (const AlgLevel *level, int cell_size)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, COLUMNS * cell_size, ROWS * cell_size);
  g_autoptr (cairo_t) cr = cairo_create (image);

  for (AlgDirection direction = 0; direction < ALG_N_DIRECTIONS; direction++)
    alg_draw_mouse (cr, direction, 1, alg_direction_get_angle (direction), cell_size);
  alg_draw_cheese (cr, TILE_CHEESE - COLUMNS, 1, cell_size);

  for (AlgCell cell = 0; cell < ALG_N_CELLS; cell++) {
    AlgTile tile = { .cell = cell,
                     .terrain = alg_level_get_terrain (level, cell),
                     .floor = alg_level_get_terrain (level, ALG_CELL_GROUND),
                     .variant = ALG_N_TILE_VARIANTS - 1 };

    alg_tile_draw (&tile, cr, cell_size);
    cairo_translate (cr, cell_size, 0);
  }
  return image;
}

/* Tiled's own numbers are 32-bit or floating, so any other value goes in as its JSON text. */
static void
write_property (const Export *export, const char *name, JsonNode *node)
{
  AlgJsonWriter *json = export->json;
  GType type = json_node_get_value_type (node);
  gint64 whole;

  alg_json_begin_object (json, NULL);
  alg_json_write_string (json, "name", name);
  if (alg_json_document_get_whole (export->document, node, &whole) && whole == (gint32) whole) {
    alg_json_write_string (json, "type", "int");
    alg_json_write_int (json, "value", whole);
  } else if (type == G_TYPE_BOOLEAN) {
    alg_json_write_string (json, "type", "bool");
    alg_json_write_boolean (json, "value", json_node_get_boolean (node));
  } else {
    g_autofree char *text = type == G_TYPE_STRING ? json_node_dup_string (node)
                                                  : alg_json_node_to_text (export->document, node);

    alg_json_write_string (json, "type", "string");
    alg_json_write_string (json, "value", text);
  }
  alg_json_end_object (json);
}

/* One property for each member of @node, if that is an object, but for those in @skipped. */
static void
write_members (const Export *export, JsonNode *node, const char *prefix, const char *const *skipped)
{
  g_autoptr (GList) keys = NULL;

  if (node == NULL || !JSON_NODE_HOLDS_OBJECT (node))
    return;
  keys = json_object_get_members (json_node_get_object (node));
  for (const GList *key = keys; key != NULL; key = key->next) {
    g_autofree char *name = g_strconcat (prefix, key->data, NULL);

    if (!g_strv_contains (skipped, key->data))
      write_property (export, name,
                      json_object_get_member (json_node_get_object (node), key->data));
  }
}

static JsonNode *
get_member (const Export *export, const char *key)
{
  return json_object_get_member (json_node_get_object (export->document->root), key);
}

static void
write_tileset (const Export *export, const char *image_name)
{
  AlgJsonWriter *json = export->json;

  alg_json_begin_object (json, NULL);
  alg_json_write_int (json, "firstgid", FIRST_GID);
  alg_json_write_string (json, "name", "algorithy");
  alg_json_write_string (json, "image", image_name);
  alg_json_write_int (json, "imagewidth", (gint64) COLUMNS * export->cell_size);
  alg_json_write_int (json, "imageheight", (gint64) ROWS * export->cell_size);
  alg_json_write_int (json, "tilewidth", export->cell_size);
  alg_json_write_int (json, "tileheight", export->cell_size);
  alg_json_write_int (json, "tilecount", N_TILES);
  alg_json_write_int (json, "columns", COLUMNS);
  alg_json_write_int (json, "margin", 0);
  alg_json_write_int (json, "spacing", 0);
  alg_json_begin_list (json, "tiles");
  for (int tile = 0; tile < N_TILES; tile++) {
    const char *figure = tile < TILE_CHEESE ? "player" : "target";

    alg_json_begin_object (json, NULL);
    alg_json_write_int (json, "id", tile);
    alg_json_write_string (json, "type", tile < TILE_MOUSE ? alg_cell_names[tile] : figure);
    alg_json_end_object (json);
  }
  alg_json_end_list (json);
  alg_json_end_object (json);
}

/* Without an opacity and a visibility, Tiled hides a layer. */
static void
begin_layer (AlgJsonWriter *json, int id, const char *name, const char *type)
{
  alg_json_begin_object (json, NULL);
  alg_json_write_int (json, "id", id);
  alg_json_write_string (json, "name", name);
  alg_json_write_string (json, "type", type);
  alg_json_write_int (json, "x", 0);
  alg_json_write_int (json, "y", 0);
  alg_json_write_int (json, "opacity", 1);
  alg_json_write_boolean (json, "visible", TRUE);
}

static void
write_terrain (const Export *export)
{
  const AlgMap *map = export->level->board.map;
  g_autoptr (GString) row = g_string_new (NULL);

  begin_layer (export->json, LAYER_TERRAIN, "terrain", "tilelayer");
  alg_json_write_int (export->json, "width", map->width);
  alg_json_write_int (export->json, "height", map->height);
  alg_json_begin_list (export->json, "data");
  for (int y = 0; y < map->height; y++) {
    g_string_truncate (row, 0);
    for (int x = 0; x < map->width; x++) {
      if (x > 0)
        g_string_append (row, ", ");
      g_string_append_c (row, (char) ('0' + FIRST_GID + map->rows[y][x]));
    }
    alg_json_write_raw (export->json, NULL, row->str);
  }
  alg_json_end_list (export->json);
  alg_json_end_object (export->json);
}

/* @key is the figure's in the level file. */
static void
write_figure (const Export *export, int id, const char *key, int tile, AlgPoint at)
{
  AlgJsonWriter *json = export->json;

  alg_json_begin_object (json, NULL);
  alg_json_write_int (json, "id", id);
  alg_json_write_string (json, "name", key);
  alg_json_write_string (json, "type", key);
  alg_json_write_int (json, "gid", FIRST_GID + tile);
  /* A tile object hangs by its bottom left corner. */
  alg_json_write_int (json, "x", (gint64) at.x * export->cell_size);
  alg_json_write_int (json, "y", ((gint64) at.y + 1) * export->cell_size);
  alg_json_write_int (json, "width", export->cell_size);
  alg_json_write_int (json, "height", export->cell_size);
  alg_json_write_int (json, "rotation", 0);
  alg_json_write_boolean (json, "visible", TRUE);

  alg_json_begin_list (json, "properties");
  if (id == OBJECT_MOUSE) {
    g_autoptr (JsonNode) direction =
        json_node_init_string (json_node_alloc (), alg_direction_names[tile - TILE_MOUSE]);

    write_property (export, "direction", direction);
  }
  write_members (export, get_member (export, key), "",
                 (const char *[]){ "x", "y", "direction", NULL });
  alg_json_end_list (json);
  alg_json_end_object (json);
}

static void
write_figures (const Export *export)
{
  const AlgBoard *board = &export->level->board;

  begin_layer (export->json, LAYER_FIGURES, "figures", "objectgroup");
  alg_json_write_string (export->json, "draworder", "index");
  alg_json_begin_list (export->json, "objects");
  write_figure (export, OBJECT_CHEESE, "target", TILE_CHEESE, board->target);
  write_figure (export, OBJECT_MOUSE, "player", TILE_MOUSE + (int) board->mouse.direction,
                alg_pose_cell (board->mouse));
  alg_json_end_list (export->json);
  alg_json_end_object (export->json);
}

static void
write_map (const Export *export, const char *tileset_name)
{
  AlgJsonWriter *json = export->json;

  alg_json_begin_object (json, NULL);
  alg_json_write_string (json, "type", "map");
  alg_json_write_string (json, "version", "1.8");
  alg_json_write_string (json, "orientation", "orthogonal");
  alg_json_write_string (json, "renderorder", "right-down");
  alg_json_write_boolean (json, "infinite", FALSE);
  alg_json_write_int (json, "width", export->level->board.map->width);
  alg_json_write_int (json, "height", export->level->board.map->height);
  alg_json_write_int (json, "tilewidth", export->cell_size);
  alg_json_write_int (json, "tileheight", export->cell_size);
  alg_json_write_int (json, "nextlayerid", NEXT_LAYER);
  alg_json_write_int (json, "nextobjectid", NEXT_OBJECT);

  alg_json_begin_list (json, "properties");
  write_members (export, get_member (export, "title"), "title.", (const char *[]){ NULL });
  write_members (export, export->document->root, "",
                 (const char *[]){ "title", "width", "height", "map", "player", "target", NULL });
  alg_json_end_list (json);

  alg_json_begin_list (json, "tilesets");
  write_tileset (export, tileset_name);
  alg_json_end_list (json);

  alg_json_begin_list (json, "layers");
  write_terrain (export);
  write_figures (export);
  alg_json_end_list (json);
  alg_json_end_object (json);
}

GBytes *
alg_tiled_write_map (const AlgLevel *level, const char *tileset_name, int cell_size, GError **error)
{
  /* A copy is written without the faults of the file that the level came from. */
  g_autoptr (AlgLevel) copy = alg_level_copy (level);
  g_autoptr (GBytes) file = alg_level_write (copy);
  g_autoptr (AlgJsonDocument) document =
      alg_json_document_parse (g_bytes_get_data (file, NULL), g_bytes_get_size (file), error);
  g_autoptr (AlgJsonWriter) json = alg_json_writer_new (ALG_JSON_GAME_LAYOUT);

  if (document == NULL)
    return NULL;
  write_map (&(Export){ json, level, document, cell_size }, tileset_name);
  g_string_append_c (json->text, '\n');
  return g_bytes_new (json->text->str, json->text->len);
}
