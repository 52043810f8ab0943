/* Verdicts, suggestions and concepts against their definitions, by plain enumeration. */

#include "review/review.h"
#include "support/enumeration.h"
#include "support/support.h"

#define MAX_SIDE 4
#define N_VERDICTS (ALG_TRAP_ON_SOLUTION_PATH + 1)

typedef gboolean Poses[MAX_SIDE][MAX_SIDE][ALG_N_DIRECTIONS];

typedef struct {
  guint verdicts[N_VERDICTS], suggestions, on_ice, missed_on_ice, avoidable, needed, needed_for_par;
} Tally;

/* Marks the poses that a leaf can end in, and returns whether the win is one of them. */
static gboolean
flood (const AlgBoard *board, AlgActionSet palette, AlgPose from, Poses landed)
{
  gboolean wins = alg_board_is_target (board, from);

  for (AlgAction leaf = ALG_ACTION_MOVE_FORWARD;
       alg_action_is_leaf (leaf) && !alg_board_is_target (board, from); leaf++) {
    AlgPose to = from;
    AlgOutcome outcome = alg_board_step (board, &to, leaf);

    if (!(palette & ALG_ACTION_BIT (leaf)) || outcome == ALG_OUTCOME_BLOCKED ||
        landed[to.y][to.x][to.direction])
      continue;
    landed[to.y][to.x][to.direction] = TRUE;
    if (outcome != ALG_OUTCOME_TRAPPED)
      wins |= flood (board, palette, to, landed);
  }
  return wins;
}

static gboolean
has_way (const AlgBoard *board, AlgPoint at, AlgPoint through, guint used)
{
  AlgCell cell = alg_map_get (board->map, at);
  guint bit = alg_map_contains (board->map, at) ? 1U << alg_map_index (board->map, at) : 0;

  if (alg_point_equal (at, board->target))
    return ((used | bit) & 1U << alg_map_index (board->map, through)) != 0;
  if (used & bit || (used != 0 && cell != ALG_CELL_GROUND && cell != ALG_CELL_ICE))
    return FALSE;
  for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++)
    if (has_way (board, alg_point_step (at, side), through, used | bit))
      return TRUE;
  return FALSE;
}

static gboolean
dies_on (const AlgBoard *board, const AlgProgram *program, AlgPoint trap)
{
  guint64 cycles;
  AlgPose end;

  return test_interpret (board, program, &end, &cycles) == ALG_OUTCOME_TRAPPED &&
         alg_point_equal (alg_pose_cell (end), trap);
}

static gboolean
is_witness (const AlgLevel *level, const AlgBoard *board, const AlgBoard *safe, AlgPoint trap,
            const AlgProgram *program)
{
  return program->size <= level->solution->size && dies_on (board, program, trap) &&
         test_is_winner (level, safe, level->palette, program);
}

/* @witness, which may be NULL, stands in for the counts that @programs leave out. */
static AlgTrapVerdict
judge (const AlgLevel *level, AlgPoint trap, const GPtrArray *programs, const AlgProgram *witness)
{
  g_auto (AlgBoard) board = alg_board_with_cell (&level->board, trap, ALG_CELL_LAVA);
  g_auto (AlgBoard) safe = alg_board_with_cell (&level->board, trap, ALG_CELL_GROUND);
  gboolean lands = FALSE, goes_on = FALSE;
  Poses landed = {};

  if (dies_on (&board, level->solution, trap))
    return ALG_TRAP_ON_SOLUTION_PATH;

  flood (&board, level->palette, board.mouse, landed);
  for (AlgDirection facing = 0; facing < ALG_N_DIRECTIONS; facing++)
    if (landed[trap.y][trap.x][facing]) {
      lands = TRUE;
      goes_on |= flood (&safe, level->palette, (AlgPose){ trap.x, trap.y, facing }, (Poses){});
    }
  if (!lands)
    return ALG_TRAP_UNREACHABLE;
  if (!goes_on || !has_way (&safe, alg_pose_cell (safe.mouse), trap, 0))
    return ALG_TRAP_DEAD_END;

  for (guint i = 0; i < programs->len; i++)
    if (is_witness (level, &board, &safe, trap, programs->pdata[i])) {
      g_assert_true (witness == NULL || witness->size <= ((AlgProgram *) programs->pdata[i])->size);
      break;
    } else if (i + 1 == programs->len && witness == NULL) {
      return ALG_TRAP_UNTEMPTING;
    }
  g_assert_true (witness == NULL || is_witness (level, &board, &safe, trap, witness));
  return ALG_TRAP_MEANINGFUL;
}

static const AlgTrap *
find_trap (const GArray *traps, AlgPoint cell)
{
  for (guint i = 0; i < traps->len; i++)
    if (alg_point_equal (g_array_index (traps, AlgTrap, i).cell, cell))
      return &g_array_index (traps, AlgTrap, i);
  return NULL;
}

