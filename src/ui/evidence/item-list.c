#include "ui/evidence/item-list.h"

#include <glib/gi18n.h>

#include "ui/program/program-thumbnail.h"
#include "ui/widgets/level-picture.h"
#include "ui/widgets/wrap-box.h"

#define REFILL_INTERVAL_MS 120
#define EAGER_INTERVAL_MS 16
#define PICTURE_SIZE 66

typedef struct {
  GtkWidget *row, *status, *detail, *thumbnail, *tool, *picture, *buttons[ALG_ITEM_MAX_BUTTONS];
} Row;

struct _AlgItemList {
  AdwBin parent_instance;

  GtkListBox *box;
  GArray *rows;
  guint n_filled;

  AlgFillFunc fill;
  gpointer fill_data;
  guint refill_source, interval;
};

G_DEFINE_FINAL_TYPE (AlgItemList, alg_item_list, ADW_TYPE_BIN)

static Row
create_row (void)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "hexpand",
                    TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *flow = g_object_new (ALG_TYPE_WRAP_BOX, NULL);
  Row row = {
    g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL),
    alg_status_new (TRUE),
    alg_status_new (TRUE),
    g_object_new (ALG_TYPE_PROGRAM_THUMBNAIL, NULL),
    g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "valign", GTK_ALIGN_START, NULL),
    alg_level_picture_new (PICTURE_SIZE),
  };

  gtk_widget_add_css_class (row.detail, "detail");
  gtk_widget_set_parent (row.status, flow);
  for (int i = 0; i < ALG_ITEM_MAX_BUTTONS; i++) {
    row.buttons[i] = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_set_parent (row.buttons[i], flow);
  }
  gtk_box_append (GTK_BOX (column), flow);
  gtk_box_append (GTK_BOX (column), row.detail);
  gtk_box_append (GTK_BOX (column), row.thumbnail);
  gtk_widget_set_margin_end (row.picture, 6);
  gtk_box_append (GTK_BOX (line), row.picture);
  gtk_box_append (GTK_BOX (line), alg_column_new (column));
  gtk_box_append (GTK_BOX (line), row.tool);
  return row;
}

static void
set_action (GtkWidget *widget, const char *action, guint index)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (widget), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), action);
  gtk_widget_set_sensitive (widget, TRUE);
}

static void
show_button (GtkWidget *widget, const AlgItemButton *button, guint index, gboolean is_tool)
{
  gtk_widget_set_visible (widget, button->action != NULL);
  if (button->action == NULL)
    return;
  set_action (widget, button->action, index);
  /* A new child would take a click that is under way from the button. */
  if (g_object_get_data (G_OBJECT (widget), "label") == button->label)
    return;
  g_object_set_data (G_OBJECT (widget), "label", (gpointer) button->label);

  if (is_tool) {
    gtk_button_set_icon_name (GTK_BUTTON (widget), button->icon_name);
    gtk_widget_set_tooltip_text (widget, button->label);
  } else if (button->icon_name != NULL) {
    gtk_button_set_child (GTK_BUTTON (widget),
                          g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", button->icon_name,
                                        "label", button->label, NULL));
  } else {
    gtk_button_set_label (GTK_BUTTON (widget), button->label);
  }
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  alg_widget_set_accessible_label (widget, button->label);
}

