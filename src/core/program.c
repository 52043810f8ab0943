#include "core/program.h"

#include <string.h>

#include "core/count.h"
#include "core/prices.h"

AlgBlock *
alg_block_new_bare (AlgAction action, guint count)
{
  static guint last_id;
  AlgBlock *block = g_atomic_rc_box_new0 (AlgBlock);

  block->id = g_atomic_int_add (&last_id, 1) + 1U;
  block->action = action;
  block->count = count;
  block->movable = block->modifiable = TRUE;
  return block;
}

AlgBlock *
alg_block_new (AlgAction action)
{
  AlgBlock *block = alg_block_new_bare (action, 1);

  if (action == ALG_ACTION_IF)
    alg_block_add_branch (block, ALG_CONDITION_PATH_AHEAD, alg_program_new_empty ());
  if (action == ALG_ACTION_IF || alg_action_is_loop (action))
    alg_block_add_branch (block, ALG_CONDITION_DEFAULT, alg_program_new_empty ());
  return block;
}

AlgBlock *
alg_block_copy (const AlgBlock *block)
{
  AlgBlock *copy = g_atomic_rc_box_dup (sizeof (AlgBlock), (gpointer) block);

  copy->bodies = g_memdup2 (block->bodies, block->n_bodies * sizeof (AlgBody));
  for (guint i = 0; i < copy->n_bodies; i++) {
    alg_program_ref (copy->bodies[i].program);
    alg_members_ref (copy->bodies[i].members);
  }
  alg_members_ref (copy->members);
  return copy;
}

AlgBlock *
alg_block_ref (AlgBlock *block)
{
  return g_atomic_rc_box_acquire (block);
}

static void
clear_body (AlgBody *body)
{
  alg_program_unref (body->program);
  alg_members_unref (body->members);
}

static void
clear_block (gpointer data)
{
  AlgBlock *block = data;

  for (guint i = 0; i < block->n_bodies; i++)
    clear_body (&block->bodies[i]);
  g_free (block->bodies);
  alg_members_unref (block->members);
}

void
alg_block_unref (AlgBlock *block)
{
  g_atomic_rc_box_release_full (block, clear_block);
}

void
alg_block_set_body (AlgBlock *block, guint body, AlgProgram *program)
{
  alg_program_unref (block->bodies[body].program);
  block->bodies[body].program = program;
}

void
alg_block_add_branch (AlgBlock *block, AlgCondition condition, AlgProgram *program)
{
  block->bodies = g_renew (AlgBody, block->bodies, block->n_bodies + 1);
  block->bodies[block->n_bodies++] = (AlgBody){ condition, program };
}

void
alg_block_remove_branch (AlgBlock *block, guint body)
{
  clear_body (&block->bodies[body]);
  block->n_bodies--;
  memmove (&block->bodies[body], &block->bodies[body + 1],
           (block->n_bodies - body) * sizeof (AlgBody));
}

AlgProgram *
alg_program_new (AlgBlock *const *blocks, guint length)
{
  AlgProgram *program = g_atomic_rc_box_alloc0 (sizeof (AlgProgram) + length * sizeof (AlgBlock *));

  program->length = program->size = length;
  program->depth = length > 0;
  for (guint i = 0; i < length; i++) {
    program->blocks[i] = alg_block_ref (blocks[i]);
    program->actions |= ALG_ACTION_BIT (blocks[i]->action);
    for (guint b = 0; b < blocks[i]->n_bodies; b++) {
      const AlgProgram *body = blocks[i]->bodies[b].program;

      program->size += body->size;
      program->depth = MAX (program->depth, body->depth + 1);
      program->actions |= body->actions;
    }
  }
  return program;
}

AlgProgram *
alg_program_new_empty (void)
{
  return alg_program_new (NULL, 0);
}

GPtrArray *
alg_block_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) alg_block_unref);
}

AlgProgram *
alg_program_new_take (GPtrArray *blocks)
{
  AlgProgram *program = alg_program_new ((AlgBlock **) blocks->pdata, blocks->len);

  g_ptr_array_unref (blocks);
  return program;
}

AlgProgram *
alg_program_ref (AlgProgram *program)
{
  return g_atomic_rc_box_acquire (program);
}

static void
clear_program (gpointer data)
{
  AlgProgram *program = data;

  for (guint i = 0; i < program->length; i++)
    alg_block_unref (program->blocks[i]);
}

