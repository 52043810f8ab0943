#include "core/vocabulary.h"

#include <glib/gi18n.h>

const char *const alg_cell_names[] = { "ground", "wall", "ice", "lava", "hole", NULL };
const char *const alg_direction_names[] = { "up", "right", "down", "left", NULL };
const char *const alg_action_names[] = { "start", "move-forward", "turn-right", "turn-left", "for",
                                         "if",    "while",        "switch",     NULL };
const char *const alg_condition_names[] = { "path-ahead", "path-left", "path-right", "default",
                                            NULL };
const char *const alg_terrain_names[] = { "default", "amber", "forest", "frost", "icy-blue",
                                          "legend",  "boss",  "stone",  "ice",   NULL };
const char *const alg_outcome_names[] = { "not-reached",   "won",     "blocked",    "trapped",
                                          "infinite-loop", "off-map", "unfinished", NULL };

const AlgAction alg_actions_in_order[ALG_N_ACTIONS] = {
  ALG_ACTION_MOVE_FORWARD, ALG_ACTION_TURN_LEFT, ALG_ACTION_TURN_RIGHT, ALG_ACTION_FOR,
  ALG_ACTION_WHILE,        ALG_ACTION_IF,        ALG_ACTION_SWITCH,     ALG_ACTION_START,
};

int
alg_names_find (const char *const *names, const char *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return i;
  return -1;
}

const char *
alg_cell_label (AlgCell cell)
{
  static const char *const labels[] = { N_ ("Ground"), N_ ("Wall"), N_ ("Ice"), N_ ("Lava"),
                                        N_ ("Hole") };

  return _ (labels[cell]);
}

const char *
alg_direction_label (AlgDirection direction)
{
  static const char *const labels[] = { N_ ("facing up"), N_ ("facing right"), N_ ("facing down"),
                                        N_ ("facing left") };

  return _ (labels[direction]);
}

const char *
alg_action_label (AlgAction action)
{
  static const char *const labels[] = {
    NC_ ("block", "start"),     NC_ ("block", "move forward"), NC_ ("block", "turn right"),
    NC_ ("block", "turn left"), NC_ ("block", "for"),          NC_ ("block", "if"),
    NC_ ("block", "while"),     NC_ ("block", "switch"),
  };

  return g_dpgettext2 (NULL, "block", labels[action]);
}

const char *
alg_condition_label (AlgCondition condition)
{
  static const char *const labels[] = { N_ ("path ahead"), N_ ("path left"), N_ ("path right"),
                                        N_ ("default") };

  return _ (labels[condition]);
}

const char *
alg_terrain_label (AlgTerrain terrain)
{
  static const char *const labels[] = {
    N_ ("Default"), N_ ("Amber"), N_ ("Forest"), N_ ("Frost"), N_ ("Icy Blue"),
    N_ ("Legend"),  N_ ("Boss"),  N_ ("Stone"),  N_ ("Ice"),
  };

  return _ (labels[terrain]);
}
