#include "ui/design/mend-panel.h"

#include <glib/gi18n.h>

#include "ui/evidence/item-list.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/wrap-box.h"

#define ALG_TYPE_MEND_PANEL (alg_mend_panel_get_type ())
G_DECLARE_FINAL_TYPE (AlgMendPanel, alg_mend_panel, ALG, MEND_PANEL, GtkBox)

struct _AlgMendPanel {
  GtkBox parent_instance;

  AlgStatus *title, *progress;
  GtkWidget *parts, *search;
  AlgItemList *list;

  AlgEditor *editor;
  AlgLiveMending *live;
  AlgMending *shown; /* What the rows stand for. It may be a moment behind. */
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (AlgMendPanel, alg_mend_panel, GTK_TYPE_BOX)

static const AlgKey keys[] = { { "Escape", "close" },
                               { "<Control>Return", "apply", N_ ("Select a mend first") },
                               { NULL } };

static AlgProvenMend *
get_selected (AlgMendPanel *self)
{
  const AlgMendPreview *preview = alg_live_mending_get_preview (self->live);

  return preview != NULL ? preview->proven : NULL;
}

/* The map cannot show a change of the programs. */
static AlgProgram *
get_changed_program (const AlgProvenMend *proven)
{
  if (proven->kind == ALG_MEND_SOLUTION)
    return proven->after->level->solution;
  return alg_mend_find (proven->mend, ALG_EDIT_SET_STARTER) != NULL ? proven->after->level->starter
                                                                    : NULL;
}

static void
add_card (AlgMendPanel *self, guint index)
{
  AlgProvenMend *proven = self->shown->mends->pdata[index];
  AlgLevel *level = proven->after->level;
  g_autofree char *numbers = alg_level_get_display_numbers (level);
  /* Translators: %s is such as “7 blocks, 13 cycles”. */
  g_autofree char *result = g_strdup_printf (_ ("Solution: %s"), numbers);
  g_autofree char *detail =
      g_strjoin (".\n", proven->effect, proven->kind != ALG_MEND_SOLUTION ? result : NULL, NULL);

  alg_item_list_add (self->list,
                     &(AlgItem){ ALG_TONE_PLAIN, proven->title, detail, index, "item.select",
                                 .program = get_changed_program (proven), .is_card = TRUE,
                                 .is_chosen = proven == get_selected (self), .level = level,
                                 .before = alg_editor_get_level (self->editor) });
}

static void
add_summary (AlgMendPanel *self)
{
  const AlgMending *mending = self->shown;
  g_autofree char *text = alg_mending_summarize (mending);

  alg_item_list_add (
      self->list,
      &(AlgItem){ mending->is_met || mending->mends->len > 0 ? ALG_TONE_GOOD : ALG_TONE_WARNING,
                  text, alg_stop_describe (mending->stop),
                  .buttons = { { alg_live_mending_can_deepen (self->live) ? "item.deepen" : NULL,
                                 _ ("Search Deeper") } } });
}

static void
add_lacks (AlgMendPanel *self)
{
  for (AlgMendKind kind = 0; kind < ALG_N_MEND_KINDS; kind++) {
    g_autofree char *text = alg_mending_explain (self->shown, kind);
    AlgItem item = { ALG_TONE_NOTE, text };

    if (self->shown->kinds[kind].lack == ALG_LACK_SHADOWED) {
      item.program = self->shown->shadow;
      item.tool = (AlgItemButton){ "item.play-shadow", _ ("Play the Rival"), "alg-play-symbolic" };
    }
    if (text != NULL)
      alg_item_list_add (self->list, &item);
  }
}

static void
fill (gpointer data)
{
  AlgMendPanel *self = data;
  AlgMending *mending = alg_live_mending_get (self->live);

  if (mending == NULL)
    return;
  g_clear_pointer (&self->shown, alg_mending_unref);
  self->shown = alg_mending_ref (mending);
  for (guint i = 0; i < mending->mends->len; i++)
    add_card (self, i);
  if (mending->stop != ALG_STOP_NOT_YET)
    add_summary (self);
  add_lacks (self);
}

static void
update (AlgMendPanel *self)
{
  const AlgMending *mending = alg_live_mending_get (self->live);
  g_autofree char *title = mending != NULL ? alg_goal_get_title (mending->goal) : NULL;
  g_autofree char *progress = mending != NULL ? alg_mending_describe_progress (mending) : NULL;

  if (mending == NULL)
    return;
  alg_status_set (self->title, ALG_TONE_PLAIN, title);
  alg_status_set (self->progress, ALG_TONE_PENDING, progress);
  gtk_widget_set_visible (self->search, mending->stop == ALG_STOP_NOT_YET);
  gtk_widget_set_visible (self->parts, mending->goal != ALG_GOAL_TRAP);
  for (AlgMendKind part = ALG_MEND_MAP; part <= ALG_MEND_STARTER; part++)
    alg_action_set_state (
        self->actions, alg_mend_kind_names[part],
        g_variant_new_boolean (!(alg_live_mending_get_kept (self->live) & ALG_MEND_BIT (part))));
  alg_action_set_state (self->actions, "confine",
                        g_variant_new_boolean (alg_live_mending_is_confined (self->live)));
  alg_action_set_enabled (self->actions, "confine", alg_live_mending_has_selection (self->live));
  alg_action_set_enabled (self->actions, "apply", get_selected (self) != NULL);
}

/* A row may still show a mend of the level as it was. */
static void
select_card (GSimpleAction *action, GVariant *index, gpointer data)
{
  AlgMendPanel *self = data;
  const AlgMending *current = alg_live_mending_get (self->live);
  guint i = g_variant_get_uint32 (index);
  AlgProvenMend *proven = i < self->shown->mends->len ? self->shown->mends->pdata[i] : NULL;

  if (current != NULL && g_ptr_array_find (current->mends, proven, NULL))
    alg_live_mending_select (self->live, proven);
}

static void
play_shadow (GSimpleAction *action, GVariant *index, gpointer data)
{
  AlgMendPanel *self = data;

  alg_editor_set_overlay (self->editor, ALG_OVERLAY_PREVIEW, _ ("Rival"), self->shown->shadow,
                          ALG_NO_CELL);
  alg_playback_replay (alg_editor_get_playback (self->editor));
}

static void
stop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  alg_live_mending_stop (ALG_MEND_PANEL (data)->live);
}

