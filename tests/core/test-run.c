/* The simulator against a plain one that takes every step and shares no code with it. */

#include "core/costs.h"
#include "core/count.h"
#include "core/debugger.h"
#include "core/profile.h"
#include "formats/program-text.h"
#include "support/shorthand.h"
#include "support/support.h"

typedef struct {
  const AlgBoard *board;
  AlgPose pose;
  AlgOutcome outcome;
  gboolean won;
  guint64 cycles;
  GArray *steps;              /* AlgStep */
  GHashTable *blocks;         /* id → AlgBlockProfile */
  GArray *entries;            /* AlgEntry */
  guint64 tests, loop_cycles; /* Before the win. */
} Plain;

static const int dx[] = { 0, 1, 0, -1 }, dy[] = { -1, 0, 1, 0 };

static void plain_list (Plain *plain, const AlgProgram *list);

static AlgCell
plain_cell (const Plain *plain, int x, int y)
{
  const AlgMap *map = plain->board->map;

  return x < 0 || y < 0 || x >= map->width || y >= map->height ? ALG_CELL_WALL : map->rows[y][x];
}

static gboolean
plain_is_open (const Plain *plain, guint quarters)
{
  guint side = (plain->pose.direction + quarters) % 4;

  return plain_cell (plain, plain->pose.x + dx[side], plain->pose.y + dy[side]) != ALG_CELL_WALL;
}

static gboolean
plain_on_target (const Plain *plain)
{
  return plain->pose.x == plain->board->target.x && plain->pose.y == plain->board->target.y;
}

static gboolean
plain_failed (const Plain *plain)
{
  return plain->outcome != ALG_OUTCOME_NOT_REACHED;
}

static void
plain_enter (Plain *plain, const AlgBlock *block, guint number)
{
  g_array_append_vals (plain->entries, &(AlgEntry){ block, number, plain->steps->len }, 1);
}

static void
plain_pay_for_loop (Plain *plain)
{
  plain->cycles++;
  plain->loop_cycles += !plain->won;
}

static void
plain_leaf (Plain *plain, const AlgBlock *block)
{
  AlgStep step = { plain->steps->len, block, plain->pose, .cycles = plain->cycles };
  AlgPose *pose = &plain->pose;
  AlgCell cell;

  plain_enter (plain, block, 0);
  if (block->action != ALG_ACTION_MOVE_FORWARD) {
    pose->direction = (pose->direction + (block->action == ALG_ACTION_TURN_RIGHT ? 1 : 3)) % 4;
  } else if (!plain_is_open (plain, 0)) {
    plain->outcome = ALG_OUTCOME_BLOCKED;
  } else {
    do {
      pose->x += dx[pose->direction];
      pose->y += dy[pose->direction];
    } while (plain_cell (plain, pose->x, pose->y) == ALG_CELL_ICE && !plain_on_target (plain) &&
             plain_is_open (plain, 0));
  }

  cell = plain_cell (plain, pose->x, pose->y);
  if (!plain_failed (plain) && (cell == ALG_CELL_LAVA || cell == ALG_CELL_HOLE))
    plain->outcome = ALG_OUTCOME_TRAPPED;
  plain->won = !plain_failed (plain) && plain_on_target (plain);
  step.to = *pose;
  g_array_append_val (plain->steps, step);
}

static void
plain_while (Plain *plain, const AlgBlock *block)
{
  guint8 tally[8][8][4] = {};

  tally[plain->pose.y][plain->pose.x][plain->pose.direction] = 1;
  for (guint pass = 0; !plain->won && !plain_failed (plain); pass++) {
    plain_enter (plain, block, pass);
    plain_pay_for_loop (plain);
    plain_list (plain, block->bodies[0].program);
    if (!plain->won && !plain_failed (plain) &&
        ++tally[plain->pose.y][plain->pose.x][plain->pose.direction] == 3)
      plain->outcome = ALG_OUTCOME_INFINITE_LOOP;
  }
}

static void
plain_for (Plain *plain, const AlgBlock *block)
{
  for (guint pass = 0; pass < block->count; pass++) {
    plain_enter (plain, block, pass);
    plain_pay_for_loop (plain);
    plain_list (plain, block->bodies[0].program);
    if (plain_failed (plain))
      return;
    plain_pay_for_loop (plain);
  }
  plain_pay_for_loop (plain);
}

