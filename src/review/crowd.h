/* The simulated players of a level, and whom each trap catches. A player is *caught* on a cell if
 * it dies on a trap there, and wins with ground in its place. */

#pragma once

#include "core/level.h"
#include "review/player.h"
#include "solver/search-limits.h"

/* In the simulator's units of work: a few tenths of a second, and a few milliseconds. */
#define ALG_CROWD_BUDGET 20000000
#define ALG_CROWD_FRAME_BUDGET 400000

typedef struct {
  const char *slug;
  AlgProgram *solution;
} AlgEarlierLevel;

/* In the order in which they are run. */
typedef enum {
  ALG_GROUP_EARLIER,
  ALG_GROUP_HABITS,
  ALG_GROUP_SINGLE_SLIPS,
  ALG_GROUP_DOUBLE_SLIPS,
} AlgPlayerGroup;

/* Those who are caught on one cell, which has a trap or could get one. */
typedef struct {
  AlgPoint cell;
  GPtrArray *players;          /* In the order of their groups. Of the slips, only the first few. */
  guint count, n_double_slips; /* Of all, and the first without the second. */
  /* The first of them. For a new trap it also wins on the map as it is, so there may be none. */
  AlgPlayer *witness;
  gboolean stops_slide; /* As for a trap. */
} AlgCatch;

/* Immutable and reference-counted. */
typedef struct {
  AlgStop stop;            /* TOO_LARGE if the budget ran out. */
  AlgPlayerGroup left_out; /* Unless FINISHED: some of this group, and all after it. */
  guint n_tried;
  gboolean has_suggestions;

  GPtrArray *players; /* The earlier levels' and the habits, and with @runs all. */
  GPtrArray *runs;    /* Beside @players, if they were asked for; else NULL. */
  guint n_single_slips, n_winning_single_slips;
  GHashTable *catches; /* The index of a cell → AlgCatch */
} AlgCrowd;

typedef struct {
  /* Double slips are run only for suggestions, or while a trap has caught no single one. */
  AlgPlayerGroup first, last;
  const GArray *earlier;     /* AlgEarlierLevel, the nearest first; for that group. */
  const AlgResult *solution; /* Of the level's own; for double slips. */
  gboolean suggests;         /* Also find those whom a new trap would catch. */
  gboolean keeps_runs;       /* And find no catches. */
  guint64 budget;
} AlgCrowdOptions;

/* A program that cannot be built in @level is no player there. */
AlgCrowd *alg_crowd_new (const AlgLevel *level, const AlgCrowdOptions *options,
                         const AlgRunningLimits *limits);
AlgCrowd *alg_crowd_ref (AlgCrowd *crowd);
void alg_crowd_unref (AlgCrowd *crowd);

/* NULL if nobody is caught there, or @crowd is NULL. */
const AlgCatch *alg_crowd_find_catch (const AlgCrowd *crowd, const AlgMap *map, AlgPoint cell);

/* A translated sentence on who was left out, or NULL if nobody was or @crowd is NULL. */
const char *alg_crowd_describe_left_out (const AlgCrowd *crowd);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgCrowd, alg_crowd_unref)
