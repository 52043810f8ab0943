#include "review/slips.h"

#include <glib/gi18n.h>

#include "edit/program-edit.h"

static const struct {
  const char *name, *description;
} kinds[ALG_N_SLIP_KINDS] = {
  /* Translators: these follow “a player who”. */
  [ALG_SLIP_MIRRORED] = { "left and right mixed up", N_ ("mixes up left and right") },
  [ALG_SLIP_PART_MIRRORED] = { "left and right mixed up in one part",
                               N_ ("mixes up left and right in one part") },
  [ALG_SLIP_OTHER_TURN] = { "the other turn", N_ ("turns the other way") },
  [ALG_SLIP_ONE_MORE] = { "a count one too high", N_ ("counts one too many") },
  [ALG_SLIP_ONE_LESS] = { "a count one too low", N_ ("counts one too few") },
  [ALG_SLIP_OTHER_CONDITION] = { "another condition", N_ ("asks about the wrong side") },
  [ALG_SLIP_BODIES_SWAPPED] = { "the bodies of an if swapped",
                                N_ ("swaps the two parts of an “if”") },
  [ALG_SLIP_BRANCHES_SWAPPED] = { "two branches swapped", N_ ("swaps two branches") },
  [ALG_SLIP_BRANCH_LEFT_OUT] = { "a branch left out", N_ ("leaves out a branch") },
  [ALG_SLIP_BLOCKS_SWAPPED] = { "two blocks swapped", N_ ("swaps two blocks") },
  [ALG_SLIP_MOVE_LEFT_OUT] = { "a move left out", N_ ("leaves out a move") },
  [ALG_SLIP_TURN_LEFT_OUT] = { "a turn left out", N_ ("leaves out a turn") },
  [ALG_SLIP_MOVE_ADDED] = { "a move added", N_ ("adds a move") },
  [ALG_SLIP_TURN_ADDED] = { "a turn added", N_ ("adds a turn") },
};

typedef struct {
  const AlgProgram *program;
  AlgActionSet palette;
  AlgSlipKind kind; /* The one that is being tried everywhere. */
  AlgSlipFunc func;
  gpointer data;
  gboolean goes_on;
} Slipping;

const char *
alg_slip_get_name (const AlgSlip *slip)
{
  return kinds[slip->kind].name;
}

const char *
alg_slip_describe (const AlgSlip *slip)
{
  return _ (kinds[slip->kind].description);
}

/* Takes over @slipped. */
static void
report (Slipping *slipping, AlgProgram *slipped, guint first, guint second)
{
  slipping->goes_on =
      slipping->goes_on &&
      slipping->func (slipped, &(AlgSlip){ slipping->kind, { first, second } }, slipping->data);
  alg_program_unref (slipped);
}

/* Takes over @block. */
static void
report_block (Slipping *slipping, AlgBlock *block, gboolean is_swap)
{
  report (slipping, alg_program_replace (slipping->program, block), is_swap ? block->id : 0, 0);
  alg_block_unref (block);
}

static void
miscount (Slipping *slipping, const AlgBlock *loop, int step)
{
  AlgBlock *block = alg_block_copy (loop);

  block->count += step;
  report_block (slipping, block, FALSE);
}

static void
slip_in_if (Slipping *slipping, const AlgBlock *block)
{
  if (slipping->kind == ALG_SLIP_BODIES_SWAPPED) {
    AlgBlock *swapped = alg_block_copy (block);

    for (guint body = 0; body < 2; body++)
      alg_block_set_body (swapped, body, alg_program_ref (block->bodies[1 - body].program));
    report_block (slipping, swapped, TRUE);
  }
  for (AlgCondition other = 0;
       slipping->kind == ALG_SLIP_OTHER_CONDITION && other < ALG_CONDITION_DEFAULT; other++)
    if (other != block->bodies[0].condition)
      report (slipping, alg_program_set_condition (slipping->program, block->id, 0, other), 0, 0);
}

