#include "check/review-findings.h"

#include <glib/gi18n.h>

/* Past this many findings on idle traps, the rest are counted in one. */
#define MAX_LISTED 10

typedef struct {
  const AlgTrap *first; /* Of the idle ones. */
  guint size, idle;
} Lake;

static gboolean
is_idle (const AlgTrap *trap)
{
  return trap->verdict == ALG_TRAP_UNTEMPTING || trap->verdict == ALG_TRAP_DEAD_END ||
         trap->verdict == ALG_TRAP_UNREACHABLE;
}

static void
add_trap (const AlgTrap *trap, GPtrArray *findings)
{
  static const AlgRule rules[] = {
    [ALG_TRAP_UNDECIDED] = ALG_RULE_UNDECIDED,
    [ALG_TRAP_UNTEMPTING] = ALG_RULE_UNTEMPTING,
    [ALG_TRAP_DEAD_END] = ALG_RULE_DEAD_END,
    [ALG_TRAP_UNREACHABLE] = ALG_RULE_UNREACHABLE,
    [ALG_TRAP_ON_SOLUTION_PATH] = ALG_RULE_ON_SOLUTION_PATH,
  };
  g_autofree char *description = alg_trap_describe (trap);
  AlgSeverity severity = is_idle (trap) ? ALG_SEVERITY_WARNING : ALG_SEVERITY_ERROR;
  AlgFinding *finding =
      alg_findings_add (findings, rules[trap->verdict], severity, NULL, "%s", description);

  alg_finding_place_on_map (finding, trap->cell);
  alg_finding_offer (finding, _ ("Remove the Trap"),
                     &(AlgEdit){ ALG_EDIT_SET_CELL, .at = trap->cell, .cell = ALG_CELL_GROUND });
}

static void
add_lake (const Lake *lake, GPtrArray *findings)
{
  AlgPoint at = lake->first->cell;

  alg_finding_place_on_map (
      alg_findings_add (
          findings, ALG_RULE_IDLE_TRAPS, ALG_SEVERITY_WARNING, NULL,
          ngettext ("%u of the traps side by side at column %d, row %d catches nobody",
                    "%u of the traps side by side at column %d, row %d catch nobody", lake->idle),
          lake->idle, at.x, at.y),
      at);
}

/* Takes the lake around @trap out of @by_cell. */
static Lake
drain_lake (const AlgMap *map, const AlgTrap **by_cell, const AlgTrap *trap)
{
  g_autoptr (GPtrArray) traps = g_ptr_array_new ();
  Lake lake = { trap };

  g_ptr_array_add (traps, (gpointer) g_steal_pointer (&by_cell[alg_map_index (map, trap->cell)]));
  for (; lake.size < traps->len; lake.size++) {
    trap = traps->pdata[lake.size];
    lake.idle += is_idle (trap);
    for (AlgDirection side = 0; side < ALG_N_DIRECTIONS; side++) {
      AlgPoint at = alg_point_step (trap->cell, side);

      if (alg_map_contains (map, at) && by_cell[alg_map_index (map, at)] != NULL)
        g_ptr_array_add (traps, (gpointer) g_steal_pointer (&by_cell[alg_map_index (map, at)]));
    }
  }
  return lake;
}

void
alg_traps_add_findings (const GArray *traps, const AlgLevel *level, GPtrArray *findings)
{
  const AlgMap *map = level->board.map;
  g_autofree const AlgTrap **by_cell = NULL;
  Lake rest = {};
  guint listed = 0;

  if (traps->len == 0)
    return;
  by_cell = g_new0 (const AlgTrap *, alg_map_count_cells (map));
  for (guint i = 0; i < traps->len; i++) {
    const AlgTrap *trap = &g_array_index (traps, AlgTrap, i);

    by_cell[alg_map_index (map, trap->cell)] = trap;
    if (trap->verdict == ALG_TRAP_ON_SOLUTION_PATH)
      add_trap (trap, findings);
  }

  for (guint i = 0; i < traps->len; i++) {
    const AlgTrap *trap = &g_array_index (traps, AlgTrap, i);
    Lake lake;

    if (!is_idle (trap) || by_cell[alg_map_index (map, trap->cell)] == NULL)
      continue;
    lake = drain_lake (map, by_cell, trap);
    if (listed++ >= MAX_LISTED)
      rest = (Lake){ rest.first != NULL ? rest.first : trap, .idle = rest.idle + lake.idle };
    else if (lake.idle == 1)
      add_trap (trap, findings);
    else
      add_lake (&lake, findings);
  }

  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not know g_autofree. */
  if (rest.first != NULL)
    alg_finding_place_on_map (
        alg_findings_add (findings, ALG_RULE_IDLE_TRAPS, ALG_SEVERITY_WARNING, NULL,
                          ngettext ("%u more trap catches nobody, from column %d, row %d on",
                                    "%u more traps catch nobody, from column %d, row %d on",
                                    rest.idle),
                          rest.idle, rest.first->cell.x, rest.first->cell.y),
        rest.first->cell);
}

static void
add_undecided_traps (const GArray *traps, GPtrArray *findings)
{
  const AlgTrap *first = NULL;
  g_autofree char *message = NULL;
  guint count = 0;

  for (guint i = traps->len; i-- > 0;)
    if (g_array_index (traps, AlgTrap, i).verdict == ALG_TRAP_UNDECIDED) {
      first = &g_array_index (traps, AlgTrap, i);
      count++;
    }
  if (first == NULL)
    return;

  message =
      count == 1
          ? alg_trap_describe (first)
          : g_strdup_printf (ngettext ("%u trap is undecided, from column %d, row %d on",
                                       "%u traps are undecided, from column %d, row %d on", count),
                             count, first->cell.x, first->cell.y);
  alg_finding_place_on_map (
      alg_findings_add (findings, ALG_RULE_UNDECIDED, ALG_SEVERITY_NOTE, NULL, "%s", message),
      first->cell);
}

static void
add_concept (const AlgConcept *taught, AlgRule rule, const AlgLevel *level, GPtrArray *findings)
{
  g_autofree char *description = alg_concept_describe (taught);
  g_autoptr (GPtrArray) blocks = alg_program_flatten (level->solution);
  AlgFinding *finding =
      alg_findings_add (findings, rule, ALG_SEVERITY_NOTE, "/optimalSolution", "%s", description);

  for (guint i = 0; i < blocks->len && finding->block == 0; i++)
    if (((AlgBlock *) blocks->pdata[i])->action == taught->action)
      finding->block = ((AlgBlock *) blocks->pdata[i])->id;
}

void
alg_review_add_findings (const AlgReview *review, const AlgLevel *level, GPtrArray *findings)
{
  gboolean ended = review->stop != ALG_STOP_NOT_YET;

  alg_traps_add_findings (review->traps, level, findings);
  if (ended)
    add_undecided_traps (review->traps, findings);

  for (guint i = 0; i < review->concepts->len; i++) {
    const AlgConcept *taught = &g_array_index (review->concepts, AlgConcept, i);

    if (taught->verdict == ALG_CONCEPT_AVOIDABLE)
      add_concept (taught, ALG_RULE_AVOIDABLE, level, findings);
    else if (taught->verdict == ALG_CONCEPT_UNDECIDED && ended)
      add_concept (taught, ALG_RULE_UNDECIDED, level, findings);
  }
}
