/* Searches that meet a limit, and searches that go on from there. */

#include "core/score.h"
#include "review/review.h"
#include "solver/solver.h"
#include "support/enumeration.h"
#include "support/puzzles.h"
#include "support/shorthand.h"
#include "support/support.h"

/* Cancels a search at one of its reports, and holds each against what was known before. */
typedef struct {
  GCancellable *cancellable;
  int reports_left;
  gconstpointer earlier;
} Interrupter;

static void
count_report (Interrupter *interrupter)
{
  if (--interrupter->reports_left < 0)
    g_cancellable_cancel (interrupter->cancellable);
}

static void
assert_optimum_covers (const AlgOptimum *later, const AlgOptimum *earlier)
{
  g_assert_cmpuint (later->proven_blocks, >=, earlier->proven_blocks);
  g_assert_true (earlier->verdict == ALG_VERDICT_UNDECIDED ||
                 later->verdict != ALG_VERDICT_UNDECIDED);
  g_assert_true (earlier->route.program == NULL || later->route.program != NULL);
  for (guint i = 0; i < earlier->front->len; i++) {
    const AlgWinner *old = alg_optimum_get_point (earlier, i);
    gboolean matched = FALSE;

    for (guint j = 0; j < later->front->len; j++)
      matched |= alg_optimum_get_point (later, j)->blocks <= old->blocks &&
                 alg_optimum_get_point (later, j)->cycles <= old->cycles;
    g_assert_true (matched);
  }
}

static void
interrupt_solver (AlgOptimum *optimum, gpointer data)
{
  Interrupter *interrupter = data;

  if (interrupter->earlier != NULL)
    assert_optimum_covers (optimum, interrupter->earlier);
  count_report (interrupter);
}

static void
assert_same_program (const AlgProgram *a, const AlgProgram *b)
{
  g_assert_true (a == NULL || b == NULL ? a == b : alg_program_equal (a, b));
}

static AlgLevel *
solved_level (guint seed)
{
  AlgLevel *level = test_puzzle_level (seed, 6);
  g_autoptr (AlgOptimum) optimum =
      alg_solve (level, &(AlgSolveOptions){ .max_blocks = 6 }, NULL, NULL, NULL);

  if (optimum->front->len > 0)
    alg_level_take_solution (
        level, alg_program_ref (alg_optimum_get_point (optimum, optimum->front->len - 1)->program));
  return level;
}

/* The same puzzle, as if it were read again. */
static AlgLevel *
reload (const AlgLevel *level)
{
  AlgLevel *copy = alg_level_copy (level);

  alg_level_take_solution (copy, alg_program_clone (level->solution));
  return copy;
}

/* Every other search is cancelled before it starts, and the rest get further and further. */
static Interrupter
start_round (guint round, GCancellable *cancellable, gconstpointer earlier)
{
  if (round % 2 == 0)
    g_cancellable_cancel (cancellable);
  return (Interrupter){ cancellable, (int) round / 2, earlier };
}

static void
test_solver_goes_on (void)
{
  for (guint seed = 0; seed < test_rounds (30); seed++) {
    g_autoptr (AlgLevel) level = solved_level (seed);
    AlgSolveOptions options = { .max_blocks = level->solution->length > 0 && seed % 2 ? 0 : 7 };
    g_autoptr (AlgOptimum) whole = alg_solve (level, &options, NULL, NULL, NULL);
    g_autoptr (AlgOptimum) known = NULL;

    for (guint round = 0; known == NULL || !known->complete; round++) {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (AlgLevel) again = reload (level);
      g_autoptr (AlgOptimum) earlier = known;
      Interrupter interrupter = start_round (round, cancellable, earlier);

      options.earlier = earlier;
      known = alg_solve (again, &options, interrupt_solver, &interrupter, cancellable);
      interrupt_solver (known, &interrupter);
    }

    g_assert_cmpint (known->verdict, ==, whole->verdict);
    g_assert_cmpuint (known->proven_blocks, ==, whole->proven_blocks);
    g_assert_cmpuint (known->front->len, ==, whole->front->len);
    for (guint i = 0; i < whole->front->len; i++)
      assert_same_program (alg_optimum_get_point (known, i)->program,
                           alg_optimum_get_point (whole, i)->program);
  }
}

