#include "design/proven-mend.h"

#include <glib/gi18n.h>

#include "core/buildable.h"
#include "core/count.h"
#include "design/pins.h"

const char *const alg_mend_kind_names[] = {
  "map", "palette", "starter", "mixed", "solution", NULL
};

/* The parts of a title, and how many edits of which kinds they stand for. */
typedef struct {
  GString *text;
  guint n_edits, kinds;
} Deeds;

static void G_GNUC_PRINTF (4, 5)
    add_deed (Deeds *deeds, AlgMendKind kind, guint n_edits, const char *format, ...)
{
  va_list arguments;

  if (n_edits == 0)
    return;
  if (deeds->text->len > 0)
    g_string_append (deeds->text, "; ");
  va_start (arguments, format);
  g_string_append_vprintf (deeds->text, format, arguments);
  va_end (arguments);
  deeds->n_edits += n_edits;
  deeds->kinds |= ALG_MEND_BIT (kind);
}

typedef enum {
  WORK_TRAP,
  WORK_NO_TRAP,
  WORK_WALL,
  WORK_OPENING,
  WORK_ICE,
  WORK_NO_ICE,
  N_WORKS,
} Work;

static Work
name_work (AlgCell before, AlgCell after)
{
  if (alg_cell_is_trap (after))
    return WORK_TRAP;
  if (after == ALG_CELL_WALL || after == ALG_CELL_ICE)
    return after == ALG_CELL_WALL ? WORK_WALL : WORK_ICE;
  if (alg_cell_is_trap (before))
    return WORK_NO_TRAP;
  return before == ALG_CELL_WALL ? WORK_OPENING : WORK_NO_ICE;
}

static char *
describe_single_work (Work work, AlgPoint at)
{
  switch (work) {
  case WORK_TRAP:
    /* Translators: what a mend does. Several can be listed, and the first gets a capital. */
    return g_strdup_printf (_ ("put a trap at column %d, row %d"), at.x, at.y);
  case WORK_NO_TRAP:
    return g_strdup_printf (_ ("remove the trap at column %d, row %d"), at.x, at.y);
  case WORK_WALL:
    return g_strdup_printf (_ ("put a wall at column %d, row %d"), at.x, at.y);
  case WORK_OPENING:
    return g_strdup_printf (_ ("open the wall at column %d, row %d"), at.x, at.y);
  case WORK_ICE:
    return g_strdup_printf (_ ("lay ice at column %d, row %d"), at.x, at.y);
  default:
    return g_strdup_printf (_ ("melt the ice at column %d, row %d"), at.x, at.y);
  }
}

static char *
describe_work (Work work, guint n)
{
  switch (work) {
  case WORK_TRAP:
    return g_strdup_printf (ngettext ("add %u trap", "add %u traps", n), n);
  case WORK_NO_TRAP:
    return g_strdup_printf (ngettext ("remove %u trap", "remove %u traps", n), n);
  case WORK_WALL:
    return g_strdup_printf (ngettext ("add %u wall", "add %u walls", n), n);
  case WORK_OPENING:
    return g_strdup_printf (ngettext ("open %u wall", "open %u walls", n), n);
  case WORK_ICE:
    return g_strdup_printf (ngettext ("lay ice on %u cell", "lay ice on %u cells", n), n);
  default:
    return g_strdup_printf (ngettext ("melt the ice on %u cell", "melt the ice on %u cells", n), n);
  }
}

/* A cell is named if there is at most one other, or if it gets the trap. */
static void
add_cells (Deeds *deeds, const AlgMend *mend, const AlgMap *map)
{
  guint counts[N_WORKS] = {}, total = 0;
  AlgPoint places[N_WORKS] = {};

  for (guint i = 0; i < mend->edits->len; i++) {
    const AlgEdit *edit = &g_array_index (mend->edits, AlgEdit, i);

    if (edit->kind == ALG_EDIT_SET_CELL) {
      Work work = name_work (alg_map_get (map, edit->at), edit->cell);

      counts[work]++;
      places[work] = edit->at;
      total++;
    }
  }
  for (Work work = 0; work < N_WORKS; work++) {
    g_autofree char *text = counts[work] == 1 && (total <= 2 || work == WORK_TRAP)
                                ? describe_single_work (work, places[work])
                                : describe_work (work, counts[work]);

    add_deed (deeds, ALG_MEND_MAP, counts[work], "%s", text);
  }
}

