#include "solver/search/prefix-table.h"

#include <string.h>

#define SLAB_SIZE ((gsize) 1 << 16)
#define INDEX_SIZE 48 /* What the table and the layers take for one prefix. */

struct _AlgPrefixTable {
  const AlgBlockForms *forms;
  AlgPrefixEnd start;
  GHashTable *places; /* The first prefix at each place; its rivals are the others. */
  GPtrArray *layers;  /* Of GPtrArray, by count_progress(). */
  guint next_layer;

  /* Prefixes and sketches lie in slabs, so that a search with millions of them still ends at once.
   */
  GPtrArray *slabs;
  gsize slab_left;
  gsize size;
};

/* A *place* is a state, with what is left of the starter. */
static guint
hash_place (gconstpointer data)
{
  const AlgPrefixEnd *end = data;

  return end->state +
         0x9e3779b1U *
             (((end->owed[0] * 257U + end->owed[1]) * 257 + end->owed[2]) * 257 + end->given);
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int
compare_places (const AlgPrefixEnd *a, const AlgPrefixEnd *b)
{
  if (a->state != b->state)
    return COMPARE (a->state, b->state);
  if (a->given != b->given)
    return COMPARE (a->given, b->given);
  return memcmp (a->owed, b->owed, sizeof a->owed);
}

static gboolean
equal_places (gconstpointer a, gconstpointer b)
{
  return compare_places (a, b) == 0;
}

static int
compare_prefixes (gconstpointer a, gconstpointer b)
{
  return compare_places (&(*(AlgPrefix **) a)->end, &(*(AlgPrefix **) b)->end);
}

/* Rises with every block added to the top level. */
static guint
count_progress (const AlgPrefixTable *table, const AlgPrefixEnd *end)
{
  int given = end->given == ALG_OUTLINE_NONE ? table->forms->starter->length : end->given;

  return table->start.spare - end->spare + given;
}

static gpointer
keep_copy (AlgPrefixTable *table, gconstpointer data, gsize size)
{
  if (size > table->slab_left) {
    g_ptr_array_add (table->slabs, g_malloc (SLAB_SIZE));
    table->slab_left = SLAB_SIZE;
  }
  table->slab_left -= size;
  table->size += size;
  return memcpy ((char *) table->slabs->pdata[table->slabs->len - 1] + table->slab_left, data,
                 size);
}

AlgPrefixTable *
alg_prefix_table_new (const AlgBlockForms *forms, const AlgPrefixEnd *start)
{
  AlgPrefixTable *table = g_new0 (AlgPrefixTable, 1);

  table->forms = forms;
  table->start = *start;
  table->places = g_hash_table_new (hash_place, equal_places);
  table->layers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  table->slabs = g_ptr_array_new_with_free_func (g_free);
  alg_prefix_table_offer (table, &(AlgPrefix){ *start });
  return table;
}

void
alg_prefix_table_free (AlgPrefixTable *table)
{
  g_hash_table_unref (table->places);
  g_ptr_array_unref (table->layers);
  g_ptr_array_unref (table->slabs);
  g_free (table);
}

static gboolean
is_outdone (const AlgPrefix *prefix, const AlgPrefix *rivals)
{
  const AlgPrefixEnd *own = &prefix->end;

  for (const AlgPrefix *rival = rivals; rival != NULL; rival = rival->rival)
    if (rival != prefix && rival->end.spare >= own->spare && rival->end.cycles <= own->cycles &&
        (rival->end.spare > own->spare || rival->end.cycles < own->cycles ||
         rival->task <= prefix->task))
      return TRUE;
  return FALSE;
}

static AlgPrefix *
add_prefix (AlgPrefixTable *table, const AlgPrefixEnd *end, AlgPrefix *first)
{
  AlgPrefix *prefix = keep_copy (table, &(AlgPrefix){ *end }, sizeof (AlgPrefix));
  guint layer = count_progress (table, end);

  if (first != NULL) {
    prefix->rival = first->rival;
    first->rival = prefix;
  } else {
    g_hash_table_add (table->places, prefix);
  }
  while (table->layers->len <= layer)
    g_ptr_array_add (table->layers, g_ptr_array_new ());
  g_ptr_array_add (table->layers->pdata[layer], prefix);
  table->size += INDEX_SIZE;
  return prefix;
}

void
alg_prefix_table_offer (AlgPrefixTable *table, const AlgPrefix *prefix)
{
  AlgPrefix *first = g_hash_table_lookup (table->places, prefix), *kept = first;

  if (is_outdone (prefix, first))
    return;
  while (kept != NULL && kept->end.spare != prefix->end.spare)
    kept = kept->rival;
  if (kept == NULL)
    kept = add_prefix (table, &prefix->end, first);

  if (prefix->last != NULL)
    kept->last = keep_copy (table, prefix->last, alg_sketch_get_size (prefix->last));
  kept->end = prefix->end;
  kept->before = prefix->before;
  kept->task = prefix->task;
}

GPtrArray *
alg_prefix_table_take_layer (AlgPrefixTable *table)
{
  GPtrArray *layer, *best;

  if (table->next_layer == table->layers->len)
    return NULL;

  layer = table->layers->pdata[table->next_layer++];
  best = g_ptr_array_sized_new (layer->len);
  for (guint i = 0; i < layer->len; i++)
    if (!is_outdone (layer->pdata[i], g_hash_table_lookup (table->places, layer->pdata[i])))
      g_ptr_array_add (best, layer->pdata[i]);
  g_ptr_array_sort (best, compare_prefixes);
  return best;
}

gsize
alg_prefix_table_get_size (const AlgPrefixTable *table)
{
  return table->size;
}

AlgProgram *
alg_prefix_build (const AlgPrefix *prefix, const AlgBlockForms *forms)
{
  g_autoptr (GPtrArray) backwards = alg_block_array_new ();
  g_autoptr (AlgProgram) program = NULL;
  GPtrArray *blocks = alg_block_array_new ();

  for (guint leaf = 0; leaf < ALG_N_LEAVES; leaf++)
    for (guint i = 0; i < prefix->end.owed[leaf]; i++)
      g_ptr_array_add (backwards, alg_block_new (ALG_ACTION_MOVE_FORWARD + leaf));
  for (; prefix->last != NULL; prefix = prefix->before)
    g_ptr_array_add (backwards, alg_sketch_build (prefix->last, forms));

  for (guint i = backwards->len; i-- > 0;)
    g_ptr_array_add (blocks, alg_block_ref (backwards->pdata[i]));
  program = alg_program_new_take (blocks);
  return alg_program_clone (program);
}
