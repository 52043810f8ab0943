#include "formats/map-text.h"
#include "formats/program-text.h"
#include "support/support.h"

static void
test_program_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 1000; round++) {
    g_autoptr (AlgProgram) program = test_random_program (rand, round % 30, 99);
    g_autofree char *text =
        alg_program_to_text (program, round % 2 == 0 ? ALG_TEXT_ONE_LINE : ALG_TEXT_INDENTED);
    g_autoptr (AlgProgram) parsed = test_program (text);

    g_assert_true (alg_program_equal (program, parsed));
  }
}

static void
test_program_spacing (void)
{
  g_autoptr (AlgProgram) program = test_program (
      "\xef\xbb\xbfwhile{move-forward;;\r\n\tif\xc2\xa0path-left{}else{for 2{turn-right}}};");

  test_assert_program (program,
                       "while { move-forward if path-left { } else { for 2 { turn-right } } }");
}

static void
test_program_errors (void)
{
  static const char *const cases[][2] = {
    { "while {\n  jump }", "Line 2, column 3: found “jump”" },
    { "for 100 { turn-left }",
      "column 5: found “100”, but the program needs a whole number from 1 to 99" },
    { "if default { }", "path-ahead, path-left or path-right" },
    { "while { move-forward", "the program ends, but needs }" },
    { "move-forward }", "column 14: found “}”" },
    { "start", "found “start”" },
    { "switch { move-forward }", "default or }" },
  };
  g_autoptr (GString) deep = g_string_new (NULL);
  g_autoptr (GError) too_deep = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (alg_program_parse (cases[i][0], &error));
    test_assert_contains (error->message, cases[i][1]);
  }

  for (int i = 0; i < 100000; i++)
    g_string_append (deep, "while {");
  g_assert_null (alg_program_parse (deep->str, &too_deep));
  g_assert_error (too_deep, ALG_FORMAT_ERROR, ALG_FORMAT_ERROR_LIMIT);
}

static void
test_map (void)
{
  static const char *const bad[] = { "", "..\n.", "..\n....", ".x", "move-forward" };
  g_autoptr (AlgMap) map = alg_map_parse ("\r\n  .#~\r\n  lO.\r\n", NULL);
  g_autofree char *text = alg_map_to_text (map);

  g_assert_cmpstr (text, ==, ".#~\nLO.\n");
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (alg_map_parse (bad[i], &error));
    g_assert_error (error, ALG_FORMAT_ERROR, ALG_FORMAT_ERROR_SYNTAX);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/program/round-trip", test_program_round_trip);
  g_test_add_func ("/text/program/spacing", test_program_spacing);
  g_test_add_func ("/text/program/errors", test_program_errors);
  g_test_add_func ("/text/map", test_map);
  return g_test_run ();
}
