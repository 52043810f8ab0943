#include <glib/gi18n.h>

#include "ui/evidence/adoption.h"
#include "ui/evidence/panels.h"

#define MAX_LISTED_TRAPS 12U

typedef struct {
  AlgItemList *list;
  AlgEditor *editor;
  AlgLiveAnalysis *analysis;

  /* What the rows show. */
  AlgLevel *level;
  GPtrArray *findings;
  AlgReview *review;
} Panel;

static void
forget (Panel *panel)
{
  g_clear_pointer (&panel->level, alg_level_unref);
  g_clear_pointer (&panel->findings, g_ptr_array_unref);
  g_clear_pointer (&panel->review, alg_review_unref);
}

static void
panel_free (gpointer data)
{
  Panel *panel = data;

  forget (panel);
  g_object_unref (panel->analysis);
  g_object_unref (panel->editor);
  g_free (panel);
}

static gboolean
is_searching (const Panel *panel)
{
  return alg_live_search_is_running (alg_live_analysis_get_solver (panel->analysis)) ||
         alg_live_search_is_running (alg_live_analysis_get_reviewer (panel->analysis));
}

static void
add_findings (Panel *panel)
{
  const GPtrArray *findings = panel->findings;
  gboolean pending = findings == NULL || is_searching (panel);
  guint count = 0;

  for (guint i = 0; findings != NULL && i < findings->len; i++) {
    const AlgFinding *finding = findings->pdata[i];
    AlgItem item = { alg_tone_from_severity (finding->severity), finding->message, NULL, i,
                     "item.reveal" };

    /* An avoidable block has its row further down, with its witness. */
    if (finding->rule == ALG_RULE_AVOIDABLE || ++count > ALG_ITEM_LIST_LIMIT)
      continue;
    if (finding->mended != NULL)
      item.buttons[0] = (AlgItemButton){ "item.mend", finding->mend_label };
    else if (finding->rule == ALG_RULE_UNDECIDED)
      item.buttons[0] = (AlgItemButton){ "item.deepen", _ ("Search Deeper") };
    alg_item_list_add (panel->list, &item);
  }
  alg_item_list_add_rest (panel->list, count);
  if (count == 0)
    alg_item_list_add (panel->list,
                       &(AlgItem){ pending ? ALG_TONE_PENDING : ALG_TONE_GOOD,
                                   pending ? _ ("Nothing found so far") : _ ("Nothing to mend") });
}

static AlgTone
get_trap_tone (const AlgTrap *trap)
{
  if (trap->verdict == ALG_TRAP_UNDECIDED)
    return ALG_TONE_PENDING;
  if (trap->verdict == ALG_TRAP_MEANINGFUL)
    return ALG_TONE_GOOD;
  return trap->verdict == ALG_TRAP_ON_SOLUTION_PATH ? ALG_TONE_ERROR : ALG_TONE_WARNING;
}

/* Of a lake, only those with a witness or in focus: the findings speak for the rest. */
static void
add_traps (Panel *panel)
{
  const GArray *traps = panel->review->traps;
  AlgPoint focus = alg_editor_get_focus (panel->editor).cell;
  guint listed = 0;

  for (guint i = 0; i < traps->len; i++) {
    const AlgTrap *trap = &g_array_index (traps, AlgTrap, i);
    g_autofree char *text = NULL;

    if (traps->len > MAX_LISTED_TRAPS && (trap->witness == NULL || listed >= MAX_LISTED_TRAPS) &&
        !alg_point_equal (trap->cell, focus))
      continue;
    listed++;
    text = alg_trap_describe (trap);
    alg_item_list_add (panel->list,
                       &(AlgItem){ get_trap_tone (trap),
                                   text,
                                   NULL,
                                   i,
                                   "item.show-trap",
                                   { { trap->witness != NULL ? "item.play-trap" : NULL,
                                       _ ("Play the Witness"), "alg-play-symbolic" } } });
  }

  if (listed < traps->len) {
    guint rest = traps->len - listed;
    g_autofree char *text = g_strdup_printf (
        ngettext ("%u trap is not listed. Select it on the map for its verdict.",
                  "%u traps are not listed. Select one on the map for its verdict.", rest),
        rest);

    alg_item_list_add (panel->list, &(AlgItem){ .text = text });
  }
}

