#include "cli/review-json.h"

#include "check/progression.h"
#include "cli/cli.h"

static void
write_player (AlgJsonWriter *json, const AlgPlayer *player, gboolean with_result)
{
  g_autofree char *name = alg_player_get_name (player);

  alg_json_begin_object (json, NULL);
  alg_json_write_string (json, "kind", alg_player_kind_names[player->kind]);
  alg_json_write_string (json, "name", name);
  if (player->kind == ALG_PLAYER_SLIP)
    alg_json_write_int (json, "slips", player->n_slips);
  alg_json_write_program (json, "program", player->program);
  if (with_result) {
    alg_json_write_string (json, "outcome", alg_outcome_names[player->result.outcome]);
    alg_json_write_int (json, "blocks", player->result.blocks);
    alg_json_write_count (json, "cycles", player->result.cycles);
  }
  alg_json_end_object (json);
}

static void
write_players (AlgJsonWriter *json, const AlgAssessment *assessment)
{
  const AlgCrowd *crowds[] = { assessment->earlier, assessment->evidence.crowd };

  alg_json_begin_list (json, "players");
  for (gsize i = 0; i < G_N_ELEMENTS (crowds); i++)
    for (guint j = 0; j < crowds[i]->players->len; j++)
      write_player (json, crowds[i]->players->pdata[j], TRUE);
  alg_json_end_list (json);
}

static void
write_traps (AlgJsonWriter *json, const char *key, const GArray *traps)
{
  alg_json_begin_list (json, key);
  for (guint i = 0; i < traps->len; i++) {
    const AlgTrap *trap = &g_array_index (traps, AlgTrap, i);

    alg_json_begin_object (json, NULL);
    alg_cli_write_point (json, trap->cell);
    alg_json_write_string (json, "verdict", alg_trap_verdict_names[trap->verdict]);
    alg_json_write_program (json, "witness", trap->witness);
    if (trap->witness != NULL)
      alg_json_write_boolean (json, "stopsSlide", trap->stops_slide);
    alg_json_begin_list (json, "catches");
    for (guint j = 0; trap->catches != NULL && j < trap->catches->len; j++)
      write_player (json, trap->catches->pdata[j], FALSE);
    alg_json_end_list (json);
    alg_json_write_int (json, "caught", trap->n_caught);
    alg_json_end_object (json);
  }
  alg_json_end_list (json);
}

static void
write_concepts (AlgJsonWriter *json, const GArray *concepts)
{
  alg_json_begin_list (json, "concepts");
  for (guint i = 0; i < concepts->len; i++) {
    const AlgConcept *taught = &g_array_index (concepts, AlgConcept, i);

    alg_json_begin_object (json, NULL);
    alg_json_write_string (json, "action", alg_action_names[taught->action]);
    alg_json_write_string (json, "verdict", alg_concept_verdict_names[taught->verdict]);
    alg_json_write_program (json, "witness", taught->witness);
    if (taught->for_par != ALG_CONCEPT_UNDECIDED) {
      alg_json_write_boolean (json, "neededForPar", taught->for_par == ALG_CONCEPT_NEEDED);
      alg_json_write_count (json, "extraCycles", taught->extra_cycles);
      alg_json_write_program (json, "cheapest", taught->cheapest.program);
    }
    alg_json_end_object (json);
  }
  alg_json_end_list (json);
}

/* Takes over @names. */
static void
write_names (AlgJsonWriter *json, const char *key, GStrv names)
{
  alg_json_begin_list (json, key);
  for (char **name = names; *name != NULL; name++)
    alg_json_write_string (json, NULL, *name);
  alg_json_end_list (json);
  g_strfreev (names);
}

static void
write_progression (AlgJsonWriter *json, const AlgAssessment *assessment)
{
  static const char *const keys[ALG_N_MEASURES] = {
    "blocks", "cycles",        "nesting",        "routeLength",         "turns",
    "forks",  "winningHabits", "winningEarlier", "winningSlipsPercent",
  };

  alg_json_begin_object (json, "progression");
  write_names (json, "bringsIn", alg_assessment_name_new_features (assessment, FALSE));
  for (AlgMeasure measure = 0; measure < ALG_N_MEASURES; measure++) {
    guint64 value;

    if (!alg_assessment_measure (assessment, measure, &value))
      alg_json_write_string (json, keys[measure], NULL);
    else if (measure == ALG_MEASURE_HABITS || measure == ALG_MEASURE_EARLIER)
      write_names (json, keys[measure],
                   alg_assessment_name_winners (assessment, measure == ALG_MEASURE_HABITS
                                                                ? ALG_PLAYER_HABIT
                                                                : ALG_PLAYER_EARLIER));
    else
      alg_json_write_count (json, keys[measure], value);
  }
  alg_json_write_boolean (json, "nothingNew",
                          alg_assessment_find (assessment, ALG_RULE_NOTHING_NEW) != NULL);
  alg_json_end_object (json);
}

void
alg_cli_write_review (AlgJsonWriter *json, const AlgAssessment *assessment)
{
  const AlgReview *review = assessment->review;

  alg_json_write_boolean (json, "complete", review->stop == ALG_STOP_FINISHED);
  write_traps (json, "traps", review->traps);
  write_concepts (json, review->concepts);
  alg_json_write_string (
      json, "ice",
      review->ice.verdict != ALG_ICE_UNKNOWN ? alg_ice_verdict_names[review->ice.verdict] : NULL);
  write_traps (json, "suggestions", review->suggestions);
  write_players (json, assessment);
  write_progression (json, assessment);
}
