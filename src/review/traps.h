/* Whether each trap catches anyone. The *safe map* of a trap has it alone turned into ground. A
 * *plausible* program is a simulated player's, or any that is no longer than the solution. */

#pragma once

#include "core/level.h"
#include "core/path.h"
#include "review/player.h"

typedef enum {
  ALG_TRAP_UNDECIDED,
  ALG_TRAP_MEANINGFUL, /* A plausible program dies on it, and else would win. */
  ALG_TRAP_UNTEMPTING, /* There is no such program. */
  ALG_TRAP_DEAD_END,
  ALG_TRAP_UNREACHABLE,
  ALG_TRAP_ON_SOLUTION_PATH,
} AlgTrapVerdict;

extern const char *const alg_trap_verdict_names[];

typedef struct {
  AlgPoint cell;
  AlgTrapVerdict verdict;
  AlgProgram *witness;  /* Of a meaningful trap. */
  gboolean stops_slide; /* The witness slides onto it, and would lose if it were ice. */

  /* Only in a review that has been given its crowds. */
  AlgPlayer *player;  /* Whose program the witness is, or NULL. */
  GPtrArray *catches; /* AlgPlayer, or NULL for none. These three are as in an AlgCatch. */
  guint n_caught, n_double_slips;
} AlgTrap;

/* An array of AlgTrap that owns their witnesses. */
GArray *alg_traps_new (void);
void alg_traps_append (GArray *traps, const GArray *others);

/* The set of the indexes in @map of their cells. */
GHashTable *alg_traps_index_cells (const GArray *traps, const AlgMap *map);

/* Every trap, row by row, with the verdicts that need no search; the others are undecided. The work
 * is linear in the cells. @result is that of the level's solution. Cancelling leaves more of
 * them undecided. */
GArray *alg_traps_survey (const AlgLevel *level, const AlgResult *result,
                          GCancellable *cancellable);

/* The cells, as AlgPoint and row by row, where a new trap could be meaningful: ground or ice that
 * the mouse can reach, off the solution's @path and in no dead end. */
GArray *alg_level_list_trap_spots (const AlgLevel *level, const AlgPath *path);

/* The cells of the pocket that a dead end lies in, as AlgPoint, the trap among them. */
GArray *alg_trap_find_pocket (const AlgTrap *trap, const AlgLevel *level);

/* Translated: a word or two for a badge, and a sentence without its full stop. */
const char *alg_trap_verdict_label (AlgTrapVerdict verdict);
char *alg_trap_describe (const AlgTrap *trap);
/* Translated: how many simulated players it catches besides the witness; NULL for none. */
char *alg_trap_describe_others (const AlgTrap *trap);
