#include "ui/program/program-tree-private.h"

#define RAIL_WIDTH 12
#define END_WIDTH 84
#define BREAKPOINT_SIZE 10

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
  GdkRGBA color = alg_action_get_color (row->block->action, GTK_WIDGET (self));
  int top = get_top (self, index + 1) - 12, foot = get_top (self, row->end - 1);
  const graphene_rect_t parts[] = {
    alg_widget_mirror_rect (self, get_left (row), top, RAIL_WIDTH, foot + END_HEIGHT - GAP - top),
    alg_widget_mirror_rect (self, get_left (row), foot, END_WIDTH, END_HEIGHT - GAP),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    alg_snapshot_rounded_rect (snapshot, &parts[i], 5, &color);
}

static void
draw_cursor (AlgProgramTree *self, GtkSnapshot *snapshot)
{
  const AlgRow *row = get_row (self, self->cursor);
  int top = get_top (self, self->cursor) - GAP,
      width = gtk_widget_get_width (GTK_WIDGET (self)) - get_left (row);
  int bottom = get_top (self, row->key.kind == ALG_ROW_BLOCK ? row->end : (guint) self->cursor + 1);

  draw_box (self, snapshot,
            alg_widget_mirror_rect (self, get_left (row) - 4, top, width, bottom - top), 8,
            "accent_bg_color", gtk_widget_has_focus (GTK_WIDGET (self)) ? 0.25F : 0.12F);
}

/* The cursor's row has a faint one, which shows where to click. */
static void
draw_breakpoint (AlgProgramTree *self, GtkSnapshot *snapshot, guint index)
{
  const AlgRow *row = get_row (self, index);
  gboolean is_set =
      alg_playback_has_breakpoint (alg_editor_get_playback (self->editor), row->key.block);
  int top = get_top (self, index) + (self->row_height - GAP - BREAKPOINT_SIZE) / 2;

  if (row->key.kind == ALG_ROW_BLOCK && (is_set || (int) index == self->cursor))
    draw_box (
        self, snapshot, alg_widget_mirror_rect (self, 8, top, BREAKPOINT_SIZE, BREAKPOINT_SIZE),
        BREAKPOINT_SIZE / 2.0F, is_set ? "error_color" : "window_fg_color", is_set ? 1 : 0.15F);
}

void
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
                alg_widget_mirror_rect (self, get_left (row), get_top (self, i), END_WIDTH,
                                        EMPTY_HEIGHT - GAP),
                6, "window_fg_color", 0.1F);
  }

  for (guint i = self->first_shown; i < self->end_shown; i++) {
    if (get_widget (self, i) != NULL)
      gtk_widget_snapshot_child (widget, GTK_WIDGET (get_widget (self, i)), snapshot);
    draw_breakpoint (self, snapshot, i);
  }

  if (self->drop_marker.y >= 0) {
    graphene_point_t at = self->drop_marker;

    draw_box (self, snapshot,
              alg_widget_mirror_rect (self, (int) at.x, (int) at.y - 1,
                                      gtk_widget_get_width (widget) - (int) at.x - PADDING, 4),
              2, self->drop_allowed ? "accent_color" : "error_color", 1);
  }
}

/* Only the rows in view have been measured; the others are taken to be of a usual width. */
static int
measure_width (AlgProgramTree *self)
{
  int width = (int) self->program->depth * INDENT + MIN_ROW_WIDTH, own;

  for (guint i = self->first_shown; i < self->end_shown; i++) {
    if (get_widget (self, i) == NULL)
      continue;
    gtk_widget_measure (GTK_WIDGET (get_widget (self, i)), GTK_ORIENTATION_HORIZONTAL, -1, &own,
                        NULL, NULL, NULL);
    width = MAX (width, get_left (get_row (self, i)) + own + PADDING);
  }
  return width;
}

void
alg_program_tree_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  AlgProgramTree *self = ALG_PROGRAM_TREE (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = get_top (self, self->rows->len) + PADDING;
  else
    *minimum = *natural = measure_width (self);
}

void
alg_program_tree_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AlgProgramTree *self = ALG_PROGRAM_TREE (widget);
  graphene_rect_t view =
      alg_widget_mirror_rect (self, (int) gtk_adjustment_get_value (self->hadjustment), 0,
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
    rect = alg_widget_mirror_rect (self, left, get_top (self, i), MAX (right - left, min_width),
                                   MAX (self->row_height - GAP, min_height));
    gtk_widget_allocate (child, (int) rect.size.width, (int) rect.size.height, -1,
                         gsk_transform_translate (NULL, &rect.origin));
  }
}