static void
plain_choice (Plain *plain, const AlgBlock *block)
{
  static const guint quarters[] = { 0, 3, 1 };

  plain->tests += !plain->won;
  for (guint i = 0; i < block->n_bodies; i++) {
    if (block->bodies[i].condition == ALG_CONDITION_DEFAULT ||
        plain_is_open (plain, quarters[block->bodies[i].condition])) {
      plain_enter (plain, block, i);
      plain_list (plain, block->bodies[i].program);
      return;
    }
  }
  plain_enter (plain, block, block->n_bodies);
}

static AlgBlockProfile *
plain_profile (Plain *plain, guint id)
{
  if (!g_hash_table_contains (plain->blocks, GUINT_TO_POINTER (id)))
    g_hash_table_insert (plain->blocks, GUINT_TO_POINTER (id), g_new0 (AlgBlockProfile, 1));
  return g_hash_table_lookup (plain->blocks, GUINT_TO_POINTER (id));
}

static void
plain_list (Plain *plain, const AlgProgram *list)
{
  for (guint i = 0; i < list->length && !plain_failed (plain); i++) {
    const AlgBlock *block = list->blocks[i];
    AlgBlockProfile *profile = plain_profile (plain, block->id);
    guint64 before = plain->cycles++;

    profile->runs++;
    profile->runs_after_win += plain->won;
    plain->loop_cycles += !plain->won && alg_action_is_loop (block->action);
    if (block->action == ALG_ACTION_FOR)
      plain_for (plain, block);
    else if (block->action == ALG_ACTION_WHILE)
      plain_while (plain, block);
    else if (block->action == ALG_ACTION_IF || block->action == ALG_ACTION_SWITCH)
      plain_choice (plain, block);
    else if (!plain->won)
      plain_leaf (plain, block);
    profile->cycles += plain->cycles - before;
  }
}

static gboolean
compare_step (const AlgStep *step, gpointer data)
{
  GArray *expected_steps = data;
  const AlgStep *expected = &g_array_index (expected_steps, AlgStep, step->index);

  g_assert_cmpuint (step->index, <, expected_steps->len);
  g_assert_true (step->block == expected->block);
  g_assert_true (alg_pose_equal (step->from, expected->from));
  g_assert_true (alg_pose_equal (step->to, expected->to));
  g_assert_cmpuint (step->cycles, ==, expected->cycles);
  return TRUE;
}

static void
compare_profile (AlgRun *run, Plain *plain)
{
  g_autoptr (AlgProfile) profile = alg_profile_new (run, (AlgFocus){ 0, ALG_NO_CELL }, NULL);
  g_autoptr (GPtrArray) blocks = alg_program_flatten (alg_run_get_program (run));
  guint8 leaves[8][8] = {};

  for (guint i = 0; i < blocks->len; i++) {
    guint id = ((AlgBlock *) blocks->pdata[i])->id;

    g_assert_cmpuint (alg_profile_get_block (profile, id)->runs, ==,
                      plain_profile (plain, id)->runs);
    g_assert_cmpuint (alg_profile_get_block (profile, id)->runs_after_win, ==,
                      plain_profile (plain, id)->runs_after_win);
    g_assert_cmpuint (alg_profile_get_block (profile, id)->cycles, ==,
                      plain_profile (plain, id)->cycles);
  }

  for (guint i = 0; i < plain->steps->len; i++) {
    const AlgStep *step = &g_array_index (plain->steps, AlgStep, i);

    if (step->from.x != step->to.x || step->from.y != step->to.y)
      leaves[step->from.y][step->from.x] |= ALG_PATH_WALKS (step->from.direction);
  }
  for (int i = 0; i < 64; i++)
    g_assert_cmpuint (alg_path_get (profile->path, (AlgPoint){ i % 8, i / 8 }) & 0xf, ==,
                      leaves[i / 8][i % 8]);
}