void
alg_program_unref (AlgProgram *program)
{
  g_atomic_rc_box_release_full (program, clear_program);
}

AlgProgram *
alg_program_clone (const AlgProgram *program)
{
  GPtrArray *clones = alg_block_array_new ();

  for (guint i = 0; i < program->length; i++) {
    const AlgBlock *block = program->blocks[i];
    AlgBlock *clone = alg_block_new_bare (block->action, block->count);

    for (guint b = 0; b < block->n_bodies; b++)
      alg_block_add_branch (clone, block->bodies[b].condition,
                            alg_program_clone (block->bodies[b].program));
    g_ptr_array_add (clones, clone);
  }
  return alg_program_new_take (clones);
}

gboolean
alg_block_same_form (const AlgBlock *a, const AlgBlock *b)
{
  if (a->action != b->action || a->count != b->count || a->n_bodies != b->n_bodies)
    return FALSE;
  for (guint i = 0; i < a->n_bodies; i++)
    if (a->bodies[i].condition != b->bodies[i].condition)
      return FALSE;
  return TRUE;
}

gboolean
alg_block_same_form_and_locks (const AlgBlock *a, const AlgBlock *b)
{
  return a->movable == b->movable && a->modifiable == b->modifiable && alg_block_same_form (a, b);
}

static gboolean
compare_lists (const AlgProgram *a, const AlgProgram *b, gboolean by_ids)
{
  if (a == b)
    return TRUE;
  if (a->length != b->length)
    return FALSE;
  for (guint i = 0; i < a->length; i++) {
    const AlgBlock *one = a->blocks[i], *other = b->blocks[i];

    if (!alg_block_same_form_and_locks (one, other) || (by_ids && one->id != other->id))
      return FALSE;
    for (guint body = 0; body < one->n_bodies; body++)
      if (!compare_lists (one->bodies[body].program, other->bodies[body].program, by_ids))
        return FALSE;
  }
  return TRUE;
}

gboolean
alg_program_equal (const AlgProgram *a, const AlgProgram *b)
{
  return compare_lists (a, b, FALSE);
}

gboolean
alg_program_identical (const AlgProgram *a, const AlgProgram *b)
{
  return compare_lists (a, b, TRUE);
}

static AlgBlock *
find_in (const AlgProgram *list, AlgSlot here, guint id, AlgSlot *slot)
{
  for (; here.index < list->length; here.index++) {
    AlgBlock *block = list->blocks[here.index];

    if (block->id == id) {
      if (slot != NULL)
        *slot = here;
      return block;
    }
    for (guint b = 0; b < block->n_bodies; b++) {
      AlgBlock *found = find_in (block->bodies[b].program, (AlgSlot){ block->id, b }, id, slot);

      if (found != NULL)
        return found;
    }
  }
  return NULL;
}

AlgBlock *
alg_program_find (const AlgProgram *program, guint id, AlgSlot *slot)
{
  return find_in (program, (AlgSlot){}, id, slot);
}

static void
flatten_into (const AlgProgram *list, GPtrArray *blocks)
{
  for (guint i = 0; i < list->length; i++) {
    g_ptr_array_add (blocks, list->blocks[i]);
    for (guint b = 0; b < list->blocks[i]->n_bodies; b++)
      flatten_into (list->blocks[i]->bodies[b].program, blocks);
  }
}

GPtrArray *
alg_program_flatten (const AlgProgram *program)
{
  GPtrArray *blocks = g_ptr_array_sized_new (program->size);

  flatten_into (program, blocks);
  return blocks;
}

guint64
alg_program_static_cycles (const AlgProgram *program)
{
  guint64 total = 0;

  for (guint i = 0; i < program->length; i++) {
    const AlgBlock *block = program->blocks[i];
    guint64 dearest = 0;

    for (guint b = 0; b < block->n_bodies; b++) {
      guint64 body = alg_program_static_cycles (block->bodies[b].program);

      dearest = MAX (dearest, body);
    }
    if (block->action == ALG_ACTION_FOR)
      dearest = alg_count_add (alg_count_multiply (block->count, dearest),
                               alg_price_passes (block->count));
    total = alg_count_add (total, alg_count_add (alg_price_once (block->action), dearest));
  }
  return total;
}
