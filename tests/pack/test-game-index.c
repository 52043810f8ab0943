#include <string.h>

#include "formats/game-index.h"
#include "support/support.h"

#define IMPORT(n) "import Level" #n " from './Level" #n ".json';\n"
#define ENTRY(n) "\t'Level" #n ".json': { default: Level" #n " },\n"
#define OPEN "\nexport const levels: Record<string, { default: unknown }> = {\n"
#define CLOSE "};\n"

static AlgGameIndex *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return alg_game_index_read (bytes, error);
}

/* @names are separated by bars. */
static void
assert_written (const char *text, const char *names, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgGameIndex) index = read_text (text, &error), reread = NULL;
  g_auto (GStrv) wanted = g_strsplit (names, "|", -1);
  g_autoptr (GBytes) same = NULL, written = NULL;
  g_autofree char *result = NULL;

  g_assert_no_error (error);
  same = alg_game_index_write (index, alg_game_index_get_names (index));
  g_assert_true (g_bytes_equal (same, alg_game_index_get_source (index)));

  written = alg_game_index_write (index, (const char *const *) wanted);
  result = g_strndup (g_bytes_get_data (written, NULL), g_bytes_get_size (written));
  g_assert_cmpstr (result, ==, expected);
  reread = read_text (result, &error);
  g_assert_no_error (error);
  g_assert_cmpstrv (alg_game_index_get_names (reread), wanted);
}

/* clang-format off */

static void
test_comments_stay (void)
{
  assert_written (
      "// Levels\n" IMPORT (1) "// Ice\n" IMPORT (3) "// " IMPORT (8) "/*\n" IMPORT (9) "*/\n"
      OPEN ENTRY (1) "\t// Ice\n\t'Level3.json': { default: Level3 }, // hard\n" CLOSE,
      "Level2.json|Level3.json|Level4.json",
      "// Levels\n" IMPORT (2) "// Ice\n" IMPORT (3) IMPORT (4) "// " IMPORT (8) "/*\n" IMPORT (9) "*/\n"
      OPEN ENTRY (2) "\t// Ice\n\t'Level3.json': { default: Level3 }, // hard\n" ENTRY (4) CLOSE);
}

static void
test_other_formatting (void)
{
  assert_written (
      "\xef\xbb\xbfimport Level2 from \"./Level2.json\" with { type: \"json\" }\r\n"
      "const all = {\r\n"
      "  \"Level2.json\": {default: Level2}\r\n"
      "}",
      "Level1.json|Level2.json|Level3.json",
      "\xef\xbb\xbfimport Level1 from \"./Level1.json\" with { type: \"json\" }\r\n"
      "import Level2 from \"./Level2.json\" with { type: \"json\" }\r\n"
      "import Level3 from \"./Level3.json\" with { type: \"json\" }\r\n"
      "const all = {\r\n"
      "  \"Level1.json\": {default: Level1},\r\n"
      "  \"Level2.json\": {default: Level2},\r\n"
      "  \"Level3.json\": {default: Level3}\r\n"
      "}");
}

static void
test_empty_registry (void)
{
  const char *full = "// Levels\n" IMPORT (1) OPEN ENTRY (1) CLOSE, *empty = "// Levels\n" OPEN CLOSE;

  assert_written (full, "", empty);
  assert_written (empty, "Level1.json", full);
  assert_written ("const all = {};\n", "Level1.json", IMPORT (1) "const all = {\n" ENTRY (1) CLOSE);
}

static void
test_names_stay_text (void)
{
  assert_written (
      IMPORT (1) "const Level2 = 0;" OPEN ENTRY (1) CLOSE,
      "class.json|it's\\\n.json|č.json|ć.json|Level2.json",
      "import Level_class from './class.json';\n"
      "import Level_it_s__ from './it\\'s\\\\\\x0a.json';\n"
      "import Level___ from './č.json';\n"
      "import Level____4 from './ć.json';\n"
      "import Level2_5 from './Level2.json';\n"
      "const Level2 = 0;" OPEN
      "\t'class.json': { default: Level_class },\n"
      "\t'it\\'s\\\\\\x0a.json': { default: Level_it_s__ },\n"
      "\t'č.json': { default: Level___ },\n"
      "\t'ć.json': { default: Level____4 },\n"
      "\t'Level2.json': { default: Level2_5 },\n" CLOSE);
}

static void
test_other_shapes (void)
{
  static const char *const texts[] = {
    "",
    "\xff\xfe" "i",
    "export const all = import.meta.glob('./*.json');\nconst cache = {};\n",
    "const one = {};\nconst other = {};\n",
    IMPORT (1) "export default [Level1];\n",
    IMPORT (1) OPEN ENTRY (1) ENTRY (2) CLOSE,
    IMPORT (1) OPEN ENTRY (1) ENTRY (1) CLOSE,
    IMPORT (1) OPEN "\t'Level1.json': { default: Level2 },\n" CLOSE,
    IMPORT (1) OPEN "\t'Level1.json': {\n\t\tdefault: Level1,\n\t},\n" CLOSE,
    IMPORT (1) IMPORT (2) OPEN ENTRY (1) CLOSE "const more = {\n" ENTRY (2) CLOSE,
    OPEN ENTRY (1) CLOSE IMPORT (1),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_text (texts[i], &error));
    g_assert_nonnull (error);
  }
}

/* clang-format on */

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-index/comments", test_comments_stay);
  g_test_add_func ("/game-index/formatting", test_other_formatting);
  g_test_add_func ("/game-index/empty", test_empty_registry);
  g_test_add_func ("/game-index/names", test_names_stay_text);
  g_test_add_func ("/game-index/other-shapes", test_other_shapes);
  return g_test_run ();
}
