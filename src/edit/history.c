#include "edit/history.h"

#include "edit/program-edit.h"

AlgHistory *
alg_history_new (AlgLevel *first)
{
  AlgHistory *history = g_new0 (AlgHistory, 1);

  history->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) alg_level_unref);
  g_ptr_array_add (history->levels, alg_level_ref (first));
  return history;
}

void
alg_history_free (AlgHistory *history)
{
  g_ptr_array_unref (history->levels);
  g_free (history->merge_key);
  g_free (history);
}

AlgLevel *
alg_history_get (const AlgHistory *history)
{
  return history->levels->pdata[history->position];
}

gboolean
alg_level_is_changed (const AlgLevel *old, const AlgLevel *new)
{
  /* Two like blocks that trade places may carry different unknown keys. */
  return old != new &&
         (!alg_level_equal (old, new) || !alg_program_identical (old->solution, new->solution) ||
          !alg_program_identical (old->starter, new->starter));
}

void
alg_history_stop_merging (AlgHistory *history)
{
  g_clear_pointer (&history->merge_key, g_free);
}

void
alg_history_push (AlgHistory *history, AlgLevel *level, const char *merge_key)
{
  g_autoptr (AlgLevel) held = alg_level_ref (level);
  g_autofree char *key = g_strdup (merge_key);

  if (!alg_level_is_changed (alg_history_get (history), level))
    return;

  if (key != NULL && g_strcmp0 (key, history->merge_key) == 0)
    history->position--;
  alg_history_stop_merging (history);
  g_ptr_array_set_size (history->levels, (int) history->position + 1);

  /* Typing may have led back to where it began. */
  if (alg_level_is_changed (alg_history_get (history), level)) {
    g_ptr_array_add (history->levels, g_steal_pointer (&held));
    history->position++;
    history->merge_key = g_steal_pointer (&key);
  }
}

void
alg_history_push_always (AlgHistory *history, AlgLevel *level)
{
  alg_level_ref (level);
  alg_history_stop_merging (history);
  g_ptr_array_set_size (history->levels, (int) ++history->position);
  g_ptr_array_add (history->levels, level);
}

void
alg_history_amend (AlgHistory *history, AlgLevel *level)
{
  AlgLevel *old = alg_history_get (history);

  history->levels->pdata[history->position] = alg_level_ref (level);
  alg_level_unref (old);
}

gboolean
alg_history_can_travel (const AlgHistory *history, int steps)
{
  return history->position + steps < history->levels->len;
}

void
alg_history_travel (AlgHistory *history, int steps)
{
  alg_history_stop_merging (history);
  if (alg_history_can_travel (history, steps))
    history->position += steps;
}
