#include "edit/program-edit.h"

#include <string.h>

AlgBlock *
alg_block_new_from_palette (AlgAction action)
{
  AlgBlock *block = alg_block_new (action);

  if (action == ALG_ACTION_FOR)
    block->count = 2;
  if (action == ALG_ACTION_SWITCH)
    alg_block_add_branch (block, ALG_CONDITION_PATH_AHEAD, alg_program_new_empty ());
  return block;
}

const AlgProgram *
alg_program_get_list (const AlgProgram *program, AlgSlot slot)
{
  const AlgBlock *parent;

  if (slot.parent == 0)
    return program;
  parent = alg_program_find (program, slot.parent, NULL);
  return parent != NULL && slot.body < parent->n_bodies ? parent->bodies[slot.body].program : NULL;
}

static AlgProgram *
splice (const AlgProgram *program, AlgSlot slot, guint n_removed, AlgBlock *const *added,
        guint n_added)
{
  const AlgProgram *list = alg_program_get_list (program, slot);
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (AlgBlock *));
  g_autoptr (AlgBlock) parent = NULL;
  AlgProgram *spliced;

  if (list == NULL || slot.index + n_removed > list->length)
    return NULL;

  g_array_append_vals (blocks, list->blocks, list->length);
  g_array_remove_range (blocks, slot.index, n_removed);
  g_array_insert_vals (blocks, slot.index, added, n_added);
  spliced = alg_program_new ((AlgBlock **) blocks->data, blocks->len);
  if (slot.parent == 0)
    return spliced;

  parent = alg_block_copy (alg_program_find (program, slot.parent, NULL));
  alg_block_set_body (parent, slot.body, spliced);
  return alg_program_replace (program, parent);
}

static AlgProgram *
substitute (const AlgProgram *program, guint id, AlgBlock *const *blocks, guint n_blocks)
{
  AlgSlot slot;

  return alg_program_find (program, id, &slot) != NULL ? splice (program, slot, 1, blocks, n_blocks)
                                                       : NULL;
}

AlgProgram *
alg_program_insert (const AlgProgram *program, AlgSlot slot, const AlgProgram *blocks)
{
  return splice (program, slot, 0, blocks->blocks, blocks->length);
}

AlgProgram *
alg_program_remove (const AlgProgram *program, guint id)
{
  return substitute (program, id, NULL, 0);
}

AlgProgram *
alg_program_replace (const AlgProgram *program, AlgBlock *block)
{
  return substitute (program, block->id, &block, 1);
}

AlgProgram *
alg_program_move (const AlgProgram *program, guint id, AlgSlot slot)
{
  g_autoptr (AlgProgram) without = alg_program_remove (program, id);
  AlgSlot from;
  AlgBlock *block = alg_program_find (program, id, &from);

  if (block == NULL)
    return NULL;
  if (from.parent == slot.parent && from.body == slot.body && from.index < slot.index)
    slot.index--;
  /* A slot inside the block went with it, so this refuses that too. */
  return splice (without, slot, 0, &block, 1);
}

static AlgSlot
end_of_body (const AlgBlock *block, guint body)
{
  return (AlgSlot){ block->id, body, block->bodies[body].program->length };
}

/* Up and down go past a neighbour; at the end of a body, to the next body or out of the container.
 */
static gboolean
find_nudge_slot (const AlgProgram *program, AlgNudge nudge, AlgSlot *slot)
{
  const AlgProgram *list = alg_program_get_list (program, *slot);
  const AlgBlock *above = slot->index > 0 ? list->blocks[slot->index - 1] : NULL;
  const AlgBlock *below = slot->index + 1 < list->length ? list->blocks[slot->index + 1] : NULL;
  AlgSlot outside;
  const AlgBlock *parent = alg_program_find (program, slot->parent, &outside);

  if (nudge == ALG_NUDGE_IN) {
    if (above != NULL && above->n_bodies > 0)
      *slot = end_of_body (above,
                           above->action == ALG_ACTION_IF && above->bodies[1].program->length == 0
                               ? 0
                               : above->n_bodies - 1);
    else if (below != NULL && below->n_bodies > 0)
      *slot = (AlgSlot){ below->id };
    else
      return FALSE;
  } else if (nudge == ALG_NUDGE_UP && above != NULL) {
    slot->index--;
  } else if (nudge == ALG_NUDGE_DOWN && below != NULL) {
    slot->index += 2;
  } else if (parent == NULL) {
    return FALSE;
  } else if (nudge == ALG_NUDGE_UP) {
    *slot = slot->body > 0 ? end_of_body (parent, slot->body - 1) : outside;
  } else if (nudge == ALG_NUDGE_DOWN && slot->body + 1 < parent->n_bodies) {
    *slot = (AlgSlot){ parent->id, slot->body + 1 };
  } else {
    *slot = (AlgSlot){ outside.parent, outside.body, outside.index + 1 };
  }
  return TRUE;
}

AlgProgram *
alg_program_nudge (const AlgProgram *program, guint id, AlgNudge nudge)
{
  AlgSlot slot;

  if (alg_program_find (program, id, &slot) == NULL || !find_nudge_slot (program, nudge, &slot))
    return NULL;
  return alg_program_move (program, id, slot);
}

