#include "solver/search/sketch.h"

#define NO_ARM G_MAXUINT

typedef struct {
  const AlgSketch *sketch;
  const AlgKit *kit;
  AlgPieceSet *leftovers;
} Builder;

static AlgBlock *build_node (Builder *builder, const AlgNode *node);
static AlgBlock *build_given (const AlgKit *kit, int origin);

static gboolean
is_hole (guint link)
{
  return link == ALG_LINK_HOLE || link == ALG_LINK_ANCHOR;
}

/* The branch of @form that is body @body of its node. */
static guint
find_branch (const AlgForm *form, guint body)
{
  const AlgBlock *block = form->block;

  if (alg_action_is_loop (block->action))
    return body == 0 ? 0 : NO_ARM;
  for (guint b = 0; b < block->n_bodies; b++) {
    if (block->bodies[b].condition == body)
      return b;
    if (block->bodies[b].condition == ALG_CONDITION_DEFAULT)
      break;
  }
  return NO_ARM;
}

int
alg_node_first_given (const AlgNode *node, const AlgKit *kit, guint body)
{
  const AlgForm *form;
  guint branch;

  if (node->form == ALG_NO_FORM || node->shapes != 0)
    return ALG_OUTLINE_NONE;
  form = alg_kit_get_form (kit, node->form);
  branch = find_branch (form, body);
  return branch == NO_ARM ? ALG_OUTLINE_NONE : form->firsts[branch];
}

/* Fills in the node's body for each arm of @shape, and returns an arm that no pattern took. */
static guint
assign_arms (const AlgNode *node, guint shape, guint8 body_of_arm[ALG_N_CONDITIONS])
{
  for (guint arm = 0; arm < ALG_N_CONDITIONS; arm++)
    body_of_arm[arm] = ALG_PATTERN_UNMET;
  for (guint pattern = 0; pattern < ALG_N_PATTERNS; pattern++)
    if (node->body_of[pattern] != ALG_PATTERN_UNMET)
      body_of_arm[alg_shape_arm (shape, pattern)] = node->body_of[pattern];
  for (guint arm = 0; arm < alg_shapes[shape].n_arms; arm++)
    if (body_of_arm[arm] == ALG_PATTERN_UNMET)
      return arm;
  return NO_ARM;
}

/* The first shape of @node with an arm that never ran, or -1. */
static int
find_roomy_shape (const AlgNode *node)
{
  guint8 body_of_arm[ALG_N_CONDITIONS];

  for (int shape = 0; shape < ALG_N_SHAPES; shape++)
    if (node->shapes & 1U << shape && assign_arms (node, shape, body_of_arm) != NO_ARM)
      return shape;
  return -1;
}

gboolean
alg_sketch_has_room (const AlgSketch *sketch, const AlgKit *kit)
{
  for (guint i = 0; i < sketch->n_nodes; i++) {
    const AlgNode *node = &sketch->nodes[i];

    if (node->form != ALG_NO_FORM && node->shapes == 0 &&
        alg_kit_get_form (kit, node->form)->has_spare_branch)
      return TRUE;
    if (find_roomy_shape (node) >= 0)
      return TRUE;
    for (guint body = 0; body < ALG_N_CONDITIONS; body++)
      if (is_hole (node->bodies[body]))
        return TRUE;
  }
  return FALSE;
}

static AlgBlock *
new_block_without_bodies (AlgAction action, guint count)
{
  AlgBlock *block = alg_block_new (action);

  block->count = count;
  while (block->n_bodies > 0)
    alg_block_remove_branch (block, 0);
  return block;
}

static void
add_anchors (const AlgKit *kit, int given, GPtrArray *blocks)
{
  const AlgOutline *starter = kit->starter;

  for (int i = alg_outline_anchor (starter, given); i != ALG_OUTLINE_NONE;
       i = alg_outline_anchor (starter, starter->items[i].next))
    g_ptr_array_add (blocks, build_given (kit, i));
}

/* A starter block as it was given, with its anchors alone. */
static AlgBlock *
build_given (const AlgKit *kit, int origin)
{
  const AlgBlock *given = kit->starter->items[origin].block;
  AlgBlock *block = new_block_without_bodies (given->action, given->count);

  for (guint b = 0; b < given->n_bodies; b++) {
    GPtrArray *blocks = alg_block_array_new ();

    add_anchors (kit, alg_outline_first (kit->starter, origin, b), blocks);
    alg_block_add_branch (block, given->bodies[b].condition, alg_program_new_take (blocks));
  }
  return block;
}

