#include "check/mend.h"

#include "core/starter.h"

static void
clear_edit (gpointer data)
{
  AlgEdit *edit = data;

  g_free ((char *) edit->text);
  g_free ((char *) edit->locale);
  g_clear_pointer (&edit->program, alg_program_unref);
}

AlgMend *
alg_mend_new (const char *label)
{
  AlgMend *mend = g_new (AlgMend, 1);

  *mend = (AlgMend){ label, g_array_new (FALSE, FALSE, sizeof (AlgEdit)) };
  g_array_set_clear_func (mend->edits, clear_edit);
  return mend;
}

AlgMend *
alg_mend_copy (const AlgMend *mend)
{
  AlgMend *copy = alg_mend_new (mend->label);

  for (guint i = 0; i < mend->edits->len; i++)
    alg_mend_add (copy, &g_array_index (mend->edits, AlgEdit, i));
  return copy;
}

void
alg_mend_free (AlgMend *mend)
{
  g_array_unref (mend->edits);
  g_free (mend);
}

void
alg_mend_add (AlgMend *mend, const AlgEdit *edit)
{
  AlgEdit own = *edit;

  own.text = g_strdup (edit->text);
  own.locale = g_strdup (edit->locale);
  if (own.program != NULL)
    alg_program_ref (own.program);
  g_array_append_val (mend->edits, own);
}

const AlgEdit *
alg_mend_find (const AlgMend *mend, AlgEditKind kind)
{
  for (guint i = 0; i < mend->edits->len; i++)
    if (g_array_index (mend->edits, AlgEdit, i).kind == kind)
      return &g_array_index (mend->edits, AlgEdit, i);
  return NULL;
}

static void
pin_block (AlgLevel *level, guint id)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (guint));

  alg_level_take_starter (level, alg_starter_pin (level->starter, g_array_append_val (ids, id)));
}

static void
apply_edit (const AlgEdit *edit, AlgLevel *level)
{
  switch (edit->kind) {
  case ALG_EDIT_REWRITE: /* Any copy is rid of the faults of its file. */
  case ALG_EDIT_RELIST:
    break;
  case ALG_EDIT_RENEW_ID:
    alg_level_set_fresh_id (level);
    break;
  case ALG_EDIT_SET_SLUG:
    alg_level_set_slug (level, edit->text);
    break;
  case ALG_EDIT_SET_TITLE:
    alg_level_set_title (level, edit->locale, edit->text);
    break;
  case ALG_EDIT_SET_CELL:
    alg_level_take_map (level, alg_board_with_cell (&level->board, edit->at, edit->cell).map);
    break;
  case ALG_EDIT_MOVE_MOUSE:
    level->board.mouse = (AlgPose){ edit->at.x, edit->at.y, level->board.mouse.direction };
    break;
  case ALG_EDIT_TURN_MOUSE:
    level->board.mouse.direction = edit->direction;
    break;
  case ALG_EDIT_MOVE_CHEESE:
    level->board.target = edit->at;
    break;
  case ALG_EDIT_SET_PALETTE:
    level->palette = edit->palette;
    break;
  case ALG_EDIT_PIN_BLOCK:
    pin_block (level, edit->block);
    break;
  case ALG_EDIT_SET_STARTER:
    alg_level_take_starter (level, alg_program_ref (edit->program));
    break;
  case ALG_EDIT_SET_SOLUTION:
    /* An equal solution may carry keys from the file. */
    if (!alg_program_equal (level->solution, edit->program))
      alg_level_take_solution (level, alg_program_clone (edit->program));
    break;
  case ALG_EDIT_STORE_NUMBERS:
    level->stored_blocks = edit->blocks;
    level->stored_cycles = edit->cycles;
    break;
  }
}

AlgLevel *
alg_mend_apply (const AlgMend *mend, const AlgLevel *level)
{
  AlgLevel *mended = alg_level_copy (level);

  for (guint i = 0; i < mend->edits->len; i++)
    apply_edit (&g_array_index (mend->edits, AlgEdit, i), mended);
  return mended;
}
