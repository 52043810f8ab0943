#include "core/profile.h"

#include <glib/gi18n.h>

#include "core/count.h"

static gboolean
is_between (int value, int one_end, int other_end)
{
  return value >= MIN (one_end, other_end) && value <= MAX (one_end, other_end);
}

static void
add_visit (const AlgVisit *visit, gpointer data)
{
  AlgProfile *profile = data;
  AlgBlockProfile *block =
      g_hash_table_lookup (profile->blocks, GUINT_TO_POINTER (visit->block->id));
  AlgPoint cell = profile->focus.cell;

  block->runs = alg_count_add (block->runs, visit->times);
  block->cycles = alg_count_add (block->cycles, alg_count_multiply (visit->times, visit->cycles));
  if (alg_board_is_target (alg_run_get_board (profile->run), visit->from)) {
    block->runs_after_win = alg_count_add (block->runs_after_win, visit->times);
  } else if (alg_action_is_leaf (visit->block->action)) {
    block->touches_focus |= is_between (cell.x, visit->from.x, visit->to.x) &&
                            is_between (cell.y, visit->from.y, visit->to.y);
    alg_path_add_visit (profile->path, visit);
    if (block->in_focus)
      alg_path_add_visit (profile->focus_path, visit);
  }
}

static void
add_blocks (AlgProfile *profile, const AlgProgram *list, gboolean inside_focus)
{
  for (guint i = 0; i < list->length; i++) {
    const AlgBlock *block = list->blocks[i];
    AlgBlockProfile *entry = g_new0 (AlgBlockProfile, 1);

    entry->in_focus = inside_focus || block->id == profile->focus.block;
    if (entry->in_focus && profile->focus_path == NULL)
      profile->focus_path = alg_path_new_blank (profile->run);
    g_hash_table_insert (profile->blocks, GUINT_TO_POINTER (block->id), entry);
    for (guint b = 0; b < block->n_bodies; b++)
      add_blocks (profile, block->bodies[b].program, entry->in_focus);
  }
}

AlgProfile *
alg_profile_new (AlgRun *run, AlgFocus focus, GCancellable *cancellable)
{
  AlgProfile *profile = g_new0 (AlgProfile, 1);

  profile->run = alg_run_ref (run);
  profile->focus = focus;
  profile->path = alg_path_new_blank (run);
  profile->blocks = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  add_blocks (profile, alg_run_get_program (run), FALSE);
  alg_run_survey (run, add_visit, profile, &(AlgRunLimits){ cancellable });
  return profile;
}

void
alg_profile_free (AlgProfile *profile)
{
  alg_run_unref (profile->run);
  alg_path_free (profile->path);
  g_clear_pointer (&profile->focus_path, alg_path_free);
  g_hash_table_unref (profile->blocks);
  g_free (profile);
}

const AlgBlockProfile *
alg_profile_get_block (const AlgProfile *profile, guint id)
{
  return g_hash_table_lookup (profile->blocks, GUINT_TO_POINTER (id));
}

char *
alg_block_profile_describe (const AlgBlockProfile *block, char *(*format_cycles) (guint64))
{
  g_autofree char *runs = alg_count_format (block->runs);
  g_autofree char *cycles = format_cycles (block->cycles);

  if (block->runs == 0)
    return g_strdup (_ ("never runs"));
  if (block->runs == block->runs_after_win)
    /* Translators: %s is a number of cycles, as “3” or “3 cycles”. */
    return g_strdup_printf (_ ("after the win · %s"), cycles);
  return g_strdup_printf ("×%s · %s", runs, cycles);
}
