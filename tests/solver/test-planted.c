/* The search must not miss a program that the level was carved around, nor one close to it. */

#include "formats/program-text.h"
#include "review/review.h"
#include "solver/planting.h"
#include "solver/search/search.h"
#include "solver/solver.h"
#include "support/enumeration.h"
#include "support/support.h"

#define NO_TRAP ((AlgPoint){ -1, -1 })

typedef struct {
  guint max_blocks; /* Or 0 for a spiral. */
  gboolean long_run;
  guint rounds;
} Kind;

static TestPlant
plant_kind (GRand *rand, const Kind *kind)
{
  if (kind->max_blocks == 0)
    return test_plant_spiral (rand);
  return test_plant (rand, kind->max_blocks, kind->long_run);
}

static void
fail_on (const AlgLevel *level, const char *what, const AlgProgram *program)
{
  g_error ("%s: %s\n%s", what, alg_program_to_text (program, ALG_TEXT_ONE_LINE),
           test_level_to_text (level));
}

static void
assert_matched (const AlgLevel *level, const AlgOptimum *optimum, const AlgProgram *program)
{
  TestOutcome outcome = test_play (&level->board, NO_TRAP, program);
  gboolean matched = !outcome.won;

  for (guint i = 0; i < optimum->front->len; i++)
    matched |= alg_optimum_get_point (optimum, i)->blocks <= program->size + 1 &&
               alg_optimum_get_point (optimum, i)->cycles <= outcome.cycles;
  if (!matched)
    fail_on (level, "A missed program", program);
}

/* Changes each count, leaf and condition in turn. Nobody else has seen the planted program. */
static void
assert_neighbours_matched (const TestPlant *plant, const AlgOptimum *optimum)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (plant->program);

  for (guint i = 0; i < blocks->len; i++) {
    AlgBlock *block = blocks->pdata[i], planted = *block;

    for (guint count = 1; count <= 99 && block->action == ALG_ACTION_FOR; count++) {
      block->count = count;
      assert_matched (plant->level, optimum, plant->program);
    }
    for (AlgAction leaf = ALG_ACTION_MOVE_FORWARD; leaf < ALG_ACTION_FOR; leaf++)
      if (block->n_bodies == 0 && plant->level->palette & ALG_ACTION_BIT (leaf)) {
        block->action = leaf;
        assert_matched (plant->level, optimum, plant->program);
      }
    /* Three times round is the planted condition again. */
    for (guint turn = 0; turn < 3 && block->action == ALG_ACTION_IF; turn++) {
      block->bodies[0].condition = (block->bodies[0].condition + 1) % 3;
      assert_matched (plant->level, optimum, plant->program);
    }
    *block = planted;
  }
}

static void
test_front (gconstpointer data)
{
  const Kind *kind = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < test_rounds (kind->rounds); round++) {
    g_auto (TestPlant) plant = plant_kind (rand, kind);
    AlgSolveOptions options = { .limits.threads = 1, .max_blocks = plant.program->size + 1 };
    g_autoptr (AlgOptimum) optimum = alg_solve (plant.level, &options, NULL, NULL, NULL);

    g_assert_true (optimum->complete);
    g_assert_true (test_play (&plant.level->board, NO_TRAP, plant.program).won);
    assert_neighbours_matched (&plant, optimum);
    for (guint i = 0; i < optimum->front->len; i++) {
      const AlgWinner *point = alg_optimum_get_point (optimum, i);
      TestOutcome outcome = test_play (&plant.level->board, NO_TRAP, point->program);

      if (!outcome.won || outcome.cycles != point->cycles)
        fail_on (plant.level, "A false point", point->program);
    }
  }
}

typedef struct {
  const TestPlant *plant;
  TestOutcome planted;
  gboolean is_matched;
} Match;

static gboolean
take_same_route (AlgRun *run, gpointer data)
{
  Match *match = data;

  match->is_matched =
      test_play (&match->plant->level->board, NO_TRAP, alg_run_get_program (run)).route ==
      match->planted.route;
  return match->is_matched;
}

