#include "ui/map/board-layer.h"

#include <string.h>

#include "render/mark-art.h"
#include "render/tile-cache.h"
#include "ui/widgets/widgets.h"

#define CHUNK_PIXELS 160
#define GHOST_ALPHA 0.6

typedef struct {
  GByteArray *contents; /* All that its picture depends on. */
  GskRenderNode *node;
  guint last_frame;
} Chunk;

struct _AlgBoardLayer {
  AlgTileCache *tiles;
  GHashTable *chunks; /* By the index of the first cell. */
  GByteArray *scratch;
  guint frame;
  int cell_size;
  gboolean in_software;
};

static void
chunk_free (gpointer data)
{
  Chunk *chunk = data;

  g_byte_array_unref (chunk->contents);
  g_clear_pointer (&chunk->node, gsk_render_node_unref);
  g_free (chunk);
}

AlgBoardLayer *
alg_board_layer_new (void)
{
  AlgBoardLayer *layer = g_new0 (AlgBoardLayer, 1);

  layer->chunks = g_hash_table_new_full (NULL, NULL, NULL, chunk_free);
  layer->scratch = g_byte_array_new ();
  return layer;
}

void
alg_board_layer_free (AlgBoardLayer *layer)
{
  g_clear_pointer (&layer->tiles, alg_tile_cache_free);
  g_hash_table_unref (layer->chunks);
  g_byte_array_unref (layer->scratch);
  g_free (layer);
}

/* A row of zeros is left out, so that a layer with nothing here does not count as a change. */
static void
append_sparse_row (GByteArray *contents, guint8 tag, const void *row, gsize size)
{
  static const guint8 zeros[ALG_MAX_SIDE * sizeof (guint16)];

  if (memcmp (row, zeros, size) != 0)
    g_byte_array_append (g_byte_array_append (contents, &tag, 1), row, size);
}

static void
describe_chunk (const AlgScene *scene, AlgRect area, GByteArray *contents)
{
  const AlgMap *map = scene->level->board.map;
  /* Tiles and paths also depend on the cells next to them. */
  int left = MAX (area.x - 1, 0), width = MIN (area.x + area.width + 1, map->width) - left;
  int top = MAX (area.y - 1, 0), bottom = MIN (area.y + area.height + 1, map->height);
  const int sizes[] = { map->width, map->height };
  enum {
    CELLS = ALG_PATH_STYLE_FAINT + 1,
    GHOST,
    MARKS
  };

  g_byte_array_set_size (contents, 0);
  g_byte_array_append (contents, (const guint8 *) sizes, sizeof sizes);
  g_byte_array_append (contents, (const guint8 *) scene->level->looks, sizeof scene->level->looks);
  for (int y = top; y < bottom; y++) {
    gsize first = (gsize) y * map->width + left;

    g_byte_array_append (g_byte_array_append (contents, &(guint8){ CELLS }, 1), map->rows[y] + left,
                         width);
    if (scene->ghost != NULL &&
        memcmp (scene->ghost->rows[y] + left, map->rows[y] + left, width) != 0)
      g_byte_array_append (g_byte_array_append (contents, &(guint8){ GHOST }, 1),
                           scene->ghost->rows[y] + left, width);
    if (scene->marks != NULL)
      append_sparse_row (contents, MARKS, scene->marks + first, width);
    for (guint i = 0; i < scene->n_paths; i++)
      append_sparse_row (contents, scene->paths[i].style, scene->paths[i].path->marks + first,
                         width * sizeof (guint16));
  }
}

/* Unchanged cells are the same in both pictures, so blending the two shows only the change. */
static void
draw_ghost (AlgBoardLayer *layer, cairo_t *cr, const AlgScene *scene, AlgRect area)
{
  AlgLevel ghost = *scene->level;
  g_autoptr (cairo_surface_t) image = NULL;

  ghost.board.map = (AlgMap *) scene->ghost;
  image = alg_tile_cache_render (layer->tiles, &ghost, area);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint_with_alpha (cr, GHOST_ALPHA);
}

/* Takes over @image. GTK's software renderer converts each texture anew in every frame, changed or
 * not, and the others rasterize each cairo node anew; so each gets the kind that it is good at. */
