#include "ui/program/program-tree.h"

#include <glib/gi18n.h>

#define PADDING 10
#define INDENT 18
#define RAIL_WIDTH 14
#define MIN_ROW_HEIGHT 32
#define EMPTY_HEIGHT 20
#define END_HEIGHT 14
#define END_WIDTH 84
#define GAP 2
#define MIN_ROW_WIDTH 250
#define PAGE_ROWS 10
#define SPARE_HEIGHT 160 /* Rows this far out of view are ready too. */

struct _AlgProgramTree {
  GtkWidget parent_instance;

  AlgEditor *editor;
  AlgLiveAnalysis *analysis;
  GtkAdjustment *hadjustment, *vadjustment;

  AlgProgram *program;
  GHashTable *folded;
  GArray *rows;
  GArray *tops; /* The y of each row, and of the end. */
  int row_height;
  GPtrArray *widgets; /* Row i uses the one at i modulo their number. */
  guint first_shown, end_shown;

  int cursor; /* Or -1. */
  int row_to_reveal;
  guint view_source;
  guint64 played_position;
  double drop_y;
  gboolean drop_allowed;
};

G_DEFINE_FINAL_TYPE (AlgProgramTree, alg_program_tree, GTK_TYPE_WIDGET)

static guint cursor_moved_signal;

static const AlgRow *
get_row (AlgProgramTree *self, guint index)
{
  return alg_rows_get (self->rows, index);
}

static int
get_top (AlgProgramTree *self, guint index)
{
  return g_array_index (self->tops, int, index);
}

/* Mirrors a rectangle for a right-to-left language. */
static graphene_rect_t
place (AlgProgramTree *self, int x, int y, int width, int height)
{
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (GTK_WIDGET (self)) - x - width;
  return GRAPHENE_RECT_INIT (x, y, width, height);
}

static int
get_left (const AlgRow *row)
{
  return PADDING + (int) row->depth * INDENT;
}

/* The row at @y, or the nearest. */
static guint
find_row_at (AlgProgramTree *self, double y)
{
  guint low = 0, high = self->rows->len;

  while (high - low > 1) {
    guint middle = (low + high) / 2;

    *(get_top (self, middle) <= y ? &low : &high) = middle;
  }
  return low;
}

static AlgBlockRow *
get_widget (AlgProgramTree *self, guint index)
{
  if (index < self->first_shown || index >= self->end_shown ||
      get_row (self, index)->key.kind >= ALG_ROW_EMPTY)
    return NULL;
  return self->widgets->pdata[index % self->widgets->len];
}

static void
show_rows (AlgProgramTree *self)
{
  double top = gtk_adjustment_get_value (self->vadjustment);

  self->first_shown = find_row_at (self, top - SPARE_HEIGHT);
  self->end_shown =
      find_row_at (self, top + gtk_adjustment_get_page_size (self->vadjustment) + SPARE_HEIGHT) + 1;
  while (self->widgets->len < self->end_shown - self->first_shown) {
    g_ptr_array_add (self->widgets, alg_block_row_new (self->editor, self->analysis));
    gtk_widget_set_parent (self->widgets->pdata[self->widgets->len - 1], GTK_WIDGET (self));
  }

  for (guint i = self->first_shown; i < self->first_shown + self->widgets->len; i++) {
    GtkWidget *widget = self->widgets->pdata[i % self->widgets->len];
    gboolean used = get_widget (self, i) != NULL;

    if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == widget &&
        (!used || (int) i != self->cursor))
      gtk_widget_grab_focus (GTK_WIDGET (self));
    gtk_widget_set_visible (widget, used);
    if (used)
      alg_block_row_show (ALG_BLOCK_ROW (widget), get_row (self, i), (int) i == self->cursor);
    gtk_widget_set_can_focus (widget, (int) i == self->cursor);
  }
}

