#include "core/score.h"

#include <glib/gi18n.h>

static guint
number_of_block (const AlgProgram *program, guint id)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (program);

  for (guint i = 0; i < blocks->len; i++)
    if (((AlgBlock *) blocks->pdata[i])->id == id)
      return i + 1;
  return 0;
}

static const char *
describe_cutoff (AlgCutoff cutoff)
{
  switch (cutoff) {
  case ALG_CUTOFF_TIME:
    return _ ("The run could not be measured within the time limit");
  case ALG_CUTOFF_MEMORY:
    return _ ("The run is too large to measure within the memory limit");
  case ALG_CUTOFF_CANCELLED:
    return _ ("The run was stopped before it was measured");
  case ALG_CUTOFF_BUDGET:
  case ALG_CUTOFF_NONE:
    break;
  }
  return _ ("The run is too long for a quick measurement");
}

char *
alg_result_describe (const AlgResult *result, const AlgProgram *program)
{
  int x = result->end.x, y = result->end.y;

  switch (result->outcome) {
  case ALG_OUTCOME_WON:
    return g_strdup (_ ("Wins"));
  case ALG_OUTCOME_BLOCKED:
    return g_strdup_printf (_ ("Blocked at column %d, row %d, by block %u"), x, y,
                            number_of_block (program, result->last_block));
  case ALG_OUTCOME_TRAPPED:
    return g_strdup_printf (_ ("Trapped at column %d, row %d, by block %u"), x, y,
                            number_of_block (program, result->last_block));
  case ALG_OUTCOME_INFINITE_LOOP:
    if (result->capped)
      return g_strdup (_ ("Infinite loop: no win within the cap of 10,000 passes"));
    return g_strdup_printf (
        _ ("Infinite loop: the same state came up 3 times, at column %d, row %d"), x, y);
  case ALG_OUTCOME_OFF_MAP:
    return g_strdup (_ ("The mouse is outside the map"));
  case ALG_OUTCOME_UNFINISHED:
    return g_strdup (describe_cutoff (result->cutoff));
  case ALG_OUTCOME_NOT_REACHED:
  default:
    if (program->length == 0)
      return g_strdup (_ ("The program is empty"));
    return g_strdup_printf (_ ("Ends at column %d, row %d, short of the cheese"), x, y);
  }
}

gboolean
alg_result_is_storable (const AlgResult *result)
{
  return result->blocks >= ALG_MIN_STORED_BLOCKS && result->blocks <= ALG_MAX_STORED_BLOCKS &&
         result->cycles <= ALG_MAX_STORED_CYCLES;
}

void
alg_level_store_numbers (AlgLevel *level, const AlgResult *result)
{
  level->stored_blocks = result->blocks;
  level->stored_cycles = result->cycles;
}

static GArray *
list_repeat_counts (const AlgProgram *program)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (program);
  GArray *counts = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < blocks->len; i++) {
    const AlgBlock *block = blocks->pdata[i];

    if (block->action == ALG_ACTION_FOR)
      g_array_append_val (counts, block->count);
  }
  return counts;
}

gboolean
alg_level_hints_repetition (const AlgLevel *level, const AlgProgram *tried, const AlgResult *result)
{
  g_autoptr (GArray) theirs = list_repeat_counts (tried);
  g_autoptr (GArray) ours = list_repeat_counts (level->solution);

  if (result->outcome != ALG_OUTCOME_WON || result->cycles <= level->stored_cycles)
    return FALSE;
  for (guint i = 0; i < theirs->len; i++)
    if (i >= ours->len || g_array_index (theirs, guint, i) > g_array_index (ours, guint, i))
      return TRUE;
  return FALSE;
}
