/* Level files as other programs and people save them: read the same, or not silently. */

#include "check/assessment.h"
#include "support/support.h"

static AlgLevel *
sample_level (void)
{
  AlgLevel *level = test_level ("v# C#", "if path-left { } else { move-forward }");

  alg_level_set_title (level, "de", "Käse");
  level->looks[ALG_CELL_WALL] = ALG_TERRAIN_AMBER;
  return level;
}

static void
test_white_space (void)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" }, { "\n", "\r" }, { "\n", "" }, { "\t", "    " }, { "ä", "\\u00E4" }
  };
  g_autoptr (AlgLevel) level = sample_level ();
  g_autofree char *text = test_level_to_text (level);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GString) resaved = g_string_new (text);
    g_autoptr (AlgLevel) read = NULL;

    g_assert_cmpuint (g_string_replace (resaved, changes[i][0], changes[i][1], 0), >, 0);
    read = test_level_from_text (resaved->str, NULL);
    g_assert_true (alg_level_equal (level, read));
  }
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32",
                                           "WINDOWS-1252" };
  g_autoptr (AlgLevel) level = sample_level ();
  g_autofree char *text = test_level_to_text (level);

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize size = 0;
    char *converted = g_convert (text, -1, encodings[i], "UTF-8", NULL, &size, NULL);
    g_autoptr (GBytes) bytes = g_bytes_new_take (converted, size);
    g_autoptr (GError) error = NULL;

    g_assert_null (alg_level_read (bytes, &error));
    test_assert_contains (error->message, "UTF-8");
  }
}

static guint
count_ignored_keys (const char *text)
{
  g_autoptr (AlgLevel) level = test_level_from_text (text, NULL);
  g_autoptr (AlgAssessment) assessment = alg_assessment_new (&(AlgFacts){ .level = level });
  const GPtrArray *findings = assessment->findings;
  guint count = 0;

  for (guint i = 0; i < findings->len; i++)
    count += ((AlgFinding *) findings->pdata[i])->rule == ALG_RULE_IGNORED_KEY;
  return count;
}

static void
test_keys (void)
{
  static const struct {
    const char *key, *respelled;
    guint warnings;
  } cases[] = {
    { "direction", "Direction", 1 }, { "elseChildren", "else_children", 1 },
    { "looks", "LOOKS", 1 },         { "terrain", "terrain ", 1 },
    { "looks", "look", 0 },          { "looks", "looksLike", 0 },
  };
  g_autoptr (AlgLevel) level = sample_level ();
  g_autofree char *text = test_level_to_text (level);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *respelled = test_replace (text, cases[i].key, cases[i].respelled);

    g_assert_cmpuint (count_ignored_keys (respelled), ==, cases[i].warnings);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/resaved/white-space", test_white_space);
  g_test_add_func ("/resaved/encodings", test_encodings);
  g_test_add_func ("/resaved/keys", test_keys);
  return g_test_run ();
}