/* A count that only goes round in more circles is one that the search leaves out. */
static void
lower_counts (const TestPlant *plant)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (plant->program);

  for (gboolean is_lower = TRUE; is_lower;) {
    is_lower = FALSE;
    for (guint i = 0; i < blocks->len; i++) {
      AlgBlock *block = blocks->pdata[i];
      guint planted = block->count;

      if (block->action != ALG_ACTION_FOR)
        continue;
      for (block->count = 1; !test_play (&plant->level->board, NO_TRAP, plant->program).won;)
        block->count++;
      is_lower |= block->count < planted;
    }
  }
}

/* Two such loops can go round in circles together, although neither count can be lower. */
static gboolean
has_double (const AlgProgram *program)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (program);

  for (guint i = 0; i < blocks->len; i++) {
    const AlgBlock *block = blocks->pdata[i];

    if (block->action == ALG_ACTION_FOR && block->bodies[0].program->length == 1 &&
        block->bodies[0].program->actions & TEST_BIT (FOR))
      return TRUE;
  }
  return FALSE;
}

/* One loop that cannot be taken apart into several blocks of the top level. */
static gboolean
is_one_loop (const TestPlant *plant)
{
  const AlgBlock *root = plant->program->blocks[0];
  g_autofree char *planted = NULL, *twice = NULL;
  g_autoptr (AlgProgram) program = NULL;

  if (plant->program->length > 1 || !alg_action_is_loop (root->action))
    return FALSE;
  planted = alg_program_to_text (plant->program, ALG_TEXT_ONE_LINE);
  twice = g_strconcat ("for 2 ", strchr (planted, '{'), NULL);
  program = test_program (twice);
  return !test_play (&plant->level->board, NO_TRAP, program).won;
}

/* With a block to spare the search has many ways to match it, and most faults would not show. */
static gboolean
is_sharp (const TestPlant *plant)
{
  return is_one_loop (plant) && !has_double (plant->program) && test_plant_uses_all (plant);
}

/* A simpler winner often hides that the planted one is missed. But within one loop, the search may
 * only replace a program by one that takes the same route, so all others are turned down here. */
static void
test_route (void)
{
  /* What the search hides at first, and random programs seldom have. */
  static const char *const skeletons[] = {
    "while { X ? { ? { X } } X }",
    "while { ? { ? { X } ? { X } } X }",
    "while { X for N { ? { X } } X }",
    "while { ? { for N { ? { X } } } X }",
    "while { ? { X for N { X } } X }",
    "while { if path-ahead { X X } else { X ? { X } } }",
    "while { if path-left { X ? { X } } else { X } X }",
    "while { X ? { X X X } }",
    "for N { for N { ? { X X X } } X }",
  };
  const AlgRunningLimits limits = alg_limits_start (&(AlgLimits){ .threads = 1 }, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint checked = 0; checked < test_rounds (720);) {
    g_auto (TestPlant) plant =
        checked % 4 == 0
            ? test_plant (rand, checked % 32 == 0 ? 9 : 8, FALSE)
            : test_plant_like (rand, skeletons[checked / 4 % G_N_ELEMENTS (skeletons)]);
    const AlgBoard *board = &plant.level->board;
    Match match = { &plant };
    g_autoptr (AlgGraph) graph = NULL;
    g_autoptr (AlgSearch) search = NULL;

    if (!is_sharp (&plant))
      continue;
    lower_counts (&plant);
    if (!is_sharp (&plant))
      continue;
    match.planted = test_play (board, NO_TRAP, plant.program);
    graph = alg_graph_new (board, plant.level->palette, NULL, NULL);
    search = alg_search_new (plant.level, board, graph, &limits);
    alg_search_run (search, &(AlgQuery){ plant.program->size + 1, match.planted.cycles, TRUE,
                                         take_same_route, &match });
    if (!match.is_matched)
      fail_on (plant.level, "A missed route", plant.program);
    checked++;
  }
}

