/* In a sandbox, the document portal hands files over under paths of its own. */

#pragma once

#include <glib.h>

gboolean alg_path_is_in_portal (const char *path);

/* @path as the designer knows it, also where a portal has handed it over. */
char *alg_path_for_display (const char *path);