AlgProgram *
alg_program_wrap (const AlgProgram *program, guint id, const AlgBlock *container)
{
  g_autoptr (AlgBlock) wrapper = alg_block_copy (container);
  AlgBlock *block = alg_program_find (program, id, NULL);

  if (block == NULL || wrapper->n_bodies == 0)
    return NULL;
  alg_block_set_body (wrapper, 0, alg_program_new (&block, 1));
  return substitute (program, id, &wrapper, 1);
}

AlgProgram *
alg_program_unwrap (const AlgProgram *program, guint id)
{
  g_autoptr (GArray) held = g_array_new (FALSE, FALSE, sizeof (AlgBlock *));
  const AlgBlock *block = alg_program_find (program, id, NULL);

  if (block == NULL || alg_action_is_leaf (block->action))
    return NULL;
  for (guint i = 0; i < block->n_bodies; i++)
    g_array_append_vals (held, block->bodies[i].program->blocks, block->bodies[i].program->length);
  return substitute (program, id, (AlgBlock **) held->data, held->len);
}

static AlgBlock *
copy_switch (const AlgProgram *program, guint id)
{
  const AlgBlock *block = alg_program_find (program, id, NULL);

  return block != NULL && block->action == ALG_ACTION_SWITCH ? alg_block_copy (block) : NULL;
}

/* The first branch with @condition, or the number of branches. */
static guint
find_branch (const AlgBlock *block, AlgCondition condition)
{
  guint body = 0;

  while (body < block->n_bodies && block->bodies[body].condition != condition)
    body++;
  return body;
}

AlgProgram *
alg_program_add_branch (const AlgProgram *program, guint id, guint *body)
{
  g_autoptr (AlgBlock) block = copy_switch (program, id);

  for (int condition = 0; block != NULL && condition < ALG_N_CONDITIONS; condition++) {
    guint last = block->n_bodies;
    AlgBody added;

    if (find_branch (block, (AlgCondition) condition) < last)
      continue;
    *body = find_branch (block, ALG_CONDITION_DEFAULT);
    alg_block_add_branch (block, (AlgCondition) condition, alg_program_new_empty ());
    added = block->bodies[last];
    memmove (&block->bodies[*body + 1], &block->bodies[*body], (last - *body) * sizeof (AlgBody));
    block->bodies[*body] = added;
    return alg_program_replace (program, block);
  }
  return NULL;
}

AlgProgram *
alg_program_remove_branch (const AlgProgram *program, guint id, guint body)
{
  g_autoptr (AlgBlock) block = copy_switch (program, id);

  if (block == NULL || body >= block->n_bodies || block->n_bodies == 1)
    return NULL;
  alg_block_remove_branch (block, body);
  return alg_program_replace (program, block);
}

AlgProgram *
alg_program_swap_branches (const AlgProgram *program, guint id, guint body, guint other_body)
{
  g_autoptr (AlgBlock) block = copy_switch (program, id);
  AlgBody held;

  if (block == NULL || MAX (body, other_body) >= block->n_bodies)
    return NULL;
  held = block->bodies[body];
  block->bodies[body] = block->bodies[other_body];
  block->bodies[other_body] = held;
  return alg_program_replace (program, block);
}

AlgProgram *
alg_program_set_condition (const AlgProgram *program, guint id, guint body, AlgCondition condition)
{
  const AlgBlock *old = alg_program_find (program, id, NULL);
  g_autoptr (AlgBlock) block = NULL;
  guint other;

  if (old == NULL || body >= old->n_bodies)
    return NULL;
  if (old->action != ALG_ACTION_SWITCH &&
      (old->action != ALG_ACTION_IF || body > 0 || condition == ALG_CONDITION_DEFAULT))
    return NULL;

  block = alg_block_copy (old);
  other = find_branch (block, condition);
  if (other < block->n_bodies)
    block->bodies[other].condition = block->bodies[body].condition;
  block->bodies[body].condition = condition;
  return alg_program_replace (program, block);
}

AlgAction
alg_action_mirror (AlgAction action)
{
  if (action == ALG_ACTION_TURN_LEFT)
    return ALG_ACTION_TURN_RIGHT;
  return action == ALG_ACTION_TURN_RIGHT ? ALG_ACTION_TURN_LEFT : action;
}

static AlgCondition
mirror_condition (AlgCondition condition)
{
  if (condition == ALG_CONDITION_PATH_LEFT)
    return ALG_CONDITION_PATH_RIGHT;
  return condition == ALG_CONDITION_PATH_RIGHT ? ALG_CONDITION_PATH_LEFT : condition;
}

AlgBlock *
alg_block_mirror (const AlgBlock *block)
{
  AlgBlock *mirrored = alg_block_copy (block);

  mirrored->action = alg_action_mirror (block->action);
  for (guint body = 0; body < block->n_bodies; body++) {
    mirrored->bodies[body].condition = mirror_condition (block->bodies[body].condition);
    alg_block_set_body (mirrored, body, alg_program_mirror (block->bodies[body].program));
  }
  return mirrored;
}

AlgProgram *
alg_program_mirror (const AlgProgram *program)
{
  GPtrArray *blocks = alg_block_array_new ();

  for (guint i = 0; i < program->length; i++)
    g_ptr_array_add (blocks, alg_block_mirror (program->blocks[i]));
  return alg_program_new_take (blocks);
}
