#include "ui/evidence/verdict-bar.h"

#include <glib/gi18n.h>

#include "core/count.h"
#include "core/score.h"
#include "ui/evidence/panels.h"

struct _AlgVerdictBar {
  GtkBox parent_instance;

  AlgStatus *outcome, *blocks, *cycles, *optimum, *findings;
  GtkWidget *subject, *outcome_button, *update_button, *play_button, *proof, *show_button,
      *mend_button, *deeper_button, *findings_button;

  AlgEditor *editor;
};

G_DEFINE_FINAL_TYPE (AlgVerdictBar, alg_verdict_bar, GTK_TYPE_BOX)

typedef struct {
  char *(*format) (guint64 count);
  guint64 measured, stored, max;
} Number;

static void
show_number (AlgStatus *status, const Number *number, gboolean won)
{
  g_autofree char *measured = number->format (number->measured);
  gboolean too_large = won && number->measured > number->max;
  gboolean matches = !won || (number->measured == number->stored && !too_large);
  g_autofree char *other = alg_count_format (too_large ? number->max : number->stored);
  g_autofree char *text = NULL;

  if (too_large)
    /* Translators: as in “120 blocks, the game allows 99”. */
    text = g_strdup_printf (_ ("%s, the game allows %s"), measured, other);
  else if (!matches && number->stored == 0)
    text = g_strdup_printf (_ ("%s, not in the file"), measured);
  else if (!matches)
    /* Translators: as in “29 cycles, file says 27”. */
    text = g_strdup_printf (_ ("%s, file says %s"), measured, other);
  alg_status_set (status,
                  !won      ? ALG_TONE_PLAIN
                  : matches ? ALG_TONE_GOOD
                            : ALG_TONE_ERROR,
                  text != NULL ? text : measured);
}

static void
show_outcome (AlgVerdictBar *self, AlgTone tone, const char *text)
{
  alg_status_set (self->outcome, tone, text);
  alg_widget_set_accessible_label (self->outcome_button, text);
}

static gboolean
show_estimate (AlgVerdictBar *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  g_autofree char *cycles =
      alg_count_format_cycles (alg_program_static_cycles (alg_editor_get_program (self->editor)));
  /* Translators: %s is such as “4 cycles”. */
  g_autofree char *text = g_strdup_printf (_ ("Without running it, the game estimates %s from the "
                                              "blocks alone. That estimate limits share links."),
                                           cycles);

  gtk_tooltip_set_text (tooltip, text);
  return alg_editor_get_mode (self->editor) != ALG_MODE_STARTER;
}

static void
show_result (AlgVerdictBar *self, const AlgAssessment *assessment)
{
  const AlgLevel *level = assessment->level;
  const AlgResult *result = assessment->evidence.is_measured ? &assessment->evidence.result : NULL;
  gboolean known = result != NULL && alg_result_is_known (result) && level->solution->length > 0;
  gboolean won = known && result->outcome == ALG_OUTCOME_WON;
  g_autofree char *outcome = result == NULL ? g_strdup (_ ("Measuring…"))
                             : level->solution->length == 0
                                 ? g_strdup (_ ("No solution has been built yet"))
                                 : alg_result_describe (result, level->solution);

  show_outcome (self,
                result == NULL ? ALG_TONE_PENDING
                : won          ? ALG_TONE_GOOD
                               : ALG_TONE_ERROR,
                outcome);
  if (known) {
    show_number (self->blocks,
                 &(Number){ alg_count_format_blocks, result->blocks, level->stored_blocks,
                            ALG_MAX_STORED_BLOCKS },
                 won);
    show_number (self->cycles,
                 &(Number){ alg_count_format_cycles, result->cycles, level->stored_cycles,
                            ALG_MAX_STORED_CYCLES },
                 won);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->blocks), known);
  gtk_widget_set_visible (GTK_WIDGET (self->cycles), known);
}

/* A try is measured against the stored numbers, as in the game. */
static void
show_score (AlgStatus *status, const Number *number, gboolean won)
{
  g_autofree char *measured = number->format (number->measured);
  g_autofree char *best = alg_count_format (number->stored);
  /* Translators: as in “30 cycles, the optimum is 27”. */
  g_autofree char *text = g_strdup_printf (_ ("%s, the optimum is %s"), measured, best);

  alg_status_set (status,
                  !won                                 ? ALG_TONE_PLAIN
                  : number->measured <= number->stored ? ALG_TONE_GOOD
                                                       : ALG_TONE_NOTE,
                  won && number->measured != number->stored ? text : measured);
}

static void
show_color (AlgVerdictBar *self, AlgTone tone)
{
  alg_widget_set_class (GTK_WIDGET (self), "good", tone == ALG_TONE_GOOD || tone == ALG_TONE_NOTE);
  alg_widget_set_class (GTK_WIDGET (self), "has-warnings", tone == ALG_TONE_WARNING);
  alg_widget_set_class (GTK_WIDGET (self), "has-errors", tone == ALG_TONE_ERROR);
}

