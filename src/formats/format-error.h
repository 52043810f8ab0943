#pragma once

#include <glib.h>

#define ALG_FORMAT_ERROR (alg_format_error_quark ())

typedef enum {
  ALG_FORMAT_ERROR_SYNTAX,
  ALG_FORMAT_ERROR_INVALID,
  ALG_FORMAT_ERROR_LIMIT,
  ALG_FORMAT_ERROR_FOREIGN, /* Plainly some other kind of file. */
} AlgFormatError;

GQuark alg_format_error_quark (void);

/* Puts the line and column of @at within @text before the message. Returns FALSE. */
gboolean alg_format_error_set_at (GError **error, AlgFormatError code, const char *text,
                                  const char *at, const char *format, ...) G_GNUC_PRINTF (5, 6);

/* For a file past ALG_MAX_FILE_BYTES. */
void alg_format_error_set_too_large (GError **error, AlgFormatError code);

/* The JSON Pointer of the refused value, or NULL. Takes an error of any domain. */
const char *alg_format_error_get_pointer (const GError *error);
void alg_format_error_set_pointer (GError *error, const char *pointer);

/* The start of @text, safe and short enough to quote in a message. */
char *alg_format_excerpt (const char *text, gssize length);
