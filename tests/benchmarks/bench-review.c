/* What the window waits for: the simulated players, a review with suggestions, the first answer,
 * and a cancelled search. */

#include <stdio.h>

#include "pack/pack.h"
#include "review/review.h"
#include "solver/solver.h"
#include "support/puzzles.h"
#include "support/support.h"

#define LEVELS 15
#define CANCELS 40

static void
review_once (gpointer level)
{
  alg_review_unref (alg_review (level, &(AlgReviewOptions){ .suggest = TRUE }, NULL, NULL, NULL));
}

static void
report_reviews (guint blocks)
{
  double total = 0, worst = 0;

  for (guint seed = 0, found = 0; found < LEVELS; seed++) {
    g_autoptr (AlgLevel) level = test_puzzle_level (seed, 9);
    g_autoptr (AlgOptimum) optimum =
        alg_solve (level, &(AlgSolveOptions){ .max_blocks = blocks }, NULL, NULL, NULL);
    double time;

    if (optimum->fewest_blocks != blocks)
      continue;
    alg_level_take_solution (level, alg_program_clone (optimum->rival.program));
    time = bench_median (review_once, level, 3) / 1000;
    total += time;
    worst = MAX (worst, time);
    found++;
  }
  printf ("review with suggestions, 9×9, %u blocks: mean %.1f ms, worst %.1f ms\n", blocks,
          total / LEVELS, worst);
}

typedef struct {
  AlgLevel *level;
  AlgCrowdOptions options;
  guint tried, cut_short;
} Muster;

static void
muster_once (gpointer data)
{
  Muster *muster = data;
  const AlgRunningLimits limits = alg_limits_start (&(AlgLimits){}, NULL);
  g_autoptr (AlgCrowd) crowd = alg_crowd_new (muster->level, &muster->options, &limits);

  muster->tried = MAX (muster->tried, crowd->n_tried);
  muster->cut_short += crowd->stop != ALG_STOP_FINISHED;
}

/* Each level has a wall follower of 8 blocks, and 30 random programs before it. On the largest maps
 * that meets the limit on passes before the cheese; on the others it wins. */
static void
report_players (const char *name, int side, AlgCrowdOptions options)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (side);
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (AlgEarlierLevel));
  Muster muster = { .options = options };
  double total = 0, worst = 0;

  while (earlier->len < ALG_EARLIER_LEVELS)
    g_array_append_val (earlier, ((AlgEarlierLevel){ "1", test_random_program (rand, 8, 9) }));
  muster.options.earlier = earlier;
  for (guint seed = 0, found = 0; found < LEVELS; seed++) {
    g_autoptr (AlgLevel) level =
        side < ALG_MAX_SIDE ? test_puzzle_level (seed, side) : test_maze_level (rand, side);
    g_autoptr (AlgRun) run = NULL;
    double time;

    alg_level_take_solution (level, test_program ("while { " TEST_WALL_FOLLOWER " }"));
    run = alg_run_new (&level->board, level->solution);
    if ((side < ALG_MAX_SIDE && alg_run_get_result (run)->outcome != ALG_OUTCOME_WON) ||
        alg_run_get_result (run)->steps < (guint) side)
      continue;
    muster.level = level;
    muster.options.solution = alg_run_get_result (run);
    time = bench_median (muster_once, &muster, 1) / 1000;
    total += time;
    worst = MAX (worst, time);
    found++;
  }
  printf ("%s, %d×%d: mean %.1f ms, worst %.1f ms, up to %u players, %u of %d cut short\n", name,
          side, side, total / LEVELS, worst, muster.tried, muster.cut_short, LEVELS);
  for (guint i = 0; i < earlier->len; i++)
    alg_program_unref (g_array_index (earlier, AlgEarlierLevel, i).solution);
}

typedef struct {
  AlgLevel *level;
  gboolean review;
  GCancellable *cancellable;
  gint64 first_answer;
} Job;

static void
note_answer (AlgOptimum *optimum, gpointer data)
{
  Job *job = data;

  if (job->first_answer == 0)
    job->first_answer = g_get_monotonic_time ();
}

static gpointer
run_job (gpointer data)
{
  Job *job = data;

  if (job->review)
    alg_review_unref (alg_review (job->level, &(AlgReviewOptions){ .suggest = TRUE }, NULL, NULL,
                                  job->cancellable));
  else
    alg_optimum_unref (alg_solve (job->level, &(AlgSolveOptions){ .max_blocks = ALG_MAX_BLOCKS },
                                  note_answer, job, job->cancellable));
  return NULL;
}

/* As large as a starter can be, and every other block pinned. */
static AlgProgram *
make_largest_starter (void)
{
  GPtrArray *blocks = alg_block_array_new ();

  for (guint i = 0; i < ALG_MAX_BLOCKS; i++) {
    AlgBlock *block = alg_block_new (ALG_ACTION_TURN_LEFT);

    block->movable = i % 2 == 0;
    g_ptr_array_add (blocks, block);
  }
  return alg_program_new_take (blocks);
}

/* Cancels at moments from the very start up to 300 ms. */
static void
report_cancels (int side, gboolean review, gboolean with_starter)
{
  gint64 worst_cancel = 0, worst_answer = 0;

  for (guint seed = 0; seed < CANCELS; seed++) {
    g_autoptr (AlgLevel) level = test_puzzle_level (seed, side);
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    Job job = { level, review, cancellable };
    gint64 start, cancelled;
    GThread *thread;

    if (review)
      alg_level_take_solution (level, test_nested_program (12, "turn-left"));
    if (with_starter)
      alg_level_take_starter (level, make_largest_starter ());
    start = g_get_monotonic_time ();
    thread = g_thread_new ("job", run_job, &job);
    g_usleep ((gulong) seed * seed * 200);
    cancelled = g_get_monotonic_time ();
    g_cancellable_cancel (cancellable);
    g_thread_join (thread);
    worst_cancel = MAX (worst_cancel, g_get_monotonic_time () - cancelled);
    worst_answer = MAX (worst_answer, job.first_answer - start);
  }

  printf ("%-6s %3d×%-3d worst time to stop %5.1f ms", review ? "review" : "solve", side, side,
          (double) worst_cancel / 1000);
  if (!review)
    printf (", to the first answer %5.1f ms", (double) worst_answer / 1000);
  printf ("%s\n", with_starter ? ", with the largest starter" : "");
}

int
main (void)
{
  static const int sides[] = { 16, 64, ALG_MAX_SIDE };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++) {
    report_players ("the crowd of a frame", sides[i],
                    (AlgCrowdOptions){ .last = ALG_GROUP_SINGLE_SLIPS,
                                       .keeps_runs = TRUE,
                                       .budget = ALG_CROWD_FRAME_BUDGET });
    report_players ("with double slips and suggestions", sides[i],
                    (AlgCrowdOptions){ .last = ALG_GROUP_DOUBLE_SLIPS,
                                       .suggests = TRUE,
                                       .budget = ALG_CROWD_BUDGET });
  }
  report_reviews (6);
  report_reviews (7);
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++) {
    report_cancels (sides[i], FALSE, FALSE);
    report_cancels (sides[i], TRUE, FALSE);
  }
  report_cancels (64, FALSE, TRUE);
  report_cancels (64, TRUE, TRUE);
  return 0;
}
