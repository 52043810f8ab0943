/* All searching in the background. A *proof* is the growing evidence on one puzzle, shared by every
 * tab and row that has that puzzle. The scheduler works on the proofs that somebody wants: those in
 * view first and on all cores, and the others only while those rest. */

#pragma once

#include "check/evidence.h"

typedef enum {
  ALG_PRIORITY_IN_VIEW,
  ALG_PRIORITY_BACKGROUND,
} AlgPriority;
#define ALG_N_PRIORITIES 2

/* Emits "changed" when its evidence has grown, and when it starts or stops running. */
#define ALG_TYPE_PROOF (alg_proof_get_type ())
G_DECLARE_FINAL_TYPE (AlgProof, alg_proof, ALG, PROOF, GObject)

#define ALG_TYPE_SCHEDULER (alg_scheduler_get_type ())
G_DECLARE_FINAL_TYPE (AlgScheduler, alg_scheduler, ALG, SCHEDULER, GObject)

AlgScheduler *alg_scheduler_new (void);

/* A reference to the proof of @level's puzzle. Proofs that were lately in view are kept, so that
 * undo finds its answer ready. */
AlgProof *alg_scheduler_find_proof (AlgScheduler *self, AlgLevel *level);

/* How many proofs it works on at a time in the background. */
guint alg_scheduler_count_background_slots (AlgScheduler *self);

/* How many times it has set to work on a proof. */
guint alg_scheduler_count_starts (AlgScheduler *self);

/* In pairs. A proof that nobody wants is put aside with what it has. */
void alg_proof_want (AlgProof *self, AlgPriority priority);
void alg_proof_unwant (AlgProof *self, AlgPriority priority);

const AlgEvidence *alg_proof_get_evidence (AlgProof *self);

/* Whether it is being worked on, or will be once it is wanted. */
gboolean alg_proof_is_running (AlgProof *self);

void alg_proof_set_suggests (AlgProof *self, gboolean suggests);

/* Whether it has stopped short for want of time. */
gboolean alg_proof_can_deepen (AlgProof *self);

/* Goes on from there, for several times as long as before. */
void alg_proof_deepen (AlgProof *self);
void alg_proof_stop (AlgProof *self);
