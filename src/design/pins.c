/* Nothing can be put before the pinned blocks of a list, so a new one goes right after them. Which
 * of the solution's blocks fits there is left to the buildable check. */

#include "design/pins.h"

#include "core/buildable.h"
#include "core/starter.h"
#include "edit/program-edit.h"

typedef struct {
  const AlgLevel *level;
  GPtrArray *models; /* AlgBlock: one pinned and empty block for each form in the solution. */
  const AlgProgram *starter;
  GPtrArray *found;
} Pinning;

static gboolean
equal_programs (gconstpointer a, gconstpointer b)
{
  return alg_program_equal (a, b);
}

static gboolean
equal_forms (gconstpointer a, gconstpointer b)
{
  return alg_block_same_form (a, b);
}

/* Takes over @starter. */
static void
offer (Pinning *pinning, AlgProgram *starter)
{
  const AlgLevel *level = pinning->level;
  g_autoptr (AlgProgram) binding = alg_starter_keep_binding (starter, level->palette);

  if (binding->size + ALG_BLOCKS_LEFT_FREE <= level->solution->size &&
      alg_program_check_buildable (level->solution, level->palette, starter, NULL) ==
          ALG_BUILDABLE_YES &&
      !g_ptr_array_find_with_equal_func (pinning->found, starter, equal_programs, NULL))
    g_ptr_array_add (pinning->found, starter);
  else
    alg_program_unref (starter);
}

/* A hint of the same kind is given the solution's form, rather than a twin beside it. */
static gboolean
pin_hint_as (Pinning *pinning, const AlgBlock *hint, const AlgBlock *model)
{
  g_autoptr (AlgBlock) pinned = NULL;

  if (hint == NULL || !hint->movable || hint->action != model->action ||
      hint->n_bodies != model->n_bodies)
    return FALSE;
  pinned = alg_block_copy (hint);
  pinned->movable = FALSE;
  pinned->count = model->count;
  for (guint body = 0; body < model->n_bodies; body++)
    pinned->bodies[body].condition = model->bodies[body].condition;
  offer (pinning, alg_program_replace (pinning->starter, pinned));
  return TRUE;
}

static void
pin_model (Pinning *pinning, AlgSlot slot, AlgBlock *model)
{
  g_autoptr (AlgProgram) alone = alg_program_new (&model, 1);
  g_autoptr (AlgProgram) fresh = alg_program_clone (alone);
  g_autoptr (AlgBlock) pinned = alg_block_copy (fresh->blocks[0]);
  g_autoptr (AlgProgram) added = NULL;

  pinned->movable = FALSE;
  added = alg_program_new (&pinned, 1);
  offer (pinning, alg_program_insert (pinning->starter, slot, added));
}

static void
pin_in_list (Pinning *pinning, const AlgProgram *list, AlgSlot slot)
{
  for (guint i = 0; i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];

    pin_hint_as (pinning, block, block);
    if (!block->movable)
      slot.index = i + 1;
    for (guint body = 0; body < block->n_bodies && !block->movable; body++)
      pin_in_list (pinning, block->bodies[body].program, (AlgSlot){ block->id, body });
  }
  for (guint i = 0; i < pinning->models->len; i++)
    if (!pin_hint_as (pinning, slot.index < list->length ? list->blocks[slot.index] : NULL,
                      pinning->models->pdata[i]))
      pin_model (pinning, slot, pinning->models->pdata[i]);
}

static GPtrArray *
list_models (const AlgProgram *solution)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (solution);
  GPtrArray *models = alg_block_array_new ();

  for (guint i = 0; i < blocks->len; i++) {
    AlgBlock *model;

    if (g_ptr_array_find_with_equal_func (models, blocks->pdata[i], equal_forms, NULL))
      continue;
    model = alg_block_copy (blocks->pdata[i]);
    for (guint body = 0; body < model->n_bodies; body++)
      alg_block_set_body (model, body, alg_program_new_empty ());
    g_ptr_array_add (models, model);
  }
  return models;
}

GPtrArray *
alg_starters_pin_one_more (const GPtrArray *starters, const AlgLevel *level)
{
  g_autoptr (GPtrArray) models = list_models (level->solution);
  Pinning pinning = { level, models, NULL,
                      g_ptr_array_new_with_free_func ((GDestroyNotify) alg_program_unref) };

  for (guint i = 0; i < starters->len; i++) {
    pinning.starter = starters->pdata[i];
    pin_in_list (&pinning, pinning.starter, (AlgSlot){});
  }
  return pinning.found;
}

GPtrArray *
alg_starter_list_new_pins (const AlgProgram *starter, const AlgProgram *before)
{
  GPtrArray *blocks = alg_program_flatten (starter);

  for (guint i = blocks->len; i-- > 0;) {
    const AlgBlock *block = blocks->pdata[i];
    const AlgBlock *old = alg_program_find (before, block->id, NULL);

    if (block->movable || (old != NULL && !old->movable))
      g_ptr_array_remove_index (blocks, i);
  }
  return blocks;
}
