#pragma once

#include <gtk/gtk.h>

#include "session/map-editor.h"

void alg_show_resize_dialog (GtkWidget *parent, AlgEditor *editor, AlgMapEditor *map_editor);
