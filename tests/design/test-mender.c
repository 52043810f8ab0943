/* What the mender offers, and what it says when it has nothing. */

#include "core/buildable.h"
#include "design/mender.h"
#include "design/pins.h"
#include "support/enumeration.h"
#include "support/puzzles.h"
#include "support/shorthand.h"
#include "support/support.h"

#define HOOK "####### #>....# #####.# #C....# #######"
#define HOOK_SOLUTION "while {" M "if path-right {" R "} }"

static AlgMending *
find_mends (AlgLevel *level, const AlgMendOptions *options)
{
  return alg_find_mends (&(AlgFacts){ .level = level }, options, NULL);
}

static char *
list_titles (const AlgMending *mending)
{
  GString *titles = g_string_new (NULL);

  for (guint i = 0; i < mending->mends->len; i++)
    g_string_append_printf (titles, "%s\n", ((AlgProvenMend *) mending->mends->pdata[i])->title);
  return g_string_free (titles, FALSE);
}

static void
assert_explains (const AlgMending *mending, AlgMendKind kind, const char *part)
{
  g_autofree char *text = alg_mending_explain (mending, kind);

  test_assert_contains (text, part);
}

static void
test_cards (void)
{
  g_autoptr (AlgLevel) level = test_beaten_level ();
  g_autoptr (AlgMending) mending = find_mends (level, &(AlgMendOptions){ { .threads = 1 } });
  g_autoptr (AlgMending) again = find_mends (level, &(AlgMendOptions){ { .threads = 4 } });
  g_autofree char *titles = list_titles (mending);
  g_autofree char *titles_again = list_titles (again);
  const AlgProvenMend *best = mending->mends->pdata[0];

  g_assert_cmpstr (titles, ==,
                   "Put a wall at column 3, row 1\n"
                   "Open the wall at column 2, row 3\n"
                   "Put a wall at column 4, row 3\n"
                   "Take “if” off the palette\n"
                   "Move the mouse to column 5, row 4\n"
                   "Pin “while”, “move forward” in the starter\n"
                   "Adopt the best program\n");
  g_assert_cmpstr (titles_again, ==, titles);
  g_assert_cmpstr (best->effect, ==, "The rival (5 blocks, 52 cycles) then goes round for ever");
  for (guint i = 0; i < mending->mends->len; i++) {
    const AlgProvenMend *proven = mending->mends->pdata[i];
    g_autoptr (AlgLevel) applied = alg_mend_apply (proven->mend, level);

    g_assert_true (alg_level_equal (applied, proven->after->level));
    g_assert_cmpint (alg_assessment_get_standing (proven->after), <=, ALG_STANDING_NOTE);
  }
}

static void
test_kept (void)
{
  g_autoptr (AlgLevel) level = test_beaten_level ();
  const AlgRect area = { 4, 2, 2, 2 };
  g_autoptr (AlgMending) pins =
      find_mends (level, &(AlgMendOptions){ .kept = ALG_MEND_BIT (ALG_MEND_MAP) |
                                                    ALG_MEND_BIT (ALG_MEND_PALETTE) });
  g_autoptr (AlgMending) confined = find_mends (level, &(AlgMendOptions){ .area = area });
  g_autofree char *titles = list_titles (pins);

  g_assert_cmpstr (titles, ==,
                   "Pin “while”, “move forward” in the starter\nAdopt the best program\n");
  g_assert_null (alg_mending_explain (pins, ALG_MEND_MAP));

  g_assert_nonnull (alg_mending_find (confined, ALG_MEND_MAP));
  for (guint i = 0; i < confined->mends->len; i++) {
    const AlgBoard *board = &((AlgProvenMend *) confined->mends->pdata[i])->after->level->board;

    g_assert_true (alg_pose_equal (board->mouse, level->board.mouse));
    g_assert_true (alg_point_equal (board->target, level->board.target));
    for (AlgPoint at = { 0, 0 }; at.y < board->map->height; at.y++)
      for (at.x = 0; at.x < board->map->width; at.x++)
        g_assert_true (alg_rect_contains (area, at) ||
                       alg_map_get (board->map, at) == alg_map_get (level->board.map, at));
  }
}

static void
test_none (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C", M M M M);
  g_autoptr (AlgLevel) hook = test_level (HOOK, HOOK_SOLUTION);
  g_autoptr (AlgMending) mending = find_mends (level, &(AlgMendOptions){ .max_edits = 1 });
  g_autoptr (AlgMending) needed =
      find_mends (hook, &(AlgMendOptions){ .goal = ALG_GOAL_WHILE, .max_edits = 3 });

  assert_explains (mending, ALG_MEND_MAP, "your own program written more cheaply");
  assert_explains (mending, ALG_MEND_PALETTE, "Taking 1 block off the palette does not help");
  g_assert_nonnull (mending->shadow);
  assert_explains (needed, ALG_MEND_MAP, "No change of up to 3 cells");
  g_assert_cmpstr (alg_mending_find (needed, ALG_MEND_PALETTE)->title, ==,
                   "Take “for” off the palette");
  g_assert_null (alg_mending_find (needed, ALG_MEND_SOLUTION));
}

