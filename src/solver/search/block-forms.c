#include "solver/search/block-forms.h"

#include <string.h>

#define NONE ALG_OUTLINE_NONE

#define AHEAD ALG_CONDITION_PATH_AHEAD
#define LEFT ALG_CONDITION_PATH_LEFT
#define RIGHT ALG_CONDITION_PATH_RIGHT
#define ELSE ALG_CONDITION_DEFAULT

#define IF_SHAPES 0x0007U
#define SWITCH_SHAPES 0xffffU

/* The plainest come first, since a finished program takes the first shape that fits. */
const AlgShape alg_shapes[ALG_N_SHAPES] = {
  { 2, { AHEAD, ELSE } },
  { 2, { LEFT, ELSE } },
  { 2, { RIGHT, ELSE } },
  { 3, { AHEAD, LEFT, ELSE } },
  { 3, { AHEAD, RIGHT, ELSE } },
  { 3, { LEFT, AHEAD, ELSE } },
  { 3, { LEFT, RIGHT, ELSE } },
  { 3, { RIGHT, AHEAD, ELSE } },
  { 3, { RIGHT, LEFT, ELSE } },
  { 4, { AHEAD, LEFT, RIGHT, ELSE } },
  { 4, { AHEAD, RIGHT, LEFT, ELSE } },
  { 4, { LEFT, AHEAD, RIGHT, ELSE } },
  { 4, { LEFT, RIGHT, AHEAD, ELSE } },
  { 4, { RIGHT, AHEAD, LEFT, ELSE } },
  { 4, { RIGHT, LEFT, AHEAD, ELSE } },
  { 1, { ELSE } },
};

guint
alg_shape_arm (guint shape, guint pattern)
{
  guint arm = 0;

  while (!alg_pattern_holds (pattern, alg_shapes[shape].conditions[arm]))
    arm++;
  return arm;
}

static AlgShapeSet
shapes_of (AlgAction action)
{
  if (action == ALG_ACTION_SWITCH)
    return SWITCH_SHAPES;
  return action == ALG_ACTION_IF ? IF_SHAPES : 0;
}

guint
alg_block_number_body (const AlgBlock *block, guint branch)
{
  if (alg_action_is_loop (block->action))
    return 0;
  for (guint b = branch; b-- > 0;)
    if (block->bodies[b].condition == block->bodies[branch].condition)
      return ALG_NO_BODY;
  return block->bodies[branch].condition;
}

static AlgForm
blank_form (int origin)
{
  AlgForm form = { origin, .firsts = { NONE, NONE, NONE, NONE } };

  memset (form.body_of, ALG_NO_BODY, sizeof form.body_of);
  return form;
}

/* Gives @body the patterns for which @condition holds and that no earlier branch has taken. */
static void
claim_patterns (AlgForm *form, AlgCondition condition, guint body)
{
  for (guint pattern = 0; pattern < ALG_N_PATTERNS; pattern++)
    if (form->body_of[pattern] == ALG_NO_BODY && alg_pattern_holds (pattern, condition))
      form->body_of[pattern] = body;
}

static void
add_given_form (AlgBlockForms *forms, int origin)
{
  const AlgBlock *given = forms->starter->items[origin].block;
  AlgForm form = blank_form (origin);

  for (guint b = 0; b < given->n_bodies; b++) {
    guint body = alg_block_number_body (given, b);

    if (body != ALG_NO_BODY) {
      form.firsts[body] = alg_outline_first (forms->starter, origin, b);
      claim_patterns (&form, given->bodies[b].condition, body);
    }
  }
  g_array_append_val (forms->all, form);
}

/* Gives each branch with pinned blocks, from @branch on, each arm of @form that it can have. */
static void
arrange_branches (AlgBlockForms *forms, AlgForm form, guint branch)
{
  const AlgBlock *given = forms->starter->items[form.origin].block;
  int first = NONE;

  while (branch < given->n_bodies &&
         (first = alg_outline_first (forms->starter, form.origin, branch)) == NONE)
    branch++;
  if (first == NONE) {
    g_array_append_val (forms->all, form);
    return;
  }

  for (guint arm = 0; arm < form.shape->n_arms; arm++) {
    int *place = &form.firsts[form.shape->conditions[arm]];

    if (*place == NONE && (given->action == ALG_ACTION_SWITCH || arm == branch)) {
      *place = first;
      arrange_branches (forms, form, branch + 1);
      *place = NONE;
    }
  }
}

