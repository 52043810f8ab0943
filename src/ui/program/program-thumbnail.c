#include "ui/program/program-thumbnail.h"

#include <glib/gi18n.h>

#include "formats/program-text.h"
#include "ui/program/block-row.h"

#define MAX_LINES 11
#define INDENT 12
#define RAIL_WIDTH 8
#define PADDING 6
#define GAP 2
#define RADIUS 4

typedef struct {
  char *text;
  AlgAction action; /* START for the line that counts the rest. */
  guint depth;
} Line;

struct _AlgProgramThumbnail {
  GtkWidget parent_instance;

  AlgProgram *program;
  GArray *lines;
};

G_DEFINE_FINAL_TYPE (AlgProgramThumbnail, alg_program_thumbnail, GTK_TYPE_WIDGET)

static void
clear_line (gpointer line)
{
  g_free (((Line *) line)->text);
}

static Line *
get_line (AlgProgramThumbnail *self, guint index)
{
  return &g_array_index (self->lines, Line, index);
}

static gboolean
is_worth_a_line (const AlgRow *row)
{
  return row->key.kind == ALG_ROW_BLOCK ||
         (row->key.kind == ALG_ROW_BRANCH &&
          (row->block->action == ALG_ACTION_SWITCH ||
           row->block->bodies[row->key.body].program->length > 0));
}

static void
list_lines (AlgProgramThumbnail *self)
{
  g_autoptr (GHashTable) folded = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) rows = alg_program_list_rows (self->program, folded);
  guint rest = self->program->size;

  for (guint i = 0; i < rows->len && self->lines->len < MAX_LINES; i++) {
    const AlgRow *row = alg_rows_get (rows, i);

    if (is_worth_a_line (row)) {
      g_array_append_vals (self->lines,
                           &(Line){ alg_row_spell_out (row), row->block->action, row->depth }, 1);
      rest -= row->key.kind == ALG_ROW_BLOCK;
    }
  }
  if (rest > 0)
    g_array_append_vals (
        self->lines,
        &(Line){ g_strdup_printf (ngettext ("and %u more block", "and %u more blocks", rest), rest),
                 ALG_ACTION_START },
        1);
}

void
alg_program_thumbnail_show (AlgProgramThumbnail *self, AlgProgram *program)
{
  g_autofree char *text = NULL;
  g_autofree char *label = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), program != NULL);
  if (program == NULL || program == self->program)
    return;
  g_clear_pointer (&self->program, alg_program_unref);
  self->program = alg_program_ref (program);
  g_array_set_size (self->lines, 0);
  list_lines (self);

  text = alg_program_to_text (program, ALG_TEXT_ONE_LINE);
  label = alg_text_shorten (text, ALG_LONG_LINE);
  alg_widget_set_accessible_label (self, label);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static int
get_pitch (GtkWidget *widget)
{
  return alg_widget_get_line_height (widget) + 2 * GAP;
}

static void
alg_program_thumbnail_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                               int *minimum, int *natural, int *minimum_baseline,
                               int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                            ? (int) ALG_PROGRAM_THUMBNAIL (widget)->lines->len * get_pitch (widget)
                            : 0;
}

static int
count_held_lines (AlgProgramThumbnail *self, guint index)
{
  guint end = index + 1;

  while (end < self->lines->len && get_line (self, end)->depth > get_line (self, index)->depth)
    end++;
  return (int) (end - index - 1);
}

static void
draw_line (AlgProgramThumbnail *self, GtkSnapshot *snapshot, guint index)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const Line *line = get_line (self, index);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, line->text);
  GdkRGBA color = alg_action_get_color (line->action, widget), ink = { 1, 1, 1, 1 };
  int pitch = get_pitch (widget), left = (int) line->depth * INDENT, top = (int) index * pitch,
      width;
  graphene_rect_t block, rail;

  pango_layout_get_pixel_size (layout, &width, NULL);
  block = alg_widget_mirror_rect (widget, left, top, width + 2 * PADDING, pitch - GAP);
  rail = alg_widget_mirror_rect (widget, left, top, RAIL_WIDTH,
                                 (count_held_lines (self, index) + 1) * pitch - GAP);
  if (line->action == ALG_ACTION_START) {
    ink = alg_widget_get_color (widget, "window_fg_color", 0.7F);
  } else {
    alg_snapshot_rounded_rect (snapshot, &rail, RADIUS, &color);
    alg_snapshot_rounded_rect (snapshot, &block, RADIUS, &color);
  }
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (block.origin.x + PADDING, block.origin.y + 1));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
alg_program_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  for (guint i = 0; i < ALG_PROGRAM_THUMBNAIL (widget)->lines->len; i++)
    draw_line (ALG_PROGRAM_THUMBNAIL (widget), snapshot, i);
}

static void
alg_program_thumbnail_finalize (GObject *object)
{
  AlgProgramThumbnail *self = ALG_PROGRAM_THUMBNAIL (object);

  g_clear_pointer (&self->program, alg_program_unref);
  g_array_unref (self->lines);

  G_OBJECT_CLASS (alg_program_thumbnail_parent_class)->finalize (object);
}

static void
alg_program_thumbnail_class_init (AlgProgramThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = alg_program_thumbnail_finalize;
  widget_class->measure = alg_program_thumbnail_measure;
  widget_class->snapshot = alg_program_thumbnail_snapshot;
  gtk_widget_class_set_css_name (widget_class, "programthumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
alg_program_thumbnail_init (AlgProgramThumbnail *self)
{
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_array_set_clear_func (self->lines, clear_line);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
