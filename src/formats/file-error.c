#include "formats/file-error.h"

#include <errno.h>

gboolean
alg_fail_in_file (const char *name, GError **error)
{
  g_autofree char *shown = g_filename_display_name (name);

  g_prefix_error (error, "%s: ", shown);
  return FALSE;
}

gboolean
alg_fail_with_errno (const char *name, GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  if (name != NULL)
    alg_fail_in_file (name, error);
  return FALSE;
}
