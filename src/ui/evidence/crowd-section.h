/* The part of the review on the crowd that is shown on the map. */

#pragma once

#include "ui/evidence/panel.h"

/* Adds nothing while no crowd is shown. */
void alg_panel_add_crowd (AlgPanel *panel);

/* For the panel's actions "show-player", "play-player" and "play-crowd". */
void alg_panel_act_on_crowd (GSimpleAction *action, GVariant *index, gpointer panel);
