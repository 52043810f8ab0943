#include "solver/optimum.h"

#include <glib/gi18n.h>

#include "core/count.h"

const char *const alg_verdict_names[] = {
  "undecided", "optimal", "shorter-exists", "beaten", "unsolved", "unwinnable", NULL,
};

void
alg_winner_set (AlgWinner *winner, const AlgWinner *from)
{
  AlgProgram *old = winner->program;

  *winner = from != NULL ? *from : (AlgWinner){};
  if (winner->program != NULL)
    alg_program_ref (winner->program);
  g_clear_pointer (&old, alg_program_unref);
}

static void
clear_winner (gpointer winner)
{
  alg_winner_set (winner, NULL);
}

AlgOptimum *
alg_optimum_new (void)
{
  AlgOptimum *optimum = g_atomic_rc_box_new0 (AlgOptimum);

  optimum->front = g_array_new (FALSE, TRUE, sizeof (AlgWinner));
  g_array_set_clear_func (optimum->front, clear_winner);
  return optimum;
}

AlgOptimum *
alg_optimum_copy (const AlgOptimum *optimum)
{
  AlgOptimum *copy = alg_optimum_new ();

  *copy = (AlgOptimum){ optimum->verdict,       optimum->stop,          optimum->complete,
                        optimum->proven_blocks, optimum->fewest_blocks, copy->front };
  g_array_set_size (copy->front, optimum->front->len);
  for (guint i = 0; i < optimum->front->len; i++)
    alg_winner_set (&g_array_index (copy->front, AlgWinner, i), alg_optimum_get_point (optimum, i));
  alg_winner_set (&copy->authored, &optimum->authored);
  alg_winner_set (&copy->rival, &optimum->rival);
  alg_winner_set (&copy->route, &optimum->route);
  alg_winner_set (&copy->folded, &optimum->folded);
  return copy;
}

AlgOptimum *
alg_optimum_ref (AlgOptimum *optimum)
{
  return g_atomic_rc_box_acquire (optimum);
}

static void
clear_optimum (gpointer data)
{
  AlgOptimum *optimum = data;

  g_array_unref (optimum->front);
  clear_winner (&optimum->authored);
  clear_winner (&optimum->rival);
  clear_winner (&optimum->route);
  clear_winner (&optimum->folded);
}

void
alg_optimum_unref (AlgOptimum *optimum)
{
  g_atomic_rc_box_release_full (optimum, clear_optimum);
}

char *
alg_winner_describe (const AlgWinner *winner)
{
  g_autofree char *blocks = alg_count_format_blocks (winner->blocks);
  g_autofree char *cycles = alg_count_format_cycles (winner->cycles);

  /* Translators: “7 blocks, 13 cycles”. */
  return g_strdup_printf (C_ ("blocks and cycles", "%1$s, %2$s"), blocks, cycles);
}

static char *
summarize_optimal (const AlgWinner *authored)
{
  g_autofree char *blocks = alg_count_format_blocks (authored->blocks);
  g_autofree char *cycles = alg_count_format_cycles (authored->cycles);

  /* Translators: the first is such as “6 blocks”, the second such as “27 cycles”. */
  return g_strdup_printf (_ ("Optimal: no fewer than %1$s, and no fewer than %2$s at that size"),
                          blocks, cycles);
}

char *
alg_optimum_summarize (const AlgOptimum *optimum)
{
  gboolean has_rival = optimum->rival.program != NULL;
  g_autofree char *rival = has_rival ? alg_winner_describe (&optimum->rival) : NULL;
  guint proven = optimum->proven_blocks;

  switch (optimum->verdict) {
  case ALG_VERDICT_OPTIMAL:
    return summarize_optimal (&optimum->authored);
  case ALG_VERDICT_BEATEN:
    /* Translators: %s is such as “7 blocks, 13 cycles”. */
    return g_strdup_printf (_ ("Beaten: %s"), rival);
  case ALG_VERDICT_UNWINNABLE:
    return g_strdup (optimum->route.program != NULL ? _ ("Cannot be won with this starter")
                                                    : _ ("Cannot be won"));
  case ALG_VERDICT_UNSOLVED:
    if (has_rival)
      /* Translators: %s is such as “7 blocks, 13 cycles”. */
      return g_strdup_printf (_ ("The search found a win: %s"), rival);
    return g_strdup_printf (
        ngettext ("No program wins up to %u block", "No program wins up to %u blocks", proven),
        proven);
  default:
    if (optimum->authored.program == NULL)
      return g_strdup (_ ("The solution has not been judged"));
    if (has_rival)
      return g_strdup (_ ("A shorter program exists"));
    return g_strdup_printf (
        ngettext ("No better program up to %u block", "No better program up to %u blocks", proven),
        proven);
  }
}
