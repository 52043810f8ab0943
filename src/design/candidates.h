/* The changes of a map that await their proof, ranked by how little a player would notice. */

#pragma once

#include "check/mend.h"
#include "design/map-search.h"

/* What one changed cell weighs. */
#define ALG_EDIT_WEIGHT 10

typedef struct {
  AlgMapChange change; /* First, as the key. */
  guint weight;
  /* The solution takes quite another route, the last trap goes, or the outer wall is broken. */
  gboolean is_drastic;
  guint n_players;
} AlgCandidate;

typedef struct _AlgCandidates AlgCandidates;

/* Borrows @level. @solution is its solution's machine. */
AlgCandidates *alg_candidates_new (const AlgLevel *level, const AlgMachine *solution);
void alg_candidates_free (AlgCandidates *candidates);

/* The blocks that run on the level's own map. Returns FALSE if that run is too long to tell. */
gboolean alg_candidates_get_required (const AlgCandidates *candidates, AlgBlockSet *required);

/* An AlgSurvivorFunc. Returns FALSE once there are too many. */
gboolean alg_candidates_add (const AlgMapChange *change, const AlgGrid *grid, const AlgGridRun *run,
                             gpointer candidates);

/* AlgCandidate, the best first: those added since the last call. One that was handed out is not
 * added again until alg_candidates_forget(). */
GPtrArray *alg_candidates_take_ranked (AlgCandidates *candidates);
void alg_candidates_forget (AlgCandidates *candidates);

void alg_candidates_add_edits (const AlgCandidates *candidates, const AlgMapChange *change,
                               AlgMend *mend);

/* Whether they make much the same edits in much the same places. */
gboolean alg_candidates_are_twins (const AlgCandidates *candidates, const AlgMapChange *a,
                                   const AlgMapChange *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgCandidates, alg_candidates_free)
