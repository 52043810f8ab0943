/* *Bulk* is a large list or object under a key that holds none in the level format. It is carried
 * as one piece of text, since a tree of it would take 80 times the memory. Private to this folder.
 */

#pragma once

#include <glib.h>

/* Without white space. */
#define ALG_MIN_BULK_BYTES ((gsize) 64 << 10)

/* @key is as it is written, without its quotes, and @first is how its value begins. */
gboolean alg_json_may_be_bulk (const char *key, gsize length, char first);

/* @at is the start of a valid list or object. If that is large enough, returns it without white
 * space and moves @at past it. */
char *alg_json_take_bulk (const char **at);