/* A list whose first link is a hole has never run. */
static AlgProgram *
build_list (Builder *builder, guint link, int given)
{
  GPtrArray *blocks = alg_block_array_new ();
  gboolean never_runs = is_hole (link);

  while (link < ALG_SKETCH_MAX_NODES) {
    const AlgNode *node = &builder->sketch->nodes[link];

    g_ptr_array_add (blocks, build_node (builder, node));
    given = (int) node->given_after;
    link = node->next;
  }
  add_anchors (builder->kit, given, blocks);

  for (int origin = 0; never_runs && *builder->leftovers != 0; origin++)
    if (*builder->leftovers & alg_piece_bit (origin)) {
      *builder->leftovers ^= alg_piece_bit (origin);
      g_ptr_array_add (blocks, build_given (builder->kit, origin));
    }
  return alg_program_new_take (blocks);
}

static void
add_chosen_branches (Builder *builder, const AlgNode *node, AlgBlock *block)
{
  int shape = *builder->leftovers != 0 ? find_roomy_shape (node) : -1;
  guint8 body_of_arm[ALG_N_CONDITIONS];

  if (shape < 0)
    shape = g_bit_nth_lsf (node->shapes, -1);
  assign_arms (node, shape, body_of_arm);

  for (guint arm = 0; arm < alg_shapes[shape].n_arms; arm++) {
    guint body = body_of_arm[arm];
    guint link = body == ALG_PATTERN_UNMET ? ALG_LINK_HOLE
                 : body == ALG_KIT_NO_BODY ? ALG_LINK_END
                                           : node->bodies[body];

    alg_block_add_branch (block, alg_shapes[shape].conditions[arm],
                          build_list (builder, link, ALG_OUTLINE_NONE));
  }

  /* Written as a player would. */
  if (block->n_bodies == 2 && node->form == ALG_NO_FORM && builder->kit->has_if)
    block->action = ALG_ACTION_IF;
  if (block->action == ALG_ACTION_SWITCH && block->n_bodies > 1 &&
      block->bodies[block->n_bodies - 1].program->length == 0)
    alg_block_remove_branch (block, block->n_bodies - 1);
}

static void
add_given_branches (Builder *builder, const AlgNode *node, AlgBlock *block)
{
  const AlgForm *form = alg_kit_get_form (builder->kit, node->form);

  for (guint b = 0; b < form->block->n_bodies; b++) {
    AlgCondition condition = form->block->bodies[b].condition;
    guint body = alg_action_is_loop (node->action) ? 0 : condition;
    guint link = find_branch (form, body) == b ? node->bodies[body] : ALG_LINK_HOLE;

    alg_block_add_branch (block, condition, build_list (builder, link, form->firsts[b]));
  }
}

/* Takes over @inner, whose count is that of both loops. */
static AlgBlock *
split_double (AlgBlock *inner, guint outer_count)
{
  AlgBlock *outer = alg_block_new (ALG_ACTION_FOR);

  outer->count = outer_count;
  inner->count /= outer_count;
  alg_block_set_body (outer, 0, alg_program_new (&inner, 1));
  alg_block_unref (inner);
  return outer;
}

static AlgBlock *
build_node (Builder *builder, const AlgNode *node)
{
  AlgBlock *block = new_block_without_bodies (node->action, node->counts.first);

  if (node->shapes != 0)
    add_chosen_branches (builder, node, block);
  else if (node->form != ALG_NO_FORM)
    add_given_branches (builder, node, block);
  else if (alg_action_is_loop (node->action))
    alg_block_add_branch (block, ALG_CONDITION_DEFAULT,
                          build_list (builder, node->bodies[0], ALG_OUTLINE_NONE));
  return node->outer_count != 0 ? split_double (block, node->outer_count) : block;
}

AlgBlock *
alg_sketch_build (const AlgSketch *sketch, const AlgKit *kit, AlgPieceSet *leftovers)
{
  return build_node (&(Builder){ sketch, kit, leftovers }, &sketch->nodes[0]);
}