static void
add_suggestions (Panel *panel)
{
  const AlgReview *review = panel->review;
  gboolean suggesting = alg_live_analysis_is_suggesting (panel->analysis);
  gboolean moves = review->traps->len == 1;
  AlgItem status = { .buttons = {
                         { "item.suggest", suggesting ? _ ("Hide") : _ ("Suggest Traps") } } };

  if (!suggesting)
    status.text =
        review->traps->len == 0 ? _ ("The level has no trap") : _ ("Where else would one work?");
  else if (!alg_editor_solution_wins (panel->editor))
    status.text = _ ("Suggestions need a solution that wins");
  else if (alg_live_search_is_running (alg_live_analysis_get_reviewer (panel->analysis)))
    status =
        (AlgItem){ ALG_TONE_PENDING, _ ("Looking for cells…"), .buttons = { status.buttons[0] } };
  else if (review->stop != ALG_STOP_FINISHED)
    status = (AlgItem){ ALG_TONE_NOTE, _ ("There may be more cells"),
                        .buttons = { { "item.deepen", _ ("Search Deeper") }, status.buttons[0] } };
  else
    status.text = review->suggestions->len == 0 ? _ ("On no cell would a new trap catch anyone")
                                                : _ ("Click a marked cell to put the trap there");
  alg_item_list_add (panel->list, &status);

  if (alg_live_analysis_get_suggestions (panel->analysis) == NULL)
    return;
  for (guint i = 0; i < MIN (review->suggestions->len, ALG_ITEM_LIST_LIMIT); i++) {
    const AlgTrap *trap = &g_array_index (review->suggestions, AlgTrap, i);
    g_autofree char *text = g_strdup_printf (_ ("Column %d, row %d"), trap->cell.x, trap->cell.y);
    const AlgItem item = {
      ALG_TONE_PLAIN,
      text,
      trap->stops_slide ? _ ("Its witness wins only because ground stops the slide") : NULL,
      i,
      "item.show-suggestion",
      { { "item.play-suggestion", _ ("Play the Witness"), "alg-play-symbolic" },
        { "item.place", moves ? _ ("Move Here") : _ ("Place") } },
    };

    alg_item_list_add (panel->list, &item);
  }
  alg_item_list_add_rest (panel->list, review->suggestions->len);
}

static void
add_concepts (Panel *panel)
{
  static const AlgTone tones[] = { [ALG_CONCEPT_UNDECIDED] = ALG_TONE_PENDING,
                                   [ALG_CONCEPT_NEEDED] = ALG_TONE_GOOD,
                                   [ALG_CONCEPT_AVOIDABLE] = ALG_TONE_NOTE };

  for (guint i = 0; i < panel->review->concepts->len; i++) {
    const AlgConcept *taught = &g_array_index (panel->review->concepts, AlgConcept, i);
    g_autofree char *text = alg_concept_describe (taught);
    gboolean shown = taught->witness != NULL;

    if (i == 0)
      alg_item_list_add_heading (panel->list, _ ("What It Teaches"));
    alg_item_list_add (panel->list,
                       &(AlgItem){ tones[taught->verdict],
                                   text,
                                   NULL,
                                   i,
                                   shown ? "item.show-concept" : NULL,
                                   { { shown ? "item.play-concept" : NULL, _ ("Play the Witness"),
                                       "alg-play-symbolic" } } });
  }
}

static void
fill (gpointer data)
{
  Panel *panel = data;
  GPtrArray *findings = alg_live_analysis_get_findings (panel->analysis);
  AlgReview *review = alg_live_analysis_get_review (panel->analysis);

  forget (panel);
  panel->level = alg_level_ref (alg_editor_get_level (panel->editor));
  panel->findings = findings != NULL ? g_ptr_array_ref (findings) : NULL;
  panel->review = review != NULL ? alg_review_ref (review) : NULL;

  /* While they are asked for, suggestions come first, so that they are in view. */
  if (review != NULL && alg_live_analysis_is_suggesting (panel->analysis))
    add_suggestions (panel);
  alg_item_list_add_heading (panel->list, _ ("Findings"));
  add_findings (panel);
  if (review == NULL)
    return;
  alg_item_list_add_heading (panel->list, _ ("Traps"));
  add_traps (panel);
  if (!alg_live_analysis_is_suggesting (panel->analysis))
    add_suggestions (panel);
  if (alg_editor_solution_wins (panel->editor))
    add_concepts (panel);
}

/* The rows may be a moment behind the level, and a mend of an old level would undo the edit. */
static gboolean
is_current (const Panel *panel)
{
  return panel->level == alg_editor_get_level (panel->editor);
}

static const AlgFinding *
get_finding (const Panel *panel, GVariant *index)
{
  guint i = g_variant_get_uint32 (index);

  return is_current (panel) && panel->findings != NULL && i < panel->findings->len
             ? panel->findings->pdata[i]
             : NULL;
}

