/* What a player has to build with: the forms that a conditional can take, and the starter. */

#pragma once

#include "core/outline.h"
#include "solver/search/graph.h"

#define ALG_KIT_MAX_STARTER 40
#define ALG_KIT_NO_BODY 0xfe

/* A *shape* is the order in which a conditional asks. Its last arm is `default`, which an `if`
 * calls `else` and a switch may leave out. These are all the switches that there are. */
#define ALG_N_SHAPES 16

typedef guint16 AlgShapeSet;

typedef struct {
  guint n_arms;
  AlgCondition conditions[ALG_N_CONDITIONS];
} AlgShape;

extern const AlgShape alg_shapes[ALG_N_SHAPES];

guint alg_shape_arm (guint shape, guint pattern);

/* One way in which a starter block can appear. Its bodies are numbered by their condition. */
typedef struct {
  AlgBlock *block;
  int origin;         /* In the starter's outline. */
  AlgShapeSet shapes; /* Not 0 if the search is to choose the branches, as for a new block. */
  gboolean has_spare_branch;      /* One that can never run. */
  guint8 body_of[ALG_N_PATTERNS]; /* Or ALG_KIT_NO_BODY. */
  int *firsts;                    /* By branch: where the starter's list for it begins. */
} AlgForm;

typedef guint64 AlgPieceSet; /* By place in the outline. */

typedef struct {
  AlgProgram *program;
  AlgOutline *starter;                       /* Of @program. */
  GArray *forms;                             /* AlgForm, by origin. */
  guint first_form[ALG_KIT_MAX_STARTER + 1]; /* By origin. */
  AlgPieceSet pieces;
  AlgPieceSet twins[ALG_KIT_MAX_STARTER]; /* The earlier pieces that are just like this one. */
  AlgPieceSet loose_leaves[ALG_N_ACTIONS];

  gboolean has_if;
  AlgAction conditional; /* The most capable one on the palette, or START. */
  AlgShapeSet shapes;    /* Those that it can take. */
  AlgShapeSet same_arm[ALG_N_PATTERNS][ALG_N_PATTERNS];
} AlgKit;

/* Whether @starter has at most ALG_KIT_MAX_STARTER blocks, and no count that the game refuses. */
gboolean alg_kit_can_hold (const AlgProgram *starter);

AlgKit *alg_kit_new (AlgActionSet palette, const AlgProgram *starter);
void alg_kit_free (AlgKit *kit);

static inline AlgPieceSet
alg_piece_bit (int origin)
{
  return (AlgPieceSet) 1 << origin;
}

static inline const AlgForm *
alg_kit_get_form (const AlgKit *kit, guint form)
{
  return &g_array_index (kit->forms, AlgForm, form);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgKit, alg_kit_free)
