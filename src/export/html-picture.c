/* A map of a usual size is a grid of shared pieces in two layers: its cells, and what lies on them.
 * A large one would need too many elements, and is one image. Axes and legend are text, so they
 * stay legible however far the board shrinks. */

#include "export/html-picture.h"

#include <glib/gi18n.h>

#include "export/encode.h"
#include "export/html.h"
#include "export/mosaic.h"
#include "render/symbols.h"

/* In cells, along the longer side. */
#define MAX_SMALL_SIDE 12
#define MAX_MOSAIC_SIDE 32
#define MAX_LANED_SIDE 100

/* In the page's pixels. */
#define BOARD_SIDE 352
#define LARGE_BOARD_SIDE 512
#define MAX_SHOWN_CELL 44

/* In the art's pixels, of which there are about two for each of the page's. */
#define COARSE_PIECE 32
#define FINE_PIECE 64
#define IMAGE_SIDE 600

/* A cell of an image has room for so many paths side by side. */
#define LANES 3

/* More numbers than this would touch on a phone. */
#define MAX_AXIS_DIGITS 32

struct _AlgGallery {
  AlgMosaic *mosaic;
  AlgTileCache *tiles[FINE_PIECE + 1]; /* By cell size, made when first needed. */

  /* The pieces of what most pictures have, or 0 until it is drawn. */
  GHashTable *tile_pieces[2]; /* By a tile's key: the coarse ones, and the fine. */
  guint mice[ALG_N_DIRECTIONS], cheese, walks[ALG_N_SCENE_PATHS], slides[ALG_N_SCENE_PATHS];
  guint cells[ALG_N_CELLS][ALG_N_TERRAINS];
};

/* One picture while it is being written. */
typedef struct {
  GString *html;
  AlgGallery *gallery;
  const AlgScene *scene;
  const AlgMap *map;
  int side, cell_size;
} Picture;

AlgGallery *
alg_gallery_new (void)
{
  AlgGallery *gallery = g_new0 (AlgGallery, 1);

  gallery->mosaic = alg_mosaic_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (gallery->tile_pieces); i++)
    gallery->tile_pieces[i] = g_hash_table_new (NULL, NULL);
  return gallery;
}

void
alg_gallery_free (AlgGallery *gallery)
{
  for (gsize i = 0; i < G_N_ELEMENTS (gallery->tiles); i++)
    g_clear_pointer (&gallery->tiles[i], alg_tile_cache_free);
  for (gsize i = 0; i < G_N_ELEMENTS (gallery->tile_pieces); i++)
    g_hash_table_unref (gallery->tile_pieces[i]);
  alg_mosaic_free (gallery->mosaic);
  g_free (gallery);
}

const char *
alg_gallery_get_style (const AlgGallery *gallery)
{
  return alg_mosaic_get_style (gallery->mosaic);
}

static gboolean
is_large (const Picture *picture)
{
  return picture->side > MAX_MOSAIC_SIDE;
}

static gboolean
fails (const AlgPath *path)
{
  return path != NULL && path->outcome != ALG_OUTCOME_WON;
}

/* Drawing */

static cairo_surface_t *
render_cells (const Picture *picture, AlgRect area)
{
  AlgTileCache **tiles = &picture->gallery->tiles[picture->cell_size];

  if (*tiles == NULL)
    *tiles = alg_tile_cache_new (picture->cell_size);
  return alg_tile_cache_render (*tiles, picture->scene->level, area);
}

/* On a large map the art's own lines would be too thin to see. So they are drawn as for tiny cells,
 * where a line takes a third of a cell or all of it, and enlarged. */
static void
draw_paths (const Picture *picture, cairo_t *cr)
{
  const AlgScenePath *paths = picture->scene->paths;
  int size = !is_large (picture) ? picture->cell_size : picture->side > MAX_LANED_SIDE ? 1 : LANES;
  double scale = (double) picture->cell_size / size;

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  for (int style = ALG_N_SCENE_PATHS; style-- > 0;)
    if (paths[style].path != NULL)
      alg_draw_path (cr, paths[style].path, alg_map_get_rect (picture->map), style, size);
  cairo_restore (cr);
}

