/* A list keeps some 200 rows, and shows a dozen. A row therefore has no child widgets and one fixed
 * size, and does its work only when it is drawn: then 200 of them can come or change within a
 * frame. */

#include "ui/pack/pack-row.h"

#include <glib/gi18n.h>

#include "render/picture.h"
#include "ui/widgets/status.h"

#define PICTURE_SIZE 52
#define ICON_SIZE 16
#define GAP 8
#define CAPTION_SCALE 0.82

struct _AlgPackRow {
  GtkWidget parent_instance;

  AlgPackLevel *level;
  gulong level_handler;
  guint label_source;
};

/* It stays with the level, for when its row comes back into view. */
typedef struct {
  AlgLevel *level; /* That it is of, or is being drawn of. */
  GdkTexture *texture;
} Picture;

G_DEFINE_FINAL_TYPE (AlgPackRow, alg_pack_row, GTK_TYPE_WIDGET)

static GQuark picture_quark;

/* Words */

char *
alg_pack_file_get_display_name (const AlgPackFile *file)
{
  g_autofree char *name = NULL;

  if (file->level != NULL)
    return alg_level_get_display_name (file->level);
  name = g_filename_display_name (file->name);
  return alg_text_to_line (name, ALG_SHORT_LINE);
}

static char *
describe_numbers (const AlgLevel *level)
{
  if (level == NULL)
    return g_strdup (_ ("Cannot be read"));
  return alg_level_get_display_numbers (level);
}

/* The row is narrow, so the commonest findings are put in a word or two. */
static const char *
get_short_message (const AlgFinding *finding)
{
  switch (finding->rule) {
  case ALG_RULE_BEATEN:
    return _ ("Beaten");
  case ALG_RULE_SHORTER_EXISTS:
    return _ ("A shorter program exists");
  case ALG_RULE_OUTCOME:
    return finding->block != 0 ? _ ("Does not win") : finding->message;
  case ALG_RULE_BLOCK_COUNT:
  case ALG_RULE_CYCLE_COUNT:
    return finding->mends[0] != NULL ? _ ("Stale numbers") : finding->message;
  case ALG_RULE_UNLISTED:
    return _ ("Not in index.ts");
  case ALG_RULE_MISSING_TITLE:
    return _ ("A title is missing");
  default:
    return finding->message;
  }
}

static char *
describe_standing (const AlgPackLevel *level)
{
  if (level->standing == ALG_STANDING_PENDING)
    return g_strdup (_ ("Searching…"));
  if (level->standing == ALG_STANDING_GOOD)
    return g_strdup (_ ("Optimal"));
  return alg_text_to_line (get_short_message (level->assessment->findings->pdata[0]),
                           ALG_LONG_LINE);
}

static char *
describe_row (const AlgPackLevel *level)
{
  g_autofree char *name = alg_pack_file_get_display_name (level->file);
  g_autofree char *numbers = describe_numbers (level->file->level);
  g_autofree char *standing = describe_standing (level);

  return g_strjoin ("\n", name, numbers, standing, NULL);
}

/* The list's own row has the focus, so that is what a screen reader names. */
static void
update_label (gpointer data)
{
  AlgPackRow *self = data;
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autofree char *label = describe_row (self->level);

  self->label_source = 0;
  if (parent != NULL)
    alg_widget_set_accessible_label (parent, g_strdelimit (label, "\n", ' '));
}

static gboolean
alg_pack_row_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  const AlgPackLevel *level = ALG_PACK_ROW (widget)->level;
  g_autofree char *text = NULL;

  /* Nothing is cut short in the others. */
  if (level == NULL || level->standing <= ALG_STANDING_GOOD)
    return FALSE;
  text = alg_text_to_line (((AlgFinding *) level->assessment->findings->pdata[0])->message,
                           ALG_LONG_LINE);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

/* The picture */

static void
picture_free (gpointer data)
{
  Picture *picture = data;

  g_clear_pointer (&picture->level, alg_level_unref);
  g_clear_object (&picture->texture);
  g_free (picture);
}

typedef struct {
  AlgPackLevel *owner;
  AlgLevel *level;
  int size;
} Drawing;

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Drawing *drawing = data;

  g_task_return_pointer (
      task, alg_picture_render_thumbnail (drawing->level, NULL, drawing->size, drawing->size),
      NULL);
}

static void
on_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Drawing *drawing = data;
  g_autoptr (AlgPackLevel) owner = drawing->owner;
  g_autoptr (AlgLevel) level = drawing->level;
  g_autoptr (GdkTexture) texture =
      alg_texture_new_take (g_task_propagate_pointer (G_TASK (result), NULL));
  Picture *picture = g_object_get_qdata (G_OBJECT (owner), picture_quark);

  if (picture->level == level && g_set_object (&picture->texture, texture))
    g_signal_emit_by_name (owner, "changed");
}

/* The last one that was drawn, or NULL. A newer one is drawn on a worker. */
static GdkTexture *
get_picture (AlgPackRow *self)
{
  Picture *picture = g_object_get_qdata (G_OBJECT (self->level), picture_quark);
  AlgLevel *level = self->level->file->level;
  g_autoptr (GTask) task = NULL;
  Drawing *drawing;

  if (picture == NULL) {
    picture = g_new0 (Picture, 1);
    g_object_set_qdata_full (G_OBJECT (self->level), picture_quark, picture, picture_free);
  }
  if (picture->level == level)
    return picture->texture;

  g_clear_pointer (&picture->level, alg_level_unref);
  picture->level = alg_level_ref (level);
  drawing = g_new (Drawing, 1);
  *drawing = (Drawing){ g_object_ref (self->level), alg_level_ref (level),
                        PICTURE_SIZE * gtk_widget_get_scale_factor (GTK_WIDGET (self)) };
  task = g_task_new (NULL, NULL, on_drawn, drawing);
  g_task_set_task_data (task, drawing, NULL);
  g_task_run_in_thread (task, draw_in_thread);
  return picture->texture;
}

