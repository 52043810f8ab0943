#include <string.h>

#include "support/support.h"

static char *
read_unusual (void)
{
  return test_read_file (g_test_get_filename (G_TEST_DIST, "data", "unusual.json", NULL));
}

/* A copy has no source, so it goes through the writer. */
static AlgLevel *
read_for_editing (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgLevel) level = test_level_from_text (text, &error);

  g_assert_no_error (error);
  return alg_level_copy (level);
}

static void
assert_writes (const AlgLevel *level, const char *original, const char *old,
               const char *replacement)
{
  g_autofree char *written = test_level_to_text (level);
  g_autofree char *expected = test_replace (original, old, replacement);

  g_assert_cmpstr (written, ==, expected);
}

static void
test_keeps_everything (void)
{
  g_autofree char *original = read_unusual ();
  g_autoptr (AlgLevel) level = read_for_editing (original);

  alg_level_forget_layout (level);
  assert_writes (level, original, "{", "{");
  g_assert_cmpuint (level->stored_cycles, ==, 12);
  g_assert_cmpstr (alg_level_get_title (level, "en"), ==, "Corner\t🧀");
  test_assert_program (level->starter, "for 1 { } turn-right");
}

static void
test_edits_touch_their_lines (void)
{
  g_autofree char *original = read_unusual ();
  g_autoptr (AlgLevel) painted = read_for_editing (original);
  g_autoptr (AlgLevel) turned = read_for_editing (original);
  g_autoptr (AlgLevel) styled = read_for_editing (original);
  g_autoptr (AlgLevel) recounted = read_for_editing (original);

  alg_level_take_map (painted, alg_map_copy (painted->board.map));
  alg_map_set (painted->board.map, (AlgPoint){ 0, 1 }, ALG_CELL_HOLE);
  assert_writes (painted, original, "\"lava\"", "\"hole\"");

  turned->board.mouse.direction = ALG_DIRECTION_UP;
  assert_writes (turned, original, "\"y\": 0,\n", "\"y\": 0,\n\t\t\"direction\": \"up\",\n");

  styled->looks[ALG_CELL_GROUND] = ALG_TERRAIN_BOSS;
  assert_writes (styled, original, "\"looks\": {\n",
                 "\"looks\": {\n\t\t\"ground\": {\n\t\t\t\"terrain\": \"boss\"\n\t\t},\n");

  recounted->stored_cycles = 3000000000;
  assert_writes (recounted, original, "1.2e1", "3000000000");
}

static void
test_line_width (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", "move-forward");
  g_autoptr (GString) title = g_string_new (NULL);
  g_autofree char *fits = NULL;
  g_autofree char *too_long = NULL;

  for (gsize i = 0; i < 100 - strlen ("  \"title\": { \"en\": \"\" },"); i++)
    g_string_append (title, "č");
  alg_level_set_title (level, "en", title->str);
  fits = test_level_to_text (level);
  alg_level_set_title (level, "en", g_string_append_c (title, 'x')->str);
  too_long = test_level_to_text (level);
  test_assert_contains (fits, "\t\"title\": { \"en\": \"č");
  test_assert_contains (too_long, "\t\"title\": {\n\t\t\"en\": \"č");
}

static void
test_resaved_files (void)
{
  static const char *const changes[][2] = { { "\n", "\r\n" },   { "\n", "\r" },
                                            { "\n", "" },       { "\t", "    " },
                                            { "Ć", "\\u0106" }, { "🧀", "\\ud83e\\uddc0" } };
  g_autofree char *original = read_unusual ();

  for (gsize i = 0; i <= G_N_ELEMENTS (changes); i++) {
    g_autoptr (GString) text = g_string_new (original);
    g_autoptr (AlgLevel) unchanged = NULL;
    g_autoptr (AlgLevel) edited = NULL;

    if (i < G_N_ELEMENTS (changes))
      g_string_replace (text, changes[i][0], changes[i][1], 0);
    else
      g_string_prepend (text, "\xef\xbb\xbf");
    unchanged = test_level_from_text (text->str, NULL);
    edited = read_for_editing (text->str);
    assert_writes (unchanged, text->str, "{", "{");
    assert_writes (edited,
                   i < G_N_ELEMENTS (changes) && changes[i][1][0] != '\0' ? text->str : original,
                   "{", "{");
    alg_level_forget_layout (edited);
    assert_writes (edited, original, "{", "{");
  }
}

static void
assert_refused (const char *text, int code, const char *part)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (test_level_from_text (text, &error));
  g_assert_error (error, ALG_FORMAT_ERROR, code);
  test_assert_contains (error->message, part);
}