static void
draw_over_cells (const Picture *picture, cairo_surface_t *image)
{
  const AlgScene *scene = picture->scene;
  g_autoptr (cairo_t) cr = cairo_create (image);
  int size = picture->cell_size;

  for (guint i = 0; scene->changed_cells != NULL && i < scene->changed_cells->len; i++)
    alg_draw_marks (cr, g_array_index (scene->changed_cells, AlgPoint, i), ALG_MARK_CHANGED, size);
  draw_paths (picture, cr);

  /* A large map has pins for the rest. */
  if (!is_large (picture)) {
    alg_draw_figures (cr, &scene->level->board, size);
    for (int style = ALG_N_SCENE_PATHS; style-- > 0;)
      if (scene->paths[style].path != NULL)
        alg_draw_path_failure (cr, scene->paths[style].path, style, size);
  }
  cairo_surface_flush (image);
}

/* Takes over @symbol, and returns the number of its piece. */
static guint
keep_symbol (const Picture *picture, cairo_surface_t *symbol)
{
  guint piece = alg_mosaic_cut (picture->gallery->mosaic, symbol, 0, 0, ALG_SYMBOL_SIZE);

  cairo_surface_destroy (symbol);
  return piece;
}

/* Draws @symbol only if @slot has no piece yet. */
#define KEEP_ONCE(picture, slot, symbol)                                                           \
  ((picture)->gallery->slot != 0 ? (picture)->gallery->slot                                        \
                                 : ((picture)->gallery->slot = keep_symbol ((picture), (symbol))))

static guint
keep_tile (const Picture *picture, AlgRect cell)
{
  GHashTable *pieces = picture->gallery->tile_pieces[picture->cell_size == FINE_PIECE];
  AlgTile tile;
  gpointer key;

  alg_tile_describe_row (picture->scene->level, cell, cell.y, picture->cell_size, &tile);
  key = GUINT_TO_POINTER (alg_tile_get_key (&tile));
  if (!g_hash_table_contains (pieces, key)) {
    g_autoptr (cairo_surface_t) image = render_cells (picture, cell);

    g_hash_table_insert (pieces, key,
                         GUINT_TO_POINTER (alg_mosaic_cut (picture->gallery->mosaic, image, 0, 0,
                                                           picture->cell_size)));
  }
  return GPOINTER_TO_UINT (g_hash_table_lookup (pieces, key));
}

/* The board */

static void
add_mosaic (const Picture *picture)
{
  AlgMosaic *mosaic = picture->gallery->mosaic;
  int size = picture->cell_size;
  g_autoptr (cairo_surface_t) overlay = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, picture->map->width * size, picture->map->height * size);

  draw_over_cells (picture, overlay);
  g_string_append (picture->html, "<div class='cells'>");
  for (int y = 0; y < picture->map->height; y++) {
    for (int x = 0; x < picture->map->width; x++) {
      guint cell = keep_tile (picture, (AlgRect){ x, y, 1, 1 });
      guint over = alg_mosaic_cut (mosaic, overlay, x, y, size);

      g_string_append_printf (picture->html, "<i class=p%u>", cell);
      if (over != ALG_MOSAIC_BLANK)
        g_string_append_printf (picture->html, "<i class=p%u></i>", over);
      g_string_append (picture->html, "</i>");
    }
  }
  g_string_append (picture->html, "</div>");
}

/* A pin lies over the board, and keeps its size however small the cells are. Takes over @symbol. */
static void
add_pin (const Picture *picture, const char *kind, AlgPoint at, cairo_surface_t *symbol)
{
  guint piece = keep_symbol (picture, symbol);

  if (alg_map_contains (picture->map, at))
    alg_html_add (picture->html, "<i class='pin %s p%u' style='--x:%d;--y:%d'></i>", kind, piece,
                  at.x, at.y);
}

