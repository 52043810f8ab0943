/* The rows of the tree, its cursor and its folds. program-tree-draw.c lays it out and paints it. */

#include <glib/gi18n.h>

#include "ui/program/program-tree-private.h"

#define MIN_ROW_HEIGHT 30
#define PAGE_ROWS 10
#define SPARE_HEIGHT 160 /* Rows this far out of view are ready too. */

G_DEFINE_FINAL_TYPE (AlgProgramTree, alg_program_tree, GTK_TYPE_WIDGET)

static guint cursor_moved_signal;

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

static void
show_rows (AlgProgramTree *self)
{
  double top = gtk_adjustment_get_value (self->vadjustment);

  self->first_shown = find_row_at (self, top - SPARE_HEIGHT);
  self->end_shown =
      find_row_at (self, top + gtk_adjustment_get_page_size (self->vadjustment) + SPARE_HEIGHT) + 1;
  while (self->widgets->len < self->end_shown - self->first_shown) {
    g_ptr_array_add (self->widgets,
                     alg_block_row_new (self->editor, self->analysis, self->of_preview));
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

  self->row_height = MAX (MIN_ROW_HEIGHT, text_height + 10);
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
      g_strjoin (". ", self->of_preview ? _ ("Previewed program") : _ ("Program"), row, NULL);

  alg_widget_set_accessible_label (self, label);
  g_signal_emit (self, cursor_moved_signal, 0);
}

static void
scroll_to_row (AlgProgramTree *self, int index)
{
  graphene_rect_t across;

  if (index < 0)
    return;
  across =
      alg_widget_mirror_rect (self, get_left (get_row (self, index)) - GUTTER, 0, MIN_ROW_WIDTH, 0);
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

/* NULL while a preview's tree has nothing to show. */
static AlgProgram *
get_program (AlgProgramTree *self)
{
  return self->of_preview ? alg_editor_get_overlay (self->editor, ALG_OVERLAY_PREVIEW)->program
                          : alg_editor_get_program (self->editor);
}

/* The nearest block at or above the cursor that @program still has, or 0. */
static guint
find_survivor (AlgProgramTree *self, const AlgProgram *program)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (program);
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < blocks->len; i++)
    g_hash_table_add (ids, GUINT_TO_POINTER (((AlgBlock *) blocks->pdata[i])->id));
  for (int i = self->cursor; i >= 0; i--)
    if (g_hash_table_contains (ids, GUINT_TO_POINTER (get_row (self, i)->key.block)))
      return get_row (self, i)->key.block;
  return 0;
}

static void
on_changed (AlgProgramTree *self)
{
  AlgProgram *program = get_program (self);
  guint focus = alg_editor_get_focus (self->editor).block;
  guint heir = focus;

  if (program == NULL)
    return;
  if (program != self->program) {
    /* An undo may have taken the selected block away. */
    if (self->cursor >= 0 && focus == get_row (self, self->cursor)->key.block)
      heir = find_survivor (self, program);
    g_clear_pointer (&self->program, alg_program_unref);
    self->program = alg_program_ref (program);
    list_rows (self);
  }
  if (heir != (self->cursor >= 0 ? get_row (self, self->cursor)->key.block : 0))
    self->cursor = alg_rows_find (self->rows, (AlgRowKey){ ALG_ROW_BLOCK, heir });
  update_rows (self);
  announce_cursor (self);
  if (heir != focus)
    alg_editor_focus_block (self->editor, heir);
}

static void
on_blocks_replaced (AlgProgramTree *self, const AlgProgramDiff *diff)
{
  alg_program_diff_carry (diff, self->folded);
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
      get_program (self) != self->program)
    return;
  self->played_position = alg_playback_get_position (playback);
  if (step != NULL)
    scroll_to_row (self, alg_rows_find (self->rows, (AlgRowKey){ ALG_ROW_BLOCK, step->block->id }));
  update_rows (self);
}

