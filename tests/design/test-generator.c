/* What every generated level promises, held against the plain interpreter and enumeration. */

#include "design/generate/chapter.h"
#include "design/goal.h"
#include "formats/program-text.h"
#include "support/enumeration.h"
#include "support/shorthand.h"
#include "support/support.h"

#define EVERY_LEFT "while {" M "if path-left {" L "} }"
#define MAX_ENUMERATED_BLOCKS 5

static AlgBrief
brief_lesson (AlgActionSet taught, guint blocks, AlgActionSet containers)
{
  return (AlgBrief){ NULL, taught, blocks, TEST_LEAVES | taught | containers, 9, 9 };
}

static AlgBrief
brief_program (const char *text, AlgActionSet containers)
{
  AlgProgram *program = test_program (text);

  return (AlgBrief){ program, .palette = TEST_LEAVES | program->actions | containers, 9, 9 };
}

static AlgGeneration *
generate (const AlgBrief *brief, guint count, guint32 seed)
{
  g_assert_null (alg_brief_find_fault (brief));
  return alg_generate (brief, &(AlgGenerateOptions){ .count = count, seed }, NULL);
}

static gboolean
wins (const AlgBoard *board, const AlgProgram *program, guint64 *cycles)
{
  AlgPose end;

  return test_interpret (board, program, &end, cycles) == ALG_OUTCOME_WON;
}

