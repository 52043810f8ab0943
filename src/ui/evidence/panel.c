#include "ui/evidence/panel.h"

static void
panel_free (gpointer data)
{
  AlgPanel *panel = data;

  g_clear_pointer (&panel->assessment, alg_assessment_unref);
  g_object_unref (panel->analysis);
  g_object_unref (panel->editor);
  g_free (panel);
}

static void
fill (gpointer data)
{
  AlgPanel *panel = data;

  g_clear_pointer (&panel->assessment, alg_assessment_unref);
  panel->assessment = alg_assessment_ref (alg_live_analysis_get_assessment (panel->analysis));
  panel->fill (panel);
}

GtkWidget *
alg_panel_new (const AlgPanel *model, const char *name, const GActionEntry *entries, int n_entries)
{
  AlgPanel *panel = g_new (AlgPanel, 1);

  *panel = (AlgPanel){ g_object_new (ALG_TYPE_ITEM_LIST, NULL), g_object_ref (model->editor),
                       g_object_ref (model->analysis), model->fill };
  g_object_set_data_full (G_OBJECT (panel->list), "panel", panel, panel_free);
  g_action_map_add_action_entries (
      alg_item_list_follow (panel->list, name, panel->analysis, fill, panel), entries, n_entries,
      panel);
  return GTK_WIDGET (panel->list);
}