static void
add_figures (Deeds *deeds, const AlgBoard *before, const AlgBoard *after)
{
  AlgPose mouse = after->mouse;

  if (alg_point_equal (alg_pose_cell (before->mouse), alg_pose_cell (mouse)))
    /* Translators: %s is such as “facing up”. */
    add_deed (deeds, ALG_MEND_MAP, !alg_pose_equal (before->mouse, mouse), _ ("start the mouse %s"),
              alg_direction_label (mouse.direction));
  else
    add_deed (deeds, ALG_MEND_MAP, 1, _ ("move the mouse to column %d, row %d"), mouse.x, mouse.y);
  add_deed (deeds, ALG_MEND_MAP, !alg_point_equal (before->target, after->target),
            _ ("move the cheese to column %d, row %d"), after->target.x, after->target.y);
}

static void
append_name (GString *names, AlgAction action)
{
  if (names->len > 0)
    g_string_append (names, ", ");
  g_string_append_printf (names, _ ("“%s”"), alg_action_label (action));
}

static void
add_blocks (Deeds *deeds, const AlgLevel *before, const AlgLevel *after)
{
  g_autoptr (GPtrArray) pins = alg_starter_list_new_pins (after->starter, before->starter);
  g_autoptr (GString) removed = g_string_new (NULL);
  g_autoptr (GString) pinned = g_string_new (NULL);
  AlgActionSet lost = before->palette & ~after->palette;

  for (int i = 0; i < ALG_N_ACTIONS; i++)
    if (lost & ALG_ACTION_BIT (alg_actions_in_order[i]))
      append_name (removed, alg_actions_in_order[i]);
  for (guint i = 0; i < pins->len; i++)
    append_name (pinned, ((AlgBlock *) pins->pdata[i])->action);
  /* Translators: in these two, %s is a list of blocks. */
  add_deed (deeds, ALG_MEND_PALETTE, __builtin_popcount (lost), _ ("take %s off the palette"),
            removed->str);
  add_deed (deeds, ALG_MEND_STARTER, pins->len, _ ("pin %s in the starter"), pinned->str);
}

static void
describe_edits (AlgProvenMend *proven, const AlgLevel *before)
{
  const AlgLevel *after = proven->after->level;
  g_autoptr (GString) text = g_string_new (NULL);
  Deeds deeds = { text };
  gunichar first;

  add_blocks (&deeds, before, after);
  add_cells (&deeds, proven->mend, before->board.map);
  add_figures (&deeds, &before->board, &after->board);
  proven->n_edits = deeds.n_edits;
  proven->kind =
      __builtin_popcount (deeds.kinds) > 1 ? ALG_MEND_MIXED : __builtin_ctz (deeds.kinds);

  first = g_unichar_totitle (g_utf8_get_char (text->str));
  g_string_erase (text, 0, g_utf8_next_char (text->str) - text->str);
  proven->title = g_strdup (g_string_prepend_unichar (text, first)->str);
}

static char *
describe_fate (const AlgLevel *before, const AlgLevel *after, AlgProgram *program)
{
  AlgResult was = alg_run_measure (&before->board, program);
  AlgResult is = alg_run_measure (&after->board, program);
  g_autofree char *rival = alg_winner_describe (&(AlgWinner){ NULL, was.blocks, was.cycles });
  g_autofree char *cycles = alg_count_format_cycles (is.cycles);

  /* Translators: in each of these the first %s is such as “7 blocks, 13 cycles”. */
  if (program->actions & ~after->palette)
    return g_strdup_printf (_ ("The rival (%s) cannot be built without that"), rival);
  if (alg_program_check_buildable (program, after->palette, after->starter, NULL) ==
      ALG_BUILDABLE_NO)
    return g_strdup_printf (_ ("The rival (%s) does not fit the pinned blocks"), rival);
  switch (is.outcome) {
  case ALG_OUTCOME_WON:
    return g_strdup_printf (_ ("The rival (%1$s) then takes %2$s, no fewer than the solution"),
                            rival, cycles);
  case ALG_OUTCOME_BLOCKED:
    return g_strdup_printf (_ ("The rival (%s) then runs into a wall"), rival);
  case ALG_OUTCOME_TRAPPED:
    return g_strdup_printf (_ ("The rival (%s) then ends in the trap"), rival);
  case ALG_OUTCOME_INFINITE_LOOP:
    return g_strdup_printf (_ ("The rival (%s) then goes round for ever"), rival);
  default:
    return g_strdup_printf (_ ("The rival (%s) then stops short of the cheese"), rival);
  }
}

