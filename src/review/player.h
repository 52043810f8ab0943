/* A simulated player: a program that a person might write, and how it fares. It is a model, and
 * counts of players are not figures about people. */

#pragma once

#include "core/run.h"
#include "review/habits.h"
#include "review/slips.h"

typedef enum {
  ALG_PLAYER_EARLIER, /* Brings the solution of an earlier level. */
  ALG_PLAYER_HABIT,
  ALG_PLAYER_SLIP, /* Has the solution in mind. */
} AlgPlayerKind;

extern const char *const alg_player_kind_names[];

#define ALG_MAX_SLIPS 2

/* Immutable and reference-counted. */
typedef struct {
  AlgPlayerKind kind;
  AlgProgram *program;
  AlgResult result;

  /* Each for its kind. */
  char *slug;
  guint habit;
  AlgProgram *solution;
  guint n_slips;
  AlgSlip slips[ALG_MAX_SLIPS];
} AlgPlayer;

/* Copies @model. */
AlgPlayer *alg_player_new (const AlgPlayer *model);
AlgPlayer *alg_player_ref (AlgPlayer *player);
void alg_player_unref (AlgPlayer *player);
GPtrArray *alg_players_new (void);

/* For JSON: a slug, the name of a habit, or a phrase. */
char *alg_player_get_name (const AlgPlayer *player);
/* Translated, to follow “a player who”. */
char *alg_player_describe (const AlgPlayer *player);
/* The same with those words. */
char *alg_player_introduce (const AlgPlayer *player);

/* The ids of the blocks that a slip has touched: in the player's program, or left out of it and so
 * only in its solution. Empty for the other kinds. */
GHashTable *alg_player_list_slipped_blocks (const AlgPlayer *player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgPlayer, alg_player_unref)
