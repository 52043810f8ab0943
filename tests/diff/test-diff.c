#include "diff/diff.h"
#include "support/support.h"

/* A sign for each block in reading order: = same, + added, - removed, ~ changed. */
static void
assert_marks (const AlgProgram *program, GHashTable *side, const char *expected)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (program);
  g_autoptr (GString) marks = g_string_new (NULL);

  for (guint i = 0; i < blocks->len; i++)
    g_string_append_c (marks,
                       "=+-~"[alg_program_diff_get (side, ((AlgBlock *) blocks->pdata[i])->id)]);
  g_assert_cmpstr (marks->str, ==, expected);
}

static void
test_blocks (void)
{
  static const char *const cases[][4] = {
    { "", "turn-left", "", "+" },
    { "for 2 { move-forward }", "for 3 { move-forward }", "~=", "~=" },
    { "turn-left move-forward", "turn-right move-forward", "-=", "+=" },
    { "turn-left move-forward", "while { turn-left move-forward }", "==", "+==" },
    { "for 2 { turn-left } move-forward", "for 2 { turn-left move-forward }", "==~", "==~" },
    { "if path-left { turn-left }", "if path-left { } else { turn-left }", "=~", "=~" },
    { "if path-left { turn-left }", "if path-right { turn-left }", "~=", "~=" },
    { "for 2 { turn-left } for 3 { turn-right }", "for 3 { turn-right }", "--==", "==" },
    { "switch { default { turn-left } }", "switch { path-left { } default { turn-left } }",
      "~=", "~=" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AlgProgram) before = test_program (cases[i][0]);
    g_autoptr (AlgProgram) after = test_program (cases[i][1]);
    g_autoptr (AlgProgramDiff) diff = alg_program_diff_new (before, after);

    assert_marks (before, diff->before, cases[i][2]);
    assert_marks (after, diff->after, cases[i][3]);
  }
}

static void
test_random_blocks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int round = 0; round < 5000; round++) {
    g_autoptr (AlgProgram) before = test_random_program (rand, 1 + round % 8, 2);
    g_autoptr (AlgProgram) after =
        round % 10 ? test_random_program (rand, 1 + round % 8, 2) : alg_program_clone (before);
    g_autoptr (AlgProgramDiff) diff = alg_program_diff_new (before, after);
    guint paired = diff->counts[ALG_BLOCK_SAME] + diff->counts[ALG_BLOCK_CHANGED];

    g_assert_cmpuint (paired + diff->counts[ALG_BLOCK_REMOVED], ==, before->size);
    g_assert_cmpuint (paired + diff->counts[ALG_BLOCK_ADDED], ==, after->size);
    g_assert_cmpint (g_hash_table_size (diff->before) + g_hash_table_size (diff->after) == 0, ==,
                     alg_program_equal (before, after));
  }
}

/* Like blocks that have changed places are paired with each other's ids. */
static void
test_carry_shared_ids (void)
{
  g_autoptr (AlgProgram) before = test_program ("turn-left turn-left");
  g_autoptr (AlgProgram) after =
      alg_program_new ((AlgBlock *[]){ before->blocks[1], before->blocks[0] }, 2);
  g_autoptr (AlgProgramDiff) diff = alg_program_diff_new (before, after);

  for (guint i = 0; i < before->length; i++) {
    g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);

    g_hash_table_add (ids, GUINT_TO_POINTER (before->blocks[i]->id));
    alg_program_diff_carry (diff, ids);
    g_assert_cmpuint (g_hash_table_size (ids), ==, 1);
    g_assert_true (g_hash_table_contains (ids, GUINT_TO_POINTER (after->blocks[i]->id)));
  }
}

static AlgDiff *
diff_maps (const char *old_map, const char *new_map)
{
  g_autoptr (AlgLevel) before = test_level (old_map, "move-forward");
  g_autoptr (AlgLevel) after = test_level (new_map, "move-forward");

  alg_level_set_id (after, before->id);
  return alg_diff_new (before, after);
}

