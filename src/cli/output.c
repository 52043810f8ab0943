#include <stdio.h>
#include <unistd.h>

#include "check/finding.h"
#include "cli/cli.h"
#include "formats/program-text.h"

#define ERASE_LINE "\r\033[K"

static gboolean progress_shown;

/* A failed write leaves its mark on the stream, where main() looks for it. */
static void
put (FILE *stream, const char *text)
{
  (void) fputs (text, stream);
}

/* Whether @character would move the cursor, reorder the line or go unseen. */
static gboolean
is_invisible (gunichar character)
{
  GUnicodeType type = g_unichar_type (character);

  return type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT ||
         type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

static char *G_GNUC_PRINTF (1, 0) format_valid (const char *format, va_list arguments)
{
  g_autofree char *raw = NULL;
  va_list copy;

  va_copy (copy, arguments);
  raw = g_strdup_vprintf (format, copy);
  va_end (copy);
  return g_utf8_make_valid (raw, -1);
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

/* The text is formatted a second time without the format's own line breaks. Those that are still
 * there came from the arguments. */
static void G_GNUC_PRINTF (2, 0) put_formatted (FILE *stream, const char *format, va_list arguments)
{
  g_autofree char *flat_format = g_strdelimit (g_strdup (format), "\n", ' ');
  g_autofree char *flat = format_valid (flat_format, arguments);
  g_autofree char *text = format_valid (format, arguments);
  g_autoptr (GString) shown = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    if (is_invisible (g_utf8_get_char (flat + (p - text))))
      g_string_append_printf (shown, "<U+%04X>", g_utf8_get_char (p));
    else
      g_string_append_len (shown, p, g_utf8_next_char (p) - p);
  }
  put (stream, shown->str);
}

#pragma GCC diagnostic pop

static void G_GNUC_PRINTF (1, 2) put_error (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  put_formatted (stderr, format, arguments);
  va_end (arguments);
}

void
alg_cli_clear_progress (void)
{
  if (progress_shown)
    put (stderr, ERASE_LINE);
  progress_shown = FALSE;
}

void
alg_cli_show_progress (const char *format, ...)
{
  va_list arguments;

  if (!isatty (STDERR_FILENO))
    return;
  put (stderr, ERASE_LINE);
  va_start (arguments, format);
  put_formatted (stderr, format, arguments);
  va_end (arguments);
  progress_shown = TRUE;
}

void
alg_cli_print (const char *format, ...)
{
  va_list arguments;

  alg_cli_clear_progress ();
  va_start (arguments, format);
  put_formatted (stdout, format, arguments);
  va_end (arguments);
}

void
alg_cli_print_styled (AlgStyle style, const char *format, ...)
{
  gboolean coloured = g_getenv ("NO_COLOR") == NULL && g_log_writer_supports_color (STDOUT_FILENO);
  va_list arguments;

  alg_cli_clear_progress ();
  if (coloured)
    printf ("\033[%dm", style);
  va_start (arguments, format);
  put_formatted (stdout, format, arguments);
  va_end (arguments);
  if (coloured)
    put (stdout, "\033[0m");
}

void
alg_cli_print_program (const AlgProgram *program)
{
  g_autofree char *text = alg_program_to_text (program, ALG_TEXT_ONE_LINE);

  alg_cli_print_styled (ALG_STYLE_DIM, "    %s\n", text);
}

void
alg_cli_write_point (AlgJsonWriter *json, AlgPoint at)
{
  alg_json_write_int (json, "x", at.x);
  alg_json_write_int (json, "y", at.y);
}

void
alg_cli_print_json (const AlgJsonWriter *json)
{
  g_autoptr (GString) line = g_string_sized_new (json->text->len + 1);

  for (const char *p = json->text->str; *p != '\0'; p = g_utf8_next_char (p)) {
    if (g_ascii_isprint (*p))
      g_string_append_c (line, *p);
    else if (is_invisible (g_utf8_get_char (p)))
      alg_json_append_escape (line, g_utf8_get_char (p), FALSE);
    else
      g_string_append_len (line, p, g_utf8_next_char (p) - p);
  }
  alg_cli_clear_progress ();
  put (stdout, g_string_append_c (line, '\n')->str);
}

static void G_GNUC_PRINTF (2, 0)
    put_failure (const char *path, const char *format, va_list arguments)
{
  alg_cli_clear_progress ();
  put_error ("%s: %s: ", path != NULL ? path : "algorithy-level",
             alg_severity_label (ALG_SEVERITY_ERROR));
  put_formatted (stderr, format, arguments);
  put (stderr, "\n");
}

AlgExit
alg_cli_fail (const char *path, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  put_failure (path, format, arguments);
  va_end (arguments);
  return ALG_EXIT_UNUSABLE;
}

gboolean
alg_cli_refuse (const char *path, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  put_failure (path, format, arguments);
  va_end (arguments);
  return FALSE;
}

void
alg_cli_note (const char *path, const char *message)
{
  alg_cli_clear_progress ();
  put_error ("%s: %s: %s\n", path, alg_severity_label (ALG_SEVERITY_NOTE), message);
}

void
alg_cli_tell (const char *path, const char *message, gboolean json)
{
  if (json)
    alg_cli_note (path, message);
  else
    alg_cli_print ("%s: %s\n", path, message);
}
