#include "ui/map/map-panel.h"

#include <glib/gi18n.h>

#include "render/figures.h"
#include "render/tile.h"
#include "ui/map/map-captions.h"
#include "ui/map/resize-dialog.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define SWATCH_SIZE 26
#define LEFT_TO_RIGHT "\u200e" /* Keeps the column before the row in every language. */

/* The swatches are the kinds of cell, and then these. */
enum {
  SWATCH_MOUSE = ALG_N_CELLS,
  SWATCH_CHEESE,
  N_SWATCHES
};

#define NO_SELECTION N_ ("Select some cells first")

static const AlgKey window_keys[] = {
  { "b", "tool::brush", ALG_MAP_IS_LOCKED },
  { "l", "tool::line", ALG_MAP_IS_LOCKED },
  { "p", "tool::rectangle", ALG_MAP_IS_LOCKED },
  { "o", "tool::outline", ALG_MAP_IS_LOCKED },
  { "f", "tool::fill", ALG_MAP_IS_LOCKED },
  { "e", "tool::eraser", ALG_MAP_IS_LOCKED },
  { "i", "tool::picker", ALG_MAP_IS_LOCKED },
  { "r", "tool::select", ALG_MAP_IS_LOCKED },
  { "1", "cell::ground", ALG_MAP_IS_LOCKED },
  { "2", "cell::wall", ALG_MAP_IS_LOCKED },
  { "3", "cell::ice", ALG_MAP_IS_LOCKED },
  { "4", "cell::lava", ALG_MAP_IS_LOCKED },
  { "5", "cell::hole", ALG_MAP_IS_LOCKED },
  { "6 m", "tool::mouse", ALG_MAP_IS_LOCKED },
  { "7 c", "tool::cheese", ALG_MAP_IS_LOCKED },
  { "w", "crowd", N_ ("In Try you see only what a player sees") },
  { "<Control>plus <Control>equal", "zoom(1)" },
  { "<Control>minus", "zoom(-1)" },
  { "<Control>0", "zoom(0)" },
  { "<Control>r", "resize", ALG_MAP_IS_LOCKED },
  { NULL },
};

static const AlgKey own_keys[] = {
  { "t", "turn-mouse", ALG_MAP_IS_LOCKED },
  { "x", "transform::flip-horizontal", ALG_MAP_IS_LOCKED },
  { "y", "transform::flip-vertical", ALG_MAP_IS_LOCKED },
  { "z", "transform::rotate-right", ALG_MAP_IS_LOCKED },
  { "<Shift>z", "transform::rotate-left", ALG_MAP_IS_LOCKED },
  { "<Control>a", "select-all", ALG_MAP_IS_LOCKED },
  { "<Control>x", "cut", NO_SELECTION },
  { "<Control>c", "copy", NO_SELECTION },
  { "<Control>v", "paste", ALG_MAP_IS_LOCKED },
  { "Delete BackSpace", "erase", ALG_MAP_IS_LOCKED },
  { NULL },
};

struct _AlgMapPanel {
  GtkBox parent_instance;

  GtkOverlay *overlay;
  AlgCanvas *canvas;
  GtkWidget *swatches;
  GtkInscription *place;
  GtkMenuButton *menu_button;
  GMenuModel *map_menu;

  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
  AlgLiveMending *mending;
  AlgLiveTargets *targets;
  AlgMapEditor *map_editor;
  GSimpleActionGroup *actions;
  GtkEventController *window_clicks; /* While the panel is in view. */
  GtkWidget *pictures[N_SWATCHES];
  AlgTerrain looks[ALG_N_CELLS]; /* That the pictures show. */
};

G_DEFINE_FINAL_TYPE (AlgMapPanel, alg_map_panel, GTK_TYPE_BOX)

static AlgLevel *
get_level (AlgMapPanel *self)
{
  return alg_editor_get_level (self->editor);
}

static void
set_tool (GSimpleAction *action, GVariant *name, gpointer data)
{
  int tool = alg_names_find (alg_tool_names, g_variant_get_string (name, NULL));

  if (tool >= 0)
    alg_map_editor_set_tool (ALG_MAP_PANEL (data)->map_editor, (AlgTool) tool);
}

static void
set_cell (GSimpleAction *action, GVariant *name, gpointer data)
{
  int cell = alg_names_find (alg_cell_names, g_variant_get_string (name, NULL));

  if (cell >= 0)
    alg_map_editor_set_cell (ALG_MAP_PANEL (data)->map_editor, (AlgCell) cell);
}