static GskRenderNode *
create_node (AlgBoardLayer *layer, cairo_surface_t *image, AlgRect area)
{
  int size = layer->cell_size, scale = alg_tile_cache_get_cell_size (layer->tiles) / size;
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (area.x * size, area.y * size, area.width * size, area.height * size);
  g_autoptr (cairo_t) cr = NULL;
  GskRenderNode *node;

  if (!layer->in_software) {
    g_autoptr (GdkTexture) texture = alg_texture_new_take (image);

    return gsk_texture_node_new (texture, &bounds);
  }

  node = gsk_cairo_node_new (&bounds);
  cr = gsk_cairo_node_get_draw_context (node);
  cairo_surface_set_device_scale (image, scale, scale);
  cairo_set_source_surface (cr, image, bounds.origin.x, bounds.origin.y);
  cairo_paint (cr);
  cairo_surface_destroy (image);
  return node;
}

static GskRenderNode *
draw_chunk (AlgBoardLayer *layer, const AlgScene *scene, AlgRect area)
{
  int pixels = alg_tile_cache_get_cell_size (layer->tiles);
  cairo_surface_t *image = alg_tile_cache_render (layer->tiles, scene->level, area);
  cairo_t *cr = cairo_create (image);

  if (scene->ghost != NULL)
    draw_ghost (layer, cr, scene, area);
  cairo_translate (cr, -area.x * pixels, -area.y * pixels);
  for (guint i = 0; i < scene->n_paths; i++)
    alg_draw_path (cr, scene->paths[i].path, area, scene->paths[i].style, pixels);

  for (AlgPoint at = { 0, area.y }; scene->marks != NULL && at.y < area.y + area.height; at.y++) {
    const guint8 *row = scene->marks + (gsize) at.y * scene->level->board.map->width;

    for (at.x = area.x; at.x < area.x + area.width; at.x++)
      if (row[at.x] != 0)
        alg_draw_marks (cr, at, row[at.x], pixels);
  }
  cairo_destroy (cr);
  return create_node (layer, image, area);
}

static GskRenderNode *
get_node (AlgBoardLayer *layer, const AlgScene *scene, AlgRect area)
{
  gpointer key = GINT_TO_POINTER (area.y * ALG_MAX_SIDE + area.x);
  Chunk *chunk = g_hash_table_lookup (layer->chunks, key);
  GByteArray *contents = layer->scratch;

  if (chunk == NULL) {
    chunk = g_new0 (Chunk, 1);
    chunk->contents = g_byte_array_new ();
    g_hash_table_insert (layer->chunks, key, chunk);
  }
  chunk->last_frame = layer->frame;

  describe_chunk (scene, area, contents);
  if (contents->len != chunk->contents->len ||
      memcmp (contents->data, chunk->contents->data, contents->len) != 0) {
    layer->scratch = chunk->contents;
    chunk->contents = contents;
    g_clear_pointer (&chunk->node, gsk_render_node_unref);
    chunk->node = draw_chunk (layer, scene, area);
  }
  return chunk->node;
}

static gboolean
is_out_of_view (gpointer key, gpointer chunk, gpointer layer)
{
  return ((Chunk *) chunk)->last_frame != ((AlgBoardLayer *) layer)->frame;
}

void
alg_board_layer_snapshot (AlgBoardLayer *layer, GtkSnapshot *snapshot, const AlgScene *scene,
                          AlgRect visible, int cell_size, GtkWidget *widget)
{
  const AlgMap *map = scene->level->board.map;
  int side = MAX (CHUNK_PIXELS / cell_size, 1);
  int scale = gtk_widget_get_scale_factor (widget);

  layer->in_software =
      GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)));
  if (layer->cell_size != cell_size ||
      alg_tile_cache_get_cell_size (layer->tiles) != cell_size * scale) {
    g_clear_pointer (&layer->tiles, alg_tile_cache_free);
    layer->tiles = alg_tile_cache_new (cell_size * scale);
    layer->cell_size = cell_size;
    g_hash_table_remove_all (layer->chunks);
  }

  layer->frame++;
  for (int y = visible.y / side * side; y < visible.y + visible.height; y += side) {
    for (int x = visible.x / side * side; x < visible.x + visible.width; x += side) {
      AlgRect area = { x, y, MIN (side, map->width - x), MIN (side, map->height - y) };

      gtk_snapshot_append_node (snapshot, get_node (layer, scene, area));
    }
  }
  g_hash_table_foreach_remove (layer->chunks, is_out_of_view, layer);
}