static void
update_rows (AlgProgramTree *self)
{
  show_rows (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
measure_rows (AlgProgramTree *self)
{
  int y = PADDING, text_height = alg_widget_get_line_height (GTK_WIDGET (self));

  self->row_height = MAX (MIN_ROW_HEIGHT, text_height + 12);
  g_array_set_size (self->tops, 0);
  for (guint i = 0; i < self->rows->len; i++) {
    AlgRowKind kind = get_row (self, i)->key.kind;

    g_array_append_val (self->tops, y);
    y += kind == ALG_ROW_EMPTY ? EMPTY_HEIGHT : kind == ALG_ROW_END ? END_HEIGHT : self->row_height;
  }
  g_array_append_val (self->tops, y);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
list_rows (AlgProgramTree *self)
{
  AlgRowKey key =
      self->cursor >= 0 ? get_row (self, self->cursor)->key : (AlgRowKey){ ALG_ROW_END };

  g_clear_pointer (&self->rows, g_array_unref);
  self->rows = alg_program_list_rows (self->program, self->folded);
  self->cursor = alg_rows_find (self->rows, key);
  if (self->cursor < 0 && key.block != 0)
    self->cursor = alg_rows_find (self->rows, (AlgRowKey){ ALG_ROW_BLOCK, key.block });
  self->row_to_reveal = -1;
  measure_rows (self);
}

static void
announce_cursor (AlgProgramTree *self)
{
  g_autofree char *row = self->cursor >= 0 ? alg_row_describe (get_row (self, self->cursor)) : NULL;
  g_autofree char *label =
      row != NULL ? g_strdup_printf (_ ("Program. %s"), row) : g_strdup (_ ("Program"));

  alg_widget_set_accessible_label (self, label);
  g_signal_emit (self, cursor_moved_signal, 0);
}

static void
scroll_to_row (AlgProgramTree *self, int index)
{
  graphene_rect_t across;

  if (index < 0)
    return;
  across = place (self, get_left (get_row (self, index)) - PADDING, 0, MIN_ROW_WIDTH, 0);
  gtk_adjustment_clamp_page (self->hadjustment, across.origin.x,
                             across.origin.x + across.size.width);
  gtk_adjustment_clamp_page (self->vadjustment, get_top (self, index) - PADDING,
                             get_top (self, index + 1) + PADDING);
  /* The scrolled window may not know of new rows yet. */
  self->row_to_reveal =
      get_top (self, index + 1) + PADDING > gtk_adjustment_get_upper (self->vadjustment) ? index
                                                                                         : -1;
}

static void
follow_view (gpointer data)
{
  AlgProgramTree *self = data;

  scroll_to_row (self, self->row_to_reveal);
  self->view_source = 0;
  update_rows (self);
}

/* The view also moves in the middle of a layout, when rows must not change. */
static void
on_view_moved (AlgProgramTree *self)
{
  if (self->view_source == 0)
    self->view_source = g_idle_add_once (follow_view, self);
}

static GtkAdjustment *
watch_adjustment (AlgProgramTree *self, GtkAdjustment *adjustment)
{
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (on_view_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment, "changed", G_CALLBACK (on_view_moved), self,
                           G_CONNECT_SWAPPED);
  return g_object_ref (adjustment);
}

static void
unfold_around (AlgProgramTree *self, guint block)
{
  gboolean unfolded = FALSE;

  for (AlgSlot slot; alg_program_find (self->program, block, &slot) != NULL; block = slot.parent)
    unfolded |= g_hash_table_remove (self->folded, GUINT_TO_POINTER (slot.parent));
  if (unfolded)
    list_rows (self);
}

static void
move_cursor (AlgProgramTree *self, int index)
{
  self->cursor = index;
  alg_editor_focus_block (self->editor, index >= 0 ? get_row (self, index)->key.block : 0);
  scroll_to_row (self, index);
  update_rows (self);
  announce_cursor (self);
}

void
alg_program_tree_set_cursor (AlgProgramTree *self, AlgRowKey key)
{
  unfold_around (self, key.block);
  if (key.kind != ALG_ROW_BLOCK && g_hash_table_remove (self->folded, GUINT_TO_POINTER (key.block)))
    list_rows (self);
  move_cursor (self, alg_rows_find (self->rows, key));
}

static void
on_changed (AlgProgramTree *self)
{
  AlgProgram *program = alg_editor_get_program (self->editor);
  guint focus = alg_editor_get_focus (self->editor).block;

  if (program != self->program) {
    g_clear_pointer (&self->program, alg_program_unref);
    self->program = alg_program_ref (program);
    list_rows (self);
  }
  if (focus != (self->cursor >= 0 ? get_row (self, self->cursor)->key.block : 0))
    self->cursor = alg_rows_find (self->rows, (AlgRowKey){ ALG_ROW_BLOCK, focus });
  update_rows (self);
  announce_cursor (self);
}

static void
on_reveal (AlgProgramTree *self)
{
  alg_program_tree_set_cursor (
      self, (AlgRowKey){ ALG_ROW_BLOCK, alg_editor_get_focus (self->editor).block });
}

static void
on_playback_changed (AlgProgramTree *self, AlgPlayback *playback)
{
  const AlgStep *step = alg_playback_get_step (playback);

  if (alg_playback_get_position (playback) == self->played_position ||
      alg_editor_get_program (self->editor) != self->program)
    return;
  self->played_position = alg_playback_get_position (playback);
  if (step != NULL)
    scroll_to_row (self, alg_rows_find (self->rows, (AlgRowKey){ ALG_ROW_BLOCK, step->block->id }));
  update_rows (self);
}

void
alg_program_tree_bind (AlgProgramTree *self, AlgEditor *editor, AlgLiveAnalysis *analysis,
                       GtkScrolledWindow *scroller)
{
  self->editor = g_object_ref (editor);
  self->analysis = g_object_ref (analysis);
  self->hadjustment = watch_adjustment (self, gtk_scrolled_window_get_hadjustment (scroller));
  self->vadjustment = watch_adjustment (self, gtk_scrolled_window_get_vadjustment (scroller));
  g_signal_connect_object (analysis, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (alg_editor_get_playback (editor), "changed",
                           G_CALLBACK (on_playback_changed), self, G_CONNECT_SWAPPED);

  on_changed (self);
}

const AlgRow *
alg_program_tree_get_cursor (AlgProgramTree *self)
{
  return self->cursor >= 0 ? get_row (self, self->cursor) : NULL;
}

AlgBlockRow *
alg_program_tree_get_cursor_widget (AlgProgramTree *self)
{
  return self->cursor >= 0 ? get_widget (self, self->cursor) : NULL;
}

AlgSlot
alg_program_tree_get_insertion_slot (AlgProgramTree *self)
{
  return get_row (self, self->cursor >= 0 ? (guint) self->cursor : self->rows->len - 1)->after;
}

void
alg_program_tree_set_folded (AlgProgramTree *self, guint block, gboolean folded)
{
  if (folded)
    g_hash_table_add (self->folded, GUINT_TO_POINTER (block));
  else
    g_hash_table_remove (self->folded, GUINT_TO_POINTER (block));
  list_rows (self);
  move_cursor (self, self->cursor);
}

static AlgSlot
find_drop (AlgProgramTree *self, double y, graphene_point_t *marker)
{
  guint index = find_row_at (self, y);
  const AlgRow *row = get_row (self, index);
  gboolean after = row->key.kind == ALG_ROW_START ||
                   y >= (get_top (self, index) + get_top (self, index + 1)) / 2.0;
  AlgSlot slot = after ? row->after : row->before;

  marker->x =
      (float) (PADDING + (row->depth + (row->key.kind != ALG_ROW_EMPTY && slot.parent != 0 &&
                                        slot.parent == row->key.block)) *
                             INDENT);
  marker->y = (float) (get_top (self, index + after) - GAP);
  return slot;
}

AlgSlot
alg_program_tree_get_slot_at (AlgProgramTree *self, double y)
{
  return find_drop (self, y, &(graphene_point_t){ 0 });
}

void
alg_program_tree_mark_drop (AlgProgramTree *self, double y, gboolean allowed)
{
  self->drop_y = y;
  self->drop_allowed = allowed;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_box (AlgProgramTree *self, GtkSnapshot *snapshot, graphene_rect_t rect, float radius,
          const char *color_name, float alpha)
{
  GdkRGBA color = alg_widget_get_color (GTK_WIDGET (self), color_name, alpha);

  alg_snapshot_rounded_rect (snapshot, &rect, radius, &color);
}

/* The side and the foot of an open container, which make it a C around what it holds. */
static void
draw_rail (AlgProgramTree *self, GtkSnapshot *snapshot, guint index)
{
  const AlgRow *row = get_row (self, index);
  g_autofree char *color = g_strconcat ("block_", alg_action_names[row->block->action], NULL);
  int top = get_top (self, index + 1) - 12, foot = get_top (self, row->end - 1);

  draw_box (self, snapshot,
            place (self, get_left (row), top, RAIL_WIDTH, foot + END_HEIGHT - GAP - top), 6, color,
            1);
  draw_box (self, snapshot, place (self, get_left (row), foot, END_WIDTH, END_HEIGHT - GAP), 6,
            color, 1);
}

static void
draw_cursor (AlgProgramTree *self, GtkSnapshot *snapshot)
{
  const AlgRow *row = get_row (self, self->cursor);
  int top = get_top (self, self->cursor) - GAP,
      width = gtk_widget_get_width (GTK_WIDGET (self)) - get_left (row);
  int bottom = get_top (self, row->key.kind == ALG_ROW_BLOCK ? row->end : (guint) self->cursor + 1);

  draw_box (self, snapshot, place (self, get_left (row) - 4, top, width, bottom - top), 8,
            "accent_bg_color", gtk_widget_has_focus (GTK_WIDGET (self)) ? 0.25F : 0.12F);
}

static void
alg_program_tree_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AlgProgramTree *self = ALG_PROGRAM_TREE (widget);
  const AlgRow *first = get_row (self, self->first_shown);

  if (self->cursor >= 0)
    draw_cursor (self, snapshot);

  if (first->key.kind == ALG_ROW_BRANCH || first->key.kind == ALG_ROW_END)
    draw_rail (self, snapshot,
               alg_rows_find (self->rows, (AlgRowKey){ ALG_ROW_BLOCK, first->key.block }));
  for (int outer = first->parent; outer >= 0; outer = get_row (self, outer)->parent)
    draw_rail (self, snapshot, outer);
  for (guint i = self->first_shown; i < self->end_shown; i++) {
    const AlgRow *row = get_row (self, i);

    if (row->key.kind == ALG_ROW_BLOCK && row->end > i + 1)
      draw_rail (self, snapshot, i);
    else if (row->key.kind == ALG_ROW_EMPTY)
      draw_box (self, snapshot,
                place (self, get_left (row), get_top (self, i), END_WIDTH, EMPTY_HEIGHT - GAP), 6,
                "window_fg_color", 0.1F);
  }

  GTK_WIDGET_CLASS (alg_program_tree_parent_class)->snapshot (widget, snapshot);

  if (self->drop_y >= 0) {
    graphene_point_t at;

    find_drop (self, self->drop_y, &at);
    draw_box (self, snapshot,
              place (self, (int) at.x, (int) at.y - 1,
                     gtk_widget_get_width (widget) - (int) at.x - PADDING, 4),
              2, self->drop_allowed ? "accent_color" : "error_color", 1);
  }
}

static void
alg_program_tree_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  AlgProgramTree *self = ALG_PROGRAM_TREE (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = get_top (self, self->rows->len) + self->row_height;
  else
    *minimum = *natural = (int) self->program->depth * INDENT + MIN_ROW_WIDTH;
}

static void
alg_program_tree_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AlgProgramTree *self = ALG_PROGRAM_TREE (widget);
  graphene_rect_t view = place (self, (int) gtk_adjustment_get_value (self->hadjustment), 0,
                                (int) gtk_adjustment_get_page_size (self->hadjustment), 0);
  /* Rows end where the view does, so that their counts show however deep the program is. */
  int right = (int) (view.origin.x + view.size.width) - PADDING;

  for (guint i = self->first_shown; i < self->end_shown; i++) {
    GtkWidget *child = GTK_WIDGET (get_widget (self, i));
    int left = get_left (get_row (self, i)), min_width, min_height;
    graphene_rect_t rect;

    if (child == NULL)
      continue;
    gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &min_width, NULL, NULL, NULL);
    gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &min_height, NULL, NULL, NULL);
    rect = place (self, left, get_top (self, i), MAX (right - left, min_width),
                  MAX (self->row_height - GAP, min_height));
    gtk_widget_allocate (child, (int) rect.size.width, (int) rect.size.height, -1,
                         gsk_transform_translate (NULL, &rect.origin));
  }
}

static void
alg_program_tree_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS (alg_program_tree_parent_class)->system_setting_changed (widget, setting);
  measure_rows (ALG_PROGRAM_TREE (widget));
}

