/* Decides whether a changed level is a mend: it reaches the goal, and has no error, warning or
 * undecided verdict that the level did not have. The judge remembers every rival that it meets,
 * since those rule out most later candidates without a search. */

#pragma once

#include "design/goal.h"
#include "design/rival.h"

typedef struct {
  AlgGoal goal;
  AlgAssessment *before;
  const AlgPack *pack;
  const AlgRunningLimits *limits;

  GArray *rivals; /* AlgRival, in the order of meeting. */
  AlgStop stop;   /* NOT_YET while every candidate has been decided. */
  guint n_spoilt; /* Candidates that reached the goal, but with something new wrong. */
} AlgJudge;

/* Borrows its arguments. @pack may be NULL. */
AlgJudge *alg_judge_new (AlgGoal goal, AlgAssessment *before, const AlgPack *pack,
                         const AlgRunningLimits *limits);
void alg_judge_free (AlgJudge *judge);

/* @level has the solution of the level before, and its measured numbers. */
gboolean alg_judge_knows_rival (const AlgJudge *judge, const AlgLevel *level);

/* The assessment of @level if that is a mend, and else NULL. It has its measured numbers. */
AlgAssessment *alg_judge_try (AlgJudge *judge, AlgLevel *level);

/* Whether a candidate may have a finding of @rule that is more than a note. */
gboolean alg_judge_forgives (const AlgJudge *judge, AlgRule rule);

/* The first note of @after whose rule the level before had none of, or NULL. */
const AlgFinding *alg_judge_find_new_note (const AlgJudge *judge, const AlgAssessment *after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgJudge, alg_judge_free)
