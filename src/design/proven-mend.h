/* A mend that is proven to reach its goal, with the words for it. */

#pragma once

#include "design/goal.h"

typedef enum {
  ALG_MEND_MAP, /* With the mouse and the cheese. */
  ALG_MEND_PALETTE,
  ALG_MEND_STARTER,
  ALG_MEND_MIXED,
  ALG_MEND_SOLUTION, /* The best program is adopted. */
} AlgMendKind;
#define ALG_N_MEND_KINDS 5
#define ALG_MEND_BIT(kind) (1U << (kind))

extern const char *const alg_mend_kind_names[];

/* Immutable and reference-counted. */
typedef struct {
  AlgMendKind kind;
  guint n_edits;
  guint weight; /* How much a player would notice, to rank it by. */
  AlgMend *mend;
  AlgAssessment *after; /* Of the mended level. */

  /* Translated sentences without their full stops: what it does, and what comes of that. */
  char *title, *effect;
  AlgProgram *stopped; /* The rival or the player that @effect speaks of, or NULL. */
} AlgProvenMend;

/* What a mend is described from. */
typedef struct {
  AlgGoal goal;
  const AlgAssessment *before;
  AlgProgram *rival;          /* Or NULL. */
  const AlgFinding *new_note; /* Or NULL. */
} AlgMendContext;

/* Takes over @mend, which has made the level of @after. */
AlgProvenMend *alg_proven_mend_new (AlgMend *mend, AlgAssessment *after, guint weight,
                                    const AlgMendContext *context);
AlgProvenMend *alg_proven_mend_ref (AlgProvenMend *proven);
void alg_proven_mend_unref (AlgProvenMend *proven);

/* Both sentences. */
char *alg_proven_mend_describe (const AlgProvenMend *proven);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgProvenMend, alg_proven_mend_unref)