static AlgReview *
review_with_solution (AlgLevel *level, const char *solution)
{
  alg_level_take_solution (level, test_program (solution));
  return alg_review (level, &(AlgReviewOptions){ .limits.threads = 1 }, NULL, NULL, NULL);
}

/* A trap goes on the planted program's way, and the solution gives only the size. */
static void
test_witness (gconstpointer data)
{
  const Kind *kind = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint meaningful = 0;

  for (guint round = 0; round < test_rounds (kind->rounds); round++) {
    g_auto (TestPlant) plant = plant_kind (rand, kind);
    g_autoptr (AlgLevel) trapped = alg_level_copy (plant.level);
    g_autoptr (GString) solution = g_string_new ("");
    g_autoptr (AlgReview) review = NULL;
    const AlgTrap *trap;

    for (guint i = 0; i < plant.program->size; i++)
      g_string_append (solution, "turn-left ");
    alg_level_take_map (trapped, alg_map_copy (plant.level->board.map));
    alg_map_set (trapped->board.map, plant.midway, ALG_CELL_HOLE);
    review = review_with_solution (trapped, solution->str);
    trap = &g_array_index (review->traps, AlgTrap, 0);
    if (trap->verdict == ALG_TRAP_DEAD_END)
      continue;

    if (trap->verdict != ALG_TRAP_MEANINGFUL)
      fail_on (trapped, "A missed witness", plant.program);
    g_assert_cmpuint (trap->witness->size, <=, plant.program->size);
    g_assert_true (test_play (&plant.level->board, plant.midway, trap->witness).trapped);
    g_assert_true (test_play (&plant.level->board, NO_TRAP, trap->witness).won);
    meaningful++;
  }
  g_assert_cmpuint (meaningful, >, kind->rounds / 2);
}

/* The solution is the planted program with a `while` for its outer `for`, so `while` is avoidable.
 */
static void
test_needed (gconstpointer data)
{
  const Kind *kind = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint checked = 0; checked < test_rounds (kind->rounds);) {
    g_auto (TestPlant) plant = plant_kind (rand, kind);
    g_autofree char *planted = alg_program_to_text (plant.program, ALG_TEXT_ONE_LINE);
    g_autofree char *solution = NULL;
    g_autoptr (AlgReview) review = NULL;

    if (plant.program->length > 1 || plant.program->blocks[0]->action != ALG_ACTION_FOR ||
        plant.level->palette & TEST_BIT (WHILE))
      continue;
    solution = g_strconcat ("while ", strchr (planted, '{'), NULL);
    plant.level->palette |= TEST_BIT (WHILE);
    review = review_with_solution (plant.level, solution);

    for (guint i = 0; i < review->concepts->len; i++) {
      const AlgConcept *taught = &g_array_index (review->concepts, AlgConcept, i);

      if (taught->action != ALG_ACTION_WHILE)
        continue;
      if (taught->verdict != ALG_CONCEPT_AVOIDABLE)
        fail_on (plant.level, "A false “needed”", plant.program);
      g_assert_false (taught->witness->actions & TEST_BIT (WHILE));
      g_assert_true (test_play (&plant.level->board, NO_TRAP, taught->witness).won);
      checked++;
    }
  }
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    Kind kind;
  } kinds[] = {
    { "short", { 7, FALSE, 100 } },
    { "long", { 7, TRUE, 15 } },
    { "tight", { 6, TRUE, 30 } }, /* No block is to spare, so the pair of counts matters. */
    { "spiral", { 0, TRUE, 3 } },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autofree char *front = g_strconcat ("/planted/front/", kinds[i].name, NULL);
    g_autofree char *witness = g_strconcat ("/planted/witness/", kinds[i].name, NULL);
    g_autofree char *needed = g_strconcat ("/planted/needed/", kinds[i].name, NULL);

    g_test_add_data_func (front, &kinds[i].kind, test_front);
    g_test_add_data_func (witness, &kinds[i].kind, test_witness);
    g_test_add_data_func (needed, &kinds[i].kind, test_needed);
  }
  g_test_add_func ("/planted/route", test_route);
  return g_test_run ();
}
