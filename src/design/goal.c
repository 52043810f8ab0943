#include "design/goal.h"

#include <glib/gi18n.h>

const char *const alg_goal_names[] = { "optimal", "trap", "for", "if", "while", "switch", NULL };

const AlgConcept *
alg_goal_find_concept (AlgGoal goal, const AlgAssessment *assessment)
{
  const AlgReview *review = assessment->review;

  for (guint i = 0; review != NULL && i < review->concepts->len; i++)
    if (g_array_index (review->concepts, AlgConcept, i).action == alg_goal_get_block (goal))
      return &g_array_index (review->concepts, AlgConcept, i);
  return NULL;
}

gboolean
alg_goal_is_met (AlgGoal goal, const AlgAssessment *assessment)
{
  const AlgReview *review = assessment->review;
  const AlgConcept *taught = alg_goal_find_concept (goal, assessment);

  if (goal == ALG_GOAL_OPTIMAL)
    return alg_assessment_is_optimal (assessment);
  if (goal == ALG_GOAL_TRAP)
    return review != NULL && review->traps->len == 1 &&
           g_array_index (review->traps, AlgTrap, 0).catches != NULL;
  return taught != NULL && taught->verdict == ALG_CONCEPT_NEEDED;
}

char *
alg_goal_get_title (AlgGoal goal)
{
  if (goal == ALG_GOAL_OPTIMAL)
    return g_strdup (_ ("Make the Solution Optimal"));
  if (goal == ALG_GOAL_TRAP)
    return g_strdup (_ ("A Trap That Catches"));
  return g_strdup_printf (_ ("Make “%s” Needed"), alg_action_label (alg_goal_get_block (goal)));
}

char *
alg_goal_describe_met (AlgGoal goal)
{
  if (goal == ALG_GOAL_OPTIMAL)
    return g_strdup (_ ("The solution is optimal"));
  if (goal == ALG_GOAL_TRAP)
    return g_strdup (_ ("The level has one trap, and it catches a simulated player"));
  return alg_concept_describe (&(AlgConcept){ alg_goal_get_block (goal), ALG_CONCEPT_NEEDED });
}

gboolean
alg_finding_get_goal (const AlgFinding *finding, const AlgLevel *level, AlgGoal *goal)
{
  switch (finding->rule) {
  case ALG_RULE_BEATEN:
  case ALG_RULE_SHORTER_EXISTS:
    *goal = ALG_GOAL_OPTIMAL;
    return TRUE;
  case ALG_RULE_TRAP_COUNT:
  case ALG_RULE_UNREACHABLE:
  case ALG_RULE_DEAD_END:
  case ALG_RULE_UNTEMPTING:
  case ALG_RULE_CONTRIVED:
    *goal = ALG_GOAL_TRAP;
    return TRUE;
  case ALG_RULE_AVOIDABLE:
    *goal = alg_goal_for_block (alg_program_find (level->solution, finding->block, NULL)->action);
    return TRUE;
  default:
    return FALSE;
  }
}

const AlgFinding *
alg_assessment_find_goal (const AlgAssessment *assessment, AlgGoal *goal)
{
  const AlgFinding *first = NULL;

  /* OPTIMAL goes first: its mend may change the solution's size, on which the others depend. */
  for (guint i = 0; i < assessment->findings->len; i++) {
    const AlgFinding *finding = assessment->findings->pdata[i];
    AlgGoal own;

    if (alg_finding_get_goal (finding, assessment->level, &own) &&
        (first == NULL || own == ALG_GOAL_OPTIMAL)) {
      first = finding;
      *goal = own;
    }
  }
  return first;
}