void
alg_program_tree_bind (AlgProgramTree *self, AlgEditor *editor, AlgLiveAnalysis *analysis,
                       gboolean of_preview)
{
  GtkScrolledWindow *scroller =
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW));
  AlgPlayback *playback = alg_editor_get_playback (editor);

  self->of_preview = of_preview;
  self->editor = g_object_ref (editor);
  self->analysis = g_object_ref (analysis);
  self->hadjustment = watch_adjustment (self, gtk_scrolled_window_get_hadjustment (scroller));
  self->vadjustment = watch_adjustment (self, gtk_scrolled_window_get_vadjustment (scroller));
  g_signal_connect_object (analysis, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  if (!of_preview)
    g_signal_connect_object (editor, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "blocks-replaced", G_CALLBACK (on_blocks_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "breakpoints-changed", G_CALLBACK (gtk_widget_queue_draw),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "changed", G_CALLBACK (on_playback_changed), self,
                           G_CONNECT_SWAPPED);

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

  marker->x = (float) (GUTTER + (row->depth + (row->key.kind != ALG_ROW_EMPTY && slot.parent != 0 &&
                                               slot.parent == row->key.block)) *
                                    INDENT);
  marker->y = (float) (get_top (self, index + after) - GAP);
  return slot;
}

AlgSlot
alg_program_tree_get_slot_at (AlgProgramTree *self, double y)
{
  return find_drop (self, y, &(graphene_point_t){});
}

void
alg_program_tree_mark_drop (AlgProgramTree *self, double y, gboolean allowed)
{
  self->drop_marker.y = -1;
  if (y >= 0)
    find_drop (self, y, &self->drop_marker);
  self->drop_allowed = allowed;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
alg_program_tree_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS (alg_program_tree_parent_class)->system_setting_changed (widget, setting);
  measure_rows (ALG_PROGRAM_TREE (widget));
}

static gboolean
is_in_gutter (AlgProgramTree *self, double x)
{
  graphene_rect_t gutter = alg_widget_mirror_rect (self, 0, 0, GUTTER - GAP, 1);

  return graphene_rect_contains_point (&gutter, &GRAPHENE_POINT_INIT ((float) x, 0));
}

/* A count takes it with a click on its plus or minus, and would swallow the program's keys. */
static gboolean
take_keyboard_back (GtkWidget *tree, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_grab_focus (tree);
  return G_SOURCE_REMOVE;
}

static void
on_pressed (AlgProgramTree *self, int n_press, double x, double y, GtkGesture *gesture)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  GtkWidget *count = picked != NULL ? gtk_widget_get_ancestor (picked, GTK_TYPE_SPIN_BUTTON) : NULL;
  gboolean was_typing = count != NULL && gtk_widget_get_focus_child (count) != NULL;
  int index = (int) find_row_at (self, y);

  if (y > get_top (self, self->rows->len))
    index = -1;
  else if (get_row (self, index)->key.kind == ALG_ROW_EMPTY)
    index--;
  move_cursor (self, index);
  if (index >= 0 && get_row (self, index)->key.kind == ALG_ROW_BLOCK && is_in_gutter (self, x) &&
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_PRIMARY)
    alg_playback_toggle_breakpoint (alg_editor_get_playback (self->editor),
                                    get_row (self, index)->key.block);
  if (count == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  else if (!was_typing && gtk_widget_get_ancestor (picked, GTK_TYPE_BUTTON) != NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), take_keyboard_back, NULL, NULL);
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
  static const int steps[][3] = {
    { GDK_KEY_Up, GDK_KEY_KP_Up, -1 },
    { GDK_KEY_Down, GDK_KEY_KP_Down, 1 },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, -PAGE_ROWS },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, PAGE_ROWS },
    { GDK_KEY_Home, GDK_KEY_KP_Home, -G_MAXINT / 2 },
    { GDK_KEY_End, GDK_KEY_KP_End, G_MAXINT / 2 },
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
    for (int twin = 0; twin < 2; twin++)
      gtk_widget_class_add_binding (widget_class, steps[i][twin], 0, step_cursor, "i", steps[i][2]);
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
  self->drop_marker.y = -1;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);

  /* The row is selected before its buttons see the click, so they act on the cursor. */
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
