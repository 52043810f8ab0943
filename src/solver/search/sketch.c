#include "solver/search/sketch.h"

typedef struct {
  const AlgSketch *sketch;
  const AlgBlockForms *forms;
} Builder;

static AlgBlock *build_node (const Builder *builder, const AlgNode *node);

/* What is left of the list's frame at its end has never run. */
static AlgProgram *
build_list (const Builder *builder, AlgLink link)
{
  const AlgOutlineItem *items = builder->forms->starter->items;
  GPtrArray *blocks = alg_block_array_new (), *unreached = alg_block_array_new ();
  g_autoptr (AlgProgram) rest = NULL;
  g_autoptr (AlgProgram) pinned = NULL;

  while (alg_link_is_block (link)) {
    const AlgNode *node = &builder->sketch->nodes[link.node];

    g_ptr_array_add (blocks, build_node (builder, node));
    link = node->links[ALG_NEXT];
  }

  for (int given = link.given; given != ALG_OUTLINE_NONE; given = items[given].next)
    g_ptr_array_add (unreached, alg_block_ref ((AlgBlock *) items[given].block));
  rest = alg_program_new_take (unreached);
  pinned = alg_program_keep_pinned (rest);
  for (guint i = 0; i < pinned->length; i++)
    g_ptr_array_add (blocks, alg_block_ref (pinned->blocks[i]));
  return alg_program_new_take (blocks);
}

static AlgProgram *
build_body (const Builder *builder, const AlgNode *node, guint body)
{
  return body == ALG_NO_BODY ? alg_program_new_empty () : build_list (builder, node->links[body]);
}

/* The body that @arm of @shape runs, which is none if no pattern has come to it. */
static guint
find_body_of_arm (const AlgNode *node, guint shape, guint arm)
{
  for (guint pattern = 0; pattern < ALG_N_PATTERNS; pattern++)
    if (node->body_of[pattern] != ALG_PATTERN_UNMET && alg_shape_arm (shape, pattern) == arm)
      return node->body_of[pattern];
  return ALG_NO_BODY;
}

static void
add_chosen_branches (const Builder *builder, const AlgNode *node, AlgBlock *block)
{
  guint shape = g_bit_nth_lsf (node->shapes, -1);

  for (guint arm = 0; arm < alg_shapes[shape].n_arms; arm++)
    alg_block_add_branch (block, alg_shapes[shape].conditions[arm],
                          build_body (builder, node, find_body_of_arm (node, shape, arm)));

  /* Written as a player would. */
  if (block->n_bodies == 2 && alg_node_is_new (node) && builder->forms->has_if)
    block->action = ALG_ACTION_IF;
  if (block->action == ALG_ACTION_SWITCH && block->n_bodies > 1 &&
      block->bodies[block->n_bodies - 1].program->length == 0)
    alg_block_remove_branch (block, block->n_bodies - 1);
}

static void
add_given_branches (const Builder *builder, const AlgNode *node, AlgBlock *block)
{
  const AlgForm *form = alg_block_forms_get (builder->forms, node->form);
  const AlgBlock *given = builder->forms->starter->items[form->origin].block;

  for (guint arm = 0; form->shape != NULL && arm < form->shape->n_arms; arm++)
    alg_block_add_branch (block, form->shape->conditions[arm],
                          build_body (builder, node, form->shape->conditions[arm]));

  for (guint b = 0; form->shape == NULL && b < given->n_bodies; b++) {
    guint body = alg_block_number_body (given, b);

    alg_block_add_branch (block, given->bodies[b].condition,
                          body != ALG_NO_BODY ? build_body (builder, node, body)
                                              : alg_program_keep_pinned (given->bodies[b].program));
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
build_node (const Builder *builder, const AlgNode *node)
{
  AlgBlock *block =
      alg_block_new_bare (node->action, node->action == ALG_ACTION_FOR ? node->counts.first : 1);

  if (node->shapes != 0)
    add_chosen_branches (builder, node, block);
  else if (!alg_node_is_new (node))
    add_given_branches (builder, node, block);
  else if (alg_action_is_loop (node->action))
    alg_block_add_branch (block, ALG_CONDITION_DEFAULT, build_body (builder, node, 0));
  return node->outer_count != 0 ? split_double (block, node->outer_count) : block;
}

AlgBlock *
alg_sketch_build (const AlgSketch *sketch, const AlgBlockForms *forms)
{
  return build_node (&(Builder){ sketch, forms }, &sketch->nodes[0]);
}
