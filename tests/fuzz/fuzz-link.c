/* A link is refused with a message, or gives a level that saves, opens and shares again. */

#include "formats/level-json.h"
#include "formats/share-link-private.h"
#include "fuzz/fuzz.h"

static void
try_link (const char *link)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgLevel) level = alg_link_decode (link, &error);
  g_autoptr (AlgLevel) reopened = NULL;
  g_autoptr (AlgLevel) shared = NULL;
  g_autoptr (GBytes) file = NULL;
  g_autofree char *new_link = NULL;

  alg_link_is_likely (link);
  if (level == NULL) {
    fuzz_check_error (error);
    return;
  }

  file = alg_level_write (level);
  reopened = alg_level_read (file, &error);
  g_assert_no_error (error);
  g_assert_true (alg_level_same_puzzle (level, reopened));

  if ((new_link = alg_link_encode (level, NULL, NULL)) != NULL) {
    shared = alg_link_decode (new_link, &error);
    g_assert_no_error (error);
    g_assert_true (alg_level_same_puzzle (level, shared));
  }
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static const guint8 header[1 + ALG_LINK_SALT_BYTES] = { ALG_LINK_VERSION };
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autofree char *sealed = NULL;

  try_link (text);

  /* Again as the bytes of a link, since chance would seldom get past the checksum. */
  g_byte_array_append (bytes, header, sizeof header);
  g_byte_array_append (bytes, data, size);
  sealed = alg_link_seal (bytes);
  try_link (sealed);
  return 0;
}