static void
on_pressed (AlgProgramTree *self, int n_press, double x, double y, GtkGesture *gesture)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  int index = (int) find_row_at (self, y);

  if (y > get_top (self, self->rows->len))
    index = -1;
  else if (get_row (self, index)->key.kind == ALG_ROW_EMPTY)
    index--;
  move_cursor (self, index);
  if (picked == NULL || gtk_widget_get_ancestor (picked, GTK_TYPE_SPIN_BUTTON) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
step_cursor (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  AlgProgramTree *self = ALG_PROGRAM_TREE (widget);
  int rows = g_variant_get_int32 (arguments), last = (int) self->rows->len - 1;
  int index = CLAMP ((self->cursor >= 0 || rows > 0 ? self->cursor : last + 1) + rows, 0, last);

  if (get_row (self, index)->key.kind == ALG_ROW_EMPTY)
    index += rows > 0 ? 1 : -1;
  move_cursor (self, index);
  return TRUE;
}

static void
alg_program_tree_dispose (GObject *object)
{
  AlgProgramTree *self = ALG_PROGRAM_TREE (object);

  g_clear_handle_id (&self->view_source, g_source_remove);
  alg_widget_remove_children (GTK_WIDGET (self));
  g_ptr_array_set_size (self->widgets, 0);

  G_OBJECT_CLASS (alg_program_tree_parent_class)->dispose (object);
}

static void
alg_program_tree_finalize (GObject *object)
{
  AlgProgramTree *self = ALG_PROGRAM_TREE (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->analysis);
  g_clear_object (&self->hadjustment);
  g_clear_object (&self->vadjustment);
  g_clear_pointer (&self->program, alg_program_unref);
  g_clear_pointer (&self->rows, g_array_unref);
  g_hash_table_unref (self->folded);
  g_array_unref (self->tops);
  g_ptr_array_unref (self->widgets);

  G_OBJECT_CLASS (alg_program_tree_parent_class)->finalize (object);
}

static void
alg_program_tree_class_init (AlgProgramTreeClass *klass)
{
  static const int steps[][2] = {
    { GDK_KEY_Up, -1 },
    { GDK_KEY_Down, 1 },
    { GDK_KEY_Page_Up, -PAGE_ROWS },
    { GDK_KEY_Page_Down, PAGE_ROWS },
    { GDK_KEY_Home, -G_MAXINT / 2 },
    { GDK_KEY_End, G_MAXINT / 2 },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = alg_program_tree_dispose;
  G_OBJECT_CLASS (klass)->finalize = alg_program_tree_finalize;
  widget_class->measure = alg_program_tree_measure;
  widget_class->size_allocate = alg_program_tree_size_allocate;
  widget_class->snapshot = alg_program_tree_snapshot;
  widget_class->system_setting_changed = alg_program_tree_system_setting_changed;

  cursor_moved_signal = g_signal_new ("cursor-moved", ALG_TYPE_PROGRAM_TREE, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    gtk_widget_class_add_binding (widget_class, steps[i][0], 0, step_cursor, "i", steps[i][1]);
  gtk_widget_class_set_css_name (widget_class, "programtree");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
alg_program_tree_init (AlgProgramTree *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->folded = g_hash_table_new (NULL, NULL);
  self->tops = g_array_new (FALSE, FALSE, sizeof (int));
  self->widgets = g_ptr_array_new ();
  self->cursor = self->row_to_reveal = -1;
  self->drop_y = -1;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);

  /* The row is selected before its buttons see the click, so they act on the cursor. */
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
