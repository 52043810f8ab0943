#include "ui/evidence/verdict-bar.h"

#include <glib/gi18n.h>

#include "core/count.h"
#include "core/score.h"
#include "ui/evidence/panels.h"

struct _AlgVerdictBar {
  GtkBox parent_instance;

  AlgStatus *outcome, *blocks, *cycles, *static_cycles, *optimum, *findings;
  GtkWidget *subject, *outcome_button, *update_button, *show_button, *deeper_button, *find_button,
      *findings_button;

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
  gboolean matches = number->measured == number->stored && !too_large;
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
show_result (AlgVerdictBar *self, const AlgAssessment *assessment)
{
  const AlgLevel *level = assessment->level;
  const AlgResult *result = assessment->evidence.is_measured ? &assessment->evidence.result : NULL;
  gboolean known = result != NULL && alg_result_is_known (result) && level->solution->length > 0;
  gboolean won = known && result->outcome == ALG_OUTCOME_WON;
  g_autofree char *outcome = result == NULL ? g_strdup (_ ("Measuring…"))
                             : level->solution->length == 0
                                 ? g_strdup (_ ("The level has no solution"))
                                 : alg_result_describe (result, level->solution);

  alg_status_set (self->outcome,
                  result == NULL ? ALG_TONE_PENDING
                  : won          ? ALG_TONE_GOOD
                                 : ALG_TONE_ERROR,
                  outcome);
  alg_widget_set_accessible_label (self->outcome_button, outcome);
  if (known) {
    g_autofree char *estimate = alg_count_format (alg_program_static_cycles (level->solution));
    /* Translators: the cycles as estimated from the blocks alone. */
    g_autofree char *text = g_strdup_printf (_ ("static %s"), estimate);

    show_number (self->blocks,
                 &(Number){ alg_count_format_blocks, result->blocks, level->stored_blocks,
                            ALG_MAX_STORED_BLOCKS },
                 won);
    show_number (self->cycles,
                 &(Number){ alg_count_format_cycles, result->cycles, level->stored_cycles,
                            ALG_MAX_STORED_CYCLES },
                 won);
    alg_status_set (self->static_cycles, ALG_TONE_PLAIN, text);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->blocks), known);
  gtk_widget_set_visible (GTK_WIDGET (self->cycles), known);
  /* Two saturated counts would leave no room for the outcome. */
  gtk_widget_set_visible (GTK_WIDGET (self->static_cycles),
                          known && result->cycles != ALG_COUNT_SATURATED);
  gtk_widget_set_visible (self->subject, alg_editor_get_mode (self->editor) != ALG_MODE_SOLUTION);
  gtk_widget_set_visible (self->update_button,
                          alg_assessment_find_numbers_mend (assessment) != NULL);
}

/* It is green only once it is known that there is nothing to mend. */
static void
show_standing (AlgVerdictBar *self, const AlgAssessment *assessment)
{
  AlgStanding standing = alg_assessment_get_standing (assessment);
  gboolean is_good = standing == ALG_STANDING_GOOD || standing == ALG_STANDING_NOTE;

  alg_widget_set_class (GTK_WIDGET (self), "good", is_good);
  alg_widget_set_class (GTK_WIDGET (self), "has-warnings", standing == ALG_STANDING_WARNING);
  alg_widget_set_class (GTK_WIDGET (self), "has-errors", standing == ALG_STANDING_ERROR);
}

static void
show_optimum (AlgVerdictBar *self, AlgLiveAnalysis *analysis)
{
  const AlgOptimum *optimum = alg_live_analysis_get_optimum (analysis);
  gboolean unsolved = optimum != NULL && optimum->verdict == ALG_VERDICT_UNSOLVED;
  gboolean has_rival = optimum != NULL && optimum->rival.program != NULL;
  AlgTone tone;
  g_autofree char *summary = alg_live_analysis_summarize (analysis, &tone);

  alg_status_set (self->optimum, tone, summary);
  gtk_widget_set_visible (self->show_button, has_rival && !unsolved);
  gtk_widget_set_visible (self->find_button, has_rival && unsolved);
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

  show_result (self, assessment);
  show_standing (self, assessment);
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
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, static_cycles);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, optimum);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, findings);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, outcome_button);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, update_button);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, show_button);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, deeper_button);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, find_button);
  gtk_widget_class_bind_template_child (widget_class, AlgVerdictBar, findings_button);
  gtk_widget_class_set_css_name (widget_class, "verdictbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
alg_verdict_bar_init (AlgVerdictBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
