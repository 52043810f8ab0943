#include "ui/widgets/level-picture.h"

#include "render/mark-art.h"
#include "render/picture.h"
#include "session/cell-marks.h"

struct _AlgLevelPicture {
  GtkWidget parent_instance;

  int size;
  AlgLevel *level;
  GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE (AlgLevelPicture, alg_level_picture, GTK_TYPE_WIDGET)

typedef struct {
  AlgLevel *level, *before;
  int size;
} Drawing;

static void
drawing_free (gpointer data)
{
  Drawing *drawing = data;

  alg_level_unref (drawing->level);
  g_clear_pointer (&drawing->before, alg_level_unref);
  g_free (drawing);
}

static void
mark_changes (cairo_surface_t *image, const Drawing *drawing)
{
  const AlgMap *map = drawing->level->board.map;
  g_autoptr (AlgDiff) diff = alg_diff_new (drawing->before, drawing->level);
  g_autofree guint8 *marks =
      alg_level_mark_cells (drawing->level, &(AlgMarkSources){ .diff = diff });
  g_autoptr (cairo_t) cr = cairo_create (image);
  int cell_size = cairo_image_surface_get_width (image) / map->width;

  for (AlgPoint at = { 0, 0 }; cell_size > 0 && at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      if (marks[alg_map_index (map, at)] != 0)
        alg_draw_marks (cr, at, marks[alg_map_index (map, at)], cell_size);
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Drawing *drawing = data;
  g_autoptr (AlgPath) path =
      alg_path_new_briefly (&drawing->level->board, drawing->level->solution);
  cairo_surface_t *image =
      alg_picture_render_thumbnail (drawing->level, path, drawing->size, drawing->size);

  if (drawing->before != NULL)
    mark_changes (image, drawing);
  g_task_return_pointer (task, image, (GDestroyNotify) cairo_surface_destroy);
}

/* The task has no source, which its thread might be the last to let go of. */
static void
on_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AlgLevelPicture) self = data;
  const Drawing *drawing = g_task_get_task_data (G_TASK (result));

  if (drawing->level != self->level)
    return;
  g_clear_object (&self->texture);
  self->texture = alg_texture_new_take (g_task_propagate_pointer (G_TASK (result), NULL));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
alg_level_picture_show (AlgLevelPicture *self, AlgLevel *level, AlgLevel *before)
{
  g_autoptr (GTask) task = NULL;
  Drawing drawing;

  gtk_widget_set_visible (GTK_WIDGET (self), level != NULL);
  if (level == NULL || level == self->level)
    return;
  g_clear_pointer (&self->level, alg_level_unref);
  g_clear_object (&self->texture);
  self->level = alg_level_ref (level);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  drawing = (Drawing){ alg_level_ref (level), before != NULL ? alg_level_ref (before) : NULL,
                       self->size * gtk_widget_get_scale_factor (GTK_WIDGET (self)) };
  task = g_task_new (NULL, NULL, on_drawn, g_object_ref (self));
  g_task_set_task_data (task, g_memdup2 (&drawing, sizeof drawing), drawing_free);
  g_task_run_in_thread (task, draw_in_thread);
}

static void
alg_level_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AlgLevelPicture *self = ALG_LEVEL_PICTURE (widget);
  int scale = gtk_widget_get_scale_factor (widget), width, height;
  GskRoundedRect outline;

  if (self->texture == NULL)
    return;
  width = gdk_texture_get_width (self->texture) / scale;
  height = gdk_texture_get_height (self->texture) / scale;
  gsk_rounded_rect_init_from_rect (
      &outline,
      &GRAPHENE_RECT_INIT ((gtk_widget_get_width (widget) - width) >> 1,
                           (gtk_widget_get_height (widget) - height) >> 1, width, height),
      4);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_texture (snapshot, self->texture, &outline.bounds);
  gtk_snapshot_pop (snapshot);
}

static void
alg_level_picture_finalize (GObject *object)
{
  g_clear_pointer (&ALG_LEVEL_PICTURE (object)->level, alg_level_unref);
  g_clear_object (&ALG_LEVEL_PICTURE (object)->texture);
  G_OBJECT_CLASS (alg_level_picture_parent_class)->finalize (object);
}

static void
alg_level_picture_class_init (AlgLevelPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_level_picture_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = alg_level_picture_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
alg_level_picture_init (AlgLevelPicture *self)
{
}

GtkWidget *
alg_level_picture_new (int size)
{
  AlgLevelPicture *self = g_object_new (ALG_TYPE_LEVEL_PICTURE, "width-request", size,
                                        "height-request", size, "valign", GTK_ALIGN_START, NULL);

  self->size = size;
  return GTK_WIDGET (self);
}
