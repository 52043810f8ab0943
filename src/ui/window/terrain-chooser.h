/* A drop-down of the terrains, each with a swatch. */

#pragma once

#include "ui/widgets/widgets.h"

/* The swatches show @cell. With @has_automatic, a first item leaves the choice to the game, and the
 * terrains follow it. Without, they show ground and wall together. */
void alg_drop_down_list_terrains (GtkDropDown *drop_down, AlgCell cell, gboolean has_automatic);
