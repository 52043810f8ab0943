#include "review/habits.h"

#include <glib/gi18n.h>

#include "edit/program-edit.h"
#include "formats/program-text.h"

/* Each goes inside a `while`. One without a body is the mirror image of the one before it. */
static const struct {
  const char *name, *description, *body;
} habits[ALG_N_HABITS] = {
  /* Translators: these follow “a player who”. */
  { "straight", N_ ("only goes straight on"), "move-forward" },
  { "left-at-walls", N_ ("turns left at every wall"),
    "if path-ahead { move-forward } else { turn-left }" },
  { "right-at-walls", N_ ("turns right at every wall") },
  { "every-left", N_ ("takes every turning on the left"),
    "move-forward if path-left { turn-left }" },
  { "every-right", N_ ("takes every turning on the right") },
  { "corridor-left", N_ ("follows the corridor, and tries left first"),
    "if path-ahead { move-forward } else { if path-left { turn-left } else { turn-right } }" },
  { "corridor-right", N_ ("follows the corridor, and tries right first") },
  { "left-hand", N_ ("keeps the left hand on the wall"),
    "if path-left { turn-left move-forward } "
    "else { if path-ahead { move-forward } else { turn-right } }" },
  { "right-hand", N_ ("keeps the right hand on the wall") },
};

const char *
alg_habit_get_name (guint habit)
{
  return habits[habit].name;
}

const char *
alg_habit_describe (guint habit)
{
  return _ (habits[habit].description);
}

/* An `if` has just the bodies of a switch with a default, and a `while` that of a `for`. */
AlgProgram *
alg_program_use_stand_ins (const AlgProgram *program, AlgActionSet palette, guint count)
{
  GPtrArray *blocks = alg_block_array_new ();

  for (guint i = 0; i < program->length; i++) {
    AlgBlock *block = alg_block_copy (program->blocks[i]);

    if (block->action == ALG_ACTION_IF && !(palette & ALG_ACTION_BIT (ALG_ACTION_IF)))
      block->action = ALG_ACTION_SWITCH;
    if (block->action == ALG_ACTION_WHILE && !(palette & ALG_ACTION_BIT (ALG_ACTION_WHILE))) {
      block->action = ALG_ACTION_FOR;
      block->count = count;
    }
    for (guint body = 0; body < block->n_bodies; body++)
      alg_block_set_body (block, body,
                          alg_program_use_stand_ins (block->bodies[body].program, palette, count));
    g_ptr_array_add (blocks, block);
  }
  return alg_program_new_take (blocks);
}

static AlgProgram *
create_program (guint habit, AlgActionSet palette)
{
  gboolean is_mirrored = habits[habit].body == NULL;
  g_autofree char *text = g_strdup_printf ("while { %s }", habits[habit - is_mirrored].body);
  g_autoptr (AlgProgram) parsed = alg_program_parse (text, NULL);
  g_autoptr (AlgProgram) program = alg_program_use_stand_ins (parsed, palette, ALG_MAX_REPEAT);

  return is_mirrored ? alg_program_mirror (program) : g_steal_pointer (&program);
}

AlgProgram *
alg_habit_get_program (guint habit, AlgActionSet palette)
{
  static AlgProgram *programs[ALG_N_HABITS][2][2];
  gboolean has_while = (palette & ALG_ACTION_BIT (ALG_ACTION_WHILE)) != 0;
  gboolean has_if = (palette & ALG_ACTION_BIT (ALG_ACTION_IF)) != 0;
  AlgProgram **program = &programs[habit][has_while][has_if];

  if (g_once_init_enter (program))
    g_once_init_leave (program, create_program (habit, palette));
  return *program;
}
