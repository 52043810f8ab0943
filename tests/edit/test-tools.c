/* The tools, the selection and the reshaping of a whole level. */

#include "edit/selection.h"
#include "formats/map-text.h"
#include "support/support.h"

/* The map in the signs of test_level(). */
static void
assert_board (const AlgLevel *level, const char *expected)
{
  const AlgBoard *board = &level->board;
  g_autofree char *text = g_strchomp (g_strdelimit (alg_map_to_text (board->map), "\n", ' '));

  text[board->target.y * (board->map->width + 1) + board->target.x] = 'C';
  text[board->mouse.y * (board->map->width + 1) + board->mouse.x] = "^>v<"[board->mouse.direction];
  g_assert_cmpstr (text, ==, expected);
}

static void
test_gestures (void)
{
  static const struct {
    AlgTool tool;
    AlgPoint start, end;
    const char *expected;
  } cases[] = {
    { ALG_TOOL_BRUSH, { 1, 0 }, { 4, 2 }, ">~~.. .#~~. C.#~~" },
    { ALG_TOOL_BRUSH, { -50, 1 }, { 50, 1 }, ">.... ~~~~~ C.#.." },
    { ALG_TOOL_LINE, { 4, 2 }, { 4, -9 }, ">...~ .#..~ C.#.~" },
    { ALG_TOOL_RECTANGLE, { 9, 9 }, { 2, 1 }, ">.... .#~~~ C.~~~" },
    { ALG_TOOL_OUTLINE, { 2, 0 }, { 4, 2 }, ">.~~~ .#~.~ C.~~~" },
    { ALG_TOOL_FILL, { 1, 1 }, { 1, 1 }, ">.... .~... C.#.." },
    { ALG_TOOL_FILL, { 3, 0 }, { 3, 0 }, ">~~~~ ~#~~~ C~#~~" },
    { ALG_TOOL_FILL, { -1, 0 }, { -1, 0 }, ">.... .#... C.#.." },
    { ALG_TOOL_ERASER, { 1, 1 }, { 2, 2 }, ">.... ..... C...." },
    { ALG_TOOL_MOUSE, { 0, 0 }, { 0, 0 }, "v.... .#... C.#.." },
    { ALG_TOOL_MOUSE, { 0, 0 }, { 9, 1 }, "..... .#..> C.#.." },
    { ALG_TOOL_MOUSE, { 3, 1 }, { 3, 0 }, "..... .#.^. C.#.." },
    { ALG_TOOL_CHEESE, { 3, 1 }, { 9, 9 }, ">.... .#... ..#.C" },
  };
  g_autoptr (AlgLevel) before = test_level (">.... .#... C.#..", "");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    AlgGesture gesture = { cases[i].tool,  ALG_CELL_ICE,
                           cases[i].start, cases[i].start,
                           cases[i].end,   !alg_point_equal (cases[i].start, cases[i].end) };
    g_autoptr (AlgLevel) after = alg_gesture_apply (&gesture, before, before);

    assert_board (after, cases[i].expected);
  }
  assert_board (before, ">.... .#... C.#..");
}

static void
test_selection_floats (void)
{
  g_autoptr (AlgLevel) level = test_level (">~#LO ....C", "");
  g_autoptr (AlgLevel) moved = NULL;
  g_autoptr (AlgLevel) moved_on = NULL;
  g_autoptr (AlgLevel) turned = NULL;
  g_auto (AlgSelection) selection = {};

  alg_selection_set (&selection, (AlgRect){ 0, 0, 2, 1 });
  moved = alg_selection_move (&selection, level, (AlgPoint){ 99, 0 });
  assert_board (moved, "..#>~ ....C");
  moved_on = alg_selection_move (&selection, moved, (AlgPoint){ 0, 1 });
  assert_board (moved_on, "..#LO >~..C");
  turned = alg_selection_transform (&selection, moved_on, ALG_TRANSFORM_ROTATE_RIGHT);
  assert_board (turned, "v.#LO ~...C");
}