/* Drawing */

/* Moves to a box that is @width wide, and @start from the side where lines begin. */
static void
enter_box (GtkWidget *widget, GtkSnapshot *snapshot, int start, int top, int width)
{
  graphene_rect_t box = alg_widget_mirror_rect (widget, start, top, width, 0);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &box.origin);
}

static void
draw_icon (GtkWidget *widget, GtkSnapshot *snapshot, const char *name, const GdkRGBA *color,
           int start, int top)
{
  g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
      gtk_icon_theme_get_for_display (gtk_widget_get_display (widget)), name, NULL, ICON_SIZE,
      gtk_widget_get_scale_factor (widget), GTK_TEXT_DIR_NONE, 0);

  enter_box (widget, snapshot, start, top, ICON_SIZE);
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), snapshot, ICON_SIZE,
                                            ICON_SIZE,
                                            (GdkRGBA[]){ *color, *color, *color, *color }, 4);
  gtk_snapshot_restore (snapshot);
}

/* Takes over @text and @style. */
static void
draw_line (GtkWidget *widget, GtkSnapshot *snapshot, char *text, PangoAttribute *style,
           const GdkRGBA *color, int start, int middle)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) styles = pango_attr_list_new ();
  int width = MAX (gtk_widget_get_width (widget) - start, 1), height;

  pango_attr_list_insert (styles, style);
  pango_layout_set_attributes (layout, styles);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_size (layout, NULL, &height);

  enter_box (widget, snapshot, start, middle - height / 2, width);
  gtk_snapshot_append_layout (snapshot, layout, color);
  gtk_snapshot_restore (snapshot);
  g_free (text);
}

static void
alg_pack_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AlgPackRow *self = ALG_PACK_ROW (widget);
  const AlgPackLevel *level = self->level;
  int height = gtk_widget_get_height (widget), start = PICTURE_SIZE + GAP;
  GdkRGBA color, tone_color;
  AlgTone tone;

  if (level == NULL)
    return;
  tone = alg_tone_from_standing (level->standing);
  tone_color = alg_tone_get_color (tone, widget);
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);

  if (level->file->level == NULL) {
    draw_icon (widget, snapshot, "alg-unreadable-symbolic", &color, (PICTURE_SIZE - ICON_SIZE) / 2,
               (height - ICON_SIZE) / 2);
  } else if (get_picture (self) != NULL) {
    enter_box (widget, snapshot, 0, (height - PICTURE_SIZE) / 2, PICTURE_SIZE);
    gtk_snapshot_append_texture (snapshot, get_picture (self),
                                 &GRAPHENE_RECT_INIT (0, 0, PICTURE_SIZE, PICTURE_SIZE));
    gtk_snapshot_restore (snapshot);
  }
  draw_line (widget, snapshot, alg_pack_file_get_display_name (level->file),
             pango_attr_weight_new (PANGO_WEIGHT_BOLD), &color, start, height * 3 / 16);
  draw_line (widget, snapshot, describe_numbers (level->file->level),
             pango_attr_scale_new (CAPTION_SCALE), &color, start, height * 17 / 32);
  draw_icon (widget, snapshot, alg_tone_get_icon_name (tone), &tone_color, start,
             height * 27 / 32 - ICON_SIZE / 2);
  draw_line (widget, snapshot, describe_standing (level), pango_attr_scale_new (CAPTION_SCALE),
             &color, start + ICON_SIZE + GAP / 2, height * 27 / 32);
}

static void
alg_pack_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = PICTURE_SIZE;
}

static void
on_level_changed (AlgPackRow *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->label_source == 0)
    self->label_source = g_idle_add_once (update_label, self);
}

void
alg_pack_row_set_level (AlgPackRow *self, AlgPackLevel *level)
{
  g_clear_handle_id (&self->label_source, g_source_remove);
  if (self->level != NULL)
    g_clear_signal_handler (&self->level_handler, self->level);
  g_set_object (&self->level, level);
  if (level == NULL)
    return;
  self->level_handler =
      g_signal_connect_swapped (level, "changed", G_CALLBACK (on_level_changed), self);
  on_level_changed (self);
}

AlgPackLevel *
alg_pack_row_get_level (AlgPackRow *self)
{
  return self->level;
}

static void
alg_pack_row_dispose (GObject *object)
{
  alg_pack_row_set_level (ALG_PACK_ROW (object), NULL);
  G_OBJECT_CLASS (alg_pack_row_parent_class)->dispose (object);
}

static void
alg_pack_row_class_init (AlgPackRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = alg_pack_row_dispose;
  widget_class->measure = alg_pack_row_measure;
  widget_class->snapshot = alg_pack_row_snapshot;
  widget_class->query_tooltip = alg_pack_row_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "packrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
  picture_quark = g_quark_from_static_string ("alg-pack-row-picture");
}

static void
alg_pack_row_init (AlgPackRow *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}
