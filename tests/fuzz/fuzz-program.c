/* Text is refused with a message, or gives a program that prints and parses back to itself. */

#include "formats/program-text.h"
#include "fuzz/fuzz.h"

static void
check_round_trip (const AlgProgram *program, AlgTextStyle style)
{
  g_autofree char *text = alg_program_to_text (program, style);
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgProgram) parsed = alg_program_parse (text, &error);

  g_assert_no_error (error);
  g_assert_true (alg_program_equal (program, parsed));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgProgram) program = alg_program_parse (text, &error);

  if (program == NULL) {
    fuzz_check_error (error);
    return 0;
  }
  check_round_trip (program, ALG_TEXT_ONE_LINE);
  check_round_trip (program, ALG_TEXT_INDENTED);
  return 0;
}