static void
test_paste_is_cut_to_the_map (void)
{
  g_autoptr (AlgLevel) level = test_level (">.. ..C", "");
  g_autoptr (AlgMap) cells = alg_map_parse ("#~LO#", NULL);
  g_auto (AlgSelection) selection = {};
  g_autoptr (AlgLevel) pasted = alg_selection_paste (&selection, level, cells, (AlgPoint){ 1, 1 });

  assert_board (pasted, ">.. #~C");
  g_assert_cmpint (selection.rect.width, ==, 3);
}

static void
test_transforms_keep_the_run (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (int round = 0; round < 2000; round++) {
    g_autoptr (AlgLevel) level = test_random_level (rand, 7);
    g_autoptr (AlgLevel) changed = NULL;
    g_autoptr (AlgLevel) back = NULL;
    AlgTransform transform = (AlgTransform) (round % 4);
    AlgResult before, after;

    alg_level_take_solution (level, test_random_program (rand, 10, 5));
    alg_level_take_starter (level, test_random_program (rand, 3, 5));
    level->palette = level->solution->actions | level->starter->actions;
    changed = alg_level_transform (level, transform);
    back = alg_level_transform (
        changed,
        (AlgTransform) (transform < ALG_TRANSFORM_ROTATE_RIGHT ? transform : transform ^ 1));

    before = alg_run_measure (&level->board, level->solution);
    after = alg_run_measure (&changed->board, changed->solution);
    g_assert_cmpint (after.outcome, ==, before.outcome);
    g_assert_cmpuint (after.cycles, ==, before.cycles);
    g_assert_cmpuint (changed->palette, ==, changed->solution->actions | changed->starter->actions);
    g_assert_true (alg_level_equal (back, level));
  }
}

static void
test_resize (void)
{
  g_autoptr (AlgLevel) level = test_level (">~. ..C", "");
  AlgRect larger = alg_level_get_anchored_frame (level, 5, 3, (AlgPoint){ 1, 2 });
  AlgRect smaller = alg_level_get_anchored_frame (level, 2, 2, (AlgPoint){ 0, 0 });
  g_autoptr (AlgLevel) grown = alg_level_reframe (level, larger, ALG_CELL_WALL);
  g_autoptr (AlgLevel) shrunk = alg_level_reframe (level, smaller, ALG_CELL_WALL);

  assert_board (grown, "##### #>~.# #..C#");
  g_assert_false (alg_level_frame_moves_piece (level, larger));
  assert_board (shrunk, ">~ .C");
  g_assert_true (alg_level_frame_moves_piece (level, smaller));
}

static void
test_crop_and_border (void)
{
  g_autoptr (AlgLevel) level = test_level ("##### ##### ###>C", "");
  g_autoptr (AlgLevel) cropped = alg_level_crop (level);
  g_autoptr (AlgLevel) walled = alg_level_add_border (cropped);
  g_autoptr (AlgLevel) again = alg_level_add_border (walled);
  g_autoptr (AlgLevel) largest = alg_level_new (alg_map_new (ALG_MAX_SIDE, 1, ALG_CELL_GROUND));
  g_autoptr (AlgLevel) limited = alg_level_add_border (largest);

  assert_board (cropped, "### #>C");
  assert_board (walled, "#### #>C# ####");
  g_assert_true (alg_level_equal (walled, again));
  g_assert_cmpint (limited->board.map->width, ==, ALG_MAX_SIDE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tools/gestures", test_gestures);
  g_test_add_func ("/tools/selection-floats", test_selection_floats);
  g_test_add_func ("/tools/paste-is-cut-to-the-map", test_paste_is_cut_to_the_map);
  g_test_add_func ("/tools/transforms-keep-the-run", test_transforms_keep_the_run);
  g_test_add_func ("/tools/resize", test_resize);
  g_test_add_func ("/tools/crop-and-border", test_crop_and_border);
  return g_test_run ();
}
