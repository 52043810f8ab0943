/* What a search for mends has found so far: an immutable, reference-counted snapshot. */

#pragma once

#include "design/proven-mend.h"

/* Why a kind has no mend. */
typedef enum {
  ALG_LACK_NOT_SEARCHED,
  ALG_LACK_NOTHING_TO_CHANGE,
  ALG_LACK_RIVALS,    /* Each candidate lets a rival through, or misses the goal otherwise. */
  ALG_LACK_SPOILT,    /* Some reach the goal, but bring a new warning. */
  ALG_LACK_SHADOWED,  /* No map can stop the mending's @shadow. */
  ALG_LACK_TOO_LARGE, /* The solution is, for a search of maps. */
} AlgLack;

typedef struct {
  AlgGoal goal;
  AlgStop stop;            /* NOT_YET in all snapshots but the last. */
  gboolean is_met;         /* The level needs no mend. */
  gboolean lacks_solution; /* It has none that a mend could keep. */
  GPtrArray *mends;        /* AlgProvenMend, the best first. */

  struct {
    guint none_up_to; /* No mend of the kind has so few edits. */
    AlgLack lack;
  } kinds[ALG_N_MEND_KINDS];
  AlgProgram *shadow;

  guint n_edits;   /* Of the candidates that are being tried. */
  guint64 n_tried; /* Maps. */
} AlgMending;

AlgMending *alg_mending_new (AlgGoal goal);
AlgMending *alg_mending_copy (const AlgMending *mending);
AlgMending *alg_mending_ref (AlgMending *mending);
void alg_mending_unref (AlgMending *mending);

/* The best mend of @kind, or NULL. */
AlgProvenMend *alg_mending_find (const AlgMending *mending, AlgMendKind kind);

/* Translated sentences without their full stops. The first says how far the search for @kind went,
 * and why it has no mend; it is NULL if there is one, or nothing to say yet. */
char *alg_mending_explain (const AlgMending *mending, AlgMendKind kind);
char *alg_mending_summarize (const AlgMending *mending);
char *alg_mending_describe_progress (const AlgMending *mending);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgMending, alg_mending_unref)
