#include "core/attempt.h"

#include <glib/gi18n.h>

#include "core/starter.h"

/* Where a block is. */
typedef struct {
  const AlgBlock *block, *parent;
  const AlgProgram *list;
  guint body, index;
} Place;

typedef struct {
  AlgActionSet palette;
  GHashTable *starter, *before, *after; /* Place, by id. */
  GHashTable *checked_lists;
} Edit;

static void
index_list (GHashTable *places, const AlgProgram *list, const AlgBlock *parent, guint body)
{
  for (guint i = 0; i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];
    Place place = { block, parent, list, body, i };

    g_hash_table_insert (places, GUINT_TO_POINTER (block->id), g_memdup2 (&place, sizeof place));
    for (guint b = 0; b < block->n_bodies; b++)
      index_list (places, block->bodies[b].program, block, b);
  }
}

static GHashTable *
index_program (const AlgProgram *program)
{
  GHashTable *places = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  index_list (places, program, NULL, 0);
  return places;
}

static const Place *
find_place (GHashTable *places, const AlgBlock *block)
{
  return block != NULL ? g_hash_table_lookup (places, GUINT_TO_POINTER (block->id)) : NULL;
}

/* Whether @block, which is gone, went with a container of the player's, or with a branch of one. */
static gboolean
went_with_own_container (const Edit *edit, const AlgBlock *block)
{
  const AlgBlock *parent = find_place (edit->before, block)->parent;
  const Place *remaining = find_place (edit->after, parent);

  if (parent == NULL)
    return FALSE;
  if (find_place (edit->starter, parent) != NULL)
    return remaining == NULL; /* It is judged in its turn. */
  return remaining == NULL || remaining->block->n_bodies < parent->n_bodies;
}

/* A branch is the same one if it kept either its place or its condition. */
static gboolean
is_same_list (const Place *old, const Place *new)
{
  if (old->parent == NULL || new->parent == NULL)
    return old->parent == new->parent;
  return old->parent->id == new->parent->id &&
         (old->body == new->body ||
          old->parent->bodies[old->body].condition == new->parent->bodies[new->body].condition);
}

/* The next block of @list from *@index on that is in @other too, and is not @skipped; or NULL. */
static const AlgBlock *
next_shared (const AlgProgram *list, guint *index, GHashTable *places, const AlgProgram *other,
             guint skipped)
{
  while (*index < list->length) {
    const AlgBlock *block = list->blocks[(*index)++];
    const Place *place = find_place (places, block);

    if (place != NULL && place->list == other && block->id != skipped)
      return block;
  }
  return NULL;
}

/* Whether the blocks that stay in a list are in another order, @skipped aside. If so, @first is set
 * to the two blocks at the first difference. */
static gboolean
is_reordered (const Edit *edit, const AlgProgram *old, const AlgProgram *new, guint skipped,
              const AlgBlock *first[2])
{
  guint i = 0, j = 0;

  do {
    first[0] = next_shared (old, &i, edit->after, new, skipped);
    first[1] = next_shared (new, &j, edit->before, old, skipped);
  } while (first[0] != NULL && first[1] != NULL && first[0]->id == first[1]->id);
  return first[0] != NULL && first[1] != NULL;
}

/* For a list with pinned blocks. Whatever came into it, and the one block that was dragged within
 * it, has to be movable and past the closed places. */
static const char *
check_order (const Edit *edit, const AlgProgram *old, const AlgProgram *new)
{
  const char *closed = _ ("Nothing can go before the starter’s pinned blocks");
  const char *obstacle = _ ("The starter has pinned that block");
  guint n_closed = alg_program_count_closed_places (new);
  const AlgBlock *suspects[2], *rest[2];

  for (guint i = 0; i < n_closed; i++) {
    const Place *place = find_place (edit->before, new->blocks[i]);

    if (place == NULL || place->list != old)
      return closed;
  }
  if (!is_reordered (edit, old, new, 0, suspects))
    return NULL;

  for (guint i = 0; i < G_N_ELEMENTS (suspects); i++) {
    if (!suspects[i]->movable || is_reordered (edit, old, new, suspects[i]->id, rest))
      continue;
    if (find_place (edit->after, suspects[i])->index >= n_closed)
      return NULL;
    obstacle = closed;
  }
  return obstacle;
}

/* While a switch is being built it may have no branch, and `default` is sorted last for the player.
 */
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

static const char *
check_block (const Edit *edit, const AlgBlock *block)
{
  const Place *old = find_place (edit->before, block), *new = find_place (edit->after, block);
  gboolean edited = old == NULL || !alg_block_same_form (old->block, block);

  if (old == NULL && !(edit->palette & ALG_ACTION_BIT (block->action)))
    return _ ("That block is not on this level’s palette");
  if (edited && block->movable && !alg_block_is_editable (block))
    return _ ("The starter has frozen that block");
  if (!block->movable && (edited || !is_same_list (old, new)))
    return _ ("The starter has pinned that block");
  if (edited && repeats_condition (block))
    return _ ("A player’s switch has each condition only once");
  if (!block->movable && g_hash_table_add (edit->checked_lists, (gpointer) new->list))
    return check_order (edit, old->list, new->list);
  return NULL;
}

const char *
alg_attempt_find_obstacle (const AlgProgram *starter, AlgActionSet palette,
                           const AlgProgram *before, const AlgProgram *after)
{
  g_autoptr (GHashTable) starter_places = index_program (starter);
  g_autoptr (GHashTable) old_places = index_program (before);
  g_autoptr (GHashTable) new_places = index_program (after);
  g_autoptr (GPtrArray) old_blocks = alg_program_flatten (before);
  g_autoptr (GPtrArray) new_blocks = alg_program_flatten (after);
  g_autoptr (GHashTable) checked_lists = g_hash_table_new (NULL, NULL);
  Edit edit = { palette, starter_places, old_places, new_places, checked_lists };
  const char *obstacle = NULL;

  for (guint i = 0; i < old_blocks->len; i++) {
    const AlgBlock *block = old_blocks->pdata[i];

    if (find_place (starter_places, block) != NULL && find_place (new_places, block) == NULL &&
        !went_with_own_container (&edit, block))
      return _ (
          "A player can delete a block of the starter only along with a container of their own");
  }

  for (guint i = 0; obstacle == NULL && i < new_blocks->len; i++)
    obstacle = check_block (&edit, new_blocks->pdata[i]);
  return obstacle;
}