static void
compare_costs (AlgRun *run, const Plain *plain)
{
  AlgCosts costs = alg_costs_measure (run, &(AlgRunLimits){});
  guint moves = 0;

  g_assert_cmpint (alg_costs_are_known (&costs), ==, plain->won);
  if (!plain->won)
    return;
  for (guint i = 0; i < plain->steps->len; i++)
    moves += g_array_index (plain->steps, AlgStep, i).block->action == ALG_ACTION_MOVE_FORWARD;
  g_assert_cmpuint (costs.amounts[ALG_COST_MOVES], ==, moves);
  g_assert_cmpuint (costs.amounts[ALG_COST_TURNS], ==, plain->steps->len - moves);
  g_assert_cmpuint (costs.amounts[ALG_COST_TESTS], ==, plain->tests);
  g_assert_cmpuint (costs.amounts[ALG_COST_LOOPS], ==, plain->loop_cycles);
  g_assert_cmpuint (costs.amounts[ALG_COST_AFTER_WIN], ==,
                    plain->cycles - plain->steps->len - plain->tests - plain->loop_cycles);
}

static gboolean
holds_block (const AlgBlock *container, const AlgBlock *block)
{
  for (guint body = 0; body < container->n_bodies; body++)
    if (alg_program_find (container->bodies[body].program, block->id, NULL) != NULL)
      return TRUE;
  return FALSE;
}

static void
compare_containers (AlgRun *run, const Plain *plain, const AlgStep *step)
{
  g_autoptr (GHashTable) traced = alg_run_trace_containers (run, step->index);
  g_autoptr (GHashTable) expected = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer id, number;

  for (guint i = 0; i < plain->entries->len; i++) {
    const AlgEntry *entry = &g_array_index (plain->entries, AlgEntry, i);
    gboolean is_choice =
        entry->block->action == ALG_ACTION_IF || entry->block->action == ALG_ACTION_SWITCH;

    if (entry->block == step->block && entry->steps == step->index)
      break;
    if (holds_block (entry->block, step->block) || (is_choice && entry->steps == step->index))
      g_hash_table_insert (expected, GUINT_TO_POINTER (entry->block->id),
                           GUINT_TO_POINTER (entry->number));
  }
  g_assert_cmpuint (g_hash_table_size (traced), ==, g_hash_table_size (expected));
  for (g_hash_table_iter_init (&iter, expected); g_hash_table_iter_next (&iter, &id, &number);)
    g_assert_cmpuint (((AlgEntry *) g_hash_table_lookup (traced, id))->number, ==,
                      GPOINTER_TO_UINT (number));
}

static void
compare_stop (AlgRun *run, const Plain *plain, guint steps, GRand *rand)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (alg_run_get_program (run));
  g_autoptr (GHashTable) marked = g_hash_table_new (NULL, NULL);
  guint64 expected = 0, stop = 0;

  for (guint i = 0; i < blocks->len; i++)
    if (g_rand_int_range (rand, 0, 4) == 0)
      g_hash_table_add (marked, GUINT_TO_POINTER (((AlgBlock *) blocks->pdata[i])->id));
  for (guint i = 0; i < plain->entries->len && expected == 0; i++) {
    const AlgEntry *entry = &g_array_index (plain->entries, AlgEntry, i);

    if (entry->steps >= steps && entry->steps < plain->steps->len &&
        g_hash_table_contains (marked, GUINT_TO_POINTER (entry->block->id)))
      expected = entry->steps + 1;
  }
  g_assert_cmpint (alg_run_find_stop (run, steps, marked, &stop), ==,
                   expected > 0 ? ALG_AHEAD_FOUND : ALG_AHEAD_NONE);
  g_assert_cmpuint (stop, ==, expected);
}