static void
transform (GSimpleAction *action, GVariant *name, gpointer data)
{
  int index = alg_names_find (alg_transform_names, g_variant_get_string (name, NULL));

  if (index >= 0)
    alg_map_editor_transform (ALG_MAP_PANEL (data)->map_editor, (AlgTransform) index);
}

static void
resize (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgMapPanel *self = data;

  alg_show_resize_dialog (data, self->editor, self->map_editor);
}

static void
crop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  alg_map_editor_commit_reshaped (ALG_MAP_PANEL (data)->map_editor,
                                  alg_level_crop (get_level (data)));
}

static void
add_border (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  alg_map_editor_commit_reshaped (ALG_MAP_PANEL (data)->map_editor,
                                  alg_level_add_border (get_level (data)));
}

static void
turn_mouse (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgLevel *level = alg_level_copy (get_level (data));

  level->board.mouse.direction = alg_direction_turn (level->board.mouse.direction, 1);
  alg_document_commit (alg_editor_get_document (ALG_MAP_PANEL (data)->editor), level, NULL);
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const AlgMap *map = get_level (data)->board.map;

  alg_map_editor_select (ALG_MAP_PANEL (data)->map_editor, alg_map_get_rect (map));
}

static void
erase (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgMapPanel *self = data;

  if (alg_map_editor_get_selection (self->map_editor).width > 0) {
    alg_map_editor_erase_selection (self->map_editor);
  } else if (!alg_canvas_points_at_cell (self->canvas)) {
    alg_editor_notify (self->editor, "%s", _ (NO_SELECTION));
  } else {
    alg_map_editor_press (self->map_editor, alg_canvas_get_cursor (self->canvas), TRUE);
    alg_map_editor_release (self->map_editor, TRUE);
  }
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree char *text = alg_map_editor_copy (ALG_MAP_PANEL (data)->map_editor);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (data), text);
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  copy (action, parameter, data);
  erase (action, parameter, data);
}

static void
paste_text (GtkWidget *widget, const char *text)
{
  AlgMapPanel *self = ALG_MAP_PANEL (widget);
  g_autoptr (GError) error = NULL;

  if (alg_map_editor_paste (self->map_editor, text, alg_canvas_get_cursor (self->canvas), &error))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  else
    alg_editor_notify (self->editor, _ ("The clipboard holds no cells. %s"), error->message);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  alg_widget_paste (data, paste_text);
}

static void
zoom (GSimpleAction *action, GVariant *steps, gpointer data)
{
  if (g_variant_get_int32 (steps) == 0)
    alg_canvas_fit (ALG_MAP_PANEL (data)->canvas);
  else
    alg_canvas_zoom (ALG_MAP_PANEL (data)->canvas, g_variant_get_int32 (steps));
}

static void
show_unreachable (GSimpleAction *action, GVariant *state, gpointer data)
{
  g_simple_action_set_state (action, state);
  alg_live_analysis_set_shows_unreachable (ALG_MAP_PANEL (data)->analysis,
                                           g_variant_get_boolean (state));
}

/* With the tool whose click lists a cell's players, and paints nothing. */
static void
show_crowd (GSimpleAction *action, GVariant *state, gpointer data)
{
  AlgMapPanel *self = data;

  g_simple_action_set_state (action, state);
  alg_live_crowd_set_wanted (alg_live_analysis_get_crowd (self->analysis),
                             g_variant_get_boolean (state));
  if (g_variant_get_boolean (state)) {
    alg_map_editor_set_tool (self->map_editor, ALG_TOOL_SELECT);
    gtk_widget_activate_action (GTK_WIDGET (self), "page.show-panel", "s", "review");
    gtk_widget_grab_focus (GTK_WIDGET (self));
  }
}

