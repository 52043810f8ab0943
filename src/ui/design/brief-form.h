/* The fields of a brief: a lesson, a program built from blocks, or the level in view. */

#pragma once

#include <gtk/gtk.h>

#include "session/generate-job.h"
#include "session/workspace.h"

#define ALG_TYPE_BRIEF_FORM (alg_brief_form_get_type ())
G_DECLARE_FINAL_TYPE (AlgBriefForm, alg_brief_form, ALG, BRIEF_FORM, GtkBox)

void alg_brief_form_bind (AlgBriefForm *self, AlgWorkspace *workspace);

/* The level in view, or NULL, and its selection, which may be empty. */
void alg_brief_form_set_model (AlgBriefForm *self, AlgLevel *level, AlgRect selection);
/* Turns to that level, and with @keeps to its selected cells. */
void alg_brief_form_choose_model (AlgBriefForm *self, gboolean keeps);

/* Without a pack. Its brief may have a fault. */
AlgGenerateRequest *alg_brief_form_read (AlgBriefForm *self);