static void
slip_in_switch (Slipping *slipping, const AlgBlock *block)
{
  for (guint body = 0; body < block->n_bodies && block->n_bodies > 1 && slipping->goes_on; body++) {
    if (slipping->kind == ALG_SLIP_BRANCHES_SWAPPED && body > 0)
      report (slipping, alg_program_swap_branches (slipping->program, block->id, body - 1, body),
              block->id, 0);
    if (slipping->kind == ALG_SLIP_BRANCH_LEFT_OUT)
      report (slipping, alg_program_remove_branch (slipping->program, block->id, body), 0, 0);
  }
}

static void
slip_in_block (Slipping *slipping, const AlgBlock *block)
{
  AlgSlipKind kind = slipping->kind;
  gboolean is_leaf = alg_action_is_leaf (block->action),
           is_move = block->action == ALG_ACTION_MOVE_FORWARD;

  if (!is_move && kind == (is_leaf ? ALG_SLIP_OTHER_TURN : ALG_SLIP_PART_MIRRORED))
    report_block (slipping, alg_block_mirror (block), FALSE);
  else if (is_leaf && kind == (is_move ? ALG_SLIP_MOVE_LEFT_OUT : ALG_SLIP_TURN_LEFT_OUT))
    report (slipping, alg_program_remove (slipping->program, block->id), 0, 0);
  else if (block->action == ALG_ACTION_FOR &&
           (kind == ALG_SLIP_ONE_MORE || kind == ALG_SLIP_ONE_LESS))
    miscount (slipping, block, kind == ALG_SLIP_ONE_MORE ? 1 : -1);
  else if (block->action == ALG_ACTION_IF)
    slip_in_if (slipping, block);
  else if (block->action == ALG_ACTION_SWITCH)
    slip_in_switch (slipping, block);
}

static void
add_leaves (Slipping *slipping, AlgSlot slot)
{
  for (AlgAction leaf = ALG_ACTION_MOVE_FORWARD; alg_action_is_leaf (leaf); leaf++) {
    if (slipping->kind ==
            (leaf == ALG_ACTION_MOVE_FORWARD ? ALG_SLIP_MOVE_ADDED : ALG_SLIP_TURN_ADDED) &&
        slipping->palette & ALG_ACTION_BIT (leaf)) {
      g_autoptr (AlgBlock) block = alg_block_new (leaf);
      g_autoptr (AlgProgram) added = alg_program_new (&block, 1);

      report (slipping, alg_program_insert (slipping->program, slot, added), 0, 0);
    }
  }
}

static void
slip_in_list (Slipping *slipping, const AlgProgram *list, AlgSlot slot)
{
  for (; slot.index < list->length && slipping->goes_on; slot.index++) {
    const AlgBlock *block = list->blocks[slot.index];

    add_leaves (slipping, slot);
    slip_in_block (slipping, block);
    if (slipping->kind == ALG_SLIP_BLOCKS_SWAPPED && slot.index + 1 < list->length) {
      guint next = list->blocks[slot.index + 1]->id;

      report (slipping, alg_program_move (slipping->program, next, slot), block->id, next);
    }
    for (guint body = 0; body < block->n_bodies; body++)
      slip_in_list (slipping, block->bodies[body].program, (AlgSlot){ block->id, body });
  }
  if (slipping->goes_on)
    add_leaves (slipping, slot);
}

gboolean
alg_program_try_slips (const AlgProgram *program, AlgActionSet palette, AlgSlipFunc func,
                       gpointer data)
{
  Slipping slipping = { program, palette, ALG_SLIP_MIRRORED, func, data, TRUE };

  report (&slipping, alg_program_mirror (program), 0, 0);
  while (++slipping.kind < ALG_N_SLIP_KINDS)
    slip_in_list (&slipping, program, (AlgSlot){});
  return slipping.goes_on;
}
