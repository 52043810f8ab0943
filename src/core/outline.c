#include "core/outline.h"

#define NONE ALG_OUTLINE_NONE

/* How many blocks at the head of @list can have nothing put before them. */
static guint
count_closed_blocks (const AlgProgram *list)
{
  guint count = alg_program_count_closed_places (list);

  while (count > 0 && list->blocks[count - 1]->movable)
    count--;
  return count;
}

/* Returns how many pinned blocks go with @list. */
static guint
add_list (AlgOutline *outline, const AlgProgram *list, int parent, guint body)
{
  int *indices = g_new (int, list->length);
  guint n_closed = count_closed_blocks (list), pinned_size = 0;
  int previous = NONE, next = NONE;

  for (guint i = 0; i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];
    int index = indices[i] = outline->length++;
    AlgOutlineItem *item = &outline->items[index];

    *item = (AlgOutlineItem){ block, parent, body, previous, .closed = i < n_closed };
    item->framed = item->closed || !block->movable;
    for (guint b = 0; b < block->n_bodies; b++)
      item->pinned_size += add_list (outline, block->bodies[b].program, index, b);
    if (!block->movable)
      pinned_size += 1 + item->pinned_size;
    if (item->framed)
      previous = index;
  }

  for (guint i = list->length; i-- > 0;) {
    outline->items[indices[i]].next = next;
    if (outline->items[indices[i]].framed)
      next = indices[i];
  }
  g_free (indices);
  return pinned_size;
}

AlgOutline *
alg_outline_new (const AlgProgram *starter)
{
  AlgOutline *outline = g_malloc0 (sizeof (AlgOutline) + starter->size * sizeof (AlgOutlineItem));

  outline->program = alg_starter_sort_branches (starter);
  add_list (outline, outline->program, NONE, 0);
  return outline;
}

void
alg_outline_free (AlgOutline *outline)
{
  alg_program_unref (outline->program);
  g_free (outline);
}

int
alg_outline_first (const AlgOutline *outline, int parent, guint body)
{
  const AlgProgram *list = outline->program;
  int first = parent + 1;

  if (parent != NONE) {
    const AlgBody *bodies = outline->items[parent].block->bodies;

    list = bodies[body].program;
    for (guint b = 0; b < body && list->length > 0; b++)
      first += (int) bodies[b].program->size;
  }
  if (list->length == 0)
    return NONE;
  return outline->items[first].framed ? first : outline->items[first].next;
}
