#include "ui/design/pack-mend-window.h"

#include <glib/gi18n.h>

#include "edit/history.h"
#include "session/pack-mending.h"
#include "ui/evidence/item-list.h"
#include "ui/pack/pack-row.h"
#include "ui/window/window.h"

#define ALG_TYPE_PACK_MEND_WINDOW (alg_pack_mend_window_get_type ())
G_DECLARE_FINAL_TYPE (AlgPackMendWindow, alg_pack_mend_window, ALG, PACK_MEND_WINDOW, AdwWindow)

struct _AlgPackMendWindow {
  AdwWindow parent_instance;

  AlgItemList *list;

  AlgWorkspace *workspace;
  AlgPackMending *mending;
  GArray *shown; /* AlgAilingLevel, one for each card. */
  gint64 opening_time;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (AlgPackMendWindow, alg_pack_mend_window, ADW_TYPE_WINDOW)

static AlgWindow *
get_parent (AlgPackMendWindow *self)
{
  return ALG_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

static const AlgAilingLevel *
get_shown (AlgPackMendWindow *self, guint index)
{
  return index < self->shown->len ? &g_array_index (self->shown, AlgAilingLevel, index) : NULL;
}

/* Giving up a solution is for the designer to decide, level by level. */
static gboolean
is_safe_in_bulk (const AlgAilingLevel *ailing)
{
  const AlgProvenMend *best = alg_ailing_level_get_best (ailing);

  return best != NULL && best->kind != ALG_MEND_SOLUTION;
}

static char *
describe_remedy (const AlgAilingLevel *ailing)
{
  const AlgProvenMend *best = alg_ailing_level_get_best (ailing);
  g_autofree char *summary = NULL;
  g_autofree char *lack = NULL;

  if (ailing->has_edits)
    return g_strdup (_ ("It has unsaved edits, so mend it in its tab"));
  if (ailing->mending == NULL)
    return g_strdup (_ ("Its mends are being searched"));
  if (best != NULL)
    return alg_proven_mend_describe (best);
  summary = alg_mending_summarize (ailing->mending);
  lack = alg_mending_explain (ailing->mending, ALG_MEND_MAP);
  return g_strjoin (". ", summary, lack, NULL);
}

static void
add_card (AlgPackMendWindow *self, guint index)
{
  const AlgAilingLevel *ailing = get_shown (self, index);
  const AlgProvenMend *best = alg_ailing_level_get_best (ailing);
  AlgLevel *level = ailing->assessment->level;
  g_autofree char *name = alg_pack_file_get_display_name (ailing->file);
  g_autofree char *remedy = describe_remedy (ailing);
  g_autofree char *fault = ailing->goal == ALG_GOAL_OPTIMAL
                               ? alg_optimum_summarize (ailing->assessment->evidence.optimum)
                               : g_strdup (ailing->finding->message);
  g_autofree char *detail = g_strdup_printf ("%s.\n%s.", fault, remedy);

  alg_item_list_add (
      self->list,
      &(AlgItem){ alg_tone_from_severity (ailing->finding->severity), name, detail, index,
                  .buttons = { { "item.open", _ ("All Mends…") },
                               { best != NULL ? "item.apply" : NULL, _ ("Apply") } },
                  .is_card = TRUE, .level = best != NULL ? best->after->level : level,
                  .before = level });
}

static void
fill (gpointer data)
{
  AlgPackMendWindow *self = data;
  gboolean can_apply = FALSE;
  guint total, n_pending;

  g_clear_pointer (&self->shown, g_array_unref);
  self->shown = alg_pack_mending_list (self->mending, &total, &n_pending);
  for (guint i = 0; i < self->shown->len; i++) {
    add_card (self, i);
    can_apply |= is_safe_in_bulk (get_shown (self, i));
  }
  alg_item_list_add_rest (self->list, total);
  if (n_pending > 0) {
    g_autofree char *text = g_strdup_printf (
        ngettext ("%u level is still being judged", "%u levels are still being judged", n_pending),
        n_pending);

    alg_item_list_add (self->list, &(AlgItem){ ALG_TONE_PENDING, text });
  } else if (total == 0) {
    alg_item_list_add (
        self->list,
        &(AlgItem){ ALG_TONE_GOOD, _ ("No level is beaten, or has a trap that catches nobody") });
  }
  alg_action_set_enabled (self->actions, "apply-all", can_apply);
}

/* Undo takes back what was applied here, and nothing from before. */
static void
update_undo (AlgPackMendWindow *self)
{
  alg_action_set_enabled (self->actions, "undo",
                          alg_workspace_get_undo_time (self->workspace, NULL) > self->opening_time);
}

static AlgArrangement *
begin_rewrite (AlgPackMendWindow *self, const char *label)
{
  return alg_arrangement_new (
      ALG_ARRANGE_REWRITE, alg_live_pack_get_folder (alg_workspace_get_open_pack (self->workspace)),
      label);
}

static void
add_best (AlgArrangement *arrangement, const AlgAilingLevel *ailing)
{
  alg_arrangement_add_file (arrangement, ailing->file,
                            alg_mend_copy (alg_ailing_level_get_best (ailing)->mend));
}

static void
apply (GSimpleAction *action, GVariant *index, gpointer self)
{
  const AlgAilingLevel *ailing = get_shown (self, g_variant_get_uint32 (index));
  AlgArrangement *arrangement;

  if (ailing == NULL || alg_ailing_level_get_best (ailing) == NULL ||
      alg_workspace_is_arranging (ALG_PACK_MEND_WINDOW (self)->workspace))
    return;
  arrangement = begin_rewrite (self, _ ("Mend Level"));
  add_best (arrangement, ailing);
  alg_window_arrange (get_parent (self), arrangement, FALSE);
}

static void
apply_all (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgPackMendWindow *self = data;
  AlgArrangement *arrangement = begin_rewrite (self, _ ("Mend Levels"));

  for (guint i = 0; i < self->shown->len; i++)
    if (is_safe_in_bulk (get_shown (self, i)))
      add_best (arrangement, get_shown (self, i));
  alg_action_set_enabled (self->actions, "apply-all", FALSE);
  alg_window_arrange (get_parent (self), arrangement, FALSE);
}

static void
open_level (GSimpleAction *action, GVariant *index, gpointer self)
{
  const AlgAilingLevel *ailing = get_shown (self, g_variant_get_uint32 (index));

  if (ailing == NULL)
    return;
  gtk_widget_activate_action (GTK_WIDGET (get_parent (self)), "win.mend-pack-level", "^ay",
                              ailing->file->path);
  gtk_window_close (self);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (GTK_WIDGET (get_parent (self)), "win.undo-arrangement", NULL);
}

static void
take_notes (GSimpleAction *action, GVariant *state, gpointer data)
{
  g_simple_action_set_state (action, state);
  alg_pack_mending_set_takes_notes (ALG_PACK_MEND_WINDOW (data)->mending,
                                    g_variant_get_boolean (state));
}

static void
alg_pack_mend_window_finalize (GObject *object)
{
  AlgPackMendWindow *self = ALG_PACK_MEND_WINDOW (object);

  g_clear_pointer (&self->shown, g_array_unref);
  g_object_unref (self->mending);
  g_object_unref (self->workspace);
  g_object_unref (self->actions);
  G_OBJECT_CLASS (alg_pack_mend_window_parent_class)->finalize (object);
}

static void
alg_pack_mend_window_class_init (AlgPackMendWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = alg_pack_mend_window_finalize;
  g_type_ensure (ALG_TYPE_ITEM_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("pack-mend-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgPackMendWindow, list);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "mends.undo",
                                       NULL);
}

static void
alg_pack_mend_window_init (AlgPackMendWindow *self)
{
  static const GActionEntry entries[] = {
    { "apply-all", apply_all },
    { "undo", undo },
    { "notes", NULL, NULL, "false", take_notes },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = alg_widget_add_actions (self, "mends", entries, G_N_ELEMENTS (entries));
  alg_action_set_enabled (self->actions, "apply-all", FALSE);
}

GtkWindow *
alg_pack_mend_window_new (GtkWindow *parent, AlgWorkspace *workspace)
{
  static const GActionEntry entries[] = { { "apply", apply, "u" }, { "open", open_level, "u" } };
  AlgPackMendWindow *self = g_object_new (ALG_TYPE_PACK_MEND_WINDOW, "transient-for", parent, NULL);

  self->workspace = g_object_ref (workspace);
  self->mending = alg_pack_mending_new (workspace, ALG_ITEM_LIST_LIMIT);
  self->opening_time = alg_history_tick ();
  g_action_map_add_action_entries (
      alg_item_list_follow (self->list, _ ("Levels to Mend"), self->mending, fill, self), entries,
      G_N_ELEMENTS (entries), self);
  g_signal_connect_object (workspace, "steps-changed", G_CALLBACK (update_undo), self,
                           G_CONNECT_SWAPPED);
  update_undo (self);
  return GTK_WINDOW (self);
}
