#include "ui/evidence/adoption.h"

#include <glib/gi18n.h>

#include "check/optimum-findings.h"
#include "core/score.h"
#include "ui/program/program-thumbnail.h"
#include "ui/widgets/dialogs.h"

typedef struct {
  AlgEditor *editor;
  AlgLevel *level; /* The one that the numbers were measured on. */
  AlgWinner winner;
} Adoption;

static void
on_answered (gpointer data, const char *response)
{
  g_autofree Adoption *adoption = data;
  g_autoptr (AlgEditor) editor = adoption->editor;
  g_autoptr (AlgLevel) measured = adoption->level;
  g_autoptr (AlgProgram) program = adoption->winner.program;
  g_autoptr (AlgMend) mend = NULL;

  if (!g_str_equal (response, "adopt"))
    return;

  /* The file may have been reloaded while the question was open. */
  if (alg_board_equal (&measured->board, &alg_editor_get_level (editor)->board)) {
    mend = alg_mend_new_adoption (&adoption->winner);
  } else {
    mend = alg_mend_new (NULL);
    alg_mend_add (mend, &(AlgEdit){ ALG_EDIT_SET_SOLUTION, .program = program });
  }
  alg_editor_set_mode (editor, ALG_MODE_SOLUTION);
  alg_document_commit (alg_editor_get_document (editor),
                       alg_mend_apply (mend, alg_editor_get_level (editor)), NULL);
}

static char *
describe_change (const AlgLevel *level, const AlgWinner *winner)
{
  g_autofree char *before = alg_level_get_display_numbers (level);
  g_autofree char *after = alg_winner_describe (winner);
  GString *text = g_string_new (NULL);

  if (level->solution->length == 0)
    g_string_printf (text, _ ("The level will store %s."), after);
  else
    /* Translators: each %s is “7 blocks, 13 cycles” or the like. */
    g_string_printf (text, _ ("The stored numbers go from %s to %s."), before, after);
  for (int action = ALG_ACTION_FOR; action < ALG_N_ACTIONS; action++)
    if (level->solution->actions & ~winner->program->actions & ALG_ACTION_BIT (action))
      g_string_append_printf (g_string_append_c (text, ' '),
                              _ ("The solution will no longer use “%s”."),
                              alg_action_label ((AlgAction) action));
  if (!alg_result_is_storable (&(AlgResult){ .blocks = winner->blocks, .cycles = winner->cycles }))
    g_string_append_printf (text, " %s", _ ("The game does not accept such numbers."));
  return g_string_free (text, FALSE);
}

void
alg_offer_adoption (GtkWidget *parent, AlgEditor *editor, const AlgProgram *program,
                    const AlgResult *result)
{
  Adoption adoption = {
    g_object_ref (editor),
    alg_level_ref (alg_editor_get_level (editor)),
    { alg_program_clone (program), result->blocks, result->cycles },
  };
  g_autofree char *body = describe_change (adoption.level, &adoption.winner);
  AlgProgramThumbnail *blocks = g_object_new (ALG_TYPE_PROGRAM_THUMBNAIL, NULL);
  const AlgQuestion question = {
    _ ("Make This the Solution?"),
    body,
    GTK_WIDGET (blocks),
    { { "cancel", _ ("_Cancel") }, { "adopt", _ ("_Make Solution"), ADW_RESPONSE_SUGGESTED } },
  };

  alg_program_thumbnail_show (blocks, adoption.winner.program);
  alg_ask (parent, &question, on_answered, g_memdup2 (&adoption, sizeof adoption));
}
