/* Writes a JSON value in the layout of an earlier text. Private to this folder. */

#pragma once

#include <glib.h>

/* @old_text, changed in as few places as it takes to hold the value of @new_text. What is added
 * looks like its neighbours or, with none to follow, as it does in @new_text. Both are valid JSON
 * objects, and the old one has several lines. */
GBytes *alg_json_keep_layout (GBytes *old_text, const char *new_text);
