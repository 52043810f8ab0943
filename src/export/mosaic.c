#include "export/mosaic.h"

#include <string.h>

#include "export/encode.h"

struct _AlgMosaic {
  GHashTable *numbers; /* From a piece's fingerprint to its number. */
  GString *style;
};

AlgMosaic *
alg_mosaic_new (void)
{
  AlgMosaic *mosaic = g_new (AlgMosaic, 1);

  mosaic->numbers = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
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

static inline guint64
mix (guint64 print, guint64 value)
{
  print = (print ^ value) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return print ^ print >> 32;
}

/* Pieces are told apart by this alone, as keeping their pixels would double the memory that a large
 * page needs. Every pixel of every picture comes through here, which rules out GChecksum. A blank
 * square gives 0. */
static guint64
take_fingerprint (const guint8 *corner, gsize stride, int size)
{
  guint64 print = 0;

  /* Rows do not wait for each other, so the processor takes several at a time. */
  for (int y = 0; y < size; y++) {
    guint64 row = 0;

    for (gsize x = 0; x < (gsize) size * 4; x += sizeof (guint64)) {
      guint64 pair;

      memcpy (&pair, corner + stride * y + x, sizeof pair);
      row = mix (row, pair);
    }
    print = mix (print, row);
  }
  /* Squares of two sizes could hold the same run of pixels. */
  return print != 0 ? print + size : 0;
}

static void
add_rule (GString *style, guint number, guint8 *corner, int stride, int size)
{
  g_autoptr (cairo_surface_t) piece =
      cairo_image_surface_create_for_data (corner, CAIRO_FORMAT_ARGB32, size, size, stride);
  g_autofree char *uri = alg_encode_data_uri (piece);

  g_string_append_printf (style, ".p%u{background-image:url(%s)}\n", number, uri);
}

guint
alg_mosaic_cut (AlgMosaic *mosaic, cairo_surface_t *image, int column, int row, int size)
{
  int stride = cairo_image_surface_get_stride (image);
  guint8 *corner =
      cairo_image_surface_get_data (image) + ((gsize) stride * row + (gsize) 4 * column) * size;
  guint64 print;
  guint number;

  g_assert (size % 2 == 0);

  if ((print = take_fingerprint (corner, stride, size)) == 0)
    return ALG_MOSAIC_BLANK;

  number = GPOINTER_TO_UINT (g_hash_table_lookup (mosaic->numbers, &print));
  if (number == 0) {
    number = g_hash_table_size (mosaic->numbers) + 1;
    add_rule (mosaic->style, number, corner, stride, size);
    g_hash_table_insert (mosaic->numbers, g_memdup2 (&print, sizeof print),
                         GUINT_TO_POINTER (number));
  }
  return number;
}

const char *
alg_mosaic_get_style (const AlgMosaic *mosaic)
{
  return mosaic->style->str;
}
