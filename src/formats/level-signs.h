/* Tells a level, however damaged, from any other file by its keys. Private to this folder. */

#pragma once

#include <glib.h>

/* A set of the keys that suggest a level. */
typedef guint AlgSigns;

/* The set with @key alone, or the empty one. @key may have JSON's escapes. */
AlgSigns alg_signs_of_key (const char *key, gsize length);

/* The keys that occur anywhere in @text, quoted or not. */
AlgSigns alg_signs_in_text (const char *text, gsize length);

/* Whether a file with these keys was meant as a level. */
gboolean alg_signs_suggest_level (AlgSigns signs);

/* Whether it might have been: the start of a level will do. */
gboolean alg_signs_allow_level (AlgSigns signs);

/* Looks for keys in a file of any size, piece by piece. It needs no valid JSON, and sees through
 * UTF-16 and UTF-32. All zeros is the start. */
typedef struct {
  AlgSigns anywhere, at_top;
  gint64 depth;
  gboolean in_string, after_backslash, after_quote;
  char word[20];
  gsize length;
} AlgSurvey;

void alg_survey_feed (AlgSurvey *survey, const guint8 *bytes, gsize length);

/* The keys of the outermost object or, if the brackets do not match, all keys. */
AlgSigns alg_survey_get_signs (const AlgSurvey *survey);
