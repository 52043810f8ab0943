#include "review/lessons.h"

#include <glib/gi18n.h>

#include "core/count.h"

const char *const alg_concept_verdict_names[] = { "undecided", "needed", "avoidable", NULL };
const char *const alg_ice_verdict_names[] = { "unknown", "decides", "changes-cycles", "idle",
                                              NULL };

static void
clear_concept (gpointer data)
{
  AlgConcept *taught = data;

  g_clear_pointer (&taught->witness, alg_program_unref);
  alg_winner_set (&taught->cheapest, NULL);
}

GArray *
alg_concepts_new (void)
{
  GArray *concepts = g_array_new (FALSE, TRUE, sizeof (AlgConcept));

  g_array_set_clear_func (concepts, clear_concept);
  return concepts;
}

void
alg_concepts_append (GArray *concepts, const GArray *others)
{
  for (guint i = 0; i < others->len; i++) {
    const AlgConcept *taught = &g_array_index (others, AlgConcept, i);

    g_array_append_vals (concepts, taught, 1);
    if (taught->witness != NULL) {
      alg_program_ref (taught->witness);
      alg_program_ref (taught->cheapest.program);
    }
  }
}

const char *
alg_concept_verdict_label (AlgConceptVerdict verdict)
{
  static const char *const labels[] = {
    [ALG_CONCEPT_UNDECIDED] = NC_ ("block", "Undecided"),
    [ALG_CONCEPT_NEEDED] = NC_ ("block", "Needed"),
    [ALG_CONCEPT_AVOIDABLE] = NC_ ("block", "Avoidable"),
  };

  return g_dpgettext2 (NULL, "block", labels[verdict]);
}

static char *
describe_avoidable (const AlgConcept *taught)
{
  const char *name = alg_action_label (taught->action);
  g_autofree char *numbers = alg_winner_describe (&taught->cheapest);
  g_autofree char *extra = alg_count_format_cycles (taught->extra_cycles);

  if (taught->for_par == ALG_CONCEPT_AVOIDABLE)
    /* Translators: the second %s is such as “6 blocks, 27 cycles”. */
    return g_strdup_printf (
        _ ("The “%s” block can be avoided at no cost: a program wins without it (%s)"), name,
        numbers);
  if (taught->for_par == ALG_CONCEPT_NEEDED)
    /* Translators: par is the solution’s two numbers. The second %s is such as “12 cycles”. */
    return g_strdup_printf (_ ("The “%s” block can be avoided, but is needed for par: that costs "
                               "at least %s more (%s)"),
                            name, extra, numbers);
  return g_strdup_printf (_ ("The “%s” block can be avoided for at most %s more (%s). It is not "
                             "known whether it is needed for par"),
                          name, extra, numbers);
}

char *
alg_concept_describe (const AlgConcept *taught)
{
  const char *name = alg_action_label (taught->action);

  if (taught->verdict == ALG_CONCEPT_NEEDED)
    return g_strdup_printf (
        _ ("The “%s” block is needed: no program as short as the solution does without it"), name);
  if (taught->verdict == ALG_CONCEPT_UNDECIDED)
    return g_strdup_printf (_ ("It is not known whether the “%s” block is needed"), name);
  return describe_avoidable (taught);
}

AlgIceLesson
alg_run_judge_ice (const AlgRun *run, const AlgRunningLimits *limits)
{
  const AlgBoard *board = alg_run_get_board (run);
  g_auto (AlgBoard) thawed = { alg_map_copy (board->map), board->mouse, board->target };
  AlgIceLesson ice = { ALG_ICE_UNKNOWN, alg_run_get_result (run)->cycles };
  g_autoptr (AlgRun) on_ground = NULL;
  const AlgResult *result;

  for (AlgPoint at = { 0, 0 }; at.y < board->map->height; at.y++)
    for (at.x = 0; at.x < board->map->width; at.x++)
      if (alg_map_get (board->map, at) == ALG_CELL_ICE)
        alg_map_set (thawed.map, at, ALG_CELL_GROUND);
  if (alg_map_equal (thawed.map, board->map))
    return ice;

  on_ground = alg_limits_run (limits, &thawed, alg_run_get_program (run));
  result = alg_run_get_result (on_ground);
  ice.cycles_on_ground = result->cycles;
  if (result->outcome == ALG_OUTCOME_WON)
    ice.verdict = result->cycles == ice.cycles ? ALG_ICE_IDLE : ALG_ICE_CHANGES_CYCLES;
  else if (alg_result_is_known (result))
    ice.verdict = ALG_ICE_DECIDES;
  return ice;
}

char *
alg_ice_lesson_describe (const AlgIceLesson *ice)
{
  g_autofree char *on_ground = alg_count_format_cycles (ice->cycles_on_ground);
  g_autofree char *on_ice = alg_count_format (ice->cycles);

  switch (ice->verdict) {
  case ALG_ICE_DECIDES:
    return g_strdup (_ ("The ice matters: with ground in its place, the solution would not win"));
  case ALG_ICE_CHANGES_CYCLES:
    /* Translators: as in “… would take 80 cycles instead of 49”. */
    return g_strdup_printf (_ ("The ice only changes the cycles: on ground the solution wins too, "
                               "and takes %s instead of %s"),
                            on_ground, on_ice);
  case ALG_ICE_IDLE:
    return g_strdup (
        _ ("The ice does not matter to the solution: on ground it wins with the same cycles"));
  case ALG_ICE_UNKNOWN:
    break;
  }
  return NULL;
}
