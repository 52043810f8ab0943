/* A panel that is nothing but a list of items. */

#pragma once

#include "ui/evidence/item-list.h"

typedef struct _AlgPanel AlgPanel;
struct _AlgPanel {
  AlgItemList *list;
  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
  void (*fill) (AlgPanel *panel);
  AlgAssessment *assessment; /* What the rows show. It may be a moment behind the level. */
};

/* @model has an editor, an analysis and a way to fill. @entries get the panel as their data. */
GtkWidget *alg_panel_new (const AlgPanel *model, const char *name, const GActionEntry *entries,
                          int n_entries);

/* Acting on the rows of an old level, as by its mend, would undo the edit. */
static inline gboolean
alg_panel_is_current (const AlgPanel *panel)
{
  return panel->assessment->level == alg_editor_get_level (panel->editor);
}
