/* Runs a fuzz target once on each file of a folder, so that the targets never rot. */

#include "fuzz/fuzz.h"

int
main (int argc, char **argv)
{
  g_autoptr (GDir) dir = g_dir_open (argv[1], 0, NULL);
  guint count = 0;

  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL; count++) {
    g_autofree char *path = g_build_filename (argv[1], name, NULL);
    g_autofree char *contents = NULL;
    gsize size = 0;

    g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
    LLVMFuzzerTestOneInput ((const guint8 *) contents, size);
  }
  g_assert_cmpuint (count, >, 0);
  return 0;
}
