#include "ui/map/target-counts.h"

#include "ui/widgets/widgets.h"

#define LEAST_SIZE_FOR_TEXT 14
#define FEWEST_BLOCKS 2
#define BEYOND_COLOR 0x3d3846U

/* From light to dark, so that their order shows without colour too. */
static const AlgColor colors[] = { 0xfdf6c9, 0xf9e58a, 0xf8c555, 0xf29b3b,
                                   0xdd5f2e, 0xb62b4c, 0x7d2181, 0x3f1d8c };
#define FIRST_DARK_COLOR 4

static void
draw_count (cairo_t *cr, PangoLayout *layout, guint blocks, gboolean is_beyond, int cell_size)
{
  guint shade = MIN (blocks - FEWEST_BLOCKS, G_N_ELEMENTS (colors) - 1);
  AlgColor color = is_beyond ? BEYOND_COLOR : colors[shade];
  double radius = MAX (0.23 * cell_size, MIN (cell_size / 2.0, 9));
  g_autofree char *text = g_strdup_printf (is_beyond ? ">%u" : "%u", blocks);
  int width, height;

  if (cell_size < LEAST_SIZE_FOR_TEXT) {
    cairo_rectangle (cr, 0, 0, cell_size, cell_size);
    alg_pen_fill (cr, color, 0.85);
    return;
  }
  /* In a corner, where it hides neither the path nor the cheese. */
  alg_pen_circle (cr, radius, radius, radius - 1);
  alg_pen_fill_outlined (cr, color, ALG_BLACK, 1);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, radius - width / 2.0, radius - height / 2.0);
  pango_cairo_layout_path (cr, layout);
  alg_pen_fill (cr, is_beyond || shade >= FIRST_DARK_COLOR ? ALG_WHITE : ALG_BLACK, 1);
}

/* Each count is drawn once, however many cells have it. */
static cairo_surface_t *
get_stamp (GHashTable *stamps, GtkWidget *widget, guint blocks, gboolean is_beyond, int cell_size)
{
  gpointer key = GUINT_TO_POINTER (is_beyond ? 0 : blocks);
  cairo_surface_t *stamp = g_hash_table_lookup (stamps, key);
  int scale = gtk_widget_get_scale_factor (widget);

  if (stamp == NULL) {
    g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
    g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
    g_autoptr (cairo_t) cr = NULL;

    stamp = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, cell_size * scale, cell_size * scale);
    cairo_surface_set_device_scale (stamp, scale, scale);
    cr = cairo_create (stamp);
    pango_font_description_set_absolute_size (
        font, MAX (0.3 * cell_size, 11) * (is_beyond || blocks > 9 ? 0.75 : 1) * PANGO_SCALE);
    pango_layout_set_font_description (layout, font);
    draw_count (cr, layout, blocks, is_beyond, cell_size);
    g_hash_table_insert (stamps, key, stamp);
  }
  return stamp;
}

GskRenderNode *
alg_target_counts_draw (GtkWidget *widget, const AlgTargets *targets, AlgRect area, int cell_size)
{
  g_autoptr (GHashTable) stamps =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  int scale = gtk_widget_get_scale_factor (widget);
  g_autoptr (GdkTexture) texture = NULL;
  g_autoptr (cairo_t) cr = NULL;
  cairo_surface_t *image;

  if (area.width == 0 || area.height == 0)
    return NULL;
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width * cell_size * scale,
                                      area.height * cell_size * scale);
  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  for (AlgPoint at = { 0, area.y }; at.y < area.y + area.height; at.y++)
    for (at.x = area.x; at.x < area.x + area.width; at.x++) {
      const AlgProgram *program = alg_targets_get_program (targets, at);

      if (program == NULL &&
          (targets->stop == ALG_STOP_NOT_YET || !alg_targets_include (targets, at)))
        continue;
      cairo_set_source_surface (
          cr,
          get_stamp (stamps, widget,
                     program != NULL ? alg_program_count_blocks (program) : targets->proven_blocks,
                     program == NULL, cell_size),
          (at.x - area.x) * cell_size, (at.y - area.y) * cell_size);
      cairo_paint (cr);
    }
  texture = alg_texture_new_take (image);
  return gsk_texture_node_new (texture, &GRAPHENE_RECT_INIT (area.x * cell_size, area.y * cell_size,
                                                             area.width * cell_size,
                                                             area.height * cell_size));
}
