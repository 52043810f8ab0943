#include "core/starter.h"

AlgActionSet
alg_starter_get_binding_actions (const AlgProgram *starter, AlgActionSet palette)
{
  return starter->actions;
}

GArray *
alg_starter_list_dropped (const AlgProgram *starter, const AlgProgram *program)
{
  g_autoptr (GPtrArray) given = alg_program_flatten (starter);
  g_autoptr (GPtrArray) kept = alg_program_flatten (program);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint));
  int left[ALG_N_ACTIONS] = { 0 };

  for (guint i = 0; i < kept->len; i++)
    left[((AlgBlock *) kept->pdata[i])->action]++;
  for (guint i = 0; i < given->len; i++)
    if (left[((AlgBlock *) given->pdata[i])->action]-- <= 0)
      g_array_append_val (ids, ((AlgBlock *) given->pdata[i])->id);
  return ids;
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
