#include <glib/gi18n.h>

#include "ui/evidence/panels.h"

typedef struct {
  AlgItemList *list;
  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
} Panel;

static void
panel_free (gpointer data)
{
  Panel *panel = data;

  g_object_unref (panel->analysis);
  g_object_unref (panel->editor);
  g_free (panel);
}

static void
fill (gpointer data)
{
  Panel *panel = data;
  const AlgDiff *diff = alg_live_analysis_get_diff (panel->analysis);
  g_autofree char *heading = NULL;

  if (diff == NULL)
    return;
  heading =
      g_strdup_printf (_ ("Compared with %s"), alg_live_analysis_get_base_name (panel->analysis));
  alg_item_list_add (panel->list, &(AlgItem){ ALG_TONE_NOTE, heading,
                                              .buttons = { { "item.stop", _ ("Stop Comparing"),
                                                             "alg-close-symbolic" } } });
  if (diff->changes->len == 0)
    alg_item_list_add (panel->list, &(AlgItem){ .text = _ ("Nothing differs") });

  for (guint i = 0; i < MIN (diff->changes->len, ALG_ITEM_LIST_LIMIT); i++) {
    const AlgChange *change = diff->changes->pdata[i];
    gboolean of_program = change->kind == ALG_CHANGE_SOLUTION || change->kind == ALG_CHANGE_STARTER;
    g_autofree char *before = of_program && change->before != NULL
                                  ? g_strdup_printf (_ ("Before: %.300s"), change->before)
                                  : NULL;

    alg_item_list_add (panel->list,
                       &(AlgItem){ ALG_TONE_PLAIN, change->message, before, i,
                                   of_program || change->cell.x >= 0 ? "item.reveal" : NULL });
  }
  alg_item_list_add_rest (panel->list, diff->changes->len);
}

static void
reveal (GSimpleAction *action, GVariant *index, gpointer data)
{
  Panel *panel = data;
  const AlgDiff *diff = alg_live_analysis_get_diff (panel->analysis);
  const AlgChange *change;

  if (diff == NULL || g_variant_get_uint32 (index) >= diff->changes->len)
    return;
  change = diff->changes->pdata[g_variant_get_uint32 (index)];
  if (change->cell.x >= 0)
    alg_editor_reveal (panel->editor, 0, change->cell);
  else
    alg_editor_set_mode (panel->editor,
                         change->kind == ALG_CHANGE_STARTER ? ALG_MODE_STARTER : ALG_MODE_SOLUTION);
}

static void
stop (GSimpleAction *action, GVariant *index, gpointer data)
{
  alg_live_analysis_compare (((Panel *) data)->analysis, NULL, NULL);
}

GtkWidget *
alg_changes_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis)
{
  static const GActionEntry entries[] = { { "reveal", reveal, "u" }, { "stop", stop, "u" } };
  Panel *panel = g_new (Panel, 1);

  *panel = (Panel){ g_object_new (ALG_TYPE_ITEM_LIST, NULL), g_object_ref (editor),
                    g_object_ref (analysis) };
  g_object_set_data_full (G_OBJECT (panel->list), "panel", panel, panel_free);
  g_action_map_add_action_entries (
      alg_item_list_follow (panel->list, _ ("Changes"), analysis, fill, panel), entries,
      G_N_ELEMENTS (entries), panel);
  return GTK_WIDGET (panel->list);
}
