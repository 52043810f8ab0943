/* Labelled fields that follow a level. */

#pragma once

#include <gtk/gtk.h>

#include "check/finding.h"

/* Appends @control under its label, and returns the two together. */
GtkWidget *alg_form_add_field (GtkBox *form, const char *label, GtkWidget *control);

/* Leaves the cursor alone if the text is there already. NULL is no text. */
void alg_entry_show_text (GtkWidget *entry, const char *text);

/* Marks it in the colour of @finding, which may be NULL. */
void alg_entry_show_finding (GtkWidget *entry, const AlgFinding *finding);
