#include "core/starter.h"

#include "core/starter-match.h"

gboolean
alg_palette_can_drop_blocks (AlgActionSet palette)
{
  return (palette & ALG_CONTAINERS) != 0;
}

guint
alg_program_count_closed_places (const AlgProgram *list)
{
  guint n_pinned = 0;

  for (guint i = 0; i < list->length; i++)
    n_pinned += !list->blocks[i]->movable;
  return n_pinned;
}

gboolean
alg_block_is_allowed (const AlgBlock *block, AlgActionSet palette)
{
  return palette & ALG_ACTION_BIT (block->action) && block->count >= 1 &&
         block->count <= ALG_MAX_REPEAT;
}

gboolean
alg_block_has_regular_branches (const AlgBlock *block)
{
  guint seen = 0;

  for (guint b = 0; b < block->n_bodies; b++) {
    guint bit = 1U << block->bodies[b].condition;

    if (seen & (bit | 1U << ALG_CONDITION_DEFAULT))
      return FALSE;
    seen |= bit;
  }
  return seen != 0 || block->action != ALG_ACTION_SWITCH;
}

gboolean
alg_block_can_become (const AlgBlock *given, const AlgBlock *block)
{
  return alg_block_same_form (given, block) ||
         (given->action == block->action && alg_block_is_editable (given) &&
          alg_block_has_regular_branches (block));
}

AlgProgram *
alg_program_keep_pinned (const AlgProgram *list)
{
  GPtrArray *blocks = alg_block_array_new ();

  for (guint i = 0; i < list->length; i++) {
    AlgBlock *block;

    if (list->blocks[i]->movable)
      continue;
    block = alg_block_copy (list->blocks[i]);
    for (guint b = 0; b < block->n_bodies; b++)
      alg_block_set_body (block, b, alg_program_keep_pinned (block->bodies[b].program));
    g_ptr_array_add (blocks, block);
  }
  return alg_program_new_take (blocks);
}

AlgProgram *
alg_starter_keep_binding (const AlgProgram *starter, AlgActionSet palette)
{
  if (alg_palette_can_drop_blocks (palette))
    return alg_program_keep_pinned (starter);
  return alg_program_new (starter->blocks, starter->length);
}

static int
compare_branches (gconstpointer a, gconstpointer b, gpointer data)
{
  return (((const AlgBody *) a)->condition == ALG_CONDITION_DEFAULT) -
         (((const AlgBody *) b)->condition == ALG_CONDITION_DEFAULT);
}

AlgProgram *
alg_starter_sort_branches (const AlgProgram *starter)
{
  GPtrArray *blocks = alg_block_array_new ();

  for (guint i = 0; i < starter->length; i++) {
    AlgBlock *block = alg_block_copy (starter->blocks[i]);

    for (guint b = 0; b < block->n_bodies; b++)
      alg_block_set_body (block, b, alg_starter_sort_branches (block->bodies[b].program));
    g_qsort_with_data (block->bodies, (int) block->n_bodies, sizeof (AlgBody), compare_branches,
                       NULL);
    g_ptr_array_add (blocks, block);
  }
  return alg_program_new_take (blocks);
}

/* Sets @found if @list has one of @ids at any depth. */
static AlgProgram *
pin_in_list (const AlgProgram *list, GHashTable *ids, gboolean *found)
{
  GPtrArray *blocks = alg_block_array_new ();

  for (guint i = 0; i < list->length; i++) {
    AlgBlock *block = alg_block_copy (list->blocks[i]);
    gboolean pin = g_hash_table_contains (ids, GUINT_TO_POINTER (block->id));

    for (guint b = 0; b < block->n_bodies; b++)
      alg_block_set_body (block, b, pin_in_list (block->bodies[b].program, ids, &pin));
    if (pin) {
      block->movable = FALSE;
      *found = TRUE;
    }
    g_ptr_array_add (blocks, block);
  }
  return alg_program_new_take (blocks);
}

AlgProgram *
alg_starter_pin (const AlgProgram *starter, const GArray *ids)
{
  g_autoptr (GHashTable) set = g_hash_table_new (NULL, NULL);
  gboolean found = FALSE;

  for (guint i = 0; i < ids->len; i++)
    g_hash_table_add (set, GUINT_TO_POINTER (g_array_index (ids, guint, i)));
  return pin_in_list (starter, set, &found);
}

GArray *
alg_starter_list_dropped (const AlgProgram *starter, const AlgProgram *program)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint));

  if (program->size < starter->size ||
      alg_starter_match (starter, program, ALG_KEEP_ALL, NULL, NULL) == ALG_BUILDABLE_NO)
    alg_starter_match (starter, program, ALG_KEEP_WHAT_FITS, ids, NULL);
  return ids;
}
