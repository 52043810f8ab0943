#include "formats/level-signs.h"

#include <string.h>

/* A level starts with these two, but so does much other JSON. */
#define WEAK_SIGNS 0x3U

static const char *const keys[] = {
  "id", "title", "slug", "map", "player", "allowedActions", "optimalActionCount", "optimalSolution",
};

static gboolean
spells (const char *text, const char *end, const char *key)
{
  for (; text < end && *key != '\0'; key++) {
    int character = (guchar) *text++;

    if (character == '\\' && end - text >= 5 && strncmp (text, "u00", 3) == 0) {
      character = g_ascii_xdigit_value (text[3]) * 16 + g_ascii_xdigit_value (text[4]);
      text += 5;
    }
    if (character != *key)
      return FALSE;
  }
  return text == end && *key == '\0';
}

AlgSigns
alg_signs_of_key (const char *key, gsize length)
{
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (spells (key, key + length, keys[i]))
      return 1U << i;
  return 0;
}

AlgSigns
alg_signs_in_text (const char *text, gsize length)
{
  AlgSigns signs = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (g_strstr_len (text, (gssize) length, keys[i]) != NULL)
      signs |= 1U << i;
  return signs;
}

static gboolean
has_several (AlgSigns signs)
{
  return (signs & (signs - 1)) != 0;
}

gboolean
alg_signs_suggest_level (AlgSigns signs)
{
  return has_several (signs & ~WEAK_SIGNS);
}

gboolean
alg_signs_allow_level (AlgSigns signs)
{
  return has_several (signs);
}

static void
follow_nesting (AlgSurvey *survey, guint8 byte)
{
  if (survey->after_backslash)
    survey->after_backslash = FALSE;
  else if (byte == '"')
    survey->in_string = !survey->in_string;
  else if (survey->in_string)
    survey->after_backslash = byte == '\\';
  else
    survey->depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']');
}

/* A key is a word, a quote and a colon. That still holds after a quote was lost further up. */
static void
follow_words (AlgSurvey *survey, guint8 byte)
{
  if (g_ascii_isalpha (byte)) {
    if (survey->after_quote)
      survey->length = 0;
    if (survey->length < sizeof survey->word)
      survey->word[survey->length++] = (char) byte;
    survey->after_quote = FALSE;
  } else if (byte == '"' || byte == '\'') {
    survey->after_quote = TRUE;
  } else if (!survey->after_quote || !g_ascii_isspace (byte)) {
    if (byte == ':' && survey->after_quote) {
      AlgSigns sign = alg_signs_of_key (survey->word, survey->length);

      survey->anywhere |= sign;
      survey->at_top |= survey->depth == 1 ? sign : 0;
    }
    survey->length = 0;
    survey->after_quote = FALSE;
  }
}

void
alg_survey_feed (AlgSurvey *survey, const guint8 *bytes, gsize length)
{
  for (gsize i = 0; i < length; i++) {
    if (bytes[i] != '\0') {
      follow_nesting (survey, bytes[i]);
      follow_words (survey, bytes[i]);
    }
  }
}

AlgSigns
alg_survey_get_signs (const AlgSurvey *survey)
{
  return survey->depth == 0 && !survey->in_string ? survey->at_top : survey->anywhere;
}
