#include "config.h"

#include "core/language.h"

#include <glib/gi18n.h>
#include <locale.h>

void
alg_language_init (void)
{
  const char *folder = g_getenv ("ALG_LOCALE_DIR");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL && *folder != '\0' ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
