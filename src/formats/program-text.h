/* Programs as text, for the clipboard, the terminal and messages. */

#pragma once

#include "core/program.h"

typedef enum {
  ALG_TEXT_ONE_LINE,
  ALG_TEXT_INDENTED,
} AlgTextStyle;

AlgProgram *alg_program_parse (const char *text, GError **error);
char *alg_program_to_text (const AlgProgram *program, AlgTextStyle style);
