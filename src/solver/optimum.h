/* What is known about a level's best programs: an immutable, reference-counted snapshot. */

#pragma once

#include "core/program.h"
#include "solver/search-limits.h"

/* On the authored solution. */
typedef enum {
  ALG_VERDICT_UNDECIDED,
  ALG_VERDICT_OPTIMAL,
  ALG_VERDICT_SHORTER_EXISTS, /* Not beaten, but fewer blocks win at more cycles. */
  ALG_VERDICT_BEATEN,
  ALG_VERDICT_UNSOLVED, /* There is no winning, buildable solution to judge. */
  ALG_VERDICT_UNWINNABLE,
} AlgVerdict;

extern const char *const alg_verdict_names[];

/* A winning program with the simulator's numbers, or all zeros for none. */
typedef struct {
  AlgProgram *program;
  guint blocks;
  guint64 cycles;
} AlgWinner;

typedef struct {
  AlgVerdict verdict;
  AlgStop stop;        /* NOT_YET in all snapshots but the last. */
  gboolean complete;   /* All that was asked for is proven. */
  guint proven_blocks; /* Every program up to this size has been searched. */
  guint fewest_blocks; /* Or 0 while that is not proven. */

  /* AlgWinner, all buildable, by rising blocks and falling cycles. Past @proven_blocks they are
   * only the best so far. The authored solution is one of them if nothing beats it. */
  GArray *front;

  AlgWinner authored; /* If it wins and is buildable. */
  AlgWinner rival;    /* The program to offer in its place: one that beats it, or is shorter. */
  AlgWinner route;    /* The fewest leaves, whatever the starter says. */
  AlgWinner folded;   /* The same route with loops. */
} AlgOptimum;

AlgOptimum *alg_optimum_new (void);
AlgOptimum *alg_optimum_copy (const AlgOptimum *optimum);
AlgOptimum *alg_optimum_ref (AlgOptimum *optimum);
void alg_optimum_unref (AlgOptimum *optimum);

static inline const AlgWinner *
alg_optimum_get_point (const AlgOptimum *optimum, guint index)
{
  return &g_array_index (optimum->front, AlgWinner, index);
}

/* One translated line, such as "Beaten: 7 blocks, 13 cycles". */
char *alg_optimum_summarize (const AlgOptimum *optimum);

/* Translated: "7 blocks, 13 cycles". */
char *alg_winner_describe (const AlgWinner *winner);

/* @from may be NULL, or hold no program. */
void alg_winner_set (AlgWinner *winner, const AlgWinner *from);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgOptimum, alg_optimum_unref)
