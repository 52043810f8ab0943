#include "core/attempt.h"

#include <glib/gi18n.h>

typedef struct {
  const AlgBlock *block;
  AlgSlot slot;
  AlgCondition branch; /* Names its body, even when a switch's branches are put in another order. */
  guint fixed_places;  /* How many blocks of its list cannot be moved… */
  guint fixed_before;  /* …and how many of those come before it. */
} Place;

static void
index_list (GHashTable *places, const AlgProgram *list, AlgSlot slot, AlgCondition branch)
{
  guint fixed_places = 0, fixed_before = 0;

  for (guint i = 0; i < list->length; i++)
    fixed_places += !list->blocks[i]->movable;
  for (; slot.index < list->length; slot.index++) {
    const AlgBlock *block = list->blocks[slot.index];
    Place place = { block, slot, branch, fixed_places, fixed_before };

    fixed_before += !block->movable;

    g_hash_table_insert (places, GUINT_TO_POINTER (block->id), g_memdup2 (&place, sizeof place));
    for (guint b = 0; b < block->n_bodies; b++)
      index_list (places, block->bodies[b].program, (AlgSlot){ block->id, b },
                  block->bodies[b].condition);
  }
}

static GHashTable *
index_program (const AlgProgram *program)
{
  GHashTable *places = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  index_list (places, program, (AlgSlot){ 0 }, ALG_CONDITION_DEFAULT);
  return places;
}

static gboolean
same_settings (const AlgBlock *a, const AlgBlock *b)
{
  if (a->count != b->count || a->n_bodies != b->n_bodies)
    return FALSE;
  for (guint i = 0; i < a->n_bodies; i++)
    if (a->bodies[i].condition != b->bodies[i].condition)
      return FALSE;
  return TRUE;
}

static gboolean
repeats_condition (const AlgBlock *block)
{
  guint seen = 0;

  for (guint i = 0; i < block->n_bodies; i++) {
    if (seen & 1U << block->bodies[i].condition)
      return TRUE;
    seen |= 1U << block->bodies[i].condition;
  }
  return FALSE;
}

/* @old is NULL for a new block. */
static const char *
check_place (AlgActionSet palette, const Place *old, const Place *new)
{
  const AlgBlock *block = new->block;
  gboolean edited = old == NULL || !same_settings (old->block, block);
  gboolean same_parent = old != NULL && old->slot.parent == new->slot.parent;
  gboolean same_list =
      same_parent && (old->slot.body == new->slot.body || old->branch == new->branch);

  if (old == NULL && !(palette & ALG_ACTION_BIT (block->action)))
    return _ ("That block is not on this level’s palette");
  if (edited && !alg_block_is_editable (block))
    return _ ("The starter has frozen that block");
  if (edited && repeats_condition (block))
    return _ ("A player’s switch has each condition only once");
  if (!block->movable && !(same_list && old->fixed_before == new->fixed_before))
    return _ ("The starter has pinned that block");
  if (block->movable && new->slot.index < new->fixed_places &&
      !(same_list && old->slot.index < old->fixed_places))
    return _ ("Nothing can go before the starter’s pinned blocks");
  return NULL;
}

const char *
alg_attempt_find_obstacle (const AlgProgram *starter, AlgActionSet palette,
                           const AlgProgram *before, const AlgProgram *after)
{
  g_autoptr (GPtrArray) starter_blocks = alg_program_flatten (starter);
  g_autoptr (GPtrArray) blocks = alg_program_flatten (after);
  g_autoptr (GHashTable) old_places = index_program (before);
  g_autoptr (GHashTable) new_places = index_program (after);
  const char *obstacle = NULL;

  for (guint i = 0; i < starter_blocks->len; i++)
    if (!g_hash_table_contains (new_places,
                                GUINT_TO_POINTER (((AlgBlock *) starter_blocks->pdata[i])->id)))
      return _ ("A player cannot delete a block of the starter");

  for (guint i = 0; obstacle == NULL && i < blocks->len; i++) {
    gpointer id = GUINT_TO_POINTER (((AlgBlock *) blocks->pdata[i])->id);

    obstacle = check_place (palette, g_hash_table_lookup (old_places, id),
                            g_hash_table_lookup (new_places, id));
  }
  return obstacle;
}
