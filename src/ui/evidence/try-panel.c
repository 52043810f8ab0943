#include <glib/gi18n.h>

#include "core/buildable.h"
#include "core/score.h"
#include "ui/evidence/adoption.h"
#include "ui/evidence/overlays.h"
#include "ui/evidence/panel.h"
#include "ui/evidence/panels.h"

/* NULL until the try has been played to its end. */
static const AlgResult *
get_played_result (AlgEditor *editor)
{
  return alg_editor_withholds_outcome (editor)
             ? NULL
             : alg_live_run_get_result (alg_editor_get_run (editor));
}

/* The palette or the starter may have changed since the try was built. */
static gboolean
is_buildable (AlgEditor *editor, AlgObstacle *obstacle)
{
  const AlgLevel *level = alg_editor_get_level (editor);

  return alg_program_check_buildable (alg_editor_get_program (editor), level->palette,
                                      level->starter, obstacle) != ALG_BUILDABLE_NO;
}

char *
alg_editor_summarize_try (AlgEditor *editor, AlgTone *tone)
{
  const AlgProgram *program = alg_editor_get_program (editor);
  const AlgResult *result = alg_live_run_get_result (alg_editor_get_run (editor));

  *tone = ALG_TONE_PENDING;
  if (program->length == 0)
    return g_strdup (_ ("Build a program, as a player would"));
  if (result == NULL)
    return g_strdup (_ ("Measuring…"));
  if (!is_buildable (editor, NULL)) {
    *tone = ALG_TONE_WARNING;
    return g_strdup (_ ("A player could not run this"));
  }
  if (alg_editor_withholds_outcome (editor) && alg_result_is_known (result))
    return g_strdup (_ ("Play it to see how it ends"));
  *tone = result->outcome == ALG_OUTCOME_WON ? ALG_TONE_GOOD : ALG_TONE_ERROR;
  return alg_result_describe (result, program);
}

static void
add_text (AlgPanel *panel, AlgTone tone, const char *text)
{
  alg_item_list_add (panel->list, &(AlgItem){ tone, text });
}

static void
add_remarks (AlgPanel *panel, const AlgResult *result)
{
  const AlgPath *safe_path = alg_live_run_get_safe_path (alg_editor_get_run (panel->editor));
  g_autofree char *numbers =
      alg_winner_describe (&(AlgWinner){ NULL, result->blocks, result->cycles });
  /* Translators: %s is such as “7 blocks, 30 cycles”. */
  g_autofree char *used = g_strdup_printf (_ ("Used %s"), numbers);
  g_autofree char *contrast =
      alg_editor_contrast_run (panel->editor, alg_editor_get_run (panel->editor));

  alg_item_list_add_heading (panel->list, _ ("This Try"));
  alg_item_list_add (panel->list, &(AlgItem){ ALG_TONE_PLAIN, used, contrast });
  if (safe_path != NULL && safe_path->outcome <= ALG_OUTCOME_INFINITE_LOOP)
    add_text (panel, ALG_TONE_NOTE,
              safe_path->outcome == ALG_OUTCOME_WON
                  ? _ ("Without that trap it would have won.")
                  : _ ("It would not have won without that trap either."));
  if (alg_level_hints_repetition (panel->assessment->level, alg_editor_get_program (panel->editor),
                                  result))
    add_text (panel, ALG_TONE_NOTE, _ ("Hint: try tightening the repeat counts."));
}

static gboolean
counts (AlgEditor *editor)
{
  AlgTone tone;

  g_free (alg_editor_summarize_try (editor, &tone));
  return alg_editor_get_mode (editor) == ALG_MODE_TRY && tone == ALG_TONE_GOOD;
}

static void
fill (AlgPanel *panel)
{
  const AlgLevel *level = panel->assessment->level;
  const AlgResult *result = get_played_result (panel->editor);
  g_autofree char *numbers = alg_level_get_display_numbers (level);
  /* Translators: %s is such as “6 blocks, 27 cycles”. */
  g_autofree char *goal = g_strdup_printf (_ ("Players are told that the optimum is %s"), numbers);
  g_auto (AlgObstacle) obstacle = {};

  alg_item_list_add_heading (panel->list, _ ("As a Player Sees It"));
  add_text (panel, ALG_TONE_PLAIN,
            _ ("Build from the starter, with the level’s blocks. The file stays as it is."));
  add_text (panel, ALG_TONE_PLAIN, goal);
  if (!is_buildable (panel->editor, &obstacle))
    add_text (panel, ALG_TONE_WARNING, obstacle.reason);
  else if (result != NULL && alg_result_is_known (result))
    add_remarks (panel, result);
  alg_item_list_add (panel->list,
                     &(AlgItem){ .text = "",
                                 .buttons = { { "item.restart", _ ("Start Over") },
                                              { counts (panel->editor) ? "item.adopt" : NULL,
                                                _ ("Make Solution…"), ALG_ADOPT_ICON } } });
}

static void
restart (GSimpleAction *action, GVariant *index, gpointer data)
{
  alg_editor_restart_try (((AlgPanel *) data)->editor);
}

static void
adopt (GSimpleAction *action, GVariant *index, gpointer data)
{
  AlgPanel *panel = data;

  /* The button may be a moment behind the try. */
  if (counts (panel->editor))
    alg_offer_adoption (GTK_WIDGET (panel->list), panel->editor,
                        alg_editor_get_program (panel->editor), get_played_result (panel->editor));
}

GtkWidget *
alg_try_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis)
{
  static const GActionEntry entries[] = { { "restart", restart, "u" }, { "adopt", adopt, "u" } };

  return alg_panel_new (&(AlgPanel){ NULL, editor, analysis, fill }, _ ("Try"), entries,
                        G_N_ELEMENTS (entries));
}
