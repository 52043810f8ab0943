/* What the generator has learnt about a brief: which ideas do well in which landscapes, which
 * rivals beat them, and what stands in their way. */

#pragma once

#include "design/generate/shortfall.h"

typedef struct _AlgProspects AlgProspects;

/* Borrows @brief. */
AlgProspects *alg_prospects_new (const AlgBrief *brief, GRand *rand);
void alg_prospects_free (AlgProspects *prospects);

/* AlgAttempt, mostly of what has done well and has not been used much. Empty if no idea is left. */
GArray *alg_prospects_plan (AlgProspects *prospects, GRand *rand, guint n_attempts);
/* For the same @attempts, once they have been made. */
void alg_prospects_learn (AlgProspects *prospects, const GArray *attempts);

/* AlgGridRival. They change with the next call that learns something. */
const GArray *alg_prospects_get_rivals (const AlgProspects *prospects);

/* The solver has found that @rival beats @blueprint. */
void alg_prospects_add_rival (AlgProspects *prospects, const AlgBlueprint *blueprint,
                              AlgProgram *rival);

/* A level has been made of @blueprint. */
void alg_prospects_add_use (AlgProspects *prospects, const AlgBlueprint *blueprint);
/* In points: for being like the levels made, unlike the model, or cluttered. */
int alg_prospects_get_penalty (const AlgProspects *prospects, const AlgBlueprint *blueprint);

/* Whether a known rival wins on @blueprint, which is from before the last that were added. */
gboolean alg_prospects_rule_out (const AlgProspects *prospects, const AlgBlueprint *blueprint);

/* It borrows its rival. */
AlgShortfall alg_prospects_sum_up (const AlgProspects *prospects);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgProspects, alg_prospects_free)