static void
update (AlgMapPanel *self)
{
  static const char *const edits[] = { "tool",  "cell",       "transform",  "resize",
                                       "crop",  "add-border", "turn-mouse", "select-all",
                                       "erase", "paste",      "crowd" };
  gboolean editable = alg_editor_get_mode (self->editor) != ALG_MODE_TRY;
  gboolean selects = alg_map_editor_get_selection (self->map_editor).width > 0;
  AlgTool tool = alg_map_editor_get_tool (self->map_editor);

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    alg_action_set_enabled (self->actions, edits[i], editable);
  alg_action_set_enabled (self->actions, "copy", selects);
  alg_action_set_enabled (self->actions, "cut", selects && editable);
  alg_action_set_state (self->actions, "tool", g_variant_new_string (alg_tool_names[tool]));
  alg_action_set_state (
      self->actions, "cell",
      g_variant_new_string (tool < ALG_TOOL_ERASER || tool == ALG_TOOL_PICKER
                                ? alg_cell_names[alg_map_editor_get_cell (self->map_editor)]
                                : ""));
  alg_live_targets_set_wanted (self->targets, editable && tool == ALG_TOOL_CHEESE);
  alg_live_mending_set_selection (self->mending, alg_map_editor_get_selection (self->map_editor));

  if (memcmp (self->looks, get_level (self)->looks, sizeof self->looks) != 0) {
    memcpy (self->looks, get_level (self)->looks, sizeof self->looks);
    for (int cell = 0; cell < ALG_N_CELLS; cell++)
      gtk_widget_queue_draw (self->pictures[cell]);
  }
}

static void
update_place (AlgMapPanel *self)
{
  const AlgMap *map = get_level (self)->board.map;
  AlgPoint at = alg_canvas_get_cursor (self->canvas);
  g_autofree char *text = NULL;

  if (alg_canvas_points_at_cell (self->canvas))
    text = g_strdup_printf (LEFT_TO_RIGHT "%d, %d\n%s", at.x, at.y,
                            alg_cell_label (alg_map_get (map, at)));
  else
    text = g_strdup_printf (LEFT_TO_RIGHT "%d × %d", map->width, map->height);
  gtk_inscription_set_text (self->place, text);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AlgMapPanel *self = data;
  int swatch = 0;

  while (self->pictures[swatch] != GTK_WIDGET (area))
    swatch++;
  if (swatch == SWATCH_MOUSE)
    alg_draw_mouse (cr, 0, 0, alg_direction_get_angle (ALG_DIRECTION_RIGHT), width);
  else if (swatch == SWATCH_CHEESE)
    alg_draw_cheese (cr, 0, 0, width);
  else
    alg_draw_cell (cr, (AlgCell) swatch, alg_level_get_terrain (get_level (self), (AlgCell) swatch),
                   width);
}

static void
add_swatch (AlgMapPanel *self, int swatch)
{
  gboolean is_cell = swatch < ALG_N_CELLS, is_mouse = swatch == SWATCH_MOUSE;
  const char *label = is_cell    ? alg_cell_label ((AlgCell) swatch)
                      : is_mouse ? _ ("Mouse")
                                 : _ ("Cheese");
  g_autofree char *tooltip = g_strdup_printf ("%s (%d)", label, swatch + 1);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                    SWATCH_SIZE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "overflow",
                    GTK_OVERFLOW_HIDDEN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", picture, "tooltip-text",
                                    tooltip, "focus-on-click", FALSE, NULL);

  self->pictures[swatch] = picture;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_swatch, self, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s",
                                    is_cell    ? alg_cell_names[swatch]
                                    : is_mouse ? "mouse"
                                               : "cheese");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), is_cell ? "map.cell" : "map.tool");
  gtk_widget_add_css_class (button, "swatch");
  alg_widget_set_accessible_label (button, label);
  gtk_box_append (GTK_BOX (self->swatches), button);
}

void
alg_map_panel_bind (AlgMapPanel *self, AlgEditor *editor, AlgLiveAnalysis *analysis,
                    AlgLiveMending *mending)
{
  self->editor = editor;
  self->analysis = analysis;
  self->mending = mending;
  self->targets = alg_live_targets_new (editor);
  self->map_editor = alg_map_editor_new (editor);
  g_signal_connect_object (self->canvas, "pointed", G_CALLBACK (update_place), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->map_editor, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  alg_canvas_bind (self->canvas, editor, self->map_editor, analysis, mending, self->targets);
  alg_map_captions_add (self->overlay, self->canvas, mending, self->targets);
  update (self);
}

AlgRect
alg_map_panel_get_selection (AlgMapPanel *self)
{
  return alg_map_editor_get_selection (self->map_editor);
}

static gboolean
alg_map_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ALG_MAP_PANEL (widget)->canvas));
}

/* The whole of the field that has the keyboard, with its icons and buttons, or NULL. */
static GtkWidget *
get_focused_field (GtkRoot *root)
{
  GtkWidget *field = NULL;

  for (GtkWidget *part = gtk_root_get_focus (root); part != NULL;
       part = gtk_widget_get_parent (part))
    if (GTK_IS_EDITABLE (part))
      field = part;
  return field;
}

