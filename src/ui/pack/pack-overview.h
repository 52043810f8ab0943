#pragma once

#include <gtk/gtk.h>

#include "session/live-pack.h"

/* A window that plots blocks and cycles along the pack, and where each block and hazard appears. */
void alg_show_pack_overview (GtkWidget *parent, AlgLivePack *pack);
