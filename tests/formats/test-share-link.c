#include <string.h>

#include "formats/share-link-private.h"
#include "support/support.h"

/* Made by the game. */
#define GAME_LINK                                                                                  \
  "AWTFk8EEAwEAAAEDAAAAAAAADlBhbnRyeSByYWlkIDE1CNCc0LjQu9CwBAMCBEcDBQAAAAUBAAAFAgICAwAGAQcEAQAAAQ" \
  "ECAQIDAQORWA"

static AlgLevel *
small_level (void)
{
  return test_level (">.C #~L O..", "while { move-forward }");
}

static void
assert_damaged (const char *link, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (alg_link_decode (link, &error));
  test_assert_contains (error->message, cause);
}

static void
test_game_link (void)
{
  g_autoptr (AlgLevel) level = alg_link_decode (GAME_LINK, NULL);
  g_autofree char *again = alg_link_encode (level, NULL, NULL);

  g_assert_cmpint (level->board.map->width, ==, 4);
  g_assert_cmpint (level->board.target.x, ==, 3);
  g_assert_cmpint (level->looks[ALG_CELL_WALL], ==, ALG_TERRAIN_AMBER);
  g_assert_cmpstr (alg_level_get_title (level, "en"), ==, "Pantry raid 15");
  g_assert_cmpstr (level->author, ==, "Мила");
  g_assert_cmpuint (level->stored_blocks, ==, 14);
  g_assert_true (g_uuid_string_is_valid (level->id));

  /* The salt reaches into the first 7 characters, and the checksum into the last 4. */
  g_assert_cmpmem (again + 7, strlen (again) - 11, &GAME_LINK[7], strlen (GAME_LINK) - 11);
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint made = 0;

  for (int round = 0; round < 6000; round++) {
    g_autoptr (AlgLevel) level = test_random_level (rand, round % 4 ? 5 : 16);
    g_autoptr (AlgLevel) opened = NULL;
    g_autofree char *link = NULL;

    alg_level_take_solution (level, test_random_program (rand, 12, 9));
    if ((link = alg_link_encode (level, NULL, NULL)) == NULL)
      continue;
    made++;
    opened = alg_link_decode (link, NULL);
    g_assert_true (alg_level_same_puzzle (level, opened));
    g_assert_true (alg_link_is_likely (link));
  }
  g_assert_cmpuint (made, >, 100);
}

static void
test_spellings (void)
{
  static const char *const links[] = {
    " " GAME_LINK "==\r\n",
    "https://example.org/shared/" GAME_LINK,
    "http://example.org/shared/game/#/build/" GAME_LINK "/",
    "https://example.org/shared/" GAME_LINK "?from=chat#top",
  };
  static const char *const others[] = {
    "",
    "Level1.json",
    "A",
    "levels/shared/Level1.json",
    "https://example.org/",
    "move-forward",
    "Advanced-levels-of-the-pack.json",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (links); i++) {
    g_autoptr (AlgLevel) level = alg_link_decode (links[i], NULL);

    g_assert_nonnull (level);
    g_assert_true (alg_link_is_likely (links[i]));
  }
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (alg_link_is_likely (others[i]));
}

static void
test_base_url (void)
{
  static const char *const wrong[] = { "example.org", "file:///game", "https://",
                                       "https://example.org/?a", "https://example.org/a b" };
  g_autoptr (AlgLevel) level = small_level ();
  g_autofree char *url = alg_link_encode (level, "https://example.org/game/", NULL);

  g_assert_true (g_str_has_prefix (url, "https://example.org/game/shared/A"));
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_null (alg_link_encode (level, wrong[i], NULL));
}

