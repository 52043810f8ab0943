#include <glib/gi18n.h>

#include "ui/evidence/panel.h"
#include "ui/evidence/panels.h"

static void
fill (AlgPanel *panel)
{
  const AlgDiff *diff = alg_live_analysis_get_diff (panel->analysis);
  g_autofree char *heading = NULL;

  if (diff == NULL)
    return;
  heading =
      g_strdup_printf (_ ("Compared with %s"), alg_live_analysis_get_base_name (panel->analysis));
  alg_item_list_add (panel->list, &(AlgItem){ ALG_TONE_NOTE, heading,
                                              .tool = { "item.stop", _ ("Stop Comparing"),
                                                        "alg-close-symbolic" } });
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
  AlgPanel *panel = data;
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
  alg_live_analysis_compare (((AlgPanel *) data)->analysis, NULL, NULL);
}

GtkWidget *
alg_changes_panel_new (AlgEditor *editor, AlgLiveAnalysis *analysis)
{
  static const GActionEntry entries[] = { { "reveal", reveal, "u" }, { "stop", stop, "u" } };

  return alg_panel_new (&(AlgPanel){ NULL, editor, analysis, fill }, _ ("Changes"), entries,
                        G_N_ELEMENTS (entries));
}