/* Scrolling, or moving the window, is no reason to stop typing. */
static gboolean
ends_typing (GtkWidget *clicked, GtkWidget *field)
{
  return clicked != field && !gtk_widget_is_ancestor (clicked, field) &&
         gtk_widget_get_ancestor (clicked, GTK_TYPE_SCROLLBAR) == NULL &&
         (gtk_widget_get_ancestor (clicked, GTK_TYPE_WINDOW_HANDLE) == NULL ||
          gtk_widget_get_ancestor (clicked, GTK_TYPE_BUTTON) != NULL);
}

/* Most buttons of the window leave the keyboard where it is, and a text field would go on to
 * swallow the map's keys. A control that wants the keyboard takes it after this. */
static void
on_window_pressed (AlgMapPanel *self, int n_press, double x, double y)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *field = get_focused_field (root);
  GtkWidget *clicked = gtk_widget_pick (GTK_WIDGET (root), x, y, GTK_PICK_DEFAULT);

  if (field != NULL && clicked != NULL && gtk_widget_get_native (field) == GTK_NATIVE (root) &&
      ends_typing (clicked, field))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
alg_map_panel_map (GtkWidget *widget)
{
  AlgMapPanel *self = ALG_MAP_PANEL (widget);

  GTK_WIDGET_CLASS (alg_map_panel_parent_class)->map (widget);
  self->window_clicks = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  gtk_event_controller_set_propagation_phase (self->window_clicks, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->window_clicks, "pressed", G_CALLBACK (on_window_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->window_clicks);
}

static void
alg_map_panel_unmap (GtkWidget *widget)
{
  gtk_widget_remove_controller (GTK_WIDGET (gtk_widget_get_root (widget)),
                                g_steal_pointer (&ALG_MAP_PANEL (widget)->window_clicks));

  GTK_WIDGET_CLASS (alg_map_panel_parent_class)->unmap (widget);
}

static void
alg_map_panel_finalize (GObject *object)
{
  AlgMapPanel *self = ALG_MAP_PANEL (object);

  g_clear_object (&self->map_editor);
  g_clear_object (&self->targets);
  g_object_unref (self->actions);

  G_OBJECT_CLASS (alg_map_panel_parent_class)->finalize (object);
}

static void
alg_map_panel_class_init (AlgMapPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = alg_map_panel_finalize;
  widget_class->map = alg_map_panel_map;
  widget_class->unmap = alg_map_panel_unmap;
  widget_class->grab_focus = alg_map_panel_grab_focus;
  g_type_ensure (ALG_TYPE_CANVAS);
  g_type_ensure (ALG_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, ALG_RESOURCE ("map-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, AlgMapPanel, canvas);
  gtk_widget_class_bind_template_child (widget_class, AlgMapPanel, overlay);
  gtk_widget_class_bind_template_child (widget_class, AlgMapPanel, swatches);
  gtk_widget_class_bind_template_child (widget_class, AlgMapPanel, place);
  gtk_widget_class_bind_template_child (widget_class, AlgMapPanel, menu_button);
  gtk_widget_class_bind_template_child (widget_class, AlgMapPanel, map_menu);
}

static void
alg_map_panel_init (AlgMapPanel *self)
{
  static const GActionEntry entries[] = {
    { "tool", NULL, "s", "'brush'", set_tool },
    { "cell", NULL, "s", "'wall'", set_cell },
    { "transform", transform, "s" },
    { "resize", resize },
    { "crop", crop },
    { "add-border", add_border },
    { "turn-mouse", turn_mouse },
    { "select-all", select_all },
    { "erase", erase },
    { "copy", copy },
    { "cut", cut },
    { "paste", paste },
    { "zoom", zoom, "i" },
    { "crowd", NULL, NULL, "false", show_crowd },
    { "unreachable", NULL, NULL, "false", show_unreachable },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  alg_menu_button_defer_menu (self->menu_button, self->map_menu);
  for (int swatch = 0; swatch < N_SWATCHES; swatch++)
    add_swatch (self, swatch);
  self->actions = alg_widget_add_actions (self, "map", entries, G_N_ELEMENTS (entries));
  alg_widget_add_keys (self, self->actions, window_keys, ALG_KEYS_EVERYWHERE);
  alg_widget_add_keys (self, self->actions, own_keys, ALG_KEYS_WITHIN);
}
