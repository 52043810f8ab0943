#include "check/progression.h"

#include <glib/gi18n.h>

#include "core/count.h"

const char *
alg_measure_label (AlgMeasure measure)
{
  static const char *const labels[ALG_N_MEASURES] = {
    [ALG_MEASURE_BLOCKS] = N_ ("blocks"),
    [ALG_MEASURE_CYCLES] = N_ ("cycles"),
    [ALG_MEASURE_NESTING] = N_ ("nesting"),
    [ALG_MEASURE_LENGTH] = N_ ("length of the route"),
    [ALG_MEASURE_TURNS] = N_ ("turns"),
    [ALG_MEASURE_FORKS] = N_ ("forks"),
    [ALG_MEASURE_HABITS] = N_ ("habits that win"),
    [ALG_MEASURE_EARLIER] = N_ ("earlier solutions that win"),
    /* xgettext:no-c-format */
    [ALG_MEASURE_SLIPS] = N_ ("% of slips that win"),
  };

  return _ (labels[measure]);
}

/* NULL unless all of @group have been run. */
static const AlgCrowd *
get_crowd (const AlgAssessment *assessment, AlgPlayerGroup group)
{
  const AlgCrowd *crowd =
      group == ALG_GROUP_EARLIER ? assessment->earlier : assessment->evidence.crowd;

  return crowd != NULL && (crowd->stop == ALG_STOP_FINISHED || crowd->left_out > group) ? crowd
                                                                                        : NULL;
}

static gboolean
count_winners (const AlgCrowd *crowd, guint64 *count)
{
  *count = 0;
  for (guint i = 0; crowd != NULL && i < crowd->players->len; i++)
    *count += ((AlgPlayer *) crowd->players->pdata[i])->result.outcome == ALG_OUTCOME_WON;
  return crowd != NULL;
}

static gboolean
measure_slips (const AlgCrowd *crowd, guint64 *percentage)
{
  if (crowd == NULL || crowd->n_single_slips == 0)
    return FALSE;
  *percentage =
      (100U * crowd->n_winning_single_slips + crowd->n_single_slips / 2) / crowd->n_single_slips;
  return TRUE;
}

gboolean
alg_assessment_measure (const AlgAssessment *assessment, AlgMeasure measure, guint64 *value)
{
  const AlgReview *review = assessment->review;

  if (review == NULL || !review->route.is_known)
    return FALSE;
  if (measure == ALG_MEASURE_SLIPS)
    return measure_slips (get_crowd (assessment, ALG_GROUP_SINGLE_SLIPS), value);
  if (measure >= ALG_MEASURE_HABITS)
    return count_winners (get_crowd (assessment, measure == ALG_MEASURE_HABITS ? ALG_GROUP_HABITS
                                                                               : ALG_GROUP_EARLIER),
                          value);

  *value = (const guint64[]){
    [ALG_MEASURE_BLOCKS] = assessment->evidence.result.blocks,
    [ALG_MEASURE_CYCLES] = assessment->evidence.result.cycles,
    [ALG_MEASURE_NESTING] = MAX (assessment->level->solution->depth, 1) - 1,
    [ALG_MEASURE_LENGTH] = review->route.length,
    [ALG_MEASURE_TURNS] = review->route.turns,
    [ALG_MEASURE_FORKS] = review->route.forks,
  }[measure];
  return TRUE;
}

GStrv
alg_assessment_name_winners (const AlgAssessment *assessment, AlgPlayerKind kind)
{
  const AlgCrowd *crowd =
      kind == ALG_PLAYER_EARLIER ? assessment->earlier : assessment->evidence.crowd;
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; crowd != NULL && i < crowd->players->len; i++) {
    const AlgPlayer *player = crowd->players->pdata[i];
    g_autofree char *name = alg_player_get_name (player);

    if (player->result.outcome == ALG_OUTCOME_WON)
      g_strv_builder_add (names, name);
  }
  return g_strv_builder_end (names);
}

GStrv
alg_assessment_name_new_features (const AlgAssessment *assessment, gboolean translated)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (int feature = 0; feature < ALG_N_FEATURES; feature++)
    if (assessment->new_features & 1U << feature)
      g_strv_builder_add (names, translated ? alg_feature_label (feature)
                                            : alg_feature_get_name (feature));
  return g_strv_builder_end (names);
}

/* Takes over @values, and adds no line for none. */
static void
add_line (GStrvBuilder *lines, const char *label, GStrv values)
{
  g_autofree char *joined = g_strjoinv (", ", values);
  g_autofree char *line = g_strdup_printf (_ ("%s: %s"), label, joined);

  if (values[0] != NULL)
    g_strv_builder_add (lines, line);
  g_strfreev (values);
}

GStrv
alg_assessment_describe_progression (const AlgAssessment *assessment)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  add_line (lines, _ ("brings in"), alg_assessment_name_new_features (assessment, TRUE));
  for (AlgMeasure measure = 0; measure < ALG_N_MEASURES; measure++) {
    guint64 value;
    GStrv values;

    if (!alg_assessment_measure (assessment, measure, &value))
      continue;
    if (value > 0 && (measure == ALG_MEASURE_HABITS || measure == ALG_MEASURE_EARLIER)) {
      values = alg_assessment_name_winners (
          assessment, measure == ALG_MEASURE_HABITS ? ALG_PLAYER_HABIT : ALG_PLAYER_EARLIER);
    } else {
      values = g_new0 (char *, 2);
      values[0] = alg_count_format (value);
    }
    add_line (lines, alg_measure_label (measure), values);
  }
  return g_strv_builder_end (lines);
}
