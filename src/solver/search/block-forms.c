#include "solver/search/block-forms.h"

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

/* Takes over @block, and copies @firsts. */
static void
add_form (AlgKit *kit, int origin, AlgBlock *block, const int *firsts, AlgShapeSet shapes)
{
  AlgForm form = { block, origin, shapes };
  guint reached = 0;

  form.firsts = g_memdup2 (firsts, block->n_bodies * sizeof (int));
  for (guint pattern = 0; pattern < ALG_N_PATTERNS; pattern++) {
    guint b = 0;

    while (b < block->n_bodies && !alg_pattern_holds (pattern, block->bodies[b].condition))
      b++;
    form.body_of[pattern] = b < block->n_bodies ? block->bodies[b].condition : ALG_KIT_NO_BODY;
    if (b < block->n_bodies)
      reached |= 1U << block->bodies[b].condition;
  }
  form.has_spare_branch = (guint) __builtin_popcount (reached) < block->n_bodies;
  g_array_append_val (kit->forms, form);
}

static void
add_shaped_form (AlgKit *kit, int origin, const AlgShape *shape, const int *firsts)
{
  AlgBlock *block = alg_block_new (kit->starter->items[origin].block->action);

  while (block->n_bodies > 0)
    alg_block_remove_branch (block, 0);
  for (guint arm = 0; arm < shape->n_arms; arm++)
    alg_block_add_branch (block, shape->conditions[arm], alg_program_new_empty ());
  add_form (kit, origin, block, firsts, 0);
}

/* Gives each branch with anchors, from @body on, each arm that it can have. */
static void
arrange_branches (AlgKit *kit, int origin, const AlgShape *shape, guint body, int *firsts)
{
  const AlgBlock *given = kit->starter->items[origin].block;
  int first = ALG_OUTLINE_NONE;

  for (; body < given->n_bodies; body++) {
    first = alg_outline_first (kit->starter, origin, body);
    if (alg_outline_anchor (kit->starter, first) != ALG_OUTLINE_NONE)
      break;
  }
  if (body == given->n_bodies) {
    add_shaped_form (kit, origin, shape, firsts);
    return;
  }

  for (guint arm = 0; arm < shape->n_arms; arm++)
    if (firsts[arm] == ALG_OUTLINE_NONE && (given->action == ALG_ACTION_SWITCH || arm == body)) {
      firsts[arm] = first;
      arrange_branches (kit, origin, shape, body + 1, firsts);
      firsts[arm] = ALG_OUTLINE_NONE;
    }
}

static void
add_forms (AlgKit *kit, int origin)
{
  const AlgOutlineItem *item = &kit->starter->items[origin];
  AlgBlock *given = (AlgBlock *) item->block;
  AlgShapeSet shapes = alg_block_is_editable (given) ? shapes_of (given->action) : 0;
  g_autofree int *firsts = g_new (int, given->n_bodies + ALG_N_CONDITIONS);

  for (guint b = 0; b < given->n_bodies; b++)
    firsts[b] = alg_outline_first (kit->starter, origin, b);
  if (shapes == 0 || !alg_block_has_regular_branches (given))
    add_form (kit, origin, alg_block_ref (given), firsts, 0);
  if (shapes == 0)
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
    return;

  if (!item->holds_anchors) {
    add_form (kit, origin, alg_block_ref (given), firsts, shapes);
    return;
  }
  for (guint arm = 0; arm < ALG_N_CONDITIONS; arm++)
    firsts[arm] = ALG_OUTLINE_NONE;
  for (guint shape = 0; shape < ALG_N_SHAPES; shape++)
    if (shapes & 1U << shape)
      arrange_branches (kit, origin, &alg_shapes[shape], 0, firsts);
}

/* A piece of a closed gap has a place that is open to no other, and anchors tell pieces apart. */
static gboolean
is_loose (const AlgOutlineItem *item)
{
  return item->block->movable && !item->closed && !item->holds_anchors;
}

static void
add_piece (AlgKit *kit, int origin)
{
  const AlgOutlineItem *items = kit->starter->items;
  const AlgBlock *block = items[origin].block;

  kit->pieces |= alg_piece_bit (origin);
  if (!is_loose (&items[origin]))
    return;
  if (alg_action_is_leaf (block->action))
    kit->loose_leaves[block->action] |= alg_piece_bit (origin);
  for (int i = 0; i < origin; i++)
    if (is_loose (&items[i]) && alg_block_same_form (items[i].block, block) &&
        items[i].block->modifiable == block->modifiable)
      kit->twins[origin] |= alg_piece_bit (i);
}

static void
clear_form (gpointer data)
{
  AlgForm *form = data;

  alg_block_unref (form->block);
  g_free (form->firsts);
}

gboolean
alg_kit_can_hold (const AlgProgram *starter)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (starter);

  for (guint i = 0; i < blocks->len; i++)
    if (((const AlgBlock *) blocks->pdata[i])->count > ALG_MAX_REPEAT)
      return FALSE;
  return blocks->len <= ALG_KIT_MAX_STARTER;
}

AlgKit *
alg_kit_new (AlgActionSet palette, const AlgProgram *starter)
{
  AlgKit *kit = g_new0 (AlgKit, 1);

  kit->program = alg_starter_sort_branches (starter);
  kit->starter = alg_outline_new (kit->program);
  kit->forms = g_array_new (FALSE, FALSE, sizeof (AlgForm));
  g_array_set_clear_func (kit->forms, clear_form);
  for (int origin = 0; origin < kit->starter->length; origin++) {
    add_forms (kit, origin);
    kit->first_form[origin + 1] = kit->forms->len;
    if (kit->starter->items[origin].block->movable)
      add_piece (kit, origin);
  }

  /* A switch does whatever an `if` does, at the same price. */
  kit->has_if = (palette & ALG_ACTION_BIT (ALG_ACTION_IF)) != 0;
  if (palette & ALG_ACTION_BIT (ALG_ACTION_SWITCH))
    kit->conditional = ALG_ACTION_SWITCH;
  else if (kit->has_if)
    kit->conditional = ALG_ACTION_IF;
  kit->shapes = shapes_of (kit->conditional);

  for (guint shape = 0; shape < ALG_N_SHAPES; shape++)
    for (guint a = 0; a < ALG_N_PATTERNS; a++)
      for (guint b = 0; b < ALG_N_PATTERNS; b++)
        if (alg_shape_arm (shape, a) == alg_shape_arm (shape, b))
          kit->same_arm[a][b] |= 1U << shape;
  return kit;
}

void
alg_kit_free (AlgKit *kit)
{
  alg_program_unref (kit->program);
  g_free (kit->starter);
  g_array_unref (kit->forms);
  g_free (kit);
}