static void
test_against_plain (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (20270102);
  guint seen[ALG_OUTCOME_OFF_MAP] = {};

  for (int round = 0; round < 20000; round++) {
    g_autoptr (AlgLevel) level = test_random_level (rand, 8);
    g_autoptr (AlgProgram) program = test_random_program (rand, 12, round % 2 == 0 ? 3 : 6);
    g_autoptr (AlgRun) run = alg_run_new (&level->board, program);
    g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (AlgStep));
    g_autoptr (GHashTable) blocks = g_hash_table_new_full (NULL, NULL, NULL, g_free);
    g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (AlgEntry));
    const AlgResult *result = alg_run_get_result (run);
    Plain plain = { &level->board, level->board.mouse, .steps = steps, .blocks = blocks,
                    .entries = entries };
    guint index;
    AlgStep step;

    plain.won = plain_on_target (&plain);
    plain_list (&plain, program);
    g_assert_cmpint (result->outcome, ==, plain.won ? ALG_OUTCOME_WON : plain.outcome);
    g_assert_cmpuint (result->cycles, ==, plain.cycles);
    g_assert_cmpuint (result->steps, ==, steps->len);
    g_assert_true (alg_pose_equal (result->end, plain.pose));
    seen[result->outcome]++;

    compare_profile (run, &plain);
    alg_run_replay (run, 0, compare_step, steps);
    index = g_rand_int_range (rand, 0, (int) steps->len + 1);
    g_assert_cmpint (alg_run_get_step (run, index, &step), ==, index < steps->len);
    if (index < steps->len) {
      compare_step (&step, steps);
      compare_containers (run, &plain, &step);
    }
    compare_stop (run, &plain, index, rand);
    compare_costs (run, &plain);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (seen); i++)
    g_assert_cmpuint (seen[i], >, 500);
}

static void
test_prices (void)
{
  g_autoptr (AlgLevel) counted = test_level (">...C", "for 4 { move-forward }");
  g_autoptr (AlgLevel) open_ended = test_level (">...C", "while { move-forward }");

  g_assert_cmpuint (counted->stored_cycles, ==, 14);
  g_assert_cmpuint (counted->stored_blocks, ==, 3);
  g_assert_cmpuint (alg_program_static_cycles (counted->solution), ==, 14);
  g_assert_cmpuint (open_ended->stored_cycles, ==, 9);
  g_assert_cmpuint (alg_program_static_cycles (open_ended->solution), ==, 2);
}

static void
test_billions (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", "");
  g_autoptr (AlgProgram) program = test_nested_program (5, "turn-right");
  g_autoptr (AlgRun) run = alg_run_new (&level->board, program);
  AlgStep step;

  g_assert_cmpuint (alg_run_get_result (run)->steps, ==, G_GUINT64_CONSTANT (9509900499));
  g_assert_cmpuint (alg_run_get_result (run)->cycles, ==, alg_program_static_cycles (program));
  g_assert_true (alg_run_get_step (run, 5000000001, &step));
  g_assert_cmpint (step.to.direction, ==, ALG_DIRECTION_LEFT);
}

static void
test_saturation (void)
{
  g_autoptr (AlgLevel) level = test_level (">..#C", "");
  g_autoptr (AlgProgram) program = test_nested_program (90, TEST_WALL_FOLLOWER);
  AlgResult result = alg_run_measure (&level->board, program);
  g_autofree char *text = alg_count_format (result.cycles);

  g_assert_cmpint (result.outcome, ==, ALG_OUTCOME_NOT_REACHED);
  g_assert_cmpuint (result.cycles, ==, ALG_COUNT_SATURATED);
  g_assert_cmpuint (alg_program_static_cycles (program), ==, ALG_COUNT_SATURATED);
  g_assert_cmpstr (text, ==, "more than 18446744073709551614");
}

/* The second `for` around these sums passes that the first has worked out. */
static void
test_sums_near_saturation (void)
{
  g_autoptr (AlgLevel) level = test_level (">#C", "");
  g_autoptr (AlgProgram) nest = test_nested_program (9, "turn-left");
  g_autofree char *text = alg_program_to_text (nest, ALG_TEXT_ONE_LINE);
  guint64 nest_cycles = 1;

  for (int depth = 0; depth < 9; depth++)
    nest_cycles = 2 + 99 * (2 + nest_cycles);
  for (guint64 count = 1; count <= 12; count++) {
    g_autofree char *twice = g_strdup_printf ("for 2 { for %d { %s } }", (int) count, text);
    g_autoptr (AlgProgram) program = test_program (twice);
    gboolean fits = 2 * count <= G_MAXUINT64 / nest_cycles;

    g_assert_cmpuint (alg_run_measure (&level->board, program).cycles, ==,
                      fits ? 2 + 2 * (4 + count * (2 + nest_cycles)) : ALG_COUNT_SATURATED);
  }
}

