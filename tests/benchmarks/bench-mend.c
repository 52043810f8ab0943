/* Mending and the cheese's map, on seeded levels. ALG_BENCH_SEED chooses other ones. */

#include <stdio.h>

#include "core/score.h"
#include "design/mender.h"
#include "solver/solver.h"
#include "solver/targets.h"
#include "support/puzzles.h"
#include "support/support.h"

#define LEVELS 30

static GPtrArray *
create_levels (gboolean is_optimal)
{
  GPtrArray *levels = g_ptr_array_new_with_free_func ((GDestroyNotify) alg_level_unref);

  for (guint seed = bench_get_seed (); levels->len < LEVELS; seed++) {
    AlgLevel *level = test_solved_level (seed, seed / 3 % 2 ? 11 : 9, is_optimal);

    if (level != NULL)
      g_ptr_array_add (levels, level);
  }
  return levels;
}

static void
watch_cards (AlgMending *mending, gpointer watch)
{
  bench_watch_cards (watch, mending->mends->len);
}

static void
report_mends (const char *name, const GPtrArray *levels, AlgGoal goal, guint max_edits)
{
  g_autoptr (GArray) firsts = bench_times_new ();
  g_autoptr (GArray) totals = bench_times_new ();
  guint n_kept = 0, n_of_map = 0, n_shadowed = 0, n_unfinished = 0;

  for (guint i = 0; i < levels->len; i++) {
    /* The window has the level's own evidence by the time that it offers a mend. */
    g_autoptr (AlgAssessment) before =
        alg_assess (&(AlgFacts){ .level = levels->pdata[i] },
                    &(AlgGatherOptions){ .depth = ALG_DEPTH_OPTIMUM });
    BenchWatch watch = { g_get_monotonic_time () };
    g_autoptr (AlgMending) mending =
        alg_find_mends (&(AlgFacts){ .level = before->level, .evidence = before->evidence },
                        &(AlgMendOptions){ { ALG_DEFAULT_TIMEOUT },
                                           goal,
                                           .max_edits = max_edits,
                                           .progress = watch_cards,
                                           .data = &watch },
                        NULL);
    double total = bench_get_milliseconds (watch.start);

    g_array_append_val (totals, total);
    if (watch.first_card > 0)
      g_array_append_val (firsts, watch.first_card);
    n_kept += mending->is_met ||
              mending->mends->len > (alg_mending_find (mending, ALG_MEND_SOLUTION) != NULL);
    n_of_map += alg_mending_find (mending, ALG_MEND_MAP) != NULL;
    n_shadowed += mending->shadow != NULL;
    n_unfinished += mending->stop != ALG_STOP_FINISHED;
  }
  printf (
      "%s, up to %u edits: of %u levels %u keep their solution, %u by the map; %u are shadowed, %u "
      "unfinished\n",
      name, max_edits, levels->len, n_kept, n_of_map, n_shadowed, n_unfinished);
  bench_times_print ("  first card", firsts);
  bench_times_print ("  whole search", totals);
}

static void
search_mends (gpointer level, GCancellable *cancellable)
{
  alg_mending_unref (alg_find_mends (&(AlgFacts){ .level = level },
                                     &(AlgMendOptions){ .max_edits = ALG_MAX_MEND_EDITS },
                                     cancellable));
}

static void
report_cancels (const GPtrArray *levels)
{
  g_autoptr (GArray) times = bench_times_new ();

  for (guint i = 0; i < levels->len; i++)
    bench_time_cancel (times, search_mends, levels->pdata[i], 5 + 7 * i);
  bench_times_print ("stopping", times);
}

/* Beside a search for each cell. */
static void
report_targets (const GPtrArray *levels)
{
  g_autoptr (GArray) times = bench_times_new ();
  double together = 0, singly = 0;

  for (guint i = 0; i < levels->len; i++) {
    g_autoptr (AlgLevel) level = alg_level_copy (levels->pdata[i]);
    AlgRunningLimits limits = alg_limits_start (&(AlgLimits){}, NULL);
    gint64 start = g_get_monotonic_time ();
    g_autoptr (AlgTargets) targets =
        alg_find_targets (level, ALG_DEFAULT_TARGET_BLOCKS, &limits, NULL, NULL);
    double time = bench_get_milliseconds (start);
    AlgPoint *at = &level->board.target;

    g_array_append_val (times, time);
    together += time;
    alg_level_take_solution (level, alg_program_new_empty ());
    start = g_get_monotonic_time ();
    for (at->y = 0; at->y < level->board.map->height; at->y++)
      for (at->x = 0; at->x < level->board.map->width; at->x++)
        if (alg_targets_include (targets, *at))
          alg_optimum_unref (alg_solve (
              level,
              &(AlgSolveOptions){ .max_blocks = ALG_DEFAULT_TARGET_BLOCKS, .fewest_only = TRUE },
              NULL, NULL, NULL));
    singly += bench_get_milliseconds (start);
  }
  bench_times_print ("the cheese's map", times);
  printf ("  %.1f× as quick as a search for each cell\n", singly / together);
}

int
main (void)
{
  g_autoptr (GPtrArray) beaten = create_levels (FALSE);
  g_autoptr (GPtrArray) optimal = create_levels (TRUE);

  report_mends ("optimal", beaten, ALG_GOAL_OPTIMAL, 3);
  report_mends ("optimal", beaten, ALG_GOAL_OPTIMAL, 5);
  report_mends ("trap", optimal, ALG_GOAL_TRAP, 3);
  report_mends ("trap", optimal, ALG_GOAL_TRAP, 5);
  report_cancels (beaten);
  report_targets (optimal);
  return 0;
}
