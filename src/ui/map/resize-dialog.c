#include "ui/map/resize-dialog.h"

#include <glib/gi18n.h>

#include "ui/widgets/dialogs.h"
#include "ui/widgets/status.h"

typedef struct {
  AlgEditor *editor;
  AlgMapEditor *map_editor;
  GtkSpinButton *width, *height;
  GtkToggleButton *anchors[9];
  GtkCheckButton *fill_with_wall;
  AlgStatus *warning;
} Resizing;

static AlgRect
get_frame (const Resizing *resizing)
{
  int anchor = 0;

  while (anchor < 8 && !gtk_toggle_button_get_active (resizing->anchors[anchor]))
    anchor++;
  return alg_level_get_anchored_frame (
      alg_editor_get_level (resizing->editor), gtk_spin_button_get_value_as_int (resizing->width),
      gtk_spin_button_get_value_as_int (resizing->height), (AlgPoint){ anchor % 3, anchor / 3 });
}

static void
update_warning (const Resizing *resizing)
{
  if (alg_level_frame_moves_piece (alg_editor_get_level (resizing->editor), get_frame (resizing)))
    alg_status_set (
        resizing->warning, ALG_TONE_WARNING,
        _ ("The mouse or the cheese would be cut off, and will move to the nearest cell."));
  else
    alg_status_set (resizing->warning, ALG_TONE_PLAIN,
                    _ ("The mouse and the cheese stay where they are."));
}

static void
on_answered (gpointer data, const char *response)
{
  Resizing *resizing = data;
  const AlgLevel *level = alg_editor_get_level (resizing->editor);
  gboolean moves_piece;

  if (!g_str_equal (response, "resize"))
    return;
  gtk_spin_button_update (resizing->width);
  gtk_spin_button_update (resizing->height);
  moves_piece = alg_level_frame_moves_piece (level, get_frame (resizing));
  alg_map_editor_commit_reshaped (
      resizing->map_editor,
      alg_level_reframe (level, get_frame (resizing),
                         gtk_check_button_get_active (resizing->fill_with_wall) ? ALG_CELL_WALL
                                                                                : ALG_CELL_GROUND));
  if (moves_piece)
    alg_editor_notify (resizing->editor,
                       _ ("The mouse or the cheese was moved to stay on the map"));
}

static void
accept (GtkWidget *field)
{
  gtk_widget_activate_default (field);
}

static GtkSpinButton *
set_up_side (Resizing *resizing, GObject *side, int cells)
{
  gtk_spin_button_set_range (GTK_SPIN_BUTTON (side), 1, ALG_MAX_SIDE);
  gtk_spin_button_set_increments (GTK_SPIN_BUTTON (side), 1, 8);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (side), cells);
  g_signal_connect_swapped (side, "value-changed", G_CALLBACK (update_warning), resizing);
  g_signal_connect_after (gtk_editable_get_delegate (GTK_EDITABLE (side)), "activate",
                          G_CALLBACK (accept), NULL);
  return GTK_SPIN_BUTTON (side);
}

static void
add_anchors (Resizing *resizing, GtkGrid *grid)
{
  static const char *const names[] = {
    N_ ("Top Left"), N_ ("Top"),         N_ ("Top Right"), N_ ("Left"),         N_ ("Middle"),
    N_ ("Right"),    N_ ("Bottom Left"), N_ ("Bottom"),    N_ ("Bottom Right"),
  };

  gtk_widget_set_direction (GTK_WIDGET (grid), GTK_TEXT_DIR_LTR);
  for (int i = 0; i < 9; i++) {
    resizing->anchors[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "tooltip-text", _ (names[i]),
                                         "icon-name", "alg-dot-symbolic", "active", i == 0, "group",
                                         i > 0 ? resizing->anchors[0] : NULL, NULL);
    alg_widget_set_accessible_label (resizing->anchors[i], _ (names[i]));
    gtk_grid_attach (grid, GTK_WIDGET (resizing->anchors[i]), i % 3, i / 3, 1, 1);
    g_signal_connect_swapped (resizing->anchors[i], "clicked", G_CALLBACK (update_warning),
                              resizing);
  }
}

void
alg_show_resize_dialog (GtkWidget *parent, AlgEditor *editor, AlgMapEditor *map_editor)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (ALG_RESOURCE ("resize-dialog.ui"));
  const AlgMap *map = alg_editor_get_level (editor)->board.map;
  const AlgQuestion question = {
    _ ("Resize the Map"),
    NULL,
    GTK_WIDGET (gtk_builder_get_object (builder, "form")),
    { { "cancel", _ ("_Cancel") }, { "resize", _ ("_Resize"), ADW_RESPONSE_SUGGESTED } },
  };
  Resizing *resizing = g_new (Resizing, 1);

  *resizing = (Resizing){ editor, map_editor };
  g_object_set_data_full (G_OBJECT (question.extra), "resizing", resizing, g_free);
  resizing->width = set_up_side (resizing, gtk_builder_get_object (builder, "width"), map->width);
  resizing->height =
      set_up_side (resizing, gtk_builder_get_object (builder, "height"), map->height);
  resizing->fill_with_wall = GTK_CHECK_BUTTON (gtk_builder_get_object (builder, "fill_with_wall"));
  resizing->warning = ALG_STATUS (gtk_builder_get_object (builder, "warning"));
  add_anchors (resizing, GTK_GRID (gtk_builder_get_object (builder, "anchors")));
  update_warning (resizing);
  alg_ask (parent, &question, on_answered, resizing);
  gtk_widget_grab_focus (GTK_WIDGET (resizing->width));
}
