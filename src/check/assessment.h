/* Everything that is known about a level in its folder. It is the only place where findings are
 * put together: the window, the side bar, the commands and the report just show one. */

#pragma once

#include "check/evidence.h"
#include "check/finding.h"
#include "pack/pack.h"

/* What an assessment is made from. */
typedef struct {
  const char *path;    /* NULL for a level without a file. */
  AlgLevel *level;     /* NULL if the file is unreadable… */
  const GError *error; /* …for this reason. */
  const AlgPack *pack; /* Of its folder, or NULL. */
  AlgEvidence evidence;

  gboolean is_provisional; /* More is on its way, so nothing counts as undecided or as good yet. */
  gboolean is_urgent;      /* Traps wait for the review: on a large map they take several frames. */
  AlgCrowd *earlier;       /* From alg_facts_run_earlier(), or NULL. */
} AlgFacts;

/* Immutable and reference-counted. */
typedef struct {
  char *path;
  AlgLevel *level;
  AlgEvidence evidence;
  gboolean is_provisional;

  AlgCrowd *earlier;   /* The solutions of the levels before it, as players of this one; or NULL. */
  AlgReview *review;   /* That of the evidence with what all players show; or NULL. */
  guint new_features;  /* With a review: those that no level before it has. */
  GPtrArray *findings; /* AlgFinding, errors first and notes last. */
} AlgAssessment;

/* A level in one word. */
typedef enum {
  ALG_STANDING_PENDING, /* Nothing is wrong so far. */
  ALG_STANDING_GOOD,
  ALG_STANDING_NOTE,
  ALG_STANDING_WARNING,
  ALG_STANDING_ERROR,
} AlgStanding;
#define ALG_N_STANDINGS 5

/* AlgEarlierLevel, borrowing from the pack of @facts, which have a level. */
GArray *alg_facts_list_earlier (const AlgFacts *facts);
/* NULL while @facts have no review to add them to. */
AlgCrowd *alg_facts_run_earlier (const AlgFacts *facts, guint64 budget, const AlgLimits *limits);

/* Neither runs nor searches. */
AlgAssessment *alg_assessment_new (const AlgFacts *facts);

/* Gathers the evidence that @facts lack first, and blocks for that. */
AlgAssessment *alg_assess (const AlgFacts *facts, const AlgGatherOptions *options);

/* Of the index.ts of a whole @pack, or NULL if nothing is wrong with that. It has no level. */
AlgAssessment *alg_assess_index (const AlgPack *pack);

AlgAssessment *alg_assessment_ref (AlgAssessment *assessment);
void alg_assessment_unref (AlgAssessment *assessment);

AlgStanding alg_assessment_get_standing (const AlgAssessment *assessment);

/* The first reason for which the game would refuse the level, or NULL. */
const AlgFinding *alg_assessment_find_refusal (const AlgAssessment *assessment);

/* The first finding of @rule, and the first at a JSON Pointer; or NULL. */
const AlgFinding *alg_assessment_find (const AlgAssessment *assessment, AlgRule rule);
const AlgFinding *alg_assessment_find_at (const AlgAssessment *assessment, const char *pointer);

/* The mend that stores the measured numbers, or NULL if they are right or cannot be stored. */
const AlgMend *alg_assessment_find_numbers_mend (const AlgAssessment *assessment);

gboolean alg_assessment_is_optimal (const AlgAssessment *assessment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgAssessment, alg_assessment_unref)
