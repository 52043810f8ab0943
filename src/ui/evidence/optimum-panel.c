#include <glib/gi18n.h>

#include "ui/evidence/front-plot.h"
#include "ui/evidence/overlays.h"
#include "ui/evidence/panels.h"
#include "ui/widgets/wrap-box.h"

#define ALG_TYPE_OPTIMUM_PANEL (alg_optimum_panel_get_type ())
G_DECLARE_FINAL_TYPE (AlgOptimumPanel, alg_optimum_panel, ALG, OPTIMUM_PANEL, GtkBox)

struct _AlgOptimumPanel {
  GtkBox parent_instance;

  AlgStatus *summary;
  GtkWidget *stop_button, *deeper_button;
  AlgFrontPlot *plot;
  AlgItemList *list;

  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
  AlgLevel *level; /* The one that the rows are about. */
  GArray *winners; /* AlgWinner, by the index of their rows. */
};

G_DEFINE_FINAL_TYPE (AlgOptimumPanel, alg_optimum_panel, GTK_TYPE_BOX)

char *
alg_live_analysis_summarize (AlgLiveAnalysis *analysis, AlgTone *tone)
{
  static const AlgTone tones[] = {
    [ALG_VERDICT_UNDECIDED] = ALG_TONE_NOTE,         [ALG_VERDICT_OPTIMAL] = ALG_TONE_GOOD,
    [ALG_VERDICT_SHORTER_EXISTS] = ALG_TONE_WARNING, [ALG_VERDICT_BEATEN] = ALG_TONE_WARNING,
    [ALG_VERDICT_UNSOLVED] = ALG_TONE_NOTE,          [ALG_VERDICT_UNWINNABLE] = ALG_TONE_ERROR,
  };
  const AlgOptimum *optimum = alg_live_analysis_get_optimum (analysis);
  gboolean running = alg_live_analysis_is_searching (analysis);

  *tone = optimum == NULL || (running && optimum->verdict == ALG_VERDICT_UNDECIDED)
              ? ALG_TONE_PENDING
              : tones[optimum->verdict];
  if (optimum == NULL)
    return g_strdup (running ? _ ("Searching…") : _ ("The search was stopped."));
  return alg_optimum_summarize (optimum);
}

static gboolean
same_numbers (const AlgWinner *a, const AlgWinner *b)
{
  return a->program != NULL && a->blocks == b->blocks && a->cycles == b->cycles;
}

static gboolean
is_solution (AlgOptimumPanel *self, const AlgWinner *winner)
{
  return alg_program_equal (winner->program, self->level->solution);
}

static const char *
name_winner (AlgOptimumPanel *self, const AlgOptimum *optimum, const AlgWinner *winner)
{
  if (is_solution (self, winner))
    return _ ("Solution");
  if (same_numbers (&optimum->authored, winner))
    return _ ("As Good");
  if (same_numbers (&optimum->route, winner) && !same_numbers (&optimum->rival, winner))
    return _ ("Plain Route");
  return optimum->authored.program != NULL ? _ ("Rival") : _ ("Found by the Search");
}

static char *
contrast_winner (AlgOptimumPanel *self, const AlgWinner *winner)
{
  g_autoptr (AlgLiveRun) run = alg_live_run_new ();

  alg_live_run_update (run, &self->level->board, winner->program, (AlgFocus){ 0, ALG_NO_CELL });
  return alg_editor_contrast_run (self->editor, run);
}

static void
add_winner (AlgOptimumPanel *self, const AlgOptimum *optimum, const AlgWinner *winner)
{
  gboolean is_proven = winner->blocks <= optimum->proven_blocks || winner == &optimum->route;
  g_autofree char *numbers = alg_winner_describe (winner);
  g_autofree char *text = g_strdup_printf (is_proven ? _ ("%s: %s") : _ ("%s: %s, the best so far"),
                                           name_winner (self, optimum, winner), numbers);
  g_autofree char *contrast = is_solution (self, winner) ? NULL : contrast_winner (self, winner);
  const AlgItem item = {
    ALG_TONE_PLAIN,
    text,
    contrast,
    self->winners->len,
    "item.show",
    .tool = { "item.play", _ ("Play"), "alg-play-symbolic" },
    .program = is_solution (self, winner) || winner == &optimum->route ? NULL : winner->program,
    .is_card = TRUE,
  };

  alg_item_list_add (self->list, &item);
  g_array_set_size (self->winners, self->winners->len + 1);
  alg_winner_set (&g_array_index (self->winners, AlgWinner, item.index), winner);
}

