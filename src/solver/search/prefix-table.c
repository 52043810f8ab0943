#include "solver/search/prefix-table.h"

#include <string.h>

#define SLAB_SIZE ((gsize) 1 << 16)
#define INDEX_SIZE 48 /* What the table and the layers take for one prefix. */

struct _AlgStands {
  const AlgKit *kit;
  AlgStand start;
  GHashTable *places; /* The first prefix at each state and debt; its rivals are the others. */
  GPtrArray *layers;  /* Of GPtrArray, by count_progress(). */
  guint next_layer;

  /* Prefixes and sketches lie in slabs, so that a search with millions of them still ends at once.
   */
  GPtrArray *slabs;
  gsize slab_left;
  gsize size;
};

static guint
hash_place (gconstpointer data)
{
  const AlgStand *stand = data;

  return stand->state + 0x9e3779b1U * (g_int64_hash (&stand->debt.pieces) * 64 + stand->debt.given);
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int
compare_places (const AlgStand *a, const AlgStand *b)
{
  if (a->state != b->state)
    return COMPARE (a->state, b->state);
  if (a->debt.pieces != b->debt.pieces)
    return COMPARE (a->debt.pieces, b->debt.pieces);
  if (a->debt.given != b->debt.given)
    return COMPARE (a->debt.given, b->debt.given);
  return COMPARE (a->debt.has_room, b->debt.has_room);
}

static gboolean
equal_places (gconstpointer a, gconstpointer b)
{
  return compare_places (a, b) == 0;
}

static int
compare_prefixes (gconstpointer a, gconstpointer b)
{
  return compare_places (&(*(AlgPrefix **) a)->stand, &(*(AlgPrefix **) b)->stand);
}

/* Rises with every block added to the top level. */
static guint
count_progress (const AlgStands *stands, const AlgStand *stand)
{
  const AlgDebt *debt = &stand->debt;
  int given = debt->given == ALG_OUTLINE_NONE ? stands->kit->starter->length : debt->given;

  return stands->start.spare - stand->spare + given +
         __builtin_popcountll (stands->start.debt.pieces ^ debt->pieces);
}

static gpointer
keep_copy (AlgStands *stands, gconstpointer data, gsize size)
{
  if (size > stands->slab_left) {
    g_ptr_array_add (stands->slabs, g_malloc (SLAB_SIZE));
    stands->slab_left = SLAB_SIZE;
  }
  stands->slab_left -= size;
  stands->size += size;
  return memcpy ((char *) stands->slabs->pdata[stands->slabs->len - 1] + stands->slab_left, data,
                 size);
}

AlgStands *
alg_stands_new (const AlgKit *kit, const AlgStand *start)
{
  AlgStands *stands = g_new0 (AlgStands, 1);

  stands->kit = kit;
  stands->start = *start;
  stands->places = g_hash_table_new (hash_place, equal_places);
  stands->layers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  stands->slabs = g_ptr_array_new_with_free_func (g_free);
  alg_stands_offer (stands, &(AlgPrefix){ *start });
  return stands;
}

void
alg_stands_free (AlgStands *stands)
{
  g_hash_table_unref (stands->places);
  g_ptr_array_unref (stands->layers);
  g_ptr_array_unref (stands->slabs);
  g_free (stands);
}

static gboolean
is_outdone (const AlgPrefix *prefix, const AlgPrefix *rivals)
{
  const AlgStand *own = &prefix->stand;

  for (const AlgPrefix *rival = rivals; rival != NULL; rival = rival->rival)
    if (rival != prefix && rival->stand.spare >= own->spare && rival->stand.cycles <= own->cycles &&
        (rival->stand.spare > own->spare || rival->stand.cycles < own->cycles ||
         rival->task <= prefix->task))
      return TRUE;
  return FALSE;
}

static AlgPrefix *
add_prefix (AlgStands *stands, const AlgStand *stand, AlgPrefix *first)
{
  AlgPrefix *prefix = keep_copy (stands, &(AlgPrefix){ *stand }, sizeof (AlgPrefix));
  guint layer = count_progress (stands, stand);

  if (first != NULL) {
    prefix->rival = first->rival;
    first->rival = prefix;
  } else {
    g_hash_table_add (stands->places, prefix);
  }
  while (stands->layers->len <= layer)
    g_ptr_array_add (stands->layers, g_ptr_array_new ());
  g_ptr_array_add (stands->layers->pdata[layer], prefix);
  stands->size += INDEX_SIZE;
  return prefix;
}

void
alg_stands_offer (AlgStands *stands, const AlgPrefix *prefix)
{
  AlgPrefix *first = g_hash_table_lookup (stands->places, prefix), *kept = first;

  if (is_outdone (prefix, first))
    return;
  while (kept != NULL && kept->stand.spare != prefix->stand.spare)
    kept = kept->rival;
  if (kept == NULL)
    kept = add_prefix (stands, &prefix->stand, first);

  if (prefix->last != NULL)
    kept->last = keep_copy (stands, prefix->last, alg_sketch_get_size (prefix->last));
  kept->stand = prefix->stand;
  kept->before = prefix->before;
  kept->task = prefix->task;
}

GPtrArray *
alg_stands_take_layer (AlgStands *stands)
{
  GPtrArray *layer, *best;

  if (stands->next_layer == stands->layers->len)
    return NULL;

  layer = stands->layers->pdata[stands->next_layer++];
  best = g_ptr_array_sized_new (layer->len);
  for (guint i = 0; i < layer->len; i++)
    if (!is_outdone (layer->pdata[i], g_hash_table_lookup (stands->places, layer->pdata[i])))
      g_ptr_array_add (best, layer->pdata[i]);
  g_ptr_array_sort (best, compare_prefixes);
  return best;
}

gsize
alg_stands_get_size (const AlgStands *stands)
{
  return stands->size;
}

AlgProgram *
alg_prefix_build (const AlgPrefix *prefix, const AlgKit *kit)
{
  GPtrArray *blocks = alg_block_array_new ();
  AlgPieceSet leftovers = prefix->stand.debt.pieces;

  for (; prefix->last != NULL; prefix = prefix->before)
    g_ptr_array_insert (blocks, 0, alg_sketch_build (prefix->last, kit, &leftovers));
  return alg_program_new_take (blocks);
}