static void
show_try (AlgVerdictBar *self)
{
  const AlgLevel *level = alg_editor_get_level (self->editor);
  const AlgProgram *program = alg_editor_get_program (self->editor);
  const AlgResult *result = alg_live_run_get_result (alg_editor_get_run (self->editor));
  gboolean is_played = result != NULL && !alg_editor_withholds_outcome (self->editor);
  AlgTone tone;
  g_autofree char *outcome = alg_editor_summarize_try (self->editor, &tone);

  show_outcome (self, tone, outcome);
  show_color (self, tone);
  show_score (self->blocks,
              &(Number){ alg_count_format_blocks, alg_program_count_blocks (program),
                         level->stored_blocks },
              tone == ALG_TONE_GOOD);
  if (is_played)
    show_score (self->cycles,
                &(Number){ alg_count_format_cycles, result->cycles, level->stored_cycles },
                tone == ALG_TONE_GOOD);
  gtk_widget_set_visible (GTK_WIDGET (self->blocks), program->length > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->cycles), is_played);
  gtk_widget_set_visible (self->play_button, program->length > 0 && tone == ALG_TONE_PENDING);
}

static void
show_optimum (AlgVerdictBar *self, AlgLiveAnalysis *analysis)
{
  const AlgOptimum *optimum = alg_live_analysis_get_optimum (analysis);
  gboolean has_rival = optimum != NULL && optimum->rival.program != NULL;
  AlgTone tone;
  g_autofree char *summary = alg_live_analysis_summarize (analysis, &tone);

  alg_status_set (self->optimum, tone, summary);
  gtk_widget_set_visible (self->show_button, has_rival);
  /* Beside the button for stale numbers there is no room, and the finding has one too. */
  gtk_widget_set_visible (self->mend_button, has_rival && optimum->authored.program != NULL &&
                                                 !gtk_widget_get_visible (self->update_button));
  gtk_widget_set_visible (self->deeper_button,
                          !has_rival && alg_live_analysis_can_deepen (analysis));
}

static void
show_findings (AlgVerdictBar *self, const GPtrArray *findings)
{
  guint errors = alg_findings_count (findings, ALG_SEVERITY_ERROR);
  guint count = errors + alg_findings_count (findings, ALG_SEVERITY_WARNING);
  g_autofree char *number = alg_count_format (count);
  g_autofree char *label =
      g_strdup_printf (ngettext ("%u finding to review", "%u findings to review", count), count);

  alg_status_set (self->findings, errors > 0 ? ALG_TONE_ERROR : ALG_TONE_WARNING, number);
  alg_widget_set_accessible_label (self->findings_button, label);
  gtk_widget_set_visible (self->findings_button, count > 0);
}

static void
update (AlgVerdictBar *self, AlgLiveAnalysis *analysis)
{
  const AlgAssessment *assessment = alg_live_analysis_get_assessment (analysis);
  AlgMode mode = alg_editor_get_mode (self->editor);

  alg_label_show_text (self->subject, mode == ALG_MODE_TRY ? _ ("Try:") : _ ("Solution:"));
  gtk_widget_set_visible (self->subject, mode != ALG_MODE_SOLUTION);
  gtk_widget_set_visible (self->proof, mode != ALG_MODE_TRY);
  gtk_widget_set_visible (self->update_button,
                          mode != ALG_MODE_TRY &&
                              alg_assessment_find_numbers_mend (assessment) != NULL);
  if (mode == ALG_MODE_TRY) {
    show_try (self);
    return;
  }
  gtk_widget_set_visible (self->play_button, FALSE);
  show_result (self, assessment);
  show_color (self, alg_tone_from_standing (alg_assessment_get_standing (assessment)));
  show_optimum (self, analysis);
  show_findings (self, assessment->findings);
}

void
alg_verdict_bar_bind (AlgVerdictBar *self, AlgEditor *editor, AlgLiveAnalysis *analysis)
{
  self->editor = editor;
  g_signal_connect_object (analysis, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, analysis);
}

static void
alg_verdict_bar_class_init (AlgVerdictBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ALG_TYPE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("verdict-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, subject);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, outcome);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, blocks);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, cycles);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, optimum);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, findings);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, outcome_button);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, update_button);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, show_button);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, mend_button);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, deeper_button);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, proof);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, findings_button);
  gtk_widget_class_set_css_name (widget_class, "verdictbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
alg_verdict_bar_init (AlgVerdictBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self->cycles), TRUE);
  g_signal_connect_swapped (self->cycles, "query-tooltip", G_CALLBACK (show_estimate), self);
}
