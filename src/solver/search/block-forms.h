/* What a player has to build with: the shapes of a conditional, and the forms of starter blocks. */

#pragma once

#include "core/level.h"
#include "core/outline.h"
#include "solver/search/graph.h"

#define ALG_MAX_FORMS G_MAXUINT16 /* With this many, the starter is too large to search. */
#define ALG_NO_BODY ALG_N_CONDITIONS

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

/* One way in which a block of a frame (outline.h) can appear. Its bodies are numbered by their
 * condition, and a loop has body 0. */
typedef struct {
  int origin;            /* In the outline. */
  AlgShapeSet shapes;    /* Not 0 if the search is to choose the branches, as for a new block. */
  const AlgShape *shape; /* Or else the branches are these, or else they are as given. */
  guint8 body_of[ALG_N_PATTERNS]; /* Or ALG_NO_BODY. */
  int firsts[ALG_N_CONDITIONS];   /* Where the frame of each body begins. */
} AlgForm;

/* The search tries a hint only in its closed place. Anywhere else a new block does as well. */
typedef struct {
  AlgOutline *starter;
  GArray *all;       /* AlgForm, by origin. */
  guint *first_form; /* By origin, and one more for the end. */

  guint n_binding;            /* Starter blocks that every program has, */
  guint n_pinned;             /* and how many of those are pinned. */
  guint n_usable;             /* The most starter blocks that a program of the search has. */
  gboolean allowed;           /* The palette and the game allow all that binds. */
  guint16 owed[ALG_N_LEAVES]; /* The movable leaves that bind, as they do with no container. */

  gboolean has_if;
  AlgAction conditional; /* The most capable one on the palette, or START. */
  AlgShapeSet shapes;    /* Those that it can take. */
  AlgShapeSet same_arm[ALG_N_PATTERNS][ALG_N_PATTERNS];
  AlgShapeSet one_arm[1 << ALG_N_PATTERNS]; /* Those that send a set of patterns the same way. */
} AlgBlockForms;

/* Programs are made from @palette, which may be less than the level's. */
AlgBlockForms *alg_block_forms_new (const AlgLevel *level, AlgActionSet palette);
void alg_block_forms_free (AlgBlockForms *forms);

static inline const AlgForm *
alg_block_forms_get (const AlgBlockForms *forms, guint form)
{
  return &g_array_index (forms->all, AlgForm, form);
}

/* The number that branch @branch of @block has as a body, or ALG_NO_BODY if it can never run. */
guint alg_block_number_body (const AlgBlock *block, guint branch);
