/* The art knows where in a cell a mark or a path belongs, and how small it is there. So those are
 * drawn into a recording first, and what that has inked is then enlarged. */

#include "render/symbols.h"

#include "render/figures.h"
#include "render/tile.h"

/* Of the recording. */
#define CELL_SIZE 48

static cairo_t *
begin_recording (void)
{
  g_autoptr (cairo_surface_t) recording =
      cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);

  return cairo_create (recording);
}

static cairo_surface_t *
new_image (void)
{
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, ALG_SYMBOL_SIZE, ALG_SYMBOL_SIZE);
}

static cairo_surface_t *
enlarge (cairo_t *recorder, gboolean on_white)
{
  cairo_surface_t *recording = cairo_get_target (recorder);
  cairo_surface_t *image = new_image ();
  g_autoptr (cairo_t) cr = cairo_create (image);
  cairo_rectangle_t ink;
  double scale;

  if (on_white) {
    alg_pen_set_color (cr, ALG_WHITE, 1);
    cairo_paint (cr);
  }

  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  scale = ALG_SYMBOL_SIZE / MAX (MAX (ink.width, ink.height), 1);
  cairo_translate (cr, ALG_SYMBOL_SIZE / 2.0, ALG_SYMBOL_SIZE / 2.0);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, recording, -ink.x - ink.width / 2, -ink.y - ink.height / 2);
  cairo_paint (cr);
  cairo_surface_flush (image);
  return image;
}

cairo_surface_t *
alg_symbol_new_cell (const AlgLevel *level, AlgCell cell, int cell_size)
{
  int size = cell_size < ALG_TILE_DETAIL_SIZE ? cell_size : ALG_SYMBOL_SIZE;
  cairo_surface_t *image = new_image ();
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_scale (cr, (double) ALG_SYMBOL_SIZE / size, (double) ALG_SYMBOL_SIZE / size);
  alg_draw_cell (cr, cell, alg_level_get_terrain (level, cell), size);
  cairo_surface_flush (image);
  return image;
}

cairo_surface_t *
alg_symbol_new_mouse (AlgDirection direction)
{
  cairo_surface_t *image = new_image ();
  g_autoptr (cairo_t) cr = cairo_create (image);

  alg_draw_mouse (cr, 0, 0, alg_direction_get_angle (direction), ALG_SYMBOL_SIZE);
  cairo_surface_flush (image);
  return image;
}

cairo_surface_t *
alg_symbol_new_cheese (void)
{
  cairo_surface_t *image = new_image ();
  g_autoptr (cairo_t) cr = cairo_create (image);

  alg_draw_cheese (cr, 0, 0, ALG_SYMBOL_SIZE);
  cairo_surface_flush (image);
  return image;
}

cairo_surface_t *
alg_symbol_new_mark (AlgMarks mark)
{
  g_autoptr (cairo_t) cr = begin_recording ();

  alg_draw_marks (cr, (AlgPoint){ 0, 0 }, mark, CELL_SIZE);
  return enlarge (cr, FALSE);
}

/* Around the border between two cells, where a walk has its arrow. */
static cairo_surface_t *
new_stretch (AlgPathStyle style, guint link)
{
  g_autofree AlgPath *path = g_malloc0 (sizeof (AlgPath) + 2 * sizeof path->marks[0]);
  g_autoptr (cairo_t) cr = begin_recording ();

  path->width = 2;
  path->height = 1;
  path->marks[0] = link;
  cairo_rectangle (cr, CELL_SIZE * 0.625, 0, CELL_SIZE * 0.75, CELL_SIZE);
  cairo_clip (cr);
  alg_draw_path (cr, path, (AlgRect){ 0, 0, 2, 1 }, style, CELL_SIZE);
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
  return enlarge (cr, TRUE);
}

cairo_surface_t *
alg_symbol_new_walk (AlgPathStyle style)
{
  return new_stretch (style, ALG_PATH_WALKS (ALG_DIRECTION_RIGHT));
}

cairo_surface_t *
alg_symbol_new_slide (AlgPathStyle style)
{
  return new_stretch (style, ALG_PATH_SLIDES (ALG_DIRECTION_RIGHT));
}

cairo_surface_t *
alg_symbol_new_failure (const AlgPath *path, AlgPathStyle style)
{
  g_autoptr (cairo_t) cr = begin_recording ();

  cairo_translate (cr, -path->end.x * CELL_SIZE, -path->end.y * CELL_SIZE);
  alg_draw_path_failure (cr, path, style, CELL_SIZE);
  return enlarge (cr, FALSE);
}
