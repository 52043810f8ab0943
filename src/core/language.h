/* The language that the programs speak. */

#pragma once

/* Takes the locale from the environment and binds the catalogues: those in $ALG_LOCALE_DIR, or else
 * the installed ones. Call it first in main(). */
void alg_language_init (void);
