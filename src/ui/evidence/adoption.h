#pragma once

#include <gtk/gtk.h>

#include "session/editor.h"

#define ALG_ADOPT_ICON "alg-adopt-symbolic"

/* Shows what would change if @program, which wins with @result, were the solution. If the designer
 * agrees, that is one undo step. */
void alg_offer_adoption (GtkWidget *parent, AlgEditor *editor, const AlgProgram *program,
                         const AlgResult *result);
