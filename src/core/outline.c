#include "core/outline.h"

static void
mark_anchors (AlgOutline *outline, int last, guint length, guint n_anchors)
{
  int anchor = ALG_OUTLINE_NONE;
  gboolean closed = FALSE;

  for (int i = last; i != ALG_OUTLINE_NONE; i = outline->items[i].previous) {
    AlgOutlineItem *item = &outline->items[i];

    length--;
    if (!item->block->movable) {
      anchor = i;
      closed = length < n_anchors;
    }
    item->anchor = anchor;
    item->closed = closed;
  }
}

/* Returns whether @list has anchors. */
static gboolean
add_list (AlgOutline *outline, const AlgProgram *list, int parent, guint body)
{
  int previous = ALG_OUTLINE_NONE;
  guint n_anchors = 0;

  for (guint i = 0; i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];
    int index = outline->length++;

    outline->items[index] = (AlgOutlineItem){ block, parent, previous, ALG_OUTLINE_NONE, body };
    if (previous != ALG_OUTLINE_NONE)
      outline->items[previous].next = index;
    for (guint b = 0; b < block->n_bodies; b++)
      if (add_list (outline, block->bodies[b].program, index, b))
        outline->items[index].holds_anchors = TRUE;
    n_anchors += !block->movable;
    previous = index;
  }
  mark_anchors (outline, previous, list->length, n_anchors);
  return n_anchors > 0;
}

AlgOutline *
alg_outline_new (const AlgProgram *program)
{
  AlgOutline *outline = g_malloc0 (sizeof (AlgOutline) + program->size * sizeof (AlgOutlineItem));

  add_list (outline, program, ALG_OUTLINE_NONE, 0);
  return outline;
}

int
alg_outline_first (const AlgOutline *outline, int parent, guint body)
{
  const AlgBody *bodies;
  int first = parent + 1;

  if (parent == ALG_OUTLINE_NONE)
    return outline->length > 0 ? 0 : ALG_OUTLINE_NONE;

  bodies = outline->items[parent].block->bodies;
  for (guint b = 0; b < body; b++)
    first += (int) bodies[b].program->size;
  return bodies[body].program->length > 0 ? first : ALG_OUTLINE_NONE;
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
alg_block_same_form (const AlgBlock *a, const AlgBlock *b)
{
  if (a->action != b->action || a->count != b->count || a->n_bodies != b->n_bodies)
    return FALSE;
  for (guint i = 0; i < a->n_bodies; i++)
    if (a->bodies[i].condition != b->bodies[i].condition)
      return FALSE;
  return TRUE;
}
