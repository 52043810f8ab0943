#include "formats/format-error.h"

#include <glib/gi18n.h>

#define EXCERPT_CHARACTERS 40

typedef struct {
  char *pointer;
} AlgFormatErrorPrivate;

static void
alg_format_error_private_init (AlgFormatErrorPrivate *details)
{
  details->pointer = NULL;
}

static void
alg_format_error_private_copy (const AlgFormatErrorPrivate *source, AlgFormatErrorPrivate *copy)
{
  copy->pointer = g_strdup (source->pointer);
}

static void
alg_format_error_private_clear (AlgFormatErrorPrivate *details)
{
  g_free (details->pointer);
}

G_DEFINE_EXTENDED_ERROR (AlgFormatError, alg_format_error)

gboolean
alg_format_error_set_at (GError **error, AlgFormatError code, const char *text, const char *at,
                         const char *format, ...)
{
  g_autofree char *cause = NULL;
  guint line = 1, column = 1;
  va_list arguments;

  for (const char *p = text; p < at; p++) {
    if (*p == '\n' || (*p == '\r' && (p + 1 == at || p[1] != '\n'))) {
      line++;
      column = 1;
    } else if ((*p & 0xc0) != 0x80) {
      column++;
    }
  }

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_set_error (error, ALG_FORMAT_ERROR, (int) code, _ ("Line %u, column %u: %s"), line, column,
               cause);
  return FALSE;
}

void
alg_format_error_set_too_large (GError **error, AlgFormatError code)
{
  g_set_error_literal (error, ALG_FORMAT_ERROR, (int) code,
                       _ ("The file is larger than the limit of 16 MiB"));
}

const char *
alg_format_error_get_pointer (const GError *error)
{
  return error->domain == ALG_FORMAT_ERROR ? alg_format_error_get_private (error)->pointer : NULL;
}

void
alg_format_error_set_pointer (GError *error, const char *pointer)
{
  AlgFormatErrorPrivate *details = alg_format_error_get_private (error);

  g_free (details->pointer);
  details->pointer = g_strdup (pointer);
}

char *
alg_format_excerpt (const char *text, gssize length)
{
  g_autofree char *valid = g_utf8_make_valid (text, length);
  GString *excerpt = g_string_new (NULL);
  const char *p = valid;

  for (int i = 0; *p != '\0' && i < EXCERPT_CHARACTERS; i++, p = g_utf8_next_char (p)) {
    gunichar character = g_utf8_get_char (p);

    if (character == ' ' || (g_unichar_isgraph (character) && !g_unichar_isspace (character)))
      g_string_append_unichar (excerpt, character);
    else
      g_string_append_printf (excerpt, "<U+%04X>", character);
  }
  if (*p != '\0')
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}