/* On ice the witness has to win on the map as it is, too. */
static void
check_ice (const AlgLevel *level, AlgPoint at, const AlgTrap *suggestion, const GPtrArray *programs,
           Tally *tally)
{
  g_auto (AlgBoard) board = alg_board_with_cell (&level->board, at, ALG_CELL_LAVA);
  g_auto (AlgBoard) safe = alg_board_with_cell (&level->board, at, ALG_CELL_GROUND);

  if (suggestion != NULL) {
    g_assert_cmpint (judge (level, at, programs, NULL), >=, ALG_TRAP_MEANINGFUL);
    g_assert_cmpint (judge (level, at, programs, NULL), <=, ALG_TRAP_UNTEMPTING);
    g_assert_true (is_witness (level, &board, &safe, at, suggestion->witness));
    g_assert_true (test_is_winner (level, &level->board, level->palette, suggestion->witness));
    g_assert_false (suggestion->stops_slide);
    tally->on_ice++;
  } else if (judge (level, at, programs, NULL) == ALG_TRAP_MEANINGFUL) {
    gboolean missed = FALSE;

    for (guint i = 0; i < programs->len && !missed; i++)
      missed = is_witness (level, &board, &safe, at, programs->pdata[i]) &&
               test_is_winner (level, &level->board, level->palette, programs->pdata[i]);
    tally->missed_on_ice += missed;
  }
}

static void
check_cell (const AlgLevel *level, const AlgReview *review, AlgPoint at, const GPtrArray *programs,
            Tally *tally)
{
  const AlgBoard *board = &level->board;
  const AlgTrap *trap = find_trap (review->traps, at);
  const AlgTrap *suggestion = find_trap (review->suggestions, at);
  AlgCell cell = alg_map_get (board->map, at);

  g_assert_cmpint (trap != NULL, ==, alg_cell_is_trap (cell));
  if (trap != NULL) {
    g_assert_cmpint (trap->verdict, ==, judge (level, at, programs, trap->witness));
    g_assert_cmpint (trap->verdict == ALG_TRAP_MEANINGFUL, ==, trap->witness != NULL);
    tally->verdicts[trap->verdict]++;
  }

  if (trap != NULL || cell == ALG_CELL_WALL || alg_point_equal (at, board->target) ||
      alg_point_equal (at, alg_pose_cell (board->mouse))) {
    g_assert_null (suggestion);
  } else if (cell == ALG_CELL_ICE) {
    check_ice (level, at, suggestion, programs, tally);
  } else {
    AlgTrapVerdict verdict = judge (level, at, programs, suggestion ? suggestion->witness : NULL);

    g_assert_cmpint (suggestion != NULL, ==, verdict == ALG_TRAP_MEANINGFUL);
    tally->suggestions += suggestion != NULL;
  }
}

/* G_MAXUINT64 unless @program is as short as the solution, and wins with @palette. */
static guint64
count_winning_cycles (const AlgLevel *level, AlgActionSet palette, const AlgProgram *program)
{
  guint64 cycles = G_MAXUINT64;
  AlgPose end;

  if (program->size <= level->solution->size &&
      test_is_winner (level, &level->board, palette, program))
    test_interpret (&level->board, program, &end, &cycles);
  return cycles;
}

static void
check_par (const AlgLevel *level, const AlgConcept *taught, const GPtrArray *programs, Tally *tally)
{
  AlgActionSet palette = level->palette & ~ALG_ACTION_BIT (taught->action);
  guint64 par = count_winning_cycles (level, level->palette, level->solution);
  guint64 cheapest = count_winning_cycles (level, palette, taught->cheapest.program);

  g_assert_cmpuint (cheapest, <, G_MAXUINT64);
  g_assert_cmpint (taught->for_par, ==,
                   cheapest > par ? ALG_CONCEPT_NEEDED : ALG_CONCEPT_AVOIDABLE);
  if (cheapest <= par)
    return;
  g_assert_cmpuint (taught->extra_cycles, ==, cheapest - par);
  for (guint i = 0; i < programs->len; i++)
    g_assert_cmpuint (count_winning_cycles (level, palette, programs->pdata[i]), >=, cheapest);
  tally->needed_for_par++;
}

static void
check_concept (const AlgLevel *level, const AlgConcept *taught, const GPtrArray *programs,
               Tally *tally)
{
  AlgActionSet palette = level->palette & ~ALG_ACTION_BIT (taught->action);

  if (taught->verdict == ALG_CONCEPT_AVOIDABLE) {
    g_assert_true (test_is_winner (level, &level->board, palette, taught->witness));
    g_assert_cmpuint (taught->witness->size, <=, level->solution->size);
    check_par (level, taught, programs, tally);
    tally->avoidable++;
    return;
  }

  g_assert_cmpint (taught->verdict, ==, ALG_CONCEPT_NEEDED);
  for (guint i = 0; i < programs->len; i++) {
    const AlgProgram *program = programs->pdata[i];

    g_assert_false (program->size <= level->solution->size && (program->actions & ~palette) == 0 &&
                    test_is_winner (level, &level->board, palette, program));
  }
  tally->needed++;
}

