/* The game's share links: a whole level in a few dozen characters of a URL. */

#pragma once

#include "core/level.h"
#include "formats/format-error.h"

/* The payload or, with @base_url (the game's address; NULL or "" for none), the URL that plays the
 * level. Fails, naming all that is in the way, unless the game would open the link and the solution
 * wins. */
char *alg_link_encode (const AlgLevel *level, const char *base_url, GError **error);

/* Translated sentences on what a link to @level leaves behind. There may be none. */
GStrv alg_link_list_losses (const AlgLevel *level);

gboolean alg_link_check_base_url (const char *base_url, GError **error);

/* Takes a payload or a whole URL. The level has a fresh id and measured numbers, but no slug: that
 * depends on the folder it goes to. Its solution need not win. */
AlgLevel *alg_link_decode (const char *link, GError **error);

/* Whether @text is meant as a link, even a damaged one, and not as a path, a map or a program. */
gboolean alg_link_is_likely (const char *text);
