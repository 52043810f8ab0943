#include "check/optimum-findings.h"

#include <glib/gi18n.h>

#define POINTER "/optimalSolution"

void
alg_level_adopt (AlgLevel *level, const AlgWinner *winner)
{
  if (!alg_program_equal (level->solution, winner->program))
    alg_level_take_solution (level, alg_program_clone (winner->program));
  level->stored_blocks = winner->blocks;
  level->stored_cycles = winner->cycles;
}

static void
offer_rival (AlgFinding *finding, const AlgLevel *level, const AlgWinner *rival)
{
  if (rival->blocks >= ALG_MIN_STORED_BLOCKS && rival->blocks <= ALG_MAX_STORED_BLOCKS)
    alg_level_adopt (alg_finding_add_mend (finding, _ ("Adopt This Program"), level), rival);
}

static void
add_rival (const AlgOptimum *optimum, const AlgLevel *level, GPtrArray *findings)
{
  g_autofree char *rival = alg_winner_describe (&optimum->rival);
  g_autofree char *authored = alg_winner_describe (&optimum->authored);
  AlgFinding *finding;

  if (optimum->verdict == ALG_VERDICT_BEATEN)
    finding = alg_findings_add (findings, ALG_RULE_BEATEN, ALG_SEVERITY_WARNING, POINTER,
                                /* Translators: each is such as “7 blocks, 13 cycles”. */
                                _ ("The solution (%s) is beaten by another program (%s)"), authored,
                                rival);
  else if (optimum->verdict == ALG_VERDICT_UNSOLVED)
    finding = alg_findings_add (findings, ALG_RULE_UNSOLVED, ALG_SEVERITY_NOTE, POINTER,
                                /* Translators: %s is such as “7 blocks, 13 cycles”. */
                                _ ("The search found a program that wins (%s)"), rival);
  else
    finding = alg_findings_add (findings, ALG_RULE_SHORTER_EXISTS, ALG_SEVERITY_NOTE, POINTER,
                                /* Translators: %s is such as “7 blocks, 13 cycles”. */
                                _ ("A shorter program wins, with more cycles (%s)"), rival);
  offer_rival (finding, level, &optimum->rival);
}

void
alg_optimum_add_findings (const AlgOptimum *optimum, const AlgLevel *level, GPtrArray *findings)
{
  guint proven = optimum->proven_blocks;

  if (optimum->rival.program != NULL)
    add_rival (optimum, level, findings);

  if (optimum->verdict == ALG_VERDICT_UNWINNABLE)
    alg_findings_add (findings, ALG_RULE_UNWINNABLE, ALG_SEVERITY_ERROR, "/target", "%s",
                      optimum->route.program != NULL
                          ? _ ("No program that keeps the starter reaches the cheese")
                          : _ ("No sequence of allowed moves and turns reaches the cheese"));
  else if (optimum->verdict == ALG_VERDICT_UNDECIDED && optimum->stop != ALG_STOP_NOT_YET)
    alg_findings_add (findings, ALG_RULE_UNDECIDED, ALG_SEVERITY_NOTE, POINTER,
                      ngettext ("The solution is not proven optimal: the search is complete only "
                                "up to %u block",
                                "The solution is not proven optimal: the search is complete only "
                                "up to %u blocks",
                                proven),
                      proven);
}
