/* What a mend is to bring about. */

#pragma once

#include "check/assessment.h"

typedef enum {
  ALG_GOAL_OPTIMAL,
  ALG_GOAL_TRAP, /* There is one trap, and it catches a simulated player. */
  /* That block is needed. These are in the order of the actions. */
  ALG_GOAL_FOR,
  ALG_GOAL_IF,
  ALG_GOAL_WHILE,
  ALG_GOAL_SWITCH,
} AlgGoal;

extern const char *const alg_goal_names[];

static inline AlgGoal
alg_goal_for_block (AlgAction container)
{
  return ALG_GOAL_FOR + (container - ALG_ACTION_FOR);
}

/* The container that is to be needed, or START. */
static inline AlgAction
alg_goal_get_block (AlgGoal goal)
{
  return goal >= ALG_GOAL_FOR ? ALG_ACTION_FOR + (goal - ALG_GOAL_FOR) : ALG_ACTION_START;
}

/* The concept that @goal is about, or NULL. */
const AlgConcept *alg_goal_find_concept (AlgGoal goal, const AlgAssessment *assessment);

gboolean alg_goal_is_met (AlgGoal goal, const AlgAssessment *assessment);

/* Translated: as a heading, and as a sentence on a level that meets it. */
char *alg_goal_get_title (AlgGoal goal);
char *alg_goal_describe_met (AlgGoal goal);

/* The goal that would put @finding right. Returns FALSE if there is none. */
gboolean alg_finding_get_goal (const AlgFinding *finding, const AlgLevel *level, AlgGoal *goal);

/* The finding of @assessment to mend first, and its @goal; or NULL if none has one. */
const AlgFinding *alg_assessment_find_goal (const AlgAssessment *assessment, AlgGoal *goal);