static void
add_forms (AlgBlockForms *forms, int origin)
{
  const AlgOutlineItem *item = &forms->starter->items[origin];
  AlgShapeSet shapes = alg_block_is_editable (item->block) ? shapes_of (item->block->action) : 0;

  if (shapes != 0 && item->pinned_size == 0) {
    AlgForm form = blank_form (origin);

    form.shapes = shapes;
    g_array_append_val (forms->all, form);
    return;
  }
  if (shapes == 0 || !alg_block_has_regular_branches (item->block))
    add_given_form (forms, origin);

  for (guint shape = 0; shape < ALG_N_SHAPES; shape++) {
    AlgForm form = blank_form (origin);

    if (!(shapes & 1U << shape))
      continue;
    form.shape = &alg_shapes[shape];
    for (guint arm = 0; arm < form.shape->n_arms; arm++)
      claim_patterns (&form, form.shape->conditions[arm], form.shape->conditions[arm]);
    arrange_branches (forms, form, 0);
  }
}

/* A block can be used if it is in a frame that can, and is allowed with all that it takes along. */
static void
add_starter (AlgBlockForms *forms, AlgActionSet palette)
{
  const AlgOutline *starter = forms->starter;
  gboolean *useless = g_new0 (gboolean, starter->length + 1);

  for (int i = starter->length; i-- > 0;) {
    const AlgOutlineItem *item = &starter->items[i];

    useless[i] |= !item->framed || !alg_block_is_allowed (item->block, palette);
    if (useless[i] && !item->block->movable && item->parent != NONE)
      useless[item->parent] = TRUE;
  }

  for (int i = 0; i < starter->length; i++) {
    useless[i] |= starter->items[i].parent != NONE && useless[starter->items[i].parent];
    if (!useless[i] && forms->all->len < ALG_MAX_FORMS)
      add_forms (forms, i);
    forms->n_usable += !useless[i];
    forms->first_form[i + 1] = forms->all->len;
  }
  g_free (useless);
}

static void
add_binding (AlgBlockForms *forms, const AlgLevel *level, AlgActionSet palette)
{
  g_autoptr (AlgProgram) binding = alg_starter_keep_binding (level->starter, level->palette);
  g_autoptr (GPtrArray) blocks = alg_program_flatten (binding);

  forms->n_binding = binding->size;
  forms->n_usable = MAX (forms->n_usable, binding->size);
  forms->allowed = TRUE;
  for (guint i = 0; i < blocks->len; i++) {
    const AlgBlock *block = blocks->pdata[i];

    forms->allowed &= alg_block_is_allowed (block, palette);
    if (!block->movable)
      forms->n_pinned++;
    else if (alg_action_is_leaf (block->action))
      forms->owed[block->action - ALG_ACTION_MOVE_FORWARD]++;
  }
}

AlgBlockForms *
alg_block_forms_new (const AlgLevel *level, AlgActionSet palette)
{
  AlgBlockForms *forms = g_new0 (AlgBlockForms, 1);

  forms->starter = alg_outline_new (level->starter);
  forms->all = g_array_new (FALSE, FALSE, sizeof (AlgForm));
  forms->first_form = g_new0 (guint, level->starter->size + 1);
  add_starter (forms, palette);
  add_binding (forms, level, palette);

  /* A switch does whatever an `if` does, at the same price. */
  forms->has_if = (palette & ALG_ACTION_BIT (ALG_ACTION_IF)) != 0;
  if (palette & ALG_ACTION_BIT (ALG_ACTION_SWITCH))
    forms->conditional = ALG_ACTION_SWITCH;
  else if (forms->has_if)
    forms->conditional = ALG_ACTION_IF;
  forms->shapes = shapes_of (forms->conditional);

  for (guint shape = 0; shape < ALG_N_SHAPES; shape++)
    for (guint a = 0; a < ALG_N_PATTERNS; a++)
      for (guint b = 0; b < ALG_N_PATTERNS; b++)
        if (alg_shape_arm (shape, a) == alg_shape_arm (shape, b))
          forms->same_arm[a][b] |= 1U << shape;
  for (guint set = 1; set < G_N_ELEMENTS (forms->one_arm); set++) {
    guint others = set & (set - 1);

    forms->one_arm[set] =
        others == 0
            ? forms->shapes
            : forms->one_arm[others] & forms->same_arm[__builtin_ctz (set)][__builtin_ctz (others)];
  }
  return forms;
}

void
alg_block_forms_free (AlgBlockForms *forms)
{
  alg_outline_free (forms->starter);
  g_array_unref (forms->all);
  g_free (forms->first_form);
  g_free (forms);
}