/* A search that has just done a size tries lower limits for the next, and one that starts there
 * does not. */
static void
test_trials_change_nothing (void)
{
  for (guint seed = 0; seed < test_rounds (4); seed++) {
    g_autoptr (AlgLevel) level = test_puzzle_level (seed, 9);
    g_autoptr (AlgOptimum) whole = alg_solve (
        level, &(AlgSolveOptions){ { .threads = 3 }, .max_blocks = 9 }, NULL, NULL, NULL);
    g_autoptr (AlgOptimum) known = NULL;

    for (guint blocks = 7; blocks <= 9; blocks++) {
      g_autoptr (AlgOptimum) earlier = known;

      known = alg_solve (
          level, &(AlgSolveOptions){ { .threads = 1 }, .max_blocks = blocks, .earlier = earlier },
          NULL, NULL, NULL);
    }
    g_assert_cmpuint (known->front->len, ==, whole->front->len);
    for (guint i = 0; i < whole->front->len; i++)
      assert_same_program (alg_optimum_get_point (known, i)->program,
                           alg_optimum_get_point (whole, i)->program);
  }
}

/* A search for the fewest blocks hands on only a part of the front. */
static void
test_by_way_of_fewest (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C", M M M M);
  g_autoptr (AlgOptimum) whole = alg_solve (level, &(AlgSolveOptions){}, NULL, NULL, NULL);
  g_autoptr (AlgOptimum) fewest = alg_solve (
      level, &(AlgSolveOptions){ .fewest_only = TRUE, .earlier = whole }, NULL, NULL, NULL);
  g_autoptr (AlgOptimum) again =
      alg_solve (level, &(AlgSolveOptions){ .earlier = fewest }, NULL, NULL, NULL);

  assert_optimum_covers (again, whole);
}

static guint
count_decided (const AlgReview *review)
{
  guint count = review->suggestions->len;

  for (guint i = 0; i < review->traps->len; i++)
    count += g_array_index (review->traps, AlgTrap, i).verdict != ALG_TRAP_UNDECIDED;
  for (guint i = 0; i < review->concepts->len; i++)
    count += g_array_index (review->concepts, AlgConcept, i).verdict != ALG_CONCEPT_UNDECIDED;
  return count;
}

static void
interrupt_review (AlgReview *review, gpointer data)
{
  Interrupter *interrupter = data;

  if (interrupter->earlier != NULL)
    g_assert_cmpuint (count_decided (review), >=, count_decided (interrupter->earlier));
  count_report (interrupter);
}

static void
assert_same_traps (const GArray *a, const GArray *b)
{
  g_assert_cmpuint (a->len, ==, b->len);
  for (guint i = 0; i < a->len; i++) {
    g_assert_cmpint (g_array_index (a, AlgTrap, i).verdict, ==,
                     g_array_index (b, AlgTrap, i).verdict);
    assert_same_program (g_array_index (a, AlgTrap, i).witness,
                         g_array_index (b, AlgTrap, i).witness);
  }
}

static void
test_review_goes_on (void)
{
  guint decided = 0;

  for (guint seed = 0; seed < test_rounds (30); seed++) {
    g_autoptr (AlgLevel) level = solved_level (seed);
    AlgReviewOptions options = { .suggest = TRUE };
    g_autoptr (AlgReview) whole = alg_review (level, &options, NULL, NULL, NULL);
    g_autoptr (AlgReview) known = NULL;

    for (guint round = 0; known == NULL || !options.suggest || known->stop != ALG_STOP_FINISHED;
         round++) {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (AlgLevel) again = reload (level);
      g_autoptr (AlgReview) earlier = known;
      Interrupter interrupter = start_round (round, cancellable, earlier);

      options.earlier = earlier;
      options.suggest = round > 3;
      known = alg_review (again, &options, interrupt_review, &interrupter, cancellable);
      interrupt_review (known, &interrupter);
    }

    assert_same_traps (known->traps, whole->traps);
    assert_same_traps (known->suggestions, whole->suggestions);
    g_assert_cmpuint (count_decided (known), ==, count_decided (whole));
    decided += count_decided (whole);
  }
  g_assert_cmpuint (decided, >, 30);
}

