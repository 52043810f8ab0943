#include "ui/program/row-remarks.h"

#include <glib/gi18n.h>

#include "core/count.h"

static const char *
describe_failure (AlgOutcome outcome)
{
  if (outcome == ALG_OUTCOME_BLOCKED)
    return _ ("hits a wall");
  return outcome == ALG_OUTCOME_TRAPPED ? _ ("trapped") : _ ("endless");
}

/* NULL for a row that the choice has not come to. */
static char *
describe_entry (const AlgRow *row, const AlgEntry *entry)
{
  const AlgBlock *block = row->block;

  if (block->action == ALG_ACTION_FOR)
    return g_strdup_printf (_ ("pass %u of %u"), entry->number + 1, block->count);
  if (block->action == ALG_ACTION_WHILE)
    return g_strdup_printf (_ ("pass %u"), entry->number + 1);
  if (block->action == ALG_ACTION_SWITCH && row->key.kind == ALG_ROW_BLOCK)
    return entry->number == block->n_bodies ? g_strdup (_ ("no branch")) : NULL;
  if (row->key.body > entry->number)
    return NULL;
  /* Translators: a condition did not hold; and the branch that is run. */
  return g_strdup (row->key.body < entry->number ? _ ("no") : _ ("chosen"));
}

static AlgRowRemarks
remark_on_whole_run (const AlgRow *row, const AlgProfile *run)
{
  const AlgBlockProfile *profile = alg_profile_get_block (run, row->key.block);
  const AlgResult *result = alg_run_get_result (run->run);
  gboolean fails = result->outcome != ALG_OUTCOME_WON && result->last_block == row->key.block;

  if (row->key.kind == ALG_ROW_START && alg_run_get_program (run->run)->length > 0)
    /* Translators: heads a column of figures such as “×26 · 54”. */
    return (AlgRowRemarks){ g_strdup (_ ("runs · cycles")) };
  if (row->key.kind != ALG_ROW_BLOCK || profile == NULL)
    return (AlgRowRemarks){};
  return (AlgRowRemarks){
    fails ? g_strdup (describe_failure (result->outcome))
          : alg_block_profile_describe (profile, alg_count_format),
    profile->runs == profile->runs_after_win,
    fails,
    profile->touches_focus,
  };
}

AlgRowRemarks
alg_row_get_remarks (const AlgRow *row, AlgEditor *editor, gboolean of_preview)
{
  AlgPlayback *playback = alg_editor_get_playback (editor);
  const AlgOverlay *preview = alg_editor_get_overlay (editor, ALG_OVERLAY_PREVIEW);
  const AlgProfile *run =
      alg_live_run_get_shown_profile (of_preview ? preview->run : alg_editor_get_run (editor));
  const AlgStep *step =
      of_preview == (preview->program != NULL) ? alg_playback_get_step (playback) : NULL;
  const AlgEntry *entry = step != NULL ? alg_playback_get_entry (playback, row->key.block) : NULL;
  char *state = entry != NULL ? describe_entry (row, entry) : NULL;
  AlgRowRemarks remarks = {};

  if (state != NULL)
    return (AlgRowRemarks){ state, .is_current = TRUE };
  /* A starter is not meant to win, so its run says little. */
  if (run != NULL && alg_result_is_known (alg_run_get_result (run->run)) &&
      alg_editor_get_mode (editor) != ALG_MODE_STARTER && !alg_editor_withholds_outcome (editor))
    remarks = remark_on_whole_run (row, run);
  if (step != NULL)
    remarks.is_lit = step->block->id == row->key.block;
  return remarks;
}

void
alg_row_remarks_clear (AlgRowRemarks *remarks)
{
  g_clear_pointer (&remarks->text, g_free);
}