/* A file may have a count that the game refuses. The mouse spins on each cell of a corridor, there
 * and back, so that the loop remembers more short stretches than an entry can count. */
static void
test_count_past_limit (void)
{
  g_autoptr (AlgLevel) level = alg_level_new (alg_map_new (200, 1, ALG_CELL_GROUND));
  g_autoptr (AlgProgram) program =
      test_program ("while { for 4 {" L "} if path-ahead {" M "} else {" L L "} }");
  AlgResult once, often;

  level->board.target = ALG_NO_CELL;
  once = alg_run_measure (&level->board, program);
  program->blocks[0]->bodies[0].program->blocks[0]->count = 1000;
  often = alg_run_measure (&level->board, program);

  /* Two laps of 400 passes. */
  g_assert_cmpuint (often.steps, ==, once.steps + (guint64) 800 * (1000 - 4));
  g_assert_true (alg_pose_equal (often.end, once.end));
}

static void
test_pass_cap (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (AlgLevel) level = test_maze_level (rand, 200);
  g_autoptr (AlgProgram) program = test_program ("while { " TEST_WALL_FOLLOWER " }");
  AlgResult result;

  level->board.target = (AlgPoint){ 1, 1 };
  result = alg_run_measure (&level->board, program);
  g_assert_cmpint (result.outcome, ==, ALG_OUTCOME_INFINITE_LOOP);
  g_assert_true (result.capped);
}

static void
test_no_answer (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (AlgLevel) level = test_maze_level (rand, 200);
  g_autoptr (AlgProgram) program = test_nested_program (90, TEST_WALL_FOLLOWER);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (AlgRun) over_budget = alg_run_new_full (&level->board, program, 100, NULL);
  g_autoptr (AlgRun) cancelled = NULL;

  g_cancellable_cancel (cancellable);
  cancelled = alg_run_new_full (&level->board, program, ALG_RUN_NO_BUDGET, cancellable);
  g_assert_cmpint (alg_run_get_result (over_budget)->outcome, ==, ALG_OUTCOME_UNFINISHED);
  g_assert_cmpint (alg_run_get_result (cancelled)->outcome, ==, ALG_OUTCOME_UNFINISHED);

  level->board.mouse.x = -1;
  g_assert_cmpint (alg_run_measure (&level->board, program).outcome, ==, ALG_OUTCOME_OFF_MAP);
}

static void
test_branches_count_as_work (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", "");
  g_autoptr (AlgBlock) choice = alg_block_new (ALG_ACTION_SWITCH);
  g_autoptr (AlgBlock) move = alg_block_new (ALG_ACTION_MOVE_FORWARD);
  g_autoptr (AlgProgram) program = NULL;
  g_autoptr (AlgRun) run = NULL;

  for (int i = 0; i < ALG_MAX_BLOCKS; i++)
    alg_block_add_branch (choice, ALG_CONDITION_PATH_LEFT, alg_program_new_empty ());
  program = alg_program_new ((AlgBlock *[]){ choice, move }, 2);
  run = alg_run_new_full (&level->board, program, 100, NULL);
  g_assert_cmpint (alg_run_get_result (run)->outcome, ==, ALG_OUTCOME_UNFINISHED);
  g_assert_cmpint (alg_run_measure (&level->board, program).outcome, ==, ALG_OUTCOME_WON);
}

static void
test_focus_and_questions (void)
{
  g_autoptr (AlgLevel) level =
      test_level (">~~. ###C", "while { if path-ahead { move-forward } else { turn-right } }");
  g_autoptr (AlgRun) run = alg_run_new (&level->board, level->solution);
  g_autoptr (GPtrArray) blocks = alg_program_flatten (level->solution);
  const AlgBlock *move = blocks->pdata[2], *turn = blocks->pdata[3];
  g_autoptr (AlgProfile) profile = alg_profile_new (run, (AlgFocus){ turn->id, { 1, 0 } }, NULL);
  AlgStep step;

  g_assert_true (alg_profile_get_block (profile, move->id)->touches_focus);
  g_assert_false (alg_profile_get_block (profile, turn->id)->touches_focus);
  g_assert_cmpuint (alg_path_get (profile->path, (AlgPoint){ 1, 0 }), ==,
                    ALG_PATH_SLIDES (ALG_DIRECTION_RIGHT));
  g_assert_cmpuint (alg_path_get (profile->focus_path, (AlgPoint){ 1, 0 }), ==, 0);
  g_assert_cmpuint (alg_path_get (profile->focus_path, (AlgPoint){ 3, 0 }), ==, ALG_PATH_TURNS);

  g_assert_true (alg_run_get_step (run, 1, &step));
  g_assert_true (step.asked_by == blocks->pdata[1]);
  g_assert_cmpint (step.condition, ==, ALG_CONDITION_PATH_AHEAD);
  g_assert_false (step.answer);
}