static void
test_refusals (void)
{
  static const struct {
    const char *old, *replacement;
    AlgFormatError code;
    const char *message;
  } cases[] = {
    { "\"height\": 2,", "\"height\": 02,", ALG_FORMAT_ERROR_SYNTAX,
      "Line 8, column 13: a JSON number has no leading zero" },
    { "\"height\"", "'height'", ALG_FORMAT_ERROR_SYNTAX,
      "Line 8, column 2: found “'”, but JSON needs a key" },
    { "\"height\"", "/* */ \"height\"", ALG_FORMAT_ERROR_SYNTAX, "no comments" },
    { "\t\"height\"", "<<<<<<< HEAD\n", ALG_FORMAT_ERROR_SYNTAX, "merge conflict" },
    { "\"author\": 5", "\"author\": 5,", ALG_FORMAT_ERROR_SYNTAX, "no comma before" },
    { "\"author\": 5\n}", "\"author\": 5\n}{}", ALG_FORMAT_ERROR_SYNTAX, "the end of the text" },
    { "Ć", "\xc6", ALG_FORMAT_ERROR_SYNTAX, "Line 5, column 28: the text is in another encoding" },
    { "Ć", "\\u0000", ALG_FORMAT_ERROR_INVALID, "cannot be kept exactly" },
    { "Ć", "\\ud800", ALG_FORMAT_ERROR_INVALID, "cannot be kept exactly" },
    { "Ć", "\\udc00", ALG_FORMAT_ERROR_INVALID, "cannot be kept exactly" },
    { "\"lava\"", "\"Lava\"", ALG_FORMAT_ERROR_INVALID,
      "/map/1/0: found \"Lava\"; it must be one of ground, wall, ice, lava, hole" },
    { "\"lava\", ", "", ALG_FORMAT_ERROR_INVALID, "/map/1: this row has a length of 2" },
    { "\"y\": 0,", "", ALG_FORMAT_ERROR_INVALID,
      "/player/y: missing; it must be a whole number from 0 to 1" },
    { "2.0", "2.5", ALG_FORMAT_ERROR_INVALID, "/optimalSolution/0/count: found 2.5" },
    { "\"count\": 7", "\"count\": 100", ALG_FORMAT_ERROR_INVALID, "/defaultActions/1/count" },
    { "\"tags\"", "\"children\"", ALG_FORMAT_ERROR_INVALID, "cannot have “children”" },
  };
  g_autofree char *original = read_unusual ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = test_replace (original, cases[i].old, cases[i].replacement);

    assert_refused (text, (int) cases[i].code, cases[i].message);
  }
  assert_refused ("", ALG_FORMAT_ERROR_SYNTAX, "the text ends");
  assert_refused ("{ \"name\": \"a package\" }", ALG_FORMAT_ERROR_FOREIGN, "/map: missing");
  assert_refused ("{ // settings\n}", ALG_FORMAT_ERROR_FOREIGN, "no comments");
  assert_refused ("{ \"map\": [], \"a\": { \"player\": 1 } }", ALG_FORMAT_ERROR_FOREIGN,
                  "/player: missing");
  assert_refused ("{ \"m\\u0061p\": [], \"slug\": 1 }", ALG_FORMAT_ERROR_INVALID, "/map: found []");
  assert_refused ("{ map: [], player: 1 }", ALG_FORMAT_ERROR_SYNTAX, "double quotes");
  assert_refused ("5", ALG_FORMAT_ERROR_FOREIGN, "an object");
}

static char *
repeat_around (const char *before, const char *middle, const char *after, guint times)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < times; i++)
    g_string_append (text, before);
  g_string_append (text, middle);
  for (guint i = 0; i < times; i++)
    g_string_append (text, after);
  return g_string_free (text, FALSE);
}

/* Saving would drop the key, and its list with it. */
static void
test_large_misfit (void)
{
  g_autofree char *original = read_unusual ();
  g_autofree char *items = repeat_around ("1,", "1", "", 50000);
  g_autofree char *member = g_strdup_printf ("\"count\": [%s], \"tags\"", items);
  g_autofree char *text = test_replace (original, "\"tags\"", member);

  assert_refused (text, ALG_FORMAT_ERROR_INVALID, "cannot have “count”");
}

