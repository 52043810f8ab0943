/* A review as a value: copying it, and adding what the simulated players show. */

#include "review/snapshot.h"

#include "review/witness-search.h"

AlgReview *
alg_review_new (void)
{
  AlgReview *review = g_atomic_rc_box_new0 (AlgReview);

  review->traps = alg_traps_new ();
  review->suggestions = alg_traps_new ();
  review->concepts = alg_concepts_new ();
  review->progress = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return review;
}

AlgReview *
alg_review_ref (AlgReview *review)
{
  return g_atomic_rc_box_acquire (review);
}

static void
clear_review (gpointer data)
{
  AlgReview *review = data;

  g_array_unref (review->traps);
  g_array_unref (review->concepts);
  g_array_unref (review->suggestions);
  g_hash_table_unref (review->progress);
}

void
alg_review_unref (AlgReview *review)
{
  g_atomic_rc_box_release_full (review, clear_review);
}

/* Until a review has its crowds, that is row by row. */
static int
compare_suggestions (gconstpointer a, gconstpointer b)
{
  const AlgTrap *first = a, *second = b;

  if (first->n_caught != second->n_caught)
    return first->n_caught > second->n_caught ? -1 : 1;
  if (first->n_double_slips != second->n_double_slips)
    return first->n_double_slips > second->n_double_slips ? -1 : 1;
  return first->cell.y != second->cell.y ? first->cell.y - second->cell.y
                                         : first->cell.x - second->cell.x;
}

static void
copy_progress (gpointer key, gpointer progress, gpointer table)
{
  g_hash_table_insert (table, key, g_memdup2 (progress, sizeof (AlgWitnessProgress)));
}

AlgReview *
alg_review_copy (const AlgReview *review, AlgStop stop)
{
  AlgReview *copy = alg_review_new ();

  copy->stop = stop;
  copy->ice = review->ice;
  copy->route = review->route;
  copy->solution = review->solution;
  copy->solution_counts = review->solution_counts;
  copy->is_surveyed = review->is_surveyed;
  g_hash_table_foreach (review->progress, copy_progress, copy->progress);
  alg_traps_append (copy->traps, review->traps);
  alg_traps_append (copy->suggestions, review->suggestions);
  g_array_sort (copy->suggestions, compare_suggestions);
  alg_concepts_append (copy->concepts, review->concepts);
  return copy;
}

/* Adds those of @caught, which may be NULL, after the ones that @trap has. */
static void
add_catch (AlgTrap *trap, const AlgCatch *caught)
{
  if (caught == NULL)
    return;
  if (trap->catches == NULL)
    trap->catches = alg_players_new ();
  g_ptr_array_extend (trap->catches, caught->players, (GCopyFunc) (GCallback) alg_player_ref, NULL);
  trap->n_caught += caught->count;
  trap->n_double_slips += caught->n_double_slips;
  if (trap->player != NULL || caught->witness == NULL)
    return;

  g_clear_pointer (&trap->witness, alg_program_unref);
  trap->verdict = ALG_TRAP_MEANINGFUL;
  trap->player = alg_player_ref (caught->witness);
  trap->witness = alg_program_ref (caught->witness->program);
  trap->stops_slide = caught->stops_slide;
}

static gboolean
may_catch (const AlgTrap *trap)
{
  return trap->verdict == ALG_TRAP_UNDECIDED || trap->verdict == ALG_TRAP_MEANINGFUL ||
         trap->verdict == ALG_TRAP_UNTEMPTING;
}

/* The cells that only @crowd has a witness for. @listed has the indexes of the others. */
static void
add_spots (GArray *suggestions, GHashTable *listed, const AlgCrowd *crowd, const AlgMap *map)
{
  GHashTableIter iter;
  gpointer index;
  const AlgCatch *caught;

  for (g_hash_table_iter_init (&iter, crowd->catches);
       g_hash_table_iter_next (&iter, &index, (gpointer *) &caught);)
    if (caught->witness != NULL && !alg_cell_is_trap (alg_map_get (map, caught->cell)) &&
        g_hash_table_add (listed, index))
      g_array_append_vals (suggestions, &(AlgTrap){ caught->cell }, 1);
}

static void
add_crowd (AlgReview *review, const AlgCrowd *crowd, const AlgMap *map)
{
  for (guint i = 0; i < review->traps->len; i++) {
    AlgTrap *trap = &g_array_index (review->traps, AlgTrap, i);

    if (may_catch (trap))
      add_catch (trap, alg_crowd_find_catch (crowd, map, trap->cell));
    if (trap->verdict == ALG_TRAP_UNTEMPTING && crowd->stop != ALG_STOP_FINISHED)
      trap->verdict = ALG_TRAP_UNDECIDED;
  }
  for (guint i = 0; i < review->suggestions->len; i++) {
    AlgTrap *trap = &g_array_index (review->suggestions, AlgTrap, i);

    add_catch (trap, alg_crowd_find_catch (crowd, map, trap->cell));
  }
}

AlgReview *
alg_review_add_crowds (const AlgReview *review, const AlgMap *map, const AlgCrowd *earlier,
                       const AlgCrowd *own)
{
  const AlgCrowd *crowds[] = { earlier, own };
  AlgReview *joined = alg_review_copy (review, review->stop);
  g_autoptr (GHashTable) listed = alg_traps_index_cells (review->suggestions, map);

  /* A trap in a dead end is one even if somebody strays in and out again. */
  if (!review->is_surveyed)
    return joined;
  for (gsize i = 0; i < G_N_ELEMENTS (crowds); i++)
    if (crowds[i] != NULL)
      add_spots (joined->suggestions, listed, crowds[i], map);
  for (gsize i = 0; i < G_N_ELEMENTS (crowds); i++)
    if (crowds[i] != NULL)
      add_crowd (joined, crowds[i], map);
  g_array_sort (joined->suggestions, compare_suggestions);
  return joined;
}

guint
alg_suggestions_count_best (const GArray *suggestions)
{
  const AlgTrap *traps = (const AlgTrap *) suggestions->data;
  guint count = 0;

  while (count < MIN (suggestions->len, ALG_BEST_SUGGESTIONS) && traps[count].player != NULL &&
         2 * traps[count].n_caught >= traps[0].n_caught)
    count++;
  return count;
}
