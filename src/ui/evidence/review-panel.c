#include <glib/gi18n.h>

#include "check/player-findings.h"
#include "design/goal.h"
#include "ui/evidence/adoption.h"
#include "ui/evidence/crowd-section.h"
#include "ui/evidence/panel.h"
#include "ui/evidence/panels.h"

#define MAX_LISTED_TRAPS 12U

static const AlgReview *
get_review (const AlgPanel *panel)
{
  return panel->assessment->review;
}

static gboolean
is_about_the_rival (const AlgFinding *finding)
{
  return finding->rule == ALG_RULE_BEATEN || finding->rule == ALG_RULE_SHORTER_EXISTS ||
         finding->rule == ALG_RULE_UNSOLVED;
}

static AlgItemButton
offer_mend (const AlgMend *mend, const char *action)
{
  return (AlgItemButton){ action, mend->label,
                          alg_mend_find (mend, ALG_EDIT_SET_SOLUTION) != NULL ? ALG_ADOPT_ICON
                                                                              : NULL };
}

static void
add_findings (AlgPanel *panel)
{
  static const char *const mend_actions[ALG_MAX_MENDS] = { "item.mend", "item.other-mend" };
  const GPtrArray *findings = panel->assessment->findings;
  gboolean pending = panel->assessment->is_provisional;
  guint count = 0;

  for (guint i = 0; i < findings->len; i++) {
    const AlgFinding *finding = findings->pdata[i];
    AlgItem item = { alg_tone_from_severity (finding->severity), finding->message, NULL, i,
                     "item.reveal" };
    int place = 0;
    AlgGoal goal;

    /* An avoidable block has its row further down, with its witness. */
    if (finding->rule == ALG_RULE_AVOIDABLE || ++count > ALG_ITEM_LIST_LIMIT)
      continue;
    if (alg_finding_get_goal (finding, panel->assessment->level, &goal))
      item.buttons[place++] = (AlgItemButton){ "item.find-mends", _ ("Mend…") };
    for (int own = 0; own < ALG_MAX_MENDS && finding->mends[own] != NULL; own++)
      item.buttons[place++] = offer_mend (finding->mends[own], mend_actions[own]);
    if (is_about_the_rival (finding))
      item.tool = (AlgItemButton){ "item.play-rival", _ ("Play the Rival"), "alg-play-symbolic" };
    if (finding->rule == ALG_RULE_NOTHING_NEW)
      item.tool = (AlgItemButton){ "item.play-rival", _ ("Play This Player"), "alg-play-symbolic" };
    if (finding->rule == ALG_RULE_UNDECIDED && alg_live_analysis_can_deepen (panel->analysis))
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

/* Whom it catches comes first, and its place after that. */
static void
describe_catch (const AlgTrap *trap, char **text, char **detail)
{
  g_autofree char *deed = trap->player != NULL ? alg_player_describe (trap->player) : NULL;
  g_autofree char *place = g_strdup_printf (_ ("Column %d, row %d"), trap->cell.x, trap->cell.y);
  g_autofree char *others = alg_trap_describe_others (trap);
  const char *slide =
      trap->stops_slide ? _ ("Its witness wins only because ground stops the slide") : NULL;

  *text = deed != NULL ? g_strdup_printf (_ ("Catches a player who %s"), deed)
                       : g_strdup (_ ("Catches only a program that the search found"));
  *detail =
      g_strjoin (". ", place, others != NULL ? others : slide, others != NULL ? slide : NULL, NULL);
}

/* Of a lake, only those with a witness or in focus: the findings speak for the rest. */
static void
add_traps (AlgPanel *panel)
{
  const GArray *traps = get_review (panel)->traps;
  AlgPoint focus = alg_editor_get_focus (panel->editor).cell;
  guint listed = 0;

  for (guint i = 0; i < traps->len; i++) {
    const AlgTrap *trap = &g_array_index (traps, AlgTrap, i);
    g_autofree char *text = NULL;
    g_autofree char *detail = NULL;

    if (traps->len > MAX_LISTED_TRAPS && (trap->witness == NULL || listed >= MAX_LISTED_TRAPS) &&
        !alg_point_equal (trap->cell, focus))
      continue;
    listed++;
    if (trap->player != NULL)
      describe_catch (trap, &text, &detail);
    else
      text = alg_trap_describe (trap);
    alg_item_list_add (panel->list,
                       &(AlgItem){ get_trap_tone (trap), text, detail, i, "item.show-trap",
                                   .tool = { trap->witness != NULL ? "item.play-trap" : NULL,
                                             _ ("Play the Witness"), "alg-play-symbolic" } });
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
add_suggestions (AlgPanel *panel)
{
  const AlgReview *review = get_review (panel);
  gboolean suggesting = alg_live_analysis_is_suggesting (panel->analysis);
  gboolean is_complete =
      review->stop == ALG_STOP_FINISHED && panel->assessment->evidence.has_suggestions;
  gboolean moves = review->traps->len == 1;
  AlgItem status = { .buttons = {
                         { "item.suggest", suggesting ? _ ("Hide") : _ ("Suggest Traps") } } };

  if (!suggesting)
    status.text =
        review->traps->len == 0 ? _ ("The level has no trap") : _ ("Where else would one work?");
  else if (!alg_editor_solution_wins (panel->editor))
    status.text = _ ("Suggestions need a solution that wins");
  else if (!is_complete && alg_live_analysis_is_searching (panel->analysis))
    status =
        (AlgItem){ ALG_TONE_PENDING, _ ("Looking for cells…"), .buttons = { status.buttons[0] } };
  else if (!is_complete)
    status = (AlgItem){ ALG_TONE_NOTE, _ ("There may be more cells"),
                        .buttons = { { "item.deepen", _ ("Search Deeper") }, status.buttons[0] } };
  else
    status.text = review->suggestions->len == 0 ? _ ("On no cell would a new trap catch anyone")
                                                : _ ("Click a marked cell to put the trap there");
  if (review->traps->len == 0 && alg_editor_solution_wins (panel->editor))
    status.buttons[status.buttons[1].action != NULL ? 2 : 1] =
        (AlgItemButton){ "item.add-trap", _ ("Add a Trap…") };
  alg_item_list_add (panel->list, &status);

  if (alg_live_analysis_get_suggestions (panel->analysis) == NULL)
    return;
  for (guint i = 0; i < MIN (review->suggestions->len, ALG_ITEM_LIST_LIMIT); i++) {
    const AlgTrap *trap = &g_array_index (review->suggestions, AlgTrap, i);
    gboolean is_best = i < alg_suggestions_count_best (review->suggestions);
    g_autofree char *text = NULL;
    g_autofree char *detail = NULL;

    describe_catch (trap, &text, &detail);
    alg_item_list_add (
        panel->list,
        &(AlgItem){ ALG_TONE_PLAIN,
                    text,
                    detail,
                    i,
                    "item.show-suggestion",
                    { { is_best ? "item.place" : NULL, moves ? _ ("Move Here") : _ ("Place") } },
                    { "item.play-suggestion", _ ("Play the Witness"), "alg-play-symbolic" },
                    .is_card = is_best });
  }
  alg_item_list_add_rest (panel->list, review->suggestions->len);
}

static void
add_concepts (AlgPanel *panel)
{
  static const AlgTone tones[] = { [ALG_CONCEPT_UNDECIDED] = ALG_TONE_PENDING,
                                   [ALG_CONCEPT_NEEDED] = ALG_TONE_GOOD,
                                   [ALG_CONCEPT_AVOIDABLE] = ALG_TONE_NOTE };
  const AlgReview *review = get_review (panel);
  g_autofree char *ice = alg_ice_lesson_describe (&review->ice);

  if (review->concepts->len > 0 || ice != NULL)
    alg_item_list_add_heading (panel->list, _ ("What It Teaches"));
  for (guint i = 0; i < review->concepts->len; i++) {
    const AlgConcept *taught = &g_array_index (review->concepts, AlgConcept, i);
    g_autofree char *text = alg_concept_describe (taught);
    gboolean shown = taught->witness != NULL;

    alg_item_list_add (panel->list,
                       &(AlgItem){ tones[taught->verdict],
                                   text,
                                   NULL,
                                   i,
                                   shown ? "item.show-concept" : NULL,
                                   { { shown ? "item.make-needed" : NULL, _ ("Make It Needed…") } },
                                   .tool = { shown ? "item.play-concept" : NULL,
                                             _ ("Play the Witness"), "alg-play-symbolic" } });
  }
  if (ice != NULL)
    alg_item_list_add (
        panel->list,
        &(AlgItem){ review->ice.verdict == ALG_ICE_DECIDES ? ALG_TONE_GOOD : ALG_TONE_NOTE, ice });
}

static void
fill (AlgPanel *panel)
{
  const AlgReview *review = get_review (panel);

  /* While they are asked for, the crowd and suggestions come first, so that they are in view. */
  alg_panel_add_crowd (panel);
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
  add_concepts (panel);
}

static const AlgFinding *
get_finding (const AlgPanel *panel, GVariant *index)
{
  guint i = g_variant_get_uint32 (index);

  return alg_panel_is_current (panel) && i < panel->assessment->findings->len
             ? panel->assessment->findings->pdata[i]
             : NULL;
}

static gboolean
is_about_a_field (const AlgFinding *finding)
{
  return finding->rule == ALG_RULE_ID || finding->rule == ALG_RULE_DUPLICATE_ID ||
         finding->rule == ALG_RULE_SLUG || finding->rule == ALG_RULE_DUPLICATE_SLUG ||
         finding->rule == ALG_RULE_TITLE || finding->rule == ALG_RULE_MISSING_TITLE;
}

static void
reveal (GSimpleAction *action, GVariant *index, gpointer data)
{
  AlgPanel *panel = data;
  const AlgFinding *finding = get_finding (panel, index);

  if (finding == NULL)
    return;
  if (is_about_a_field (finding))
    gtk_widget_activate_action (GTK_WIDGET (panel->list), "page.edit-field", "s", finding->pointer);
  else if (is_about_the_rival (finding))
    gtk_widget_activate_action (GTK_WIDGET (panel->list), "page.show-rival", NULL);
  else if (finding->rule == ALG_RULE_NOTHING_NEW)
    alg_editor_preview_player (panel->editor, alg_assessment_find_forerunner (panel->assessment),
                               ALG_NO_CELL);
  else
    alg_editor_reveal (panel->editor, finding->block, finding->cell);
}

static void
play_rival (GSimpleAction *action, GVariant *index, gpointer data)
{
  AlgPanel *panel = data;

  if (get_finding (panel, index) == NULL)
    return;
  reveal (action, index, panel);
  alg_playback_replay (alg_editor_get_playback (panel->editor));
}

static void
apply_mend (GSimpleAction *action, GVariant *index, gpointer data)
{
  AlgPanel *panel = data;
  GtkWidget *list = GTK_WIDGET (panel->list);
  const AlgFinding *finding = get_finding (panel, index);
  const AlgMend *mend =
      finding != NULL
          ? finding->mends[g_str_equal (g_action_get_name (G_ACTION (action)), "other-mend")]
          : NULL;

  if (mend == NULL)
    return;
  if (alg_mend_find (mend, ALG_EDIT_SET_SOLUTION) != NULL) {
    const AlgEdit *numbers = alg_mend_find (mend, ALG_EDIT_STORE_NUMBERS);

    alg_offer_adoption (list, panel->editor, alg_mend_find (mend, ALG_EDIT_SET_SOLUTION)->program,
                        &(AlgResult){ .blocks = numbers->blocks, .cycles = numbers->cycles });
  } else if (alg_mend_find (mend, ALG_EDIT_RELIST) != NULL) {
    gtk_widget_activate_action (list, "win.relist", "^ay",
                                alg_document_get_folder (alg_editor_get_document (panel->editor)));
  } else if (alg_mend_find (mend, ALG_EDIT_SET_TITLE) != NULL) {
    /* Only the designer knows the words. */
    reveal (action, index, panel);
  } else {
    alg_live_analysis_mend (panel->analysis, mend);
  }
}

static void
show_witness (AlgPanel *panel, GSimpleAction *action, const char *label, AlgProgram *witness,
              AlgPlayer *player, AlgPoint trap)
{
  alg_editor_reveal (panel->editor, 0, trap);
  if (player != NULL)
    alg_editor_preview_player (panel->editor, player, trap);
  else
    alg_editor_set_overlay (panel->editor, ALG_OVERLAY_PREVIEW, label, witness,
                            witness != NULL ? trap : ALG_NO_CELL);
  if (g_str_has_prefix (g_action_get_name (G_ACTION (action)), "play"))
    alg_playback_replay (alg_editor_get_playback (panel->editor));
}

static void
act_on_trap (GSimpleAction *action, GVariant *index, gpointer data)
{
  AlgPanel *panel = data;
  const char *name = g_action_get_name (G_ACTION (action));
  const GArray *traps;
  const AlgTrap *trap;

  if (!alg_panel_is_current (panel) || get_review (panel) == NULL)
    return;
  traps = g_str_has_suffix (name, "-trap") ? get_review (panel)->traps
                                           : get_review (panel)->suggestions;
  if (g_variant_get_uint32 (index) >= traps->len)
    return;

  trap = &g_array_index (traps, AlgTrap, g_variant_get_uint32 (index));
  if (g_str_equal (name, "place"))
    alg_live_analysis_take_suggestion (panel->analysis, trap->cell);
  else
    show_witness (panel, action, _ ("Witness"), trap->witness, trap->player, trap->cell);
}

static const AlgConcept *
get_concept (const AlgPanel *panel, GVariant *index)
{
  guint i = g_variant_get_uint32 (index);

  return alg_panel_is_current (panel) && get_review (panel) != NULL &&
                 i < get_review (panel)->concepts->len
             ? &g_array_index (get_review (panel)->concepts, AlgConcept, i)
             : NULL;
}

static void
act_on_concept (GSimpleAction *action, GVariant *index, gpointer panel)
{
  const AlgConcept *taught = get_concept (panel, index);
  g_autofree char *label = NULL;

  if (taught == NULL)
    return;
  label = g_strdup_printf (_ ("Without “%s”"), alg_action_label (taught->action));
  show_witness (panel, action, label, taught->cheapest.program, NULL, ALG_NO_CELL);
}

static void
show_mends (AlgPanel *panel, AlgGoal goal)
{
  gtk_widget_activate_action (GTK_WIDGET (panel->list), "page.mend", "s", alg_goal_names[goal]);
}

static void
find_mends (GSimpleAction *action, GVariant *index, gpointer data)
{
  AlgPanel *panel = data;
  const AlgFinding *finding = get_finding (panel, index);
  AlgGoal goal;

  if (finding != NULL && alg_finding_get_goal (finding, panel->assessment->level, &goal))
    show_mends (panel, goal);
}

static void
make_needed (GSimpleAction *action, GVariant *index, gpointer panel)
{
  if (get_concept (panel, index) != NULL)
    show_mends (panel, alg_goal_for_block (get_concept (panel, index)->action));
}

static void
add_trap (GSimpleAction *action, GVariant *index, gpointer panel)
{
  show_mends (panel, ALG_GOAL_TRAP);
}

static void
suggest (GSimpleAction *action, GVariant *index, gpointer data)
{
  gtk_widget_activate_action (GTK_WIDGET (((AlgPanel *) data)->list), "page.suggest", NULL);
}

static void
deepen (GSimpleAction *action, GVariant *index, gpointer data)
{
  gtk_widget_activate_action (GTK_WIDGET (((AlgPanel *) data)->list), "page.search-deeper", NULL);
}

GtkWidget *
alg_review_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis)
{
  static const GActionEntry entries[] = {
    { "reveal", reveal, "u" },
    { "play-rival", play_rival, "u" },
    { "mend", apply_mend, "u" },
    { "other-mend", apply_mend, "u" },
    { "find-mends", find_mends, "u" },
    { "make-needed", make_needed, "u" },
    { "add-trap", add_trap, "u" },
    { "show-trap", act_on_trap, "u" },
    { "play-trap", act_on_trap, "u" },
    { "show-suggestion", act_on_trap, "u" },
    { "play-suggestion", act_on_trap, "u" },
    { "place", act_on_trap, "u" },
    { "show-concept", act_on_concept, "u" },
    { "play-concept", act_on_concept, "u" },
    { "show-player", alg_panel_act_on_crowd, "u" },
    { "play-player", alg_panel_act_on_crowd, "u" },
    { "play-crowd", alg_panel_act_on_crowd, "u" },
    { "suggest", suggest, "u" },
    { "deepen", deepen, "u" },
  };

  return alg_panel_new (&(AlgPanel){ NULL, editor, analysis, fill }, _ ("Review"), entries,
                        G_N_ELEMENTS (entries));
}