static void
add_image (const Picture *picture)
{
  const AlgBoard *board = &picture->scene->level->board;
  g_autoptr (cairo_surface_t) image = render_cells (picture, alg_map_get_rect (picture->map));
  g_autofree char *uri = NULL;

  draw_over_cells (picture, image);
  uri = alg_encode_data_uri (image);
  g_string_append_printf (picture->html, "<img alt='' src='%s'>", uri);
  add_pin (picture, "figure", board->target, alg_symbol_new_cheese ());
  add_pin (picture, "figure", alg_pose_cell (board->mouse),
           alg_symbol_new_mouse (board->mouse.direction));

  for (AlgPathStyle style = 0; style < ALG_N_SCENE_PATHS; style++) {
    const AlgPath *path = picture->scene->paths[style].path;

    if (fails (path))
      add_pin (picture, "end", alg_pose_cell (path->end), alg_symbol_new_failure (path, style));
  }
}

/* 0 for a finding that has no place on the map, or whose place the solution's path marks. */
static AlgMarks
get_mark (const Picture *picture, const AlgFinding *finding)
{
  if (finding->severity == ALG_SEVERITY_NOTE || !alg_map_contains (picture->map, finding->cell))
    return 0;
  if (finding->rule == ALG_RULE_OUTCOME &&
      fails (picture->scene->paths[ALG_PATH_STYLE_SOLUTION].path))
    return 0;
  return finding->severity == ALG_SEVERITY_ERROR ? ALG_MARK_ERROR : ALG_MARK_WARNING;
}

/* Returns the marks that it used. */
static guint
add_finding_pins (const Picture *picture)
{
  const GPtrArray *findings = picture->scene->findings;
  guint marks = 0;

  /* The gravest come first, and should lie on top. */
  for (guint i = findings != NULL ? findings->len : 0; i-- > 0;) {
    const AlgFinding *finding = findings->pdata[i];
    AlgMarks mark = get_mark (picture, finding);

    if (mark != 0)
      add_pin (picture, "finding", finding->cell, alg_symbol_new_mark (mark));
    marks |= mark;
  }
  return marks;
}

/* Both axes take the same step, since cells are square. */
static int
choose_axis_step (int side)
{
  static const int steps[] = { 1, 2, 5, 10, 20 };
  int digits = side > 100 ? 3 : 2;

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (side * digits <= MAX_AXIS_DIGITS * steps[i])
      return steps[i];
  return 50;
}

static void
add_axis (const Picture *picture, char name, int length)
{
  int step = choose_axis_step (picture->side);

  g_string_append_printf (picture->html, "<div class='axis %c'>", name);
  for (int at = 0; at < length; at += step)
    g_string_append_printf (picture->html, "<b style=--%c:%d>%d</b>", name, at, at);
  g_string_append (picture->html, "</div>");
}

/* The legend names only what the picture has */

static void
add_key (const Picture *picture, guint piece, const char *label)
{
  alg_html_add (picture->html, "<span><i class=p%u></i>%s</span> ", piece, label);
}

static gboolean
has_slide (const AlgPath *path)
{
  guint marks = 0;

  for (int i = 0; i < path->width * path->height; i++)
    marks |= path->marks[i];
  for (AlgDirection direction = 0; direction < ALG_N_DIRECTIONS; direction++)
    if (marks & ALG_PATH_SLIDES (direction))
      return TRUE;
  return FALSE;
}

static void
add_path_keys (const Picture *picture)
{
  const AlgScenePath *paths = picture->scene->paths;

  for (AlgPathStyle style = 0; style < ALG_N_SCENE_PATHS; style++) {
    const AlgPath *path = paths[style].path;

    if (path == NULL)
      continue;
    add_key (picture, KEEP_ONCE (picture, walks[style], alg_symbol_new_walk (style)),
             paths[style].label);
    if (fails (path))
      add_key (picture, keep_symbol (picture, alg_symbol_new_failure (path, style)),
               _ ("Where it fails"));
  }

  /* In an image, slides are too small to be dotted. */
  for (AlgPathStyle style = 0; !is_large (picture) && style < ALG_N_SCENE_PATHS; style++) {
    if (paths[style].path != NULL && has_slide (paths[style].path)) {
      add_key (picture, KEEP_ONCE (picture, slides[style], alg_symbol_new_slide (style)),
               _ ("Sliding"));
      break;
    }
  }
}

