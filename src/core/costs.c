#include "core/costs.h"

#include <glib/gi18n.h>

#include "core/count.h"
#include "core/hash.h"
#include "core/prices.h"

typedef struct {
  const AlgBoard *board;
  AlgCosts costs;
} Tally;

static guint64
hash_step (AlgPose from, AlgPose to)
{
  return alg_hash_mix ((guint64) from.x << 40 | (guint64) from.y << 32 | from.direction << 24 |
                       to.x << 16 | to.y << 8 | to.direction);
}

static void
add_visit (const AlgVisit *visit, gpointer data)
{
  Tally *tally = data;
  AlgAction action = visit->block->action;

  if (alg_board_is_target (tally->board, visit->from))
    return;
  if (action == ALG_ACTION_MOVE_FORWARD) {
    tally->costs.route += visit->times * hash_step (visit->from, visit->to);
    tally->costs.amounts[ALG_COST_MOVES] += visit->times * ALG_PRICE_ENTRY;
  } else if (action == ALG_ACTION_IF || action == ALG_ACTION_SWITCH) {
    tally->costs.amounts[ALG_COST_TESTS] += visit->times * ALG_PRICE_ENTRY;
  }
}

AlgCosts
alg_costs_measure (AlgRun *run, const AlgRunLimits *limits)
{
  const AlgResult *result = alg_run_get_result (run);
  Tally tally = { alg_run_get_board (run) };
  guint64 *amounts = tally.costs.amounts;
  AlgStep last = {};

  if (result->outcome != ALG_OUTCOME_WON || result->cycles == ALG_COUNT_SATURATED ||
      alg_run_survey (run, add_visit, &tally, limits) != ALG_CUTOFF_NONE)
    return (AlgCosts){};
  if (result->steps > 0)
    alg_run_get_step (run, result->steps - 1, &last);

  amounts[ALG_COST_BLOCKS] = result->blocks;
  amounts[ALG_COST_TURNS] = result->steps * ALG_PRICE_ENTRY - amounts[ALG_COST_MOVES];
  amounts[ALG_COST_LOOPS] = last.cycles - result->steps * ALG_PRICE_ENTRY - amounts[ALG_COST_TESTS];
  amounts[ALG_COST_AFTER_WIN] = result->cycles - last.cycles;
  return tally.costs;
}

static char *
describe_difference (AlgCostKind kind, guint64 amount, guint64 solution)
{
  g_autofree char *own = alg_count_format (amount);
  g_autofree char *other = alg_count_format (solution);
  const char *const phrases[][2] = {
    /* Translators: these complete “It has …”, and are followed by “(3 against 5)”. */
    [ALG_COST_BLOCKS] = { _ ("fewer blocks"), _ ("more blocks") },
    [ALG_COST_MOVES] = { _ ("a shorter route"), _ ("a longer route") },
    [ALG_COST_TURNS] = { _ ("fewer turns"), _ ("more turns") },
    [ALG_COST_TESTS] = { _ ("fewer tests"), _ ("more tests") },
    [ALG_COST_LOOPS] = { _ ("less loop overhead"), _ ("more loop overhead") },
    [ALG_COST_AFTER_WIN] = { _ ("fewer cycles after the cheese"),
                             _ ("more cycles after the cheese") },
  };

  if (kind == ALG_COST_MOVES)
    /* Translators: as in “a shorter route (11 against 12 moves)”. */
    return g_strdup_printf (ngettext ("%s (%s against %s move)", "%s (%s against %s moves)",
                                      alg_count_plural (solution)),
                            phrases[kind][amount > solution], own, other);
  /* Translators: as in “fewer tests (26 against 48)”, where 48 is the solution’s number. */
  return g_strdup_printf (_ ("%s (%s against %s)"), phrases[kind][amount > solution], own, other);
}

/* The kinds in which @other is ahead, or else behind, in words; NULL if there are none. */
static char *
list_differences (const AlgCosts *other, const AlgCosts *solution, gboolean ahead)
{
  g_autoptr (GPtrArray) phrases = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *last = NULL;
  g_autofree char *first = NULL;

  for (int kind = 0; kind < ALG_N_COST_KINDS; kind++)
    if (other->amounts[kind] != solution->amounts[kind] &&
        (other->amounts[kind] < solution->amounts[kind]) == ahead)
      g_ptr_array_add (phrases, describe_difference ((AlgCostKind) kind, other->amounts[kind],
                                                     solution->amounts[kind]));
  if (phrases->len == 0)
    return NULL;
  last = g_ptr_array_steal_index (phrases, phrases->len - 1);
  if (phrases->len == 0)
    return g_steal_pointer (&last);
  first = g_strjoinv (", ", (char **) phrases->pdata);
  /* Translators: joins the last item of a list to those before it. */
  return g_strdup_printf (_ ("%s and %s"), first, last);
}

char *
alg_costs_contrast (const AlgCosts *other, const AlgCosts *solution)
{
  gboolean same_route = other->route == solution->route;
  g_autofree char *gains = NULL;
  g_autofree char *losses = NULL;

  if (!alg_costs_are_known (other) || !alg_costs_are_known (solution))
    return NULL;
  gains = list_differences (other, solution, TRUE);
  losses = list_differences (other, solution, FALSE);

  if (gains != NULL && losses != NULL)
    return g_strdup_printf (same_route ? _ ("On the same route, it has %s, but %s")
                                       : _ ("It has %s, but %s"),
                            gains, losses);
  if (gains != NULL || losses != NULL)
    return g_strdup_printf (same_route ? _ ("On the same route, it has %s") : _ ("It has %s"),
                            gains != NULL ? gains : losses);
  return g_strdup (same_route ? _ ("It has the solution’s route and costs")
                              : _ ("It has the solution’s costs, on another route"));
}