static guint
count_cells (const AlgMap *map, AlgCell kind)
{
  guint count = 0;

  for (AlgPoint at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      count += alg_map_get (map, at) == kind;
  return count;
}

static guint
flood (const AlgMap *map, AlgPoint at, guint8 *seen)
{
  if (!alg_map_contains (map, at) || alg_map_get (map, at) == ALG_CELL_WALL ||
      seen[at.y * map->width + at.x])
    return 0;
  seen[at.y * map->width + at.x] = TRUE;
  return 1 + flood (map, (AlgPoint){ at.x + 1, at.y }, seen) +
         flood (map, (AlgPoint){ at.x - 1, at.y }, seen) +
         flood (map, (AlgPoint){ at.x, at.y + 1 }, seen) +
         flood (map, (AlgPoint){ at.x, at.y - 1 }, seen);
}

typedef struct {
  GHashTable *cells, *leaves;
  GString *turns; /* A letter for each cell entered: how the way bends there. */
  AlgDirection heading;
} Route;

static gboolean
add_step (const AlgStep *step, gpointer data)
{
  Route *route = data;
  AlgPoint at = alg_pose_cell (step->from);

  g_hash_table_add (route->leaves, (gpointer) step->block);
  g_hash_table_add (route->cells, GINT_TO_POINTER (at.y * ALG_MAX_SIDE + at.x));
  while (!alg_point_equal (at, alg_pose_cell (step->to))) {
    at.x += (step->to.x > at.x) - (step->to.x < at.x);
    at.y += (step->to.y > at.y) - (step->to.y < at.y);
    g_hash_table_add (route->cells, GINT_TO_POINTER (at.y * ALG_MAX_SIDE + at.x));
    g_string_append_c (route->turns, route->turns->len == 0
                                         ? 's'
                                         : "srbl"[(step->to.direction + 4 - route->heading) % 4]);
    route->heading = step->to.direction;
  }
  return TRUE;
}

static void
route_clear (Route *route)
{
  g_hash_table_unref (route->cells);
  g_hash_table_unref (route->leaves);
  g_string_free (route->turns, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Route, route_clear)

static Route
trace (const AlgLevel *level)
{
  Route route = { g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL),
                  g_string_new (NULL) };
  g_autoptr (AlgRun) run = alg_run_new (&level->board, level->solution);

  alg_run_replay (run, 0, add_step, &route);
  return route;
}

static guint
count_leaves (const AlgProgram *program)
{
  g_autofree char *text = alg_program_to_text (program, ALG_TEXT_ONE_LINE);
  g_auto (GStrv) parts = g_regex_split_simple ("move-forward|turn-left|turn-right", text, 0, 0);

  return g_strv_length (parts) - 1;
}

static void
assert_unbeaten (const AlgLevel *level, AlgActionSet needed)
{
  g_autoptr (GPtrArray) programs =
      test_enumerate (&(TestSpace){ level->palette, level->stored_blocks, 12 });

  for (guint i = 0; i < programs->len; i++) {
    const AlgProgram *program = programs->pdata[i];
    guint64 cycles;

    if (!wins (&level->board, program, &cycles))
      continue;
    g_assert_cmpuint (alg_program_count_blocks (program), ==, level->stored_blocks);
    g_assert_cmpuint (cycles, >=, level->stored_cycles);
    g_assert_cmpuint (needed & ~program->actions, ==, 0);
  }
}

static void
assert_meets (AlgLevel *level, const AlgBrief *brief)
{
  const AlgMap *map = level->board.map;
  g_autoptr (AlgAssessment) assessment =
      alg_assess (&(AlgFacts){ .level = level }, &(AlgGatherOptions){ .depth = ALG_DEPTH_OPTIMUM });
  g_autofree guint8 *seen = g_new0 (guint8, alg_map_count_cells (map));
  g_auto (Route) route = trace (level);
  guint64 cycles;

  g_assert_true (wins (&level->board, level->solution, &cycles));
  g_assert_cmpuint (cycles, ==, level->stored_cycles);
  g_assert_true (alg_assessment_is_optimal (assessment));
  g_assert_cmpint (alg_assessment_get_standing (assessment), <=, ALG_STANDING_NOTE);
  if (level->stored_blocks <= MAX_ENUMERATED_BLOCKS)
    assert_unbeaten (level, brief->program == NULL ? brief->taught : 0);

  g_assert_cmpuint (level->palette, ==, brief->palette);
  g_assert_true (map->width <= brief->width && map->height <= brief->height);
  g_assert_cmpuint (g_hash_table_size (route.leaves), ==, count_leaves (level->solution));
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
  g_assert_cmpuint (flood (map, level->board.target, seen) + count_cells (map, ALG_CELL_WALL), ==,
                    alg_map_count_cells (map));
  g_assert_cmpint (count_cells (map, ALG_CELL_ICE) > 0, ==, brief->has_ice);
  g_assert_cmpuint (count_cells (map, ALG_CELL_HOLE) + count_cells (map, ALG_CELL_LAVA), ==,
                    brief->has_trap);
  g_assert_true (!brief->has_trap || alg_goal_is_met (ALG_GOAL_TRAP, assessment));
}

static void
assert_all_meet (const AlgBrief *brief, guint count, guint32 seed)
{
  g_autoptr (AlgGeneration) made = generate (brief, count, seed);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_cmpstr (made->obstacle, ==, NULL);
  g_assert_cmpuint (made->levels->len, ==, count);
  for (guint i = 0; i < count; i++) {
    AlgLevel *level = made->levels->pdata[i];
    g_auto (Route) route = trace (level);

    assert_meets (level, brief);
    g_assert_cmpuint (g_hash_table_size (route.cells), >=, MAX (brief->width, brief->height));
    if (brief->program != NULL)
      g_assert_true (alg_program_equal (level->solution, brief->program));
    else
      g_assert_cmpuint (level->stored_blocks, ==, brief->blocks);

    /* The bends are the same for a route that is shifted or turned. */
    g_assert_true (g_hash_table_add (seen, g_strdup (route.turns->str)));
    g_assert_true (g_hash_table_add (seen, g_strdup (level->id)));
    g_assert_true (g_hash_table_add (seen, g_strdup (alg_level_get_title (level, "en"))));
  }
}

static void
test_lessons (void)
{
  AlgBrief briefs[] = {
    brief_lesson (TEST_BIT (FOR), 5, 0),
    brief_lesson (TEST_BIT (IF), 5, TEST_BIT (WHILE)),
    brief_lesson (TEST_BIT (IF), 5, TEST_BIT (WHILE) | TEST_BIT (FOR)),
    brief_lesson (TEST_BIT (SWITCH), 6, TEST_BIT (WHILE)),
  };

  for (guint seed = 0; seed < test_rounds (1); seed++)
    for (gsize i = 0; i < G_N_ELEMENTS (briefs); i++) {
      briefs[i].has_ice = (i + seed) % 2 != 0;
      briefs[i].has_trap = i > 1;
      assert_all_meet (&briefs[i], 3, seed);
    }
}

static void
test_program_given (void)
{
  g_auto (AlgBrief) brief = brief_program (EVERY_LEFT, 0);

  brief.width = 13;
  brief.height = 7;
  assert_all_meet (&brief, 8, 1);
}

static void
test_ice_matters (void)
{
  g_auto (AlgBrief) brief = brief_program (EVERY_LEFT, 0);
  g_autoptr (AlgGeneration) made = NULL;

  brief.has_ice = TRUE;
  made = generate (&brief, 6, 2);
  g_assert_cmpuint (made->levels->len, ==, 6);
  for (guint i = 0; i < made->levels->len; i++) {
    const AlgLevel *level = made->levels->pdata[i];
    g_autofree char *text = test_level_to_text (level);
    g_auto (GStrv) parts = g_strsplit (text, "\"ice\"", -1);
    g_autofree char *thawed_text = g_strjoinv ("\"ground\"", parts);
    g_autoptr (AlgLevel) thawed = test_level_from_text (thawed_text, NULL);
    guint64 cycles;

    g_assert_true (!wins (&thawed->board, level->solution, &cycles) ||
                   cycles != level->stored_cycles);
  }
}

static void
test_seed_decides (void)
{
  AlgBrief brief = brief_lesson (TEST_BIT (IF), 6, TEST_BIT (WHILE));
  g_autoptr (AlgGeneration) few =
      alg_generate (&brief, &(AlgGenerateOptions){ { .threads = 1 }, 3, 7 }, NULL);
  g_autoptr (AlgGeneration) more =
      alg_generate (&brief, &(AlgGenerateOptions){ { .threads = 5 }, 5, 7 }, NULL);
  g_autoptr (AlgGeneration) other = generate (&brief, 1, 8);

  g_assert_cmpuint (few->levels->len, ==, 3);
  for (guint i = 0; i < few->levels->len; i++) {
    const AlgLevel *first = few->levels->pdata[i], *second = more->levels->pdata[i];

    g_assert_true (alg_board_equal (&first->board, &second->board));
    g_assert_true (alg_program_equal (first->solution, second->solution));
    g_assert_cmpstr (first->id, !=, second->id);
    g_assert_false (
        alg_board_equal (&first->board, &((AlgLevel *) other->levels->pdata[0])->board));
  }
}

static void
assert_stopped_by (const AlgBrief *brief, const char *obstacle, const char *rival)
{
  g_autoptr (AlgGeneration) made = generate (brief, 1, 0);

  g_assert_cmpuint (made->levels->len, ==, 0);
  g_assert_cmpint (made->stop, ==, ALG_STOP_FINISHED);
  test_assert_contains (made->obstacle, obstacle);
  if (rival != NULL)
    test_assert_program (made->rival, rival);
  else
    g_assert_null (made->rival);
}

static void
test_obstacles (void)
{
  AlgBrief loops = brief_lesson (TEST_BIT (WHILE), 5, TEST_BIT (FOR));
  AlgBrief no_loop = brief_lesson (TEST_BIT (IF), 5, 0);
  AlgBrief too_few = brief_lesson (TEST_BIT (SWITCH), 3, TEST_BIT (WHILE));
  g_auto (AlgBrief) wasteful = brief_program ("while {" M M "}", 0);

  assert_stopped_by (&loops, "“for” does the work of “while”; take it off the palette", NULL);
  assert_stopped_by (&no_loop, "put “while” or “for” on the palette", NULL);
  assert_stopped_by (&too_few, "Ask for more blocks", NULL);
  assert_stopped_by (&wasteful, "This program is never the best", "while { move-forward }");
}

/* The trap is kept without the figures, so that most maps would have it in a dead end. */
static void
test_variations (void)
{
  g_autoptr (AlgLevel) model =
      test_level ("########### #>....#...# #.###.#.#.# #...#...#.# ###.#####.# #...#.....# "
                  "#.###.###.# #..O....#C# ###########",
                  "while { if path-ahead {" M L "} else {" R "} }");
  g_auto (AlgBrief) brief = alg_brief_from_level (model);
  g_autoptr (AlgGeneration) made = NULL;

  brief.palette = TEST_LEAVES | TEST_BIT (WHILE) | TEST_BIT (IF);
  brief.kept = (AlgRect){ 3, 0, 5, 9 };
  made = generate (&brief, 3, 1);
  g_assert_cmpuint (made->levels->len, ==, 3);
  for (guint i = 0; i < made->levels->len; i++) {
    AlgLevel *level = made->levels->pdata[i];

    assert_meets (level, &brief);
    g_assert_false (alg_board_equal (&level->board, &model->board));
    for (AlgPoint at = { 0, 0 }; at.y < 9; at.y++)
      for (at.x = 3; at.x < 8; at.x++)
        g_assert_cmpint (alg_map_get (level->board.map, at), ==,
                         alg_map_get (model->board.map, at));
  }

  brief.has_trap = FALSE;
  assert_stopped_by (&brief, "keep fewer cells", NULL);
}

static void
assert_rises (const GPtrArray *levels, const AlgBrief *lesson)
{
  for (guint i = 0; i < levels->len; i++) {
    AlgLevel *level = levels->pdata[i];
    g_auto (Route) route = trace (level);

    assert_meets (level, lesson);
    for (guint before = 0; before < i; before++) {
      const AlgLevel *earlier = levels->pdata[before];
      g_auto (Route) earlier_route = trace (earlier);
      guint64 cycles;

      g_assert_false (wins (&level->board, earlier->solution, &cycles));
      g_assert_cmpuint (level->stored_blocks, >=, earlier->stored_blocks);
      g_assert_cmpuint (level->stored_cycles, >, earlier->stored_cycles);
      g_assert_cmpuint (route.turns->len, >, earlier_route.turns->len);
    }
  }
}

static void
assert_chapter_rises (guint32 seed)
{
  AlgBrief lesson = { NULL, TEST_BIT (SWITCH),
                      6,    TEST_LEAVES | TEST_BIT (WHILE) | TEST_BIT (SWITCH),
                      11,   11,
                      TRUE, TRUE };
  g_autoptr (AlgGeneration) chapter =
      alg_generate_chapter (&lesson, &(AlgGenerateOptions){ .count = 4, seed }, NULL);
  g_autoptr (AlgGeneration) rolled = NULL;

  g_assert_cmpuint (chapter->levels->len, ==, 4);
  assert_rises (chapter->levels, &lesson);

  rolled = alg_chapter_roll_again (&lesson, chapter->levels, 1,
                                   &(AlgGenerateOptions){ .seed = seed }, NULL);
  for (guint i = 0; i < 4; i++)
    g_assert_cmpint (rolled->levels->pdata[i] == chapter->levels->pdata[i], ==, i != 1);
  assert_rises (rolled->levels, &lesson);
}

static void
test_chapter (void)
{
  for (guint32 seed = 0; seed < test_rounds (1); seed++)
    assert_chapter_rises (seed);
}

static void
cancel_after_two (AlgGeneration *generation, gpointer cancellable)
{
  if (generation->levels->len == 2)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_auto (AlgBrief) brief = brief_program (EVERY_LEFT, 0);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (AlgGeneration) made = alg_generate (
      &brief, &(AlgGenerateOptions){ .count = 12, .progress = cancel_after_two, cancellable },
      cancellable);

  g_assert_cmpint (made->stop, ==, ALG_STOP_CANCELLED);
  g_assert_cmpuint (made->levels->len, ==, 2);
  g_assert_null (made->obstacle);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generator/lessons", test_lessons);
  g_test_add_func ("/generator/program-given", test_program_given);
  g_test_add_func ("/generator/ice-matters", test_ice_matters);
  g_test_add_func ("/generator/seed-decides", test_seed_decides);
  g_test_add_func ("/generator/obstacles", test_obstacles);
  g_test_add_func ("/generator/variations", test_variations);
  g_test_add_func ("/generator/chapter", test_chapter);
  g_test_add_func ("/generator/cancel", test_cancel);
  return g_test_run ();
}
