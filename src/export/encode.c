#include "export/encode.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "export/export.h"

static cairo_status_t
append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Takes over @bytes. */
static GBytes *
finish (GByteArray *bytes, cairo_status_t status, GError **error)
{
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (bytes);

  g_byte_array_unref (bytes);
  g_set_error (error, ALG_EXPORT_ERROR, ALG_EXPORT_ERROR_DRAWING,
               _ ("Could not draw the picture: %s"), cairo_status_to_string (status));
  return NULL;
}

GBytes *
alg_encode_png (cairo_surface_t *image, GError **error)
{
  GByteArray *bytes = g_byte_array_new ();

  return finish (bytes, cairo_surface_write_to_png_stream (image, append, bytes), error);
}

char *
alg_encode_data_uri (cairo_surface_t *image)
{
  g_autoptr (GBytes) png = alg_encode_png (image, NULL);
  g_autofree char *base64 =
      png != NULL ? g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png)) : NULL;

  return g_strconcat ("data:image/png;base64,", base64, NULL);
}

GBytes *
alg_encode_svg (const AlgLevel *level, const AlgPath *path, int cell_size, GError **error)
{
  const AlgMap *map = level->board.map;
  GByteArray *bytes = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface = cairo_svg_surface_create_for_stream (
      append, bytes, map->width * cell_size, map->height * cell_size);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  alg_picture_draw (cr, level, path, cell_size);
  cairo_surface_finish (surface);
  return finish (bytes, cairo_status (cr) ? cairo_status (cr) : cairo_surface_status (surface),
                 error);
}
