/* One level of a live pack. It stays the same object while its file is rewritten or renamed, so
 * that a list keeps its row, its selection and its place. */

#pragma once

#include "check/assessment.h"
#include "session/scheduler.h"

/* Emits "changed" when its file or its assessment is another. */
#define ALG_TYPE_PACK_LEVEL (alg_pack_level_get_type ())
G_DECLARE_FINAL_TYPE (AlgPackLevel, alg_pack_level, ALG, PACK_LEVEL, GObject)

/* For the main thread. Only the live pack changes it. */
struct _AlgPackLevel {
  GObject parent_instance;

  AlgPackFile *file;
  AlgAssessment *assessment;

  /* From @assessment, to be counted quickly. */
  AlgStanding standing;
  gboolean is_stale;

  gpointer owner;  /* The AlgLivePack that lists it, or NULL. */
  AlgProof *proof; /* Once the live pack has got to it. */
  gulong proof_handler;
};

void alg_pack_level_set (AlgPackLevel *self, AlgPackFile *file, AlgAssessment *assessment);
void alg_pack_level_drop_proof (AlgPackLevel *self);
