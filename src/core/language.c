#include "config.h"

#include "core/language.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

#define MAX_SHOWN_TAG 24

static const struct {
  const char *locale, *name;
} languages[] = {
  { "sr-Latn-RS", N_ ("Serbian (Latin)") },
  { "en", N_ ("English") },
  { "sr-Cyrl-RS", N_ ("Serbian (Cyrillic)") },
  { "ar", N_ ("Arabic") },
  { "bg", N_ ("Bulgarian") },
  { "bs", N_ ("Bosnian") },
  { "cs", N_ ("Czech") },
  { "da", N_ ("Danish") },
  { "de", N_ ("German") },
  { "el", N_ ("Greek") },
  { "es", N_ ("Spanish") },
  { "fi", N_ ("Finnish") },
  { "fr", N_ ("French") },
  { "he", N_ ("Hebrew") },
  { "hi", N_ ("Hindi") },
  { "hr", N_ ("Croatian") },
  { "hu", N_ ("Hungarian") },
  { "it", N_ ("Italian") },
  { "ja", N_ ("Japanese") },
  { "ko", N_ ("Korean") },
  { "mk", N_ ("Macedonian") },
  { "nb", N_ ("Norwegian") },
  { "nl", N_ ("Dutch") },
  { "pl", N_ ("Polish") },
  { "pt", N_ ("Portuguese") },
  { "ro", N_ ("Romanian") },
  { "ru", N_ ("Russian") },
  { "sk", N_ ("Slovak") },
  { "sl", N_ ("Slovenian") },
  { "sq", N_ ("Albanian") },
  { "sr", N_ ("Serbian") },
  { "sv", N_ ("Swedish") },
  { "tr", N_ ("Turkish") },
  { "uk", N_ ("Ukrainian") },
  { "zh", N_ ("Chinese") },
};

void
alg_language_init (void)
{
  const char *folder = g_getenv ("ALG_LOCALE_DIR");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL && *folder != '\0' ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
alg_locale_get_name (const char *locale)
{
  g_autofree char *tag =
      g_utf8_substring (locale, 0, MIN (g_utf8_strlen (locale, -1), MAX_SHOWN_TAG));

  /* The longer tags come first in the table, so the first match is the closest. */
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++) {
    gsize length = strlen (languages[i].locale);

    if (g_str_equal (tag, languages[i].locale))
      return g_strdup (_ (languages[i].name));
    if (g_str_has_prefix (tag, languages[i].locale) && tag[length] == '-')
      return g_strdup_printf ("%s (%s)", _ (languages[i].name), tag + length + 1);
  }
  return g_strdup_printf (_ ("“%s”"), tag);
}

const char *
alg_locale_get_nth (unsigned index)
{
  return index < G_N_ELEMENTS (languages) ? languages[index].locale : NULL;
}
