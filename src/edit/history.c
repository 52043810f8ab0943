#include "edit/history.h"

typedef struct {
  AlgLevel *level;
  gint64 time; /* When it was last made, undone or redone. */
} Step;

struct _AlgHistory {
  GArray *steps;
  guint position;
  char *merge_key;
};

gint64
alg_history_tick (void)
{
  static gint64 ticks = ALG_HISTORY_EARLIEST;

  return ++ticks;
}

static Step *
get_step (const AlgHistory *history, guint position)
{
  return &g_array_index (history->steps, Step, position);
}

static void
clear_step (gpointer step)
{
  alg_level_unref (((Step *) step)->level);
}

AlgHistory *
alg_history_new (AlgLevel *first)
{
  AlgHistory *history = g_new0 (AlgHistory, 1);

  history->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (history->steps, clear_step);
  g_array_append_vals (history->steps, &(Step){ alg_level_ref (first) }, 1);
  return history;
}

void
alg_history_free (AlgHistory *history)
{
  g_array_unref (history->steps);
  g_free (history->merge_key);
  g_free (history);
}

AlgLevel *
alg_history_get (const AlgHistory *history)
{
  return get_step (history, history->position)->level;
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
alg_history_push_always (AlgHistory *history, AlgLevel *level)
{
  Step step = { alg_level_ref (level), alg_history_tick () };

  alg_history_stop_merging (history);
  g_array_set_size (history->steps, ++history->position);
  g_array_append_val (history->steps, step);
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
  g_array_set_size (history->steps, history->position + 1);

  /* Typing may have led back to where it began. */
  if (alg_level_is_changed (alg_history_get (history), held)) {
    alg_history_push_always (history, held);
    history->merge_key = g_steal_pointer (&key);
  }
}

void
alg_history_amend (AlgHistory *history, AlgLevel *level)
{
  AlgLevel *old = alg_history_get (history);

  get_step (history, history->position)->level = alg_level_ref (level);
  alg_level_unref (old);
}

void
alg_history_amend_all (AlgHistory *history, AlgAmendFunc func, gconstpointer data)
{
  for (guint i = 0; i < history->steps->len; i++) {
    g_autoptr (AlgLevel) old = get_step (history, i)->level;

    get_step (history, i)->level = func (old, data);
  }
}

gint64
alg_history_get_undo_time (const AlgHistory *history)
{
  return history->position > 0 ? get_step (history, history->position)->time : 0;
}

gint64
alg_history_get_redo_time (const AlgHistory *history)
{
  return history->position + 1 < history->steps->len
             ? get_step (history, history->position + 1)->time
             : 0;
}

void
alg_history_undo (AlgHistory *history)
{
  alg_history_stop_merging (history);
  if (alg_history_get_undo_time (history) != 0)
    get_step (history, history->position--)->time = alg_history_tick ();
}

void
alg_history_redo (AlgHistory *history)
{
  alg_history_stop_merging (history);
  if (alg_history_get_redo_time (history) != 0)
    get_step (history, ++history->position)->time = alg_history_tick ();
}
