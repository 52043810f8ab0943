/* Members pair by key. Lists are aligned so that the pairs have as much in common as possible. A
 * poor pairing costs only lines in a diff: whatever is paired, the new value is what gets written.
 */

#include "formats/json-pairing.h"

/* These keep the time linear: how many items are aligned at once, how much farther than the change
 * of length an item is looked for, and how many members of two objects are compared. */
#define WINDOW 256U
#define MAX_DRIFT 16
#define MAX_COMPARED_MEMBERS 16U

/* Items that are still to be paired. */
typedef struct {
  const AlgSpan *items;
  guint length;
} Rest;

static guint measure_likeness (const AlgSpan *old, const AlgSpan *new);

static void
add_pair (GArray *pairs, const AlgSpan *old, const AlgSpan *new)
{
  AlgPair pair = { old, new };

  g_array_append_val (pairs, pair);
}

/* Objects */

/* Key → the last member that has it. */
static GHashTable *
index_members (const AlgSpan *object)
{
  GHashTable *members = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < object->n_items; i++)
    g_hash_table_insert (members, (gpointer) object->items[i].key, &object->items[i]);
  return members;
}

static void
add_new_members (GArray *pairs, const AlgSpan *from, const AlgSpan *object, GHashTable *old_members)
{
  for (; from < object->items + object->n_items && !g_hash_table_contains (old_members, from->key);
       from++)
    add_pair (pairs, NULL, from);
}

/* An added member comes right after the one that it follows in @new. */
static void
pair_members (GArray *pairs, const AlgSpan *old, const AlgSpan *new)
{
  g_autoptr (GHashTable) old_members = index_members (old);
  g_autoptr (GHashTable) new_members = index_members (new);

  add_new_members (pairs, new->items, new, old_members);
  for (guint i = 0; i < old->n_items; i++) {
    const AlgSpan *member = &old->items[i];
    const AlgSpan *partner = g_hash_table_lookup (new_members, member->key);

    if (partner == NULL)
      continue;
    add_pair (pairs, member, member->is_overridden ? NULL : partner);
    if (!member->is_overridden)
      add_new_members (pairs, partner + 1, new, old_members);
  }
}

/* Likeness: two points for each value that stays, and one for being of a kind. */

static guint
count_if_equal (const AlgSpan *old, const AlgSpan *new)
{
  return old->hash == new->hash ? 2 * new->size : 0;
}

/* A row of the map may have grown or shrunk at either end. */
static guint
compare_lists (const AlgSpan *old, const AlgSpan *new)
{
  guint from_start = 0, from_end = 0;

  for (guint i = 0; i < MIN (old->n_items, new->n_items); i++) {
    from_start += count_if_equal (&old->items[i], &new->items[i]);
    from_end +=
        count_if_equal (&old->items[old->n_items - 1 - i], &new->items[new->n_items - 1 - i]);
  }
  return 1 + MAX (from_start, from_end);
}

static guint
compare_objects (const AlgSpan *old, const AlgSpan *new)
{
  guint likeness = 1;

  for (guint i = 0; i < MIN (old->n_items, MAX_COMPARED_MEMBERS); i++) {
    for (guint j = 0; j < MIN (new->n_items, MAX_COMPARED_MEMBERS); j++) {
      const AlgSpan *was = &old->items[i], *is = &new->items[j];

      if (was->key != is->key || was->is_overridden)
        continue;
      /* A loop should not take on the layout of the leaf that it replaces. */
      if (was->hash != is->hash && new->size != old->size && alg_span_has_key (is, "\"action\""))
        return 0;
      likeness += measure_likeness (was, is);
    }
  }
  return likeness;
}

/* 0 for two that must not be paired. */
static guint
measure_likeness (const AlgSpan *old, const AlgSpan *new)
{
  if (old->hash == new->hash)
    return count_if_equal (old, new);
  if (old->scalar != NULL || new->scalar != NULL)
    return old->scalar != NULL && new->scalar != NULL;
  if (*old->start != *new->start)
    return 0;
  return alg_span_is_list (old) ? compare_lists (old, new) : compare_objects (old, new);
}

/* Lists */

static const AlgSpan *
take (Rest *rest)
{
  rest->length--;
  return rest->items++;
}

typedef struct {
  guint likeness; /* Of the two items here. */
  guint best;     /* The most that they and the items after them can add up to. */
} Score;

/* A table of @rows + 1 by @columns + 1. */
static Score *
score_window (const Rest *old, const Rest *new, guint rows, guint columns)
{
  gsize stride = columns + 1;
  Score *scores = g_new0 (Score, (rows + 1) * stride);
  int growth = (int) new->length - (int) old->length;

  for (guint i = rows; i-- > 0;) {
    for (guint j = columns; j-- > 0;) {
      Score *here = &scores[i * stride + j];
      int drift = (int) j - (int) i;

      if (drift >= MIN (growth, 0) - MAX_DRIFT && drift <= MAX (growth, 0) + MAX_DRIFT)
        here->likeness = measure_likeness (&old->items[i], &new->items[j]);
      here->best =
          MAX (here->likeness + here[stride + 1].best, MAX (here[1].best, here[stride].best));
    }
  }
  return scores;
}

/* Where a list goes on past the window, only the first half of the window is trusted. */
static void
pair_window (GArray *pairs, Rest *old, Rest *new)
{
  guint rows = MIN (old->length, WINDOW), columns = MIN (new->length, WINDOW);
  guint trusted = MAX (old->length, new->length) > WINDOW ? WINDOW / 2 : WINDOW;
  g_autofree Score *scores = score_window (old, new, rows, columns);
  gsize stride = columns + 1;

  for (guint i = 0, j = 0; i < MIN (rows, trusted) && j < MIN (columns, trusted);) {
    const Score *here = &scores[i * stride + j];

    if (here->likeness > 0 && here->best == here->likeness + here[stride + 1].best) {
      add_pair (pairs, take (old), take (new));
      i++;
      j++;
    } else if (here->best == here[stride].best) {
      take (old);
      i++;
    } else {
      add_pair (pairs, NULL, take (new));
      j++;
    }
  }
}

static void
pair_lists (GArray *pairs, const AlgSpan *old_list, const AlgSpan *new_list)
{
  Rest old = { old_list->items, old_list->n_items }, new = { new_list->items, new_list->n_items };
  /* Painting moves no cell, however well a shifted row would match. */
  gboolean in_place = old.length == new.length && old_list->size == old.length + 1;
  guint same_at_end = 0;

  while (old.length > 0 && new.length > 0 && old.items->hash == new.items->hash)
    add_pair (pairs, take (&old), take (&new));
  for (; old.length > 0 && new.length > 0 &&
         old.items[old.length - 1].hash == new.items[new.length - 1].hash;
       same_at_end++) {
    old.length--;
    new.length--;
  }

  while (new.length > 0) {
    if (old.length == 0)
      add_pair (pairs, NULL, take (&new));
    else if (in_place)
      add_pair (pairs, take (&old), take (&new));
    else
      pair_window (pairs, &old, &new);
  }
  for (guint i = 0; i < same_at_end; i++)
    add_pair (pairs, &old.items[old.length + i], &new.items[i]);
}

GArray *
alg_span_pair_items (const AlgSpan *old, const AlgSpan *new)
{
  GArray *pairs = g_array_sized_new (FALSE, FALSE, sizeof (AlgPair), new->n_items);

  if (alg_span_is_object (old))
    pair_members (pairs, old, new);
  else
    pair_lists (pairs, old, new);
  return pairs;
}