static void
add_winners (AlgOptimumPanel *self, const AlgOptimum *optimum)
{
  gboolean route_listed = optimum->route.program == NULL;

  for (guint i = 0; i < optimum->front->len; i++) {
    add_winner (self, optimum, alg_optimum_get_point (optimum, i));
    route_listed |= same_numbers (&optimum->route, alg_optimum_get_point (optimum, i));
  }
  if (!route_listed)
    add_winner (self, optimum, &optimum->route);
}

static void
fill (gpointer data)
{
  AlgOptimumPanel *self = data;
  AlgOptimum *optimum = alg_live_analysis_get_optimum (self->analysis);
  gboolean running = alg_live_analysis_is_searching (self->analysis);
  AlgTone tone;
  g_autofree char *summary = alg_live_analysis_summarize (self->analysis, &tone);

  g_clear_pointer (&self->level, alg_level_unref);
  self->level = alg_level_ref (alg_editor_get_level (self->editor));
  g_array_set_size (self->winners, 0);

  alg_status_set (self->summary, tone, summary);
  gtk_widget_set_visible (self->stop_button, running);
  gtk_widget_set_visible (self->deeper_button, alg_live_analysis_can_deepen (self->analysis));
  alg_front_plot_set_optimum (self->plot, optimum);
  gtk_widget_set_visible (GTK_WIDGET (self->plot),
                          optimum == NULL || optimum->verdict != ALG_VERDICT_UNWINNABLE);
  if (optimum == NULL)
    return;

  add_winners (self, optimum);
  if (!running && alg_stop_describe (optimum->stop) != NULL)
    alg_item_list_add (self->list, &(AlgItem){ ALG_TONE_NOTE, alg_stop_describe (optimum->stop) });
}

/* Returns FALSE if the plot and the rows are a moment behind the level. */
static gboolean
preview (AlgOptimumPanel *self, const AlgWinner *winner)
{
  const AlgOptimum *optimum = alg_live_analysis_get_optimum (self->analysis);

  if (optimum == NULL || !alg_level_same_puzzle (self->level, alg_editor_get_level (self->editor)))
    return FALSE;
  if (is_solution (self, winner))
    alg_editor_set_mode (self->editor, ALG_MODE_SOLUTION);
  else
    alg_editor_set_overlay (self->editor, ALG_OVERLAY_PREVIEW, name_winner (self, optimum, winner),
                            winner->program, ALG_NO_CELL);
  return TRUE;
}

static void
act_on_winner (GSimpleAction *action, GVariant *index, gpointer data)
{
  AlgOptimumPanel *self = data;

  if (g_variant_get_uint32 (index) < self->winners->len &&
      preview (self, &g_array_index (self->winners, AlgWinner, g_variant_get_uint32 (index))) &&
      g_str_equal (g_action_get_name (G_ACTION (action)), "play"))
    alg_playback_replay (alg_editor_get_playback (self->editor));
}

static void
on_picked (AlgOptimumPanel *self, const AlgWinner *winner)
{
  preview (self, winner);
}

static void
clear_winner (gpointer winner)
{
  alg_winner_set (winner, NULL);
}

static void
alg_optimum_panel_finalize (GObject *object)
{
  AlgOptimumPanel *self = ALG_OPTIMUM_PANEL (object);

  g_array_unref (self->winners);
  g_clear_pointer (&self->level, alg_level_unref);
  g_object_unref (self->analysis);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (alg_optimum_panel_parent_class)->finalize (object);
}

static void
alg_optimum_panel_class_init (AlgOptimumPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = alg_optimum_panel_finalize;
  g_type_ensure (ALG_TYPE_FRONT_PLOT);
  g_type_ensure (ALG_TYPE_ITEM_LIST);
  g_type_ensure (ALG_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("optimum-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgOptimumPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, AlgOptimumPanel, stop_button);
  gtk_widget_class_bind_template_child (widget_class, AlgOptimumPanel, deeper_button);
  gtk_widget_class_bind_template_child (widget_class, AlgOptimumPanel, plot);
  gtk_widget_class_bind_template_child (widget_class, AlgOptimumPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
}

static void
alg_optimum_panel_init (AlgOptimumPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->winners = g_array_new (FALSE, TRUE, sizeof (AlgWinner));
  g_array_set_clear_func (self->winners, clear_winner);
}

GtkWidget *
alg_optimum_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis)
{
  static const GActionEntry entries[] = {
    { "show", act_on_winner, "u" },
    { "play", act_on_winner, "u" },
  };
  AlgOptimumPanel *self = g_object_new (ALG_TYPE_OPTIMUM_PANEL, NULL);

  self->editor = g_object_ref (editor);
  self->analysis = g_object_ref (analysis);
  g_action_map_add_action_entries (
      alg_item_list_follow (self->list, _ ("Optimum"), analysis, fill, self), entries,
      G_N_ELEMENTS (entries), self);
  return GTK_WIDGET (self);
}