/* Small cells have flat symbols, like their tiles. */
static guint
keep_cell_symbol (const Picture *picture, AlgCell cell)
{
  const AlgLevel *level = picture->scene->level;

  if (picture->cell_size < ALG_TILE_DETAIL_SIZE)
    return keep_symbol (picture, alg_symbol_new_cell (level, cell, picture->cell_size));
  return KEEP_ONCE (picture, cells[cell][alg_level_get_terrain (level, cell)],
                    alg_symbol_new_cell (level, cell, picture->cell_size));
}

static void
add_board_keys (const Picture *picture)
{
  const AlgBoard *board = &picture->scene->level->board;
  gboolean has_cell[ALG_N_CELLS] = { FALSE };

  if (alg_map_contains (picture->map, alg_pose_cell (board->mouse)))
    add_key (picture,
             KEEP_ONCE (picture, mice[board->mouse.direction],
                        alg_symbol_new_mouse (board->mouse.direction)),
             _ ("Mouse"));
  if (alg_map_contains (picture->map, board->target))
    add_key (picture, KEEP_ONCE (picture, cheese, alg_symbol_new_cheese ()), _ ("Cheese"));

  for (AlgPoint at = { 0, 0 }; at.y < picture->map->height; at.y++)
    for (at.x = 0; at.x < picture->map->width; at.x++)
      has_cell[alg_map_get (picture->map, at)] = TRUE;
  for (AlgCell cell = 0; cell < ALG_N_CELLS; cell++)
    if (has_cell[cell])
      add_key (picture, keep_cell_symbol (picture, cell), alg_cell_label (cell));
}

static void
add_legend (const Picture *picture, guint marks)
{
  const GArray *changed = picture->scene->changed_cells;

  g_string_append (picture->html, "<figcaption class='legend'>");
  add_path_keys (picture);
  if (changed != NULL && changed->len > 0)
    add_key (picture, keep_symbol (picture, alg_symbol_new_mark (ALG_MARK_CHANGED)), _ ("Changed"));
  if (marks & ALG_MARK_ERROR)
    add_key (picture, keep_symbol (picture, alg_symbol_new_mark (ALG_MARK_ERROR)),
             _ ("Place of an error"));
  if (marks & ALG_MARK_WARNING)
    add_key (picture, keep_symbol (picture, alg_symbol_new_mark (ALG_MARK_WARNING)),
             _ ("Place of a warning"));
  add_board_keys (picture);
  /* Translators: names the two axes of a map. */
  alg_html_add (picture->html, "<span>%s</span></figcaption>", _ ("Columns →, rows ↓"));
}

static int
choose_cell_size (int side)
{
  if (side > MAX_MOSAIC_SIDE)
    return LANES * MAX (IMAGE_SIDE / LANES / side, 1);
  return side > MAX_SMALL_SIDE ? COARSE_PIECE : FINE_PIECE;
}

void
alg_html_add_picture (GString *html, AlgGallery *gallery, const AlgScene *scene)
{
  const AlgMap *map = scene->level->board.map;
  int side = MAX (map->width, map->height);
  Picture picture = { html, gallery, scene, map, side, choose_cell_size (side) };
  int shown_cell =
      MIN ((is_large (&picture) ? LARGE_BOARD_SIDE : BOARD_SIDE) / side, MAX_SHOWN_CELL);
  g_autofree char *description =
      /* Translators: the numbers of columns and of rows. */
      g_strdup_printf (_ ("The map, %d by %d cells"), map->width, map->height);
  guint marks;

  alg_html_add (html,
                "<figure class='picture%s' style='--columns:%d;--rows:%d;--cell:%dpx'>"
                "<div class='board' role='img' aria-label='%s'>",
                is_large (&picture) ? " large" : "", map->width, map->height, shown_cell,
                description);
  if (is_large (&picture))
    add_image (&picture);
  else
    add_mosaic (&picture);
  marks = add_finding_pins (&picture);
  add_axis (&picture, 'x', map->width);
  add_axis (&picture, 'y', map->height);
  g_string_append (html, "</div>");
  add_legend (&picture, marks);
  g_string_append (html, "</figure>\n");
}