static void
assert_messages (const AlgDiff *diff, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < diff->changes->len; i++)
    g_string_append_printf (text, "%s\n", ((AlgChange *) diff->changes->pdata[i])->message);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_cells (void)
{
  g_autoptr (AlgDiff) same = diff_maps (">C. .#.", ">C. .#.");
  g_autoptr (AlgDiff) moved = diff_maps (">CL .#.", ">C. O#~");
  g_autoptr (AlgDiff) flooded = diff_maps (">C... .....", ">CLLL LLLLL");

  assert_messages (same, "");
  assert_messages (moved, "The trap moved from column 2, row 0 to column 0, row 1: "
                          "Lava → Ground, Ground → Hole\n"
                          "Column 2, row 1: Ground → Ice\n");
  g_assert_cmpuint (moved->cells->len, ==, 3);
  assert_messages (flooded, "8 cells changed\n");
}

static void
test_resize (void)
{
  g_autoptr (AlgDiff) walled = diff_maps (">C~ L..", "##### #>C~# #L..# #####");
  g_autoptr (AlgDiff) cropped = diff_maps ("..>C~ ..L..", ">C~ L.#");

  assert_messages (walled, "Size: 3×2 → 5×4\n");
  g_assert_true (alg_point_equal (walled->shift, (AlgPoint){ 1, 1 }));
  g_assert_cmpuint (walled->cells->len, ==, 14);
  assert_messages (cropped, "Size: 5×2 → 3×2\nColumn 2, row 1: Ground → Wall\n");
}

static void
test_properties (void)
{
  g_autoptr (AlgLevel) before = test_level (">.C", "move-forward move-forward");
  g_autoptr (AlgLevel) after = alg_level_copy (before);
  g_autoptr (AlgDiff) diff = NULL;
  AlgResult old = alg_run_measure (&before->board, before->solution), new;

  after->board.mouse.direction = ALG_DIRECTION_UP;
  after->palette &= ~ALG_ACTION_BIT (ALG_ACTION_FOR);
  after->looks[ALG_CELL_GROUND] = ALG_TERRAIN_AMBER;
  after->stored_cycles = 30;
  alg_level_set_title (after, "de", "Käse");
  alg_level_take_solution (after, test_program ("while { move-forward }"));
  new = alg_run_measure (&after->board, after->solution);

  diff = alg_diff_new (before, after);
  alg_diff_add_results (diff, &old, &new);
  assert_messages (diff, "Mouse: column 0, row 0, facing right → column 0, row 0, facing up\n"
                         "The palette lost “for”\n"
                         "Solution blocks: 1 added, 1 removed, 0 changed\n"
                         "Stored cycles: 2 → 30\n"
                         "Title (de): none → “Käse”\n"
                         "Terrain (Ground): Default → Amber\n"
                         "Outcome: Wins → Runs into a wall from column 0, row 0\n"
                         "Measured cycles: 2 → 3\n");
}

static void
test_other_keys (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", "move-forward");
  g_autofree char *text = test_level_to_text (level);
  g_autofree char *early = test_replace (text, "\"id\"", "\"par\": 3, \"id\"");
  g_autofree char *late = test_replace (text, "\"map\"", "\"par\":3,\r\n\"map\"");
  g_autoptr (AlgLevel) with_early = test_level_from_text (early, NULL);
  g_autoptr (AlgLevel) with_late = test_level_from_text (late, NULL);
  g_autoptr (AlgDiff) added = alg_diff_new (level, with_early);
  g_autoptr (AlgDiff) reordered = alg_diff_new (with_early, with_late);

  assert_messages (added, "Keys that the studio does not use changed\n");
  assert_messages (reordered, "");
}

static AlgLevel *
read_changed (const char *text, const char *old, const char *replacement)
{
  g_autofree char *changed = test_replace (text, old, replacement);
  AlgLevel *level = test_level_from_text (changed, NULL);

  g_assert_nonnull (level);
  return level;
}