/* The first winner from @index on, or else the last program. */
static AlgProgram *
find_winner (const AlgLevel *level, const GPtrArray *programs, guint index)
{
  while (index + 1 < programs->len &&
         !test_is_winner (level, &level->board, level->palette, programs->pdata[index]))
    index++;
  return programs->pdata[index];
}

static void
test_space (gconstpointer data)
{
  const TestSpace *space = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (space->palette + space->odd);
  g_autoptr (GPtrArray) programs = test_enumerate (space);
  AlgReviewOptions options = { .limits.threads = 1, .suggest = TRUE };
  Tally tally = {};

  for (guint round = 0; round < test_rounds (400); round++) {
    g_autoptr (AlgLevel) level = test_random_level (rand, MAX_SIDE);
    AlgProgram *solution = programs->pdata[g_rand_int_range (rand, 1, (int) programs->len)];
    g_autoptr (AlgReview) review = NULL;

    level->palette = space->palette;
    if (space->odd)
      alg_level_take_starter (level, test_random_starter (rand, programs, 2));
    /* Only a solution that wins teaches anything. */
    if (round % 2 == 0)
      solution = find_winner (level, programs, round % 4 == 0 ? 1 : programs->len / 2);
    alg_level_take_solution (level, alg_program_clone (solution));
    review = alg_review (level, &options, NULL, NULL, NULL);

    g_assert_cmpint (review->stop, ==, ALG_STOP_FINISHED);
    for (AlgPoint at = { 0, 0 }; at.y < level->board.map->height; at.y++)
      for (at.x = 0; at.x < level->board.map->width; at.x++)
        check_cell (level, review, at, programs, &tally);
    if (!test_is_winner (level, &level->board, level->palette, solution))
      g_assert_cmpuint (review->concepts->len, ==, 0);
    for (guint i = 0; i < review->concepts->len; i++)
      check_concept (level, &g_array_index (review->concepts, AlgConcept, i), programs, &tally);
  }

  for (guint verdict = ALG_TRAP_MEANINGFUL; verdict < N_VERDICTS; verdict++)
    g_assert_cmpuint (tally.verdicts[verdict], >, 0);
  g_assert_cmpuint (tally.suggestions, >, 0);
  g_assert_cmpuint (tally.on_ice, >, 0);
  g_test_message ("On ice: %u suggestions, %u missed", tally.on_ice, tally.missed_on_ice);
  g_assert_cmpuint (tally.on_ice / 10, >=, tally.missed_on_ice);
  g_assert_cmpuint (tally.avoidable, >, 0);
  g_assert_cmpuint (tally.needed, >, 0);
  if (space->palette & TEST_BIT (FOR))
    g_assert_cmpuint (tally.needed_for_par, >, 0);
}

/* With no turn, the facing in which the mouse lands is all that it has. */
static void
test_no_turns (void)
{
  const TestSpace space = { TEST_BIT (MOVE_FORWARD) | TEST_BIT (WHILE), 4 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (GPtrArray) programs = test_enumerate (&space);
  Tally tally = {};

  for (guint round = 0; round < test_rounds (1000); round++) {
    g_autoptr (AlgLevel) level = test_random_level (rand, MAX_SIDE);
    g_autoptr (AlgReview) review = NULL;

    level->palette = space.palette;
    alg_level_take_solution (level, test_program ("if path-left { move-forward move-forward }"));
    review = alg_review (level, &(AlgReviewOptions){ .suggest = TRUE }, NULL, NULL, NULL);
    for (guint i = 0; i < review->traps->len; i++)
      check_cell (level, review, g_array_index (review->traps, AlgTrap, i).cell, programs, &tally);
  }
  g_assert_cmpuint (tally.verdicts[ALG_TRAP_DEAD_END], >, 0);
  g_assert_cmpuint (tally.verdicts[ALG_TRAP_MEANINGFUL], >, 0);
}

int
main (int argc, char **argv)
{
  static const TestSpace loops = { TEST_LEAVES | TEST_BIT (FOR) | TEST_BIT (WHILE), 5, 3 };
  static const TestSpace choices = { TEST_ONE_TURN | TEST_BIT (WHILE) | TEST_BIT (IF), 5 };
  static const TestSpace starters = { TEST_LEAVES | TEST_BIT (WHILE), 6, .odd = TRUE };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/review-exact/loops", &loops, test_space);
  g_test_add_data_func ("/review-exact/choices", &choices, test_space);
  g_test_add_data_func ("/review-exact/starters", &starters, test_space);
  g_test_add_func ("/review-exact/no-turns", test_no_turns);
  return g_test_run ();
}
