/* The measures by which the levels of a pack can be compared. Each stands under its own name: no
 * formula makes a difficulty of them. */

#pragma once

#include "check/assessment.h"

typedef enum {
  ALG_MEASURE_BLOCKS,
  ALG_MEASURE_CYCLES,
  ALG_MEASURE_NESTING,
  ALG_MEASURE_LENGTH,
  ALG_MEASURE_TURNS,
  ALG_MEASURE_FORKS,
  ALG_MEASURE_HABITS,  /* How many win it. */
  ALG_MEASURE_EARLIER, /* The same. */
  ALG_MEASURE_SLIPS,   /* The percentage of single slips that still win. */
} AlgMeasure;
#define ALG_N_MEASURES 9

/* Translated, for an axis or a table. */
const char *alg_measure_label (AlgMeasure measure);

/* FALSE while it is not known, and for a level whose solution does not count. */
gboolean alg_assessment_measure (const AlgAssessment *assessment, AlgMeasure measure,
                                 guint64 *value);

/* The names of the players of @kind that win, and of the new features. With @translated those are
 * for people. */
GStrv alg_assessment_name_winners (const AlgAssessment *assessment, AlgPlayerKind kind);
GStrv alg_assessment_name_new_features (const AlgAssessment *assessment, gboolean translated);

/* Translated lines, each such as “turns: 4”, on all that is known. */
GStrv alg_assessment_describe_progression (const AlgAssessment *assessment);