static void
test_limits (void)
{
  static const struct {
    const char *head, *before, *middle, *after, *tail;
    guint most;
    const char *message;
  } cases[] = {
    { "\"map\":[[", "\"ice\",", "\"ice\"", "", "]]", 255, "limit of 256" },
    { "\"map\":[", "[\"ice\"],", "[\"ice\"]", "", "]", 255, "limit of 256" },
    { "\"optimalSolution\":[", "{\"action\":\"turn-left\"},", "{\"action\":\"turn-left\"}", "", "]",
      9999, "limit of 10000" },
    { "\"optimalSolution\":[", "{\"action\":\"while\",\"children\":[", "", "]}", "]", 128,
      "limit of 128" },
    { "\"deep\":", "[", "", "]", "", 999, "limit of 1000" },
  };
  g_autofree char *original = read_unusual ();
  g_autofree char *huge = g_strnfill (ALG_MAX_FILE_BYTES + 1, ' ');

  for (gsize i = 0; i < G_N_ELEMENTS (cases) * 2; i++) {
    g_autofree char *value = repeat_around (cases[i / 2].before, cases[i / 2].middle,
                                            cases[i / 2].after, cases[i / 2].most + i % 2);
    g_autofree char *member = g_strconcat (cases[i / 2].head, value, cases[i / 2].tail, NULL);
    g_autofree char *text = test_replace (original, "\"author\": 5", member);

    if (i % 2 == 0) {
      g_autoptr (AlgLevel) level = read_for_editing (text);
      g_autofree char *written = test_level_to_text (level);
      g_autoptr (AlgLevel) again = read_for_editing (written);

      g_assert_true (alg_level_equal (level, again));
    } else {
      assert_refused (text, ALG_FORMAT_ERROR_LIMIT, cases[i / 2].message);
    }
  }
  assert_refused (huge, ALG_FORMAT_ERROR_LIMIT, "16 MiB");
}

static void
test_round_trip (void)
{
  static const char *const titles[] = { "", " ", "\"\\/\b\x1f\x7f", "Сир 🧀",
                                        "\xef\xbf\xbf\xe2\x80\xa8" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int round = 0; round < 1000; round++) {
    g_autoptr (AlgLevel) level = test_random_level (rand, 12);
    g_autoptr (AlgLevel) reread = NULL;
    g_autofree char *text = NULL;

    alg_level_take_solution (level, test_random_program (rand, round % 20, 99));
    alg_level_take_starter (level, test_random_program (rand, round % 7, 99));
    for (guint i = 0; i < level->starter->length; i++) {
      level->starter->blocks[i]->movable = g_rand_boolean (rand);
      level->starter->blocks[i]->modifiable = g_rand_boolean (rand);
    }
    alg_level_set_title (level, titles[round % 4], titles[round % 5]);
    alg_level_set_author (level, round % 2 == 0 ? NULL : titles[round % 5]);
    level->palette = g_rand_int_range (rand, 0, 256);
    level->looks[round % ALG_N_CELLS] = (AlgTerrain) g_rand_int_range (rand, -1, ALG_N_TERRAINS);
    level->stored_blocks = round % 3;
    level->stored_cycles = (guint64) g_rand_int (rand) << round % 31;

    text = test_level_to_text (level);
    reread = read_for_editing (text);
    g_assert_true (alg_level_equal (level, reread));
    assert_writes (reread, text, "{", "{");
  }
}

static void
test_titles (void)
{
  static const char *const cases[][2] = {
    { "C", "en" },           { "en_GB", "en" },    { "sr@latin", "sr-Latn-RS" },
    { "sr_RS.UTF-8", "sr" }, { "pt_PT", "pt-BR" }, { "fr", "sr-Latn-RS" },
    { "fr:de_AT", "de" },
  };
  static const char *const locales[] = { "de", "en", "sr", "sr-Latn-RS", "pt-BR" };
  g_autoptr (AlgLevel) level = alg_level_new (alg_map_new (1, 1, ALG_CELL_GROUND));

  for (gsize i = 0; i < G_N_ELEMENTS (locales); i++)
    alg_level_set_title (level, locales[i], locales[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_setenv ("LANGUAGE", cases[i][0], TRUE);
    g_assert_cmpstr (alg_level_get_title_for_user (level), ==, cases[i][1]);
  }
  g_assert_cmpstr (alg_level_get_title (level, "fr"), ==, "sr-Latn-RS");
  alg_level_set_title (level, "sr-Latn-RS", NULL);
  g_assert_cmpstr (alg_level_get_title (level, "fr"), ==, "de");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/level-json/keeps-everything", test_keeps_everything);
  g_test_add_func ("/level-json/edits-touch-their-lines", test_edits_touch_their_lines);
  g_test_add_func ("/level-json/line-width", test_line_width);
  g_test_add_func ("/level-json/resaved-files", test_resaved_files);
  g_test_add_func ("/level-json/refusals", test_refusals);
  g_test_add_func ("/level-json/large-misfit", test_large_misfit);
  g_test_add_func ("/level-json/limits", test_limits);
  g_test_add_func ("/level-json/round-trip", test_round_trip);
  g_test_add_func ("/level-json/titles", test_titles);
  return g_test_run ();
}