static void
reveal (GSimpleAction *action, GVariant *index, gpointer data)
{
  Panel *panel = data;
  const AlgFinding *finding = get_finding (panel, index);

  if (finding == NULL)
    return;
  if (finding->rule == ALG_RULE_ID || finding->rule == ALG_RULE_TITLE ||
      finding->rule == ALG_RULE_SLUG)
    gtk_widget_activate_action (GTK_WIDGET (panel->list), "page.show-panel", "s", "level");
  else if (finding->rule == ALG_RULE_BEATEN || finding->rule == ALG_RULE_SHORTER_EXISTS ||
           finding->rule == ALG_RULE_UNSOLVED)
    gtk_widget_activate_action (GTK_WIDGET (panel->list), "page.show-rival", NULL);
  else
    alg_editor_reveal (panel->editor, finding->block, finding->cell);
}

static void
mend (GSimpleAction *action, GVariant *index, gpointer data)
{
  Panel *panel = data;
  const AlgFinding *finding = get_finding (panel, index);
  AlgLevel *mended = finding != NULL ? finding->mended : NULL;

  if (mended != NULL && mended->solution != panel->level->solution)
    alg_offer_adoption (
        GTK_WIDGET (panel->list), panel->editor, mended->solution,
        &(AlgResult){ .blocks = mended->stored_blocks, .cycles = mended->stored_cycles });
  else if (mended != NULL)
    alg_document_mend (alg_editor_get_document (panel->editor), mended);
}

static void
show_witness (Panel *panel, GSimpleAction *action, const char *label, AlgProgram *witness,
              AlgPoint trap)
{
  alg_editor_reveal (panel->editor, 0, trap);
  alg_editor_set_overlay (panel->editor, ALG_OVERLAY_PREVIEW, label, witness,
                          witness != NULL ? trap : ALG_NO_CELL);
  if (g_str_has_prefix (g_action_get_name (G_ACTION (action)), "play"))
    alg_playback_play (alg_editor_get_playback (panel->editor));
}

static void
act_on_trap (GSimpleAction *action, GVariant *index, gpointer data)
{
  Panel *panel = data;
  const char *name = g_action_get_name (G_ACTION (action));
  const GArray *traps;
  const AlgTrap *trap;

  if (!is_current (panel) || panel->review == NULL)
    return;
  traps = g_str_has_suffix (name, "-trap") ? panel->review->traps : panel->review->suggestions;
  if (g_variant_get_uint32 (index) >= traps->len)
    return;

  trap = &g_array_index (traps, AlgTrap, g_variant_get_uint32 (index));
  if (g_str_equal (name, "place"))
    alg_live_analysis_take_suggestion (panel->analysis, trap->cell);
  else
    show_witness (panel, action, _ ("Witness"), trap->witness, trap->cell);
}

static void
act_on_concept (GSimpleAction *action, GVariant *index, gpointer data)
{
  Panel *panel = data;

  if (is_current (panel) && panel->review != NULL &&
      g_variant_get_uint32 (index) < panel->review->concepts->len) {
    const AlgConcept *taught =
        &g_array_index (panel->review->concepts, AlgConcept, g_variant_get_uint32 (index));
    g_autofree char *label =
        g_strdup_printf (_ ("Without “%s”"), alg_action_label (taught->action));

    show_witness (panel, action, label, taught->witness, ALG_NO_CELL);
  }
}

static void
suggest (GSimpleAction *action, GVariant *index, gpointer data)
{
  gtk_widget_activate_action (GTK_WIDGET (((Panel *) data)->list), "page.suggest", NULL);
}

static void
deepen (GSimpleAction *action, GVariant *index, gpointer data)
{
  gtk_widget_activate_action (GTK_WIDGET (((Panel *) data)->list), "page.search-deeper", NULL);
}

GtkWidget *
alg_review_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis)
{
  static const GActionEntry entries[] = {
    { "reveal", reveal, "u" },
    { "mend", mend, "u" },
    { "show-trap", act_on_trap, "u" },
    { "play-trap", act_on_trap, "u" },
    { "show-suggestion", act_on_trap, "u" },
    { "play-suggestion", act_on_trap, "u" },
    { "place", act_on_trap, "u" },
    { "show-concept", act_on_concept, "u" },
    { "play-concept", act_on_concept, "u" },
    { "suggest", suggest, "u" },
    { "deepen", deepen, "u" },
  };
  Panel *panel = g_new (Panel, 1);

  *panel = (Panel){ g_object_new (ALG_TYPE_ITEM_LIST, NULL), g_object_ref (editor),
                    g_object_ref (analysis) };
  g_object_set_data_full (G_OBJECT (panel->list), "panel", panel, panel_free);
  g_action_map_add_action_entries (
      alg_item_list_follow (panel->list, _ ("Review"), analysis, fill, panel), entries,
      G_N_ELEMENTS (entries), panel);
  return GTK_WIDGET (panel->list);
}