/* Each edit of the text, and the one kind of change that it is, if any. */
static const struct {
  const char *old, *replacement, *kind;
} edits[] = {
  { "5B0C", "5B0D", "id" },
  { "\"007\"", "\"7\"", "slug" },
  { "Corner", "Bend", "title" },
  { "\"lava\"", "\"hole\"", "cells" },
  { "\"y\": 0,", "\"y\": 1,", "mouse" },
  { "\"x\": 2,", "\"x\": 1,", "cheese" },
  { "\"start\", ", "", "palette" },
  { "\"if\", \"move-forward\"", "\"move-forward\", \"if\"", "palette" },
  { "\"modifiable\": true", "\"modifiable\": false", "starter" },
  { "\"count\": 2.0", "\"count\": 3.0", "solution" },
  { "\"optimalActionCount\": 6", "\"optimalActionCount\": 7", "stored-blocks" },
  { "1.2e1", "\"12\"", "stored-cycles" },
  { "\"amber\"", "\"boss\"", "looks" },
  { "\"ice\": {}", "\"ice\": { \"terrain\": \"ice\" }", "looks" },
  { "\"Ana\"", "\"Ivo\"", "author" },
  { "#fa0", "#fb0", "other-keys" },
  { "\"height\": 2", "\"height\": 9", "fault" },
  { "\"width\": 3.0", "\"width\": 3", NULL },
  { "\"x\": 0", "\"x\": 0.0", NULL },
  { "\"slug\"", "\"slug\": 1, \"sl\\u0075g\"", NULL },
};

static void
test_edits_at_random (void)
{
  g_autofree char *file =
      test_read_file (g_test_get_filename (G_TEST_DIST, "data", "unusual.json", NULL));
  g_autofree char *original = test_replace (file, "\"author\": 5", "\"author\": \"Ana\"");
  g_autoptr (AlgLevel) before = test_level_from_text (original, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  /* Each edit alone, and then some together. */
  for (guint round = 0; round < 500; round++) {
    g_autoptr (GString) text = g_string_new (original);
    g_autoptr (AlgLevel) after = NULL;
    int expected[ALG_CHANGE_CONCEPT + 1] = {};

    for (guint i = 0; i < G_N_ELEMENTS (edits); i++) {
      if (round < G_N_ELEMENTS (edits) ? i != round : g_rand_int_range (rand, 0, 4) > 0)
        continue;
      g_assert_cmpuint (g_string_replace (text, edits[i].old, edits[i].replacement, 1), ==, 1);
      if (edits[i].kind != NULL)
        expected[alg_names_find (alg_change_kind_names, edits[i].kind)]++;
    }
    after = test_level_from_text (text->str, NULL);

    for (int backwards = 0; backwards < 2; backwards++) {
      g_autoptr (AlgDiff) diff =
          backwards ? alg_diff_new (after, before) : alg_diff_new (before, after);
      int found[G_N_ELEMENTS (expected)] = {};

      for (guint i = 0; i < diff->changes->len; i++)
        found[((AlgChange *) diff->changes->pdata[i])->kind]++;
      g_assert_cmpmem (found, sizeof found, expected, sizeof expected);
    }
  }
}

static void
test_subtle_changes (void)
{
  g_autoptr (AlgLevel) level = test_level (">.C", "move-forward move-forward");
  g_autofree char *text = test_level_to_text (level);
  const char *const cases[][4] = {
    { "\"optimalIterations\": 2", "\"optimalIterations\": -1", "\"optimalIterations\": \"2\"",
      "Stored cycles: -1 → \"2\"\n" },
    { "\"title\": {", "\"title\": { \"de\": \"a\", \"fr\": \"b\",",
      "\"title\": { \"fr\": \"b\", \"de\": \"a\",", "First title: de → fr\n" },
    { "\n\t\t},\n\t\t{", ", \"tip\": 1 }, {", "}, { \"tip\": 1,",
      "Keys that the studio does not use changed\n" },
    { "{", "\xef\xbb\xbf{", "{",
      "Mended: The file starts with a byte-order mark, which the game cannot read\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AlgLevel) before = read_changed (text, cases[i][0], cases[i][1]);
    g_autoptr (AlgLevel) after = read_changed (text, cases[i][0], cases[i][2]);
    g_autoptr (AlgDiff) diff = alg_diff_new (before, after);

    assert_messages (diff, cases[i][3]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diff/blocks", test_blocks);
  g_test_add_func ("/diff/blocks-at-random", test_random_blocks);
  g_test_add_func ("/diff/carry-shared-ids", test_carry_shared_ids);
  g_test_add_func ("/diff/cells", test_cells);
  g_test_add_func ("/diff/resize", test_resize);
  g_test_add_func ("/diff/properties", test_properties);
  g_test_add_func ("/diff/other-keys", test_other_keys);
  g_test_add_func ("/diff/edits-at-random", test_edits_at_random);
  g_test_add_func ("/diff/subtle-changes", test_subtle_changes);
  return g_test_run ();
}
