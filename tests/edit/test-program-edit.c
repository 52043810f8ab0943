#include "core/attempt.h"
#include "edit/program-edit.h"
#include "edit/program-rows.h"
#include "support/support.h"

/* Blocks are numbered from 1, in reading order. */
static AlgBlock *
get_block (const AlgProgram *program, guint number)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (program);

  return blocks->pdata[number - 1];
}

static guint
get_id (const AlgProgram *program, guint number)
{
  return get_block (program, number)->id;
}

static void
assert_edit (AlgProgram *edited, const char *expected)
{
  g_autoptr (AlgProgram) program = edited;

  if (expected == NULL)
    g_assert_null (program);
  else
    test_assert_program (program, expected);
}

static void
test_nudges (void)
{
  static const struct {
    guint number;
    AlgNudge nudge;
    const char *expected;
  } cases[] = {
    { 1, ALG_NUDGE_UP, NULL },
    { 1, ALG_NUDGE_OUT, NULL },
    { 1, ALG_NUDGE_DOWN, "if path-left { turn-left } else { turn-right } move-forward" },
    { 1, ALG_NUDGE_IN, "if path-left { move-forward turn-left } else { turn-right }" },
    { 3, ALG_NUDGE_UP, "move-forward turn-left if path-left { } else { turn-right }" },
    { 3, ALG_NUDGE_DOWN, "move-forward if path-left { } else { turn-left turn-right }" },
    { 3, ALG_NUDGE_OUT, "move-forward if path-left { } else { turn-right } turn-left" },
    { 4, ALG_NUDGE_UP, "move-forward if path-left { turn-left turn-right }" },
    { 4, ALG_NUDGE_IN, NULL },
  };
  g_autoptr (AlgProgram) program =
      test_program ("move-forward if path-left { turn-left } else { turn-right }");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_edit (alg_program_nudge (program, get_id (program, cases[i].number), cases[i].nudge),
                 cases[i].expected);
}

static void
test_structure (void)
{
  g_autoptr (AlgProgram) program =
      test_program ("while { if path-left { turn-left } else { turn-right } }");
  g_autoptr (AlgBlock) loop = alg_block_new_from_palette (ALG_ACTION_FOR);

  assert_edit (alg_program_wrap (program, get_id (program, 3), loop),
               "while { if path-left { for 2 { turn-left } } else { turn-right } }");
  assert_edit (alg_program_unwrap (program, get_id (program, 2)), "while { turn-left turn-right }");
  assert_edit (alg_program_unwrap (program, get_id (program, 3)), NULL);
  assert_edit (alg_program_remove (program, get_id (program, 2)), "while { }");
  assert_edit (alg_program_move (program, get_id (program, 1), (AlgSlot){ get_id (program, 2) }),
               NULL);
  assert_edit (alg_program_set_condition (program, get_id (program, 2), 0, ALG_CONDITION_DEFAULT),
               NULL);
}

static void
test_branches (void)
{
  g_autoptr (AlgProgram) program = test_program ("switch { path-ahead { turn-left } default { } }");
  guint id = get_id (program, 1), body;

  assert_edit (alg_program_add_branch (program, id, &body),
               "switch { path-ahead { turn-left } path-left { } default { } }");
  g_assert_cmpuint (body, ==, 1);
  assert_edit (alg_program_remove_branch (program, id, 0), "switch { default { } }");
  assert_edit (alg_program_swap_branches (program, id, 0, 1),
               "switch { default { } path-ahead { turn-left } }");
  assert_edit (alg_program_swap_branches (program, id, 0, G_MAXUINT), NULL);
  assert_edit (alg_program_set_condition (program, id, 0, ALG_CONDITION_DEFAULT),
               "switch { default { turn-left } path-ahead { } }");
}

static void
test_unknown_keys_travel (void)
{
  g_autofree char *text =
      test_read_file (g_test_get_filename (G_TEST_DIST, "data", "unusual.json", NULL));
  g_autoptr (AlgLevel) original = test_level_from_text (text, NULL);
  g_autoptr (AlgLevel) level = alg_level_copy (original);
  g_autofree char *saved = NULL;

  alg_level_take_solution (
      level, alg_program_move (level->solution, get_id (level->solution, 2), (AlgSlot){}));
  saved = test_level_to_text (level);
  test_assert_contains (
      saved,
      "\"optimalSolution\": [\n\t\t{\n\t\t\t\"action\": \"move-forward\",\n\t\t\t\"modifiable\": "
      "false,\n\t\t\t\"tags\": [\"first\", \"second\"]\n\t\t},\n\t\t{\n\t\t\t\"note\"");
}

