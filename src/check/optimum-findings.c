#include "check/optimum-findings.h"

#include <glib/gi18n.h>

#include "core/buildable.h"
#include "core/score.h"
#include "core/starter.h"

#define POINTER "/optimalSolution"

AlgMend *
alg_mend_new_adoption (const AlgWinner *winner)
{
  AlgMend *mend = alg_mend_new (_ ("Adopt This Program"));

  alg_mend_add (mend, &(AlgEdit){ ALG_EDIT_SET_SOLUTION, .program = winner->program });
  alg_mend_add (mend, &(AlgEdit){ ALG_EDIT_STORE_NUMBERS, .blocks = winner->blocks,
                                  .cycles = winner->cycles });
  return mend;
}

char *
alg_describe_dropped_blocks (const AlgProgram *starter, const GArray *dropped)
{
  if (dropped->len == 1)
    return g_strdup_printf (
        _ ("It drops the starter’s “%s” block, as a player can"),
        alg_action_label (
            alg_program_find (starter, g_array_index (dropped, guint, 0), NULL)->action));
  return g_strdup_printf (ngettext ("It drops %u of the starter’s blocks, as a player can",
                                    "It drops %u of the starter’s blocks, as a player can",
                                    dropped->len),
                          dropped->len);
}

/* Pins are no mend if they leave the rival alone, or rule out the solution too. */
static void
offer_pins (AlgFinding *finding, const AlgLevel *level, const AlgProgram *rival,
            const GArray *dropped)
{
  g_autoptr (AlgProgram) pinned = alg_starter_pin (level->starter, dropped);
  AlgMend *mend;

  if (alg_program_check_buildable (rival, level->palette, pinned, NULL) != ALG_BUILDABLE_NO ||
      alg_program_check_buildable (level->solution, level->palette, pinned, NULL) !=
          ALG_BUILDABLE_YES)
    return;
  mend = alg_mend_new (ngettext ("Pin the Block", "Pin the Blocks", dropped->len));
  for (guint i = 0; i < dropped->len; i++)
    alg_mend_add (mend,
                  &(AlgEdit){ ALG_EDIT_PIN_BLOCK, .block = g_array_index (dropped, guint, i) });
  alg_finding_add_mend (finding, mend);
}

static void
offer_mends (AlgFinding *finding, const AlgLevel *level, const AlgWinner *rival)
{
  g_autoptr (GArray) dropped = alg_starter_list_dropped (level->starter, rival->program);

  if (dropped->len > 0) {
    g_autofree char *message = finding->message;
    g_autofree char *remark = alg_describe_dropped_blocks (level->starter, dropped);

    finding->message = g_strdup_printf ("%s. %s", message, remark);
    if (finding->rule != ALG_RULE_UNSOLVED)
      offer_pins (finding, level, rival->program, dropped);
  }
  if (alg_result_is_storable (&(AlgResult){ .blocks = rival->blocks, .cycles = rival->cycles }))
    alg_finding_add_mend (finding, alg_mend_new_adoption (rival));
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
    finding = alg_findings_add (findings, ALG_RULE_SHORTER_EXISTS, ALG_SEVERITY_WARNING, POINTER,
                                /* Translators: %s is such as “7 blocks, 13 cycles”. */
                                _ ("A shorter program wins, with more cycles (%s)"), rival);
  offer_mends (finding, level, &optimum->rival);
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
