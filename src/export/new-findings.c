#include "export/new-findings.h"

/* From the surest sign that two findings are one to the weakest. */
typedef enum {
  BY_WORDS,
  BY_PLACE,
  N_CRITERIA,
} Criterion;

/* Ids differ between versions, so a finding's block is known by its action. */
static AlgAction
get_action (const AlgFinding *finding, const AlgLevel *level)
{
  const AlgBlock *block = level != NULL && finding->block != 0
                              ? alg_program_find (level->solution, finding->block, NULL)
                              : NULL;

  return block != NULL ? block->action : ALG_ACTION_START;
}

static char *
make_key (const AlgFinding *finding, const AlgLevel *level, AlgPoint shift, Criterion criterion)
{
  const char *rule = alg_rule_names[finding->rule];
  const char *severity = alg_severity_names[finding->severity];

  if (criterion == BY_PLACE && alg_finding_has_cell (finding))
    return g_strdup_printf ("%s %s %d,%d", rule, severity, finding->cell.x + shift.x,
                            finding->cell.y + shift.y);
  if (criterion == BY_PLACE && finding->pointer != NULL)
    return g_strdup_printf ("%s %s %s %s", rule, severity, finding->pointer,
                            alg_action_names[get_action (finding, level)]);
  return g_strdup_printf ("%s %s: %s", rule, severity, finding->message);
}

/* Puts NULL in the place of each pair of findings with the same key. */
static void
cancel_pairs (GPtrArray *fresh, const AlgLevel *level, GPtrArray *gone, const AlgLevel *old_level,
              AlgPoint shift, Criterion criterion)
{
  g_autoptr (GHashTable) waiting =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_queue_free);

  for (guint i = 0; i < gone->len; i++) {
    g_autofree char *key = NULL;

    if (gone->pdata[i] == NULL)
      continue;
    key = make_key (gone->pdata[i], old_level, shift, criterion);
    if (!g_hash_table_contains (waiting, key))
      g_hash_table_insert (waiting, g_strdup (key), g_queue_new ());
    g_queue_push_tail (g_hash_table_lookup (waiting, key), &gone->pdata[i]);
  }

  for (guint i = 0; i < fresh->len; i++) {
    g_autofree char *key = NULL;
    GQueue *twins;

    if (fresh->pdata[i] == NULL)
      continue;
    key = make_key (fresh->pdata[i], level, (AlgPoint){ 0, 0 }, criterion);
    twins = g_hash_table_lookup (waiting, key);
    if (twins != NULL && !g_queue_is_empty (twins))
      fresh->pdata[i] = *(gpointer *) g_queue_pop_head (twins) = NULL;
  }
}

static GPtrArray *
borrow_findings (const AlgAssessment *assessment)
{
  GPtrArray *findings = g_ptr_array_new ();

  g_ptr_array_extend (findings, assessment->findings, NULL, NULL);
  return findings;
}

GPtrArray *
alg_assessment_list_new (const AlgAssessment *now, const AlgAssessment *old, AlgPoint shift)
{
  g_autoptr (GPtrArray) fresh = borrow_findings (now);
  g_autoptr (GPtrArray) gone = old != NULL ? borrow_findings (old) : NULL;
  GPtrArray *list = g_ptr_array_new ();

  for (Criterion criterion = 0; old != NULL && criterion < N_CRITERIA; criterion++)
    cancel_pairs (fresh, now->level, gone, old->level, shift, criterion);
  for (guint i = 0; i < fresh->len; i++)
    if (fresh->pdata[i] != NULL)
      g_ptr_array_add (list, fresh->pdata[i]);
  return list;
}
