#include "check/player-findings.h"

#include <glib/gi18n.h>

#define CONDITIONALS (ALG_ACTION_BIT (ALG_ACTION_IF) | ALG_ACTION_BIT (ALG_ACTION_SWITCH))
#define MAX_CONTRIVED 10

static void
add_contrived (const GArray *traps, GPtrArray *findings)
{
  guint count = 0;

  for (guint i = 0; i < traps->len && count < MAX_CONTRIVED; i++) {
    const AlgTrap *trap = &g_array_index (traps, AlgTrap, i);

    if (trap->verdict != ALG_TRAP_MEANINGFUL || trap->catches != NULL)
      continue;
    count++;
    alg_finding_place_on_map (
        alg_findings_add (findings, ALG_RULE_CONTRIVED, ALG_SEVERITY_NOTE, NULL,
                          _ ("The trap at column %d, row %d catches no simulated player, only "
                             "programs that a search finds"),
                          trap->cell.x, trap->cell.y),
        trap->cell);
  }
}

AlgPlayer *
alg_assessment_find_forerunner (const AlgAssessment *assessment)
{
  const AlgResult *own = &assessment->evidence.result;

  for (guint i = 0; assessment->earlier != NULL && i < assessment->earlier->players->len; i++) {
    AlgPlayer *player = assessment->earlier->players->pdata[i];

    if (own->outcome == ALG_OUTCOME_WON && player->result.outcome == ALG_OUTCOME_WON &&
        player->result.blocks <= own->blocks && player->result.cycles <= own->cycles)
      return player;
  }
  return NULL;
}

static void
add_nothing_new (const AlgPlayer *player, GPtrArray *findings)
{
  g_autofree char *numbers =
      alg_winner_describe (&(AlgWinner){ NULL, player->result.blocks, player->result.cycles });

  alg_findings_add (
      findings, ALG_RULE_NOTHING_NEW, ALG_SEVERITY_NOTE, "/optimalSolution",
      /* Translators: the second %s is such as “5 blocks, 40 cycles”. */
      _ ("It asks nothing new: the solution of level %s wins it just as cheaply (%s)"),
      player->slug, numbers);
}

void
alg_players_add_findings (const AlgAssessment *assessment, GPtrArray *findings)
{
  const AlgCrowd *crowds[] = { assessment->earlier, assessment->evidence.crowd };
  const AlgPlayer *forerunner = alg_assessment_find_forerunner (assessment);
  gboolean knows_all = assessment->evidence.crowd != NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (crowds); i++) {
    const char *left_out = alg_crowd_describe_left_out (crowds[i]);

    knows_all &= left_out == NULL;
    if (left_out != NULL && !assessment->is_provisional)
      alg_findings_add (findings, ALG_RULE_LEFT_OUT, ALG_SEVERITY_NOTE, NULL, "%s", left_out);
  }
  if (knows_all && assessment->level->palette & CONDITIONALS)
    add_contrived (assessment->review->traps, findings);
  if (forerunner != NULL)
    add_nothing_new (forerunner, findings);
}
