#pragma once

#include <gtk/gtk.h>

#include "session/editor.h"

/* Shows what would change if @program, which wins with @result, were the solution. If the designer
 * agrees, that is one undo step. */
void alg_offer_adoption (GtkWidget *parent, AlgEditor *editor, const AlgProgram *program,
                         const AlgResult *result);