static void
add_row (AlgItemList *self, const AlgItem *item, gboolean is_heading)
{
  const Row *row;

  if (self->n_filled == self->rows->len) {
    Row created = create_row ();

    gtk_list_box_append (self->box, created.row);
    g_array_append_val (self->rows, created);
  }
  row = &g_array_index (self->rows, Row, self->n_filled++);

  gtk_widget_set_visible (row->row, TRUE);
  alg_widget_set_class (row->row, "section", is_heading);
  alg_widget_set_class (row->row, "own-card", item->is_card);
  alg_widget_set_class (row->row, "chosen", item->is_chosen);
  alg_level_picture_show (ALG_LEVEL_PICTURE (row->picture), item->level, item->before);
  alg_widget_set_accessible_label (row->row,
                                   item->text[0] != '\0' ? item->text : item->buttons[0].label);
  alg_status_set (ALG_STATUS (row->status), item->tone, item->text);
  gtk_widget_set_visible (row->detail, item->detail != NULL);
  alg_status_set (ALG_STATUS (row->detail), ALG_TONE_PLAIN,
                  item->detail != NULL ? item->detail : "");
  alg_program_thumbnail_show (ALG_PROGRAM_THUMBNAIL (row->thumbnail), item->program);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row->row), item->action != NULL);
  set_action (row->row, item->action, item->index);
  for (int i = 0; i < ALG_ITEM_MAX_BUTTONS; i++)
    show_button (row->buttons[i], &item->buttons[i], item->index, FALSE);
  show_button (row->tool, &item->tool, item->index, TRUE);
}

void
alg_item_list_add (AlgItemList *self, const AlgItem *item)
{
  add_row (self, item, FALSE);
}

void
alg_item_list_add_heading (AlgItemList *self, const char *text)
{
  add_row (self, &(AlgItem){ .text = text }, TRUE);
}

void
alg_item_list_add_rest (AlgItemList *self, guint total)
{
  guint rest = total - MIN (total, ALG_ITEM_LIST_LIMIT);
  g_autofree char *text = g_strdup_printf (ngettext ("And %u more", "And %u more", rest), rest);

  if (rest > 0)
    alg_item_list_add (self, &(AlgItem){ .text = text });
}

static void
refill (gpointer data)
{
  AlgItemList *self = data;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = gtk_root_get_focus (root);
  gboolean had_focus = focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self));

  self->refill_source = 0;
  self->n_filled = 0;
  self->fill (self->fill_data);
  for (guint i = self->n_filled; i < self->rows->len; i++)
    gtk_widget_set_visible (g_array_index (self->rows, Row, i).row, FALSE);
  if (had_focus && !gtk_widget_is_visible (focus) && self->n_filled > 0)
    gtk_widget_grab_focus (g_array_index (self->rows, Row, 0).row);
}

/* Wrapped text takes several frames to lay out, so the list sits out a stroke. */
static void
queue_refill (AlgItemList *self, gpointer source)
{
  if (self->refill_source == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !(ALG_IS_LIVE_ANALYSIS (source) && alg_live_analysis_is_mid_gesture (source)))
    self->refill_source = g_timeout_add_once (self->interval, refill, self);
}

GActionMap *
alg_item_list_follow (AlgItemList *self, const char *name, gpointer source, AlgFillFunc fill,
                      gpointer data)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  alg_widget_set_accessible_label (self->box, name);
  self->fill = fill;
  self->fill_data = data;
  g_signal_connect_object (source, "changed", G_CALLBACK (queue_refill), self, G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "item", G_ACTION_GROUP (actions));
  return G_ACTION_MAP (actions);
}

void
alg_item_list_set_eager (AlgItemList *self)
{
  self->interval = EAGER_INTERVAL_MS;
}

static void
alg_item_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (alg_item_list_parent_class)->map (widget);
  ALG_ITEM_LIST (widget)->refill_source = g_idle_add_once (refill, widget);
}

static void
alg_item_list_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&ALG_ITEM_LIST (widget)->refill_source, g_source_remove);
  GTK_WIDGET_CLASS (alg_item_list_parent_class)->unmap (widget);
}

static void
alg_item_list_finalize (GObject *object)
{
  g_array_unref (ALG_ITEM_LIST (object)->rows);

  G_OBJECT_CLASS (alg_item_list_parent_class)->finalize (object);
}

static void
alg_item_list_class_init (AlgItemListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_item_list_finalize;
  GTK_WIDGET_CLASS (klass)->map = alg_item_list_map;
  GTK_WIDGET_CLASS (klass)->unmap = alg_item_list_unmap;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "itemlist");
}

static void
alg_item_list_init (AlgItemList *self)
{
  self->box = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  self->interval = REFILL_INTERVAL_MS;
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}
