/* The debugger's controls: play, step, scrub and speed. */

#pragma once

#include <gtk/gtk.h>

#include "session/editor.h"

#define ALG_TYPE_TRANSPORT_BAR (alg_transport_bar_get_type ())
G_DECLARE_FINAL_TYPE (AlgTransportBar, alg_transport_bar, ALG, TRANSPORT_BAR, GtkBox)

/* Returns the group of its "playback" actions, for the page to offer to its shortcuts. */
GActionGroup *alg_transport_bar_bind (AlgTransportBar *self, AlgEditor *editor);
