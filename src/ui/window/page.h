/* One tab: a level with its map, its program, its analysis and its verdict. */

#pragma once

#include <adwaita.h>

#include "edit/tools.h"
#include "session/live-analysis.h"

#define ALG_TYPE_PAGE (alg_page_get_type ())
G_DECLARE_FINAL_TYPE (AlgPage, alg_page, ALG, PAGE, GtkBox)

AlgPage *alg_page_new (AlgWorkspace *workspace, AlgDocument *document);

/* Of the map; it may be empty. */
AlgRect alg_page_get_selection (AlgPage *self);

AlgEditor *alg_page_get_editor (AlgPage *self);
AlgDocument *alg_page_get_document (AlgPage *self);
AlgLiveAnalysis *alg_page_get_analysis (AlgPage *self);
AdwToastOverlay *alg_page_get_toasts (AlgPage *self);

/* Whether closing it would lose edits, or a try. */
gboolean alg_page_has_work (AlgPage *self);

void alg_page_compare (AlgPage *self, AlgLevel *base, const char *base_name);

/* Plain text. It replaces the notice before it. */
void alg_page_notify (AlgPage *self, const char *text);