/* With no time at all, only a search that has nothing left to do can finish. */
static void
test_nothing_is_repeated (void)
{
  g_autoptr (AlgLevel) level = test_level (">...C ..L..", "while {" M "}" L);
  AlgSolveOptions solving = {};
  AlgReviewOptions reviewing = { .suggest = TRUE };
  g_autoptr (AlgOptimum) optimum = alg_solve (level, &solving, NULL, NULL, NULL);
  g_autoptr (AlgReview) review = alg_review (level, &reviewing, NULL, NULL, NULL);
  g_autoptr (AlgOptimum) optimum_again = NULL;
  g_autoptr (AlgReview) review_again = NULL;

  solving.limits.timeout = reviewing.limits.timeout = 1e-9;
  solving.earlier = optimum;
  reviewing.earlier = review;
  optimum_again = alg_solve (level, &solving, NULL, NULL, NULL);
  review_again = alg_review (level, &reviewing, NULL, NULL, NULL);
  g_assert_cmpint (optimum_again->stop, ==, ALG_STOP_FINISHED);
  g_assert_cmpint (review_again->stop, ==, ALG_STOP_FINISHED);
}

static void
assert_cut_short (AlgLimits limits, GCancellable *cancellable, AlgStop stop, const char *cause)
{
  g_autoptr (AlgLevel) level = test_heavy_level ();
  AlgRunningLimits running = alg_limits_start (&limits, cancellable);
  g_autoptr (AlgRun) run = alg_limits_run (&running, &level->board, level->solution);
  g_autofree char *description = alg_result_describe (alg_run_get_result (run), level->solution);
  g_autoptr (AlgOptimum) optimum =
      alg_solve (level, &(AlgSolveOptions){ limits, .max_blocks = 2 }, NULL, NULL, cancellable);
  g_autoptr (AlgReview) review =
      alg_review (level, &(AlgReviewOptions){ limits }, NULL, NULL, cancellable);

  test_assert_contains (description, cause);
  g_assert_cmpint (optimum->stop, ==, stop);
  g_assert_cmpint (optimum->verdict, ==, ALG_VERDICT_UNDECIDED);
  g_assert_cmpint (review->stop, ==, stop);
  g_assert_cmpuint (count_decided (review), ==, 0);
}

static void
test_heavy_solution (void)
{
  g_autoptr (AlgLevel) level = test_heavy_level ();
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  g_cancellable_cancel (cancelled);
  assert_cut_short ((AlgLimits){ .timeout = 1e-9 }, NULL, ALG_STOP_TIMEOUT, "time limit");
  assert_cut_short ((AlgLimits){ .memory = 1 << 16 }, NULL, ALG_STOP_MEMORY, "memory limit");
  assert_cut_short ((AlgLimits){}, cancelled, ALG_STOP_CANCELLED, "stopped");
  g_assert_null (alg_path_new_for_program (&level->board, level->solution, cancelled));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search-limits/solver-goes-on", test_solver_goes_on);
  g_test_add_func ("/search-limits/trials-change-nothing", test_trials_change_nothing);
  g_test_add_func ("/search-limits/by-way-of-fewest", test_by_way_of_fewest);
  g_test_add_func ("/search-limits/review-goes-on", test_review_goes_on);
  g_test_add_func ("/search-limits/nothing-is-repeated", test_nothing_is_repeated);
  g_test_add_func ("/search-limits/heavy-solution", test_heavy_solution);
  return g_test_run ();
}
