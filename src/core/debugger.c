#include "core/debugger.h"

/* In the simulator's units of work. */
#define LOOK_AHEAD_BUDGET 2000000

/* Adds to @around each container of @list that holds one of @blocks. Returns whether @list does. */
static gboolean
collect_containers (const AlgProgram *list, GHashTable *blocks, GHashTable *around)
{
  gboolean holds = FALSE;

  for (guint i = 0; i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];

    holds |= g_hash_table_contains (blocks, GUINT_TO_POINTER (block->id));
    for (guint body = 0; body < block->n_bodies; body++) {
      if (collect_containers (block->bodies[body].program, blocks, around)) {
        g_hash_table_add (around, GUINT_TO_POINTER (block->id));
        holds = TRUE;
      }
    }
  }
  return holds;
}

typedef struct {
  guint64 index;
  GHashTable *entries, *leaf, *around;
} Trace;

static gboolean
note_entry (const AlgEntry *entry, gpointer data)
{
  Trace *trace = data;
  gpointer id = GUINT_TO_POINTER (entry->block->id);

  if (!alg_action_is_leaf (entry->block->action))
    g_hash_table_insert (trace->entries, id, g_memdup2 (entry, sizeof *entry));
  else if (entry->steps == trace->index)
    g_hash_table_add (trace->leaf, id);
  return g_hash_table_size (trace->leaf) == 0;
}

static gboolean
is_bygone (gpointer id, gpointer value, gpointer data)
{
  const AlgEntry *entry = value;
  const Trace *trace = data;

  return !g_hash_table_contains (trace->around, id) &&
         (alg_action_is_loop (entry->block->action) || entry->steps < trace->index);
}

GHashTable *
alg_run_trace_containers (AlgRun *run, guint64 index)
{
  g_autoptr (GHashTable) leaf = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) around = g_hash_table_new (NULL, NULL);
  Trace trace = { index, g_hash_table_new_full (NULL, NULL, NULL, g_free), leaf, around };

  if (!alg_run_follow (run, index, NULL, LOOK_AHEAD_BUDGET, note_entry, &trace) ||
      g_hash_table_size (leaf) == 0)
    g_hash_table_remove_all (trace.entries);
  collect_containers (alg_run_get_program (run), leaf, around);
  g_hash_table_foreach_remove (trace.entries, is_bygone, &trace);
  return trace.entries;
}

typedef struct {
  guint64 steps;
  GHashTable *blocks;
  gboolean is_found;
} Search;

static gboolean
look_at_entry (const AlgEntry *entry, gpointer data)
{
  Search *search = data;

  if (entry->steps < search->steps ||
      !g_hash_table_contains (search->blocks, GUINT_TO_POINTER (entry->block->id)))
    return TRUE;
  search->steps = entry->steps;
  search->is_found = TRUE;
  return FALSE;
}

AlgAhead
alg_run_find_stop (AlgRun *run, guint64 steps, GHashTable *blocks, guint64 *stop)
{
  g_autoptr (GHashTable) around = g_hash_table_new (NULL, NULL);
  Search search = { steps, blocks };

  if (!collect_containers (alg_run_get_program (run), blocks, around))
    return ALG_AHEAD_NONE;
  if (!alg_run_follow (run, steps, around, LOOK_AHEAD_BUDGET, look_at_entry, &search))
    return ALG_AHEAD_TOO_FAR;
  /* After the last step, the blocks are only paid for. */
  if (!search.is_found || search.steps >= alg_run_get_result (run)->steps)
    return ALG_AHEAD_NONE;
  *stop = search.steps + 1;
  return ALG_AHEAD_FOUND;
}