static char *
describe_catch (const AlgTrap *trap)
{
  g_autofree char *deed = alg_player_describe (trap->player);
  g_autofree char *first = g_strdup_printf (_ ("Catches a player who %s"), deed);
  g_autofree char *others = alg_trap_describe_others (trap);

  return g_strjoin (". ", first, others, NULL);
}

static char *
describe_adoption (const AlgLevel *before, const AlgLevel *after)
{
  g_autofree char *numbers =
      alg_winner_describe (&(AlgWinner){ NULL, after->stored_blocks, after->stored_cycles });
  g_autoptr (GString) lost = g_string_new (NULL);

  for (AlgAction action = ALG_ACTION_FOR; action < ALG_N_ACTIONS; action++)
    if (before->solution->actions & ~after->solution->actions & ALG_ACTION_BIT (action))
      append_name (lost, action);
  if (lost->len == 0)
    /* Translators: %s is such as “7 blocks, 13 cycles”. */
    return g_strdup_printf (_ ("It becomes the solution (%s), and the level stays as it is"),
                            numbers);
  /* Translators: the second %s is a list of blocks. */
  return g_strdup_printf (_ ("It becomes the solution (%1$s), which then no longer uses %2$s"),
                          numbers, lost->str);
}

static char *
describe_effect (AlgProvenMend *proven, const AlgMendContext *context)
{
  const AlgLevel *before = context->before->level, *after = proven->after->level;

  if (proven->kind == ALG_MEND_SOLUTION)
    return describe_adoption (before, after);
  if (context->goal == ALG_GOAL_TRAP) {
    const AlgTrap *trap = &g_array_index (proven->after->review->traps, AlgTrap, 0);

    proven->stopped = alg_program_ref (trap->witness);
    return describe_catch (trap);
  }
  if (context->rival == NULL)
    return alg_goal_describe_met (context->goal);
  proven->stopped = alg_program_ref (context->rival);
  return describe_fate (before, after, context->rival);
}

AlgProvenMend *
alg_proven_mend_new (AlgMend *mend, AlgAssessment *after, guint weight,
                     const AlgMendContext *context)
{
  AlgProvenMend *proven = g_atomic_rc_box_new0 (AlgProvenMend);
  g_autofree char *effect = NULL;

  *proven = (AlgProvenMend){ ALG_MEND_SOLUTION, 0, weight, mend, alg_assessment_ref (after) };
  if (alg_mend_find (mend, ALG_EDIT_SET_SOLUTION) != NULL)
    proven->title = g_strdup (_ ("Adopt the best program"));
  else
    describe_edits (proven, context->before->level);
  effect = describe_effect (proven, context);
  proven->effect =
      g_strjoin (". ", effect, context->new_note != NULL ? context->new_note->message : NULL, NULL);
  return proven;
}

AlgProvenMend *
alg_proven_mend_ref (AlgProvenMend *proven)
{
  return g_atomic_rc_box_acquire (proven);
}

static void
clear_proven_mend (gpointer data)
{
  AlgProvenMend *proven = data;

  alg_mend_free (proven->mend);
  alg_assessment_unref (proven->after);
  g_free (proven->title);
  g_free (proven->effect);
  g_clear_pointer (&proven->stopped, alg_program_unref);
}

void
alg_proven_mend_unref (AlgProvenMend *proven)
{
  g_atomic_rc_box_release_full (proven, clear_proven_mend);
}

char *
alg_proven_mend_describe (const AlgProvenMend *proven)
{
  return g_strjoin (". ", proven->title, proven->effect, NULL);
}
