/* A *blueprint* is a board on which an idea wins in a way that meets the brief, and no known rival
 * does. Whether there is an unknown one is for the solver to say. */

#pragma once

#include "design/generate/appeal.h"
#include "design/generate/ideas.h"

/* How far an attempt at one got: this is what stood in its way. */
typedef enum {
  ALG_SETBACK_ROUTE,
  ALG_SETBACK_ICE,
  ALG_SETBACK_CHAPTER,
  ALG_SETBACK_TRAP,
  ALG_SETBACK_RIVAL,
  ALG_SETBACK_NONE,
} AlgSetback;

typedef struct {
  AlgBoard board; /* Not trimmed yet. */
  AlgIdea *idea;
  AlgLandscape landscape;
  AlgSurvey survey;
  guint cycles;
  int appeal;
} AlgBlueprint;

/* The measures that rise along a chapter. */
typedef struct {
  guint length, n_turns, cycles;
} AlgEffort;

/* What all attempts of a round go by. */
typedef struct {
  const AlgBrief *brief;
  const GArray *rivals;     /* AlgGridRival */
  const GPtrArray *earlier; /* AlgMachine, none of which may win. */
  AlgEffort least, most;
  gboolean has_border; /* Of wall, within the brief's size. */
} AlgCommission;

typedef struct {
  AlgIdea *idea;
  AlgLandscape landscape;
  guint32 seed;

  AlgSetback setback;
  guint rival;             /* With that setback, its index. */
  AlgBlueprint *blueprint; /* With none. */
} AlgAttempt;

/* One thread's tools. */
typedef struct _AlgDraughtsman AlgDraughtsman;

AlgDraughtsman *alg_draughtsman_new (const AlgCommission *commission);
void alg_draughtsman_free (AlgDraughtsman *draughtsman);

/* Sets the second half of @attempt, by the first alone. */
void alg_draughtsman_attempt (AlgDraughtsman *draughtsman, AlgAttempt *attempt);

/* The size of the sites for @brief. */
AlgPoint alg_brief_get_site_size (const AlgBrief *brief);

void alg_blueprint_free (AlgBlueprint *blueprint);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgDraughtsman, alg_draughtsman_free)