static void
test_stop_after_billions (void)
{
  g_autoptr (AlgLevel) level = test_level (
      ">.C",
      "for 99 { for 99 { for 99 { for 99 { for 96 { turn-left } } } } } move-forward move-forward");
  g_autoptr (AlgRun) run = alg_run_new (&level->board, level->solution);
  g_autoptr (GHashTable) marked = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) containers = alg_run_trace_containers (run, 96ULL * 99 * 99 * 99 * 98);
  const AlgEntry *outermost =
      g_hash_table_lookup (containers, GUINT_TO_POINTER (level->solution->blocks[0]->id));
  guint64 stop;

  g_assert_cmpuint (outermost->number, ==, 98);
  g_hash_table_add (marked, GUINT_TO_POINTER (level->solution->blocks[1]->id));
  g_assert_cmpint (alg_run_find_stop (run, 0, marked, &stop), ==, ALG_AHEAD_FOUND);
  g_assert_cmpuint (stop, ==, 96ULL * 99 * 99 * 99 * 99 + 1);
}

static AlgCosts
measure_costs (const AlgLevel *level, const char *text)
{
  g_autoptr (AlgProgram) program = test_program (text);
  g_autoptr (AlgRun) run = alg_run_new (&level->board, program);

  return alg_costs_measure (run, &(AlgRunLimits){});
}

static void
test_contrast (void)
{
  static const char *const cases[][3] = {
    { "for 2 {" M "}", "for 3 {" M "}",
      "On the same route, it has fewer cycles after the cheese (2 against 5)" },
    { "while {" M "}", "while { if path-ahead {" M "} }",
      "On the same route, it has fewer blocks (3 against 4) and fewer tests (0 against 2)" },
    { M M, "while {" M "}", "On the same route, it has less loop overhead (0 against 3)" },
    { "while {" M "}", L R M M,
      "On the same route, it has fewer blocks (3 against 5) and fewer turns (0 against 2), but "
      "more loop overhead (3 against 0)" },
    { M M, R M L M M L M,
      "It has fewer blocks (3 against 8), a shorter route (2 against 4 moves) and fewer turns (0 "
      "against 3)" },
    { R M L M M L M, M R M L M L M, "It has the solution’s costs, on another route" },
    { M M, M M, "It has the solution’s route and costs" },
    { M, M M, NULL },
  };
  g_autoptr (AlgLevel) level = test_level (">.C ...", M M);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    AlgCosts other = measure_costs (level, cases[i][0]),
             solution = measure_costs (level, cases[i][1]);
    g_autofree char *sentence = alg_costs_contrast (&other, &solution);

    g_assert_cmpstr (sentence, ==, cases[i][2]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run/against-plain", test_against_plain);
  g_test_add_func ("/run/prices", test_prices);
  g_test_add_func ("/run/billions", test_billions);
  g_test_add_func ("/run/saturation", test_saturation);
  g_test_add_func ("/run/sums-near-saturation", test_sums_near_saturation);
  g_test_add_func ("/run/count-past-limit", test_count_past_limit);
  g_test_add_func ("/run/pass-cap", test_pass_cap);
  g_test_add_func ("/run/no-answer", test_no_answer);
  g_test_add_func ("/run/branches-count-as-work", test_branches_count_as_work);
  g_test_add_func ("/run/focus-and-questions", test_focus_and_questions);
  g_test_add_func ("/run/stop-after-billions", test_stop_after_billions);
  g_test_add_func ("/run/contrast", test_contrast);
  return g_test_run ();
}
