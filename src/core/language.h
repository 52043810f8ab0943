/* The language that the programs speak, and the names of others. */

#pragma once

/* Takes the locale from the environment and binds the catalogues: those in $ALG_LOCALE_DIR, or else
 * the installed ones. Call it first in main(). */
void alg_language_init (void);

/* A title's locale for people: “Serbian (Latin)” for sr-Latn-RS, or the tag in quotes if unknown.
 */
char *alg_locale_get_name (const char *locale);

/* The locales to propose for a title, the game's own first. NULL past the last. */
const char *alg_locale_get_nth (unsigned index);