/* Every half of every row is a real place, and between two rows there is just one. */
static void
test_rows (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (GHashTable) folded = g_hash_table_new (NULL, NULL);

  for (int round = 0; round < 500; round++) {
    g_autoptr (AlgProgram) program = test_random_program (rand, 15, 9);
    g_autoptr (GArray) rows = NULL;

    if (round % 2 == 0)
      g_hash_table_add (folded, GUINT_TO_POINTER (get_id (program, 1)));
    rows = alg_program_list_rows (program, folded);
    for (guint i = 1; i < rows->len; i++) {
      const AlgRow *row = alg_rows_get (rows, i);

      g_assert_cmpmem (&row->before, sizeof (AlgSlot), &alg_rows_get (rows, i - 1)->after,
                       sizeof (AlgSlot));
      g_assert_cmpuint (row->after.index, <=, alg_program_get_list (program, row->after)->length);
      g_assert_true (row->block == get_block (program, row->number));
      g_assert_cmpint (alg_rows_find (rows, row->key), ==, i);
    }
  }
}

static void
assert_obstacle (const AlgLevel *level, AlgProgram *edited, const char *expected)
{
  g_autoptr (AlgProgram) program = edited;
  const char *obstacle =
      alg_attempt_find_obstacle (level->starter, level->palette, level->starter, program);

  if (expected == NULL)
    g_assert_cmpstr (obstacle, ==, NULL);
  else
    test_assert_contains (obstacle != NULL ? obstacle : "", expected);
}

static void
test_locks (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", "");
  g_autoptr (AlgProgram) move = test_program ("move-forward");
  g_autoptr (AlgProgram) loop = test_program ("for 2 { move-forward }");
  g_autoptr (AlgProgram) repeats = test_program ("switch { default { } default { } }");
  AlgProgram *starter = test_program ("while { if path-left { } } turn-left");
  guint pinned = get_id (starter, 1), frozen = get_id (starter, 2), loose = get_id (starter, 3);

  get_block (starter, 1)->movable = FALSE;
  get_block (starter, 2)->modifiable = FALSE;
  alg_level_take_starter (level, starter);
  level->palette &= ~ALG_ACTION_BIT (ALG_ACTION_FOR);

  assert_obstacle (level, alg_program_insert (starter, (AlgSlot){ frozen, 1 }, move), NULL);
  assert_obstacle (level, alg_program_move (starter, loose, (AlgSlot){ pinned }), NULL);
  assert_obstacle (level, alg_program_nudge (starter, frozen, ALG_NUDGE_OUT), NULL);
  assert_obstacle (level, alg_program_insert (starter, (AlgSlot){}, move), "Nothing can go before");
  assert_obstacle (level, alg_program_nudge (starter, pinned, ALG_NUDGE_DOWN),
                   "Nothing can go before");
  assert_obstacle (level, alg_program_remove (starter, loose),
                   "can delete a block of the starter only");
  assert_obstacle (level, alg_program_set_condition (starter, frozen, 0, ALG_CONDITION_PATH_RIGHT),
                   "frozen");
  assert_obstacle (level, alg_program_insert (starter, (AlgSlot){ pinned }, loop), "palette");
  assert_obstacle (level, alg_program_insert (starter, (AlgSlot){ pinned }, repeats), "only once");
}

static void
test_pinned_blocks_keep_their_order (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", "");
  AlgProgram *starter =
      test_program ("turn-left turn-right if path-left { move-forward } else { }");

  get_block (starter, 1)->movable = get_block (starter, 2)->movable =
      get_block (starter, 4)->movable = FALSE;
  alg_level_take_starter (level, starter);
  assert_obstacle (level, alg_program_nudge (starter, get_id (starter, 1), ALG_NUDGE_DOWN),
                   "pinned");
  assert_obstacle (level, alg_program_nudge (starter, get_id (starter, 4), ALG_NUDGE_DOWN),
                   "pinned");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/program-edit/nudges", test_nudges);
  g_test_add_func ("/program-edit/structure", test_structure);
  g_test_add_func ("/program-edit/branches", test_branches);
  g_test_add_func ("/program-edit/unknown-keys-travel", test_unknown_keys_travel);
  g_test_add_func ("/program-edit/rows", test_rows);
  g_test_add_func ("/program-edit/locks", test_locks);
  g_test_add_func ("/program-edit/pinned-blocks-keep-their-order",
                   test_pinned_blocks_keep_their_order);
  return g_test_run ();
}
