#include "ui/evidence/crowd-section.h"

#include <glib/gi18n.h>

static const AlgOutcome outcomes[] = { ALG_OUTCOME_WON, ALG_OUTCOME_TRAPPED, ALG_OUTCOME_BLOCKED,
                                       ALG_OUTCOME_INFINITE_LOOP, ALG_OUTCOME_NOT_REACHED };

static const char *
name_outcome (AlgOutcome outcome)
{
  static const char *const names[] = {
    [ALG_OUTCOME_WON] = NC_ ("crowd", "won"),
    [ALG_OUTCOME_TRAPPED] = NC_ ("crowd", "trapped"),
    [ALG_OUTCOME_BLOCKED] = NC_ ("crowd", "blocked"),
    [ALG_OUTCOME_INFINITE_LOOP] = NC_ ("crowd", "circling"),
    [ALG_OUTCOME_NOT_REACHED] = NC_ ("crowd", "out of blocks"),
  };

  return g_dpgettext2 (NULL, "crowd", names[outcome]);
}

static AlgPlayer *
get_player (const AlgCrowd *crowd, guint index)
{
  return crowd->players->pdata[index];
}

/* It is the legend of the map's signs too. */
static char *
count_outcomes (const AlgCrowd *crowd)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (outcomes); i++) {
    guint count = 0;

    for (guint j = 0; j < crowd->players->len; j++)
      count += get_player (crowd, j)->result.outcome == outcomes[i];
    if (count > 0)
      g_string_append_printf (text, "%s%s %s: %u", text->len > 0 ? "\n" : "",
                              alg_outcome_get_sign (outcomes[i]), name_outcome (outcomes[i]),
                              count);
  }
  return g_string_free (text, FALSE);
}

static void
add_endings (AlgPanel *panel, const AlgCrowd *crowd, AlgPoint cell)
{
  g_autofree char *heading = g_strdup_printf (_ ("Who Ends at Column %d, Row %d"), cell.x, cell.y);
  guint count = 0;

  alg_item_list_add_heading (panel->list, heading);
  for (guint i = 0; i < crowd->players->len; i++) {
    const AlgPlayer *player = get_player (crowd, i);
    g_autofree char *text = NULL;
    g_autofree char *ending = NULL;

    if (!alg_point_equal (alg_pose_cell (player->result.end), cell) ||
        ++count > ALG_ITEM_LIST_LIMIT)
      continue;
    text = alg_player_introduce (player);
    ending = g_strjoin (" ", alg_outcome_get_sign (player->result.outcome),
                        name_outcome (player->result.outcome), NULL);
    alg_item_list_add (
        panel->list,
        &(AlgItem){ ALG_TONE_PLAIN, text, ending, i, "item.show-player",
                    .tool = { "item.play-player", _ ("Play This Player"), "alg-play-symbolic" } });
  }
  alg_item_list_add_rest (panel->list, count);
  if (count == 0)
    alg_item_list_add (panel->list, &(AlgItem){ .text = _ ("Nobody") });
}

void
alg_panel_add_crowd (AlgPanel *panel)
{
  AlgLiveCrowd *live = alg_live_analysis_get_crowd (panel->analysis);
  const AlgCrowd *crowd = alg_live_crowd_get_crowd (live);
  AlgPoint cell = alg_editor_get_focus (panel->editor).cell;
  g_autofree char *count = NULL;
  g_autofree char *counts = NULL;

  if (crowd == NULL)
    return;
  count = g_strdup_printf (
      ngettext ("%u simulated player", "%u simulated players", crowd->players->len),
      crowd->players->len);
  counts = count_outcomes (crowd);

  alg_item_list_add_heading (panel->list, _ ("The Crowd"));
  alg_item_list_add (panel->list,
                     &(AlgItem){ ALG_TONE_PLAIN, count, counts,
                                 .buttons = { { "item.play-crowd", alg_live_crowd_is_playing (live)
                                                                       ? _ ("Stop")
                                                                       : _ ("Play All") } } });
  if (alg_crowd_describe_left_out (crowd) != NULL)
    alg_item_list_add (panel->list,
                       &(AlgItem){ ALG_TONE_NOTE, alg_crowd_describe_left_out (crowd) });
  if (alg_map_contains (panel->assessment->level->board.map, cell))
    add_endings (panel, crowd, cell);
  else
    alg_item_list_add (panel->list,
                       &(AlgItem){ .text = _ ("Select a cell to see who ends there"),
                                   .detail = _ ("Earlier solutions, habits and single slips. They "
                                                "are a model, not figures about people.") });
}

void
alg_panel_act_on_crowd (GSimpleAction *action, GVariant *index, gpointer data)
{
  AlgPanel *panel = data;
  AlgLiveCrowd *live = alg_live_analysis_get_crowd (panel->analysis);
  const AlgCrowd *crowd = alg_live_crowd_get_crowd (live);
  const char *name = g_action_get_name (G_ACTION (action));

  if (g_str_equal (name, "play-crowd")) {
    alg_playback_stop (alg_editor_get_playback (panel->editor));
    alg_live_crowd_set_playing (live, !alg_live_crowd_is_playing (live));
  } else if (crowd != NULL && alg_panel_is_current (panel) &&
             g_variant_get_uint32 (index) < crowd->players->len) {
    alg_editor_preview_player (panel->editor, get_player (crowd, g_variant_get_uint32 (index)),
                               ALG_NO_CELL);
    if (g_str_equal (name, "play-player"))
      alg_playback_replay (alg_editor_get_playback (panel->editor));
  }
}
