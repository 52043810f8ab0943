#include "export/mosaic.h"

#include <string.h>

#include "export/encode.h"

struct _AlgMosaic {
  GHashTable *numbers; /* From a piece's pixels, as GBytes, to its number. */
  GString *style;
};

/* Every pixel of every picture comes through here, and g_bytes_hash() goes byte by byte. */
static guint
hash_pixels (gconstpointer pixels)
{
  gsize size;
  const guint32 *words = g_bytes_get_data ((GBytes *) pixels, &size);
  guint hash = 0;

  for (gsize i = 0; i < size / sizeof *words; i++)
    hash = hash * 31 + words[i];
  return hash;
}

AlgMosaic *
alg_mosaic_new (void)
{
  AlgMosaic *mosaic = g_new (AlgMosaic, 1);

  mosaic->numbers =
      g_hash_table_new_full (hash_pixels, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  mosaic->style = g_string_new (NULL);
  return mosaic;
}

void
alg_mosaic_free (AlgMosaic *mosaic)
{
  g_hash_table_unref (mosaic->numbers);
  g_string_free (mosaic->style, TRUE);
  g_free (mosaic);
}

static GBytes *
copy_square (cairo_surface_t *image, int column, int row, int size)
{
  gsize stride = cairo_image_surface_get_stride (image), line = (gsize) size * 4;
  const guint8 *corner = cairo_image_surface_get_data (image) + stride * size * row + line * column;
  guint8 *pixels = g_malloc_n (size, line);

  for (int y = 0; y < size; y++)
    memcpy (pixels + line * y, corner + stride * y, line);
  return g_bytes_new_take (pixels, line * size);
}

static gboolean
is_blank (GBytes *pixels)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (pixels, &size);

  return data[0] == 0 && memcmp (data, data + 1, size - 1) == 0;
}

static void
add_rule (GString *style, guint number, GBytes *pixels, int size)
{
  g_autoptr (cairo_surface_t) piece = cairo_image_surface_create_for_data (
      (guint8 *) g_bytes_get_data (pixels, NULL), CAIRO_FORMAT_ARGB32, size, size, size * 4);
  g_autofree char *uri = alg_encode_data_uri (piece);

  g_string_append_printf (style, ".p%u{background-image:url(%s)}\n", number, uri);
}

guint
alg_mosaic_cut (AlgMosaic *mosaic, cairo_surface_t *image, int column, int row, int size)
{
  g_autoptr (GBytes) pixels = copy_square (image, column, row, size);
  guint number;

  if (is_blank (pixels))
    return ALG_MOSAIC_BLANK;

  number = GPOINTER_TO_UINT (g_hash_table_lookup (mosaic->numbers, pixels));
  if (number == 0) {
    number = g_hash_table_size (mosaic->numbers) + 1;
    add_rule (mosaic->style, number, pixels, size);
    g_hash_table_insert (mosaic->numbers, g_steal_pointer (&pixels), GUINT_TO_POINTER (number));
  }
  return number;
}

const char *
alg_mosaic_get_style (const AlgMosaic *mosaic)
{
  return mosaic->style->str;
}
