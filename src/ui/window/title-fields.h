/* A field for each title of a level, and an empty one for each that its folder expects. */

#pragma once

#include <gtk/gtk.h>

#include "check/assessment.h"
#include "session/document.h"

#define ALG_TYPE_TITLE_FIELDS (alg_title_fields_get_type ())
G_DECLARE_FINAL_TYPE (AlgTitleFields, alg_title_fields, ALG, TITLE_FIELDS, GtkBox)

/* Borrows @document. Each key typed goes into it. */
void alg_title_fields_bind (AlgTitleFields *self, AlgDocument *document);

void alg_title_fields_show (AlgTitleFields *self, const AlgAssessment *assessment);

/* Each puts the keyboard in a field: that of @locale, and that of a finding's @pointer. */
void alg_title_fields_add (AlgTitleFields *self, const char *locale);
void alg_title_fields_focus (AlgTitleFields *self, const char *pointer);
