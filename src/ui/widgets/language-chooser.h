/* Languages by name, with a search that also takes any locale tag. */

#pragma once

#include <gtk/gtk.h>

/* Emits "chosen" (const char *), with the locale. */
#define ALG_TYPE_LANGUAGE_CHOOSER (alg_language_chooser_get_type ())
G_DECLARE_FINAL_TYPE (AlgLanguageChooser, alg_language_chooser, ALG, LANGUAGE_CHOOSER, GtkPopover)
