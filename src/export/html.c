#include "export/html.h"

#include <glib/gi18n.h>

#include "export/encode.h"

#define MARK_COLOR 0xe0138cU
#define MIN_CELL_SIZE 2
#define MAX_CELL_SIZE 48

/* Pictures have this many pixels for each of the page's, to stay sharp on dense screens and paper.
 */
#define DENSITY 2

/* In the simulator's units of work: a fraction of a second. */
#define PICTURE_RUN_BUDGET 10000000

void
alg_html_add (GString *html, const char *format, ...)
{
  g_autofree char *markup = NULL;
  va_list arguments;

  va_start (arguments, format);
  markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (html, markup);
}

static void
add_heading (GString *html, const AlgBlock *block, AlgBlockChange change)
{
  const char *const change_labels[] = { NULL, _ ("added"), _ ("removed"), _ ("changed") };

  alg_html_add (html, "<span>%s", alg_action_label (block->action));
  if (block->action == ALG_ACTION_FOR)
    alg_html_add (html, " <b>%u</b>", block->count);
  if (block->action == ALG_ACTION_IF)
    alg_html_add (html, " <b>%s</b>", alg_condition_label (block->bodies[0].condition));
  if (!alg_block_is_editable (block))
    alg_html_add (html, " <i>%s</i>", _ ("locked"));
  if (change != ALG_BLOCK_SAME)
    alg_html_add (html, " <mark>%s</mark>", change_labels[change]);
  g_string_append (html, "</span>");
}

void
alg_html_add_program (GString *html, const AlgProgram *program, GHashTable *marks)
{
  g_string_append (html, "<ol class='blocks'>");
  for (guint i = 0; i < program->length; i++) {
    const AlgBlock *block = program->blocks[i];

    alg_html_add (html, "<li class='%s'>", alg_action_names[block->action]);
    add_heading (html, block,
                 marks != NULL ? alg_program_diff_get (marks, block->id) : ALG_BLOCK_SAME);
    for (guint j = 0; j < block->n_bodies; j++) {
      const AlgBody *body = &block->bodies[j];

      if (block->action == ALG_ACTION_SWITCH)
        alg_html_add (html, "<span><b>%s</b></span>", alg_condition_label (body->condition));
      else if (j > 0 && body->program->length > 0)
        alg_html_add (html, "<span>%s</span>", C_ ("block", "else"));
      alg_html_add_program (html, body->program, marks);
    }
    g_string_append (html, "</li>");
  }
  g_string_append (html, "</ol>");
}

static void
mark_cells (cairo_t *cr, const GArray *cells, int cell_size)
{
  double width = MAX (1, cell_size / 12);

  for (guint i = 0; i < cells->len; i++) {
    AlgPoint at = g_array_index (cells, AlgPoint, i);

    cairo_rectangle (cr, at.x * cell_size + width / 2, at.y * cell_size + width / 2,
                     cell_size - width, cell_size - width);
    alg_pen_stroke (cr, MARK_COLOR, 1, width);
  }
}

/* NULL for a run that is too heavy to be worth a picture. */
static AlgPath *
trace (const AlgBoard *board, AlgProgram *program)
{
  g_autoptr (AlgRun) run = alg_run_new_full (board, program, PICTURE_RUN_BUDGET, NULL);

  return alg_run_get_result (run)->outcome != ALG_OUTCOME_UNFINISHED ? alg_path_new (run) : NULL;
}

static cairo_surface_t *
render_board (const AlgLevel *level, const AlgHtmlOverlay *overlay, int cell_size)
{
  AlgArea area = alg_map_get_area (level->board.map);
  g_autoptr (AlgTileCache) cache = alg_tile_cache_new (cell_size);
  cairo_surface_t *image = alg_tile_cache_render (cache, level, area);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (AlgPath) path = NULL;

  if (overlay->marked_cells != NULL)
    mark_cells (cr, overlay->marked_cells, cell_size);
  if (overlay->faint_path != NULL)
    alg_draw_path (cr, overlay->faint_path, area, ALG_PATH_STYLE_FAINT, cell_size);
  if (overlay->program != NULL && overlay->program->length > 0)
    path = trace (&level->board, overlay->program);
  alg_picture_draw_over_cells (cr, &level->board, path, cell_size);
  return image;
}

void
alg_html_add_board (GString *html, const AlgLevel *level, const AlgHtmlOverlay *overlay, int side,
                    const char *description)
{
  const AlgMap *map = level->board.map;
  int cell_size = CLAMP (side / MAX (map->width, map->height), MIN_CELL_SIZE, MAX_CELL_SIZE);
  g_autoptr (cairo_surface_t) image = render_board (level, overlay, DENSITY * cell_size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = alg_encode_png (image, &error);
  g_autofree char *base64 = NULL;

  if (png == NULL) {
    alg_html_add (html, "<p>%s</p>", error->message);
    return;
  }
  base64 = g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png));
  alg_html_add (html, "<img alt='%s' width='%d' height='%d' src='data:image/png;base64,",
                description, map->width * cell_size, map->height * cell_size);
  g_string_append (html, base64);
  g_string_append (html, "'>");
}
