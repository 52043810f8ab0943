/* Errors about a file. Both functions return FALSE. */

#pragma once

#include <glib.h>

/* Puts @name before the message of @error, which is set. */
gboolean alg_fail_in_file (const char *name, GError **error);

/* Sets @error from errno, about the file @name, which may be NULL. */
gboolean alg_fail_with_errno (const char *name, GError **error);
