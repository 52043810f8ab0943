/* The solver on seeded levels with the whole palette and no solution to bound it, by the size of
 * the map and of the optimum. Each search is a process of its own, for its peak memory. */

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "solver/solver.h"
#include "support/puzzles.h"
#include "support/timing.h"

#define LEAST_BLOCKS 5
#define MOST_BLOCKS 10
#define MAX_SEEDS 30000
#define TIMEOUT 40

/* By size: the levels to measure, and the most that are searched so far to find them. */
static const guint wanted[MOST_BLOCKS + 1] = { [5] = 9, 9, 9, 9, 5, 1 };
static const guint patience[MOST_BLOCKS + 1] = {
  [5] = MAX_SEEDS, MAX_SEEDS, MAX_SEEDS, 200, 20, 2
};

typedef struct {
  guint fewest_blocks, proven_blocks;
  gboolean complete, winnable;
  double milliseconds, mebibytes;
} Measure;

enum {
  FEWEST_ON_ONE,
  FEWEST_ON_TWO,
  FRONT_ON_ONE,
  FRONT_ON_TWO,
  N_COLUMNS,
};

typedef struct {
  GArray *times[N_COLUMNS];
  double mebibytes;
  guint searched;
} Row;

static Measure
measure (const AlgLevel *level, guint max_blocks, guint column)
{
  AlgSolveOptions options = { { TIMEOUT, 1 + column % 2 }, max_blocks, column < FRONT_ON_ONE };
  struct rusage usage;
  Measure result;
  int channel[2];
  pid_t child;

  g_assert_no_errno (pipe (channel));
  child = fork ();
  g_assert_cmpint (child, >=, 0);
  if (child == 0) {
    gint64 start = g_get_monotonic_time ();
    AlgOptimum *optimum = alg_solve (level, &options, NULL, NULL, NULL);

    result = (Measure){ optimum->fewest_blocks, optimum->proven_blocks, optimum->complete,
                        optimum->verdict != ALG_VERDICT_UNWINNABLE,
                        (double) (g_get_monotonic_time () - start) / 1000 };
    _exit (write (channel[1], &result, sizeof result) != sizeof result);
  }

  close (channel[1]);
  g_assert_true (read (channel[0], &result, sizeof result) == sizeof result);
  close (channel[0]);
  wait4 (child, NULL, 0, &usage);
  result.mebibytes = (double) usage.ru_maxrss / 1024;
  return result;
}

static void
print_row (int side, guint blocks, Row *row)
{
  printf ("%2d×%-2d %6u %6u", side, side, blocks, row->times[0]->len);
  for (guint column = 0; column < N_COLUMNS; column++) {
    GArray *times = row->times[column];

    if (times->len > 0)
      printf (" %9.1f /%9.1f", bench_times_get (times, 50), bench_times_get (times, 100));
    g_array_unref (times);
  }
  printf (" %6.1f\n", row->mebibytes);
}

static gboolean
wants_more (const Row *rows, guint blocks)
{
  return rows[blocks].times[0]->len < wanted[blocks] && rows[blocks].searched < patience[blocks];
}

static void
try_level (const AlgLevel *level, guint max_blocks, Row *rows)
{
  Measure first = measure (level, max_blocks, FEWEST_ON_TWO);
  guint blocks = first.fewest_blocks;

  if (!first.winnable)
    return;
  for (guint size = LEAST_BLOCKS; size <= MIN (first.proven_blocks + 1, max_blocks); size++)
    rows[size].searched++;
  if (!first.complete)
    printf ("      (a level is proven only up to %u blocks after %d s)\n", first.proven_blocks,
            TIMEOUT);
  if (blocks < LEAST_BLOCKS || rows[blocks].times[0]->len == wanted[blocks])
    return;

  for (guint column = 0; column < N_COLUMNS; column++) {
    Measure result = column == FEWEST_ON_TWO ? first : measure (level, blocks, column);

    g_array_append_val (rows[blocks].times[column], result.milliseconds);
    rows[blocks].mebibytes = MAX (rows[blocks].mebibytes, result.mebibytes);
  }
}

static void
report_side (int side)
{
  Row rows[MOST_BLOCKS + 1] = {};
  guint max_blocks = MOST_BLOCKS;

  for (guint blocks = LEAST_BLOCKS; blocks <= MOST_BLOCKS; blocks++)
    for (guint column = 0; column < N_COLUMNS; column++)
      rows[blocks].times[column] = bench_times_new ();

  for (guint seed = 0; seed < MAX_SEEDS && max_blocks >= LEAST_BLOCKS; seed++) {
    g_autoptr (AlgLevel) level = test_puzzle_level (seed, side);

    try_level (level, max_blocks, rows);
    while (max_blocks >= LEAST_BLOCKS && !wants_more (rows, max_blocks))
      max_blocks--;
  }
  for (guint blocks = LEAST_BLOCKS; blocks <= MOST_BLOCKS; blocks++)
    print_row (side, blocks, &rows[blocks]);
}

int
main (void)
{
  (void) setvbuf (stdout, NULL, _IOLBF, 0);
  printf ("Median / worst in ms; %d s is the time limit.\n", TIMEOUT);
  printf ("  map blocks levels %20s %20s %20s %20s    MiB\n", "fewest, 1 thread",
          "fewest, 2 threads", "front, 1 thread", "front, 2 threads");
  report_side (9);
  report_side (16);
  report_side (64);
  return 0;
}