static void
test_mixed (void)
{
  g_autoptr (AlgLevel) room =
      test_level ("####### #C##### #..v.## ###..## ##...## ###..## #######",
                  "while {" M "switch { path-ahead { } path-left {" L "} path-right {" R "} } }");
  g_autoptr (AlgLevel) line = test_level (">....C", M M M M M);
  g_autoptr (AlgMending) mixed = find_mends (room, &(AlgMendOptions){});
  g_autoptr (AlgMending) pure = find_mends (line, &(AlgMendOptions){});

  g_assert_cmpstr (alg_mending_find (mixed, ALG_MEND_MIXED)->title, ==,
                   "Pin “while” in the starter; start the mouse facing right");
  /* Here any mix would be one of these with something added. */
  g_assert_cmpuint (alg_mending_find (pure, ALG_MEND_PALETTE)->n_edits, ==, 2);
  g_assert_cmpuint (alg_mending_find (pure, ALG_MEND_STARTER)->n_edits, ==, 3);
  g_assert_null (alg_mending_find (pure, ALG_MEND_MIXED));
}

static void
test_trap (void)
{
  g_autoptr (AlgLevel) level =
      test_level ("######### #>......# #######.# #######.# #C......# #########", HOOK_SOLUTION);
  g_autoptr (AlgMending) added = find_mends (level, &(AlgMendOptions){ .goal = ALG_GOAL_TRAP });
  AlgLevel *mended = ((AlgProvenMend *) added->mends->pdata[0])->after->level;
  g_autoptr (AlgMending) again = find_mends (mended, &(AlgMendOptions){ .goal = ALG_GOAL_TRAP });
  g_autoptr (AlgLevel) idle = alg_level_copy (mended);
  g_autoptr (AlgMending) removed = NULL;

  test_assert_contains (((AlgProvenMend *) added->mends->pdata[0])->effect, "Catches a player who");
  g_assert_cmpuint (alg_mending_find (added, ALG_MEND_MAP)->n_edits, >, 1);
  g_assert_true (again->is_met);
  g_assert_cmpuint (again->mends->len, ==, 0);

  alg_level_take_map (idle,
                      alg_board_with_cell (&mended->board, (AlgPoint){ 8, 5 }, ALG_CELL_LAVA).map);
  removed = find_mends (idle, &(AlgMendOptions){ .goal = ALG_GOAL_TRAP });
  g_assert_cmpuint (alg_mending_find (removed, ALG_MEND_MAP)->n_edits, ==, 1);
}

static void
test_lost_solution (void)
{
  g_autoptr (AlgLevel) level = test_level (">..#.C", "while {" M "}");
  g_autoptr (AlgLevel) empty = test_level (">..C", "");
  g_autoptr (AlgMending) mending = find_mends (level, &(AlgMendOptions){});
  g_autoptr (AlgMending) adopted = find_mends (empty, &(AlgMendOptions){});
  g_autofree char *titles = list_titles (mending);

  test_assert_contains (titles, "Open the wall at column 3, row 0");
  g_assert_true (adopted->lacks_solution);
  g_assert_cmpuint (adopted->mends->len, ==, 1);
}

/* The hint takes the solution's count, and gets no twin. */
static void
test_pins_hints (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C", "for 2 {" M M "}");
  g_autoptr (GPtrArray) own = g_ptr_array_new ();
  g_autoptr (GPtrArray) pinned = NULL;
  g_autoptr (GPtrArray) more = NULL;
  g_autoptr (AlgProgram) expected = test_starter ("for 2 { }", "l");

  alg_level_take_starter (level, test_starter ("for 1 { }", "m"));
  g_ptr_array_add (own, level->starter);
  pinned = alg_starters_pin_one_more (own, level);
  g_assert_cmpuint (pinned->len, ==, 1);
  g_assert_true (alg_program_equal (pinned->pdata[0], expected));
  more = alg_starters_pin_one_more (pinned, level);
  g_assert_cmpuint (more->len, ==, 0);
}

static void
test_limits (void)
{
  g_autoptr (AlgLevel) level = test_beaten_level ();
  g_autoptr (AlgLevel) nested = test_level (">...C", "for 99 { for 99 {" M "} }");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (AlgMending) hurried = find_mends (level, &(AlgMendOptions){ { 1e-9 } });
  g_autoptr (AlgMending) large = find_mends (nested, &(AlgMendOptions){});
  g_autoptr (AlgMending) cancelled = NULL;

  g_assert_cmpint (hurried->stop, ==, ALG_STOP_TIMEOUT);
  g_assert_null (alg_mending_explain (hurried, ALG_MEND_MAP));
  assert_explains (large, ALG_MEND_MAP, "too large");
  g_cancellable_cancel (cancellable);
  cancelled = alg_find_mends (&(AlgFacts){ .level = level }, &(AlgMendOptions){}, cancellable);
  g_assert_cmpint (cancelled->stop, ==, ALG_STOP_CANCELLED);
  g_assert_cmpuint (cancelled->mends->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mender/cards", test_cards);
  g_test_add_func ("/mender/kept", test_kept);
  g_test_add_func ("/mender/none", test_none);
  g_test_add_func ("/mender/mixed", test_mixed);
  g_test_add_func ("/mender/trap", test_trap);
  g_test_add_func ("/mender/lost-solution", test_lost_solution);
  g_test_add_func ("/mender/pins-hints", test_pins_hints);
  g_test_add_func ("/mender/limits", test_limits);
  return g_test_run ();
}