static void
deepen (GSimpleAction *action, GVariant *index, gpointer data)
{
  alg_live_mending_deepen (ALG_MEND_PANEL (data)->live);
}

static void
allow_part (GSimpleAction *action, GVariant *state, gpointer data)
{
  AlgLiveMending *live = ALG_MEND_PANEL (data)->live;
  guint part =
      ALG_MEND_BIT (alg_names_find (alg_mend_kind_names, g_action_get_name (G_ACTION (action))));

  alg_live_mending_set_kept (live, (alg_live_mending_get_kept (live) & ~part) |
                                       (g_variant_get_boolean (state) ? 0 : part));
}

static void
confine (GSimpleAction *action, GVariant *state, gpointer data)
{
  alg_live_mending_set_confined (ALG_MEND_PANEL (data)->live, g_variant_get_boolean (state));
}

static void
apply (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgMendPanel *self = data;
  g_autoptr (AlgProvenMend) proven = alg_proven_mend_ref (get_selected (self));

  alg_live_mending_apply (self->live);
  alg_editor_notify (self->editor, _ ("Applied: %s"), proven->title);
}

static void
dismiss (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  alg_live_mending_close (ALG_MEND_PANEL (data)->live);
}

static gboolean
alg_mend_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
alg_mend_panel_finalize (GObject *object)
{
  AlgMendPanel *self = ALG_MEND_PANEL (object);

  g_clear_pointer (&self->shown, alg_mending_unref);
  g_object_unref (self->actions);
  G_OBJECT_CLASS (alg_mend_panel_parent_class)->finalize (object);
}

static void
alg_mend_panel_class_init (AlgMendPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = alg_mend_panel_finalize;
  widget_class->grab_focus = alg_mend_panel_grab_focus;
  g_type_ensure (ALG_TYPE_ITEM_LIST);
  g_type_ensure (ALG_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("mend-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgMendPanel, title);
  gtk_widget_class_bind_template_child (widget_class, AlgMendPanel, parts);
  gtk_widget_class_bind_template_child (widget_class, AlgMendPanel, search);
  gtk_widget_class_bind_template_child (widget_class, AlgMendPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, AlgMendPanel, list);
}

static void
alg_mend_panel_init (AlgMendPanel *self)
{
  static const GActionEntry entries[] = {
    { "map", NULL, NULL, "true", allow_part },
    { "palette", NULL, NULL, "true", allow_part },
    { "starter", NULL, NULL, "true", allow_part },
    { "confine", NULL, NULL, "false", confine },
    { "apply", apply },
    { "stop", stop },
    { "close", dismiss },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = alg_widget_add_actions (self, "mend", entries, G_N_ELEMENTS (entries));
  alg_widget_add_keys (self, self->actions, keys, ALG_KEYS_FIRST);
}

GtkWidget *
alg_mend_panel_new (AlgEditor *editor, AlgLiveMending *live)
{
  static const GActionEntry entries[] = {
    { "select", select_card, "u" },
    { "play-shadow", play_shadow, "u" },
    { "deepen", deepen, "u" },
  };
  AlgMendPanel *self = g_object_new (ALG_TYPE_MEND_PANEL, NULL);

  self->editor = editor;
  self->live = live;
  alg_item_list_set_eager (self->list);
  g_action_map_add_action_entries (alg_item_list_follow (self->list, _ ("Mends"), live, fill, self),
                                   entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (live, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