static void
test_damaged_text (void)
{
  g_autofree char *flipped = test_replace (GAME_LINK, "Bhbn", "Bhbm");
  g_autofree char *foreign = test_replace (GAME_LINK, "Bhbn", "Bhén");
  g_autofree char *endless = g_strnfill (70000, 'A');

  assert_damaged ("", "empty");
  assert_damaged (flipped, "checksum");
  assert_damaged (foreign, "damaged at “én");
  assert_damaged ("https://example.org/play/" GAME_LINK, "not a share link");
  assert_damaged (endless, "65,536");
  for (gsize length = 1; length < strlen (GAME_LINK); length++) {
    g_autofree char *cut = g_strndup (GAME_LINK, length);

    assert_damaged (cut, "damaged");
  }
}

/* The bytes of a 3×3 level up to its solution. */
static GByteArray *
start_link (void)
{
  static const guint8 start[] = { 1, 9, 9, 9, 9, 3, 3, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 'T', 0 };

  return g_byte_array_append (g_byte_array_new (), start, sizeof start);
}

static void
test_damaged_bytes (void)
{
  static const struct {
    guint offset, value;
    const char *cause;
  } cases[] = {
    { 0, 2, "version 2" },
    { 5, 17, "byte 6 (width) is 17, but must be 3 to 16" },
    { 7, 9, "(terrain)" },
    { 8, 3, "(mouse)" },
    { 12, 3, "(cheese)" },
    { 13, 0x1c, "column 1, row 0" },
    { 17, 200, "ends too soon (title)" },
    { 20, 2, "ends too soon (block)" },
    { 21, 0, "(block)" },
    { 22, 100, "(repeat count)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GByteArray) bytes =
        g_byte_array_append (start_link (), (const guint8[]){ 1, 4, 2, 1, 1 }, 5);
    g_autofree char *link = NULL;

    bytes->data[cases[i].offset] = cases[i].value;
    link = alg_link_seal (bytes);
    assert_damaged (link, cases[i].cause);
  }
}

static void
test_deep_nesting (void)
{
  g_autoptr (GByteArray) bytes = start_link ();
  g_autofree char *link = NULL;

  for (int i = 0; i < 10000; i++)
    g_byte_array_append (bytes, (const guint8[]){ 1, ALG_ACTION_WHILE }, 2);
  link = alg_link_seal (bytes);
  assert_damaged (link, "128 deep");
}

static void
test_obstacles (void)
{
  static const char *const cases[][3] = {
    { ">C ..", "move-forward", "3 to 16 cells a side, and this one is 2×2" },
    { ">.C ... ...", "", "needs a solution" },
    { ">.C ... ...", "move-forward", "does not win" },
    { ">C. ... ...", "move-forward for 2 { }", "Block 2 is an empty loop" },
    { ">C. ... ...", "move-forward switch { }", "Block 2 is a switch" },
    { ">C. ... ...", "for 99 { for 99 { for 99 { move-forward } } }", "200,000 static cycles" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AlgLevel) level = test_level (cases[i][0], cases[i][1]);
    g_autoptr (GError) error = NULL;

    g_assert_null (alg_link_encode (level, NULL, &error));
    test_assert_contains (error->message, cases[i][2]);
  }
}

static char *
repeat (const char *text, int times)
{
  GString *result = g_string_new (NULL);

  while (times-- > 0)
    g_string_append (result, text);
  return g_string_free (result, FALSE);
}

static void
test_limits (void)
{
  for (int excess = 0; excess <= 1; excess++) {
    g_autofree char *solution = repeat ("move-forward ", 255 + excess);
    g_autofree char *title = repeat ("🐭", 30 + excess);
    g_autofree char *author = repeat ("é", 40 + excess);
    g_autoptr (AlgLevel) level = test_level (">C. ... ...", solution);
    g_autoptr (GError) error = NULL;
    g_autofree char *link = NULL;

    alg_level_set_title (level, "en", title);
    alg_level_set_author (level, author);
    link = alg_link_encode (level, NULL, &error);
    g_assert_cmpint (link == NULL, ==, excess);
    if (excess) {
      test_assert_contains (error->message, "at most 255 blocks");
      test_assert_contains (error->message, "title’s length is 62");
      test_assert_contains (error->message, "name is 41");
    }
  }
}

static void
test_losses (void)
{
  g_autoptr (AlgLevel) level = small_level ();
  g_auto (GStrv) none = alg_link_list_losses (level);
  g_auto (GStrv) all = NULL;

  level->palette &= ~ALG_ACTION_BIT (ALG_ACTION_IF);
  level->looks[ALG_CELL_WALL] = ALG_TERRAIN_BOSS;
  alg_level_take_starter (level, test_program ("while { }"));
  alg_level_take_solution (level, test_nested_program (20, "move-forward"));
  alg_level_set_title (level, "de", "Probe");
  all = alg_link_list_losses (level);

  g_assert_cmpuint (g_strv_length (none), ==, 0);
  g_assert_cmpuint (g_strv_length (all), ==, 5);
}

static void
test_commands (void)
{
  g_autoptr (AlgLevel) level = small_level ();
  g_autoptr (AlgLevel) imported = NULL;
  g_autofree char *original = NULL;
  g_autofree char *copy = test_path ("copy.json");
  g_autofree char *link = NULL;
  g_autofree char *notes = NULL;
  g_autofree char *refusal = NULL;

  alg_level_set_slug (level, "7");
  alg_level_set_title (level, "de", "Probe");
  original = test_save (level, "Level7.json");
  g_assert_cmpint (
      test_run_tool (&link, &notes, "link", "--base-url=https://example.org", original, NULL), ==,
      0);
  test_assert_contains (notes, "note: The other title is left behind.");

  g_assert_cmpint (test_run_tool (NULL, NULL, "import", "damaged", "-o", copy, NULL), ==, 2);
  g_assert_false (g_file_test (copy, G_FILE_TEST_EXISTS));
  g_assert_cmpint (test_run_tool (NULL, NULL, "import", link, "-o", copy, NULL), ==, 0);
  g_assert_cmpint (test_run_tool (NULL, &refusal, "import", GAME_LINK, "-o", copy, NULL), ==, 2);
  test_assert_contains (refusal, "--force");

  imported = alg_level_load (copy, NULL);
  g_assert_true (alg_level_same_puzzle (level, imported));
  g_assert_cmpstr (imported->slug, ==, "8");
  g_assert_cmpint (test_run_tool (NULL, NULL, "import", "--force", GAME_LINK, "-o", copy, NULL), ==,
                   0);
  g_assert_cmpint (test_run_tool (NULL, NULL, "check", g_get_home_dir (), NULL), ==, 0);
}

static void
test_first_title (void)
{
  g_autoptr (AlgLevel) level = test_level (">C. ... ...", "move-forward");
  g_autoptr (AlgLevel) imported = NULL;
  g_autofree char *link = NULL;

  alg_level_set_title (level, "en", NULL);
  alg_level_set_title (level, "de", "Käse");
  alg_level_set_title (level, "sr-Latn-RS", "Sir");
  link = alg_link_encode (level, NULL, NULL);
  imported = alg_link_decode (link, NULL);
  g_assert_cmpstr (alg_level_find_title (imported, "en"), ==, "Käse");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/link/from-the-game", test_game_link);
  g_test_add_func ("/link/round-trip", test_round_trip);
  g_test_add_func ("/link/spellings", test_spellings);
  g_test_add_func ("/link/base-url", test_base_url);
  g_test_add_func ("/link/damaged/text", test_damaged_text);
  g_test_add_func ("/link/damaged/bytes", test_damaged_bytes);
  g_test_add_func ("/link/damaged/nesting", test_deep_nesting);
  g_test_add_func ("/link/obstacles", test_obstacles);
  g_test_add_func ("/link/limits", test_limits);
  g_test_add_func ("/link/losses", test_losses);
  g_test_add_func ("/link/commands", test_commands);
  g_test_add_func ("/link/first-title", test_first_title);
  return g_test_run ();
}
